//! A result as the spec's `name : prize` lines.

use super::summary::Summary;
use crate::game::ladder::Prize;
use crate::text::ladder::result_line;
use crate::text::{Lang, replay};

/// Everyone in name order, or a raffle's winners and reserves. Then what the rules did.
pub fn text(summary: &Summary, lang: Lang) -> String {
    worded(summary, |prize| lang.prize(prize).into_owned(), lang)
}

fn worded(summary: &Summary, word_for: impl Fn(&Prize) -> String, lang: Lang) -> String {
    let draw = &summary.draw;
    let mut listed: Vec<_> = summary.listed.iter().collect();
    if draw.recipe().is_raffle() {
        listed.sort_by_key(|holder| draw.places()[holder.player]);
    } else {
        listed.sort_by_key(|holder| holder.player);
    }
    let mut lines: Vec<String> = Vec::new();
    for holder in listed {
        lines.push(result_line(holder.name.label(), &word_for(&holder.prize)));
    }
    let mut notes = summary.seat_map().map(|map| map.lines(lang)).unwrap_or_default();
    notes.extend(summary.reserves_note(lang));
    notes.extend(summary.leaders_note(lang));
    notes.extend(summary.rule_notes(lang));
    let lines = lines.join("\n");
    if notes.is_empty() { lines } else { format!("{lines}\n\n{}", notes.join("\n")) }
}

/// What stays in the terminal after the full screen. A raffle's command would fill the window.
pub fn exit_text(summary: &Summary, lang: Lang) -> String {
    let draw = &summary.draw;
    let command = if draw.recipe().is_raffle() { None } else { replay::ladder(draw, lang) };
    let words = summary.words();
    let result = worded(summary, |prize| words.shown(prize, lang).into_owned(), lang);
    format!("{result}\n\n{}", command.unwrap_or_else(|| replay::in_place_of_command(draw, lang)))
}
