//! Draws the roster screen's people: who was read, beside the file's own columns.

use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::style::Style;
use ratatui::text::Span;
use ratatui::widgets::{Row, Table};

use super::draft::Draft;
use crate::game::ladder::Weight;
use crate::input::roster::{Notice, Person, Reason, Status};
use crate::text::measure::{self, excerpt};
use crate::text::{Explain, Lang};
use crate::tui::cursor::Cursor;
use crate::tui::event::Target;
use crate::tui::surface::Surface;
use crate::tui::theme;
use crate::tui::widget::list::{self, TableRows};
use crate::tui::widget::tabs;

/// The columns are as wide as these first rows need, up to a limit.
const MEASURED_ROWS: usize = 60;
const WIDEST_CELL: usize = 18;
const SPACING: u16 = 2;
/// It stands for any cell, an empty one too.
const VEIL: &str = "···";

/// The sheets or the title, the people, and the advice.
pub fn regions(area: Rect) -> [Rect; 3] {
    let gap = u16::from(area.height >= 16);
    Layout::vertical([Constraint::Length(1), Constraint::Fill(1), Constraint::Length(1 + gap)])
        .spacing(gap)
        .areas(area.inner(Margin::new(1, 0)))
}

/// How many people a page shows.
pub fn page(area: Rect) -> usize {
    let [_, people, _] = regions(area);
    usize::from(people.height) - 1
}

fn tick(person: &Person) -> (&'static str, Style) {
    match person.status {
        Status::In(_) => ("●", theme::STRONG),
        Status::Odd | Status::Twin(_) => ("?", theme::GOLD),
        Status::Wrong(_) => ("!", theme::BAD),
        Status::Out(Reason::Absent) => ("○", theme::MUTED.crossed_out()),
        Status::Out(_) => ("○", theme::MUTED),
    }
}

fn remark(person: &Person, lang: Lang) -> String {
    match &person.status {
        Status::In(_) if person.weight != Weight::ONE => format!("×{}", person.weight.get()),
        Status::In(_) => String::new(),
        Status::Twin(line) => lang.twin(*line),
        Status::Odd => lang.may_be_no_person().into(),
        Status::Out(reason) => reason.explain(lang),
        Status::Wrong(_) => lang.needs_mending().into(),
    }
}

pub fn render(draft: &Draft, cursor: Cursor, shows_all: bool, surface: &mut Surface, area: Rect) {
    let [top, people, advice] = regions(area);
    let lang = surface.lang;
    render_sheets(draft, surface, top);
    render_table(draft, cursor, shows_all, surface, people);
    let hidden = draft.sheet().hidden_rows;
    let guess = draft.roster.document.guessed_encoding;
    let (words, style) = match (draft.people().get(cursor.chosen), guess) {
        (Some(Person { status: Status::Wrong(fault), line, .. }), _) => {
            (lang.on_line(*line, &fault.explain(lang)), theme::BAD)
        }
        _ if hidden > 0 => (lang.advise_hidden_rows(hidden), theme::GOLD),
        (_, Some(encoding)) => (
            format!(
                "{} {}",
                Notice::GuessedEncoding(encoding.name()).explain(lang),
                lang.advise_other_encoding()
            ),
            theme::GOLD,
        ),
        _ => (lang.advise_table().to_owned(), theme::MUTED),
    };
    surface.advise(&words, style, advice);
}

fn render_sheets(draft: &Draft, surface: &mut Surface, area: Rect) {
    let sheets = draft.sheets();
    if sheets.len() < 2 {
        return surface.show(Span::styled(&draft.roster.title, theme::ACCENT), area);
    }
    let title = |&sheet: &usize| excerpt(&draft.roster.document.sheets[sheet].name);
    let chosen = sheets.iter().position(|&sheet| sheet == draft.reading.sheet).unwrap_or(0);
    tabs::render(&Vec::from_iter(sheets.iter().map(title)), chosen, surface, area);
}

/// Who was read stands on the left, and the file's own columns on the right.
fn render_table(draft: &Draft, cursor: Cursor, shows_all: bool, surface: &mut Surface, area: Rect) {
    let lang = surface.lang;
    let people = draft.people();
    let layout = TableLayout::new(draft, shows_all, area.width);
    let shown = cursor.window(people.len(), usize::from(area.height) - 1);
    let rows =
        people[shown.clone()].iter().map(|person| layout.row(person, &cells(draft, person), lang));
    let table =
        Table::new(rows, layout.widths()).header(layout.header(lang)).column_spacing(SPACING);
    let rows = TableRows { shown, total: people.len(), chosen: cursor.chosen, has_header: true };
    list::render_table(surface, area, table, rows);
    let mut x = area.x + layout.name_width + layout.remark_width + 2 * SPACING;
    for column in &layout.columns {
        surface.hotspot(Rect::new(x, area.y, column.width, 1), Target::Column(column.place));
        x += column.width + SPACING;
    }
}

/// The cells of a person's row. Someone who was added by hand has none.
fn cells(draft: &Draft, person: &Person) -> Vec<String> {
    if person.line == 0 {
        return Vec::new();
    }
    let row = draft.sheet().row(person.row).cells();
    row.take(draft.reading.headings.len()).map(excerpt).collect()
}

fn cell(text: &str, width: u16, style: Style) -> Span<'static> {
    Span::styled(measure::clip(text, width.into()).into_owned(), style)
}

/// One of the file's own columns.
struct FileColumn {
    place: usize,
    heading: String,
    width: u16,
    /// Whether the names are read from it.
    is_chosen: bool,
    is_veiled: bool,
}

/// Every column of the file, unless its only one would just repeat the names.
fn file_columns(draft: &Draft, shows_all: bool) -> Vec<FileColumn> {
    let reading = &draft.reading;
    if reading.headings.len() < 2 {
        return Vec::new();
    }
    let measured: Vec<Vec<String>> = draft
        .people()
        .iter()
        .take(MEASURED_ROWS)
        .filter(|person| person.name().is_some())
        .map(|person| cells(draft, person))
        .collect();
    let mut columns = Vec::new();
    for (place, top) in reading.headings.iter().enumerate() {
        let heading = if reading.has_heading { excerpt(top) } else { (place + 1).to_string() };
        let is_chosen = reading.columns.contains(&place);
        let is_veiled = !(shows_all || is_chosen || reading.may_identify(place));
        let cells = measured.iter().filter_map(|row| row.get(place)).map(String::as_str);
        let widest = if is_veiled { 0 } else { measure::widest(cells) };
        let width = widest.max(measure::width(&heading) + 2).min(WIDEST_CELL) as u16;
        columns.push(FileColumn { place, heading, width, is_chosen, is_veiled });
    }
    columns
}

/// The columns that fit into `room`. They start as far left as still shows the column `chosen`.
fn fitting(columns: Vec<FileColumn>, chosen: usize, room: u16) -> Vec<FileColumn> {
    let Some(last) = columns.len().checked_sub(1) else { return columns };
    let chosen = chosen.min(last);
    let reaches_chosen = |&first: &usize| {
        columns[first..=chosen].iter().map(|column| column.width + SPACING).sum::<u16>() <= room
    };
    let first = (chosen.saturating_sub(20)..chosen).find(reaches_chosen).unwrap_or(chosen);
    let mut visible = Vec::new();
    let mut used = 0;
    for column in columns.into_iter().skip(first) {
        if used + column.width > room {
            break;
        }
        used += column.width + SPACING;
        visible.push(column);
    }
    visible
}

/// The table's columns: the name, the remark, and those of the file that are in the window.
struct TableLayout {
    name_width: u16,
    remark_width: u16,
    columns: Vec<FileColumn>,
}

impl TableLayout {
    fn new(draft: &Draft, shows_all: bool, width: u16) -> Self {
        let names = draft.people().iter().take(MEASURED_ROWS).filter_map(Person::name);
        let widest_name = measure::widest(names.map(|name| name.as_str()));
        // Long names leave room for the file's other columns, where any could be shown.
        let has_others = draft.reading.headings.len() > 1 && width >= 70;
        let name_width = (widest_name as u16 + 2).clamp(16, width / if has_others { 3 } else { 2 });
        let remark_width = if width >= 70 { 20 } else { 12 };
        let room = width.saturating_sub(name_width + remark_width + 2 * SPACING);
        let chosen = draft.reading.columns.iter().copied().max().unwrap_or(0);
        let columns = fitting(file_columns(draft, shows_all), chosen, room);
        Self { name_width, remark_width, columns }
    }

    fn widths(&self) -> Vec<Constraint> {
        let mut widths = vec![self.name_width, self.remark_width];
        widths.extend(self.columns.iter().map(|column| column.width));
        Constraint::from_lengths(widths)
    }

    fn header(&self, lang: Lang) -> Row<'static> {
        let mut row =
            vec![cell(lang.names_heading(), self.name_width, theme::ACCENT), Span::default()];
        for column in &self.columns {
            row.push(if column.is_chosen {
                cell(&format!("▼ {}", column.heading), column.width, theme::ACCENT)
            } else {
                cell(&column.heading, column.width, theme::MUTED)
            });
        }
        Row::new(row)
    }

    fn row(&self, person: &Person, cells: &[String], lang: Lang) -> Row<'static> {
        let (mark, style) = tick(person);
        let mut row = vec![
            cell(&format!("{mark} {}", excerpt(&person.text)), self.name_width, style),
            cell(&remark(person, lang), self.remark_width, style.not_crossed_out()),
        ];
        for column in &self.columns {
            let text = if column.is_veiled {
                VEIL
            } else {
                cells.get(column.place).map_or("", String::as_str)
            };
            let is_name = column.is_chosen && person.name().is_some();
            let style = if is_name { theme::ink(theme::SKY) } else { theme::MUTED };
            row.push(cell(text, column.width, style));
        }
        Row::new(row)
    }
}
