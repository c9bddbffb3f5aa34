//! `dari draw`.

use std::io::{self, Write};

use serde::Serialize;

use super::{Format, json_line};
use crate::failure;
use crate::game::ladder::{Draw, Method, Row};
use crate::history::NamedPrize;
use crate::text::{Lang, ladder as layout};

#[derive(Serialize)]
struct Json<'a> {
    seed: &'a str,
    classic: bool,
    names: Vec<&'a str>,
    prizes: Vec<&'a str>,
    rows: Vec<&'a [bool]>,
    results: Vec<NamedPrize<'a>>,
}

pub fn draw(output: &mut impl Write, draw: &Draw, format: Format, lang: Lang) -> io::Result<()> {
    if draw.recipe().shuffles_prizes() {
        failure::notify(lang.prizes_shuffled());
    }
    match format {
        Format::Text => {
            layout::picture(draw).try_for_each(|line| writeln!(output, "{line}"))?;
            writeln!(output, "\n{}", layout::summary(draw))
        }
        Format::Json => {
            let json = Json {
                seed: draw.seed().as_str(),
                classic: draw.recipe().style.method == Method::Classic,
                names: draw.names().iter().collect(),
                prizes: draw.foot().collect(),
                rows: draw.rows().as_slice().iter().map(Row::rungs).collect(),
                results: draw.results().into_iter().map(NamedPrize::from).collect(),
            };
            json_line(output, &json)
        }
    }
}
