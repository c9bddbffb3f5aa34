//! The tickets of `friday` rank the first four rails 1, 3, 2, 4.

use super::*;
use crate::game::group::{Group, GroupName};
use crate::game::ladder::{Draw, Exceptions, RuleError, Stakes};

use crate::testing::{Rule, listed, names, rules, seed, some};

fn class() -> Group {
    Group::new(GroupName::new("1반").unwrap(), names("a,b,c,d,e"))
}

fn in_turns(group: &Group, stakes: Stakes) -> DrawSetup {
    let rules = rules([Rule::NoRepeat]);
    DrawSetup { group: Some(group.clone()), stakes: Some(stakes), rules, ..DrawSetup::default() }
}

/// Takes one step as a command would, and leaves the group as it would be stored.
fn run(group: &mut Group, present: &str, setup: DrawSetup, text: &str) -> Result<Draw, PlayError> {
    let mut series = DrawSeries::new(names(present), setup, Medium::Text);
    let (draw, _) = series.take(DrawStep::Draw(seed(text)))?;
    *group = series.group().unwrap().clone();
    Ok(draw)
}

fn draw(group: &mut Group, present: &str, winners: usize, text: &str) -> Draw {
    run(group, present, in_turns(group, Stakes::Winners(winners)), text).unwrap()
}

fn forfeit(group: &mut Group, who: &str, stakes: Stakes, text: &str) -> Result<Draw, PlayError> {
    let exceptions = Exceptions { forfeits: some(who), ..Exceptions::default() };
    run(group, "a,b,c,d,e", DrawSetup { exceptions, ..in_turns(group, stakes) }, text)
}

fn wins(group: &Group) -> Vec<usize> {
    group.members().iter().map(|(id, _)| group.routine(None).wins(id)).collect()
}

fn waiting(group: &Group) -> String {
    group.routine(None).waiting(group.members()).into_iter().map(|name| name.as_str()).collect()
}

#[test]
fn nobody_is_two_wins_ahead_however_many_win_at_once() {
    for winners in 1..=5 {
        let mut group = class();
        for number in 0..20 {
            let draw = draw(&mut group, "a,b,c,d,e", winners, &number.to_string());
            assert_eq!(draw.winners().len(), winners);
            let wins = wins(&group);
            assert!(wins.iter().max().unwrap() - wins.iter().min().unwrap() <= 1, "{wins:?}");
            assert_eq!(waiting(&group).len(), 5 - (number + 1) * winners % 5);
        }
    }
}

#[test]
fn a_round_waits_for_an_absentee_only_until_the_next_draw() {
    let mut group = class();
    for number in 0..4 {
        draw(&mut group, "a,b,c,d", 1, &number.to_string());
    }
    assert_eq!(waiting(&group), "e");
    assert_eq!(draw(&mut group.clone(), "a,b,c,d,e", 1, "9").winners(), [4]);
    draw(&mut group, "a,b,c,d", 1, "9");
    assert_eq!(waiting(&group).len(), 4);
}

#[test]
fn the_last_of_a_round_win_outright_and_the_other_prizes_open_the_next() {
    let mut group = class();
    draw(&mut group, "a,b,c,e", 4, "x");
    assert_eq!(draw(&mut group, "a,b,c,d", 2, "friday").winners(), [3, 0]);
    assert_eq!(waiting(&group), "bcde");
}

#[test]
fn a_draw_with_repeats_counts_but_leaves_the_round_alone() {
    let mut group = class();
    let setup = DrawSetup { rules: rules([]), ..in_turns(&group, Stakes::Winners(1)) };
    run(&mut group, "a,b", setup, "friday").unwrap();
    assert_eq!((waiting(&group).as_str(), wins(&group)), ("abcde", vec![1, 0, 0, 0, 0]));
}

#[test]
fn a_forfeit_moves_the_win_and_the_turn_once_among_the_players_of_its_draw() {
    let mut group = class();
    draw(&mut group, "a,b", 1, "friday");
    // Ann sits out, so b, c, d and e are the rails.
    let prizes = listed("1st,2nd,miss,miss,miss");
    let setup = in_turns(&group, prizes.clone());
    run(&mut group, "a,b,c,d,e", setup, "friday").unwrap();
    for _ in 0..2 {
        let amended = forfeit(&mut group, "B", prizes.clone(), "friday").unwrap();
        assert_eq!(amended.names(), &names("b,c,d,e"));
        assert_eq!((waiting(&group).as_str(), wins(&group)), ("be", vec![1, 0, 1, 1, 0]));
    }
    forfeit(&mut group, "c", prizes, "friday").unwrap();
    assert_eq!(waiting(&group), "bc");
}

#[test]
fn a_forfeit_needs_the_seed_and_the_prizes_of_a_counted_draw() {
    let mut group = class();
    draw(&mut group, "a,b,c,d,e", 1, "friday");
    let refused = |winners: usize, text: &str| {
        forfeit(&mut group.clone(), "a", Stakes::Winners(winners), text).unwrap_err()
    };
    assert_eq!(refused(1, "monday"), PlayError::NotCounted(seed("monday")));
    assert_eq!(refused(2, "friday"), PlayError::OtherPrizes(seed("friday")));
}

#[test]
fn flags_add_to_the_remembered_rules() {
    let mut group = class();
    draw(&mut group, "a,b,c,d,e", 1, "x");
    let teams = |group: &Group, given: Vec<Rule>| DrawSetup {
        rules: rules(given),
        ..in_turns(group, Stakes::Teams(2))
    };
    let apart = |list: &str| Rule::Apart(some(list));
    for given in [
        vec![apart("a,b"), Rule::Weights("a=2")],
        vec![apart("B,a"), apart("c,d"), Rule::Weights("b=3")],
        vec![],
    ] {
        let setup = teams(&group, given);
        run(&mut group, "a,b,c,d,e", setup, "x").unwrap();
    }
    let all = [Rule::NoRepeat, apart("a,b"), apart("c,d"), Rule::Weights("a=2,b=3")];
    assert_eq!(group.rules_for(None), rules(all));
}

#[test]
fn a_named_routine_draws_as_last_time_and_the_unnamed_one_by_its_flags_alone() {
    let mut group = class();
    let routine = |name: &str, stakes: Option<Stakes>, given: Vec<Rule>, group: &Group| {
        let setup = DrawSetup {
            group: Some(group.clone()),
            stakes,
            rules: rules(given),
            ..DrawSetup::default()
        };
        setup.for_routine(GroupName::new(name).unwrap())
    };
    let apart = Rule::Apart(some("a,c"));
    for (name, stakes, given, holding) in [
        ("Talk", Some(Stakes::Winners(1)), vec![Rule::NoRepeat], vec![Rule::NoRepeat]),
        ("pairs", Some(Stakes::Teams(2)), vec![apart.clone()], vec![apart.clone()]),
        ("talk", None, vec![], vec![Rule::NoRepeat]),
        ("gifts", Some(Stakes::Santa), vec![], vec![apart]),
    ] {
        let setup = routine(name, stakes, given, &group).unwrap();
        assert_eq!(
            run(&mut group, "a,b,c,d,e", setup, "x").unwrap().recipe().rules(),
            &rules(holding)
        );
    }
    assert_eq!((group.routines[0].turns_left().waiting, waiting(&group).len()), (3, 5));
    assert!(routine("tlak", None, vec![], &group).is_err());
    let setup = DrawSetup { rules: rules([]), ..in_turns(&group, Stakes::Teams(2)) };
    assert!(run(&mut group, "a,b,c,d,e", setup, "x").unwrap().recipe().rules().is_empty());
}

#[test]
fn going_on_without_the_winners_ends_when_too_few_are_left() {
    let setup = DrawSetup { stakes: Some(listed("x,pass*")), ..DrawSetup::default() };
    let mut series = DrawSeries::new(names("a,b,c"), setup, Medium::Screen);
    for players in ["a,b,c", "b,c"] {
        let (draw, _) = series.take(DrawStep::Draw(seed("friday"))).unwrap();
        assert_eq!(draw.names(), &names(players));
        series = series.without_winners_of(&draw);
    }
    assert_eq!(series.check(), Err(RuleError::TooFewLeft(some("c")).into()));
}

#[test]
fn secret_santa_leaves_no_seed_anywhere() {
    let setup = DrawSetup { rules: rules([]), ..in_turns(&class(), Stakes::Santa) };
    let mut series = DrawSeries::new(names("a,b,c"), setup, Medium::Screen);
    assert_eq!(series.take(DrawStep::Draw(seed("x"))).unwrap().1, None);
    assert!(series.group().unwrap().routine(None).ledger.entries().is_empty());
}
