//! Unequal groups through every pair of rules, against a count of all the outcomes that are allowed.
//!
//! A player's place among the prizes is all that dari hands out: it is the desk, or the team and
//! the line on its card, of which the first leads.

use crate::game::ladder::permutation::invert;
use crate::game::ladder::*;
use crate::testing::{Rule, names, numbered, rules, seed, some};

/// Three have one value, and four another.
const VALUES: [&str; PEOPLE] = ["f", "f", "f", "m", "m", "m", "m"];
const PEOPLE: usize = 7;
const DRAWS: usize = 1200;
/// How many standard deviations a count may be off. Chance gets that far once in 150,000 counts.
const MARGIN: f64 = 4.5;

fn orders(people: usize) -> Vec<Vec<usize>> {
    let Some(last) = people.checked_sub(1) else { return vec![Vec::new()] };
    let mut longer = Vec::new();
    for order in orders(last) {
        longer.extend((0..people).map(|at| [&order[..at], &[last], &order[at..]].concat()));
    }
    longer
}

/// Last time, everyone had the place of their own number.
fn past(prizes: &Prizes) -> Placement<usize> {
    let everyone = || 0..PEOPLE;
    let pairs = everyone().flat_map(|one| (0..one).map(move |other| vec![other, one]));
    let desks = everyone().zip(everyone()).filter(|_| prizes.room().is_some());
    Placement {
        mates: pairs.filter(|pair| are_mates(prizes, pair[0], pair[1])).collect(),
        desks: desks.collect(),
        ..Placement::default()
    }
}

fn are_mates(prizes: &Prizes, one: usize, other: usize) -> bool {
    prizes.room().map_or(prizes.at(one) == prizes.at(other), |room| room.are_mates(one, other))
}

/// What is wrong with an outcome, the worst first: breaches, mates of one value, repeats, desks.
fn faults(places: &[usize], prizes: &Prizes, listed: &[Rule]) -> [usize; 4] {
    let mates = |one: usize, other: usize| are_mates(prizes, places[one], places[other]);
    let pairs = || (0..PEOPLE).flat_map(|one| (0..one).map(move |other| (one, other)));
    let mut faults = [0; 4];
    for rule in listed {
        match (rule, prizes.room()) {
            (Rule::Apart(_), Some(room)) => {
                faults[0] += usize::from(room.are_near(places[0], places[3]))
            }
            (Rule::Apart(_), None) => faults[0] += usize::from(mates(0, 3)),
            (Rule::Together(_), _) => faults[0] += usize::from(!mates(2, 5)),
            (Rule::Front(_), Some(room)) => {
                faults[0] += room.row_of(places[0]) + room.row_of(places[6])
            }
            (Rule::Sit(..), _) => faults[0] += usize::from(places[4] != 5),
            (Rule::Balance(_), _) => {
                faults[1] = pairs()
                    .filter(|&(one, other)| VALUES[one] == VALUES[other] && mates(one, other))
                    .count()
            }
            (Rule::Fresh, room) => {
                faults[2] = pairs()
                    .filter(|&(one, other)| are_mates(prizes, one, other) && mates(one, other))
                    .count();
                faults[3] = (0..PEOPLE).filter(|&one| room.is_some() && places[one] == one).count();
            }
            _ => {}
        }
    }
    faults
}

/// For each player and each place, the share of these outcomes in which they have it.
fn shares(outcomes: &[Vec<usize>]) -> Vec<f64> {
    let mut shares = vec![0.0; PEOPLE * PEOPLE];
    for (player, place) in outcomes.iter().flat_map(|places| places.iter().enumerate()) {
        shares[player * PEOPLE + place] += 1.0 / outcomes.len() as f64;
    }
    shares
}

/// How many standard deviations the worst count is off.
fn worst_deviation(stakes: &Stakes, listed: &[Rule]) -> f64 {
    let names = names(&numbered(PEOPLE));
    let rules = rules(listed.iter().cloned());
    let plain = Recipe::new(names.clone(), stakes.clone(), Height::USUAL, Method::Fair).unwrap();
    let prizes = plain.prizes().clone();
    let earlier = past(&prizes).map(|&player| Some(names.as_slice()[player].clone()));
    let background = Background {
        columns: Vec::from_iter(
            rules.has(RuleName::Balance).then(|| Values::new(&names, &VALUES.map(String::from))),
        ),
        past: Vec::from_iter(rules.is_on(Switch::Fresh).then_some(earlier)),
    };
    let recipe =
        plain.with_rules(&rules, &Exceptions::default()).unwrap().with_background(background);

    let mut allowed = orders(PEOPLE);
    let fewest = allowed.iter().map(|places| faults(places, &prizes, listed)).min().unwrap();
    allowed.retain(|places| faults(places, &prizes, listed) == fewest);

    let draw = |number: usize| {
        let draw = Draw::new(seed(&number.to_string()), recipe.clone()).unwrap();
        assert_eq!(faults(draw.places(), &prizes, listed), fewest);
        if rules.is_on(Switch::Leaders) {
            assert_eq!(draw.leaders(), [0, 3, 5].map(|place| invert(draw.places())[place]));
        }
        draw.places().to_vec()
    };
    let drawn: Vec<Vec<usize>> = (0..DRAWS).map(draw).collect();
    let deviation = |(fair, found): (f64, f64)| {
        (found - fair).abs() / ((fair * (1.0 - fair)).max(1e-6) / DRAWS as f64).sqrt()
    };
    shares(&allowed).into_iter().zip(shares(&drawn)).map(deviation).fold(0.0, f64::max)
}

fn assert_fair(stakes: Stakes, own_rule: Rule) {
    let all = [
        own_rule,
        Rule::Balance("x"),
        Rule::Fresh,
        Rule::Apart(some("p1,p4")),
        Rule::Together(some("p3,p6")),
    ];
    let mut unfair = Vec::new();
    for (place, one) in all.iter().enumerate() {
        for other in &all[..place] {
            let pair = [one.clone(), other.clone()];
            let deviation = worst_deviation(&stakes, &pair);
            if deviation > MARGIN {
                unfair.push(format!("{:?}: {deviation:.1}", Vec::from_iter(rules(pair).names())));
            }
        }
    }
    assert!(unfair.is_empty(), "{unfair:#?}");
}

#[test]
fn every_team_lead_and_line_on_a_card_is_as_likely_as_the_rules_allow() {
    assert_fair(Stakes::Teams(3), Rule::Leaders);
}

#[test]
fn every_desk_is_as_likely_as_the_rules_allow() {
    assert_fair(Stakes::Seats(Room::new(vec![2, 2]).unwrap()), Rule::Front(some("p1,p7")));
}

#[test]
fn a_fixed_desk_leaves_every_other_as_likely_as_the_rules_allow() {
    let room = Stakes::Seats(Room::new(vec![2, 2]).unwrap());
    for other in [Rule::Balance("x"), Rule::Fresh, Rule::Together(some("p3,p6"))] {
        assert!(worst_deviation(&room, &[Rule::Sit("p5=2-2"), other]) < MARGIN);
    }
}

/// How often each of four players gets each place, after one earlier draw.
fn counts_after(stakes: Stakes, listed: &[Rule], earlier: Placement<usize>) -> [[usize; 4]; 4] {
    let names = names(&numbered(4));
    let past = vec![earlier.map(|&player| Some(names.as_slice()[player].clone()))];
    let recipe = Recipe::new(names, stakes, Height::USUAL, Method::Fair).unwrap();
    let recipe = recipe.with_rules(&rules(listed.iter().cloned()), &Exceptions::default()).unwrap();
    let recipe = recipe.with_background(Background { columns: Vec::new(), past });
    let mut counts = [[0; 4]; 4];
    for number in 0..DRAWS {
        let draw = Draw::new(seed(&number.to_string()), recipe.clone()).unwrap();
        draw.places().iter().enumerate().for_each(|(player, &place)| counts[player][place] += 1);
    }
    counts
}

#[track_caller]
fn assert_shares(counts: [usize; 4], parts: [usize; 4]) {
    for (count, part) in counts.into_iter().zip(parts) {
        let fair = (DRAWS * part / parts.iter().sum::<usize>()) as f64;
        assert!((count as f64 - fair).abs() <= MARGIN * fair.sqrt(), "{counts:?}");
    }
}

#[test]
fn whatever_someone_has_not_had_is_as_likely_as_the_rest() {
    let none = Placement::default;
    let prizes = (0..4).map(|player| (player, Prize::Place(player + 1))).collect();
    let order = counts_after(Stakes::Places, &[Rule::Fresh], Placement { prizes, ..none() });
    for (player, counts) in order.into_iter().enumerate() {
        assert_shares(counts, std::array::from_fn(|place| usize::from(place != player)));
    }
    let gifts = vec![[0, 1], [1, 0], [2, 3], [3, 2]];
    let santa = counts_after(Stakes::Santa, &[Rule::Fresh], Placement { gifts, ..none() });
    assert_shares(santa[0], [0, 0, 1, 1]);
    assert_shares(santa[3], [1, 1, 0, 0]);
    let led = Placement { mates: vec![vec![0]], leaders: vec![0], ..none() };
    let team = counts_after(Stakes::Teams(1), &[Rule::Fresh, Rule::Leaders], led);
    assert_shares(team.map(|places| places[0]), [0, 1, 1, 1]);
}

#[test]
fn in_a_class_of_21_and_7_all_lead_alike_and_any_larger_team_may_get_the_seventh() {
    let names = names(&numbered(28));
    let cells = Vec::from_iter((0..28).map(|player| (player < 7).to_string()));
    let background = Background { columns: vec![Values::new(&names, &cells)], past: Vec::new() };
    let draws = |teams: usize| {
        let recipe =
            Recipe::new(names.clone(), Stakes::Teams(teams), Height::USUAL, Method::Fair).unwrap();
        let recipe =
            recipe.with_rules(&rules([Rule::Leaders, Rule::Balance("x")]), &Exceptions::default());
        let recipe = recipe.unwrap().with_background(background.clone());
        (0..200).map(move |number| Draw::new(seed(&number.to_string()), recipe.clone()).unwrap())
    };
    // A quarter of 1,400 leads, within four standard deviations.
    let led_by_few = draws(7).flat_map(|draw| draw.leaders()).filter(|&leader| leader < 7).count();
    assert!(led_by_few.abs_diff(350) < 65, "{led_by_few}");
    // The 21 leave room for a second of the seven only in the four teams of five.
    let has_two = |team: &Vec<usize>| team.iter().filter(|&&player| player < 7).count() == 2;
    let mut times = [0; 6];
    for draw in draws(6) {
        times[draw.by_prize().iter().position(has_two).unwrap()] += 1;
    }
    assert!(times[..4].iter().all(|times| (25..75).contains(times)), "{times:?}");
}
