//! What the command line asks of a front end: checked values, with gaps where a flag was left out.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::game::bridge::Length;
use crate::game::group::{Change, Group, GroupName};
use crate::game::ladder::{Exceptions, Height, Method, Recipe, Rules, Stakes, Terms};
use crate::game::names::{NameLimit, Names};
use crate::input::InputError;
use crate::input::roster::{Choices, Document};
use crate::output::FileKind;
use crate::text::measure;
use crate::text::shell::Flag;

#[derive(Debug, Clone)]
pub enum Game {
    Menu,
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
    pub names: Option<Names>,
    /// The group that `names` are the present members of.
    pub group: Option<Group>,
    /// A file that someone has to look at before there are names.
    pub doubtful: Option<Roster>,
    /// Known to fit `names`, if those are given.
    pub stakes: Option<Stakes>,
    pub rules: Rules,
    pub exceptions: Exceptions,
    /// Rules may name these too, and hold without them.
    pub absent: Vec<String>,
    pub height: Option<Height>,
    pub limit: NameLimit,
    pub method: Method,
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

/// A draw among all who are present, before a round lets some sit out.
#[derive(Debug, Clone)]
pub struct Order {
    pub everyone: Recipe,
    /// What a group remembers. Its rules also name those who are away today.
    pub terms: Terms,
    pub group: Option<Group>,
}

pub struct DrawRequest {
    pub order: Order,
    pub format: Format,
    pub out: Option<Out>,
    /// The flags that read the names from a file, for a replay command that cannot list them.
    pub file_flags: Option<Vec<Flag>>,
}

pub enum Out {
    File(PathBuf, FileKind),
    Notes(PathBuf),
}

pub enum GroupRequest {
    List(Format),
    Show(GroupName, Format),
    Change(Change),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Text,
    Json,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Speed {
    Slow,
    Normal,
    Fast,
    Instant,
}

impl LadderRequest {
    pub fn order(&self, names: Names, stakes: Stakes) -> Result<Order, InputError> {
        let prizes = stakes.prizes(&names)?;
        let height = self.height.unwrap_or(Height::default_for(names.players()));
        let rules = self.rules.among(&names, &self.absent);
        let everyone = Recipe::new(names, prizes, height, self.method)?
            .with_rules(&rules, &self.exceptions)?;
        Ok(Order {
            everyone,
            terms: Terms { stakes, rules: self.rules.clone() },
            group: self.group.clone(),
        })
    }
}

impl Roster {
    pub fn of_file(path: &Path, document: Arc<Document>, choices: Choices) -> Self {
        let name = path.file_name().map_or(path, Path::new);
        Self { title: measure::path(name), path: Some(path.to_owned()), document, choices }
    }
}

impl Order {
    pub fn group_name(&self) -> Option<GroupName> {
        self.group.as_ref().map(|group| group.name().clone())
    }
}
