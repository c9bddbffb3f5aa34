//! A group's report: each member's turns with their dates, in every way that it is told.

use std::collections::HashMap;
use std::io;

use jiff::civil::Date;
use serde_json::{Value, json};

use super::spreadsheet;
use crate::game::group::{Group, GroupName, MemberId, RoutineName, Turn, TurnKind};
use crate::game::names::Name;
use crate::text::{Lang, group as wording};

#[derive(Debug, Clone)]
pub struct TurnReport {
    pub group: GroupName,
    /// The day on which it was made.
    date: Date,
    /// Those in which anyone has had a turn.
    pub routines: Vec<Option<RoutineName>>,
    pub members: Vec<MemberTurns>,
}

#[derive(Debug, Clone)]
pub struct MemberTurns {
    pub id: MemberId,
    pub name: Name,
    /// For each of the report's routines, the earliest first.
    pub turns: Vec<Vec<Turn>>,
}

/// What sets a turn apart from a plain win.
fn role(turn: &Turn, lang: Lang) -> Option<&str> {
    match turn.kind {
        TurnKind::Won | TurnKind::Given => turn.prize.as_deref(),
        TurnKind::Led => Some(lang.leader()),
        TurnKind::Volunteered => Some(lang.volunteered()),
    }
}

/// `None` for a win whose prize was not kept.
fn prize(turn: &Turn, lang: Lang) -> Option<&str> {
    role(turn, lang).or(turn.date.map(|_| lang.winning_prize()))
}

impl TurnReport {
    pub fn of(group: &Group, date: Date) -> Self {
        let used = group.routines.iter().filter(|routine| !routine.ledger.now().turns.is_empty());
        let routines = Vec::from_iter(used.clone().map(|routine| routine.name.clone()));
        let member = |(id, name): (MemberId, &Name)| MemberTurns {
            id,
            name: name.clone(),
            turns: vec![vec![]; routines.len()],
        };
        let mut members = Vec::from_iter(group.members().iter().map(member));
        let places: HashMap<_, usize> = group.members().roster().iter().zip(0..).collect();
        for (nth, routine) in used.enumerate() {
            for turn in &routine.ledger.now().turns {
                if let Some(&place) = places.get(&turn.member) {
                    members[place].turns[nth].push(turn.clone());
                }
            }
        }
        Self { group: group.name().clone(), date, routines, members }
    }

    /// `3-2 · 차례 기록 · 2031-07-18`
    pub fn heading(&self, lang: Lang) -> String {
        format!("{} · {} · {}", self.group.as_str(), lang.turns_heading(), self.date)
    }

    /// Like `03-02 칠판, 04-13 바닥`. Another year's day has its year.
    fn days(&self, turns: &[Turn], lang: Lang) -> String {
        let told = |turn: &Turn| {
            let date = turn.date?;
            let day =
                date.strftime(if date.year() == self.date.year() { "%m-%d" } else { "%Y-%m-%d" });
            Some(role(turn, lang).map_or(day.to_string(), |role| format!("{day} {role}")))
        };
        let mut days = Vec::from_iter(turns.iter().filter_map(told));
        if days.len() < turns.len() {
            days.insert(0, lang.undated_turns(turns.len() - days.len()));
        }
        days.join(", ")
    }

    /// A line for each routine in which the member has had a turn, with the count and the days.
    pub fn lines(&self, member: &MemberTurns, lang: Lang) -> Vec<String> {
        let mut lines = Vec::new();
        for (routine, turns) in self.routines.iter().zip(&member.turns) {
            if !turns.is_empty() {
                let name = wording::routine_name(routine.as_ref(), lang);
                lines.push(format!("{name} {}: {}", turns.len(), self.days(turns, lang)));
            }
        }
        if lines.is_empty() { vec![lang.no_turns().to_owned()] } else { lines }
    }

    /// The headings and a row for each member, with a count and the days for each routine.
    pub(super) fn rows(&self, lang: Lang) -> Vec<Vec<String>> {
        let mut rows = vec![vec![lang.column_name().to_owned()]];
        for routine in &self.routines {
            let name = wording::routine_name(routine.as_ref(), lang);
            rows[0].extend([name, lang.column_date()].map(String::from));
        }
        for member in &self.members {
            let cells =
                member.turns.iter().flat_map(|own| [own.len().to_string(), self.days(own, lang)]);
            rows.push([member.name.label().to_owned()].into_iter().chain(cells).collect());
        }
        rows
    }

    pub fn text(&self, lang: Lang) -> String {
        let member = |member: &MemberTurns| {
            format!("{}\n  {}", member.name.label(), self.lines(member, lang).join("\n  "))
        };
        format!(
            "{}\n\n{}",
            self.heading(lang),
            Vec::from_iter(self.members.iter().map(member)).join("\n")
        )
    }

    /// All of a member's turns, the earliest first.
    fn in_order<'a>(&'a self, member: &'a MemberTurns) -> Vec<(Option<&'a RoutineName>, &'a Turn)> {
        let mut all = Vec::new();
        for (routine, turns) in self.routines.iter().zip(&member.turns) {
            all.extend(turns.iter().map(|turn| (routine.as_ref(), turn)));
        }
        all.sort_by_key(|(_, turn)| turn.date);
        all
    }

    pub fn json(&self, lang: Lang) -> Value {
        let turn = |(routine, turn): (Option<&RoutineName>, &Turn)| {
            json!({
                "routine": routine.map(RoutineName::as_str),
                "date": turn.date,
                "prize": prize(turn, lang),
                "volunteered": turn.kind == TurnKind::Volunteered,
            })
        };
        let member = |member: &MemberTurns| {
            let turns = Vec::from_iter(self.in_order(member).into_iter().map(turn));
            json!({ "name": member.name.as_str(), "turns": turns })
        };
        json!({ "members": Vec::from_iter(self.members.iter().map(member)) })
    }

    /// A row for each turn, and one for whoever has had none.
    pub(super) fn csv(&self, lang: Lang) -> io::Result<Vec<u8>> {
        let row = |cells: [&str; 4]| cells.map(String::from).to_vec();
        let headings =
            [Lang::column_name, Lang::column_routine, Lang::column_date, Lang::column_prize];
        let mut rows = vec![row(headings.map(|heading| heading(lang)))];
        for member in &self.members {
            let (name, turns) = (member.name.label(), self.in_order(member));
            rows.extend(turns.is_empty().then(|| row([name, "", "", ""])));
            for (routine, turn) in turns {
                let date = turn.date.map(|date| date.to_string()).unwrap_or_default();
                let prize = prize(turn, lang).unwrap_or_default();
                rows.push(row([name, wording::routine_name(routine, lang), &date, prize]));
            }
        }
        spreadsheet::write(&rows)
    }
}
