//! What is played for, before the number of players turns it into prizes.

use std::collections::HashSet;
use std::iter::repeat_n;
use std::sync::Arc;

use super::prizes::{Prize, PrizeError, Prizes};
use super::room::Room;
use crate::game::names::Names;

/// How many players get a prize.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Share {
    Times(Prize, usize),
    /// All who get no other.
    Rest(Prize),
}

/// A typed list. The commas of `12,500원` can be read in several ways, the likeliest first.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct PrizeList {
    text: String,
    readings: Vec<Vec<Share>>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Stakes {
    Listed(PrizeList),
    Winners(usize),
    Coffee(usize),
    Places,
    Teams(usize),
    /// The fewest even teams of at most this many.
    TeamSize(usize),
    /// Twos, and one three if the count is odd.
    Pairs,
    NamedTeams(TeamNames),
    Seats(Room),
    Santa,
}

/// At least one, and no two the same.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct TeamNames(Vec<Arc<str>>);

impl TeamNames {
    pub fn new(texts: &[impl AsRef<str>]) -> Result<Self, PrizeError> {
        let mut names = Vec::new();
        for text in texts {
            if let Prize::Typed(name) | Prize::TypedBlank(name) = Prize::typed(text.as_ref())? {
                names.push(name);
            }
        }
        if names.is_empty() || names.iter().collect::<HashSet<_>>().len() < names.len() {
            return Err(PrizeError::TeamNames);
        }
        Ok(Self(names))
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = &str> {
        self.0.iter().map(AsRef::as_ref)
    }
}

/// The prizes that are given by number, which leaves out the rest.
fn counted(shares: &[Share]) -> usize {
    let times = |share: &Share| if let Share::Times(_, times) = share { *times } else { 0 };
    shares.iter().map(times).fold(0, usize::saturating_add)
}

fn rests(shares: &[Share]) -> usize {
    shares.iter().filter(|share| matches!(share, Share::Rest(_))).count()
}

/// How many prizes `shares` make for this many players, without making them.
fn total(shares: &[Share], players: usize) -> usize {
    counted(shares).max(if rests(shares) > 0 { players } else { 0 })
}

impl PrizeList {
    pub fn new(text: &str, readings: Vec<Vec<Share>>) -> Result<Self, PrizeError> {
        if readings.iter().any(|shares| rests(shares) > 1) {
            return Err(PrizeError::TwoRests);
        }
        Ok(Self { text: text.to_owned(), readings })
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// The first reading that fits the players, or else the likeliest.
    fn shares(&self, players: usize) -> &[Share] {
        let fitting = self.readings.iter().find(|shares| total(shares, players) == players);
        fitting.or(self.readings.first()).map_or(&[], Vec::as_slice)
    }

    pub fn total(&self, players: usize) -> usize {
        total(self.shares(players), players)
    }

    /// Each prize as often as it is given, whether or not that suits the players.
    pub fn spread(&self, players: usize) -> impl Iterator<Item = Prize> {
        let shares = self.shares(players);
        let rest = players.saturating_sub(counted(shares));
        shares.iter().flat_map(move |share| match share {
            Share::Times(prize, times) => repeat_n(prize.clone(), *times),
            Share::Rest(prize) => repeat_n(prize.clone().into_blank(), rest),
        })
    }
}

impl Stakes {
    /// The number in a ready-made list that has one.
    pub fn number(&self) -> Option<usize> {
        match self {
            Self::Winners(n) | Self::Coffee(n) | Self::Teams(n) | Self::TeamSize(n) => Some(*n),
            Self::Listed(_)
            | Self::Places
            | Self::Pairs
            | Self::NamedTeams(_)
            | Self::Seats(_)
            | Self::Santa => None,
        }
    }

    /// Whether those who are away on the day of the draw need a share too.
    pub fn outlasts_the_day(&self) -> bool {
        matches!(self, Self::Seats(_) | Self::Santa)
    }

    /// Whether the number suits this many players.
    pub fn check(&self, players: usize) -> Result<(), PrizeError> {
        match self {
            Self::NamedTeams(names) if names.0.len() > players => {
                Err(PrizeError::MoreTeamsThanPlayers { teams: names.0.len(), players })
            }
            _ if self.number().is_none_or(|number| (1..=players).contains(&number)) => Ok(()),
            Self::Teams(_) => Err(PrizeError::Teams(players)),
            Self::TeamSize(_) => Err(PrizeError::TeamSize(players)),
            _ => Err(PrizeError::Winners(players)),
        }
    }

    pub fn prizes(&self, names: &Names) -> Result<Prizes, PrizeError> {
        self.prizes_for(names.count(), names)
    }

    /// Only Secret Santa's prizes depend on the `names`.
    pub(super) fn prizes_for(&self, players: usize, names: &Names) -> Result<Prizes, PrizeError> {
        self.check(players)?;
        let some = |prize: Prize, count: usize| {
            repeat_n(prize, count).chain(repeat_n(Prize::Miss, players - count)).collect()
        };
        Prizes::new(match self {
            Self::Listed(list) if list.total(players) != players => {
                return Err(PrizeError::Mismatch { names: players, prizes: list.total(players) });
            }
            Self::Listed(list) => list.spread(players).collect(),
            Self::Winners(count) => some(Prize::Win, *count),
            Self::Coffee(count) => some(Prize::Coffee, *count),
            Self::Places => (1..=players).map(Prize::Place).collect(),
            Self::Teams(count) => teams(players, *count, Prize::Team),
            Self::TeamSize(size) => teams(players, players.div_ceil(*size), Prize::Team),
            Self::Pairs => teams(players, players / 2, Prize::Team),
            Self::NamedTeams(TeamNames(names)) => teams(players, names.len(), |number| {
                Prize::NamedTeam(number, names[number - 1].clone())
            }),
            Self::Seats(room) => return Prizes::seats(room, players, &[]),
            Self::Santa => names.as_slice().iter().cloned().map(Prize::Recipient).collect(),
        })
    }

    /// Whether these are its winning prizes, however many blanks there are.
    pub fn can_give(&self, prizes: &Prizes, names: &Names) -> bool {
        let winning = prizes.as_slice().iter().filter(|prize| !prize.is_blank()).cloned();
        match self {
            Self::Listed(list) => {
                let listed = list.spread(prizes.count()).take(Names::MAX);
                listed.filter(|prize| !prize.is_blank()).eq(winning)
            }
            ready_made => ready_made.prizes(names).is_ok_and(|given| given == *prizes),
        }
    }
}

/// Teams as even as they can be, the larger ones first.
fn teams(players: usize, count: usize, prize: impl Fn(usize) -> Prize) -> Vec<Prize> {
    let members = |team: usize| repeat_n(prize(team + 1), (players - team).div_ceil(count));
    (0..count).flat_map(members).collect()
}

#[cfg(test)]
mod tests {
    use super::Prize::{Coffee, Miss, Place, Team};
    use super::*;
    use crate::testing::names;

    fn of_five(stakes: Stakes) -> Result<Vec<Prize>, PrizeError> {
        stakes.prizes(&names("a,b,c,d,e")).map(|prizes| prizes.as_slice().to_vec())
    }

    #[test]
    fn ready_made_prizes_are_values_with_a_role() {
        assert_eq!(of_five(Stakes::Coffee(2)).unwrap(), [Coffee, Coffee, Miss, Miss, Miss]);
        assert_eq!(of_five(Stakes::Places).unwrap(), [1, 2, 3, 4, 5].map(Place));
        assert_eq!(of_five(Stakes::Teams(3)).unwrap(), [1, 1, 2, 2, 3].map(Team));
        assert_eq!(of_five(Stakes::Pairs).unwrap(), [1, 1, 1, 2, 2].map(Team));
        assert_eq!(of_five(Stakes::TeamSize(4)).unwrap(), [1, 1, 1, 2, 2].map(Team));
    }

    #[test]
    fn a_number_must_suit_the_players() {
        assert_eq!(of_five(Stakes::Winners(6)), Err(PrizeError::Winners(5)));
        assert_eq!(of_five(Stakes::Teams(0)), Err(PrizeError::Teams(5)));
        assert_eq!(of_five(Stakes::TeamSize(0)), Err(PrizeError::TeamSize(5)));
    }

    #[test]
    fn wrong_shares_are_refused_before_they_are_made() {
        let huge = vec![Share::Times(Coffee, usize::MAX), Share::Times(Miss, 1)];
        let mismatch = PrizeError::Mismatch { names: 5, prizes: usize::MAX };
        assert_eq!(of_five(Stakes::Listed(PrizeList::new("", vec![huge]).unwrap())), Err(mismatch));
        let rests = vec![Share::Rest(Coffee), Share::Rest(Miss)];
        assert_eq!(PrizeList::new("", vec![rests]), Err(PrizeError::TwoRests));
    }
}
