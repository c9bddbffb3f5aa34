use std::fs;

use super::*;
use crate::game::bridge::{BridgeGame, Length};
use crate::game::ladder::{Draw, Method};
use crate::game::seed::{Seed, Source};
use crate::testing::{UDD, bridge_game, names, play, recipe, seed, spec_draw};

fn ladder(name_list: &str, prize_list: &str) -> Past {
    Past::Ladder(PastDraw::of(&Draw::new(
        seed("friday"),
        recipe(name_list, prize_list, 5, Method::Fair),
    )))
}

fn games(store: &Store) -> (Vec<Past>, usize) {
    let mut games = Vec::new();
    let skipped = store.scan(|entry, _| games.push(entry.game)).unwrap();
    (games, skipped)
}

#[test]
fn games_read_back_as_they_were_stored() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::in_folder(&folder.path().join("new/dari"));
    let stored = vec![
        Past::Ladder(PastDraw::of(&spec_draw())),
        ladder("\"q\",a\\b", "👨‍👩‍👧,x"),
        Past::Bridge(play(bridge_game(Some(names("a,b"))), "UURUDD")),
        Past::Bridge(bridge_game(None)),
    ];
    stored.iter().for_each(|game| store.append(game.clone()).unwrap());
    assert_eq!(games(&store), (stored, 0));
}

#[test]
fn the_version_1_fixture_opens_whole_and_is_written_the_same() {
    let lines: Vec<&str> = include_str!("../../tests/fixtures/history-v1.jsonl").lines().collect();
    assert_eq!(lines.len(), 6);
    for line in lines {
        let entry = format::read(line).unwrap();
        assert_eq!(format::write(&entry).unwrap(), line);
        assert!(!matches!(entry.game, Past::Ladder(draw) if draw.redraw().is_none()), "{line}");
    }
}

#[test]
fn torn_foreign_and_newer_lines_are_skipped_and_kept() {
    let folder = tempfile::tempdir().unwrap();
    let (store, path) = (Store::in_folder(folder.path()), folder.path().join("history.jsonl"));
    store.append(ladder("a,b", "x,y")).unwrap();
    let good = fs::read_to_string(&path).unwrap();
    let newer = good.replace("\"v\":1", "\"v\":2");
    let escape = good.replace("\"a\"", "\"\\u001b\"");
    let before = [
        good.as_bytes(),
        newer.as_bytes(),
        escape.as_bytes(),
        b"\n\xff\n[]\n",
        &good.as_bytes()[..40],
    ]
    .concat();
    fs::write(&path, &before).unwrap();
    store.append(ladder("c,d", "x,y")).unwrap();
    assert_eq!(games(&store), (vec![ladder("a,b", "x,y"), ladder("c,d", "x,y")], 5));
    assert!(fs::read(&path).unwrap().starts_with(&before));
}

#[test]
fn a_write_cut_at_any_byte_loses_no_other_entry() {
    let folder = tempfile::tempdir().unwrap();
    let (store, path) = (Store::in_folder(folder.path()), folder.path().join("history.jsonl"));
    store.append(ladder("가,나", "x,y")).unwrap();
    let line = fs::read(&path).unwrap();
    for cut in 1..line.len() - 1 {
        fs::write(&path, [&line, &line[..cut]].concat()).unwrap();
        store.append(ladder("c,d", "x,y")).unwrap();
        assert_eq!(games(&store), (vec![ladder("가,나", "x,y"), ladder("c,d", "x,y")], 1));
    }
}

#[test]
fn a_lock_that_is_never_released_does_not_lose_the_entry() {
    let folder = tempfile::tempdir().unwrap();
    let holder = fs::File::create(folder.path().join("history.jsonl")).unwrap();
    holder.lock_shared().unwrap();
    let store = Store::in_folder(folder.path());
    let stored = store.append(ladder("a,b", "x,y")).is_ok();
    // A lock on Windows also bars writing, so there the game goes on with a notice.
    assert!(stored || cfg!(windows));
    assert_eq!(games(&store).0.len(), usize::from(stored));
}

#[test]
fn an_edited_result_is_not_redrawn() {
    let Past::Ladder(mut draw) = ladder("a,b", "x,y") else { unreachable!() };
    draw.won = crate::game::ladder::Prizes::from_texts(&["y", "x"]).unwrap();
    assert_eq!(draw.redraw(), None);
}

#[test]
fn the_digest_keeps_records_and_each_line_up_once() {
    let fresh =
        BridgeGame::new(Seed::new(UDD, Source::Random).unwrap(), bridge_game(None).plan().clone());
    let mut digest = Digest::default();
    for moves in ["DRDRUDD", "DRUDD", "DRDRDRUDD", "D"] {
        digest.add(Past::Bridge(play(fresh.clone(), moves)));
    }
    digest.add(Past::Bridge(play(bridge_game(None), "UDD")));
    assert_eq!([3, 4].map(|steps| digest.record(Length::new(steps).unwrap())), [Some(2), None]);
    ["a,b", "c,d", "b,a"].into_iter().for_each(|list| digest.add(ladder(list, "x,y")));
    let recent: Vec<_> = digest.line_ups().map(|line_up| line_up.names().clone()).collect();
    assert_eq!(recent, [names("b,a"), names("c,d")]);
}

#[test]
fn a_tally_counts_the_same_people_in_any_order() {
    let games = [ladder("a,b", "x,y"), ladder("b,a", "x,y"), ladder("b,a", "x,y")];
    assert_eq!(line_up_key(&games[0]), line_up_key(&games[1]));
    assert_ne!(line_up_key(&games[0]), line_up_key(&ladder("a,c", "x,y")));
    let entries = games.map(|game| Entry { time: jiff::Timestamp::UNIX_EPOCH, game });
    let tally = Tally::new(&names("a,b"), entries.iter());
    assert_eq!(tally.games, 3);
    assert_eq!(
        tally.rows[0],
        ("a".into(), vec![(Got::Prize("y".into()), 2), (Got::Prize("x".into()), 1)])
    );
}
