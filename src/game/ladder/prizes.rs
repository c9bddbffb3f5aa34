//! What waits at the foot of the ladder.

use std::sync::Arc;

use super::room::{Desk, Room, RoomError, Seat};
use crate::game::label::{self, Forbidden};
use crate::game::names::{Name, Players};

/// A prize by its role. Only typed ones hold text, and the others are worded when they are shown.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Prize {
    Win,
    Coffee,
    /// Counted from 1, as teams are.
    Place(usize),
    Team(usize),
    NamedTeam(usize, Arc<str>),
    Desk(Desk),
    /// Whom a Secret Santa gives to.
    Recipient(Name),
    Typed(Arc<str>),
    /// A blank that was typed: the rest entry, 꽝 or miss.
    TypedBlank(Arc<str>),
    /// The blank of a ready-made list.
    Miss,
}

/// One prize for each player, in the order typed.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Prizes(Arc<Vec<Prize>>);

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum PrizeError {
    Empty,
    Forbidden(Forbidden),
    TooLong(String),
    TwoRests,
    Room(RoomError),
    Mismatch {
        names: usize,
        prizes: usize,
    },
    /// Each of these must be from 1 to the number of players, which it holds.
    Winners(usize),
    Teams(usize),
    TeamSize(usize),
    /// There is none, or two are the same.
    TeamNames,
    MoreTeamsThanPlayers {
        teams: usize,
        players: usize,
    },
}

impl Prize {
    pub const MAX_CHARACTERS: usize = 40;

    pub fn typed(text: &str) -> Result<Self, PrizeError> {
        let text = label::clean(text).map_err(PrizeError::Forbidden)?;
        if label::is_invisible(&text) {
            Err(PrizeError::Empty)
        } else if !label::fits(&text, Self::MAX_CHARACTERS) {
            Err(PrizeError::TooLong(text.into()))
        } else if text == "꽝" || text.eq_ignore_ascii_case("miss") {
            // Part of the list syntax, like `*`, and so the same in every language.
            Ok(Self::TypedBlank(text.into()))
        } else {
            Ok(Self::Typed(text.into()))
        }
    }

    /// The same text as the prize of those who get no other.
    pub fn into_blank(self) -> Self {
        match self {
            Self::Typed(text) => Self::TypedBlank(text),
            other => other,
        }
    }

    pub fn is_blank(&self) -> bool {
        matches!(self, Self::Miss | Self::TypedBlank(_))
    }

    /// The team's number, whatever it is called.
    pub fn team(&self) -> Option<usize> {
        match self {
            Self::Team(number) | Self::NamedTeam(number, _) => Some(*number),
            _ => None,
        }
    }

    pub fn is_team(&self) -> bool {
        self.team().is_some()
    }
}

impl Prizes {
    pub fn new(prizes: Vec<Prize>) -> Result<Self, PrizeError> {
        if prizes.is_empty() { Err(PrizeError::Empty) } else { Ok(Self(prizes.into())) }
    }

    /// A desk for each of so many people.
    pub(super) fn seats(room: &Room, people: usize, fixed: &[Seat]) -> Result<Self, PrizeError> {
        let desks = room.desks(people, fixed).map_err(PrizeError::Room)?.into_iter();
        Self::new(desks.map(|number| Prize::Desk(Desk { room: room.clone(), number })).collect())
    }

    /// The numbers of the desks, if these are seats.
    pub fn desks(&self) -> Vec<usize> {
        let number =
            |prize: &Prize| if let Prize::Desk(desk) = prize { Some(desk.number) } else { None };
        self.0.iter().map_while(number).collect()
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn as_slice(&self) -> &[Prize] {
        &self.0
    }

    pub fn at(&self, place: usize) -> &Prize {
        &self.0[place]
    }

    /// How many are not blanks.
    pub fn winning(&self) -> usize {
        self.0.iter().filter(|prize| !prize.is_blank()).count()
    }

    pub fn teams(&self) -> Option<usize> {
        self.0.last()?.team()
    }

    pub fn room(&self) -> Option<&Room> {
        if let Prize::Desk(desk) = &self.0[0] { Some(&desk.room) } else { None }
    }

    /// Whether these prizes are teams or desks, which put people together.
    pub fn make_mates(&self) -> bool {
        self.teams().is_some() || self.room().is_some()
    }

    pub fn is_santa(&self) -> bool {
        matches!(self.0[0], Prize::Recipient(_))
    }

    /// Whether there are different duties or places, which can go round among those who get them.
    pub fn can_rotate(&self) -> bool {
        let mut kinds =
            self.0.iter().filter(|prize| matches!(prize, Prize::Typed(_) | Prize::Place(_)));
        self.count() <= Players::MAX
            && kinds.next().is_some_and(|first| kinds.any(|kind| kind != first))
    }

    /// Whether turns can be taken at these prizes. In teams and orders everyone gets something.
    pub fn can_take_turns(&self) -> bool {
        let has_losers =
            matches!(self.0[0], Prize::Win | Prize::Coffee) || self.winning() < self.count();
        has_losers && self.winning() > 0
    }

    /// Gives a test of whether a prize counts as a win, which uses up a turn.
    pub fn wins(&self) -> impl Fn(&Prize) -> bool + use<> {
        let has_winners = self.can_take_turns();
        move |prize| has_winners && !prize.is_blank()
    }

    /// Whether some lose, and few enough win for each to be celebrated.
    pub fn few_win(&self) -> bool {
        const FEW: usize = 5;
        (1..=FEW.min(self.count() - 1)).contains(&self.winning())
    }

    /// The prizes for fewer players. The last of the losing ones are dropped.
    pub(super) fn for_only(&self, players: usize) -> Self {
        let mut blanks = players.saturating_sub(self.winning());
        let mut keeps = |prize: &&Prize| {
            let is_kept = !prize.is_blank() || blanks > 0;
            blanks -= usize::from(prize.is_blank() && is_kept);
            is_kept
        };
        Self(Arc::new(self.0.iter().filter(&mut keeps).cloned().collect()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::prizes;

    #[test]
    fn a_prize_has_one_to_forty_characters() {
        assert_eq!(Prize::typed(" 커피 "), Ok(Prize::Typed("커피".into())));
        assert_eq!(Prize::typed(" "), Err(PrizeError::Empty));
        assert!(Prize::typed(&"꽝".repeat(40)).is_ok());
        assert_eq!(Prize::typed(&"꽝".repeat(41)), Err(PrizeError::TooLong("꽝".repeat(41))));
        assert_eq!(Prizes::new(vec![]), Err(PrizeError::Empty));
    }

    #[test]
    fn the_typed_words_for_a_blank_are_blanks() {
        let blanks = ["꽝", "Miss", "missy"].map(|text| Prize::typed(text).unwrap().is_blank());
        assert_eq!(blanks, [true, true, false]);
    }

    #[test]
    fn few_win_when_up_to_five_do_and_someone_loses() {
        let lists = ["a,꽝", "a,b", "꽝,꽝", "a,b,c,d,e,꽝", "a,b,c,d,e,f,꽝"];
        assert_eq!(lists.map(|list| prizes(list).few_win()), [true, false, false, true, false]);
    }

    #[test]
    fn fewer_players_take_fewer_blanks() {
        assert_eq!(prizes("꽝,a,꽝,b,꽝").for_only(3), prizes("꽝,a,b"));
    }
}
