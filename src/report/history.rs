//! `dari history`.

use std::io::{self, IsTerminal, Write};

use jiff::tz::TimeZone;

use super::json;
use crate::environment;
use crate::failure::{Failure, notify};
use crate::input::MAX_BYTES;
use crate::input::line::{self, NextLine};
use crate::output::history_line::{self, HistoryLine};
use crate::request::Format;
use crate::store::{Fate, Row, Store};
use crate::text::shell::Shell;
use crate::text::{Lang, flags, measure};

pub fn history(
    output: &mut impl Write,
    format: Format,
    store: &Store,
    lang: Lang,
) -> Result<(), Failure> {
    let zone = environment::zone();
    let history = store.history().map_err(|error| Failure::stopped(&error, lang))?;
    let mut count = 0;
    for row in &history.rows {
        let Some(line) = HistoryLine::of(row, lang) else { continue };
        match format {
            Format::Json if count == 0 => write!(output, "[{}", json_line(row))?,
            Format::Json => write!(output, ",\n{}", json_line(row))?,
            Format::Text => writeln!(output, "{}", text_line(row, line, &zone))?,
        }
        count += 1;
    }
    let skipped = history.skipped + history.rows.len() - count;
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

/// The stored text, with what later lines have said of it.
fn json_line(row: &Row) -> String {
    let mut text = json::harmless(&row.public_line().unwrap_or_default());
    let marks = [
        ("amended", row.fate == Fate::Amended),
        ("undone", row.fate == Fate::Undone),
        ("unrevealed", row.is_unrevealed),
    ];
    for (field, applies) in marks {
        if applies && let Some(fields) = text.strip_suffix('}') {
            text = format!("{fields},\"{field}\":true}}");
        }
    }
    text
}

fn text_line(row: &Row, line: HistoryLine, zone: &TimeZone) -> String {
    let time = history_line::time(row, zone);
    let kind = measure::pad(line.kind, 7);
    let seed = Shell::NATIVE.flags(&[flags::SEED.with(row.seed.as_str())]);
    let marks: String = line.marks.iter().map(|mark| format!("  [{mark}]")).collect();
    format!("{time}  {kind} {}  ({seed}){marks}", line.outcome)
}

pub fn clear_history(store: &Store, lang: Lang) -> Result<(), Failure> {
    if !store.saves() || (io::stdin().is_terminal() && !confirmed(lang)?) {
        notify(lang.history_kept());
        return Ok(());
    }
    store.clear_history().map_err(|error| Failure::stopped(&error, lang))?;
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
