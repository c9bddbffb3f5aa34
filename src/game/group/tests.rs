use super::*;
use crate::testing::{Rule, drawn, names, rules, some};

fn called(name: &str) -> GroupName {
    GroupName::new(name).unwrap()
}

fn wins(group: &Group) -> Vec<usize> {
    group.members().iter().map(|(id, _)| group.wins(id)).collect()
}

#[test]
fn saving_replaces_only_the_group_of_exactly_that_name() {
    let mut groups = Vec::new();
    for (name, members) in [("Red", "a,b"), ("red", "c,d"), ("Red", "e,f")] {
        Change::Save(called(name), names(members)).apply(&mut groups).unwrap();
    }
    assert_eq!(Vec::from_iter(groups.iter().map(|group| group.names().at(0))), ["e", "c"]);
    assert_eq!(Change::Remove(called("RED")).apply(&mut groups), None);
}

#[test]
fn new_members_keep_the_tally_and_rules_forget_who_left() {
    let mut group = Group::new(called("1반"), names("a,b,c,d,e"));
    group.count(&drawn("a,b", Stakes::Winners(2), [Rule::NoRepeat]), Stakes::Winners(2), 2);
    group.rules = rules([Rule::Apart(some("a,e"))]).map(group.members().id_finder());
    group.replace_members(names("z,b,a"));
    assert_eq!((wins(&group), group.waiting().count()), (vec![0, 1, 1], 1));
    assert!(group.rules_by_name().is_empty());
    group.replace_members(names("b,c"));
    group.replace_members(names("a,b"));
    assert_eq!((wins(&group), group.waiting().count()), (vec![1, 1], 2));
}

#[test]
fn old_draws_are_folded_away_and_still_count() {
    let mut group = Group::new(called("1반"), names("a,b,c"));
    for _ in 0..100 {
        group.count(&drawn("a,b,c", Stakes::Winners(1), []), Stakes::Winners(1), 3);
    }
    assert_eq!((wins(&group), group.ledger().entries().len()), (vec![100, 0, 0], Ledger::DRAWS));
}

#[test]
fn a_groups_name_is_any_visible_text() {
    assert_eq!(GroupName::new(" ../1\u{a0}반 ").unwrap().as_str(), "../1 반");
    assert_eq!(["", "a\u{1b}", &"a".repeat(65)].map(GroupName::new), [None, None, None]);
}
