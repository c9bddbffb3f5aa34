//! What a draw knows about its players besides their names: their values, and whom they have met.
//!
//! It is part of the record, so it says who shares a value and never what the value is.

use std::collections::BTreeMap;

use crate::game::names::{Name, Names};

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Background {
    /// One for each column that is balanced.
    pub columns: Vec<Values>,
    /// The routine's earlier teams or seats, the latest last.
    pub past: Vec<Placement>,
}

/// Who shares a value in one column.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Values {
    /// Equal cells have the same number.
    pub of: BTreeMap<Name, usize>,
    /// The numbers below this one stand for scores, from the lowest up.
    pub scores: usize,
}

/// Who ended up with whom in one draw. `P` stands for a person.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Placement<P = Name> {
    /// Each team, or each pair of desk-mates.
    pub mates: Vec<Vec<P>>,
    /// Who had which desk. Teams have none.
    pub desks: Vec<(P, usize)>,
}

impl Values {
    /// A blank is a value of its own. `cells` has one for each of the `names`.
    pub fn new(names: &Names, cells: &[String]) -> Self {
        let score = |cell: &str| cell.parse::<f64>().ok().filter(|score| score.is_finite());
        let mut scores: Vec<f64> = Vec::new();
        // A few may have a word in place of a score, like 결시. Each word is a value of its own.
        let filled = cells.iter().filter(|cell| !cell.is_empty()).count();
        if cells.iter().filter_map(|cell| score(cell)).count() * 2 > filled {
            scores.extend(cells.iter().filter_map(|cell| score(cell)));
            scores.sort_by(f64::total_cmp);
            scores.dedup();
        }
        // Other values are numbered as they come, since their order would hint at what they are.
        let mut others: BTreeMap<String, usize> = BTreeMap::new();
        let mut of = BTreeMap::new();
        for (name, cell) in names.as_slice().iter().zip(cells) {
            let next = scores.len() + others.len();
            let number = match score(cell).filter(|_| !scores.is_empty()) {
                Some(score) => scores.partition_point(|&lower| lower < score),
                None => *others.entry(cell.to_lowercase()).or_insert(next),
            };
            of.insert(name.clone(), number);
        }
        Self { of, scores: scores.len() }
    }
}

impl<P> Placement<P> {
    /// The same about what `find` makes of each person. It forgets those it does not find.
    pub fn map<Q>(&self, find: impl Fn(&P) -> Option<Q>) -> Placement<Q> {
        let desk = |(person, desk): &(P, usize)| Some((find(person)?, *desk));
        Placement {
            mates: self.mates.iter().map(|set| set.iter().filter_map(&find).collect()).collect(),
            desks: self.desks.iter().filter_map(desk).collect(),
        }
    }

    /// Each two who were together.
    pub fn pairs(&self) -> impl Iterator<Item = (&P, &P)> {
        self.mates.iter().flat_map(|set| pairs(set))
    }
}

pub(super) fn pairs<P>(set: &[P]) -> impl Iterator<Item = (&P, &P)> {
    set.iter()
        .enumerate()
        .flat_map(|(place, one)| set[..place].iter().map(move |other| (other, one)))
}
