//! Prize lists, typed or ready-made. A ready-made one is just text that nobody had to type.

use super::Lang;
use crate::game::ladder::{LineUp, team_sizes};
use crate::game::names::{Names, Players};
use crate::input::{InputError, list, value};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum PrizeList {
    Typed(String),
    Coffee(usize),
    Winners(usize),
    Teams(usize),
    Places,
}

impl PrizeList {
    /// What the prize field offers.
    pub const OFFERS: [Self; 7] = [
        Self::Coffee(1),
        Self::Coffee(2),
        Self::Winners(1),
        Self::Places,
        Self::Teams(2),
        Self::Teams(3),
        Self::Teams(4),
    ];

    pub fn winners(count: Option<usize>, players: usize) -> Result<Self, InputError> {
        among(count, players).map(Self::Winners).ok_or(InputError::Winners(players))
    }

    pub fn teams(count: Option<usize>, players: usize) -> Result<Self, InputError> {
        among(count, players).map(Self::Teams).ok_or(InputError::Teams(players))
    }

    /// The list for this many players, in the list syntax.
    pub fn text(&self, players: Players, lang: Lang) -> Result<String, InputError> {
        let most = players.get();
        let some = |prize: &str, count: usize| {
            Self::winners(Some(count), most)?;
            Ok(format!(
                "{},{}*",
                list::join_runs(std::iter::repeat_n(prize, count), ","),
                lang.no_prize()
            ))
        };
        match self {
            Self::Typed(text) => Ok(text.clone()),
            Self::Coffee(count) => some(lang.coffee(), *count),
            Self::Winners(count) => some(lang.winning_prize(), *count),
            Self::Places => {
                Ok((1..=most).map(|place| place.to_string()).collect::<Vec<_>>().join(","))
            }
            Self::Teams(count) => {
                Self::teams(Some(*count), most)?;
                let sizes = team_sizes(players, *count).zip(1..);
                Ok(sizes
                    .map(|(size, team)| format!("{}*{size}", lang.team(team)))
                    .collect::<Vec<_>>()
                    .join(","))
            }
        }
    }

    pub fn line_up(&self, names: Names, lang: Lang) -> Result<LineUp, InputError> {
        let text = self.text(names.players(), lang)?;
        value::line_up(names, &text)
    }
}

fn among(count: Option<usize>, players: usize) -> Option<usize> {
    count.filter(|count| (1..=players).contains(count))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ready_made_lists_for_seven() {
        let text = |list: PrizeList| list.text(Players::new(7).unwrap(), Lang::Korean);
        assert_eq!(text(PrizeList::Coffee(2)).unwrap(), "커피*2,꽝*");
        assert_eq!(text(PrizeList::Teams(3)).unwrap(), "1팀*3,2팀*2,3팀*2");
        assert_eq!(text(PrizeList::Places).unwrap(), "1,2,3,4,5,6,7");
        assert_eq!(text(PrizeList::Winners(9)), Err(InputError::Winners(7)));
        assert_eq!(text(PrizeList::Teams(0)), Err(InputError::Teams(7)));
    }
}
