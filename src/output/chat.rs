//! Who won, said as people ask it: winners first, each team, or the order from 1.

use super::summary::{Holder, Summary};
use crate::game::ladder::Prize;
use crate::text::Lang;

/// A prize and those who hold it, in words.
pub struct Award {
    /// The prize with the mark that joins it to the names: `1팀:` or `3.`.
    pub label: String,
    pub names: Vec<String>,
    pub is_won: bool,
}

impl Award {
    /// `1팀: 민수 (팀장), 지영`
    pub fn line(&self) -> String {
        format!("{} {}", self.label, self.names.join(", "))
    }
}

/// A blank that nobody typed is left out, since all who are not named have it.
pub fn awards(summary: &Summary, lang: Lang) -> Vec<Award> {
    let words = summary.words();
    let member = |holder: &Holder| {
        let name = holder.name.label().to_owned();
        if holder.is_leader { format!("{name} ({})", lang.leader()) } else { name }
    };
    let mut awards = Vec::new();
    for holders in summary.awards().filter(|holders| holders[0].prize != Prize::Miss) {
        let prize = &holders[0].prize;
        let joint = if matches!(prize, Prize::Place(_)) { "." } else { ":" };
        awards.push(Award {
            label: format!("{}{joint}", words.shown(prize, lang)),
            names: holders.iter().map(member).collect(),
            is_won: !prize.is_blank(),
        });
    }
    awards
}

pub fn lines(summary: &Summary, lang: Lang) -> Vec<String> {
    if let Some(map) = summary.seat_map() {
        return map.lines(lang);
    }
    awards(summary, lang).iter().map(Award::line).chain(summary.reserves_note(lang)).collect()
}

pub fn text(summary: &Summary, lang: Lang) -> String {
    let heading = Vec::from_iter(summary.date.map(|_| summary.heading(lang)));
    [heading, lines(summary, lang), summary.notes(lang)].concat().join("\n")
}
