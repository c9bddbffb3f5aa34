//! A draw as rows of cells, winners first, and those as CSV.

use std::io;

use super::summary::{Holder, Summary};
use crate::input::roster::could_be_formula;
use crate::text::Lang;

/// What a column says about one player.
type Cell<'a> = Box<dyn Fn(&Holder) -> String + 'a>;

/// Without this mark, Excel reads UTF-8 as the machine's old code page.
const BYTE_ORDER_MARK: &str = "\u{FEFF}";

/// The apostrophe keeps a spreadsheet from running it.
fn guarded(cell: &str) -> String {
    if could_be_formula(cell) { format!("'{cell}") } else { cell.to_owned() }
}

pub fn csv(summary: &Summary, lang: Lang) -> io::Result<Vec<u8>> {
    if let Some(map) = summary.seat_map() {
        let mut rows = map.cells();
        let width = rows[0].len();
        let in_the_middle = |text: &str| {
            Vec::from_iter(
                (0..width).map(|at| if at == (width - 1) / 2 { text } else { "" }.to_owned()),
            )
        };
        rows.insert(map.board_row(), in_the_middle(lang.board()));
        if summary.is_changed_by_hand() {
            rows.insert(
                if map.is_turned { 0 } else { rows.len() },
                in_the_middle(lang.changed_by_hand()),
            );
        }
        return write(&rows);
    }
    write(&rows(summary, lang))
}

/// The headings, and a row for each player.
pub fn rows(summary: &Summary, lang: Lang) -> Vec<Vec<String>> {
    let mark = |word: &str, applies: bool| if applies { word.to_owned() } else { String::new() };
    let mut columns: Vec<(&str, Cell)> = vec![
        (lang.column_name(), Box::new(|holder| holder.name.label().to_owned())),
        (lang.column_prize(), Box::new(|holder| lang.prize(&holder.prize).into_owned())),
    ];
    if summary.leaders().next().is_some() {
        columns.push((lang.leader(), Box::new(|holder| mark(lang.leader(), holder.is_leader))));
    }
    if summary.is_weighted() {
        columns.push((lang.column_weight(), Box::new(|holder| holder.weight.to_string())));
    }
    if !summary.draw.recipe().exceptions().forfeits.is_empty() {
        let cell =
            |holder: &Holder| mark(lang.forfeited(), summary.draw.has_forfeited(holder.player));
        columns.push((lang.forfeited(), Box::new(cell)));
    }
    if summary.is_changed_by_hand() {
        let swapped = summary.draw.recipe().exceptions().swaps.as_flattened();
        let cell = |holder: &Holder| mark(lang.changed_by_hand(), swapped.contains(&holder.name));
        columns.push((lang.changed_by_hand(), Box::new(cell)));
    }
    for column in &summary.kept {
        columns.push((&column.heading, Box::new(|holder| column.cells[holder.player].clone())));
    }
    let mut rows = vec![columns.iter().map(|(heading, _)| (*heading).to_owned()).collect()];
    for holder in summary.everyone() {
        rows.push(columns.iter().map(|(_, cell)| cell(holder)).collect());
    }
    rows
}

/// Whether a file that starts like this is one that [`csv()`] wrote. Once a spreadsheet has saved
/// it, the quotes are gone, and it holds someone's work.
pub fn is_ours(start: &str) -> bool {
    let Some(table) = start.strip_prefix(BYTE_ORDER_MARK).filter(|table| table.starts_with('"'))
    else {
        return false;
    };
    [Lang::Korean, Lang::English].into_iter().any(|lang| {
        let is_headed =
            |second: &str| table.starts_with(&format!("\"{}\",\"{second}\"", lang.column_name()));
        let is_board = |row: &str| row.trim_matches(['"', ',']) == lang.board();
        let mut ends = table.lines().take(1).chain(table.lines().last());
        is_headed(lang.column_prize()) || is_headed(lang.column_routine()) || ends.any(is_board)
    })
}

pub(super) fn write(rows: &[Vec<String>]) -> io::Result<Vec<u8>> {
    // Quotes keep a cell whole where the spreadsheet also splits at semicolons.
    let mut writer = csv::WriterBuilder::new()
        .quote_style(csv::QuoteStyle::Always)
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    for row in rows {
        writer.write_record(row.iter().map(|cell| guarded(cell)))?;
    }
    writer.into_inner().map_err(|error| error.into_error())
}
