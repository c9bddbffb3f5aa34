//! Many short entries in columns, a page at a time. Only the shown page's text is made.

use ratatui::layout::{Constraint, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Row, Table};

use crate::tui::event::Target;
use crate::tui::surface::{self, Surface};

const GAP: u16 = 3;

#[derive(Debug, Clone, Copy)]
pub struct Grid {
    area: Rect,
    count: usize,
    pub entry_width: u16,
    columns: usize,
    pub rows: usize,
}

impl Grid {
    /// As square as `area` allows: a short list stays one column.
    pub fn new(area: Rect, count: usize, widest: usize) -> Self {
        let entry_width = widest.clamp(1, usize::from(area.width.max(3) - 2)) as u16;
        let most = usize::from((area.width.saturating_sub(2) + GAP) / (entry_width + GAP)).max(1);
        let rows = count.div_ceil(most).max(count.min(7)).clamp(1, usize::from(area.height.max(1)));
        let columns = count.div_ceil(rows).clamp(1, most);
        Self { area, count, entry_width, columns, rows: rows.min(count.div_ceil(columns).max(1)) }
    }

    pub fn page(self) -> usize {
        self.columns * self.rows
    }

    pub fn width(self) -> u16 {
        self.columns as u16 * (self.entry_width + GAP) - GAP
    }

    pub fn within(self, area: Rect) -> Self {
        Self { area, ..self }
    }

    /// Draws the page that holds the entry `shown`, down each column in turn.
    pub fn render<'a>(
        self,
        surface: &mut Surface,
        shown: usize,
        entry: impl Fn(usize) -> Line<'a>,
    ) {
        let first = shown.min(self.count.saturating_sub(1)) / self.page() * self.page();
        let area = surface::middle(self.area, self.width());
        let indices = |row: usize| {
            (0..self.columns)
                .map(move |column| first + column * self.rows + row)
                .filter(|&index| index < self.count)
        };
        let rows = (0..self.rows).map(|row| Row::new(indices(row).map(&entry)));
        surface.show(
            Table::new(rows, vec![Constraint::Length(self.entry_width); self.columns])
                .column_spacing(GAP),
            area,
        );
        for (row, place) in area.rows().enumerate().take(self.rows) {
            for (index, x) in indices(row).zip((place.x..).step_by((self.entry_width + GAP).into()))
            {
                surface.hotspot(Rect { x, width: self.entry_width, ..place }, Target::Item(index));
            }
        }
        surface.scrollbar(self.area, first, self.page(), self.count.next_multiple_of(self.page()));
    }
}
