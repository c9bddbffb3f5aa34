//! The groups' file.

use std::fs;

use tempfile::TempDir;

use crate::game::group::{Change, GroupName};
use crate::game::ladder::{Stakes, Terms};
use crate::store::*;
use crate::testing::{Rule, listed, names, rules, some};

const VERSION_1: &str = include_str!("../../../tests/fixtures/groups-v1.json");

fn holding(text: &str) -> (Groups, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("groups.json"), text).unwrap();
    (Groups::in_home(&Home::at(folder.path())).unwrap(), folder)
}

fn called(name: &str) -> GroupName {
    GroupName::new(name).unwrap()
}

#[test]
fn the_version_1_fixture_opens_whole_and_is_written_the_same() {
    let (groups, folder) = holding(&format!("\u{FEFF}{VERSION_1}"));
    let class = groups.find(&called("3학년 2반")).unwrap();
    assert_eq!(
        (
            class.members().count(),
            class.waiting().count(),
            class.memory.standing.wins.values().sum::<usize>()
        ),
        (5, 3, 2)
    );
    groups.edit_one(class.name(), |_| {}).unwrap();
    assert_eq!(fs::read_to_string(folder.path().join("groups.json")).unwrap(), VERSION_1);
}

#[test]
fn every_kind_of_stakes_is_remembered() {
    let (groups, _folder) = holding(VERSION_1);
    groups.apply(&Change::Save(called("../x"), names("a,b,c"))).unwrap();
    let rules = rules([Rule::NoRepeat, Rule::Leaders, Rule::Apart(some("a,b"))]);
    for stakes in [
        listed("30,000원,pass*"),
        Stakes::Winners(2),
        Stakes::Coffee(1),
        Stakes::Places,
        Stakes::Teams(3),
        Stakes::TeamSize(2),
        Stakes::Santa,
    ] {
        let terms = Some(Terms { stakes, rules: rules.clone() });
        groups.edit_one(&called("../x"), |group| group.memory.terms = terms.clone()).unwrap();
        assert_eq!(groups.read().unwrap()[2].memory.terms, terms);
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
        (r#"{"v":2}"#, true),
    ] {
        let (groups, folder) = holding(text);
        match groups.apply(&Change::Save(called("x"), names("a,b"))) {
            Err(StoreError::Newer(_, 2)) if is_newer => {}
            Err(StoreError::Damaged(..)) if !is_newer => {}
            other => panic!("{text}: {other:?}"),
        }
        assert_eq!(fs::read_to_string(folder.path().join("groups.json")).unwrap(), text);
    }
}

#[test]
fn a_draft_that_a_killed_copy_left_behind_changes_nothing() {
    let (groups, folder) = holding(VERSION_1);
    fs::write(folder.path().join("groups.new"), "x".repeat(9999)).unwrap();
    let before = groups.read().unwrap();
    groups.apply(&Change::Remove(before[0].name().clone())).unwrap();
    assert_eq!(groups.read().unwrap(), before[1..]);
}

#[test]
fn a_change_waits_for_the_copy_that_holds_the_lock() {
    let (groups, _folder) = holding(VERSION_1);
    std::thread::scope(|scope| {
        let save = |number: usize| {
            groups.apply(&Change::Save(called(&number.to_string()), names("a,b"))).unwrap()
        };
        (0..8).for_each(|number| drop(scope.spawn(move || save(number))));
    });
    assert_eq!(groups.read().unwrap().len(), 2 + 8);
}

#[test]
fn an_unknown_group_is_refused_with_those_that_there_are() {
    let (groups, _folder) = holding(VERSION_1);
    let Err(StoreError::NoSuchGroup { known, .. }) = groups.apply(&Change::Restart(called("x")))
    else {
        panic!("x was found")
    };
    assert_eq!(known, ["3학년 2반", "Design"]);
    assert_eq!(groups.find(&called("design")).unwrap().name(), &called("Design"));
}
