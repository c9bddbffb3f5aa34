//! Prizes put into words, which happens only when they are shown.

use std::borrow::Cow;

use super::Lang;
use crate::game::group::{RoutineKey, RoutineName};
use crate::game::ladder::{Amount, Prize, PrizeList, Room, Share};
use crate::input::list;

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
            Prize::Desk(desk) => self.desk(desk.seat().row(), desk.seat().place()).into(),
            Prize::NamedTeam(_, text) | Prize::Typed(text) | Prize::TypedBlank(text) => {
                Cow::Borrowed(text)
            }
        }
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
            _ => lang.prize(prize),
        }
    }
}

/// The prizes as someone would type them. Blanks that end the list are its rest, so that it suits
/// another number of players.
pub fn as_list(prizes: &[Prize], lang: Lang) -> Option<PrizeList> {
    let runs: Vec<&[Prize]> = prizes.chunk_by(Prize::eq).collect();
    let first_blank = runs.iter().position(|run| run[0].is_blank());
    let mut entries = Vec::new();
    let mut shares = Vec::new();
    for (place, run) in runs.iter().enumerate() {
        let text = lang.prize(&run[0]);
        let typed = Prize::typed(&text).ok()?;
        let ends_list = first_blank == Some(place) && place + 1 == runs.len();
        if run[0].is_blank() && (ends_list || !typed.is_blank()) {
            entries.push(format!("{}*", list::quote(&text)));
            shares.push(Share::Rest(typed));
        } else {
            entries.push(list::repeated(&text, run.len()));
            shares.push(Share::Times(typed, run.len()));
        }
    }
    PrizeList::new(&entries.join(", "), vec![shares]).ok()
}

/// A typed list, with blanks for everyone whom it leaves over.
pub fn with_blanks(list: &str, lang: Lang) -> String {
    let list = list.trim_end_matches(|last: char| list::is_separator(last) || last.is_whitespace());
    format!("{list}, {}*", lang.no_prize())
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
