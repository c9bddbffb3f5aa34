//! One turn of one member, as a report tells it.

use std::sync::Arc;

use jiff::civil::Date;

use super::members::MemberId;
use crate::game::ladder::{Draw, Prize};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Turn {
    pub member: MemberId,
    /// Version 2 of the groups kept none, and no prize either.
    pub date: Option<Date>,
    pub kind: TurnKind,
    /// Only a typed prize has words of its own.
    pub prize: Option<Arc<str>>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum TurnKind {
    /// In a draw that others lost.
    Won,
    /// A typed prize in a draw in which everyone got one.
    Given,
    Led,
    Volunteered,
}

impl TurnKind {
    /// Whether only some get such a turn in a draw, so that it is worth counting.
    pub fn sets_apart(self) -> bool {
        self != Self::Given
    }
}

impl Turn {
    pub fn new(member: MemberId, date: Option<Date>, kind: TurnKind) -> Self {
        Self { member, date, kind, prize: None }
    }

    /// A team, a desk and a place in an order are no turns. `players` has each one's member.
    pub(super) fn all_of(draw: &Draw, players: &[MemberId], date: Option<Date>) -> Vec<Self> {
        let is_win = draw.prizes().wins();
        let mut turns = Vec::new();
        for player in draw.winners() {
            let prize = draw.prize_of(player);
            let typed = if let Prize::Typed(text) = prize { Some(text.clone()) } else { None };
            if is_win(prize) || typed.is_some() {
                let kind = if is_win(prize) { TurnKind::Won } else { TurnKind::Given };
                turns.push(Self { prize: typed, ..Self::new(players[player], date, kind) });
            }
        }
        let leaders = draw.leaders().into_iter();
        turns.extend(leaders.map(|player| Self::new(players[player], date, TurnKind::Led)));
        turns
    }
}
