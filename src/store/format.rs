//! A record as one line of JSON. What is read is checked like any other input.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::bridge_format::{StoredBridge, StoredJourney};
use super::error::{RecordError, valid};
use super::ladder_format::{self, RaffleSummary, StoredDraw};
use super::record::{self, Record};
use super::rules_format::StoredRules;
use crate::game::group::{GroupName, RoutineKey};
use crate::game::seed::{Seed, Source};
use crate::play::{Past, PastDraw};
use crate::text::Lang;

/// More than 100,000 of the longest names make.
pub const MAX_RECORD_BYTES: usize = 96 << 20;
/// Every line is written in this version, and all before it are read.
const NEWEST: u64 = 4;

#[derive(Serialize)]
struct StoredLine<'a, T> {
    v: u64,
    time: Timestamp,
    game: &'static str,
    #[serde(flatten)]
    body: T,
    seed: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    secret: Option<&'a str>,
    seed_supplied: bool,
}

/// What every line has, and what a list needs of a draw.
#[derive(Deserialize)]
struct StoredHead {
    v: u64,
    time: Timestamp,
    game: String,
    seed: String,
    secret: Option<String>,
    seed_supplied: bool,
    raffle: Option<RaffleSummary>,
    group: Option<String>,
    routine: Option<String>,
    #[serde(default)]
    amends: bool,
    #[serde(default)]
    staged: bool,
    nth: Option<usize>,
}

/// A [`StoredHead`] that has been checked.
pub struct Head {
    pub kind: Kind,
    pub time: Timestamp,
    pub seed: Seed,
    pub routine: Option<RoutineKey>,
    pub raffle: Option<RaffleSummary>,
    pub amends: bool,
    pub is_staged: bool,
    /// Which of the draws with its seed a `shown` line speaks of, from 0. `None` is the latest.
    pub nth: Option<usize>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// One bridge, or a journey.
    Bridge,
    Draw,
    /// These two are no games. They speak of an earlier draw with their seed.
    Undo,
    Shown,
}

/// The line that takes a routine's draw back.
pub fn write_undo(routine: &RoutineKey, seed: &Seed) -> String {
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
    line("undo", body, record::now(), seed)
}

/// The line that says that a draw has reached its result.
pub fn write_shown(seed: &Seed, nth: Option<usize>) -> String {
    #[derive(Serialize)]
    struct Body {
        #[serde(skip_serializing_if = "Option::is_none")]
        nth: Option<usize>,
    }
    line("shown", Body { nth }, record::now(), seed)
}

fn line(game: &'static str, body: impl Serialize, time: Timestamp, seed: &Seed) -> String {
    // Only a whole draw still has a use for it.
    let secret = seed.secret().filter(|_| game == "ladder");
    let seed_supplied = seed.is_supplied();
    let line =
        StoredLine { v: NEWEST, time, game, body, seed: seed.as_str(), secret, seed_supplied };
    serde_json::to_string(&line).expect("a record has only text for keys")
}

pub fn write(record: &Record, lang: Lang) -> String {
    let time = record.time;
    let seed = record.game.seed();
    match &record.game {
        Past::Bridge(bridge) => line("bridge", StoredBridge::of(bridge), time, seed),
        Past::Journey(past) => line("journey", StoredJourney::of(past), time, seed),
        Past::Ladder(draw) => line("ladder", StoredDraw::of(draw, lang), time, seed),
    }
}

impl StoredHead {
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
        let source = if self.seed_supplied { Source::Supplied } else { Source::Random };
        valid("seed", Seed::restore(&self.seed, source, self.secret.clone()))
    }
}

pub fn read(text: &str) -> Result<Record, RecordError> {
    let head = StoredHead::read(text)?;
    let seed = head.seed()?;
    let game = match head.game.as_str() {
        "bridge" => Past::Bridge(serde_json::from_str::<StoredBridge>(text)?.check(seed)?),
        "journey" => Past::Journey(serde_json::from_str::<StoredJourney>(text)?.check(seed)?),
        "ladder" => Past::Ladder(serde_json::from_str::<StoredDraw>(text)?.check(head.v, seed)?),
        _ => valid("game", None)?,
    };
    Ok(Record { time: head.time, game })
}

/// A draw's line without the private input that versions 2 and 3 put into the history. Every other
/// field stays, known or not.
pub fn without_private_input(line: &str, draw: &PastDraw) -> Option<String> {
    let recipe = draw.recipe.clone().into_partial();
    let rules = StoredRules::of(recipe.rules(), recipe.exceptions());
    let mut fields: Map<String, Value> = serde_json::from_str(line).ok()?;
    fields.remove("background");
    fields.insert("rules".to_owned(), json!(rules));
    fields.insert("private".to_owned(), json!(true));
    Some(json!(fields).to_string())
}

pub fn head(text: &str) -> Result<Head, RecordError> {
    let head = StoredHead::read(text)?;
    let kind = match head.game.as_str() {
        "bridge" | "journey" => Kind::Bridge,
        "ladder" => Kind::Draw,
        "undo" => Kind::Undo,
        "shown" => Kind::Shown,
        _ => valid("game", None)?,
    };
    Ok(Head {
        kind,
        time: head.time,
        seed: head.seed()?,
        routine: ladder_format::routine_key(head.group.as_deref(), head.routine.as_deref())?,
        raffle: head.raffle,
        amends: head.amends,
        is_staged: head.staged,
        nth: head.nth,
    })
}
