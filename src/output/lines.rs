//! A result as the spec's `name : prize` lines.

use super::summary::Summary;
use crate::text::ladder::result_line;
use crate::text::{Lang, replay};

/// Everyone in name order, or a raffle's winners and reserves. Then what the rules did.
pub fn text(summary: &Summary, lang: Lang) -> String {
    with_rule_notes(summary, summary.rule_notes(lang), lang)
}

fn with_rule_notes(summary: &Summary, rule_notes: Vec<String>, lang: Lang) -> String {
    let draw = &summary.draw;
    let mut listed: Vec<_> = summary.listed().iter().collect();
    if draw.recipe().is_raffle() {
        listed.sort_by_key(|holder| draw.places()[holder.player]);
    } else {
        listed.sort_by_key(|holder| holder.player);
    }
    let mut lines: Vec<String> = Vec::new();
    for holder in listed {
        lines.push(result_line(holder.name.as_str(), &lang.prize(&holder.prize)));
    }
    let mut notes = summary.seat_map().map(|map| map.lines(lang)).unwrap_or_default();
    notes.extend(summary.reserves_note(lang));
    notes.extend(summary.leaders_note(lang));
    notes.extend(summary.is_weighted().then(|| lang.weighted_line().to_owned()));
    notes.extend(rule_notes);
    let lines = lines.join("\n");
    if notes.is_empty() { lines } else { format!("{lines}\n\n{}", notes.join("\n")) }
}

/// What stays in the terminal after a draw that others have watched. A replay command would name
/// those who were kept apart, and a raffle's would fill the screen.
pub fn exit_text(summary: &Summary, lang: Lang) -> String {
    let draw = &summary.draw;
    let is_discreet = draw.recipe().is_raffle() || draw.recipe().rules().are_private();
    let command = if is_discreet { None } else { replay::ladder(draw, lang) };
    let last_line = command.unwrap_or_else(|| lang.seed_line(draw.seed().as_str()));
    let result = with_rule_notes(summary, summary.discreet_rule_notes(lang), lang);
    format!("{result}\n\n{last_line}")
}
