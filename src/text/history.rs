//! A past game in one line.

use jiff::tz::TimeZone;

use super::{Lang, bridge, ladder};
use crate::history::{Entry, Past};

/// How many results a line shows before it says how many more there are.
const SHOWN: usize = 8;

pub fn time(entry: &Entry, zone: &TimeZone) -> String {
    zone.to_datetime(entry.time).strftime("%Y-%m-%d %H:%M").to_string()
}

pub fn kind(game: &Past, lang: Lang) -> &'static str {
    match game {
        Past::Bridge(_) => lang.bridge_short(),
        Past::Ladder(_) => lang.ladder_short(),
    }
}

pub fn outcome(game: &Past, lang: Lang) -> String {
    match game {
        Past::Bridge(game) => {
            let line = lang.past_bridge(
                game.plan().length.get(),
                bridge::outcome(game, lang),
                game.attempts(),
            );
            game.winner().map_or(line.clone(), |name| format!("{line}, {}", lang.winner_line(name)))
        }
        Past::Ladder(draw) => {
            let lines =
                draw.results().take(SHOWN).map(|(name, prize)| ladder::result_line(name, prize));
            let more = draw.results().count().checked_sub(SHOWN).filter(|&more| more > 0);
            lines.chain(more.map(|more| lang.and_more(more))).collect::<Vec<_>>().join(", ")
        }
    }
}
