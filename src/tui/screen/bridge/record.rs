//! The one line of a result that sets it against the games before it.

use ratatui::style::Style;

use crate::game::bridge::Length;
use crate::play::{Past, PastBridge};
use crate::store::Bests;
use crate::text::{Lang, bridge as wording};
use crate::tui::theme;

/// The streak, the records that the game has set, or else those that stand.
pub fn line(game: &Past, before: &Bests, lang: Lang) -> Option<(String, Style)> {
    let mut after = before.clone();
    after.add(game);
    let (old, new) = match game {
        &Past::Bridge(PastBridge { daily: Some(day), .. }) => {
            let streak = lang.streak_line(after.streak.days_until(day));
            if before.streak.has_played(day) {
                return Some((lang.daily_is_practice(&streak), theme::MUTED));
            }
            return Some((streak, theme::GOLD));
        }
        Past::Bridge(bridge) => {
            let length = bridge.game.plan().length;
            (of_length(before, length, lang), of_length(&after, length, lang))
        }
        Past::Journey(_) | Past::Ladder(_) => (of_journey(before, lang), of_journey(&after, lang)),
    };
    let broken: Vec<String> = new.iter().filter(|score| !old.contains(score)).cloned().collect();
    if broken.is_empty() {
        (!old.is_empty()).then(|| (lang.record_stands(&old.join(", ")), theme::MUTED))
    } else {
        Some((lang.broke_record(&broken.join(", ")), theme::GOLD))
    }
}

fn of_length(bests: &Bests, length: Length, lang: Lang) -> Vec<String> {
    let attempts = bests.fewest_attempts.get(&length).map(|&count| lang.attempts_score(count));
    let time = bests.best_times.get(&length).map(|&time| wording::time(time, lang));
    attempts.into_iter().chain(time).collect()
}

fn of_journey(bests: &Bests, lang: Lang) -> Vec<String> {
    let Some(farthest) = bests.farthest else { return Vec::new() };
    vec![format!("{}, {}", lang.steps(farthest.steps.0), wording::time(farthest.time, lang))]
}
