//! Many short entries in columns, a page at a time. Only the shown page's text is made.

use std::borrow::Cow;

use ratatui::layout::{Constraint, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Row, Table};

use crate::text::{Lang, measure};
use crate::tui::cursor::Motion;
use crate::tui::event::{Event, Target};
use crate::tui::key::Key;
use crate::tui::keymap::{Hint, InBar, Keymap, bind};
use crate::tui::surface::{self, Surface};

const GAP: u16 = 3;

#[derive(Debug, Clone, Copy)]
pub struct Grid {
    area: Rect,
    count: usize,
    pub entry_width: u16,
    columns: usize,
    pub rows: usize,
    /// How much of an entry is not its name.
    marks: usize,
}

pub fn sideways() -> Keymap<isize> {
    Keymap::new([bind(Lang::key_move, [(Key::LEFT, -1), (Key::RIGHT, 1)]).in_bar(InBar::Hidden)])
}

/// The hints for the keys that [`Grid::moved`] obeys.
pub fn hints(in_bar: InBar) -> Vec<Hint> {
    [sideways().hints(), Motion::keymap(in_bar).hints()].concat()
}

impl Grid {
    /// As square as `area` allows: a short list stays one column.
    pub fn new(area: Rect, count: usize, widest: usize) -> Self {
        let entry_width = widest.clamp(1, usize::from(area.width.max(3) - 2)) as u16;
        let most = usize::from((area.width.saturating_sub(2) + GAP) / (entry_width + GAP)).max(1);
        let rows = count.div_ceil(most).max(count.min(7)).clamp(1, usize::from(area.height.max(1)));
        let columns = count.div_ceil(rows).clamp(1, most);
        let rows = rows.min(count.div_ceil(columns).max(1));
        Self { area, count, entry_width, columns, rows, marks: 0 }
    }

    /// For entries of a name and its `marks`. Long names are cut, rather than hide the others.
    pub fn of_names(area: Rect, count: usize, widest: usize, marks: usize) -> Self {
        const SHORTEST_NAME: usize = 8;
        let columns = count.div_ceil(usize::from(area.height.max(1))).max(1);
        let pitch = usize::from(area.width.saturating_sub(2) + GAP) / columns;
        let fitting = pitch.saturating_sub(usize::from(GAP) + marks);
        // Where even that needs more pages, a name may as well be read.
        let name = if fitting >= SHORTEST_NAME { fitting } else { 2 * SHORTEST_NAME };
        Self { marks, ..Self::new(area, count, widest.min(name) + marks) }
    }

    /// With columns that hold whole runs of so many entries, if there is room for that.
    pub fn in_runs_of(self, run: usize) -> Self {
        let rows = self.rows.next_multiple_of(run);
        let columns = self.count.div_ceil(rows).min(self.columns);
        if rows <= self.area.height.into() { Self { rows, columns, ..self } } else { self }
    }

    pub fn clip(self, name: &str) -> Cow<'_, str> {
        measure::clip_middle(name, usize::from(self.entry_width).saturating_sub(self.marks))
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

    /// Where a key or the wheel leads from the entry `chosen`.
    pub fn moved(self, event: &Event, chosen: usize) -> Option<usize> {
        let last = self.count.saturating_sub(1);
        match sideways().command(event) {
            Some(columns) => Some(Motion::Pages(columns).from(chosen, last, self.rows)),
            None => Some(Motion::of(event)?.from(chosen, last, self.page())),
        }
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
