//! The ladder. A [`Draw`] is who gets what; a [`Ladder`] is the rungs that show it.

mod amount;
mod arrange;
mod attempts;
mod background;
mod covered;
mod draw;
mod fair;
mod forfeits;
mod laid;
mod odds;
mod outright;
mod own_rungs;
mod paths;
mod permutation;
mod prizes;
mod public;
mod recipe;
mod room;
mod rotation;
mod rows;
mod rules;
mod showing;
mod stakes;
mod swaps;
#[cfg(test)]
mod tests;
mod tickets;

pub use amount::Amount;
pub use background::{Background, Placement, Values};
pub use covered::{Covered, Say};
pub use draw::{Draw, Query};
pub use laid::Ladder;
pub use odds::{Chance, Odds};
pub use own_rungs::OwnRungs;
pub use paths::{End, Leg, Paths, Run};
pub use prizes::{Prize, PrizeError, Prizes};
pub use public::PublicDraw;
pub use recipe::{Method, Recipe};
pub use room::{Room, RoomError, Seat};
pub use rows::{Height, Rows, RungRow};
pub use rules::{
    Culprit, Exceptions, ListRule, Private, RuleError, RuleName, Rules, Switch, Weight,
};
pub use showing::{Showing, Stage};
pub use stakes::{PrizeList, Share, Stakes, TeamNames};
pub use tickets::Ticket;
