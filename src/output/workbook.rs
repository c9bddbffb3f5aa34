//! A result, a room or a report as an Excel workbook that is ready to print.

use std::io;

use rust_xlsxwriter::{Color, Format, FormatAlign, FormatBorder, Workbook, Worksheet, XlsxError};

use super::seat_map::SeatMap;
use super::spreadsheet;
use super::summary::Summary;
use super::turns::TurnReport;
use crate::text::{Lang, measure};

/// The comment at the end of the zip archive. A spreadsheet drops it when it saves someone's work.
const MARK: &str = "written by dari";
const A4: u8 = 9;
/// The row below the title.
const TOP: u32 = 1;
/// A longer table takes several pages, since one would be too small to read.
const MOST_ROWS_ON_A_PAGE: usize = 70;
const WIDEST_COLUMN: usize = 32;
/// In points, of which Excel allows a row 409.
const LINE_HEIGHT: f64 = 22.0;
const HIGHEST_ROW: f64 = 409.0;

pub fn of_draw(summary: &Summary, lang: Lang) -> io::Result<Vec<u8>> {
    let notes = Vec::from_iter(summary.reserves_note(lang).into_iter().chain(summary.notes(lang)));
    page(&summary.heading(lang), &notes, |sheet| match summary.seat_map() {
        Some(map) => room(sheet, &map, lang),
        None => table(sheet, &spreadsheet::rows(summary, lang)),
    })
}

pub fn of_turns(report: &TurnReport, lang: Lang) -> io::Result<Vec<u8>> {
    page(&report.heading(lang), &[], |sheet| table(sheet, &report.rows(lang)))
}

pub fn is_ours(file: &str) -> bool {
    file.ends_with(MARK)
}

fn cell() -> Format {
    Format::new()
        .set_align(FormatAlign::VerticalCenter)
        .set_align(FormatAlign::Center)
        .set_text_wrap()
}

/// `fill` writes from the row [`TOP`] on, and gives how many rows and columns it has taken.
fn page(
    title: &str,
    notes: &[String],
    fill: impl Fn(&mut Worksheet) -> Result<(usize, usize), XlsxError>,
) -> io::Result<Vec<u8>> {
    let written = || {
        let mut workbook = Workbook::new();
        let sheet = workbook.add_worksheet();
        let (rows, columns) = fill(sheet)?;
        let last_column = columns.max(2) as u16 - 1;
        let large = cell().set_bold().set_font_size(18);
        sheet.merge_range(0, 0, 0, last_column, title, &large)?.set_row_height(0, 44)?;
        let small = cell().set_font_size(9).set_font_color(Color::Gray);
        for (note, row) in notes.iter().zip(TOP + rows as u32 + 1..) {
            sheet.merge_range(row, 0, row, last_column, &measure::clip(note, 500), &small)?;
        }
        sheet.set_paper_size(A4).set_print_center_horizontally(true).set_screen_gridlines(false);
        sheet.set_print_fit_to_pages(1, u16::from(rows <= MOST_ROWS_ON_A_PAGE));
        workbook.save_to_buffer()
    };
    let mut bytes = written().map_err(io::Error::other)?;
    // An archive ends with the length of its comment, which was 0.
    bytes.truncate(bytes.len() - 2);
    bytes.extend((MARK.len() as u16).to_le_bytes().into_iter().chain(MARK.bytes()));
    Ok(bytes)
}

/// A number, unless Excel would then show it otherwise, as it would `007` or a card's 16 digits.
fn number(text: &str) -> Option<f64> {
    let number: f64 = text.parse().ok()?;
    (number.is_finite() && text.len() <= 11 && number.to_string() == text).then_some(number)
}

/// The first row has the headings, and the first column the names.
fn table(sheet: &mut Worksheet, rows: &[Vec<String>]) -> Result<(usize, usize), XlsxError> {
    let plain =
        cell().set_border(FormatBorder::Thin).set_border_color(Color::Silver).set_font_size(14);
    let heading = plain.clone().set_bold().set_background_color(Color::RGB(0xE4ECFB));
    for (cells, row) in rows.iter().zip(TOP..) {
        // Not every spreadsheet makes a row higher for a text that wraps.
        let lines = cells.iter().map(|text| measure::wrap(text, WIDEST_COLUMN * 3 / 4 - 1).len());
        let height = lines.max().unwrap_or(1) as f64 * LINE_HEIGHT;
        sheet.set_row_height(row, height.clamp(LINE_HEIGHT, HIGHEST_ROW))?;
        for (text, column) in cells.iter().zip(0..) {
            match number(text) {
                _ if row == TOP => sheet.write_string_with_format(row, column, text, &heading),
                Some(number) if column > 0 => {
                    sheet.write_number_with_format(row, column, number, &plain)
                }
                _ => sheet.write_string_with_format(row, column, text, &plain),
            }?;
        }
    }
    for column in 0..rows[0].len() {
        let widest = measure::widest(rows.iter().map(|cells| cells[column].as_str()));
        let narrowest = if rows[0].len() <= 3 { 24 } else { 8 };
        sheet.set_column_width(
            column as u16,
            (widest * 4 / 3 + 2).clamp(narrowest, WIDEST_COLUMN) as f64,
        )?;
    }
    if rows[0].len() > 4 {
        sheet.set_landscape();
    }
    sheet.set_repeat_rows(TOP, TOP)?.set_freeze_panes(TOP + 1, 0)?;
    Ok((rows.len(), rows[0].len()))
}

/// A narrow column stands for each aisle, and a low row between the rows of desks.
fn room(sheet: &mut Worksheet, map: &SeatMap, lang: Lang) -> Result<(usize, usize), XlsxError> {
    let name = cell().set_font_size(22);
    let desk = name.clone().set_border(FormatBorder::Medium);
    let board = name.set_font_color(Color::White).set_background_color(Color::RGB(0x1A8F4C));
    let aisles = map.aisles();
    let columns = (map.across() + map.blocks.len() - 1).max(2);
    sheet.set_landscape().set_column_range_width(0, columns as u16 - 1, 4)?;
    let row_of = |nth: usize| TOP + 2 * nth as u32;
    let board_row = row_of(map.board_row());
    sheet.merge_range(board_row, 0, board_row, columns as u16 - 1, lang.board(), &board)?;
    sheet.set_row_height(board_row, 36)?;
    for (nth, spots) in map.rows.iter().enumerate() {
        let row = row_of(nth + usize::from(!map.is_turned));
        sheet.set_row_height(row, 84)?;
        for (place, spot) in spots.iter().enumerate() {
            let column = (place + aisles[place]) as u16;
            sheet.set_column_width(column, 22)?;
            if spot.has_desk {
                let is_long = measure::width(spot.label()) > 18;
                let desk = if is_long { &desk.clone().set_font_size(14) } else { &desk };
                sheet.write_string_with_format(row, column, spot.label(), desk)?;
            }
        }
    }
    Ok((2 * map.rows.len() + 1, columns))
}
