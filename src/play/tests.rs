//! The tickets of `friday` rank the first four rails 1, 3, 2, 4.

use jiff::civil::{Date, date};

use super::*;
use crate::game::group::{Change, Changed, Edit, Group, GroupError, GroupName, RoutineEdit};
use crate::game::ladder::{Draw, Exceptions, ListRule, Room, RuleError, RuleName, Stakes, Switch};
use crate::game::names::NameError;
use crate::testing::{DAY, Rule, listed, names, rules, seed, some};

const TODAY: Date = date(2026, 3, 2);

fn class() -> Group {
    Group::new(GroupName::new("1반").unwrap(), names("a,b,c,d,e"))
}

fn in_turns(stakes: Stakes) -> DrawSetup {
    DrawSetup { stakes: Some(stakes), rules: rules([Rule::NoRepeat]), ..DrawSetup::default() }
}

fn meeting(group: &Group, routine: Option<&str>, present: &str) -> LineUp {
    let away = group.names().iter().filter(|name| !present.contains(name)).map(String::from);
    let routine = routine.and_then(GroupName::new);
    LineUp::of_group(group.clone(), routine.as_ref(), TODAY).without(&Vec::from_iter(away)).unwrap()
}

/// Performs one step as a command would, and leaves the group as it would be stored.
fn perform(
    group: &mut Group,
    line_up: LineUp,
    setup: DrawSetup,
    text: &str,
) -> Result<Draw, PlayError> {
    let mut series = DrawSeries::new(line_up, setup, Medium::Text);
    let (draw, _) = series.perform(DrawStep::Draw(seed(text)))?;
    *group = series.line_up().group().unwrap().clone();
    Ok(draw)
}

fn run(group: &mut Group, present: &str, setup: DrawSetup, text: &str) -> Result<Draw, PlayError> {
    perform(group, meeting(group, None, present), setup, text)
}

fn edit(group: &mut Group, edit: Edit) -> Result<Changed, GroupError> {
    let mut groups = vec![group.clone()];
    let changed = Change::Edit(group.name().clone(), vec![edit]).apply(&mut groups);
    *group = groups.remove(0);
    changed
}

fn draw(group: &mut Group, present: &str, winners: usize, text: &str) -> Draw {
    run(group, present, in_turns(Stakes::Winners(winners)), text).unwrap()
}

fn forfeit(group: &mut Group, who: &str, stakes: Stakes, text: &str) -> Result<Draw, PlayError> {
    let exceptions = Exceptions { forfeits: some(who), ..Exceptions::default() };
    run(group, "a,b,c,d,e", DrawSetup { exceptions, ..in_turns(stakes) }, text)
}

fn wins(group: &Group) -> Vec<usize> {
    crate::testing::wins(group, &group.routine(None))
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
    let setup = DrawSetup { rules: rules([]), ..in_turns(Stakes::Winners(1)) };
    run(&mut group, "a,b", setup, "friday").unwrap();
    assert_eq!((waiting(&group).as_str(), wins(&group)), ("abcde", vec![1, 0, 0, 0, 0]));
}

#[test]
fn a_forfeit_moves_the_win_and_the_turn_once_among_the_players_of_its_draw() {
    let mut group = class();
    draw(&mut group, "a,b", 1, "friday");
    // Ann sits out, so b, c, d and e are the rails.
    let prizes = listed("1st,2nd,miss,miss,miss");
    let setup = in_turns(prizes.clone());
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
    let teams = |given: Vec<Rule>| DrawSetup { rules: rules(given), ..in_turns(Stakes::Teams(2)) };
    let apart = |list: &str| Rule::Apart(some(list));
    for given in [
        vec![apart("a,b"), Rule::Weights("a=2")],
        vec![apart("B,a"), apart("c,d"), Rule::Weights("b=3")],
        vec![],
    ] {
        let setup = teams(given);
        run(&mut group, "a,b,c,d,e", setup, "x").unwrap();
    }
    let all = [Rule::NoRepeat, apart("a,b"), apart("c,d"), Rule::Weights("a=2,b=3")];
    assert_eq!(group.rules_for(None), rules(all));
}

#[test]
fn a_named_routine_draws_as_last_time_and_the_unnamed_one_by_its_flags_and_the_groups_rules() {
    let mut group = class();
    let routine = |name: &str, stakes: Option<Stakes>, given: Vec<Rule>, group: &Group| {
        let line_up = meeting(group, Some(name), "a,b,c,d,e");
        let setup = DrawSetup { stakes, rules: rules(given), ..DrawSetup::default() };
        setup.recalling(&line_up).map(|setup| (line_up, setup))
    };
    let apart = Rule::Apart(some("a,c"));
    for (name, stakes, given, holding) in [
        ("Talk", Some(Stakes::Winners(1)), vec![Rule::NoRepeat], vec![Rule::NoRepeat]),
        ("pairs", Some(Stakes::Teams(2)), vec![apart.clone()], vec![apart.clone()]),
        ("talk", None, vec![], vec![Rule::NoRepeat]),
        ("gifts", Some(Stakes::Santa), vec![], vec![apart]),
    ] {
        let (line_up, setup) = routine(name, stakes, given, &group).unwrap();
        assert_eq!(
            perform(&mut group, line_up, setup, "x").unwrap().recipe().rules(),
            &rules(holding)
        );
    }
    assert_eq!((group.routines[0].turns_left().waiting, waiting(&group).len()), (3, 5));
    assert!(routine("tlak", None, vec![], &group).is_err());
    let setup = DrawSetup { rules: rules([]), ..in_turns(Stakes::Teams(2)) };
    let unnamed = run(&mut group, "a,b,c,d,e", setup, "x").unwrap();
    assert_eq!(unnamed.recipe().rules(), &rules([Rule::Apart(some("a,c"))]));
}

#[test]
fn going_on_without_the_winners_ends_when_too_few_are_left() {
    let setup = DrawSetup { stakes: Some(listed("x,pass*")), ..DrawSetup::default() };
    let mut series = DrawSeries::new(names("a,b,c").into(), setup, Medium::Screen);
    for players in ["a,b,c", "b,c"] {
        let (draw, _) = series.perform(DrawStep::Draw(seed("friday"))).unwrap();
        assert_eq!(draw.names(), &names(players));
        series = series.without_winners_of(&draw);
    }
    assert_eq!(series.check(), Err(RuleError::TooFewLeft(some("c")).into()));
}

#[test]
fn secret_santa_leaves_no_seed_anywhere() {
    let setup = DrawSetup { rules: rules([]), ..in_turns(Stakes::Santa) };
    let mut series = DrawSeries::new(meeting(&class(), None, "a,b,c"), setup, Medium::Screen);
    assert_eq!(series.perform(DrawStep::Draw(seed("x"))).unwrap().1, None);
    assert!(series.line_up().group().unwrap().routine(None).ledger.entries().is_empty());
}

fn for_stakes(stakes: Stakes, given: impl IntoIterator<Item = Rule>) -> DrawSetup {
    DrawSetup { stakes: Some(stakes), rules: rules(given), ..DrawSetup::default() }
}

#[test]
fn whoever_is_away_misses_the_day_and_still_has_a_desk_and_a_santa() {
    let mut group = class();
    edit(&mut group, Edit::Attendance { day: TODAY, names: some("b"), are_away: true }).unwrap();
    for (stakes, players) in [
        (Stakes::Winners(1), "a,c,d"),
        (Stakes::Teams(2), "a,c,d"),
        (Stakes::Seats(Room::usual()), "a,b,c,d,e"),
        (Stakes::Santa, "a,b,c,d,e"),
    ] {
        let draw = run(&mut group, "a,b,c,d", for_stakes(stakes, []), "x").unwrap();
        assert_eq!(draw.names(), &names(players));
    }
}

#[test]
fn rules_hold_without_those_who_do_not_play_and_refuse_a_name_that_nobody_has() {
    let given = |list: &str| {
        let mut line_up = LineUp::from(names("a,b,c,d")).without(&["A".into()]).unwrap();
        line_up.left_out = vec!["Total".into()];
        let setup =
            for_stakes(Stakes::Teams(2), [Rule::Apart(some(list)), Rule::Weights("a=2,b=3")]);
        let drawn =
            DrawSeries::new(line_up, setup, Medium::Text).perform(DrawStep::Draw(seed("x")));
        drawn.map(|(draw, _)| draw.recipe().rules().clone())
    };
    assert_eq!(given("a,B,c,total"), Ok(rules([Rule::Apart(some("b,c")), Rule::Weights("b=3")])));
    assert_eq!(given("a,z"), Err(NameError::Unknown("z".into()).into()));
}

#[test]
fn a_forfeit_passes_over_those_who_have_had_their_turn_since() {
    let mut group = class();
    // The line behind the winner, a, starts with c and b.
    let first = draw(&mut group, "a,b,c,d", 1, "friday");
    draw(&mut group, "a,c", 1, "x");
    edit(&mut group, Edit::Routine(None, RoutineEdit::Done(some("b"), DAY))).unwrap();
    let amended = forfeit(&mut group.clone(), "a", Stakes::Winners(1), "friday").unwrap();
    assert_eq!((first.winners(), amended.winners()), (vec![0], vec![3]));
    // Only the one who left stays out of the draws that follow.
    assert_eq!(forfeit::leavers(&meeting(&group, None, "a,b,c,d,e"), &amended), some("a"));

    let heirs_after = |edits: Vec<RoutineEdit>| {
        let mut group = group.clone();
        for one in edits {
            edit(&mut group, Edit::Routine(None, one)).unwrap();
        }
        forfeit(&mut group, "a", Stakes::Winners(1), "friday").map(|draw| draw.winners())
    };
    let done = || RoutineEdit::Done(some("d"), DAY);
    assert_eq!(heirs_after(vec![done()]), Err(RuleError::NoReserve(some("a").remove(0)).into()));
    assert_eq!(heirs_after(vec![RoutineEdit::Restart, done()]), Ok(vec![3]));
    assert_eq!(heirs_after(vec![RoutineEdit::Waiting(some("c"))]), Ok(vec![2]));
}

#[test]
fn teams_that_are_drawn_again_replace_the_last_and_answer_for_its_rules() {
    let setup = for_stakes(Stakes::Teams(1), [Rule::Fresh]);
    let mut series = DrawSeries::new(meeting(&class(), None, "a,b,c,d,e"), setup, Medium::Screen);
    let (first, _) = series.perform(DrawStep::Draw(seed("1"))).unwrap();
    let (next_week, _) = series.after(Some(&first)).perform(DrawStep::Draw(seed("2"))).unwrap();
    let mut again = series.instead_of(&first);
    let (second, _) = again.perform(DrawStep::Draw(seed("2"))).unwrap();
    assert_eq!([next_week.repeats(), second.repeats()], [Some(10), Some(0)]);

    let mut group = again.line_up().group().unwrap().clone();
    assert_eq!(group.routine(None).ledger.now().past.len(), 1);
    edit(&mut group, Edit::Routine(None, RoutineEdit::Undo(None))).unwrap();
    assert!(group.rules_for(None).is_empty());
}

#[test]
fn undo_takes_back_the_rules_that_its_draw_added_and_no_others() {
    let mut group = class();
    let kept = [Rule::Leaders, Rule::Apart(some("a,b")), Rule::Weights("a=2")];
    let slip = [Rule::Leaders, Rule::Fresh, Rule::Apart(some("c,d")), Rule::Weights("a=9,b=9")];
    run(&mut group, "a,b,c,d,e", for_stakes(Stakes::Teams(2), kept.clone()), "1").unwrap();
    run(&mut group, "a,b,c,d,e", for_stakes(Stakes::Teams(2), slip), "2").unwrap();
    let undo = || Edit::Routine(None, RoutineEdit::Undo(None));

    let mut confirmed = group.clone();
    let seen = confirmed.rules_for(None);
    edit(&mut confirmed, Edit::Routine(None, RoutineEdit::SetUp(Stakes::Teams(2), seen.clone())))
        .unwrap();
    edit(&mut confirmed, undo()).unwrap();
    assert_eq!(confirmed.rules_for(None), seen);

    let undone = edit(&mut group, undo()).unwrap().undone.unwrap();
    assert_eq!(
        Vec::from_iter(undone.rules.iter().map(|rule| rule.key())),
        ["fresh", "apart", "weights"]
    );
    assert_eq!(group.rules_for(None), rules(kept));
}

#[test]
fn a_rule_is_dropped_by_its_name() {
    let mut group = class();
    let setup =
        for_stakes(Stakes::Teams(2), [Rule::Leaders, Rule::Fresh, Rule::Apart(some("a,b"))]);
    perform(&mut group, meeting(&class(), Some("teams"), "a,b,c,d,e"), setup, "x").unwrap();
    let teams = GroupName::new("teams");
    let fresh = RuleName::Switch(Switch::Fresh);
    assert!(matches!(edit(&mut group, Edit::Drop(None, fresh)), Err(GroupError::NoSuchRule(..))));
    edit(&mut group, Edit::Drop(teams.clone(), fresh)).unwrap();
    edit(&mut group, Edit::Drop(None, RuleName::List(ListRule::Apart))).unwrap();
    assert_eq!(
        (group.rules_for(teams.as_ref()), group.routines.len()),
        (rules([Rule::Leaders]), 1)
    );
}

#[test]
fn a_list_that_two_routines_asked_for_outlasts_an_undo_in_the_first() {
    let mut group = class();
    for routine in ["teams", "pairs"] {
        let line_up = meeting(&group, Some(routine), "a,b,c,d,e");
        perform(&mut group, line_up, for_stakes(Stakes::Teams(2), [Rule::Apart(some("a,b"))]), "x")
            .unwrap();
    }
    edit(&mut group, Edit::Routine(GroupName::new("teams"), RoutineEdit::Undo(None))).unwrap();
    assert_eq!(group.own_rules(), rules([Rule::Apart(some("a,b"))]));
}

#[test]
fn whoever_has_inherited_an_earlier_prize_is_passed_over_too() {
    let mut group = class();
    // c is next in line in both draws, of which a wins the first and d the second.
    draw(&mut group, "a,b,c", 1, "friday");
    draw(&mut group, "b,c,d", 1, "monday");
    for (text, mut group) in ["friday", "monday"].map(|text| (text, group.clone())) {
        for text in [text, if text == "friday" { "monday" } else { "friday" }] {
            let counted = forfeit::counted(&meeting(&group, None, "a,b,c,d,e"), &seed(text))
                .unwrap()
                .unwrap();
            let _ = forfeit(
                &mut group,
                counted.name(counted.winners()[0]).as_str(),
                Stakes::Winners(1),
                text,
            );
        }
        assert_eq!(wins(&group).into_iter().max(), Some(1));
    }
}

#[test]
fn a_cover_does_not_lift_once_the_groups_rules_have_changed() {
    let mut group = class();
    let mut series = DrawSeries::new(
        meeting(&group, None, "a,b,c,d,e"),
        for_stakes(Stakes::Teams(2), []),
        Medium::Screen,
    );
    let draw = series.cover(seed("x"), 12).unwrap().draw().unwrap();
    edit(&mut group, Edit::Apart(vec![some("a,b")])).unwrap();
    series.follow(group).unwrap();
    assert_eq!(series.perform(DrawStep::Lift(draw)).unwrap_err(), PlayError::GroupChanged);
}

#[test]
fn a_list_that_was_confirmed_by_hand_outlasts_the_undo_of_its_draw() {
    let mut group = class();
    run(&mut group, "a,b,c,d,e", for_stakes(Stakes::Teams(2), [Rule::Apart(some("a,b"))]), "x")
        .unwrap();
    edit(&mut group, Edit::Apart(vec![some("a,b")])).unwrap();
    edit(&mut group, Edit::Routine(None, RoutineEdit::Undo(None))).unwrap();
    assert_eq!(group.own_rules(), rules([Rule::Apart(some("a,b"))]));
}
