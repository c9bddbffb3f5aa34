//! Prizes put into words, which happens only when they are shown.

use std::borrow::Cow;

use super::Lang;
use crate::game::group::{RoutineKey, RoutineName};
use crate::game::ladder::{Amount, Prize, Prizes, Room, Stakes};
use crate::input::{list, value};

impl Lang {
    /// As plain mode, `draw` and the files say it.
    pub fn prize(self, prize: &Prize) -> Cow<'_, str> {
        match prize {
            Prize::Win => self.winning_prize().into(),
            Prize::Coffee => self.coffee().into(),
            Prize::Miss => self.no_prize().into(),
            Prize::Place(place) => place.to_string().into(),
            Prize::Team(team) => self.team(*team).into(),
            Prize::Recipient(name) => name.as_str().into(),
            Prize::Desk(desk) => self.desk(desk.row(), desk.column()).into(),
            Prize::NamedTeam(_, text) | Prize::Typed(text) | Prize::TypedBlank(text) => {
                Cow::Borrowed(text)
            }
        }
    }

    /// On screen a blank is a pass, because a miss reads as losing even where it means not paying.
    pub fn shown_prize(self, prize: &Prize) -> Cow<'_, str> {
        if *prize == Prize::Miss { self.passed().into() } else { self.prize(prize) }
    }
}

/// How an audience is told the prizes of one draw. Who is drawn for 발표 gets 발표, and not 당첨.
#[derive(Debug, Clone, Default)]
pub struct PrizeWords {
    routine: Option<RoutineName>,
}

impl PrizeWords {
    pub fn of(routine: Option<&RoutineKey>) -> Self {
        Self { routine: routine.and_then(|key| key.routine.clone()) }
    }

    pub fn shown<'a>(&'a self, prize: &'a Prize, lang: Lang) -> Cow<'a, str> {
        match (prize, &self.routine) {
            (Prize::Win, Some(routine)) => routine.as_str().into(),
            _ => lang.shown_prize(prize),
        }
    }
}

/// The prizes in the list syntax, so that they read back with the same blanks.
pub fn as_list(prizes: &Prizes, lang: Lang) -> String {
    let run = |run: &[Prize]| match &run[0] {
        Prize::TypedBlank(text) if Prize::typed(text).is_ok_and(|prize| !prize.is_blank()) => {
            format!("{}*", list::quote(text))
        }
        prize => list::join_runs(&vec![lang.prize(prize); run.len()], ""),
    };
    prizes.as_slice().chunk_by(Prize::eq).map(run).collect::<Vec<_>>().join(", ")
}

/// The stakes that gave these prizes. A typed list is spelled anew, and if it ends in its only
/// blanks, those are the rest, so that it suits another number of players.
pub fn stakes_of(prizes: &Prizes, lang: Lang) -> Option<Stakes> {
    let listed = || {
        let all = prizes.as_slice();
        let (winning, blanks) = all.split_at(prizes.winning());
        let text = match (Prizes::new(winning.to_vec()), blanks.first()) {
            (Ok(winning), Some(blank))
                if blank.is_blank() && blanks.iter().all(|other| other == blank) =>
            {
                format!("{}, {}*", as_list(&winning, lang), list::quote(&lang.prize(blank)))
            }
            _ => as_list(prizes, lang),
        };
        value::prize_list(&text).ok().map(Stakes::Listed)
    };
    Stakes::behind(prizes).or_else(listed)
}

/// A typed list, with blanks for everyone whom it leaves over.
pub fn with_blanks(list: &str, lang: Lang) -> String {
    let list = list.trim_end_matches(|last: char| list::is_separator(last) || last.is_whitespace());
    format!("{list}, {}*", lang.passed())
}

/// `Total 42,500원`, if all prizes are amounts.
pub fn total(prizes: &[Prize], lang: Lang) -> Option<String> {
    let Amount { hundredths, currency: (before, after) } = Amount::sum(prizes)?;
    let digits = (hundredths / 100).to_string();
    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    let cents =
        if hundredths % 100 == 0 { String::new() } else { format!(".{:02}", hundredths % 100) };
    Some(lang.total_note(&format!("{before}{}{cents}{after}", groups.join(","))))
}

/// `2,2,2`
pub fn room(room: &Room) -> String {
    room.blocks().iter().map(usize::to_string).collect::<Vec<_>>().join(",")
}
