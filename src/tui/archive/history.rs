//! Reading the history for the screens. What cannot be read is a notice, and the game goes on.

use std::ops::Range;

use jiff::tz::TimeZone;

use crate::store::{Index, Store, StoreError, TallyKey};
use crate::text::Lang;
use crate::tui::banner::Banner;
use crate::tui::job::{HistoryPage, Reply};

#[derive(Default)]
pub struct HistoryReader {
    index: Index,
}

fn unread(error: StoreError) -> Reply {
    Reply::Told(Banner::notice(&error))
}

impl HistoryReader {
    /// Reads what was added since the last time, and gives what there is to tell about it.
    fn catch_up(&mut self, store: &Store, gives_up: impl Fn() -> bool) -> Option<Reply> {
        match store.history().and_then(|history| self.index.catch_up(&history, gives_up)) {
            Ok(0) => None,
            Ok(skipped) => {
                Some(Reply::Told(Banner::notice(&|lang: Lang| lang.lines_skipped(skipped))))
            }
            Err(error) => Some(unread(error)),
        }
    }

    pub fn recall(&mut self, store: &Store, gives_up: impl Fn() -> bool) -> Vec<Reply> {
        let notice = self.catch_up(store, gives_up);
        let mut replies = vec![Reply::Recalled(Box::new(store.highlights(&self.index)))];
        replies.extend(notice);
        replies
    }

    pub fn page(
        &mut self,
        store: &Store,
        ages: Range<usize>,
        gives_up: impl Fn() -> bool,
    ) -> Vec<Reply> {
        let mut notice = self.catch_up(store, gives_up);
        let mut page = HistoryPage {
            total: 0,
            first_age: ages.start,
            records: Vec::new(),
            zone: TimeZone::system(),
        };
        match store.history().and_then(|history| self.index.page(&history, ages)) {
            Ok(records) => {
                page.total = self.index.count();
                page.records = records;
            }
            Err(error) => notice = Some(unread(error)),
        }
        let mut replies = vec![Reply::HistoryPage(page)];
        replies.extend(notice);
        replies
    }

    pub fn load(&self, store: &Store, age: usize) -> Reply {
        match store.history().and_then(|history| self.index.whole(&history, age)) {
            Ok(Some(record)) => {
                let date = TimeZone::system().to_datetime(record.time).date();
                Reply::Loaded(Box::new(record), date)
            }
            Ok(None) => Reply::Told(Banner::error(&Lang::cannot_replay)),
            Err(error) => unread(error),
        }
    }

    /// `None` if it was given up.
    pub fn tally(
        &self,
        store: &Store,
        key: TallyKey,
        gives_up: impl Fn() -> bool,
    ) -> Option<Reply> {
        match store.history().and_then(|history| self.index.tally(&history, key, gives_up)) {
            Ok(tally) => Some(Reply::Tally(key, tally?)),
            Err(error) => Some(unread(error)),
        }
    }
}
