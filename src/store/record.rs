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
        Self { time: now(), game }
    }
}

pub(super) fn now() -> Timestamp {
    Timestamp::from_second(Timestamp::now().as_second()).unwrap_or_default()
}
