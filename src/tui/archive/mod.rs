//! The full screen's work on files: done only when asked, and never a reason to stop.
//!
//! This file hands out the jobs and does the writing. [`history`] reads past games, and `browsing`
//! finds and opens the user's files.

mod history;

use std::path::PathBuf;

use super::banner::Banner;
use super::job::{Job, Reply};
use crate::game::group::Change;
use crate::game::ladder::Draw;

use crate::output::{self, FileFormat, Summary};
use crate::play::{DrawSeries, DrawStep};
use crate::store::{Store, StoreError};
use crate::text::{Explain, Lang, measure};
use history::HistoryReader;

pub struct Archive {
    store: Store,
    history: HistoryReader,
    /// Where results are saved, and where paths start.
    folder: PathBuf,
    /// What is told again on leaving.
    pub postscript: Vec<Banner>,
}

/// Whether a long job should end early.
pub trait Workload {
    fn is_leaving(&self) -> bool;
    fn has_more_work(&self) -> bool;
}

impl Archive {
    pub fn new(store: Store, folder: PathBuf) -> Self {
        Self { store, history: HistoryReader::default(), folder, postscript: Vec::new() }
    }

    pub fn groups(&self) -> Reply {
        match self.store.groups() {
            Ok(groups) => Reply::Groups(groups),
            Err(StoreError::NoHome) => Reply::Groups(Vec::new()),
            Err(error) => Reply::Told(Banner::error(&error)),
        }
    }

    pub fn work(&mut self, job: Job, workload: &impl Workload) -> Vec<Reply> {
        let is_leaving = || workload.is_leaving();
        match job {
            Job::Save(game, lang) => {
                let kept = self.store.keep(*game, lang);
                Vec::from_iter(kept.err().map(|error| self.tell_twice(Banner::error(&error))))
            }
            Job::Play(series, step, lang) => self.play(*series, *step, lang),
            Job::ChangeGroups(change) => self.change(&change),
            Job::Export(summary, format, lang) => vec![self.export(&summary, format, lang)],
            Job::ExportNotes(draw, lang) => vec![self.export_notes(&draw, lang)],
            Job::ReadGroups => vec![self.groups()],
            Job::Recall => self.history.recall(&self.store, is_leaving),
            Job::ListHistory(ages) => self.history.page(&self.store, ages, is_leaving),
            Job::Load(age) => vec![self.history.load(&self.store, age)],
            Job::Tally(key) => {
                let gives_up = || is_leaving() || workload.has_more_work();
                Vec::from_iter(self.history.tally(&self.store, key, gives_up))
            }
            Job::Open(path, opening) => vec![super::browsing::open(&self.folder, &path, opening)],
        }
    }

    fn tell_twice(&mut self, banner: Banner) -> Reply {
        if !self.postscript.contains(&banner) {
            self.postscript.push(banner.clone());
        }
        Reply::Told(banner)
    }

    fn play(&mut self, mut series: DrawSeries, step: DrawStep, lang: Lang) -> Vec<Reply> {
        let (draw, unsaved) = match self.store.play(&mut series, step, lang) {
            Ok((draw, unsaved)) => (Ok(draw), unsaved),
            Err(error) => (Err(error), None),
        };
        // The answer comes last, because keys that have waited for it go on from there.
        let mut replies = vec![self.groups()];
        replies.extend(unsaved.map(|error| self.tell_twice(Banner::error(&error))));
        replies.push(Reply::Played(Box::new(series), Box::new(draw)));
        replies
    }

    fn export_notes(&mut self, draw: &Draw, lang: Lang) -> Reply {
        match output::write_new_notes(draw, &self.folder, lang) {
            Ok(folder) => {
                let folder = measure::path(&std::path::absolute(&folder).unwrap_or(folder));
                self.tell_twice(Banner::notice(&|lang: Lang| lang.notes_saved_in(&folder)))
            }
            Err(error) => Reply::Told(Banner::error(&error)),
        }
    }

    fn change(&mut self, change: &Change) -> Vec<Reply> {
        let told = match self.store.change(change) {
            Err(error) | Ok((_, Some(error))) => Some(self.tell_twice(Banner::error(&error))),
            Ok(_) if self.store.saves() => None,
            Ok(_) => Some(Reply::Told(Banner::notice(&Lang::not_saving))),
        };
        [Reply::ChangeAnswered, self.groups()].into_iter().chain(told).collect()
    }

    fn export(&mut self, summary: &Summary, format: &FileFormat, lang: Lang) -> Reply {
        match output::write_new(summary, format, &self.folder, lang) {
            Ok(path) => {
                let path = measure::path(&std::path::absolute(&path).unwrap_or(path));
                let caveat = format.caveat(summary, lang);
                self.tell_twice(Banner::notice(&|lang: Lang| match &caveat {
                    Some(caveat) => format!("{} {}", caveat.explain(lang), lang.file_saved(&path)),
                    None => lang.file_saved(&path),
                }))
            }
            Err(error) => Reply::Told(Banner::error(&error)),
        }
    }
}
