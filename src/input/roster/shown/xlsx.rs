//! An xlsx file. calamine gives its cells one by one, so that a far one costs no more than a near
//! one. What a sheet hides is read here.

use std::cell::OnceCell;
use std::collections::{HashMap, HashSet};
use std::io::Cursor;

use calamine::{Data, Reader, Style, Xlsx};
use quick_xml::events::BytesStart;

use super::error::{FileError, broken};
use super::numbers::Format;
use super::range::CellRange;
use super::sheets::{Layout, SheetsSoFar, UNCOMPUTED, visible};
use super::xml::{self, Archive, attribute, number};

pub const WORKBOOK: &str = "xl/workbook.xml";

pub fn read(
    bytes: &[u8],
    archive: &mut Archive,
    sheets: &mut SheetsSoFar,
) -> Result<(), FileError> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(broken)?;
    let parts = sheet_parts(archive)?;
    let formats = OnceCell::new();
    for (_, name) in visible(&workbook) {
        let part = parts.get(&name).ok_or(FileError::BrokenWorkbook)?;
        let formulas = read_layout(archive, part, &mut sheets.layout)?;
        let mut cells = workbook.worksheet_cells_reader(&name).map_err(broken)?;
        let formats = formats.get_or_init(|| Vec::from_iter(cells.styles().iter().map(format_of)));
        for nth in 1.. {
            let next = cells.next_cell_with_style_id().map_err(broken)?;
            let Some((cell, style)) = next else { break };
            let text = match Data::from(cell.get_value().clone()) {
                Data::Empty if formulas.contains(&nth) => UNCOMPUTED.to_owned(),
                value => formats.get(style).unwrap_or(&Format::GENERAL).show(value),
            };
            let (row, column) = cell.get_position();
            sheets.add((row as usize, column as usize), text)?;
        }
        sheets.end_sheet(&name)?;
    }
    Ok(())
}

fn format_of(style: &Style) -> Format {
    let format = style.number_format.as_ref();
    format.map_or(Format::GENERAL, |format| Format::new(format.format_id, &format.format_code))
}

/// The entry of the archive that holds each sheet, by the sheet's name.
fn sheet_parts(archive: &mut Archive) -> Result<HashMap<String, String>, FileError> {
    let mut targets = HashMap::new();
    xml::each_tag(archive, "xl/_rels/workbook.xml.rels", |tag| {
        targets.extend(attribute(tag, "Id").zip(attribute(tag, "Target")));
    })?;
    let mut parts = HashMap::new();
    xml::each_tag(archive, WORKBOOK, |tag| {
        if let Some(name) = attribute(tag, "name")
            && let Some(target) = attribute(tag, "id").and_then(|id| targets.remove(&id))
        {
            let target = target.replace('\\', "/");
            let inner = target.trim_start_matches('/').trim_start_matches("xl/");
            parts.insert(name, format!("xl/{inner}"));
        }
    })?;
    Ok(parts)
}

/// Also says which of the sheet's cells, counted from 1, have a formula.
fn read_layout(
    archive: &mut Archive,
    part: &str,
    layout: &mut Layout,
) -> Result<HashSet<usize>, FileError> {
    let mut formulas = HashSet::new();
    let mut line = 0_usize;
    let mut cells = 0;
    xml::each_tag(archive, part, |tag| match tag.local_name().into_inner() {
        "row" => {
            line = number(tag, "r").unwrap_or(line.saturating_add(1));
            if is_hidden(tag, "ht") {
                layout.hidden_rows.insert(line.saturating_sub(1));
            }
        }
        "col" if is_hidden(tag, "width") => {
            let end = |name: &str| number(tag, name).unwrap_or(0).saturating_sub(1);
            layout.hide_columns(end("min")..=end("max"));
        }
        "c" => cells += 1,
        "f" => _ = formulas.insert(cells),
        "mergeCell" => {
            let range = attribute(tag, "ref").and_then(|range| range.parse().ok());
            layout.merged.extend(range.map(CellRange::corners));
        }
        _ => {}
    })?;
    Ok(formulas)
}

fn is_hidden(tag: &BytesStart, size: &str) -> bool {
    matches!(attribute(tag, "hidden").as_deref(), Some("1" | "true"))
        || attribute(tag, size).is_some_and(|size| size.parse() == Ok(0.0))
}
