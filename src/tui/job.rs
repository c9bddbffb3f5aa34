//! Work on files, which is done aside so that no key waits for it, and what comes of it.

use std::ops::Range;
use std::path::PathBuf;

use jiff::civil::Date;
use jiff::tz::TimeZone;

use super::banner::Banner;
use crate::game::group::{Change, Group};
use crate::game::ladder::Draw;
use crate::input::roster::Opening;
use crate::output::{FileFormat, Summary};
use crate::play::Past;
use crate::play::{DrawSeries, DrawStep, PlayError};
use crate::request::Roster;
use crate::store::{Highlights, Record, Skimmed, Tally, TallyKey};
use crate::text::Lang;

/// Jobs are done in the order in which they are asked for.
#[derive(Debug)]
pub enum Job {
    Save(Box<Past>, Lang),
    Play(Box<DrawSeries>, Box<DrawStep>, Lang),
    ChangeGroups(Change),
    Export(Box<Summary>, &'static FileFormat, Lang),
    /// Secret Santa's notes, a file for each giver.
    ExportNotes(Box<Draw>, Lang),
    ReadGroups,
    Recall,
    /// The records of these ages, of which 0 is the newest.
    ListHistory(Range<usize>),
    Load(usize),
    Tally(TallyKey),
    /// A file or a folder.
    Open(PathBuf, Opening),
}

#[derive(Debug, Clone)]
pub enum Reply {
    Groups(Vec<Group>),
    /// The store has taken a change to the groups, or refused it.
    ChangeAnswered,
    /// The series after its step, and the draw that now counts.
    Played(Box<DrawSeries>, Box<Result<Draw, PlayError>>),
    Recalled(Box<Highlights>),
    HistoryPage(HistoryPage),
    /// A past game, and the day on which it was played.
    Loaded(Box<Record>, Date),
    Tally(TallyKey, Tally),
    Opened(Box<Roster>),
    Folder(PathBuf, Vec<Listed>),
    Told(Banner),
}

#[derive(Debug, Clone)]
pub struct HistoryPage {
    /// How many records the whole history has.
    pub total: usize,
    pub first_age: usize,
    pub records: Vec<Skimmed>,
    pub zone: TimeZone,
}

/// An entry of a folder. Folders sort first.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Listed {
    pub is_file: bool,
    pub name: String,
    pub path: PathBuf,
}

impl Job {
    /// Whether it has to be done even if nobody is left to see its reply.
    pub fn writes(&self) -> bool {
        match self {
            Self::Save(..)
            | Self::Play(..)
            | Self::ChangeGroups(_)
            | Self::Export(..)
            | Self::ExportNotes(..) => true,
            Self::ReadGroups
            | Self::Recall
            | Self::ListHistory(_)
            | Self::Load(_)
            | Self::Tally(_)
            | Self::Open(..) => false,
        }
    }
}
