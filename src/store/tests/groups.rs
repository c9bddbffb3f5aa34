//! The groups' file.

use std::fs;

use jiff::civil::Date;
use tempfile::TempDir;

use crate::game::group::{Change, GroupError, GroupName};
use crate::game::ladder::Stakes;
use crate::play::{DrawSeries, DrawSetup, DrawStep, LineUp, Medium};
use crate::store::*;
use crate::testing::{Rule, listed, names, rules, seed, some};
use crate::text::Lang;

const VERSION_1: &str = include_str!("../../../tests/fixtures/groups-v1.json");

const VERSION_2: &str = include_str!("../../../tests/fixtures/groups-v2.json");

fn holding(text: &str) -> (Store, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("groups.json"), text).unwrap();
    (Store::new(Home::at(folder.path()), true), folder)
}

fn called(name: &str) -> GroupName {
    GroupName::new(name).unwrap()
}

#[test]
fn the_version_1_fixture_opens_whole_and_stays_beside_the_new_file() {
    let (mut store, folder) = holding(&format!("\u{FEFF}{VERSION_1}"));
    let before = store.groups().unwrap();
    let class = &before[0];
    let routine = class.routine(None);
    let wins: usize = crate::testing::wins(class, &routine).iter().sum();
    assert_eq!((class.names().count(), routine.turns_left().waiting, wins), (5, 3, 2));
    assert_eq!(routine.stakes, Some(Stakes::Winners(2)));
    assert_eq!(class.rules_for(None), rules([Rule::NoRepeat, Rule::Weights("이서연=3")]));
    assert_eq!(before[1].rules_for(Some(&called("new"))), rules([Rule::Apart(some("Ann,Cho"))]));
    for name in ["x", "y"] {
        store.change(&Change::Save(called(name), names("a,b").into())).unwrap();
    }
    assert_eq!(store.groups().unwrap()[..2], before);
    assert!(fs::read_to_string(folder.path().join("groups.v1.json")).unwrap().ends_with(VERSION_1));
}

#[test]
fn the_version_2_fixture_opens_whole_and_is_the_same_once_rewritten() {
    let (mut store, folder) = holding(VERSION_2);
    let class = store.group(&called("3-2")).unwrap();
    let talk = class.routine(Some(&called("발표")));
    let waiting: Vec<_> = talk.waiting(class.members()).into_iter().cloned().collect();
    assert_eq!(waiting, some("이서연,박지후,최하은"));
    assert_eq!(class.rules_for(Some(&called("모둠"))), rules([Rule::Apart(some("이서연,박지후"))]));
    store.change(&Change::Save(called("x"), names("a,b").into())).unwrap();
    assert!(folder.path().join("groups.v2.json").exists());
    assert_eq!(store.group(&called("3-2")).unwrap(), class);
}

#[test]
fn teams_and_seats_of_version_2_open_whole_and_their_file_stays_beside_the_new_one() {
    let old = include_str!("../../../tests/fixtures/groups-v2-teams.json");
    let (mut store, folder) = holding(old);
    let class = store.group(&called("3-2")).unwrap();
    let seats = Some(called("자리"));
    let listed = [
        Rule::Fresh,
        Rule::Together(some("나래,바다")),
        Rule::Front(some("사랑")),
        Rule::Apart(some("가온,마준")),
    ];
    assert_eq!(class.rules_for(seats.as_ref()), rules(listed));
    assert_eq!(class.routine(seats.as_ref()).ledger.now().past.len(), 2);
    store.change(&Change::Save(called("x"), names("a,b").into())).unwrap();
    assert_eq!(store.group(&called("3-2")).unwrap(), class);
    // Their last results come back whole, so that a record of them still verifies.
    for routine in &class.routines[..2] {
        let counted = routine.ledger.last_draw().unwrap();
        let draw = crate::play::bring_back(&class, routine, counted).unwrap();
        assert!(!draw.recipe().is_partial());
        let mates = draw.placement().unwrap().map(|&player| Some(counted.players[player])).mates;
        assert_eq!(mates, counted.placement.as_ref().unwrap().mates);
    }
    assert_eq!(fs::read_to_string(folder.path().join("groups.v2.json")).unwrap(), old);
}

#[test]
fn a_deleted_group_goes_from_the_file_of_the_earlier_version_too() {
    let (mut store, folder) = holding(VERSION_1);
    store.change(&Change::Remove(called("3학년 2반"))).unwrap();
    let (old, _folder) =
        holding(&fs::read_to_string(folder.path().join("groups.v1.json")).unwrap());
    assert_eq!(old.groups().unwrap(), store.groups().unwrap());
}

#[test]
fn every_kind_of_draw_reads_back_as_it_was_counted() {
    let (mut store, _folder) = holding(VERSION_1);
    store.change(&Change::Save(called("../x"), names("a,b,c,d").into())).unwrap();
    let all =
        rules([Rule::NoRepeat, Rule::Leaders, Rule::Apart(some("a,b")), Rule::Weights("c=2")]);
    for stakes in [
        listed("30,000원,pass*"),
        Stakes::Winners(2),
        Stakes::Coffee(2),
        Stakes::Places,
        Stakes::Teams(3),
        Stakes::TeamSize(2),
        Stakes::Santa,
    ] {
        let setup = DrawSetup {
            rules: all.suiting(&stakes.prizes(&names("a,b,c,d")).unwrap()),
            stakes: Some(stakes),
            ..DrawSetup::default()
        };
        let mut series = DrawSeries::new(
            LineUp::of_group(store.group(&called("../x")).unwrap(), None, Date::MIN),
            setup,
            Medium::Text,
        );
        store.play(&mut series, DrawStep::Draw(seed("x")), Lang::English).unwrap();
        assert_eq!(store.groups().unwrap().get(2), series.line_up().group());
    }
}

#[test]
fn a_damaged_or_newer_file_is_never_overwritten() {
    let unknown_field = VERSION_1.replace("\"wins\"", "\"colour\": 1, \"wins\"");
    for (text, is_newer) in [
        ("", false),
        (&VERSION_1[..30], false),
        (&unknown_field, false),
        (r#"{"v":0,"groups":[]}"#, false),
        (r#"{"v":4}"#, true),
    ] {
        let (mut store, folder) = holding(text);
        match store.change(&Change::Save(called("x"), names("a,b").into())) {
            Err(StoreError::Newer(_, 4)) if is_newer => {}
            Err(StoreError::Damaged(..)) if !is_newer => {}
            other => panic!("{text}: {other:?}"),
        }
        assert_eq!(fs::read_to_string(folder.path().join("groups.json")).unwrap(), text);
    }
}

#[test]
fn a_draft_that_a_killed_copy_left_behind_changes_nothing() {
    let (mut store, folder) = holding(VERSION_1);
    fs::write(folder.path().join("groups.new"), "x".repeat(9999)).unwrap();
    let before = store.groups().unwrap();
    store.change(&Change::Remove(before[0].name().clone())).unwrap();
    assert_eq!(store.groups().unwrap(), before[1..]);
}

#[test]
fn a_change_waits_for_the_copy_that_holds_the_lock() {
    let (store, folder) = holding(VERSION_1);
    std::thread::scope(|scope| {
        for number in 0..8 {
            let mut copy = Store::new(Home::at(folder.path()), true);
            let save = Change::Save(called(&number.to_string()), names("a,b").into());
            scope.spawn(move || copy.change(&save).unwrap());
        }
    });
    assert_eq!(store.groups().unwrap().len(), 2 + 8);
}

#[test]
fn an_unknown_group_is_refused_with_those_that_there_are() {
    let (mut store, _folder) = holding(VERSION_1);
    let Err(StoreError::Group(GroupError::NoSuchGroup { known, .. })) =
        store.change(&Change::Remove(called("x")))
    else {
        panic!("x was found")
    };
    assert_eq!(known, ["3학년 2반", "Design"].map(called));
    assert_eq!(store.group(&called("design")).unwrap().name(), &called("Design"));
}

#[test]
fn the_version_3_fixture_opens_whole_and_is_written_back_as_it_was() {
    let stored = include_str!("../../../tests/fixtures/groups-v3.json");
    let (mut store, folder) = holding(stored);
    let class = store.group(&called("3-2")).unwrap();
    for routine in &class.routines {
        let last = crate::play::bring_back(&class, routine, routine.ledger.last_draw().unwrap());
        assert!(!last.unwrap().recipe().is_partial(), "{:?}", routine.name);
    }
    store.change(&Change::Save(called("x"), names("a,b").into())).unwrap();
    let rewritten = fs::read_to_string(folder.path().join("groups.json")).unwrap();
    assert!(rewritten.contains(stored.lines().nth(1).unwrap()));
}
