//! What a draw on the full screen leaves in its group.

use super::driver::Driver;
use crate::game::group::Group;
use crate::testing::{Rule, names, rules, some};

/// A group of five in which `a` has had a turn, and that remembers these flags.
fn class(flags: &str) -> Driver {
    let dari = Driver::new("");
    dari.command("group save c --names a,b,c,d,e").unwrap();
    dari.command("draw --group c --winners 1 --no-repeat --seed friday --without e").unwrap();
    dari.command(&format!("draw --group c {flags}")).unwrap();
    dari
}

fn waiting(group: &Group) -> String {
    group.routine(None).waiting(group.members()).into_iter().map(|name| name.as_str()).collect()
}

#[test]
fn going_on_without_the_winners_leaves_the_round_and_the_rules_alone() {
    let mut dari = class("--teams 2").restart("ladder --group c --winners 1 --seed friday");
    let before = dari.group();
    dari.keys("✓").action("빼고 한 번 더").keys("✓");
    assert_eq!(dari.last_draw().names(), &names("b,c,d,e"));
    assert_eq!(
        (waiting(&dari.group()), dari.group().rules_for(None)),
        ("bcde".into(), before.rules_for(None))
    );
}

#[test]
fn whoever_forfeited_stays_out_of_the_next_draws() {
    for (again, players) in [("«빼고 한 번 더»", "b,d"), ("r", "b,c,d")] {
        let mut dari = Driver::new("ladder --names a,b,c,d --winners 1 --seed friday");
        dari.keys("✓").action("자리에 없음").keys("⏎…⏎").keys(again).keys("✓");
        assert_eq!(dari.last_draw().names(), &names(players));
    }
}

#[test]
fn a_forfeit_moves_the_turn_in_the_stored_group() {
    let mut dari =
        class("--teams 2").restart("ladder --group c --winners 1 --no-repeat --seed friday");
    assert_eq!(waiting(&dari.keys("✓").group()), "cde");
    assert_eq!(waiting(&dari.action("자리에 없음").keys("⏎…⏎").shows("3/5").group()), "bce");
}

#[test]
fn a_forfeit_on_the_command_line_opens_the_amended_result() {
    let mut dari = class("--teams 2").restart("ladder --group c --seed friday --forfeit a");
    assert_eq!(waiting(&dari.shows("포기: a").group()), "abde");
}

#[test]
fn a_ladder_that_another_window_has_overtaken_is_laid_anew() {
    let mut dari =
        class("--teams 2").restart("ladder --group c --winners 1 --no-repeat --seed friday");
    dari.command("draw --group c --winners 1 --no-repeat --seed friday").unwrap();
    dari.keys(" ").shows("사다리를 새로 놓았습니다").shows("3/5").keys("✓");
    assert_eq!(dari.last_draw().names(), &names("c,d,e"));
}

#[test]
fn a_group_keeps_the_rules_that_do_not_suit_todays_draw() {
    let all = rules([Rule::NoRepeat, Rule::Leaders, Rule::Apart(some("a,b"))]);
    for (arguments, keys) in
        [("", "4⏎✓"), ("", "4«뽑을 것과 규칙»↑↑⏎⏎✓"), ("ladder --group c", "↓⏎⏎✓")]
    {
        let mut dari = class("--teams 2 --leaders --apart a,b").restart(arguments);
        assert_eq!(dari.keys(keys).history().len(), 3, "{keys}");
        assert_eq!(dari.group().rules_for(None), all, "{keys}");
    }
}

#[test]
fn a_rule_that_is_switched_off_in_the_form_is_forgotten() {
    let mut dari = class("--winners 1").restart("");
    assert!(
        dari.keys("4").action("뽑을 것과 규칙").keys("^r ⏎⏎⏎✓").group().rules_for(None).is_empty()
    );
}

#[test]
fn under_no_save_the_round_goes_on_for_the_run_and_no_further() {
    let mut dari = class("--winners 1").restart("--no-save");
    let before = dari.group();
    dari.keys("4⏎✓").shows("3/5").keys("⎋⏎✓").shows("2/5");
    assert_eq!(dari.group(), before);
}

#[test]
fn a_forfeit_passes_over_those_who_are_away_or_have_left() {
    let dari = class("--teams 2");
    dari.command("group save c --names a,b,d,e").unwrap();
    let printed = dari.command("draw --group c --seed friday --forfeit a --without b").unwrap();
    assert!(printed.contains("d : win") && printed.contains("passed over: a, c, b"), "{printed}");
}

#[test]
fn a_result_catches_up_with_the_same_forfeit_from_elsewhere() {
    let mut dari = class("--teams 2").restart("ladder --group c --winners 1 --seed friday");
    dari.keys("✓").command("draw --group c --seed friday --forfeit a").unwrap();
    dari.action("자리에 없음").keys("⏎").hides("[ERROR]").keys("…").shows("c : 당첨");
}

#[test]
fn each_of_two_draws_in_one_burst_is_counted() {
    let mut dari = class("--teams 2").restart("ladder --group c --winners 1 --no-repeat");
    dari.keys("✓r✓");
    assert_eq!(waiting(&dari.group()).len(), 2);
}

#[test]
fn exceptions_hold_for_the_first_draw_only() {
    let mut dari = Driver::new("ladder --names a,b,c --winners 1 --outright b");
    assert!(dari.keys("✓r✓").last_draw().recipe().exceptions().is_empty());
}

#[test]
fn an_amendment_refuses_flags_that_its_draw_did_not_have() {
    let dari = class("--winners 1 --classic --seed coins");
    for flags in [
        "friday --weights b=2",
        "friday --height 3",
        "friday --outright b",
        "friday --classic",
        "coins",
    ] {
        let refused = dari.command(&format!("draw --group c --forfeit a --seed {flags}"));
        assert!(refused.unwrap_err().contains("other prizes or rules"), "{flags}");
    }
}
