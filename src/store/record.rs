//! One past game with its time.

use std::borrow::Cow;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::game::ladder::Prize;
use crate::play::Past;
use crate::text::Lang;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Record {
    pub time: Timestamp,
    pub game: Past,
    pub fate: Fate,
}

/// What later lines of the history say of a game. It is not in the game's own line.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Fate {
    #[default]
    Counts,
    /// The same draw after a forfeit has taken its place.
    Amended,
    Undone,
}

/// One result in JSON, here and in `draw --json`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct NamedPrize<'a> {
    #[serde(borrow)]
    pub name: Cow<'a, str>,
    #[serde(borrow)]
    pub prize: Cow<'a, str>,
}

impl<'a> NamedPrize<'a> {
    pub fn new((name, prize): (&'a str, &'a Prize), lang: Lang) -> Self {
        Self { name: name.into(), prize: lang.prize(prize) }
    }
}

impl Record {
    pub fn now(game: Past) -> Self {
        Self { time: now(), game, fate: Fate::Counts }
    }
}

pub(super) fn now() -> Timestamp {
    Timestamp::from_second(Timestamp::now().as_second()).unwrap_or_default()
}
