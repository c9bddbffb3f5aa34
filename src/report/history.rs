//! `dari history`.

use std::io::{self, IsTerminal, Write};

use jiff::tz::TimeZone;

use super::Format;
use crate::failure::{Failure, notify};
use crate::history::{Entry, HistoryError, Store};
use crate::input::MAX_BYTES;
use crate::input::line::{self, Line};
use crate::text::{Explain, Lang, history as layout, measure};

pub fn history(output: &mut impl Write, format: Format, lang: Lang) -> Result<(), Failure> {
    let zone = TimeZone::system();
    let mut count = 0;
    let mut written = Ok(());
    let print = |entry: Entry, stored: &str| {
        if written.is_ok() {
            written = match format {
                // The stored text keeps any field that a later release has added.
                Format::Json => write!(output, "{}{stored}", if count == 0 { "[" } else { ",\n" }),
                Format::Text => writeln!(output, "{}", text_line(&entry, &zone, lang)),
            };
        }
        count += 1;
    };
    let skipped = Store::locate()
        .and_then(|store| store.scan(print))
        .map_err(|error| stopped(&error, lang))?;
    written?;
    match (format, count) {
        (Format::Json, 0) => writeln!(output, "[]")?,
        (Format::Json, _) => writeln!(output, "]")?,
        (Format::Text, 0) => notify(lang.no_history()),
        (Format::Text, _) => {}
    }
    output.flush()?;
    if skipped > 0 {
        notify(&lang.lines_skipped(skipped));
    }
    Ok(())
}

fn text_line(entry: &Entry, zone: &TimeZone, lang: Lang) -> String {
    let (time, kind) =
        (layout::time(entry, zone), measure::pad(layout::kind(&entry.game, lang), 6));
    format!(
        "{time}  {kind}  {}  (--seed {})",
        layout::outcome(&entry.game, lang),
        entry.game.seed().as_str()
    )
}

pub fn clear_history(lang: Lang) -> Result<(), Failure> {
    if io::stdin().is_terminal() && !confirmed(lang)? {
        notify(lang.history_kept());
        return Ok(());
    }
    Store::locate().and_then(|store| store.clear()).map_err(|error| stopped(&error, lang))?;
    notify(lang.history_cleared());
    Ok(())
}

fn confirmed(lang: Lang) -> io::Result<bool> {
    notify(lang.ask_clear());
    let mut buffer = Vec::new();
    let Line::Whole(answer) = line::read(&mut io::stdin().lock(), MAX_BYTES, &mut buffer)? else {
        return Ok(false);
    };
    // ㅛ is the Y key with a Korean keyboard on.
    Ok(matches!(
        String::from_utf8_lossy(answer).trim().to_lowercase().as_str(),
        "y" | "yes" | "ㅛ" | "예" | "네"
    ))
}

fn stopped(error: &HistoryError, lang: Lang) -> Failure {
    Failure::Stopped(error.explain(lang))
}
