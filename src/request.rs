//! What the command line asks of a front end: checked values, with gaps where a flag was left out.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::game::bridge::Length;
use crate::game::group::{Change, GroupName, RoutineKey};
use crate::game::names::{Name, NameLimit, Names};
use crate::input::roster::{Choices, Document};
use crate::output::FileFormat;
use crate::play::{DrawSeries, DrawSetup, LineUp};
use crate::text::shell::Argument;
use crate::text::{Lang, measure};

#[derive(Debug, Clone)]
pub enum Game {
    Menu,
    /// The menu, with this roster open over it.
    Roster(Box<Roster>),
    Bridge(BridgeRequest),
    Ladder(Box<LadderRequest>),
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Course {
    #[default]
    Single,
    Daily,
    Journey,
}

#[derive(Debug, Clone, Default)]
pub struct BridgeRequest {
    pub course: Course,
    pub length: Option<Length>,
    pub party: Option<Names>,
    pub limit: NameLimit,
    /// How many games a party plays by lines.
    pub rounds: Option<usize>,
}

#[derive(Debug, Clone, Default)]
pub struct LadderRequest {
    pub line_up: Option<LineUp>,
    /// A file that someone has to look at before there are names.
    pub doubtful: Option<Roster>,
    pub setup: DrawSetup,
    pub limit: NameLimit,
}

/// A file or a paste, and what has been answered about it.
#[derive(Debug, Clone)]
pub struct Roster {
    pub title: String,
    /// A paste has none.
    pub path: Option<PathBuf>,
    pub document: Arc<Document>,
    pub choices: Choices,
}

pub struct DrawRequest {
    pub series: DrawSeries,
    pub format: Format,
    pub out: Option<Out>,
    /// The headings of the columns to add to each result.
    pub keep: Vec<String>,
    /// The flags that read the names from a file, for a replay command that cannot list them.
    pub file_flags: Option<Vec<Argument>>,
}

pub enum Out {
    File(PathBuf, &'static FileFormat),
    Notes(PathBuf),
}

pub enum GroupRequest {
    List(Format),
    Show(RoutineKey, Format),
    Last(RoutineKey, Format, Option<Out>),
    /// Of these members, or of all if there are none.
    Report(GroupName, Vec<Name>, Format, Option<Out>),
    Swap(RoutineKey, Vec<[Name; 2]>),
    Change(Change),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Text,
    Json,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Speed {
    Slow,
    #[default]
    Normal,
    Fast,
    Instant,
}

impl Out {
    /// Why it cannot take this draw. Secret Santa goes into notes, and nothing else does.
    pub fn misfit(&self, is_santa: bool, lang: Lang) -> Option<String> {
        match self {
            Self::File(..) => is_santa.then(|| lang.santa_needs_folder().to_owned()),
            Self::Notes(_) if is_santa => None,
            Self::Notes(path) => {
                Some(lang.wrong_extension(&measure::path(path), &FileFormat::extensions(|_| true)))
            }
        }
    }
}

impl LadderRequest {
    /// Who plays, if nothing is left to ask about them or about the prizes.
    pub fn complete(&self) -> Option<&LineUp> {
        self.line_up.as_ref().filter(|line_up| self.setup.has_stakes(line_up))
    }
}

impl Roster {
    /// A list that was typed or pasted.
    pub fn unnamed(title: &str, document: Document) -> Self {
        Self {
            title: title.to_owned(),
            path: None,
            document: Arc::new(document),
            choices: Choices::default(),
        }
    }

    pub fn of_file(path: &Path, document: Arc<Document>, choices: Choices) -> Self {
        let name = path.file_name().map_or(path, Path::new);
        Self { title: measure::path(name), path: Some(path.to_owned()), document, choices }
    }
}
