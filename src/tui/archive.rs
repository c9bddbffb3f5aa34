//! The history as the event loop uses it: read only when asked, and never a reason to stop.

use jiff::tz::TimeZone;

use super::event::Event;
use super::widget::banner::Banner;
use crate::history::{Digest, Entry, HistoryError, Past, Store};
use crate::text::Lang;

pub struct Archive {
    saves: bool,
    digest: Option<Digest>,
    failed_save: Option<HistoryError>,
}

impl Archive {
    pub fn new(saves: bool) -> Self {
        Self { saves, digest: None, failed_save: None }
    }

    pub fn save(&mut self, game: Past) -> Vec<Event> {
        if let Some(digest) = &mut self.digest {
            digest.add(game.clone());
        }
        let stored =
            if self.saves { Store::locate().and_then(|store| store.append(game)) } else { Ok(()) };
        let Err(error) = stored else {
            return Vec::new();
        };
        vec![Event::Announce(Banner::notice(self.failed_save.insert(error)))]
    }

    /// A banner is easily missed, so this is told once more on leaving.
    pub fn failed_save(&self) -> Option<&HistoryError> {
        self.failed_save.as_ref()
    }

    pub fn recall(&mut self) -> Vec<Event> {
        let mut trouble = None;
        let digest = self.digest.get_or_insert_with(|| {
            let mut digest = Digest::default();
            trouble = scan(|entry| digest.add(entry.game));
            digest
        });
        [Event::Recalled(digest.clone())].into_iter().chain(trouble).collect()
    }

    pub fn load(&self) -> Vec<Event> {
        let mut entries = Vec::new();
        let trouble = scan(|entry| entries.push(entry));
        [Event::Loaded(entries, TimeZone::system())].into_iter().chain(trouble).collect()
    }
}

/// Visits what can be read, and gives a notice about what cannot.
fn scan(mut visit: impl FnMut(Entry)) -> Option<Event> {
    let banner = match Store::locate().and_then(|store| store.scan(|entry, _| visit(entry))) {
        Ok(0) => return None,
        Ok(skipped) => Banner::notice(&|lang: Lang| lang.lines_skipped(skipped)),
        Err(error) => Banner::notice(&error),
    };
    Some(Event::Announce(banner))
}
