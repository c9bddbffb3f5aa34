//! The picture of a draft: a file's table, or a group's members all at once.

use ratatui::layout::{Constraint, Flex, Layout, Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Row, Table, TableState, Tabs};

use super::draft::Draft;
use crate::game::ladder::Weight;
use crate::input::roster::{Notice, Person, Reason, Status};
use crate::request::Roster;
use crate::text::measure::{self, excerpt};
use crate::text::{Explain, Lang};
use crate::tui::cursor::Cursor;
use crate::tui::event::Target;
use crate::tui::surface::{self, Surface, columns};
use crate::tui::theme;
use crate::tui::widget::grid::Grid;

/// The columns are as wide as these first rows need, up to a limit.
const MEASURED_ROWS: usize = 60;
const WIDEST_CELL: usize = 18;
const SPACING: u16 = 2;

/// The sheets or the title, the people, and the advice.
pub fn regions(area: Rect) -> [Rect; 3] {
    let gap = u16::from(area.height >= 16);
    Layout::vertical([Constraint::Length(1), Constraint::Fill(1), Constraint::Length(1 + gap)])
        .spacing(gap)
        .areas(area.inner(Margin::new(1, 0)))
}

pub fn grid(draft: &Draft, area: Rect) -> Grid {
    Grid::new(
        area,
        draft.people().len(),
        measure::widest(draft.people().iter().map(|person| person.text.as_str())) + 6,
    )
}

/// How many people a page shows.
pub fn page(draft: &Draft, area: Rect) -> usize {
    let [_, people, _] = regions(area);
    if draft.roster.is_some() { usize::from(people.height) - 1 } else { grid(draft, people).page() }
}

fn tick(person: &Person) -> (&'static str, Style) {
    match person.status {
        Status::In(_) => ("●", theme::STRONG),
        Status::Doubtful(_) => ("●", theme::GOLD),
        Status::Wrong(_) => ("!", theme::BAD),
        Status::Out(Reason::Absent) => ("○", theme::MUTED.crossed_out()),
        Status::Out(_) => ("○", theme::MUTED),
    }
}

fn remark(person: &Person, lang: Lang) -> String {
    match &person.status {
        Status::In(_) if person.weight != Weight::ONE => format!("×{}", person.weight.get()),
        Status::In(_) => String::new(),
        Status::Doubtful(_) => lang.may_be_no_person().into(),
        Status::Out(reason) => reason.explain(lang),
        Status::Wrong(_) => lang.needs_mending().into(),
    }
}

pub fn render(draft: &Draft, cursor: Cursor, surface: &mut Surface, area: Rect) {
    let ([top, people, advice], lang) = (regions(area), surface.lang);
    match &draft.roster {
        Some(roster) => {
            render_sheets(draft, roster, surface, top);
            render_table(draft, roster, cursor, surface, people);
        }
        None => {
            surface.caption(draft.title(), theme::ACCENT, top);
            render_members(draft, cursor, surface, people);
        }
    }
    let guess = draft.roster.as_ref().and_then(|roster| roster.document.guessed_encoding);
    let (words, style) = match (draft.people().get(cursor.chosen), guess) {
        (Some(Person { status: Status::Wrong(fault), line, .. }), _) => {
            (lang.on_line(*line, &fault.explain(lang)), theme::BAD)
        }
        (_, Some(encoding)) => (
            format!(
                "{} {}",
                Notice::GuessedEncoding(encoding.name()).explain(lang),
                lang.advise_other_encoding()
            ),
            theme::GOLD,
        ),
        _ if draft.roster.is_some() => (lang.advise_table().to_owned(), theme::MUTED),
        _ => (lang.advise_attendance().to_owned(), theme::MUTED),
    };
    if surface.banner.is_none() {
        surface.centred_lines(surface::wrapped(&words, advice.width, style), advice);
    }
    surface.show_banner(advice);
}

fn render_members(draft: &Draft, cursor: Cursor, surface: &mut Surface, area: Rect) {
    let (grid, group) =
        (grid(draft, area), draft.group.as_ref().and_then(|name| surface.context.group(name)));
    let [place] =
        Layout::vertical([Constraint::Length(grid.rows as u16)]).flex(Flex::Center).areas(area);
    grid.within(place).render(surface, cursor.chosen, |place| {
        let (person, (mark, style)) = (&draft.people()[place], tick(&draft.people()[place]));
        let has_had_turn =
            person.name().zip(group).is_some_and(|(name, group)| group.round().has(name));
        let name = Span::styled(
            format!(" {mark} {} ", person.text),
            if place == cursor.chosen { style.fg(theme::SKY).reversed() } else { style },
        );
        Line::from(vec![name, Span::styled(if has_had_turn { "★" } else { "" }, theme::GOLD)])
    });
}

fn render_sheets(draft: &Draft, roster: &Roster, surface: &mut Surface, area: Rect) {
    let sheets = draft.sheets();
    if sheets.len() < 2 {
        return surface.show(Span::styled(&roster.title, theme::ACCENT), area);
    }
    let titles: Vec<String> = sheets
        .iter()
        .map(|&sheet| format!(" {} ", excerpt(roster.document.sheet_name(sheet))))
        .collect();
    let chosen = sheets.iter().position(|&sheet| sheet == draft.reading.sheet).unwrap_or(0);
    let fits = |first: &usize| {
        titles[*first..=chosen].iter().map(|title| usize::from(columns(title)) + 1).sum::<usize>()
            <= usize::from(area.width)
    };
    let first = (chosen.saturating_sub(40)..chosen).find(fits).unwrap_or(chosen);
    surface.show(
        Tabs::new(titles[first..].iter().map(String::as_str))
            .select(chosen - first)
            .padding("", "")
            .highlight_style(theme::SELECTED),
        area,
    );
    let mut x = area.x;
    for (title, &sheet) in titles.iter().zip(&sheets).skip(first) {
        surface.hotspot(
            Rect::new(x, area.y, columns(title), 1).intersection(area),
            Target::Tab(sheet),
        );
        x = x.saturating_add(columns(title) + 1);
    }
}

/// Who was read stands on the left, and the file's own columns on the right.
fn render_table(draft: &Draft, roster: &Roster, cursor: Cursor, surface: &mut Surface, area: Rect) {
    let (lang, reading, shown) = (
        surface.lang,
        &draft.reading,
        cursor.window(draft.people().len(), usize::from(area.height) - 1),
    );
    let cells = |person: &Person| -> Vec<String> {
        let row = (person.line > 0).then(|| roster.document.cells(reading.sheet, person.row));
        row.into_iter().flatten().take(reading.headings.len()).map(excerpt).collect()
    };
    let measured: Vec<Vec<String>> = draft
        .people()
        .iter()
        .take(MEASURED_ROWS)
        .filter(|person| person.name().is_some())
        .map(cells)
        .collect();
    let heading = |column: usize| {
        if reading.has_heading {
            excerpt(&reading.headings[column])
        } else {
            (column + 1).to_string()
        }
    };
    let width = |column: usize| {
        measure::widest(measured.iter().filter_map(|row| row.get(column)).map(String::as_str))
            .max(measure::width(&heading(column)) + 2)
            .min(WIDEST_CELL) as u16
    };
    let names = measure::widest(
        draft
            .people()
            .iter()
            .take(MEASURED_ROWS)
            .filter_map(Person::name)
            .map(|name| name.as_str()),
    );
    let own =
        [(names as u16 + 2).clamp(16, area.width / 2), if area.width >= 70 { 20 } else { 12 }];

    // The window onto the file's columns starts as far left as still shows the chosen one.
    let (room, chosen) = (
        area.width.saturating_sub(own[0] + own[1] + 2 * SPACING),
        reading
            .columns
            .iter()
            .copied()
            .max()
            .unwrap_or(0)
            .min(reading.headings.len().saturating_sub(1)),
    );
    let count = if reading.headings.len() > 1 { reading.headings.len() } else { 0 };
    let first = (chosen.saturating_sub(20)..chosen)
        .find(|&first| (first..=chosen).map(|column| width(column) + SPACING).sum::<u16>() <= room)
        .unwrap_or(chosen);
    let fitting = (first..count).scan(0, |used, column| {
        *used += width(column) + SPACING;
        (*used <= room + SPACING).then_some(column)
    });
    let visible: Vec<usize> = fitting.collect();
    let style = |column: usize, chosen: Style| {
        if reading.columns.contains(&column) { chosen } else { theme::MUTED }
    };
    let cell = |text: &str, width: u16, style: Style| {
        Span::styled(measure::clip(text, width.into()).into_owned(), style)
    };

    let row = |person: &Person| {
        let ((mark, ticked), cells) = (tick(person), cells(person));
        let file = visible.iter().map(|&column| {
            cell(
                cells.get(column).map_or("", String::as_str),
                width(column),
                if person.name().is_some() {
                    style(column, theme::ink(theme::SKY))
                } else {
                    theme::MUTED
                },
            )
        });
        Row::new(
            [
                cell(&format!("{mark} {}", excerpt(&person.text)), own[0], ticked),
                cell(&remark(person, lang), own[1], ticked.not_crossed_out()),
            ]
            .into_iter()
            .chain(file),
        )
    };
    let headings = visible.iter().map(|&column| {
        cell(
            &format!(
                "{}{}",
                if reading.columns.contains(&column) { "▼ " } else { "" },
                heading(column)
            ),
            width(column),
            style(column, theme::ACCENT),
        )
    });
    let header = Row::new(
        [cell(lang.who_was_read(), own[0], theme::ACCENT), Span::default()]
            .into_iter()
            .chain(headings),
    );
    let widths = own.into_iter().chain(visible.iter().map(|&column| width(column)));
    let table =
        Table::new(draft.people()[shown.clone()].iter().map(row), widths.map(Constraint::Length))
            .header(header)
            .column_spacing(SPACING);
    surface.show_with(
        table.row_highlight_style(theme::SELECTED),
        area,
        TableState::new().with_selected(cursor.chosen.saturating_sub(shown.start)),
    );
    surface.scrollbar(
        area.outer(Margin::new(1, 0)),
        shown.start,
        shown.len(),
        draft.people().len(),
    );
    area.rows()
        .skip(1)
        .zip(shown)
        .for_each(|(row, place)| surface.hotspot(row, Target::Item(place)));
    let mut x = area.x + own[0] + own[1] + 2 * SPACING;
    for column in visible {
        surface.hotspot(Rect::new(x, area.y, width(column), 1), Target::Column(column));
        x += width(column) + SPACING;
    }
}
