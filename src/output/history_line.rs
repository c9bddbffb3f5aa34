//! A record in one line, as the history lists it.

use std::collections::HashMap;

use jiff::tz::TimeZone;

use crate::game::ladder::Prize;
use crate::game::names::Names;
use crate::play::{Past, PastBridge, PastDraw};
use crate::store::{Fate, RaffleSummary, Row};
use crate::text::ladder::result_line;
use crate::text::prize::PrizeWords;
use crate::text::{Lang, bridge, listing, measure};

pub struct HistoryLine {
    pub kind: &'static str,
    /// Who won, or how far they came.
    pub outcome: String,
    /// What sets the game apart from a fair one with a fresh seed.
    pub marks: Vec<&'static str>,
}

pub fn time(row: &Row, zone: &TimeZone) -> String {
    zone.to_datetime(row.time).strftime("%Y-%m-%d %H:%M").to_string()
}

impl HistoryLine {
    /// `None` for a row that is against the games' rules.
    pub fn of(row: &Row, lang: Lang) -> Option<Self> {
        let mut marks = Vec::from_iter(fate_mark(row.fate, lang));
        marks.extend(row.seed.is_supplied().then(|| lang.supplied_seed()));
        let of_draw = |winners: String, players: usize| {
            let group = row.routine.as_ref().map(|key| format!("[{}] ", key.title()));
            let told = if row.is_unrevealed { lang.unrevealed(players) } else { winners };
            (lang.ladder_short(), group.unwrap_or_default() + &told)
        };
        if let Some(raffle) = &row.raffle {
            marks.extend(raffle.weighted.then(|| lang.weighted()));
            let (kind, outcome) = of_draw(raffle_winners(raffle, lang), raffle.entrants);
            return Some(Self { kind, outcome, marks });
        }
        let (kind, outcome) = match row.game()? {
            Past::Bridge(bridge) if bridge.daily.is_some() => {
                // The day's seed is nobody's choice.
                marks.clear();
                (lang.daily_short(), bridge_outcome(&bridge, lang))
            }
            Past::Bridge(bridge) => (lang.bridge_short(), bridge_outcome(&bridge, lang)),
            Past::Journey(past) => {
                let distance = bridge::distance(&past.journey, lang);
                (lang.journey_title(), format!("{distance}, {}", bridge::time(past.time, lang)))
            }
            Past::Ladder(draw) => {
                marks.extend(draw.recipe.is_classic().then(|| lang.classic()));
                marks.extend(draw.recipe.rules().is_weighted().then(|| lang.weighted()));
                let is_swapped = !draw.recipe.exceptions().swaps.is_empty();
                marks.extend(is_swapped.then(|| lang.changed_by_hand()));
                of_draw(who_won(&draw, lang), draw.recipe.names().count())
            }
        };
        Some(Self { kind, outcome, marks })
    }
}

fn bridge_outcome(PastBridge { game, time, .. }: &PastBridge, lang: Lang) -> String {
    let length = game.plan().length.get();
    let mut facts = vec![lang.past_bridge(length, bridge::outcome(game, lang), game.attempts())];
    facts.extend(time.map(|time| bridge::time(time, lang)));
    facts.extend(game.winner().map(|name| lang.winner_line(name.label())));
    facts.join(", ")
}

fn raffle_winners(raffle: &RaffleSummary, lang: Lang) -> String {
    let first =
        raffle.first.iter().map(|(name, prize)| measure::harmless(&result_line(name, prize)));
    let unnamed = raffle.winning.min(Names::MAX).saturating_sub(raffle.first.len());
    let winners = listing(first.chain(std::iter::repeat_n(String::new(), unnamed)), lang);
    format!("{winners} ({})", lang.entrants(raffle.entrants))
}

fn who_won(draw: &PastDraw, lang: Lang) -> String {
    let winners = winners(draw);
    let words = PrizeWords::of(draw.routine.as_ref());
    let entry = |holders: &[(&str, &Prize)]| match holders[0] {
        (_, team) if team.is_team() => format!(
            "{} ({})",
            lang.prize(team),
            listing(holders.iter().map(|&(name, _)| name.to_owned()), lang)
        ),
        (name, prize) => result_line(name, &words.shown(prize, lang)),
    };
    listing(winners.chunk_by(|left, right| left.1.is_team() && left.1 == right.1).map(entry), lang)
}

/// From the first prize to the last. If nobody won, everyone.
fn winners(draw: &PastDraw) -> Vec<(&str, &Prize)> {
    let prizes = draw.recipe.prizes();
    let places: HashMap<&Prize, usize> =
        prizes.as_slice().iter().enumerate().rev().map(|(place, prize)| (prize, place)).collect();
    let mut winners: Vec<_> = draw
        .recipe
        .names()
        .labels()
        .zip(&draw.won)
        .filter(|(_, prize)| !prize.is_blank() || prizes.winning() == 0)
        .collect();
    winners.sort_by_key(|(_, prize)| places.get(prize));
    winners
}

/// `None` for a game that still counts.
pub fn fate_mark(fate: Fate, lang: Lang) -> Option<&'static str> {
    match fate {
        Fate::Counts => None,
        Fate::Amended => Some(lang.amended()),
        Fate::Undone => Some(lang.undone()),
    }
}
