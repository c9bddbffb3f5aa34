//! A draw as CSV, winners first.

use std::io;

use super::summary::Summary;
use crate::text::Lang;

/// Without this mark, Excel reads UTF-8 as the machine's old code page.
const BYTE_ORDER_MARK: &str = "\u{FEFF}";

/// Unless an apostrophe comes first, a spreadsheet runs `=1+1`, and makes 7 of `007` and a date of `3-2`.
fn as_text(cell: &str) -> String {
    let is_formula = cell.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    let is_numeric = cell.starts_with(|first: char| first.is_ascii_digit())
        && cell.chars().all(|character| character.is_ascii_digit() || "-/:.eE".contains(character));
    let stays_itself = cell.parse::<u32>().is_ok_and(|number| number.to_string() == cell);
    if is_formula || (is_numeric && !stays_itself) { format!("'{cell}") } else { cell.to_owned() }
}

pub fn csv(summary: &Summary, lang: Lang) -> io::Result<Vec<u8>> {
    let has_leaders = summary.leaders().next().is_some();
    let is_weighted = summary.is_weighted();
    // Quotes keep a cell whole where the spreadsheet also splits at semicolons.
    let mut writer = csv::WriterBuilder::new()
        .quote_style(csv::QuoteStyle::Always)
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    let mut write = |name: &str, prize: &str, leader: &str, weight: &str, kept: Vec<&str>| {
        let cells =
            [Some(name), Some(prize), has_leaders.then_some(leader), is_weighted.then_some(weight)];
        writer.write_record(cells.into_iter().flatten().chain(kept).map(as_text))
    };
    let headings = summary.kept.iter().map(|column| column.heading.as_str()).collect();
    write(lang.column_name(), lang.column_prize(), lang.leader(), lang.column_weight(), headings)?;
    for holder in &summary.holders {
        let leader = if holder.is_leader { lang.leader() } else { "" };
        let kept = summary.kept.iter().map(|column| column.cells[holder.player].as_str()).collect();
        write(
            holder.name.as_str(),
            &lang.prize(&holder.prize),
            leader,
            &holder.weight.to_string(),
            kept,
        )?;
    }
    writer.into_inner().map_err(|error| error.into_error())
}
