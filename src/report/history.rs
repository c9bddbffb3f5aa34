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
use crate::store::{Fate, Index, Skimmed, Store};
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
        // What became of a draw stands in later lines, so the file is read twice.
        let mut index = Index::default();
        index.catch_up(&history, || false)?;
        let mut fates = index.fates();
        history.scan(0, |found| {
            let Some(record) = found.line.record else { return ControlFlow::Continue(()) };
            let record = record.with_fate(fates.next().unwrap_or_default());
            written = match format {
                Format::Json => {
                    let before = if count == 0 { "[" } else { ",\n" };
                    write!(output, "{before}{}", json_line(found.text, record.fate()))
                }
                Format::Text => writeln!(output, "{}", text_line(&record, &zone, lang)),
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

/// The stored text keeps any field that a later release has added.
fn json_line(stored: &str, fate: Fate) -> String {
    let text = json::harmless(stored);
    match (fate, text.strip_suffix('}')) {
        (Fate::Amended, Some(fields)) => format!("{fields},\"amended\":true}}"),
        (Fate::Undone, Some(fields)) => format!("{fields},\"undone\":true}}"),
        _ => text,
    }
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
