//! The list of past games. Only the records in and near the window are in memory.

use ratatui::layout::{Constraint, Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{HighlightSpacing, Row, Table, TableState};

use crate::export::line;
use crate::store::Skimmed;
use crate::text::measure;
use crate::tui::context::Context;
use crate::tui::cursor::Cursor;
use crate::tui::event::Target;
use crate::tui::job::{HistoryPage, Job};
use crate::tui::surface::{self, Surface};
use crate::tui::theme;

/// How many records beyond each end of the window are read ahead.
const AHEAD: usize = 40;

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
        (self.page, self.is_waiting) = (Some(HistoryPage { total, ..page }), false);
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
        let (lang, shown) = (surface.lang, self.cursor.window(self.total(), area.height.into()));
        let Some(page) = self.page.as_ref().filter(|page| page.total > 0) else {
            let words =
                if self.page.is_some() { lang.no_history() } else { lang.reading_history() };
            return surface.centred_lines(surface::wrapped(words, area.width, theme::MUTED), area);
        };
        let is_wide = area.width >= 70;
        let widths = [if is_wide { 16 } else { 5 }, 7];
        let row = |record: &Skimmed| {
            let (time, marks) = (
                line::time(record, &page.zone),
                line::marks(record, lang)
                    .iter()
                    .map(|mark| format!(" [{mark}]"))
                    .collect::<String>(),
            );
            let room = usize::from(area.width)
                .saturating_sub(usize::from(widths[0] + widths[1]) + 5 + measure::width(&marks))
                .max(12);
            let outcome = Line::from(vec![
                measure::clip(&line::outcome(record, lang), room).into_owned().into(),
                Span::styled(marks, theme::GOLD),
            ]);
            let time = if is_wide { time } else { time.chars().skip(5).take(5).collect() };
            Row::new([
                Line::styled(time, theme::MUTED),
                Line::styled(line::kind(record, lang), theme::ACCENT),
                outcome,
            ])
        };
        let rows = shown.clone().map(|age| self.record(age).map_or(Row::new(["…"]), row));
        let table = Table::new(
            rows,
            widths.map(Constraint::Length).into_iter().chain([Constraint::Fill(1)]),
        );
        let table = table
            .row_highlight_style(theme::SELECTED)
            .highlight_symbol("▶ ")
            .highlight_spacing(HighlightSpacing::Always);
        surface.show_with(
            table,
            area,
            TableState::new().with_selected(self.cursor.chosen.saturating_sub(shown.start)),
        );
        surface.scrollbar(area.outer(Margin::new(1, 0)), shown.start, shown.len(), page.total);
        area.rows().zip(shown).for_each(|(row, age)| surface.hotspot(row, Target::Item(age)));
    }
}
