//! `dari history`.

use std::io::{self, IsTerminal, Write};
use std::ops::ControlFlow;

use jiff::tz::TimeZone;

use super::json;
use crate::failure::{Failure, notify};
use crate::input::MAX_BYTES;
use crate::input::line::{self, NextLine};
use crate::output;
use crate::request::Format;
use crate::store::{Skimmed, Store};
use crate::text::shell::Shell;
use crate::text::{Lang, flags, measure};

pub fn history(
    output: &mut impl Write,
    format: Format,
    store: &Store,
    lang: Lang,
) -> Result<(), Failure> {
    let zone = TimeZone::system();
    let mut count = 0;
    let mut written = Ok(());
    let scanned = store.history().and_then(|history| {
        history.scan(0, |found| {
            written = match format {
                // The stored text keeps any field that a later release has added.
                Format::Json => write!(
                    output,
                    "{}{}",
                    if count == 0 { "[" } else { ",\n" },
                    json::harmless(found.text)
                ),
                Format::Text => writeln!(output, "{}", text_line(&found.record, &zone, lang)),
            };
            count += 1;
            if written.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        })
    });
    let skipped = scanned.map_err(|error| Failure::stopped(&error, lang))?.skipped;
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

fn text_line(record: &Skimmed, zone: &TimeZone, lang: Lang) -> String {
    let time = output::history_line::time(record, zone);
    let kind = measure::pad(output::history_line::kind(record, lang), 7);
    let seed = Shell::NATIVE.flags(&[flags::SEED.with(record.seed().as_str())]);
    let marks: String = output::history_line::marks(record, lang)
        .into_iter()
        .map(|mark| format!("  [{mark}]"))
        .collect();
    format!("{time}  {kind} {}  ({seed}){marks}", output::history_line::outcome(record, lang))
}

pub fn clear_history(store: &Store, lang: Lang) -> Result<(), Failure> {
    if io::stdin().is_terminal() && !confirmed(lang)? {
        notify(lang.history_kept());
        return Ok(());
    }
    store
        .history()
        .and_then(|history| history.clear())
        .map_err(|error| Failure::stopped(&error, lang))?;
    notify(lang.history_cleared());
    Ok(())
}

fn confirmed(lang: Lang) -> io::Result<bool> {
    notify(lang.ask_clear());
    let mut buffer = Vec::new();
    let NextLine::Whole(answer) = line::read(&mut io::stdin().lock(), MAX_BYTES, &mut buffer)?
    else {
        return Ok(false);
    };
    // ㅛ is the Y key with a Korean keyboard on.
    Ok(matches!(
        String::from_utf8_lossy(answer).trim().to_lowercase().as_str(),
        "y" | "yes" | "ㅛ" | "예" | "네"
    ))
}
