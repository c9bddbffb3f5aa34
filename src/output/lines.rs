//! A result as the spec's `name : prize` lines.

use super::summary::Summary;
use crate::game::ladder::Prize;
use crate::text::ladder::result_line;
use crate::text::{Lang, replay};

/// Everyone in name order, or a raffle's winners and reserves. Then what the rules did.
pub fn text(summary: &Summary, lang: Lang) -> String {
    worded(summary, |prize| lang.prize(prize).into_owned(), summary.rule_notes(lang), lang)
}

fn worded(
    summary: &Summary,
    word_for: impl Fn(&Prize) -> String,
    rule_notes: Vec<String>,
    lang: Lang,
) -> String {
    let draw = &summary.draw;
    let mut listed: Vec<_> = summary.listed().iter().collect();
    if draw.recipe().is_raffle() {
        listed.sort_by_key(|holder| draw.places()[holder.player]);
    } else {
        listed.sort_by_key(|holder| holder.player);
    }
    let mut lines: Vec<String> = Vec::new();
    for holder in listed {
        lines.push(result_line(holder.name.as_str(), &word_for(&holder.prize)));
    }
    let mut notes = summary.seat_map().map(|map| map.lines(lang)).unwrap_or_default();
    notes.extend(summary.reserves_note(lang));
    notes.extend(summary.leaders_note(lang));
    notes.extend(summary.weighted_note(lang));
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
    let words = summary.words();
    let as_on_screen = |prize: &Prize| words.shown(prize, lang).into_owned();
    let result = worded(summary, as_on_screen, summary.discreet_rule_notes(lang), lang);
    format!("{result}\n\n{last_line}")
}
