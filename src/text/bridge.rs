//! The bridge in plain text: the spec's map and result.

use super::{Lang, replay};
use crate::game::bridge::{BridgeGame, Side, Standing, Status, Step};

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
    lines.extend(game.winner().map(|name| lang.winner_line(name)));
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

/// What luck did, how lucky that was, and what memory did.
pub fn luck(game: &BridgeGame, lang: Lang) -> Vec<String> {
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

pub fn standing(game: &BridgeGame, standing: Standing, lang: Lang) -> String {
    let length = game.plan().length.get();
    match standing {
        Standing::NoRecord => lang.no_record(length),
        Standing::First => lang.first_record(length, game.attempts()),
        Standing::Broke(old) => lang.broke_record(length, game.attempts(), old),
        Standing::Tied(record) => lang.tied_record(length, record),
        Standing::Stands(record) => lang.record_stands(length, record),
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
    fn a_small_chance_does_not_round_away() {
        let chances = [0.125, 1.0, 0.5_f64.powi(20), 1.0 - 0.5_f64.powi(12)];
        assert_eq!(chances.map(percent), ["12.5%", "100.0%", "0.0001%", "99.98%"]);
    }
}
