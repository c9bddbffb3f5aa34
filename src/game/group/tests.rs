use jiff::civil::date;

use super::*;
use crate::game::names::NameError;
use crate::game::profiles::Role;
use crate::testing::{DAY, Rule, drawn, names, profiles, ruled, rules, seed, some};

const CLASS: &str = "번호,이름,성별,연락처\n3,김민준,남,010-1111-2222\n4,이서연,여,010-3333-4444\n17,김민준,남,010-5555-6666\n18,박도윤,남,010-7777-8888\n";

fn called(name: &str) -> GroupName {
    GroupName::new(name).unwrap()
}

fn save(groups: &mut Vec<Group>, csv: &str, keep: &[&str]) -> Turnover {
    let profiles = profiles(csv);
    let keep = keep.iter().map(|&heading| heading.to_owned()).collect();
    let enrolment =
        Enrolment { keep, profiles: profiles.clone(), ..profiles.names().clone().into() };
    Change::Save(called("1반"), enrolment).apply(groups).unwrap().turnover
}

fn edit(groups: &mut Vec<Group>, edits: Vec<Edit>) -> Result<Changed, GroupError> {
    Change::Edit(called("1반"), edits).apply(groups)
}

/// The first of `players` wins.
fn win(group: &mut Group, routine: Option<&str>, players: &str) {
    let draw = drawn(players, Stakes::Winners(1), [Rule::NoRepeat]);
    group.count(routine.map(called).as_ref(), &draw, DAY, Learned::default(), None);
}

/// The class, in which the first 김민준 has won.
fn class() -> Vec<Group> {
    let mut groups = Vec::new();
    save(&mut groups, CLASS, &["성별"]);
    win(&mut groups[0], None, "김민준,이서연");
    groups
}

fn wins(group: &Group) -> Vec<usize> {
    crate::testing::wins(group, &group.routine(None))
}

#[test]
fn namesakes_keep_their_order_when_the_class_is_numbered_anew() {
    let mut groups = class();
    let turnover = save(&mut groups, "번호,이름\n1,가온\n2,김민준\n3,김민준\n4,박도윤\n", &[]);
    assert_eq!((turnover.joining, turnover.leaving), (some("가온"), some("이서연")));
    assert_eq!(wins(&groups[0]), [0, 1, 0, 0]);
}

#[test]
fn the_second_namesake_does_not_inherit_the_win_of_the_first() {
    let mut groups = class();
    let turnover = save(&mut groups, "번호,이름\n4,이서연\n17,김민준\n18,박도윤\n", &[]);
    assert_eq!((turnover.leaving, turnover.joining), (some("김민준"), vec![]));
    assert_eq!(wins(&groups[0]), [0, 0, 0]);
    assert_eq!(save(&mut groups, CLASS, &[]).returning, some("김민준"));
    assert_eq!(wins(&groups[0]), [1, 0, 0, 0]);
}

#[test]
fn namesakes_keep_their_wins_when_the_roster_is_sorted_anew_and_others_when_renumbered() {
    let mut groups = class();
    win(&mut groups[0], None, "박도윤,이서연");
    let turnover = save(&mut groups, "번호,이름\n17,김민준\n1,박도윤\n3,김민준\n2,이서연\n", &[]);
    assert!(turnover.is_empty());
    assert_eq!(wins(&groups[0]), [0, 1, 1, 0]);
}

#[test]
fn a_group_keeps_its_identifier_and_the_chosen_columns_but_no_leavers_details() {
    let columns = |groups: &[Group]| {
        Vec::from_iter(
            groups[0]
                .members()
                .columns()
                .iter()
                .map(|column| (column.role, column.cells.join(","))),
        )
    };
    let mut groups = class();
    assert_eq!(
        columns(&groups),
        [(Role::Identifier, "3,4,17,18".into()), (Role::Other, "남,여,남,남".into())]
    );
    save(&mut groups, "번호,이름,성별\n4,이서연,여\n19,최지우,여\n", &[]);
    assert_eq!(columns(&groups)[1], (Role::Other, ",여,,,여".into()));
    save(&mut groups, "이서연\n최지우\n", &[]);
    assert_eq!(columns(&groups)[1], (Role::Other, ",여,,,여".into()));
}

#[test]
fn a_corrected_name_keeps_its_turn_its_wins_and_its_rule() {
    let mut groups = class();
    let rename =
        Edit::Rename { old: some("김민준 (3번)").remove(0), new: some("김민중").remove(0) };
    edit(&mut groups, vec![Edit::Apart(vec![some("김민준 (1),이서연")]), rename]).unwrap();
    assert_eq!((wins(&groups[0])[0], groups[0].routine(None).turns_left().waiting), (1, 3));
    assert_eq!(
        groups[0].rules_for(Some(&called("any"))),
        rules([Rule::Apart(some("김민중,이서연"))])
    );
}

#[test]
fn edits_are_made_together_or_not_at_all() {
    let mut groups = class();
    let refused = edit(
        &mut groups,
        vec![Edit::Remove(some("박도윤")), Edit::Add(some("이서연"), Vec::new())],
    );
    assert_eq!(refused, Err(NameError::Duplicate("이서연".into()).into()));
    assert_eq!(groups, class());
}

#[test]
fn a_round_that_has_ended_does_not_open_again_for_a_newcomer() {
    let mut groups = class();
    edit(
        &mut groups,
        vec![
            Edit::Routine(None, RoutineEdit::Done(some("이서연,박도윤"), DAY)),
            Edit::Remove(some("김민준 (2)")),
            Edit::Add(some("최지우"), Vec::new()),
        ],
    )
    .unwrap();
    assert_eq!(groups[0].routine(None).turns_left(), TurnsLeft { waiting: 4, members: 4 });
}

#[test]
fn old_draws_are_folded_away_and_still_count_and_the_last_twelve_can_be_undone() {
    let mut groups = class();
    for _ in 0..99 {
        win(&mut groups[0], None, "김민준,이서연");
    }
    let undone = std::iter::from_fn(|| {
        edit(&mut groups, vec![Edit::Routine(None, RoutineEdit::Undo(None))]).ok()
    });
    assert_eq!((undone.count(), wins(&groups[0])[0]), (12, 88));
}

#[test]
fn absences_mean_nothing_on_another_day() {
    let mut groups = class();
    let (monday, tuesday) = (date(2026, 3, 2), date(2026, 3, 3));
    for (day, name) in [(monday, "이서연"), (monday, "박도윤")] {
        edit(&mut groups, vec![Edit::Attendance { day, names: some(name), are_away: true }])
            .unwrap();
    }
    assert_eq!([monday, tuesday].map(|day| groups[0].away_on(day).len()), [2, 0]);
}

#[test]
fn a_groups_name_is_any_visible_text() {
    assert_eq!(GroupName::new(" ../1\u{a0}반 ").unwrap().as_str(), "../1 반");
    assert_eq!(["", "a\u{1b}", &"a".repeat(65)].map(GroupName::new), [None, None, None]);
}

#[test]
fn without_numbers_a_kept_address_tells_namesakes_apart() {
    let mut groups = Vec::new();
    save(&mut groups, "이름,email\n김민준,a@x.kr\n이서연,b@x.kr\n김민준,c@x.kr\n", &["email"]);
    win(&mut groups[0], None, "김민준,이서연");
    save(&mut groups, "이름,email\n이서연,b@x.kr\n김민준,c@x.kr\n", &[]);
    assert_eq!(wins(&groups[0]), [0, 0]);
}

#[test]
fn a_name_that_is_taken_is_refused_for_a_group_and_for_a_routine() {
    let mut groups = class();
    groups.push(Group::new(called("2반"), names("a,b")));
    win(&mut groups[0], Some("발표"), "김민준,이서연");
    let taken = |name: &str| Err(GroupError::NameTaken(called(name)));
    assert_eq!(edit(&mut groups, vec![Edit::Name(called("2반"))]), taken("2반"));
    let rename = Edit::Routine(None, RoutineEdit::Name(called("발표")));
    assert_eq!(edit(&mut groups, vec![rename]), taken("발표"));
}

#[test]
fn undo_takes_the_draw_of_its_seed_and_the_prizes_that_came_with_a_slip() {
    let mut groups = class();
    let teams = ruled("김민준,이서연", Stakes::Teams(2), []).unwrap();
    let slip = Draw::new(seed("slip"), teams).unwrap();
    groups[0].remember(None, Stakes::Teams(2), &Rules::default());
    groups[0].count(None, &slip, DAY, Learned::default(), None);
    let undo = |text: &str| vec![Edit::Routine(None, RoutineEdit::Undo(Some(seed(text))))];

    let mut first_undone = groups.clone();
    edit(&mut first_undone, undo("friday")).unwrap();
    assert_eq!(wins(&first_undone[0]), [0, 0, 0, 0]);
    edit(&mut groups, undo("slip")).unwrap();
    assert_eq!(groups[0].routine(None).stakes, Some(Stakes::Winners(1)));
}

#[test]
fn a_group_is_saved_and_renamed_as_it_is_looked_up() {
    let save = |name: &str, members: &str| Change::Save(called(name), names(members).into());
    let rename = |old: &str, new: &str| Change::Edit(called(old), vec![Edit::Name(called(new))]);
    let mut groups = Vec::new();
    for change in [save("Class", "a,b"), save("class", "a,b,c"), save("Club", "x,y")] {
        change.apply(&mut groups).unwrap();
    }
    let saved = groups.iter().map(|group| (group.name().as_str(), group.names().count()));
    assert_eq!(Vec::from_iter(saved), [("Class", 3), ("Club", 2)]);

    let taken = Err(GroupError::NameTaken(called("CLASS")));
    assert_eq!(rename("Club", "CLASS").apply(&mut groups), taken);
    rename("Class", "class").apply(&mut groups).unwrap();

    // A stored file may hold two that are alike. Each is reached by its exact name alone.
    groups.push(Group::new(called("Class"), names("p,q")));
    assert_eq!(save("CLASS", "a,b").apply(&mut groups), taken);
    save("Class", "p,q,r,s").apply(&mut groups).unwrap();
    assert_eq!(Vec::from_iter(groups.iter().map(|group| group.names().count())), [3, 2, 4]);
}

fn rename(groups: &mut Vec<Group>, old: &str, new: &str) {
    edit(groups, vec![Edit::Rename { old: some(old).remove(0), new: some(new).remove(0) }])
        .unwrap();
}

#[test]
fn a_corrected_name_outlasts_copies_of_the_roster_until_the_roster_has_it_too() {
    for roster in [CLASS, "이름\n김민준\n이서연\n박도윤\n"] {
        let mut groups = Vec::new();
        save(&mut groups, roster, &[]);
        win(&mut groups[0], None, "이서연,박도윤");
        edit(&mut groups, vec![Edit::Apart(vec![some("이서연,박도윤")])]).unwrap();
        rename(&mut groups, "이서연", "이서영");
        rename(&mut groups, "이서영", "이서현");
        let corrected = roster.replace("이서연", "이서현");
        for copy in [roster, roster, &corrected] {
            assert_eq!(save(&mut groups, copy, &[]), Turnover::default());
            assert_eq!((groups[0].names().at(1), wins(&groups[0])[1]), ("이서현", 1));
            assert_eq!(groups[0].own_rules(), rules([Rule::Apart(some("이서현,박도윤"))]));
        }
        assert!(groups[0].members().listed_as().is_empty());
    }
}

#[test]
fn corrected_namesakes_go_by_their_numbers_and_a_newcomer_may_take_a_corrected_name() {
    let mut groups = class();
    rename(&mut groups, "김민준 (1)", "김민준A");
    rename(&mut groups, "김민준 (2)", "김민준B");
    save(&mut groups, "번호,이름\n17,김민준\n3,김민준\n4,이서연\n18,박도윤\n", &[]);
    assert_eq!(
        (groups[0].names(), wins(&groups[0])),
        (&names("김민준B,김민준A,이서연,박도윤"), vec![0, 1, 0, 0])
    );

    let turnover = save(&mut groups, &format!("{CLASS}19,김민준A,남,\n"), &[]);
    assert_eq!((turnover.joining, wins(&groups[0])), (some("김민준A"), vec![1, 0, 0, 0, 0]));
}

#[test]
fn a_leaver_and_a_joiner_with_one_number_are_a_question() {
    let profiles = profiles(&CLASS.replace("이서연", "이서현"));
    let saved = |renamed: bool, leavers: &[&str]| {
        let mut groups = class();
        win(&mut groups[0], None, "이서연,박도윤");
        edit(&mut groups, vec![Edit::Apart(vec![some("이서연,박도윤")])]).unwrap();
        let enrolment = Enrolment {
            profiles: profiles.clone(),
            renamed: Vec::from_iter(
                renamed.then(|| (some("이서연").remove(0), some("이서현").remove(0))),
            ),
            leavers: leavers.iter().flat_map(|name| some(name)).collect(),
            ..profiles.names().clone().into()
        };
        let changed = Change::Save(called("1반"), enrolment).apply(&mut groups)?;
        Ok((wins(&groups[0])[1], changed.turnover.thinned))
    };
    let pair = (some("이서연").remove(0), some("이서현").remove(0));
    assert_eq!(saved(false, &[]), Err(GroupError::OneOrTwo(vec![pair])));
    assert_eq!(saved(true, &[]), Ok((1, vec![])));
    assert_eq!(saved(false, &["이서연"]), Ok((0, vec![APART])));
    assert_eq!(saved(false, &["박도윤"]), Err(GroupError::Stays(some("박도윤").remove(0))));
}

#[test]
fn when_a_namesake_leaves_a_class_that_is_numbered_anew_nobody_guesses_which() {
    let mut groups = Vec::new();
    save(&mut groups, "번호,이름\n1,가온\n2,김민준\n3,김민준\n4,박도윤\n", &[]);
    win(&mut groups[0], None, "김민준,가온");
    let profiles = profiles("번호,이름\n1,가온\n2,김민준\n3,박도윤\n");
    let mut enrolment = Enrolment { profiles: profiles.clone(), ..profiles.names().clone().into() };
    let pair = |old: &str| (some(old).remove(0), some("김민준").remove(0));
    let asked = Change::Save(called("1반"), enrolment.clone()).apply(&mut groups);
    assert_eq!(asked, Err(GroupError::OneOrTwo(vec![pair("김민준"), pair("김민준 (2)")])));
    enrolment.renamed.push(pair("김민준 (3번)"));
    Change::Save(called("1반"), enrolment).apply(&mut groups).unwrap();
    assert_eq!(wins(&groups[0]), [0, 0, 0]);
}
