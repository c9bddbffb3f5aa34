//! A member's turn in JSON. A group has thousands, so each is a short array.

use std::iter::repeat_n;
use std::sync::Arc;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::game::group::{MemberId, Turn, TurnKind};
use crate::game::label;

/// A count that is larger is damage, and would fill the memory.
const MOST_WINS: usize = 5_000_000;

/// The member's number, the day, the kind and the typed prize.
#[derive(Serialize, Deserialize)]
pub struct StoredTurn(
    usize,
    Option<Date>,
    #[serde(with = "StoredKind")] TurnKind,
    Option<Arc<str>>,
);

#[derive(Serialize, Deserialize)]
#[serde(remote = "TurnKind", rename_all = "snake_case")]
enum StoredKind {
    Won,
    Given,
    Led,
    Volunteered,
}

impl StoredTurn {
    pub fn of(turn: &Turn) -> Self {
        Self(turn.member.get(), turn.date, turn.kind, turn.prize.clone())
    }
}

/// `id` refuses a number that is nobody's.
pub fn check(turns: Vec<StoredTurn>, id: impl Fn(&usize) -> Option<MemberId>) -> Option<Vec<Turn>> {
    let turn = |StoredTurn(number, date, kind, prize)| {
        label::check(prize.as_deref().unwrap_or_default()).ok()?;
        Some(Turn { member: id(&number)?, date, kind, prize })
    };
    turns.into_iter().map(turn).collect()
}

/// Versions 1 and 2 kept only how often each member had won.
pub fn of_wins(wins: Vec<(MemberId, usize)>) -> Option<Vec<Turn>> {
    let total = wins.iter().fold(0, |total, &(_, count)| count.saturating_add(total));
    let turns = |(member, count)| repeat_n(Turn::new(member, None, TurnKind::Won), count);
    (total <= MOST_WINS).then(|| wins.into_iter().flat_map(turns).collect())
}
