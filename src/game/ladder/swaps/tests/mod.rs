mod odds;

use std::collections::HashSet;

use proptest::prelude::*;

use crate::game::ladder::*;
use crate::game::names::Names;
use crate::testing::{Rule, cases, names, numbered, rules, seed, some};

fn room(blocks: &[usize]) -> Stakes {
    Stakes::Seats(Room::new(blocks.to_vec()).unwrap())
}

/// Each letter of a column is one person's value.
fn column(names: &Names, letters: &str) -> Values {
    Values::new(names, &letters.chars().map(String::from).collect::<Vec<_>>())
}

fn draw(
    text: &str,
    names: &Names,
    stakes: &Stakes,
    mut rules: Rules,
    background: Background,
) -> Result<Draw, RuleError> {
    rules.set_columns(vec!["x".to_owned(); background.columns.len()]);
    let recipe = Recipe::new(names.clone(), stakes.clone(), Height::USUAL, Method::Fair)?;
    let recipe = recipe.with_rules(&rules, &Exceptions::default())?;
    Draw::new(seed(text), recipe.with_background(background))
}

fn balanced(columns: Vec<Values>) -> Background {
    Background { columns, past: Vec::new() }
}

fn is_even(draw: &Draw, values: &[usize]) -> bool {
    values.iter().all(|value| {
        let count = |team: &Vec<usize>| team.iter().filter(|&&one| values[one] == *value).count();
        let counts: Vec<usize> = draw.by_prize().iter().map(count).collect();
        counts.iter().max().unwrap() - counts.iter().min().unwrap() <= 1
    })
}

/// Fresh draws one after the other.
fn season(people: usize, stakes: &Stakes, weeks: usize) -> Vec<Draw> {
    let names = names(&numbered(people));
    let mut background = Background::default();
    let mut draws = Vec::new();
    for week in 0..weeks {
        let rules = rules([Rule::Fresh]);
        let draw =
            draw(&format!("week {week}"), &names, stakes, rules, background.clone()).unwrap();
        background.past.push(draw.placement().unwrap().map(|&one| Some(draw.name(one).clone())));
        draws.push(draw);
    }
    draws
}

proptest! {
    #![proptest_config(cases(40))]

    #[test]
    fn teams_are_even_in_size_and_in_two_columns_whatever_people_are_called(
        cells in prop::collection::vec((0..2usize, 0..4usize), 8..32),
        teams in 2..8usize,
    ) {
        let (genders, levels): (Vec<usize>, Vec<usize>) = cells.into_iter().unzip();
        let [first, renamed] = ["p", "zz"].map(|prefix| {
            let mut people = some(&numbered(genders.len()).replace('p', prefix));
            if prefix == "zz" {
                people.reverse();
            }
            let names = Names::new(people).unwrap();
            let letters = |values: &[usize]| -> String { values.iter().map(|&value| ['a', 'b', 'c', 'd'][value]).collect() };
            let columns = vec![column(&names, &letters(&genders)), column(&names, &letters(&levels))];
            draw("x", &names, &Stakes::Teams(teams), Rules::default(), balanced(columns)).unwrap()
        });
        prop_assert!(is_even(&first, &genders) && is_even(&first, &levels));
        prop_assert!(is_even(&first, &vec![0; genders.len()]));
        prop_assert_eq!(first.places(), renamed.places());
    }

    #[test]
    fn a_rooms_rules_all_hold(people in 20..34usize, in_front in 1..9usize, text in "[a-z]{4}") {
        let names = names(&numbered(people));
        let rules = rules([Rule::Front(some(&numbered(in_front))), Rule::Apart(some("p1,p10,p11")), Rule::Apart(some("p12,p13")), Rule::Together(some("p14,p15")), Rule::Together(some("p16,p12"))]);
        let draw = draw(&text, &names, &room(&[2, 2, 2]), rules, Background::default()).unwrap();
        let desk = |number: usize| draw.places()[number - 1];
        let mut rows: Vec<usize> = (1..=in_front).map(|number| desk(number) / 6).collect();
        rows.sort_unstable();
        prop_assert_eq!(rows, Vec::from_iter((0..in_front).map(|place| place / 6)));
        for (one, other) in [(1, 10), (1, 11), (10, 11), (12, 13)] {
            prop_assert!(!Room::usual().are_near(desk(one), desk(other)));
        }
        prop_assert!(desk(14) / 2 == desk(15) / 2 && desk(16) / 2 == desk(12) / 2);
    }
}

#[test]
fn scores_are_cut_into_bands_and_a_word_among_them_is_a_value() {
    let names = names(&numbered(12));
    let scores = ["9", "100", "35.5", "결시", "70", "10", "결시", "88", "61", "결시", "47", "93"]
        .map(String::from);
    for text in ["a", "b", "c", "d"] {
        let background = balanced(vec![Values::new(&names, &scores)]);
        let draw = draw(text, &names, &Stakes::Teams(3), Rules::default(), background).unwrap();
        assert!(is_even(&draw, &[2, 0, 2, 3, 1, 2, 3, 0, 1, 3, 1, 0]));
    }
}

#[test]
fn desk_mates_differ_as_far_as_the_counts_allow() {
    let names = names(&numbered(12));
    let background = balanced(vec![column(&names, "ffffffffmmmm")]);
    let draw = draw("a", &names, &room(&[2, 2]), Rules::default(), background).unwrap();
    let mates = draw.placement().unwrap().mates;
    assert_eq!(mates.iter().filter(|pair| (pair[0] < 8) == (pair[1] < 8)).count(), 2);
}

#[test]
fn people_whom_the_rules_treat_alike_have_equal_odds() {
    let names = names(&numbered(6));
    let mut with_first = [0_usize; 6];
    let mut leads = [0_usize; 6];
    for number in 0..1800 {
        let rules = rules([Rule::Leaders]);
        let background = balanced(vec![column(&names, "fffmmm")]);
        let draw = draw(&number.to_string(), &names, &Stakes::Pairs, rules, background).unwrap();
        for (player, times) in with_first.iter_mut().enumerate() {
            *times += usize::from(draw.prize_of(player) == draw.prize_of(0));
        }
        for leader in draw.leaders() {
            leads[leader] += 1;
        }
    }
    // The margins are four standard deviations.
    assert!(with_first[3..].iter().all(|times| times.abs_diff(600) < 80), "{with_first:?}");
    assert!(leads.iter().all(|times| times.abs_diff(900) < 85), "{leads:?}");
}

#[test]
fn fresh_teams_and_seats_repeat_nothing_while_there_is_room() {
    assert!(season(28, &Stakes::Teams(7), 5).iter().all(|draw| draw.repeats() == Some(0)));
    let months = season(28, &room(&[2, 2, 2]), 4);
    assert!(months.iter().all(|draw| draw.repeats() == Some(0)));
    let desks = months.iter().flat_map(|draw| draw.places().iter().enumerate());
    assert_eq!(desks.collect::<HashSet<_>>().len(), 4 * 28);
}

#[test]
fn when_pairs_must_meet_again_the_oldest_do() {
    let weeks = season(4, &Stakes::Pairs, 5);
    let partner = |draw: &Draw| (1..4).find(|&other| draw.prize_of(other) == draw.prize_of(0));
    assert_eq!(
        weeks.iter().map(|draw| draw.repeats().unwrap()).collect::<Vec<_>>(),
        [0, 0, 0, 2, 2]
    );
    assert_eq!([partner(&weeks[3]), partner(&weeks[4])], [partner(&weeks[0]), partner(&weeks[1])]);
}

#[test]
fn one_loop_follows_the_tickets() {
    let rules = rules([Rule::OneLoop, Rule::Apart(some("p1,p2,p3"))]);
    let draw =
        draw("a", &names(&numbered(8)), &Stakes::Santa, rules, Background::default()).unwrap();
    let ranking = draw.ranking();
    assert!((0..8).all(|rank| draw.places()[ranking[rank]] == ranking[(rank + 1) % 8]));
    assert!(draw.places()[..3].iter().all(|&recipient| recipient >= 3));
}

#[test]
fn the_swaps_part_four_families_of_ten() {
    let names = names(&numbered(40));
    let apart = rules(names.as_slice().chunks(10).map(|family| Rule::Apart(family.to_vec())));
    let recipe = Recipe::new(names, Stakes::Santa, Height::USUAL, Method::Fair).unwrap();
    let recipe = recipe.with_rules(&apart, &Exceptions::default());
    let recipe = recipe.unwrap();
    for step in [1, 3, 7, 11, 13, 17, 19, 23] {
        let ranking = Vec::from_iter((0..40).map(|rank| rank * step % 40));
        let places = super::places(&seed("a"), &recipe, &ranking).unwrap();
        assert!(places.iter().zip(0..).all(|(recipient, giver)| recipient / 10 != giver / 10));
    }
}

#[test]
fn each_rule_holds_alone_in_a_room_and_too_many_are_refused() {
    let seated = |people: usize, rules: Rules| {
        draw("a", &names(&numbered(people)), &room(&[3, 3]), rules, Background::default())
    };
    let apart = seated(12, rules([Rule::Apart(some("p1,p2,p3"))])).unwrap();
    let mut columns: Vec<usize> = apart.places()[..3].iter().map(|desk| desk % 6).collect();
    columns.sort_unstable();
    assert!(columns.windows(2).all(|pair| pair[1] - pair[0] > 1));
    let together = seated(12, rules([Rule::Together(some("p1,p2,p3"))])).unwrap();
    assert!(together.places()[..3].iter().all(|desk| desk / 3 == together.places()[0] / 3));
    assert_eq!(seated(501, Rules::default()), Err(RuleError::TooManyToArrange));
}

#[test]
fn how_values_are_numbered_leaves_no_trace() {
    let names = names(&numbered(9));
    let values = column(&names, "aaabbbccc");
    let mut renumbered = values.clone();
    for value in renumbered.of.values_mut() {
        *value = 2 - *value;
    }
    let teams = |values: Values| {
        draw("a", &names, &Stakes::Teams(2), Rules::default(), balanced(vec![values])).unwrap()
    };
    assert_eq!(teams(values).places(), teams(renumbered).places());
}

#[test]
fn the_lists_and_columns_in_the_way_are_named_and_no_others() {
    let names = names(&numbered(12));
    let refusal = |listed: Vec<Rule>, letters: &[&str]| {
        let background = balanced(letters.iter().map(|letters| column(&names, letters)).collect());
        match draw("a", &names, &Stakes::Teams(3), rules(listed), background) {
            Err(RuleError::InTheWay(culprits)) => {
                Vec::from_iter(culprits.iter().map(|one| (one.rule.name().key(), one.number)))
            }
            other => panic!("{other:?}"),
        }
    };
    let [apart, together] =
        [Rule::Apart, Rule::Together].map(|rule| move |list: &str| rule(some(list)));
    assert_eq!(
        refusal(vec![together("p9,p10"), together("p1,p2,p3"), together("p3,p4,p5")], &[]),
        [("together", 2), ("together", 3)]
    );
    assert_eq!(
        refusal(vec![together("p1,p2"), apart("p7,p8"), apart("p1,p2,p3")], &[]),
        [("together", 1), ("apart", 2)]
    );
    assert_eq!(
        refusal(
            vec![apart("p3,p4"), together("p5,p6"), together("p1,p2")],
            &["abababababab", "ffmmmmmmmmmm"]
        ),
        [("together", 2), ("balance", 2)]
    );
}

#[test]
fn a_weight_still_brings_the_first_places_after_swaps() {
    let names = names(&numbered(8));
    for stakes in [Stakes::Teams(2), room(&[2, 2])] {
        let is_first = |number: &usize| {
            let rules = rules([Rule::Weights("p1=100"), Rule::Together(some("p7,p8"))]);
            draw(&number.to_string(), &names, &stakes, rules, Background::default())
                .unwrap()
                .places()[0]
                == 0
        };
        assert!((0..30).filter(is_first).count() > 14, "{stakes:?}");
    }
}

#[test]
fn the_search_is_part_of_what_a_seed_means() {
    let last = |draws: Vec<Draw>| draws.last().unwrap().places().to_vec();
    let names = names(&numbered(12));
    let rules = rules([
        Rule::Front(some("p1,p2")),
        Rule::Apart(some("p1,p3,p4")),
        Rule::Together(some("p5,p6")),
    ]);
    let background = balanced(vec![column(&names, "fmfmfmfmfmff")]);
    let seats = draw("friday", &names, &room(&[2, 2]), rules, background).unwrap();
    assert_eq!(last(season(12, &Stakes::Teams(3), 4)), [0, 2, 8, 9, 4, 5, 1, 10, 6, 7, 3, 11]);
    assert_eq!(seats.places(), [0, 1, 8, 2, 7, 6, 5, 9, 3, 4, 10, 11]);
}
