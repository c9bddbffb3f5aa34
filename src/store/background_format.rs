//! What a draw knew about its players, in JSON. A value stands in it as an anonymous letter.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use crate::game::group::Ledger;
use crate::game::ladder::{Background, Placement, Prize, Values};
use crate::game::names::{Name, Names};

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StoredBackground {
    columns: Vec<StoredValues>,
    past: Vec<StoredPlacement>,
}

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredValues {
    /// One for each name.
    values: Vec<String>,
    scores: usize,
}

/// People stand in it by their rails in a record, and by their numbers in a group.
#[derive(PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StoredPlacement {
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    mates: Vec<Vec<usize>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    desks: Vec<(usize, usize)>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    prizes: Vec<(usize, StoredPrize)>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    leaders: Vec<usize>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    gifts: Vec<[usize; 2]>,
}

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
enum StoredPrize {
    Place(usize),
    Typed(String),
}

/// `A` to `Z`, and then `A1` to `Z1`.
fn letter(value: usize) -> String {
    let letter = char::from(b'A' + (value % 26) as u8);
    if value < 26 { letter.into() } else { format!("{letter}{}", value / 26) }
}

fn value(text: &str) -> Option<usize> {
    let (letter, round) = text.split_at_checked(1)?;
    let place = ('A'..='Z').position(|known| letter.starts_with(known))?;
    let round: u16 = if round.is_empty() { 0 } else { round.parse().ok()? };
    Some(usize::from(round) * 26 + place)
}

impl StoredPlacement {
    pub fn of<P>(placement: &Placement<P>, number: impl Fn(&P) -> Option<usize>) -> Self {
        let Placement { mates, desks, prizes, leaders, gifts } = placement.map(number);
        let stored = |(person, prize): (usize, Prize)| match prize {
            Prize::Place(place) => Some((person, StoredPrize::Place(place))),
            Prize::Typed(text) => Some((person, StoredPrize::Typed(text.to_string()))),
            _ => None,
        };
        Self {
            mates,
            desks,
            prizes: prizes.into_iter().filter_map(stored).collect(),
            leaders,
            gifts,
        }
    }

    /// `None` if a number is nobody's, or someone is in more places than a draw gives.
    pub fn check<P>(self, person: impl Fn(&usize) -> Option<P>) -> Option<Placement<P>> {
        let Self { mates, desks, prizes, leaders, gifts } = self;
        let mut numbers: Vec<usize> = mates.iter().flatten().copied().collect();
        numbers.sort_unstable();
        let is_possible = numbers.chunk_by(usize::eq).all(|times| times.len() <= 2);
        numbers.extend(desks.iter().map(|(number, _)| number));
        numbers.extend(
            prizes.iter().map(|(number, _)| number).chain(&leaders).chain(gifts.as_flattened()),
        );
        let are_known = numbers.iter().all(|number| person(number).is_some());
        let held = |(number, prize): (usize, StoredPrize)| match prize {
            StoredPrize::Place(place) => Some((number, Prize::Place(place))),
            StoredPrize::Typed(text) => Some((number, Prize::typed(&text).ok()?)),
        };
        let prizes = prizes.into_iter().map(held).collect::<Option<_>>()?;
        let is_possible = is_possible && gifts.iter().all(|[from, to]| from != to);
        (is_possible && are_known)
            .then(|| Placement { mates, desks, prizes, leaders, gifts }.map(person))
    }
}

impl StoredBackground {
    pub fn of(background: &Background, names: &Names) -> Self {
        let Background { columns, past } = background;
        let column = |column: &Values| {
            let values = names.as_slice().iter().map(|name| letter(column.of[name])).collect();
            StoredValues { values, scores: column.scores }
        };
        let players = names.as_slice().iter().filter(|_| !past.is_empty());
        let rails: HashMap<&Name, usize> = players.zip(1..).collect();
        let rail = |name: &Name| rails.get(name).copied();
        Self {
            columns: columns.iter().map(column).collect(),
            past: past.iter().map(|placement| StoredPlacement::of(placement, rail)).collect(),
        }
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub fn check(self, names: &Names) -> Option<Background> {
        let Self { columns, past } = self;
        let column = |StoredValues { values, scores }: StoredValues| {
            let values: Vec<usize> =
                values.iter().map(|text| value(text)).collect::<Option<_>>()?;
            let is_whole = values.len() == names.count();
            is_whole.then(|| Values {
                of: names.as_slice().iter().cloned().zip(values).collect(),
                scores,
            })
        };
        if past.len() > Ledger::PLACEMENTS {
            return None;
        }
        let name = |rail: &usize| names.as_slice().get(rail.checked_sub(1)?).cloned();
        Some(Background {
            columns: columns.into_iter().map(column).collect::<Option<_>>()?,
            past: past.into_iter().map(|placement| placement.check(name)).collect::<Option<_>>()?,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn letters_read_back_past_the_alphabet() {
        assert_eq!([0, 25, 26, 499].map(letter), ["A", "Z", "A1", "F19"]);
        assert!((0..500).all(|number| value(&letter(number)) == Some(number)));
        assert_eq!(["", "a", "가", "A-1"].map(value), [None; 4]);
    }
}
