//! What is read from the history: its rows, the records and the recent line-ups.

use std::time::Duration;

use jiff::civil::date;

use super::history_file::Stored;
use super::{coffee, ladder};
use crate::game::bridge::{BridgeGame, Daily, Journey, Length, Plan};

use crate::game::ladder::Stakes;
use crate::game::seed::{Seed, Source};
use crate::play::{Past, PastBridge, PastDraw, PastJourney};
use crate::store::*;
use crate::testing::{UDD, bridge_game, drawn, names, numbered, play, routine, way_across};

fn history(games: impl IntoIterator<Item = Past>) -> History {
    Stored::new(games).history.read().unwrap()
}

fn fresh_bridge(party: Option<&str>, moves: &str, seconds: u64) -> Past {
    let game = BridgeGame::new(
        Seed::new(UDD, Source::Random).unwrap(),
        Plan { length: Length::new(3).unwrap(), party: party.map(names) },
    );
    Past::Bridge(PastBridge {
        game: play(game, moves),
        time: Some(Duration::from_secs(seconds)),
        daily: None,
    })
}

#[test]
fn a_raffles_row_has_its_summary_and_still_gives_the_whole_draw() {
    let raffle = ladder(&numbered(600), Stakes::Winners(30), []);
    let history = history([coffee("a,b"), raffle.clone()]);
    let summary = history.rows[1].raffle.as_ref().unwrap();
    assert_eq!((summary.entrants, summary.winning, summary.first.len()), (600, 30, 20));
    assert_eq!(Vec::from_iter(history.rows.iter().filter_map(Row::game)), [coffee("a,b"), raffle]);
}

#[test]
fn records_are_the_best_of_fresh_bridges_and_a_time_is_a_solo_players() {
    let supplied = Past::Bridge(PastBridge {
        game: play(bridge_game(None), "UDD"),
        time: Some(Duration::ZERO),
        daily: None,
    });
    let games = [
        fresh_bridge(None, "DRDRUDD", 5),
        fresh_bridge(Some("a,b"), "DRUDD", 2),
        fresh_bridge(None, "DRDRDRUDD", 7),
        fresh_bridge(None, "D", 1),
        supplied,
    ];
    let Bests { fewest_attempts, best_times, .. } = history(games).bests();
    let three = Length::new(3).unwrap();
    assert_eq!(
        (fewest_attempts, best_times),
        ([(three, 2)].into(), [(three, Duration::from_secs(5))].into())
    );
}

#[test]
fn the_streak_and_the_farthest_journey_are_kept() {
    let daily = |day: i8, crosses: bool| {
        let day = Daily(date(2026, 12, day));
        Past::Bridge(PastBridge {
            game: play(day.game(), &if crosses { way_across(&day.game()) } else { String::new() }),
            time: None,
            daily: Some(day),
        })
    };
    let journey = |steps: usize| {
        let mut journey = Journey::new(Seed::new(UDD, Source::Random).unwrap());
        *journey.current_mut() = play(journey.current().clone(), &"UDD"[..steps]);
        Past::Journey(PastJourney { journey, time: Duration::ZERO })
    };
    let highlights =
        history([daily(23, false), daily(24, true), daily(25, true), journey(2), journey(1)])
            .bests();
    assert_eq!(
        (
            highlights.streak.days_until(Daily(date(2026, 12, 25))),
            highlights.farthest.unwrap().steps.0
        ),
        (2, 2)
    );
}

#[test]
fn each_recent_line_up_is_recalled_once_and_a_raffle_never() {
    let line_ups = history(["a,b", "c,d", "b,a", &numbered(501)].map(coffee)).line_ups();
    assert_eq!(
        Vec::from_iter(line_ups.iter().map(|line_up| line_up.names().clone())),
        [names("b,a"), names("c,d")]
    );
}

#[test]
fn later_lines_amend_reveal_and_undo_the_latest_draw_of_their_seed() {
    let key = routine("3반", None);
    let staged = |draw| PastDraw { is_staged: true, ..PastDraw::whole(&draw, key.clone()) };
    let draw = drawn("a,b,c", Stakes::Winners(1), []);
    let amended = PastDraw { amends: true, ..staged(draw.forfeited_by(0).unwrap()) };
    let stored =
        Stored::new([staged(draw.clone()), staged(draw.clone()), amended].map(Past::Ladder));
    let rows = || {
        let history = stored.history.read().unwrap();
        let rows = history.rows.iter().enumerate();
        Vec::from_iter(
            rows.map(|(place, row)| (row.fate, row.is_unrevealed, history.is_current(place))),
        )
    };
    use Fate::{Amended, Counts, Undone};
    assert_eq!(rows(), [(Counts, true, false), (Amended, true, false), (Counts, true, true)]);
    stored.history.append(&format::write_shown(draw.seed(), None)).unwrap();
    assert_eq!(rows(), [(Counts, true, false), (Amended, false, false), (Counts, false, true)]);
    // The group has had a new name since.
    stored
        .history
        .append(&format::write_undo(&routine("4반", None).unwrap(), draw.seed()))
        .unwrap();
    assert_eq!(rows(), [(Counts, true, true), (Amended, false, false), (Undone, false, false)]);
}

#[test]
fn routines_that_share_a_seed_do_not_close_each_others_draws() {
    let draw = drawn("a,b,c", Stakes::Winners(1), []);
    let history = history(
        ["x", "y"].map(|name| Past::Ladder(PastDraw::whole(&draw, routine("c", Some(name))))),
    );
    assert!(history.is_current(0) && history.is_current(1));
}
