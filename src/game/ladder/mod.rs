//! The ladder. A [`Draw`] is who gets what; a [`Ladder`] is the rungs that show it.

mod amount;
mod attempts;
mod draw;
mod fair;
mod laid;
mod odds;
mod own_rungs;
mod paths;
mod permutation;
mod prizes;
mod recipe;

mod rows;
mod rules;
mod showing;
mod stakes;
#[cfg(test)]
mod tests;
mod tickets;

pub use amount::Amount;
pub use draw::{Draw, Query};
pub use laid::Ladder;
pub use odds::{Chance, Odds};
pub use own_rungs::OwnRungs;
pub use paths::{End, Leg, Paths, Run};
pub use prizes::{Prize, PrizeError, Prizes};
pub use recipe::{Method, Recipe};

pub use rows::{Height, Rows, RungRow};
pub use rules::{Exceptions, RuleError, Rules, Weight};
pub use showing::{Covered, Showing};
pub use stakes::{PrizeList, Share, Stakes};
pub use tickets::Ticket;
