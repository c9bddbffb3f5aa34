//! An ods file. It stores each cell's text as it is shown, which calamine does not give.

use std::collections::HashSet;

use quick_xml::events::{BytesStart, Event};

use super::error::{FileError, broken};
use super::sheets::{SheetsSoFar, UNCOMPUTED};
use super::xml::{self, Archive, attribute, number};
use crate::game::label;

pub const CONTENT: &str = "content.xml";

/// Where the reading of `content.xml` stands.
#[derive(Default)]
struct Walk {
    /// The style that is being defined, and those that hide their sheet.
    style: String,
    hiding_styles: HashSet<String>,
    /// `None` in a hidden sheet.
    sheet: Option<String>,
    row: usize,
    column: usize,
    row_repeats: usize,
    is_row_hidden: bool,
    /// Those of the row that have something in them.
    cells: Vec<Cell>,
    cell: Cell,
    is_in_paragraph: bool,
    /// How many comments and drawings are open. Their text is none of the cell's.
    asides: usize,
}

#[derive(Default)]
struct Cell {
    column: usize,
    repeats: usize,
    /// The rows and the columns that it is merged over.
    span: (usize, usize),
    text: String,
    /// What stands in for the text if the file has none.
    value: Option<String>,
}

pub fn read(archive: &mut Archive, sheets: &mut SheetsSoFar) -> Result<(), FileError> {
    let mut is_encrypted = false;
    let mut is_spreadsheet = false;
    xml::each_tag(archive, "META-INF/manifest.xml", |tag| {
        is_encrypted |= tag.local_name().into_inner() == "encryption-data";
        is_spreadsheet |=
            attribute(tag, "media-type").is_some_and(|kind| kind.contains("spreadsheet"));
    })?;
    if is_encrypted || !is_spreadsheet {
        return Err(if is_encrypted { FileError::Encrypted } else { FileError::OtherFormat });
    }
    let mut walk = Walk::default();
    xml::each_event(archive, CONTENT, |event| {
        let is_aside = |name: &str| name.starts_with("draw:") || name.ends_with(":annotation");
        match event {
            Event::Start(tag) if is_aside(tag.name().into_inner()) => walk.asides += 1,
            Event::End(tag) if is_aside(tag.name().into_inner()) => walk.asides -= 1,
            Event::Start(tag) => walk.start(&tag, sheets),
            Event::End(tag) => walk.end(tag.local_name().into_inner(), sheets)?,
            Event::Text(text) => walk.write(&text),
            Event::GeneralRef(name) => {
                walk.write(&quick_xml::escape::unescape(&format!("&{};", &*name)).map_err(broken)?)
            }
            _ => {}
        }
        Ok(())
    })
}

impl Walk {
    fn write(&mut self, text: &str) {
        if self.is_in_paragraph && self.asides == 0 {
            self.cell.text.push_str(text);
        }
    }

    fn start(&mut self, tag: &BytesStart, sheets: &mut SheetsSoFar) {
        let count = |name: &str| number(tag, name).unwrap_or(1).clamp(1, 1 << 21);
        let is_hidden = || attribute(tag, "visibility").is_some_and(|seen| seen != "visible");
        match tag.local_name().into_inner() {
            "style" => self.style = attribute(tag, "name").unwrap_or_default(),
            "table-properties" if attribute(tag, "display").as_deref() == Some("false") => {
                self.hiding_styles.insert(self.style.clone());
            }
            "table" => {
                let style = attribute(tag, "style-name").unwrap_or_default();
                self.sheet =
                    attribute(tag, "name").filter(|_| !self.hiding_styles.contains(&style));
                (self.row, self.column) = (0, 0);
            }
            "table-column" => {
                let first = self.column;
                self.column += count("number-columns-repeated");
                if is_hidden() && self.sheet.is_some() {
                    sheets.layout.hide_columns(first..=self.column - 1);
                }
            }
            "table-row" => {
                self.row_repeats = count("number-rows-repeated");
                self.is_row_hidden = is_hidden();
                self.column = 0;
            }
            "table-cell" | "covered-table-cell" => {
                let value = attribute(tag, "value").or(attribute(tag, "string-value"));
                let formula = || attribute(tag, "formula").map(|_| UNCOMPUTED.to_owned());
                self.cell = Cell {
                    column: self.column,
                    repeats: count("number-columns-repeated"),
                    span: (count("number-rows-spanned"), count("number-columns-spanned")),
                    text: String::new(),
                    value: value.or_else(formula),
                };
                self.column += self.cell.repeats;
            }
            "p" => {
                self.is_in_paragraph = true;
                self.write(if self.cell.text.is_empty() { "" } else { "\n" });
            }
            "s" | "tab" | "line-break" => self.write(" "),
            _ => {}
        }
    }

    fn end(&mut self, name: &str, sheets: &mut SheetsSoFar) -> Result<(), FileError> {
        match (name, &self.sheet) {
            ("p", _) => self.is_in_paragraph = false,
            ("table-cell", Some(_)) => {
                let mut cell = std::mem::take(&mut self.cell);
                if cell.text.is_empty() {
                    cell.text = cell.value.take().unwrap_or_default();
                }
                self.cells.extend((!label::trim(&cell.text).is_empty()).then_some(cell));
            }
            ("table-row", _) => self.end_row(sheets)?,
            ("table", Some(sheet)) => sheets.end_sheet(sheet)?,
            _ => {}
        }
        Ok(())
    }

    /// A few bytes can repeat a cell a million times, until `sheets` has had enough.
    fn end_row(&mut self, sheets: &mut SheetsSoFar) -> Result<(), FileError> {
        let cells = std::mem::take(&mut self.cells);
        let filled_rows = if cells.is_empty() { 0 } else { self.row_repeats };
        for row in self.row..self.row + filled_rows {
            if self.is_row_hidden {
                sheets.layout.hidden_rows.insert(row);
            }
            for cell in &cells {
                if cell.span != (1, 1) {
                    let last = (row + cell.span.0 - 1, cell.column + cell.span.1 - 1);
                    sheets.layout.merged.insert((row, cell.column), last);
                }
                for column in cell.column..cell.column + cell.repeats {
                    sheets.add((row, column), cell.text.clone())?;
                }
            }
        }
        self.row += self.row_repeats;
        Ok(())
    }
}
