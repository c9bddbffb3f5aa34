//! What `draw --json` prints.

use std::borrow::Cow;
use std::collections::BTreeMap;

use serde::Serialize;

use super::seat_map::Spot;
use super::summary::Summary;
use crate::game::ladder::{Ladder, RungRow};
use crate::game::names::Name;
use crate::store::{NamedPrize, StoredRules};
use crate::text::Lang;

#[derive(Serialize)]
pub struct Json<'a> {
    seed: &'a str,
    classic: bool,
    names: Vec<&'a str>,
    prizes: Vec<Cow<'a, str>>,
    rows: Vec<&'a [bool]>,
    results: Vec<JsonResult<'a>>,
    #[serde(skip_serializing_if = "StoredRules::is_empty")]
    rules: StoredRules,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    weighted: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    changed_by_hand: bool,
    /// Whether it had private rules or went by earlier draws. Only its record holds those.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    private: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    attempt: Option<usize>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    leaders: Vec<&'a str>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    reserves: Vec<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    repeats: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    seats: Option<Vec<Vec<Option<String>>>>,
}

#[derive(Serialize)]
struct JsonResult<'a> {
    #[serde(flatten)]
    result: NamedPrize<'a>,
    #[serde(flatten)]
    kept: BTreeMap<String, &'a str>,
}

impl<'a> Json<'a> {
    /// A raffle has no `ladder`.
    pub fn new(summary: &'a Summary, ladder: Option<&'a Ladder>, lang: Lang) -> Self {
        let draw = &summary.draw;
        let recipe = draw.recipe();
        let (prizes, rows) = match ladder {
            Some(ladder) => (
                ladder.feet().into_iter().map(|player| lang.prize(draw.prize_of(player))).collect(),
                ladder.rows().as_slice().iter().map(RungRow::rungs).collect(),
            ),
            None => (
                draw.prizes().as_slice().iter().map(|prize| lang.prize(prize)).collect(),
                Vec::new(),
            ),
        };
        // A column that is called like a field of the result must not replace it.
        let field = |heading: &str| {
            if matches!(heading, "name" | "prize") {
                format!("{heading} (2)")
            } else {
                heading.to_owned()
            }
        };
        let result = |(player, result): (usize, _)| JsonResult {
            result: NamedPrize::new(result, lang),
            kept: summary
                .kept
                .iter()
                .map(|column| (field(&column.heading), column.cells[player].as_str()))
                .collect(),
        };
        let names = |row: Vec<Spot>| {
            row.into_iter().map(|spot| Some(spot.sitter?.name.as_str().to_owned())).collect()
        };
        Self {
            seed: draw.seed().as_str(),
            classic: recipe.is_classic(),
            names: draw.names().iter().collect(),
            prizes,
            rows,
            results: draw.results().enumerate().map(result).collect(),
            rules: StoredRules::of(recipe.rules(), recipe.exceptions()),
            weighted: summary.is_weighted(),
            changed_by_hand: summary.is_changed_by_hand(),
            private: recipe.has_private_input(),
            attempt: draw.attempt(),
            leaders: summary.leaders().map(Name::as_str).collect(),
            reserves: summary.reserves.iter().map(Name::as_str).collect(),
            repeats: summary.repeats,
            seats: summary.seat_map().map(|map| map.rows.into_iter().map(names).collect()),
        }
    }
}
