//! The sheet as a grid, in which the cells with the names are selected.

use std::sync::Arc;

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use super::draft::Draft;
use super::table;
use crate::input::roster::{CellAddress, CellRange, Document, column_letters};
use crate::text::measure::{self, excerpt};
use crate::text::{Lang, Phrase};
use crate::tui::context::Context;
use crate::tui::cursor::{Cursor, Motion};
use crate::tui::event::{Event, Target};
use crate::tui::key::Key;
use crate::tui::keymap::{Hint, InBar, Keymap, bind};
use crate::tui::surface::Surface;
use crate::tui::theme;
use crate::tui::widget::dialog::{Dialog, Outcome};

const CELL_WIDTH: u16 = 14;

#[derive(Debug, Clone, Copy)]
enum Command {
    Corner,
    Take,
    Sideways(isize),
    Unselect,
    Cancel,
}

pub struct SheetGrid {
    document: Arc<Document>,
    sheet: usize,
    /// The last line and the last column that have something in them.
    end: CellAddress,
    lines: Cursor,
    columns: Cursor,
    /// Where the range that is being selected begins.
    corner: Option<CellAddress>,
    ranges: Vec<CellRange>,
    /// If cells were selected before, taking none goes back to dari's own reading.
    had_ranges: bool,
}

fn keymap() -> Keymap<Command> {
    let sideways = [(Key::LEFT, Command::Sideways(-1)), (Key::RIGHT, Command::Sideways(1))];
    let unselect = [(Key::DELETE, Command::Unselect), (Key::BACKSPACE, Command::Unselect)];
    Keymap::new([
        bind(Lang::key_corner, [(Key::SPACE, Command::Corner)]),
        bind(Lang::key_confirm, [(Key::ENTER, Command::Take)]),
        bind(Lang::key_back, [(Key::ESC, Command::Cancel)]),
        bind(Lang::key_unselect, unselect),
        bind(Lang::key_column, sideways).in_bar(InBar::TwoKeys),
    ])
}

impl SheetGrid {
    pub fn new(draft: &Draft) -> Self {
        let document = Arc::clone(&draft.roster.document);
        let sheet = draft.reading.sheet;
        let mut end = CellAddress { line: 1, column: 0 };
        for (cell, ..) in draft.sheet().filled_cells() {
            end.line = end.line.max(cell.line);
            end.column = end.column.max(cell.column);
        }
        let ranges = draft.roster.choices.cells.clone();
        Self {
            document,
            sheet,
            end,
            lines: Cursor::default(),
            columns: Cursor::default(),
            corner: None,
            had_ranges: !ranges.is_empty(),
            ranges,
        }
    }

    fn here(&self) -> CellAddress {
        CellAddress { line: self.lines.chosen + 1, column: self.columns.chosen }
    }

    /// The finished ranges, and the one that reaches from its corner to the cursor.
    fn selection(&self) -> Vec<CellRange> {
        let mut ranges = self.ranges.clone();
        ranges.extend(self.corner.map(|corner| CellRange::between(corner, self.here())));
        ranges
    }

    fn mark_corner(&mut self) {
        match self.corner.take() {
            Some(corner) => self.ranges.push(CellRange::between(corner, self.here())),
            None => self.corner = Some(self.here()),
        }
    }

    /// The width of the row numbers, with a space after them.
    fn margin(&self) -> u16 {
        self.end.line.to_string().len() as u16 + 1
    }

    fn columns_in(&self, area: Rect) -> usize {
        let [_, grid, _] = table::regions(area);
        usize::from(grid.width.saturating_sub(self.margin()) / CELL_WIDTH).max(1)
    }

    fn render_cells(&self, selection: &[CellRange], surface: &mut Surface, grid: Rect, area: Rect) {
        let lines = self.lines.window(self.end.line, table::page(area));
        let columns = self.columns.window(self.end.column + 1, self.columns_in(area));
        let is_shown =
            |cell: CellAddress| lines.contains(&(cell.line - 1)) && columns.contains(&cell.column);
        let cells = self.document.sheets[self.sheet].filled_cells();
        let filled: Vec<_> = cells
            .take_while(|(cell, ..)| cell.line <= lines.end)
            .filter(|(cell, ..)| is_shown(*cell))
            .collect();
        let digits = usize::from(self.margin() - 1);
        for (index, y) in lines.clone().zip(grid.y + 1..) {
            let number = Span::styled(format!("{:>digits$}", index + 1), theme::MUTED);
            surface.show(number, Rect::new(grid.x, y, self.margin(), 1));
        }
        for (column, place) in columns.clone().zip(0..) {
            let x = grid.x + self.margin() + place * CELL_WIDTH;
            let letters = Span::styled(format!(" {}", column_letters(column)), theme::MUTED);
            surface.show(letters, Rect::new(x, grid.y, CELL_WIDTH, 1));
            for (index, y) in lines.clone().zip(grid.y + 1..) {
                let address = CellAddress { line: index + 1, column };
                let cell = filled.iter().find(|(own, ..)| *own == address);
                let text = excerpt(cell.map_or("", |(_, text, _)| text));
                let is_selected = selection.iter().any(|range| range.contains(address));
                // The mark shows the selection where there is no colour.
                let mark = if is_selected { "●" } else { " " };
                let room = usize::from(CELL_WIDTH - 2);
                let text = format!("{mark}{}", measure::pad(&measure::clip(&text, room), room));
                let slot = Rect::new(x, y, CELL_WIDTH, 1);
                surface.show(Span::styled(text, self.style(address, is_selected)), slot);
                surface.hotspot(slot, Target::Cell(address));
            }
        }
    }

    fn style(&self, cell: CellAddress, is_selected: bool) -> Style {
        if cell == self.here() {
            theme::SELECTED
        } else if is_selected {
            theme::ACCENT
        } else {
            theme::PLAIN
        }
    }
}

impl Dialog for SheetGrid {
    type Answer = Vec<CellRange>;

    fn update(&mut self, event: &Event, context: &mut Context) -> Outcome<Vec<CellRange>> {
        match (keymap().command(event), Motion::of(event), event) {
            (Some(Command::Cancel), ..) => return Outcome::Cancelled,
            (Some(Command::Take), ..) if self.selection().is_empty() && !self.had_ranges => {
                context.refuse(&Lang::advise_first_corner)
            }
            (Some(Command::Take), ..) => return Outcome::Answered(self.selection()),
            (Some(Command::Corner), ..) => self.mark_corner(),
            (Some(Command::Unselect), ..) if self.corner.is_some() => self.corner = None,
            (Some(Command::Unselect), ..) => _ = self.ranges.pop(),
            (Some(Command::Sideways(step)), ..) => {
                let page = self.columns_in(context.area);
                self.columns.shift(Motion::Rows(step), self.end.column + 1, page);
            }
            (_, Some(motion), _) => {
                self.lines.shift(motion, self.end.line, table::page(context.area))
            }
            (.., Event::Click(Target::Cell(cell))) => {
                self.lines.chosen = cell.line - 1;
                self.columns.chosen = cell.column;
                self.mark_corner();
            }
            _ => context.pass_over(event),
        }
        Outcome::Open
    }

    fn hints(&self) -> Vec<Hint> {
        [keymap().hints(), Motion::keymap(InBar::TwoKeys).hints()].concat()
    }

    fn render(&self, surface: &mut Surface) {
        let area = surface.context.area;
        surface.cover(area);
        let [top, grid, advice] = table::regions(area);
        let lang = surface.lang;
        let selection = self.selection();
        let ranges: Vec<String> = selection.iter().map(CellRange::to_string).collect();
        let title = format!("{}  {}", lang.point_at_cells(), ranges.join(" "));
        surface.show(Span::styled(title, theme::ACCENT), top);
        self.render_cells(&selection, surface, grid, area);
        let words: Phrase = if self.corner.is_some() {
            Lang::advise_other_corner
        } else if selection.is_empty() {
            Lang::advise_first_corner
        } else {
            Lang::advise_taking_cells
        };
        surface.advise(words(lang), theme::MUTED, advice);
    }
}
