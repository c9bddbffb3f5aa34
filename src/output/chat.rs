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

/// The losing prize of a ready-made list is left out, since all who are not named have it.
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
    [heading, lines(summary, lang), summary.notes(lang), line_up(summary, lang)].concat().join("\n")
}

/// What a reader needs besides the seed to check the draw: who stood on which rail, and the order of
/// the prizes where the lines above do not give it.
fn line_up(summary: &Summary, lang: Lang) -> Vec<String> {
    let (draw, recipe) = (&summary.draw, summary.draw.recipe());
    if recipe.has_private_input() || recipe.is_crowd() {
        return Vec::new();
    }
    let entry = |(name, weight): (&str, u8)| match weight {
        1 => name.to_owned(),
        _ => format!("{name} ×{weight}"),
    };
    let names = Vec::from_iter(draw.names().labels().zip(recipe.weights()).map(entry));
    let mut lines = vec![lang.names_in_order(&names.join(", "))];
    let prizes = draw.prizes().as_slice();
    if !summary.listed.iter().map(|holder| &holder.prize).eq(prizes) {
        let prizes = Vec::from_iter(prizes.iter().map(|prize| lang.prize(prize)));
        lines.push(lang.prizes_in_order(&prizes.join(", ")));
    }
    lines
}
