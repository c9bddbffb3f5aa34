//! The list of past games. Only the records in and near the window are in memory.

use ratatui::layout::{Constraint, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{HighlightSpacing, Row, Table};

use crate::output::history_line;
use crate::store::Skimmed;
use crate::text::{Lang, measure};
use crate::tui::context::Context;
use crate::tui::cursor::Cursor;
use crate::tui::job::{HistoryPage, Job};
use crate::tui::surface::{self, Surface};
use crate::tui::theme;
use crate::tui::widget::list::{self, TableRows};

/// How many records beyond each end of the window are read ahead.
const AHEAD: usize = 40;
/// From this width on, a row has the whole date and the time.
const WIDE: u16 = 70;
const KIND_COLUMNS: u16 = 7;

#[derive(Default)]
pub struct PastList {
    pub cursor: Cursor,
    /// `None` until the history has first answered.
    page: Option<HistoryPage>,
    is_waiting: bool,
}

impl PastList {
    pub fn total(&self) -> usize {
        self.page.as_ref().map_or(0, |page| page.total)
    }

    /// Until the history has answered, it may hold anything.
    pub fn is_empty(&self) -> bool {
        self.page.as_ref().is_some_and(|page| page.total == 0)
    }

    fn record(&self, age: usize) -> Option<&Skimmed> {
        let page = self.page.as_ref()?;
        page.records.get(age.checked_sub(page.first_age)?)
    }

    pub fn chosen(&self) -> Option<&Skimmed> {
        self.record(self.cursor.chosen)
    }

    pub fn take(&mut self, page: HistoryPage) {
        // A file that has changed under us gives less than was asked for, and is not asked again.
        let reached = page.first_age + page.records.len();
        let total =
            if page.records.len() < AHEAD && reached < page.total { reached } else { page.total };
        self.page = Some(HistoryPage { total, ..page });
        self.is_waiting = false;
    }

    /// Asks for more well before the window reaches the end of what is here.
    pub fn read_ahead(&mut self, rows: usize, context: &mut Context) {
        let shown = self.cursor.window(self.total(), rows);
        let near = [
            shown.start.saturating_sub(AHEAD / 2),
            (shown.end + AHEAD / 2).min(self.total()).saturating_sub(1),
        ];
        let has_enough = self.page.is_some()
            && (self.total() == 0 || near.into_iter().all(|age| self.record(age).is_some()));
        if !has_enough && !std::mem::replace(&mut self.is_waiting, true) {
            context.ask(Job::ListHistory(
                shown.start.saturating_sub(AHEAD)..shown.start + rows + AHEAD,
            ));
        }
    }

    pub fn render(&self, surface: &mut Surface, area: Rect) {
        let lang = surface.lang;
        let Some(page) = self.page.as_ref().filter(|page| page.total > 0) else {
            let words =
                if self.page.is_some() { lang.no_history() } else { lang.reading_history() };
            return surface.centred_lines(surface::wrapped(words, area.width, theme::MUTED), area);
        };
        let shown = self.cursor.window(page.total, area.height.into());
        let rows = shown.clone().map(|age| match self.record(age) {
            Some(record) => row(record, page, area.width, lang),
            None => Row::new(["…"]),
        });
        let widths = [
            Constraint::Length(time_columns(area.width)),
            Constraint::Length(KIND_COLUMNS),
            Constraint::Fill(1),
        ];
        let table = Table::new(rows, widths)
            .highlight_symbol("▶ ")
            .highlight_spacing(HighlightSpacing::Always);
        let rows =
            TableRows { shown, total: page.total, chosen: self.cursor.chosen, has_header: false };
        list::render_table(surface, area, table, rows);
    }
}

/// A narrow window shows only the month and the day.
fn time_columns(width: u16) -> u16 {
    if width >= WIDE { 16 } else { 5 }
}

fn row(record: &Skimmed, page: &HistoryPage, width: u16, lang: Lang) -> Row<'static> {
    let mut time = history_line::time(record, &page.zone);
    if width < WIDE {
        time = time.chars().skip(5).take(5).collect();
    }
    let marks: String =
        history_line::marks(record, lang).iter().map(|mark| format!(" [{mark}]")).collect();
    let taken = usize::from(time_columns(width) + KIND_COLUMNS) + 5 + measure::width(&marks);
    let room = usize::from(width).saturating_sub(taken).max(12);
    let outcome = measure::clip(&history_line::outcome(record, lang), room).into_owned();
    Row::new([
        Line::styled(time, theme::MUTED),
        Line::styled(history_line::kind(record, lang), theme::ACCENT),
        Line::from(vec![outcome.into(), Span::styled(marks, theme::GOLD)]),
    ])
}
