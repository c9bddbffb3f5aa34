//! The bridge in plain text: the spec's map and result.

use std::time::Duration;

use super::{Lang, listing, replay};
use crate::game::bridge::{BridgeGame, Daily, Journey, Points, Scoreboard, Side, Status, Step};
use crate::play::BridgeSeries;

/// A shared result shows this many attempts, the last ones.
const SHARED_ATTEMPTS: usize = 13;

/// One row of the map, like `[ O |   | X ]`.
pub fn map_row(steps: &[Step], side: Side) -> String {
    let mark = |step: &Step| match (step.side == side, step.held) {
        (false, _) => " ",
        (true, true) => "O",
        (true, false) => "X",
    };
    format!("[ {} ]", steps.iter().map(mark).collect::<Vec<_>>().join(" | "))
}

pub fn map(game: &BridgeGame) -> String {
    Side::BOTH.map(|side| map_row(&game.trail(), side)).join("\n")
}

/// The lines under the final map. A solo game has the spec's two and no more.
pub fn verdict(game: &BridgeGame, lang: Lang) -> Vec<String> {
    let mut lines =
        vec![lang.verdict_line(outcome(game, lang)), lang.attempts_line(game.attempts())];
    lines.extend(game.winner().map(|name| lang.winner_line(name.label())));
    lines
}

pub fn outcome(game: &BridgeGame, lang: Lang) -> &'static str {
    if game.status() == Status::Crossed { lang.success() } else { lang.failure() }
}

pub fn result(game: &BridgeGame, lang: Lang) -> String {
    format!("{}\n{}\n\n{}", lang.final_result(), map(game), verdict(game, lang).join("\n"))
}

/// The result and the command that replays the bridge.
pub fn summary(game: &BridgeGame, lang: Lang) -> String {
    format!("{}\n\n{}", result(game, lang), replay::bridge(game))
}

/// Whose turn it is and who waits, in a party.
pub fn turn(game: &BridgeGame, lang: Lang) -> Option<String> {
    let mut queue = game.queue();
    Some(lang.turn_line(queue.next()?, &queue.collect::<Vec<_>>().join(", ")))
}

/// The three lines on luck and memory that end a party by lines.
pub fn party_luck(game: &BridgeGame, lang: Lang) -> Vec<String> {
    let luck = game.luck();
    let guesses = luck.guesses;
    if guesses.total() == 0 {
        return Vec::new();
    }
    let word = match guesses.right as isize - guesses.wrong as isize {
        2.. => lang.lucky(),
        -1..=1 => lang.even_luck(),
        ..-1 => lang.unlucky(),
    };
    let chance = if guesses.right >= guesses.wrong {
        lang.chance_line(word, guesses.right, &percent(guesses.chance_of_as_many()))
    } else {
        lang.mischance_line(word, guesses.wrong, &percent(guesses.chance_of_as_few()))
    };
    vec![lang.guesses_line(guesses.total(), guesses.wrong), chance, lang.slips_line(luck.slips)]
}

/// One decimal, or as many as it takes not to round to 0 or to 100.
fn percent(chance: f64) -> String {
    let distance = chance.min(1.0 - chance) * 100.0;
    let decimals = [0.1, 0.01, 0.001].iter().take_while(|&&step| distance > 0.0 && distance < step);
    format!("{:.*}%", 1 + decimals.count(), chance * 100.0)
}

pub fn time(time: Duration, lang: Lang) -> String {
    match (time.as_secs(), time.subsec_millis() / 100) {
        (seconds @ ..60, tenths) => lang.seconds(seconds, tenths),
        (seconds, tenths) => format!("{}:{:02}.{tenths}", seconds / 60, seconds % 60),
    }
}

pub fn points(board: &Scoreboard, current: &Points, lang: Lang) -> String {
    let row = |member: usize| {
        format!("{} {}", board.party().as_slice()[member].label(), board.total(member, current))
    };
    let rows = board.ranking(current).into_iter().map(row);
    lang.points_line(&listing(rows, lang))
}

pub fn distance(journey: &Journey, lang: Lang) -> String {
    lang.distance_line(journey.distance(), Journey::whole_distance())
}

/// How far each attempt came. It gives no panel away.
pub fn shared(
    game: &BridgeGame,
    daily: Option<Daily>,
    taken: Option<Duration>,
    lang: Lang,
) -> String {
    let length = game.plan().length.get();
    let title = match daily {
        Some(Daily(date)) => format!("{} {date}", lang.daily_title()),
        None => format!("{} {}", lang.bridge_short(), lang.steps(length)),
    };
    let bar = |(held, moves): (usize, &[Side])| {
        "🟩".repeat(held) + &"🟥".repeat(moves.len() - held) + &"⬜".repeat(length - moves.len())
    };
    let attempts = game.reaches().zip(game.tries().latest());
    let hidden = attempts.len().saturating_sub(SHARED_ATTEMPTS);
    let facts = [
        Some(outcome(game, lang).to_owned()),
        Some(lang.attempt(game.attempts())),
        taken.map(|taken| time(taken, lang)),
    ];
    let mut lines = vec![format!("dari {title}")];
    lines.extend(attempts.skip(hidden).map(bar));
    lines.push(facts.into_iter().flatten().collect::<Vec<_>>().join(" · "));
    lines.extend(game.winner().map(|name| lang.winner_line(name.label())));
    lines.push(if daily.is_some() {
        "dari bridge --daily".to_owned()
    } else {
        replay::bridge(game)
    });
    lines.join("\n")
}

pub fn shared_journey(journey: &Journey, taken: Duration, lang: Lang) -> String {
    let facts = format!("{} · {}", distance(journey, lang), time(taken, lang));
    format!("dari {}\n{facts}\n{}", lang.journey_title(), replay::journey(journey))
}

pub fn title(series: &BridgeSeries, lang: Lang) -> &'static str {
    match series {
        BridgeSeries::Solo(_) | BridgeSeries::Party(..) => lang.bridge_title(),
        BridgeSeries::Daily(..) => lang.daily_title(),
        BridgeSeries::Journey(_) => lang.journey_title(),
    }
}

/// The text for others, which gives no panel away.
pub fn shared_series(series: &BridgeSeries, taken: Option<Duration>, lang: Lang) -> String {
    match series {
        BridgeSeries::Journey(journey) => shared_journey(journey, taken.unwrap_or_default(), lang),
        _ => shared(series.game(), series.daily(), taken, lang),
    }
}

/// What the full screen prints on leaving.
pub fn exit_text(series: &BridgeSeries, taken: Option<Duration>, lang: Lang) -> String {
    match series {
        BridgeSeries::Solo(game) | BridgeSeries::Party(game, _) => summary(game, lang),
        BridgeSeries::Daily(..) | BridgeSeries::Journey(_) => shared_series(series, taken, lang),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{bridge_game, play};

    #[test]
    fn the_map_marks_each_step_on_its_side() {
        assert_eq!(map(&play(bridge_game(None), "UU")), "[ O | X ]\n[   |   ]");
        assert_eq!(map(&play(bridge_game(None), "UDD")), "[ O |   |   ]\n[   | O | O ]");
    }

    #[test]
    fn a_shared_result_shows_how_far_and_never_which_side() {
        let day = Some(Daily(jiff::civil::date(2026, 12, 25)));
        let text = shared(
            &play(bridge_game(None), "UURUDD"),
            day,
            Some(Duration::from_millis(61_250)),
            Lang::English,
        );
        assert_eq!(
            text,
            "dari Daily bridge 2026-12-25\n🟩🟥⬜\n🟩🟩🟩\ncrossed · Attempt 2 · 1:01.2\ndari bridge --daily"
        );
    }

    #[test]
    fn a_small_chance_does_not_round_away() {
        let chances = [0.125, 1.0, 0.5_f64.powi(20), 1.0 - 0.5_f64.powi(12)];
        assert_eq!(chances.map(percent), ["12.5%", "100.0%", "0.0001%", "99.98%"]);
    }
}
