//! What is known of the history without holding it: pages, records and tallies.

use std::time::Duration;

use jiff::civil::date;

use super::history_file::Stored;
use super::{coffee, ladder};
use crate::game::bridge::{BridgeGame, Daily, Journey, Length, Plan};

use crate::game::ladder::{Prize, Stakes};
use crate::game::seed::{Seed, Source};
use crate::play::{Past, PastBridge, PastDraw, PastJourney};
use crate::store::*;
use crate::testing::{UDD, bridge_game, drawn, listed, names, numbered, play, routine, way_across};
use crate::text::Lang;

fn indexed(stored: &Stored) -> Index {
    let mut index = Index::default();
    assert_eq!(index.catch_up(&stored.history, || false).unwrap(), 0);
    index
}

fn tally(stored: &Stored, like: &Past) -> Tally {
    indexed(stored).tally(&stored.history, TallyKey::of(like).unwrap(), || false).unwrap().unwrap()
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
fn pages_count_from_the_newest_and_hold_only_the_summary_of_a_raffle() {
    let raffle = ladder(&numbered(600), Stakes::Winners(30), []);
    let stored = Stored::new([coffee("a,b"), coffee("c,d"), raffle.clone(), coffee("e,f")]);
    let index = indexed(&stored);
    let page = index.page(&stored.history, 1..3).unwrap();
    let [Skimmed::Raffle { summary, .. }, second] = page.as_slice() else { panic!("{page:?}") };
    assert_eq!(
        (summary.entrants, summary.winning, summary.first.len(), second.game()),
        (600, 30, 20, Some(&coffee("c,d")))
    );
    assert!(
        summary.first.iter().all(|(_, prize)| prize == "당첨")
            && page[0].time() > jiff::Timestamp::UNIX_EPOCH
    );
    assert_eq!(
        [1, 4].map(|age| index.whole(&stored.history, age).unwrap().map(|record| record.game)),
        [Some(raffle), None]
    );
}

#[test]
fn the_index_follows_the_file_as_it_grows_and_when_it_is_cleared() {
    let stored = Stored::new([coffee("a,b"), coffee("c,d")]);
    let mut index = Index::default();
    let mut count = |gives_up: bool| {
        index.catch_up(&stored.history, || gives_up).map(|_| index.count()).unwrap()
    };
    assert_eq!([count(true), count(false), count(false)], [1, 2, 2]);
    stored.history.clear().unwrap();
    stored.add(coffee("e,f"));
    assert_eq!(count(false), 1);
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
    let Highlights { fewest_attempts, best_times, .. } = indexed(&Stored::new(games)).highlights;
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
    let highlights = indexed(&Stored::new([
        daily(23, false),
        daily(24, true),
        daily(25, true),
        journey(2),
        journey(1),
    ]))
    .highlights;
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
    let mut highlights = Highlights::default();
    ["a,b", "c,d", "b,a", &numbered(501)]
        .into_iter()
        .for_each(|list| highlights.add(&coffee(list)));
    assert_eq!(
        Vec::from_iter(highlights.line_ups().map(|line_up| line_up.names().clone())),
        [names("b,a"), names("c,d")]
    );
}

#[test]
fn a_tally_counts_the_same_people_in_any_order_and_in_either_language() {
    let stored = Stored::new([
        coffee("a,b"),
        coffee("b,a"),
        coffee("a,c"),
        ladder("b,a", listed("x,pass*"), []),
        fresh_bridge(Some("a,b"), "DRUDD", 1),
    ]);
    stored.history.append(&Record::now(coffee("b,a")), Lang::English).unwrap();
    let draws = tally(&stored, &coffee("a,b"));
    let bridges = tally(&stored, &fresh_bridge(Some("b,a"), "", 0));
    let [coffee, miss, x] =
        [Prize::Coffee, Prize::Miss, Prize::typed("x").unwrap()].map(Gain::Prize);
    assert_eq!(
        (draws.games, draws.rows()),
        (
            4,
            vec![
                ("b", vec![(&coffee, 2), (&x, 1), (&miss, 1)]),
                ("a", vec![(&coffee, 1), (&miss, 3)])
            ]
        )
    );
    assert_eq!(bridges.rows(), [("b", vec![(&Gain::BridgeWin, 1)]), ("a", vec![])]);
}

#[test]
fn a_group_keeps_one_tally_whoever_is_away_and_a_forfeit_replaces_its_draw() {
    let of_group = |draw| PastDraw::of(&draw, routine("3반", None));
    let today = drawn("a,b,c", Stakes::Winners(1), []);
    let games = [
        of_group(drawn("b,c", Stakes::Winners(1), [])),
        of_group(today.clone()),
        of_group(today.forfeited_by(0).unwrap()).amending(),
    ]
    .map(Past::Ladder);
    let stored = Stored::new(games.clone());
    let tally = tally(&stored, &games[0]);
    let wins: Vec<_> = tally
        .rows()
        .into_iter()
        .map(|(name, gains)| (name, *gains[0].0 == Gain::Prize(Prize::Win)))
        .collect();
    assert_eq!((tally.games, wins), (2, vec![("b", true), ("c", true), ("a", false)]));
    assert_eq!(
        indexed(&stored).tally(&stored.history, TallyKey::of(&games[0]).unwrap(), || true).unwrap(),
        None
    );
}
