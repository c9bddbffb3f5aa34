//! Draws a crowd's names rolling past, since they are too many for a ladder's rails.

use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::game::names::Names;
use crate::text::measure;
use crate::tui::surface::Surface;
use crate::tui::theme;
use crate::tui::widget::grid::Grid;

/// How many rows pass in one roll.
const ROLLED_ROWS: f32 = 120.0;
const NAME_COLUMNS: usize = 16;

/// A wall of names. `rolled` is how far the roll has come, from 0 to 1, and `words` stand over it.
pub fn render(names: &Names, rolled: f32, words: &str, surface: &mut Surface, area: Rect) {
    let width = measure::widest(names.iter().take(100)).min(NAME_COLUMNS);
    let grid = Grid::new(area, names.count(), width);
    let wall = Grid::new(area, grid.page(), width);
    let passed = (ROLLED_ROWS * rolled * (2.0 - rolled)) as usize;
    wall.render(surface, 0, |index| {
        // Each column starts at its own share of the roster.
        let place = (index / wall.rows * names.count() * wall.rows / wall.page()
            + index % wall.rows
            + passed)
            % names.count();
        Line::styled(
            measure::clip(names.as_slice()[place].label(), width),
            if rolled > 0.0 { theme::ink(theme::player(place)) } else { theme::MUTED },
        )
    });
    surface.sign("", words, theme::GOLD, area);
}
