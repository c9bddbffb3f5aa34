//! A rule as the search sees it: what each breach of it costs.

use super::layout::Layout;
use crate::game::ladder::rules::RuleName;

pub type Cost = i64;

/// Whoever are mates are near each other too.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tie {
    Far,
    Near,
    Mates,
}

#[derive(Default)]
pub struct Demand {
    /// The name of a rule that must hold. `None` may fall short.
    pub rule: Option<RuleName>,
    pub(super) pairs: Vec<PairCost>,
    pub(super) spots: Vec<SpotCost>,
    /// What it costs when it is met. No arrangement costs less.
    pub least: Cost,
}

/// It is paid when the two are at least this close.
pub(super) struct PairCost {
    pub people: [usize; 2],
    pub tie: Tie,
    pub cost: Cost,
}

pub(super) struct SpotCost {
    pub person: usize,
    pub spot: usize,
    pub cost: Cost,
}

impl Demand {
    /// One breach of a rule that must hold outweighs all that may fall short.
    pub const MUST: Cost = 1 << 36;
    /// One of these outweighs all the repeats of a room.
    pub const SHOULD: Cost = 1 << 24;

    pub fn of(rule: RuleName) -> Self {
        Self { rule: Some(rule), ..Self::default() }
    }

    pub fn charge_pair(&mut self, people: [usize; 2], tie: Tie, cost: Cost) {
        self.pairs.push(PairCost { people, tie, cost });
    }

    pub fn charge_spot(&mut self, person: usize, spot: usize, cost: Cost) {
        self.spots.push(SpotCost { person, spot, cost });
    }

    /// `spots` has each person's.
    pub(super) fn cost(&self, spots: &[usize], layout: &Layout) -> Cost {
        let is_close = |pair: &&PairCost| {
            let [one, other] = pair.people;
            layout.tie(spots[one], spots[other]) >= pair.tie
        };
        let pairs = self.pairs.iter().filter(is_close).map(|pair| pair.cost);
        let taken = self.spots.iter().filter(|charge| spots[charge.person] == charge.spot);
        pairs.chain(taken.map(|charge| charge.cost)).sum()
    }

    pub(super) fn is_met(&self, spots: &[usize], layout: &Layout) -> bool {
        self.cost(spots, layout) == self.least
    }
}
