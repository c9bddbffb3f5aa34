//! What a draw knows about its players besides their names: their values, and whom they have met.
//!
//! It is part of the record, so it says who shares a value and never what the value is.

use std::collections::{BTreeMap, BTreeSet};

use super::prizes::{Prize, Prizes};
use crate::game::names::{Name, Names};

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Background {
    /// One for each column that is balanced.
    pub columns: Vec<Values>,
    /// The routine's earlier draws of the same kind, such as teams or seats, the latest last.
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

/// Who ended up with whom or with what in one draw. `P` stands for a person.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Placement<P = Name> {
    /// Each team, or each pair of desk-mates.
    pub mates: Vec<Vec<P>>,
    /// Who had which desk. Teams have none.
    pub desks: Vec<(P, usize)>,
    /// Who had which duty, or which place in an order.
    pub prizes: Vec<(P, Prize)>,
    pub leaders: Vec<P>,
    /// Each Secret Santa, and whom they gave to.
    pub gifts: Vec<[P; 2]>,
}

impl<P> Default for Placement<P> {
    fn default() -> Self {
        Self { mates: vec![], desks: vec![], prizes: vec![], leaders: vec![], gifts: vec![] }
    }
}

impl Values {
    /// A blank is a value of its own. `cells` has one for each of the `names`.
    pub fn new(names: &Names, cells: &[String]) -> Self {
        let mut scores: Vec<f64> = Vec::new();
        if are_scores(cells) {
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

    /// A column in which nearly every text differs, like e-mails, has no kinds to spread over the
    /// teams.
    pub fn can_be_balanced(cells: &[String]) -> bool {
        const A_FEW: usize = 3;
        let texts = Vec::from_iter(cells.iter().filter(|cell| !cell.is_empty()));
        let kinds = BTreeSet::from_iter(texts.iter().map(|text| text.to_lowercase())).len();
        are_scores(cells) || kinds <= A_FEW || kinds * 10 <= texts.len() * 9
    }
}

/// A few may have a word in place of a score, like 결시.
fn are_scores(cells: &[String]) -> bool {
    let filled = cells.iter().filter(|cell| !cell.is_empty()).count();
    cells.iter().filter_map(|cell| score(cell)).count() * 2 > filled
}

/// A score as people write it: `85`, `85%`, `85점`, `85 cm`, `85,5` or `17/20`, which is 85.
fn score(cell: &str) -> Option<f64> {
    let cell = cell.trim_end_matches(|unit: char| unit.is_alphabetic() || "%％".contains(unit));
    let score = match cell.split_once('/') {
        Some((points, most)) => 100.0 * number(points)? / number(most)?,
        None => number(cell)?,
    };
    score.is_finite().then_some(score)
}

/// A comma before three digits parts thousands, unless it follows a lone 0. Any other is a point.
fn number(text: &str) -> Option<f64> {
    let text = text.trim();
    let whole = text.split_once('.').map_or(text, |(whole, _)| whole);
    let has_thousands =
        !whole.starts_with("0,") && whole.split(',').skip(1).all(|part| part.len() == 3);
    text.replace(',', if has_thousands { "" } else { "." }).parse().ok()
}

impl<P> Placement<P> {
    /// The same placement with each person replaced by what `find` gives. Those it does not find
    /// are left out.
    pub fn map<Q>(&self, find: impl Fn(&P) -> Option<Q>) -> Placement<Q> {
        let desk = |(person, desk): &(P, usize)| Some((find(person)?, *desk));
        let held = |(person, prize): &(P, Prize)| Some((find(person)?, prize.clone()));
        Placement {
            prizes: self.prizes.iter().filter_map(held).collect(),
            leaders: self.leaders.iter().filter_map(&find).collect(),
            gifts: self
                .gifts
                .iter()
                .filter_map(|[from, to]| Some([find(from)?, find(to)?]))
                .collect(),
            mates: self.mates.iter().map(|set| set.iter().filter_map(&find).collect()).collect(),
            desks: self.desks.iter().filter_map(desk).collect(),
        }
    }

    /// Whether it has anything to say about a draw for these prizes. Teams and seats that share a
    /// routine do not count against each other.
    pub fn bears_on(&self, prizes: &Prizes) -> bool {
        match (prizes.room(), prizes.teams()) {
            (Some(_), _) => !self.desks.is_empty(),
            (_, Some(_)) => self.desks.is_empty() && !self.mates.is_empty(),
            _ if prizes.is_santa() => !self.gifts.is_empty(),
            _ => !self.prizes.is_empty(),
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::names;

    fn values(cells: [&str; 4]) -> Values {
        Values::new(&names("a,b,c,d"), &cells.map(String::from))
    }

    #[test]
    fn scores_rank_alike_however_they_are_written() {
        let plain = values(["95", "9", "85.5", "100"]);
        assert_eq!(
            (Vec::from_iter(plain.of.values().copied()), plain.scores),
            (vec![2, 0, 1, 3], 4)
        );
        for cells in [
            ["95%", "9%", "85.5 %", "100%"],
            ["95점", "9점", "85.5점", "100 점"],
            ["195cm", "90 cm", "185.5cm", "200cm"],
            ["95", "0,125", "85,5", "100"],
            ["95/100", "9", "85,5 / 100", "20/20점"],
            ["1,200", "950", "1,050.5", "1,000,000"],
        ] {
            assert_eq!(values(cells), plain, "{cells:?}");
        }
    }

    #[test]
    fn texts_can_be_balanced_only_if_some_are_shared() {
        let can = |cells: &str| {
            Values::can_be_balanced(&Vec::from_iter(cells.split(',').map(String::from)))
        };
        assert!(["w,x,X,y,z", "captain,,,", "F,M", "1,2,3,4,결시"].into_iter().all(can));
        assert!(!can("a@x.kr,b@x.kr,c@x.kr,d@x.kr,,,"));
    }
}
