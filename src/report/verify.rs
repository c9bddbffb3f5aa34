//! `dari verify`.

use std::io::Write;
use std::path::Path;

use crate::failure::Failure;
use crate::game::ladder::Draw;
use crate::input::roster::{self, FileError};
use crate::play::{Discrepancy, Past};
use crate::store::{self, MAX_RECORD_BYTES};
use crate::text::ladder::result_line;
use crate::text::{Explain, Lang, answer, measure};

pub fn verify(output: &mut impl Write, path: &Path, lang: Lang) -> Result<(), Failure> {
    let draw = redraw(path, lang)
        .map_err(|cause| Failure::Stopped(format!("{}: {cause}", measure::path(path))))?;
    let digits = draw.names().count().to_string().len();
    for (ticket, player) in draw.tickets(0) {
        let result = result_line(draw.name(player).as_str(), &lang.prize(draw.prize_of(player)));
        writeln!(output, "{ticket}  {:digits$}  {result}", player + 1)?;
    }
    if !draw.recipe().is_classic() {
        writeln!(output, "\n{}\n", answer::ticket_command(&draw))?;
    }
    let notes = answer::leaders(&draw, lang).into_iter().chain(answer::notes(&draw, lang));
    let verdict = [lang.verified(draw.names().count()), lang.verify_limits().to_owned()];
    Ok(notes.chain(verdict).try_for_each(|line| writeln!(output, "{line}"))?)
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
