//! Whole draws. The tickets of `friday` rank the first four rails 1, 3, 2, 4.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;

use super::*;
use crate::game::names::{Name, NameError};
use crate::testing::{
    Rule, cases, drawn, listed, names, numbered, numbered_draw, recipe, ruled, rules, seed, some,
    spec_draw, spec_rows, words,
};

fn won(draw: &Draw) -> Vec<String> {
    words(&draw.results().map(|(_, prize)| prize.clone()).collect::<Vec<_>>())
}

fn named(draw: &Draw, players: impl IntoIterator<Item = usize>) -> Vec<&str> {
    players.into_iter().map(|player| draw.name(player).as_str()).collect()
}

fn name(text: &str) -> Name {
    Name::restore(text).unwrap()
}

/// How often each outcome occurs over the seeds from 0 up to `draws`.
fn outcomes(
    recipe: &Recipe,
    draws: usize,
    outcome: impl Fn(&Draw) -> String,
) -> BTreeMap<String, usize> {
    let mut seen = BTreeMap::new();
    for number in 0..draws {
        let draw = Draw::new(seed(&number.to_string()), recipe.clone()).unwrap();
        *seen.entry(outcome(&draw)).or_default() += 1;
    }
    seen
}

/// With 300 expected of each, five standard deviations are under 87.
#[track_caller]
fn assert_even(
    recipe: &Recipe,
    allowed: usize,
    outcome: impl Fn(&Draw) -> String,
) -> BTreeSet<String> {
    let seen = outcomes(recipe, allowed * 300, outcome);
    assert_eq!(seen.len(), allowed, "{seen:?}");
    assert!(seen.values().all(|times| times.abs_diff(300) < 87), "{seen:?}");
    seen.into_keys().collect()
}

fn everyones(draw: &Draw) -> String {
    won(draw).concat().replace("Team ", "")
}

#[test]
fn the_specs_ladder_gives_the_specs_results() {
    let draw = spec_draw();
    assert_eq!(Ladder::lay(&draw).unwrap().rows(), &spec_rows());
    assert_eq!(won(&draw), ["꽝", "3000", "꽝", "5000"]);
    assert_eq!(draw.tickets(0).count(), 0);
}

#[test]
fn a_result_is_asked_for_by_name_or_for_all() {
    let draw = spec_draw();
    assert_eq!(draw.query("honux"), Ok(Query::Player(1)));
    assert_eq!(draw.query(" ALL "), Ok(Query::Everyone));
    assert_eq!(draw.query("brown"), Err(NameError::Unknown("brown".into())));
}

#[test]
fn the_smallest_ticket_takes_the_first_prize() {
    let draw = drawn("a,b,c,d", listed("꽝,x,y,꽝"), []);
    assert_eq!(won(&draw), ["꽝", "y", "x", "꽝"]);
    assert_eq!(
        (named(&draw, draw.winners()), named(&draw, draw.reserves())),
        (vec!["c", "b"], vec!["a", "d"])
    );
    assert_eq!(draw.by_prize(), [vec![2], vec![1], vec![0, 3]]);
    let (tickets, holders): (Vec<Ticket>, Vec<usize>) = draw.tickets(1).unzip();
    assert!(tickets.is_sorted() && holders == [2, 1, 3] && draw.attempt().is_none());
}

#[test]
fn every_order_occurs_about_as_often() {
    for (players, orders) in [(2, 2), (3, 6), (4, 24)] {
        assert_even(&ruled(&numbered(players), Stakes::Places, []).unwrap(), orders, everyones);
    }
}

#[test]
fn every_split_that_keeps_a_pair_apart_occurs_about_as_often_and_no_other() {
    let recipe = ruled("a,b,c,d,e", Stakes::Teams(2), [Rule::Apart(some("a,b"))]).unwrap();
    let seen = assert_even(&recipe, 6, everyones);
    assert!(seen.iter().all(|teams| teams[..1] != teams[1..2]), "{seen:?}");
}

#[test]
fn every_member_of_a_team_is_as_likely_to_lead_it() {
    let recipe =
        ruled("a,b,c,d", Stakes::Teams(2), [Rule::Leaders, Rule::Apart(some("a,b"))]).unwrap();
    // Four splits, and two leaders for each of the two teams.
    assert_even(&recipe, 16, |draw| {
        let teams: Vec<&Prize> =
            draw.leaders().into_iter().map(|leader| draw.prize_of(leader)).collect();
        assert_eq!(teams, [&Prize::Team(1), &Prize::Team(2)]);
        everyones(draw) + &named(draw, draw.leaders()).concat()
    });
    assert!(drawn("a,b,c,d", Stakes::Teams(2), []).leaders().is_empty());
}

#[test]
fn every_secret_santa_without_self_or_partner_occurs_about_as_often_and_no_other() {
    let all = assert_even(&ruled("a,b,c,d", Stakes::Santa, []).unwrap(), 9, everyones);
    assert!(all.iter().all(|gifts| gifts.chars().zip("abcd".chars()).all(|(to, from)| to != from)));
    let couple = assert_even(
        &ruled("a,b,c,d", Stakes::Santa, [Rule::Apart(some("a,b"))]).unwrap(),
        4,
        everyones,
    );
    assert_eq!(Vec::from_iter(couple), ["cdab", "cdba", "dcab", "dcba"]);
}

#[test]
fn a_later_attempt_is_the_plain_draw_of_its_numbered_seed() {
    let draw = drawn("a,b,c,d", Stakes::Teams(2), [Rule::Apart(some("a,c"))]);
    let attempt = draw.attempt().unwrap();
    let plain = Draw::new(
        seed(&format!("friday#{attempt}")),
        ruled("a,b,c,d", Stakes::Teams(2), []).unwrap(),
    )
    .unwrap();
    assert!(attempt > 1);
    assert_eq!((won(&draw), draw.ticket_seed()), (won(&plain), plain.seed().clone()));
    assert_eq!(drawn("a,b,c,d", Stakes::Teams(2), [Rule::Apart(some("a,b"))]).attempt(), Some(1));
}

#[test]
fn the_odds_follow_the_weights() {
    let recipe = ruled("a,b,c", Stakes::Winners(1), [Rule::Weights("A=3,b=2")]).unwrap();
    let seen = outcomes(&recipe, 6000, |draw| named(draw, draw.winners()).concat());
    assert!(
        seen.values()
            .zip([3000, 2000, 1000])
            .all(|(times, expected)| times.abs_diff(expected) < 190),
        "{seen:?}"
    );
    assert!(
        !ruled("a,b", Stakes::Winners(1), [Rule::Weights("a=1")]).unwrap().rules().is_weighted()
    );
}

#[test]
fn a_forfeit_moves_one_prize_to_the_next_in_line_and_nobody_else() {
    let draw = drawn("a,b,c,d", listed("1st,2nd,miss*"), []);
    let once = draw.forfeited_by(0).unwrap();
    assert_eq!(
        (won(&once), named(&once, once.reserves())),
        (words_of("miss,1st,2nd,miss"), vec!["d"])
    );
    let twice = once.forfeited_by(1).unwrap();
    assert_eq!(won(&twice), words_of("miss,miss,2nd,1st"));
    assert_eq!(twice.forfeited_by(2), Err(RuleError::NoReserve(name("c"))));
    assert_eq!(once.forfeited_by(0), Err(RuleError::NotAWinner(name("a"))));
}

fn words_of(list: &str) -> Vec<String> {
    list.split(',').map(String::from).collect()
}

#[test]
fn those_who_win_outright_take_the_first_prizes_and_the_tickets_decide_the_rest() {
    let draw = drawn("a,b,c,d", listed("miss,x,y,miss"), [Rule::Outright(some("d"))]);
    assert_eq!(won(&draw), words_of("miss,miss,y,x"));
    assert_even(
        &ruled("a,b,c,d", Stakes::Winners(2), [Rule::Outright(some("d"))]).unwrap(),
        3,
        everyones,
    );
}

#[test]
fn rules_that_cannot_hold_are_refused_by_their_cause() {
    use RuleError::*;
    let apart = |list: &str| Rule::Apart(some(list));
    let three = Culprit {
        rule: Private::List(ListRule::Apart, some("a,b,c")),
        number: 1,
        is_remembered: false,
    };
    for (stakes, rule, error) in [
        (Stakes::Teams(2), Rule::NoRepeat, Misfit(RuleName::Switch(Switch::NoRepeat))),
        (Stakes::Winners(1), Rule::Leaders, Misfit(RuleName::Switch(Switch::Leaders))),
        (Stakes::Places, apart("a,b"), Misfit(RuleName::List(ListRule::Apart))),
        (Stakes::Teams(2), apart("a,b,c"), SetTooLarge(three.clone(), 2)),
        (Stakes::Santa, apart("a,b,c"), SetTooLarge(three.clone(), 2)),
        (Stakes::Teams(2), apart("a,z"), Name(NameError::Unknown("z".into()))),
        (Stakes::Teams(2), apart("a,A"), Name(NameError::Duplicate("a".into()))),
        (Stakes::Santa, Rule::Weights("a=2"), Misfit(RuleName::Weights)),
        (Stakes::Winners(1), Rule::Outright(some("a,b")), TooManyOutright),
        (Stakes::Teams(2), Rule::Outright(some("a")), TooManyOutright),
    ] {
        assert_eq!(ruled("a,b,c,d,e", stakes, [rule]), Err(error));
    }
    let classic = recipe("a,b", "x,miss", 3, Method::Classic);
    assert_eq!(classic.with_rules(&rules([Rule::NoRepeat]), &Exceptions::default()), Err(Classic));
    let raffle = ruled(&numbered(501), Stakes::Winners(1), []).unwrap();
    assert_eq!(
        Recipe::new(
            raffle.names().clone(),
            raffle.stakes().clone(),
            Height::USUAL,
            Method::Classic
        ),
        Err(ClassicRaffle)
    );
}

#[test]
fn rules_that_contradict_each_other_end_after_a_fixed_number_of_tickets() {
    let triangle = ["a,b", "b,c", "a,c"].map(|pair| Rule::Apart(some(pair)));
    let recipe = ruled("a,b,c,d", Stakes::Teams(2), triangle).unwrap();
    // Each ticket of this seed costs 100 blocks, which keeps the test short.
    let long = seed(&"x".repeat(6399));
    assert_eq!(
        super::attempts::first_allowed(&long, &recipe),
        Err(RuleError::Unmet(3_000_000 / (4 * 100 + 6)))
    );
    let all_three = Vec::from_iter((0..3).map(|place| recipe.rules().culprit(place)));
    assert_eq!(Draw::new(long, recipe), Err(RuleError::InTheWay(all_three)));
}

#[test]
fn only_some_rules_suit_each_kind_of_prizes() {
    let all = [Rule::NoRepeat, Rule::Leaders, Rule::Apart(some("a,b"))];
    let suiting = |stakes: Stakes| {
        let rules = rules(all.clone()).suiting(&stakes.prizes(&names("a,b,c,d")).unwrap());
        [rules.is_on(Switch::NoRepeat), rules.is_on(Switch::Leaders), !rules.private.is_empty()]
    };
    let expected = [[true, false, false], [false, true, true], [false, false, true], [false; 3]];
    assert_eq!(
        [Stakes::Winners(1), Stakes::Teams(2), Stakes::Santa, Stakes::Places].map(suiting),
        expected
    );
}

#[test]
fn turns_need_someone_to_win_and_someone_to_lose() {
    let can_take_turns = |list: &str| ruled("a,b", listed(list), [Rule::NoRepeat]).is_ok();
    assert_eq!(["x,miss", "x,y", "miss,miss"].map(can_take_turns), [true, false, false]);
}

#[test]
fn nobody_wins_outright_when_all_present_have_won_or_none_has() {
    let everyone = ruled("a,b", Stakes::Winners(2), [Rule::NoRepeat]).unwrap();
    for waiting in [some("a,b"), some("c")] {
        assert_eq!(everyone.clone().in_turn(&waiting.iter().collect()), Ok(everyone.clone()));
    }
}

#[test]
fn a_crowds_ladder_holds_its_smallest_tickets_in_roster_order() {
    for (players, winners, rails) in [(2000, 3, 12), (2000, 20, 23), (61, 57, 60)] {
        let draw = drawn(&numbered(players), Stakes::Winners(winners), []);
        let mut smallest = draw.ranking()[..rails].to_vec();
        smallest.sort_unstable();
        assert_eq!(Ladder::for_audience(&draw).unwrap().tops(), smallest);
    }
    let of_places = |players| Ladder::for_audience(&drawn(&numbered(players), Stakes::Places, []));
    assert!(of_places(60).is_some() && of_places(61).is_none());
}

#[test]
fn own_rungs_take_the_first_row_with_room_and_are_taken_away_again() {
    let mut own = OwnRungs::new(names("a,b,c,d,e").players().unwrap());
    assert!(own.toggle(0) && own.toggle(3) && own.toggle(2) && !own.toggle(1) && !own.toggle(4));
    assert!(own.has(0, 0) && own.has(0, 3) && own.has(1, 2));
    assert!(own.toggle(0) && own.toggle(3) && own.toggle(2) && own.rows().as_slice().is_empty());
}

#[test]
fn own_rungs_and_moved_names_decide_only_where_each_player_enters() {
    let mut covered = Covered::new(seed("friday"), ruled("a,b,c,d", Stakes::Places, []).unwrap());
    covered.draw().unwrap();
    covered.swap_names(0, 3);
    assert!([0, 1].into_iter().all(|gap| covered.toggle_rung(gap)));
    let draw = covered.draw().unwrap();
    assert_eq!(draw, drawn("b,c,d,a", Stakes::Places, []));
    let showing = Showing::lifting(&covered, draw.clone());
    assert_eq!(named(&draw, showing.ladder().tops().to_vec()), ["d", "b", "c", "a"]);
    assert_eq!(named(&draw, showing.ladder().feet()), ["b", "d", "c", "a"]);
    assert!(Covered::new(seed("x"), spec_draw().recipe().clone()).own_rungs().is_none());
}

#[test]
fn prizes_are_revealed_from_the_last_to_the_first_and_a_team_at_once() {
    let reveals = |stakes: Stakes| {
        let draw = drawn("a,b,c,d", stakes, []);
        let mut showing = Showing::new(draw);
        let next = || {
            Some(showing.next_to_reveal())
                .filter(|tops| !tops.is_empty())
                .inspect(|tops| showing.see(tops))
        };
        std::iter::from_fn(next).take(5).collect::<Vec<_>>()
    };
    assert_eq!(reveals(listed("1st,2nd,3rd,miss")), [[1], [2], [0]]);
    assert_eq!(reveals(Stakes::Winners(2)), [[2], [0]]);
    assert_eq!(reveals(Stakes::Teams(2)), [[1, 3], [0, 2]]);
}

#[test]
fn a_seed_lays_the_rungs_that_release_0_1_laid() {
    let sum_of_places = |(players, height)| {
        let ladder = Ladder::lay(&numbered_draw("friday", players, height)).unwrap();
        let gaps = ladder.rows().as_slice().iter().flat_map(RungRow::rungs);
        gaps.zip(0..).filter_map(|(&has_rung, place)| has_rung.then_some(place)).sum::<usize>()
    };
    assert_eq!(
        [(8, 12), (30, 30), (40, 41), (200, 260)].map(sum_of_places),
        [1274, 72_408, 259_708, 335_734_799]
    );
}

#[test]
fn the_largest_ladders_lead_to_their_tickets() {
    for height in [500, 1000] {
        let draw = numbered_draw("large", 500, height);
        assert_eq!(Ladder::lay(&draw).unwrap().feet(), draw.ranking());
    }
}

proptest! {
    #![proptest_config(cases(200))]

    #[test]
    fn the_rungs_lead_to_the_ticket_outcome(seed in "[a-z가-힣]{1,8}", players in 2..40_usize, height in 1..60_usize) {
        let draw = numbered_draw(&seed, players, height);
        let ladder = Ladder::lay(&draw).unwrap();
        prop_assert_eq!(draw.places(), numbered_draw(&seed, players, 1).places().to_vec());
        prop_assert_eq!(ladder.rows().as_slice().len(), height);
        prop_assert!(ladder.rows().as_slice().iter().all(|row| RungRow::new(row.rungs().to_vec()).is_some()));
        prop_assert!((0..players).all(|top| ladder.feet()[ladder.rows().follow(top)] == top));
        prop_assert_eq!(draw.recipe().shuffles_prizes(), height < players);
        prop_assert!(height < players || ladder.feet() == draw.ranking());
    }


}
