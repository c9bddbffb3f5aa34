//! What waits at the foot of the ladder.

use std::iter::repeat_n;

use crate::game::label::{self, Forbidden};
use crate::game::names::Players;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Prize(String);

/// At least one prize, in the order typed.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Prizes(Vec<Prize>);

/// How many players get a prize.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Share {
    Times(Prize, usize),
    /// All who get no other.
    Rest(Prize),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum PrizeError {
    Empty,
    Forbidden(Forbidden),
    TooLong(String),
    TwoRests,
    Mismatch { names: usize, prizes: usize },
}

impl Prize {
    pub const MAX_CHARACTERS: usize = 40;

    pub fn new(text: &str) -> Result<Self, PrizeError> {
        let text = label::clean(text).map_err(PrizeError::Forbidden)?;
        if label::is_invisible(&text) {
            Err(PrizeError::Empty)
        } else if !label::fits(&text, Self::MAX_CHARACTERS) {
            Err(PrizeError::TooLong(text))
        } else {
            Ok(Self(text))
        }
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl Share {
    /// The prizes that are given by number, which leaves out the rest.
    fn counted(shares: &[Self]) -> usize {
        let times = |share: &Self| if let Self::Times(_, times) = share { *times } else { 0 };
        shares.iter().map(times).fold(0, usize::saturating_add)
    }

    /// Each prize as often as it is given among this many players.
    pub fn spread(shares: &[Self], players: usize) -> impl Iterator<Item = &Prize> {
        let rest = players.saturating_sub(Self::counted(shares));
        shares.iter().flat_map(move |share| match share {
            Self::Times(prize, times) => repeat_n(prize, *times),
            Self::Rest(prize) => repeat_n(prize, rest),
        })
    }

    /// How many prizes `shares` make for this many players, without making them.
    pub fn total(shares: &[Self], players: usize) -> Result<usize, PrizeError> {
        match shares.iter().filter(|share| matches!(share, Self::Rest(_))).count() {
            0 => Ok(Self::counted(shares)),
            1 => Ok(Self::counted(shares).max(players)),
            _ => Err(PrizeError::TwoRests),
        }
    }
}

impl Prizes {
    pub fn new(prizes: Vec<Prize>) -> Result<Self, PrizeError> {
        if prizes.is_empty() { Err(PrizeError::Empty) } else { Ok(Self(prizes)) }
    }

    pub fn from_texts(texts: &[impl AsRef<str>]) -> Result<Self, PrizeError> {
        Self::new(texts.iter().map(|text| Prize::new(text.as_ref())).collect::<Result<_, _>>()?)
    }

    /// One prize for each player.
    pub fn share_out(shares: &[Share], players: Players) -> Result<Self, PrizeError> {
        let names = players.get();
        Self::check_count(names, Share::total(shares, names)?)?;
        Self::new(Share::spread(shares, names).cloned().collect())
    }

    pub(super) fn check_count(names: usize, prizes: usize) -> Result<(), PrizeError> {
        if names == prizes { Ok(()) } else { Err(PrizeError::Mismatch { names, prizes }) }
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn at(&self, index: usize) -> &str {
        self.0[index].as_str()
    }

    pub fn iter(&self) -> impl Iterator<Item = &str> + Clone {
        self.0.iter().map(Prize::as_str)
    }
}

/// Teams as even as they can be, the larger ones first.
pub fn team_sizes(players: Players, teams: usize) -> impl Iterator<Item = usize> {
    (0..teams).map(move |team| (players.get() - team).div_ceil(teams))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn prize(text: &str) -> Prize {
        Prize::new(text).unwrap()
    }

    fn players(count: usize) -> Players {
        Players::new(count).unwrap()
    }

    #[test]
    fn a_prize_has_one_to_forty_characters() {
        assert_eq!(prize(" 꽝 ").as_str(), "꽝");
        assert_eq!(Prize::new(" "), Err(PrizeError::Empty));
        assert!(Prize::new(&"꽝".repeat(40)).is_ok());
        assert_eq!(Prize::new(&"꽝".repeat(41)), Err(PrizeError::TooLong("꽝".repeat(41))));
    }

    #[test]
    fn prizes_are_counted_indexed_and_never_none() {
        let prizes = Prizes::new(vec![prize("꽝"), prize("5000")]).unwrap();
        assert_eq!((prizes.count(), prizes.at(1)), (2, "5000"));
        assert_eq!(Prizes::new(vec![]), Err(PrizeError::Empty));
    }

    #[test]
    fn the_rest_fills_up_in_its_place() {
        let shares = [Share::Rest(prize("꽝")), Share::Times(prize("커피"), 2)];
        let shared = |count| Prizes::share_out(&shares, players(count));
        assert_eq!(shared(4), Prizes::from_texts(&["꽝", "꽝", "커피", "커피"]));
        assert_eq!(shared(2), Prizes::from_texts(&["커피", "커피"]));
    }

    #[test]
    fn wrong_shares_are_refused_before_they_are_made() {
        let huge = [Share::Times(prize("x"), usize::MAX), Share::Times(prize("y"), 1)];
        let mismatch = PrizeError::Mismatch { names: 3, prizes: usize::MAX };
        assert_eq!(Prizes::share_out(&huge, players(3)), Err(mismatch));
        let rests = [Share::Rest(prize("x")), Share::Rest(prize("y"))];
        assert_eq!(Prizes::share_out(&rests, players(3)), Err(PrizeError::TwoRests));
    }

    #[test]
    fn seven_in_three_teams_are_three_two_two() {
        assert_eq!(team_sizes(players(7), 3).collect::<Vec<_>>(), [3, 2, 2]);
    }
}
