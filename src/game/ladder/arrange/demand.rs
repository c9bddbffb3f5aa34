//! A rule as the search sees it: what each breach of it costs.

use super::layout::{Layout, Tie};

pub type Cost = i64;

#[derive(Default)]
pub struct Demand {
    /// Whether a draw fails if this cannot be met. Otherwise the search only does its best.
    must_hold: bool,
    pub(super) pairs: Vec<PairCost>,
    pub(super) spots: Vec<SpotCost>,
    /// What it costs when it is met. No arrangement costs less.
    pub least: Cost,
}

/// What two people cost when they are at least this close to each other.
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
    /// A desk that is fixed outweighs the rows that any other rule wants.
    pub const FIXED: Cost = Self::MUST << 10;
    /// The cost of a wish, such as mixed desk-mates. It outweighs all the repeats of a room.
    pub const SHOULD: Cost = 1 << 24;

    pub fn that_must_hold() -> Self {
        Self { must_hold: true, ..Self::default() }
    }

    pub fn charge_pair(&mut self, people: [usize; 2], tie: Tie, cost: Cost) {
        self.pairs.push(PairCost { people, tie, cost });
    }

    pub fn charge_spot(&mut self, person: usize, spot: usize, cost: Cost) {
        self.spots.push(SpotCost { person, spot, cost });
    }

    /// `spots` has each person's.
    pub fn cost(&self, spots: &[usize], layout: &Layout) -> Cost {
        let is_close = |pair: &&PairCost| {
            let [one, other] = pair.people;
            layout.tie(spots[one], spots[other]) >= pair.tie
        };
        let pairs = self.pairs.iter().filter(is_close).map(|pair| pair.cost);
        let taken = self.spots.iter().filter(|charge| spots[charge.person] == charge.spot);
        pairs.chain(taken.map(|charge| charge.cost)).sum()
    }

    pub fn holds(&self, spots: &[usize], layout: &Layout) -> bool {
        !self.must_hold || self.cost(spots, layout) == self.least
    }
}
