//! A record as one line of JSON. What is read is checked like any other input.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::bridge_format::{StoredBridge, StoredJourney};
use super::error::{RecordError, valid};
use super::ladder_format::{self, RaffleSummary, StoredDraw};
use super::record::{self, Fate, Record};
use crate::game::group::{GroupName, RoutineKey, Undone};
use crate::game::ladder::Prize;
use crate::game::seed::{Seed, Source};
use crate::play::{Past, PastDraw};
use crate::text::Lang;

/// More than 100,000 of the longest names make.
pub const MAX_RECORD_BYTES: usize = 96 << 20;
/// Release 0.1 would misread a draw with rules, so what it cannot know has version 2.
const WITH_RULES: u64 = 2;
/// What release 0.2 cannot know: seats, named teams, their rules, and the line for an undo.
const NEWEST: u64 = 3;

#[derive(Serialize)]
struct StoredLine<'a, T> {
    v: u64,
    time: Timestamp,
    game: &'static str,
    #[serde(flatten)]
    body: T,
    seed: &'a str,
    seed_supplied: bool,
}

/// What every record has, and what stands for the whole of a raffle's.
#[derive(Deserialize)]
struct Head {
    v: u64,
    time: Timestamp,
    game: String,
    seed: String,
    seed_supplied: bool,
    raffle: Option<RaffleSummary>,
    group: Option<String>,
    routine: Option<String>,
    #[serde(default)]
    amends: bool,
}

/// A record as a list needs it. A raffle's entrants would fill the memory, and stay in the file.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Skimmed {
    Whole(Box<Record>),
    Raffle { time: Timestamp, seed: Seed, summary: RaffleSummary, fate: Fate },
}

/// One line of the history.
pub struct Line {
    /// `None` for the line that takes a draw back.
    pub record: Option<Skimmed>,
    pub seed: Seed,
    pub routine: Option<RoutineKey>,
    pub amends: bool,
}

pub fn write_undo(Undone { routine, seed, winners: _ }: &Undone) -> String {
    #[derive(Serialize)]
    struct Body<'a> {
        group: &'a str,
        #[serde(skip_serializing_if = "Option::is_none")]
        routine: Option<&'a str>,
    }
    let body = Body {
        group: routine.group.as_str(),
        routine: routine.routine.as_ref().map(GroupName::as_str),
    };
    let line = StoredLine {
        v: NEWEST,
        time: record::now(),
        game: "undo",
        body,
        seed: seed.as_str(),
        seed_supplied: seed.is_supplied(),
    };
    serde_json::to_string(&line).expect("a record has only text for keys")
}

pub fn write(record: &Record, lang: Lang) -> String {
    fn line(v: u64, game: &'static str, body: impl Serialize, record: &Record) -> String {
        let seed = record.game.seed();
        let line = StoredLine {
            v,
            time: record.time,
            game,
            body,
            seed: seed.as_str(),
            seed_supplied: seed.is_supplied(),
        };
        serde_json::to_string(&line).expect("a record has only text for keys")
    }
    match &record.game {
        Past::Bridge(bridge) => line(1, "bridge", StoredBridge::of(bridge), record),
        Past::Journey(journey) => line(WITH_RULES, "journey", StoredJourney::of(journey), record),
        Past::Ladder(draw) => line(version(draw), "ladder", StoredDraw::of(draw, lang), record),
    }
}

/// The oldest version whose readers get this draw right.
fn version(draw: &PastDraw) -> u64 {
    let prizes = draw.recipe.prizes();
    let rules = draw.recipe.rules();
    let is_new = matches!(prizes.at(0), Prize::NamedTeam(..) | Prize::Desk(_))
        || rules.need_swaps(prizes)
        || (rules.leaders && prizes.teams().is_none())
        || (!rules.apart.is_empty() && draw.attempt.is_none());
    if is_new {
        NEWEST
    } else if draw.recipe.is_simple() {
        1
    } else {
        WITH_RULES
    }
}

impl Head {
    fn read(text: &str) -> Result<Self, RecordError> {
        #[derive(Deserialize)]
        struct Version {
            v: u64,
        }
        let head = serde_json::from_str::<Self>(text);
        // A newer record may lack the fields of this one.
        let version = head.as_ref().map_or_else(
            |_| serde_json::from_str::<Version>(text).map(|head| head.v),
            |head| Ok(head.v),
        )?;
        match version {
            0 => valid("v", None),
            1..=NEWEST => Ok(head?),
            newer => Err(RecordError::Newer(newer)),
        }
    }

    fn seed(&self) -> Result<Seed, RecordError> {
        valid(
            "seed",
            Seed::new(
                &self.seed,
                if self.seed_supplied { Source::Supplied } else { Source::Random },
            )
            .ok(),
        )
    }

    fn with_body(self, text: &str) -> Result<Record, RecordError> {
        let seed = self.seed()?;
        let game = match self.game.as_str() {
            "bridge" => Past::Bridge(serde_json::from_str::<StoredBridge>(text)?.check(seed)?),
            "journey" => Past::Journey(serde_json::from_str::<StoredJourney>(text)?.check(seed)?),
            "ladder" => Past::Ladder(serde_json::from_str::<StoredDraw>(text)?.check(seed)?),
            _ => valid("game", None)?,
        };
        Ok(Record { time: self.time, game, fate: Fate::Counts })
    }
}

pub fn read(text: &str) -> Result<Record, RecordError> {
    Head::read(text)?.with_body(text)
}

pub fn skim(text: &str) -> Result<Line, RecordError> {
    let mut head = Head::read(text)?;
    let seed = head.seed()?;
    let routine = ladder_format::routine_key(head.group.as_deref(), head.routine.as_deref())?;
    let amends = head.amends;
    let record = match head.raffle.take() {
        _ if head.game == "undo" => None,
        Some(summary) => Some(Skimmed::Raffle {
            time: head.time,
            seed: seed.clone(),
            summary,
            fate: Fate::Counts,
        }),
        None => Some(Skimmed::Whole(Box::new(head.with_body(text)?))),
    };
    Ok(Line { record, seed, routine, amends })
}

impl Skimmed {
    pub fn fate(&self) -> Fate {
        match self {
            Self::Whole(record) => record.fate,
            Self::Raffle { fate, .. } => *fate,
        }
    }

    pub fn with_fate(mut self, later: Fate) -> Self {
        match &mut self {
            Self::Whole(record) => record.fate = later,
            Self::Raffle { fate, .. } => *fate = later,
        }
        self
    }

    pub fn game(&self) -> Option<&Past> {
        match self {
            Self::Whole(record) => Some(&record.game),
            Self::Raffle { .. } => None,
        }
    }

    pub fn time(&self) -> Timestamp {
        match self {
            Self::Whole(record) => record.time,
            Self::Raffle { time, .. } => *time,
        }
    }

    pub fn seed(&self) -> &Seed {
        match self {
            Self::Whole(record) => record.game.seed(),
            Self::Raffle { seed, .. } => seed,
        }
    }
}
