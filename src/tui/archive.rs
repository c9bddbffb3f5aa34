//! The files as the full screen uses them: read only when asked, and never a reason to stop.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fs, io};

use encoding_rs::Encoding;
use jiff::tz::TimeZone;

use super::banner::Banner;
use super::job::{HistoryPage, Job, Listed, Reply};
use crate::game::label;
use crate::input::roster::{Choices, Document, FileError};
use crate::play::Past;
use crate::request::Roster;
use crate::store::{Groups, History, Home, Index, Record, StoreError};
use crate::text::{Explain, Lang, measure};

/// A folder's listing shows files of these kinds. Any other opens by its path.
const ROSTER_KINDS: [&str; 9] = ["csv", "tsv", "txt", "xlsx", "xlsm", "xls", "ods", "json", "md"];

pub struct Archive {
    home: Home,
    saves: bool,
    /// Where results are saved, and where paths start.
    folder: PathBuf,
    index: Index,
    /// Games that the file does not hold still count within this run.
    unsaved: Vec<Past>,
    /// What is told again on leaving.
    pub postscript: Vec<Banner>,
}

/// Whether a long job should end early.
pub trait Workload {
    fn is_leaving(&self) -> bool;
    fn has_more_work(&self) -> bool;
}

impl Archive {
    pub fn new(home: Home, saves: bool, folder: PathBuf) -> Self {
        Self {
            home,
            saves,
            folder,
            index: Index::default(),
            unsaved: Vec::new(),
            postscript: Vec::new(),
        }
    }

    pub fn groups(&self) -> Reply {
        let groups = Groups::in_home(&self.home).map_or(Ok(Vec::new()), |groups| groups.read());
        groups.map_or_else(|error| Reply::Told(Banner::error(&error)), Reply::Groups)
    }

    pub fn work(&mut self, job: Job, workload: &impl Workload) -> Vec<Reply> {
        let mut replies = Vec::new();
        let is_writing = job.writes();
        if let Err(error) = self.try_work(job, workload, &mut replies) {
            replies.push(if is_writing {
                self.tell_twice(Banner::error(&error))
            } else {
                Reply::Told(Banner::notice(&error))
            });
        }
        replies
    }

    fn tell_twice(&mut self, banner: Banner) -> Reply {
        if !self.postscript.contains(&banner) {
            self.postscript.push(banner.clone());
        }
        Reply::Told(banner)
    }

    fn try_work(
        &mut self,
        job: Job,
        workload: &impl Workload,
        replies: &mut Vec<Reply>,
    ) -> Result<(), StoreError> {
        let history = || History::in_home(&self.home);
        match job {
            Job::Save(game, _) if !self.saves => self.unsaved.push(*game),
            Job::Save(game, lang) => {
                let record = Record::now(*game);
                history()
                    .and_then(|history| history.append(&record, lang))
                    .inspect_err(|_| self.unsaved.push(record.game.clone()))?;
            }
            Job::ChangeGroups(change) if !self.saves => replies.extend(
                Lang::English
                    .changed(&change)
                    .map(|_| Reply::Told(Banner::notice(&Lang::not_saving))),
            ),
            Job::ChangeGroups(change) => Groups::in_home(&self.home)?.apply(&change)?,
            Job::ReadGroups => replies.extend(self.saves.then(|| self.groups())),
            Job::Export(export) => replies.push(match export.write_new(&self.folder) {
                Ok(path) => self.tell_twice(Banner::notice(&|lang: Lang| {
                    lang.file_saved(&measure::path(
                        &std::path::absolute(&path).unwrap_or(path.clone()),
                    ))
                })),
                Err(error) => Reply::Told(Banner::error(&error)),
            }),
            Job::Recall => {
                let read = self.catch_up(workload, replies);
                let mut highlights = self.index.highlights.clone();
                self.unsaved.iter().for_each(|game| highlights.add(game));
                replies.insert(0, Reply::Recalled(Box::new(highlights)));
                read?;
            }
            Job::ListHistory(ages) => {
                let records = self
                    .catch_up(workload, replies)
                    .and_then(|history| self.index.page(&history, ages.clone()));
                let total = records.as_ref().map_or(0, |_| self.index.count());
                let page = |records| {
                    Reply::HistoryPage(HistoryPage {
                        total,
                        first_age: ages.start,
                        records,
                        zone: TimeZone::system(),
                    })
                };
                let records = records.inspect_err(|_| replies.push(page(Vec::new())))?;
                replies.insert(0, page(records));
            }
            Job::Load(age) => replies.push(match self.index.whole(&history()?, age)? {
                Some(record) => Reply::Loaded(Box::new(record.game)),
                None => Reply::Told(Banner::error(&Lang::cannot_replay)),
            }),
            Job::Tally(key) => {
                let tally = self.index.tally(&history()?, key, || {
                    workload.is_leaving() || workload.has_more_work()
                })?;
                replies.extend(tally.map(|tally| Reply::Tally(key, tally)));
            }
            Job::Open(path, encoding) => {
                let unread = |error: FileError| {
                    Reply::Told(Banner::error(&|lang| {
                        format!("{}: {}", measure::path(&path), error.explain(lang))
                    }))
                };
                replies.push(self.open(&path, encoding).unwrap_or_else(unread));
            }
        }
        Ok(())
    }

    fn catch_up(
        &mut self,
        workload: &impl Workload,
        replies: &mut Vec<Reply>,
    ) -> Result<History, StoreError> {
        let history = History::in_home(&self.home)?;
        let skipped = self.index.catch_up(&history, || workload.is_leaving())?;
        replies.extend(
            (skipped > 0)
                .then(|| Reply::Told(Banner::notice(&|lang: Lang| lang.lines_skipped(skipped)))),
        );
        Ok(history)
    }

    fn open(&self, path: &Path, encoding: Option<&'static Encoding>) -> Result<Reply, FileError> {
        let at_home =
            path.strip_prefix("~").ok().and_then(|rest| Some(std::env::home_dir()?.join(rest)));
        let path = std::path::absolute(at_home.unwrap_or_else(|| self.folder.join(path)))?;
        match fs::metadata(&path)? {
            found if found.is_dir() => Ok(Reply::Folder(path.clone(), listing(&path)?)),
            found if found.is_file() => Ok(Reply::Opened(Roster::of_file(
                &path,
                Arc::new(Document::open(&path, encoding)?),
                Choices::default(),
            ))),
            // A pipe could hold up every job behind this one.
            _ => Err(io::Error::other("not a regular file").into()),
        }
    }
}

fn listing(folder: &Path) -> io::Result<Vec<Listed>> {
    let is_roster = |path: &Path| {
        path.extension()
            .is_some_and(|kind| ROSTER_KINDS.iter().any(|known| kind.eq_ignore_ascii_case(known)))
    };
    let listed = |entry: fs::DirEntry| {
        let name = label::compose(&measure::path(entry.file_name().as_ref())).into_owned();
        Listed { is_file: !entry.path().is_dir(), name, path: entry.path() }
    };
    // Excel leaves a `~$` file beside each workbook that is open.
    let is_shown = |entry: &Listed| {
        !entry.name.starts_with(['.', '~']) && (!entry.is_file || is_roster(&entry.path))
    };
    let mut entries: Vec<Listed> =
        fs::read_dir(folder)?.flatten().map(listed).filter(is_shown).collect();
    entries.extend(folder.parent().map(|parent| Listed {
        is_file: false,
        name: "..".to_owned(),
        path: parent.to_owned(),
    }));
    entries.sort();
    Ok(entries)
}
