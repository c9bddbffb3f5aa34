//! Who won, said as people ask it: winners first, each team, or the order from 1.

use super::summary::{Holder, Summary};
use crate::game::ladder::Prize;
use crate::text::Lang;

/// The line of one prize, like `1팀: 민수 (팀장), 지영`.
pub fn line(holders: &[Holder], lang: Lang) -> String {
    let member = |holder: &Holder| {
        let name = holder.label();
        if holder.is_leader { format!("{name} ({})", lang.leader()) } else { name }
    };
    let names: Vec<String> = holders.iter().map(member).collect();
    let prize = &holders[0].prize;
    let joint = if matches!(prize, Prize::Place(_)) { "." } else { ":" };
    format!("{}{joint} {}", lang.prize(prize), names.join(", "))
}

pub fn lines(summary: &Summary, lang: Lang) -> Vec<String> {
    if let Some(map) = summary.seat_map() {
        return map.lines(lang);
    }
    summary.awards().map(|holders| line(holders, lang)).chain(summary.reserves_note(lang)).collect()
}

pub fn text(summary: &Summary, lang: Lang) -> String {
    let heading = Vec::from_iter(summary.date.map(|_| summary.heading(lang)));
    [heading, lines(summary, lang), summary.notes(lang)].concat().join("\n")
}
