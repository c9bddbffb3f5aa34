//! An xlsx file. calamine gives its cells one by one, so that a far one costs no more than a near
//! one. What a sheet hides is read here.

use std::collections::{HashMap, HashSet};
use std::io::Cursor;

use calamine::{Data, Reader, Xlsx};
use quick_xml::events::BytesStart;

use super::error::{FileError, broken};
use super::numbers::Format;
use super::range::CellAddress;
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
    let mut formats: HashMap<usize, Format> = HashMap::new();
    for (_, name) in visible(&workbook) {
        let part = parts.get(&name).ok_or(FileError::BrokenWorkbook)?;
        let formulas = read_layout(archive, part, &mut sheets.layout)?;
        let mut cells = workbook.worksheet_cells_reader(&name).map_err(broken)?;
        while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(broken)? {
            let format = formats.entry(style).or_insert_with(|| {
                let format =
                    cells.styles().get(style).and_then(|style| style.number_format.as_ref());
                format.map_or_else(Format::default, |format| {
                    Format::new(format.format_id, &format.format_code)
                })
            });
            let (row, column) = cell.get_position();
            let place = (row as usize, column as usize);
            match Data::from(cell.get_value().clone()) {
                Data::Empty if formulas.contains(&place) => {
                    sheets.add(place, UNCOMPUTED.to_owned())?
                }
                value => sheets.add(place, format.show(value))?,
            }
        }
        sheets.end_sheet(&name)?;
    }
    Ok(())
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

/// Also gives the places of the cells that have a formula.
fn read_layout(
    archive: &mut Archive,
    part: &str,
    layout: &mut Layout,
) -> Result<HashSet<(usize, usize)>, FileError> {
    let place_of = |text: &str| CellAddress::parse(text).map(|cell| (cell.line - 1, cell.column));
    let mut formulas = HashSet::new();
    let mut line = 0_usize;
    let mut cell = String::new();
    let mut cells_in_row = 0_usize;
    xml::each_tag(archive, part, |tag| match tag.local_name().into_inner() {
        "row" => {
            line = number(tag, "r").unwrap_or(line.saturating_add(1));
            cells_in_row = 0;
            if is_hidden(tag, "ht") {
                layout.hidden_rows.insert(line.saturating_sub(1));
            }
        }
        "col" if is_hidden(tag, "width") => {
            let end = |name: &str| number(tag, name).unwrap_or(0).saturating_sub(1);
            layout.hide_columns(end("min")..=end("max"));
        }
        // Few cells have a formula, so the tag is only kept until that is known.
        "c" => {
            cell.replace_range(.., tag);
            cells_in_row += 1;
        }
        "f" => {
            let address = attribute(&BytesStart::from_content(&cell, 1), "r");
            let counted = (line.saturating_sub(1), cells_in_row.saturating_sub(1));
            formulas.insert(address.as_deref().and_then(place_of).unwrap_or(counted));
        }
        "mergeCell" => {
            let range = attribute(tag, "ref").unwrap_or_default();
            let corners =
                range.split_once(':').and_then(|(first, last)| place_of(first).zip(place_of(last)));
            layout.merged.extend(corners);
        }
        _ => {}
    })?;
    Ok(formulas)
}

fn is_hidden(tag: &BytesStart, size: &str) -> bool {
    matches!(attribute(tag, "hidden").as_deref(), Some("1" | "true"))
        || attribute(tag, size).is_some_and(|size| size.parse() == Ok(0.0))
}
