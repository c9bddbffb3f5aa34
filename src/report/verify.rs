//! `dari verify`.

use std::io::Write;
use std::path::Path;

use crate::failure::{Failure, notify};
use crate::game::ladder::Draw;
use crate::input::roster::{self, FileError};
use crate::output::Summary;
use crate::play::{Discrepancy, Past};
use crate::store::{self, MAX_RECORD_BYTES};
use crate::text::ladder::result_line;
use crate::text::{Explain, Lang, measure, replay};

pub fn verify(output: &mut impl Write, path: &Path, lang: Lang) -> Result<(), Failure> {
    let draw = redraw(path, lang)
        .map_err(|cause| Failure::Stopped(format!("{}: {cause}", measure::path(path))))?;
    let digits = draw.names().count().to_string().len();
    for (ticket, player) in draw.tickets(0) {
        let result = result_line(draw.name(player).as_str(), &lang.prize(draw.prize_of(player)));
        writeln!(output, "{ticket}  {:digits$}  {result}", player + 1)?;
    }
    if !draw.recipe().is_classic() {
        writeln!(output, "\n{}\n", replay::tickets(&draw))?;
    }
    if draw.has_swaps() {
        writeln!(output, "{}", lang.swaps_note())?;
    }
    let summary = Summary::new(draw, None);
    for note in summary.leaders_note(lang).into_iter().chain(summary.notes(lang)) {
        writeln!(output, "{note}")?;
    }
    writeln!(output, "{}", lang.verified(summary.draw.names().count()))?;
    writeln!(output, "{}", lang.verify_limits())?;
    output.flush()?;
    let is_supplied = summary.draw.seed().is_supplied();
    notify(if is_supplied { lang.verified_supplied_seed() } else { lang.verified_random_seed() });
    Ok(())
}

/// The draw, or in words why the file does not give it.
fn redraw(path: &Path, lang: Lang) -> Result<Draw, String> {
    let bytes = roster::read_up_to(path, MAX_RECORD_BYTES).map_err(|error| match error {
        FileError::TooBig => lang.record_too_big(MAX_RECORD_BYTES >> 20),
        other => other.explain(lang),
    })?;
    let record =
        store::read(&encoding_rs::UTF_8.decode(&bytes).0).map_err(|error| error.explain(lang))?;
    let Past::Ladder(past) = record.game else { return Err(lang.record_is_no_draw().into()) };
    past.redraw().map_err(|discrepancy| match discrepancy {
        Discrepancy::Rules(error) => error.explain(lang),
        Discrepancy::Result { name, stored, drawn } => {
            lang.does_not_follow(name.as_str(), &lang.prize(&stored), &lang.prize(&drawn))
        }
        Discrepancy::Field(field) => lang.field_does_not_follow(field),
    })
}
