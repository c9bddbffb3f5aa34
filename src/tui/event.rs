//! What happens to the app, and what it asks for in return.

use std::path::PathBuf;
use std::process::ExitCode;

use super::banner::Banner;
use super::key::Key;
use crate::game::ladder::{Draw, Seat};
use crate::input::paste;
use crate::input::roster::{CellAddress, Opening};
use crate::output::{FileFormat, Subject};
use crate::request::Roster;
use crate::text::Lang;

#[derive(Debug, Clone)]
pub enum Event {
    Key(Key),
    Paste(String),
    /// This one of the screen's actions without a key was picked from their list.
    Action(usize),
    Click(Target),
    /// Notches of the wheel, positive downward.
    Wheel(isize),
    /// Time has passed or the window has changed, and a frame is about to be drawn.
    Tick,
    /// The user agreed to drop the game in progress.
    Dropped,
    Reply(Reply),
}

/// What a click landed on.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Target {
    /// A menu entry, a panel or a button: anything that a key does too.
    Key(Key),
    Name(usize),
    Prize(usize),
    /// The gap right of this rail, in the strip for own rungs.
    Gap(usize),
    /// A field of a form or an entry of a list.
    Item(usize),
    /// A sheet of a workbook, or a ready-made list of prizes.
    Tab(usize),
    Column(usize),
    Cell(CellAddress),
    Seat(Seat),
}

#[derive(Debug)]
pub enum Effect {
    Exit(Exit),
    Suspend,
    Copy(String),
    Work(Job),
}

/// Work on the user's own files or with another program. It may be slow, so another thread does it.
#[derive(Debug)]
pub enum Job {
    /// A roster or a folder.
    Open(PathBuf, Opening),
    Export(Subject, &'static FileFormat, Lang),
    /// Secret Santa's notes, a file for each giver.
    ExportNotes(Box<Draw>, Lang),
    Copy(String),
}

impl Job {
    pub fn saves(&self) -> bool {
        matches!(self, Self::Export(..) | Self::ExportNotes(..))
    }
}

/// What comes of a [`Job`].
#[derive(Debug, Clone)]
pub enum Reply {
    Opened(Box<Roster>),
    Folder(PathBuf, Vec<Listed>),
    Told(Banner),
}

/// An entry of a folder. Folders sort first.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Listed {
    pub is_file: bool,
    pub name: String,
    pub path: PathBuf,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Exit {
    Quit,
    Signal(u8),
}

impl Event {
    /// The file that was dropped on the window, which arrives as a paste.
    pub fn dropped_file(&self) -> Option<PathBuf> {
        if let Self::Paste(text) = self { paste::dropped_file(text) } else { None }
    }

    /// Whether it can be meant as an answer. An arrow, Enter or Space never is a wrong one.
    pub fn is_text(&self) -> bool {
        match self {
            Self::Key(key) => key.character().is_some_and(|typed| typed != ' '),
            other => matches!(other, Self::Paste(_)),
        }
    }

    pub fn is_typed(&self) -> bool {
        matches!(self, Self::Key(_) | Self::Paste(_) | Self::Action(_))
    }
}

impl Exit {
    pub const HANG_UP: Self = Self::Signal(1);
    /// In raw mode Ctrl-C arrives as a key, and scripts should still see the usual code.
    pub const INTERRUPT: Self = Self::Signal(2);
}

impl From<Exit> for ExitCode {
    fn from(exit: Exit) -> Self {
        match exit {
            Exit::Quit => Self::SUCCESS,
            Exit::Signal(number) => Self::from(128 + number),
        }
    }
}
