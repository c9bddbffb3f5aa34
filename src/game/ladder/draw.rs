//! One ladder with its result.

use super::{Method, Recipe, Rows, Style, fair};
use crate::game::names::{self, NameError, Names};
use crate::game::seed::Seed;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Draw {
    origin: Origin,
    board: Board,
}

#[derive(Debug, Clone, PartialEq, Eq)]
struct Origin {
    seed: Seed,
    recipe: Recipe,
}

#[derive(Debug, Clone, PartialEq, Eq)]
struct Board {
    rows: Rows,
    /// For each rail, the prize at its foot, as a place in the typed list.
    foot: Vec<usize>,
}

/// Whose result is asked for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Query {
    Rail(usize),
    Everyone,
}

impl Board {
    fn build(seed: &Seed, recipe: &Recipe) -> Self {
        let players = recipe.line_up.names().players();
        let Style { height, method } = recipe.style;
        let mut coin = seed.coin();
        let mut foot: Vec<usize> = (0..players.get()).collect();
        let rows = match method {
            Method::Classic => Rows::flip(players, height, &mut coin),
            Method::Fair if recipe.shuffles_prizes() => {
                let rows = Rows::flip(players, height, &mut coin);
                foot = fair::outcome(seed, players);
                rows.as_slice().iter().for_each(|row| row.carry(&mut foot));
                rows
            }
            Method::Fair => fair::lay(&fair::outcome(seed, players), players, height, &mut coin),
        };
        Self { rows, foot }
    }
}

impl Draw {
    pub fn new(seed: Seed, recipe: Recipe) -> Self {
        Self { board: Board::build(&seed, &recipe), origin: Origin { seed, recipe } }
    }

    pub fn seed(&self) -> &Seed {
        &self.origin.seed
    }

    pub fn recipe(&self) -> &Recipe {
        &self.origin.recipe
    }

    pub fn names(&self) -> &Names {
        self.recipe().line_up.names()
    }

    pub fn rows(&self) -> &Rows {
        &self.board.rows
    }

    /// The prize at the foot of `rail`.
    pub fn prize_under(&self, rail: usize) -> &str {
        self.recipe().line_up.prizes().at(self.board.foot[rail])
    }

    /// The prizes from left to right, as they stand at the foot.
    pub fn foot(&self) -> impl Iterator<Item = &str> + Clone {
        (0..self.board.foot.len()).map(|rail| self.prize_under(rail))
    }

    /// The rail at whose foot a prize stands, given its place in the typed list.
    pub fn rail_of_prize(&self, prize: usize) -> usize {
        fair::invert(&self.board.foot)[prize]
    }

    /// The prize that the name on top of `rail` wins.
    pub fn prize_of(&self, rail: usize) -> &str {
        self.prize_under(self.rows().follow(rail))
    }

    /// Each name with its prize, in name order.
    pub fn results(&self) -> Vec<(&str, &str)> {
        // Carrying the prizes up the ladder once is far cheaper than following every path down.
        let mut prizes: Vec<&str> = self.foot().collect();
        self.rows().as_slice().iter().rev().for_each(|row| row.carry(&mut prizes));
        self.names().iter().zip(prizes).collect()
    }

    pub fn query(&self, text: &str) -> Result<Query, NameError> {
        if names::means_everyone(text) {
            return Ok(Query::Everyone);
        }
        self.names().find(text).map(Query::Rail)
    }

    /// Tickets belong to rails, so two players who change places change prizes too.
    pub fn swap_names(&mut self, first: usize, second: usize) {
        self.origin.recipe.line_up.swap_names(first, second);
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use proptest::prelude::*;

    use super::*;
    use crate::game::ladder::Row;
    use crate::testing::{cases, numbered_draw, spec_draw, spec_rows};

    fn prize_numbers(draw: &Draw) -> Vec<usize> {
        draw.results().iter().map(|(_, prize)| prize.parse().unwrap()).collect()
    }

    #[test]
    fn the_specs_ladder_gives_the_specs_results() {
        let draw = spec_draw();
        assert_eq!(draw.rows(), &spec_rows());
        assert_eq!((draw.names().count(), draw.names().at(3)), (4, "jk"));
        let results = [("pobi", "꽝"), ("honux", "3000"), ("crong", "꽝"), ("jk", "5000")];
        assert_eq!(draw.results(), results);
    }

    #[test]
    fn a_result_is_asked_for_by_name_or_for_all() {
        let draw = spec_draw();
        assert_eq!((draw.query("honux"), draw.prize_of(1)), (Ok(Query::Rail(1)), "3000"));
        assert_eq!(draw.query(" ALL "), Ok(Query::Everyone));
        assert_eq!(draw.query("brown"), Err(NameError::Unknown("brown".into())));
    }

    #[test]
    fn names_that_change_rails_change_prizes() {
        let mut draw = spec_draw();
        draw.swap_names(0, 1);
        assert_eq!(draw.results()[..2], [("honux", "꽝"), ("pobi", "3000")]);
        assert_eq!(draw, Draw::new(draw.seed().clone(), draw.recipe().clone()));
    }

    #[test]
    fn every_order_of_up_to_five_occurs_about_as_often() {
        for (players, orders) in [(2, 2), (3, 6), (4, 24), (5, 120)] {
            let mut seen: HashMap<Vec<usize>, usize> = HashMap::new();
            for number in 0..orders * 40 {
                let draw = numbered_draw(&number.to_string(), players, players);
                assert!(!draw.recipe().shuffles_prizes());
                *seen.entry(prize_numbers(&draw)).or_default() += 1;
            }
            assert_eq!(seen.len(), orders);
            assert!(seen.values().all(|times| (15..=70).contains(times)), "{seen:?}");
        }
    }

    #[test]
    fn the_largest_and_the_lowest_ladders_follow_their_tickets() {
        for height in [1, 499, 500, 1000] {
            let draw = numbered_draw("large", 500, height);
            assert_eq!(prize_numbers(&draw), fair::outcome(draw.seed(), draw.names().players()));
        }
    }

    proptest! {
        #![proptest_config(cases(200))]

        #[test]
        fn the_rungs_lead_to_the_ticket_outcome(seed in "[a-z가-힣]{1,8}", players in 2..40_usize, height in 1..60_usize) {
            let draw = numbered_draw(&seed, players, height);
            let outcome = fair::outcome(draw.seed(), draw.names().players());
            let followed: Vec<usize> = (0..players).map(|rail| draw.prize_of(rail).parse().unwrap()).collect();
            prop_assert_eq!(&followed, &outcome);
            prop_assert_eq!(&prize_numbers(&draw), &outcome);
            prop_assert_eq!(draw.rows().as_slice().len(), height);
            prop_assert!(draw.rows().as_slice().iter().all(|row| Row::new(row.rungs().to_vec()).is_some()));
            prop_assert!(height < players || draw.foot().eq(draw.recipe().line_up.prizes().iter()));
        }
    }
}
