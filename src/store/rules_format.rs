//! A draw's rules in JSON: by name in a record and in `draw --json`, and by number in a group.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use crate::game::label;
use crate::game::ladder::{Exceptions, Room, RuleName, Rules, Seat, Weight};
use crate::game::names::Name;
use crate::input::value;

const OUTRIGHT: &str = "outright";
const FORFEITS: &str = "forfeits";
const SWAPS: &str = "swaps";

/// A field for each rule that is set.
#[derive(Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoredRules(Map<String, Value>);

pub(super) fn texts<'a>(names: impl IntoIterator<Item = &'a Name>) -> Vec<String> {
    names.into_iter().map(|name| name.as_str().to_owned()).collect()
}

pub(super) fn names(texts: &[String]) -> Option<Vec<Name>> {
    texts.iter().map(|text| Name::restore(text).ok()).collect()
}

pub(super) fn seats<'a>(seats: impl IntoIterator<Item = &'a Seat>) -> Vec<String> {
    seats.into_iter().map(Seat::to_string).collect()
}

pub(super) fn room(blocks: Vec<usize>, empty: &[String]) -> Option<Room> {
    let empty = empty.iter().map(|text| value::seat(text).ok()).collect::<Option<_>>()?;
    Some(Room::new(blocks)?.with_empty(empty))
}

fn field(rule: RuleName) -> String {
    rule.key().replace('-', "_")
}

impl StoredRules {
    pub fn of(rules: &Rules, exceptions: &Exceptions) -> Self {
        Self::by(rules, exceptions, |name| name.as_str().to_owned())
    }

    pub(super) fn check(self) -> Option<(Rules, Exceptions)> {
        self.check_by(|text: &String| Name::restore(text).ok())
    }

    pub(super) fn by<P: Clone, K: Serialize + Ord + Clone>(
        rules: &Rules<P>,
        exceptions: &Exceptions<P>,
        key: fn(&P) -> K,
    ) -> Self {
        let rules = rules.map(|person| Some(key(person)));
        let mut fields = Map::new();
        for rule in rules.names() {
            let value = match rule {
                RuleName::Switch(_) => json!(true),
                RuleName::Weights => {
                    let tickets = rules.weights.iter().map(|(who, weight)| (who, weight.get()));
                    json!(BTreeMap::from_iter(tickets))
                }
                RuleName::List(list) if list.has_sets() => json!(rules.lists(list)),
                RuleName::List(list) => json!(rules.lists(list).concat()),
                RuleName::Sit => {
                    let seats =
                        rules.seats().into_iter().map(|(who, seat)| (who, seat.to_string()));
                    json!(BTreeMap::from_iter(seats))
                }
                RuleName::Balance => json!(rules.columns()),
            };
            fields.insert(field(rule), value);
        }
        let Exceptions { outright, forfeits, swaps } = exceptions.map(|person| Some(key(person)));
        let lists =
            [(OUTRIGHT, json!(outright)), (FORFEITS, json!(forfeits)), (SWAPS, json!(swaps))];
        for (field, list) in lists.into_iter().filter(|(_, list)| *list != json!([])) {
            fields.insert(field.to_owned(), list);
        }
        Self(fields)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Takes a field out. One that is missing is empty, and one of the wrong type is `None`.
    fn take<T: DeserializeOwned + Default>(&mut self, field: &str) -> Option<T> {
        self.0.remove(field).map_or(Some(T::default()), |value| serde_json::from_value(value).ok())
    }

    pub(super) fn check_by<P: Clone, K: DeserializeOwned + Ord>(
        mut self,
        person: impl Fn(&K) -> Option<P>,
    ) -> Option<(Rules<P>, Exceptions<P>)> {
        let people = |keys: Vec<K>| keys.iter().map(&person).collect::<Option<Vec<P>>>();
        let mut rules = Rules::default();
        for rule in RuleName::ALL {
            let field = field(rule);
            match rule {
                RuleName::Switch(switch) => {
                    rules.switches.extend(self.take::<bool>(&field)?.then_some(switch))
                }
                RuleName::Weights => {
                    for (key, tickets) in self.take::<BTreeMap<K, usize>>(&field)? {
                        rules.weights.push((person(&key)?, Weight::new(tickets)?));
                    }
                }
                RuleName::List(list) => {
                    let lists: Vec<Vec<K>> =
                        if list.has_sets() { self.take(&field)? } else { vec![self.take(&field)?] };
                    rules.set_lists(list, lists.into_iter().map(people).collect::<Option<_>>()?);
                }
                RuleName::Sit => {
                    let seats: BTreeMap<K, String> = self.take(&field)?;
                    let seat =
                        |(key, text): (&K, &String)| Some((person(key)?, value::seat(text).ok()?));
                    rules.set_seats(seats.iter().map(seat).collect::<Option<_>>()?);
                }
                RuleName::Balance => {
                    let headings: Vec<String> = self.take(&field)?;
                    headings.iter().try_for_each(|heading| label::check(heading)).ok()?;
                    rules.set_columns(headings);
                }
            }
        }
        let outright = people(self.take(OUTRIGHT)?)?;
        let forfeits = people(self.take(FORFEITS)?)?;
        let pair = |[one, other]: [K; 2]| Some([person(&one)?, person(&other)?]);
        let swaps = self.take::<Vec<_>>(SWAPS)?.into_iter().map(pair).collect::<Option<_>>()?;
        // An unknown rule is refused, because a draw without it would be another draw.
        self.is_empty().then_some((rules, Exceptions { outright, forfeits, swaps }))
    }
}
