//! A record in one line, as the history lists it.

use std::collections::HashMap;

use jiff::tz::TimeZone;

use crate::game::ladder::Prize;
use crate::game::names::Names;
use crate::play::{Past, PastBridge, PastDraw};
use crate::store::{Fate, Skimmed};
use crate::text::ladder::result_line;
use crate::text::prize::PrizeWords;
use crate::text::{Lang, bridge, listing, measure};

pub fn time(record: &Skimmed, zone: &TimeZone) -> String {
    zone.to_datetime(record.time()).strftime("%Y-%m-%d %H:%M").to_string()
}

pub fn kind(record: &Skimmed, lang: Lang) -> &'static str {
    match record.game() {
        Some(Past::Bridge(PastBridge { daily: Some(_), .. })) => lang.daily_short(),
        Some(Past::Bridge(_)) => lang.bridge_short(),
        Some(Past::Journey(_)) => lang.journey_title(),
        Some(Past::Ladder(_)) | None => lang.ladder_short(),
    }
}

/// Who won, or how far they came.
pub fn outcome(record: &Skimmed, lang: Lang) -> String {
    let record = match record {
        Skimmed::Whole(record) => record,
        Skimmed::Raffle { summary, .. } => {
            let first = summary
                .first
                .iter()
                .map(|(name, prize)| measure::harmless(&result_line(name, prize)));
            let unnamed = std::iter::repeat_n(
                String::new(),
                summary.winning.min(Names::MAX).saturating_sub(summary.first.len()),
            );
            return format!(
                "{} ({})",
                listing(first.chain(unnamed), lang),
                lang.entrants(summary.entrants)
            );
        }
    };
    match &record.game {
        Past::Bridge(PastBridge { game, time, .. }) => {
            let line = lang.past_bridge(
                game.plan().length.get(),
                bridge::outcome(game, lang),
                game.attempts(),
            );
            let facts = [
                Some(line),
                time.map(|time| bridge::time(time, lang)),
                game.winner().map(|name| lang.winner_line(name)),
            ];
            facts.into_iter().flatten().collect::<Vec<_>>().join(", ")
        }
        Past::Journey(past) => {
            format!("{}, {}", bridge::distance(&past.journey, lang), bridge::time(past.time, lang))
        }
        Past::Ladder(draw) => {
            let group = draw
                .routine
                .as_ref()
                .map(|group| format!("[{}] ", group.title()))
                .unwrap_or_default();
            group + &who_won(draw, lang)
        }
    }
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
    let mut winners: Vec<_> =
        draw.results().filter(|(_, prize)| !prize.is_blank() || prizes.winning() == 0).collect();
    winners.sort_by_key(|(_, prize)| places.get(prize));
    winners
}

/// What sets a game apart from a fair one with a fresh seed.
pub fn marks(record: &Skimmed, lang: Lang) -> Vec<&'static str> {
    let (is_classic, is_weighted) = match (record, record.game()) {
        (Skimmed::Raffle { summary, .. }, _) => (false, summary.weighted),
        (_, Some(Past::Ladder(draw))) => {
            (draw.recipe.is_classic(), draw.recipe.rules().is_weighted())
        }
        _ => (false, false),
    };
    let is_daily = matches!(record.game(), Some(Past::Bridge(PastBridge { daily: Some(_), .. })));
    let marks = [
        (record.seed().is_supplied() && !is_daily, lang.supplied_seed()),
        (is_classic, lang.classic()),
        (is_weighted, lang.weighted()),
    ];
    let marks = marks.into_iter().filter_map(|(applies, mark)| applies.then_some(mark));
    fate_mark(record.fate(), lang).into_iter().chain(marks).collect()
}

/// `None` for a game that still counts.
pub fn fate_mark(fate: Fate, lang: Lang) -> Option<&'static str> {
    match fate {
        Fate::Counts => None,
        Fate::Amended => Some(lang.amended()),
        Fate::Undone => Some(lang.undone()),
    }
}
