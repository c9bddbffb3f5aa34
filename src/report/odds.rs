//! `dari odds`.

use std::io::{self, Write};

use serde::Serialize;

use super::heat_map::{self, Look};
use super::json;
use crate::game::ladder::{Chance, Height, Odds};
use crate::game::names::Players;
use crate::request::Format;
use crate::text::Lang;

#[derive(Serialize)]
struct Json<'a> {
    players: usize,
    height: usize,
    fair: f64,
    classic: &'a [Vec<f64>],
}

pub fn odds(
    output: &mut impl Write,
    players: Players,
    height: Height,
    format: Format,
    look: Look,
) -> io::Result<()> {
    let odds = Odds::classic(players, height);
    let players = players.get();
    let height = height.get();
    let lang = look.lang;
    if format == Format::Json {
        return json::line(
            output,
            &Json { players, height, fair: odds.fair(), classic: odds.rows() },
        );
    }
    let name = |cell: Chance, message: fn(Lang, usize, usize, &str, f64) -> String| {
        let (start, end) = cell.rails;
        message(
            lang,
            start + 1,
            end + 1,
            &percent(cell.probability),
            cell.probability / odds.fair(),
        )
    };
    writeln!(output, "{}", lang.odds_heading(players, height))?;
    writeln!(output, "{}\n", heat_map::lines(&odds, look).join("\n"))?;
    writeln!(output, "{}", name(odds.best(), Lang::odds_best))?;
    writeln!(output, "{}", name(odds.worst(), Lang::odds_worst))?;
    writeln!(output, "{}", lang.odds_fair(players, &percent(odds.fair())))
}

/// A chance that is tiny but real must not read as none.
fn percent(probability: f64) -> String {
    match probability * 100.0 {
        tiny if tiny > 0.0 && tiny < 0.001 => format!("{tiny:.1e}"),
        percent => format!("{percent:.3}"),
    }
}
