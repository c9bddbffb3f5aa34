//! The ladder with its traces. A frame costs what is visible, whatever the ladder's size.

mod cover;
mod labels;
mod layout;
mod rails;
mod still;

pub use cover::Cover;
pub use labels::{Choice, End, Labels};
pub use rails::Traces;
pub use still::Still;

use super::scroll::{Motion, Scroll};
use crate::tui::canvas::{Canvas, columns};
use crate::tui::theme;
use layout::Layout;

/// Which part of a large ladder is in view. Names and prizes stay pinned above and below it.
#[derive(Debug, Default)]
pub struct Camera {
    pub rails: Scroll,
    pub rows: Scroll,
}

impl Camera {
    /// The wheel moves along the rails if some are hidden, and else along the rows.
    pub fn scroll(&mut self, notches: i32) {
        if self.rails.overflows() {
            self.rails.shift(Motion::Lines(notches));
        } else {
            self.rows.shift(Motion::Lines(notches * 3));
        }
    }
}

/// What the camera keeps in view.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Focus {
    Choice,
    /// This player's runner, or the level of them all.
    Runner(Option<usize>),
    Free,
}

pub struct LadderView<'a> {
    pub labels: &'a Labels,
    /// `None` while nothing but the cover may be seen.
    pub traces: Option<Traces<'a>>,
    pub cover: Option<Cover<'a>>,
    pub choice: Option<Choice>,
    pub camera: &'a Camera,
    pub focus: Focus,
}

impl LadderView<'_> {
    /// The fewest rows that show names, a little of the rails, and prizes.
    pub const LOWEST: i32 = 6;

    pub fn draw(&self, canvas: &mut Canvas) {
        if canvas.height < Self::LOWEST || canvas.width == 0 {
            return;
        }
        let layout = Layout::new(canvas, self);
        let mut field =
            canvas.part(layout.gutter, 0, canvas.width - 2 * layout.gutter, canvas.height);
        labels::draw(&mut field, &layout, self);
        let mut body = field.rows(1, layout.rows.len() as i32);
        rails::draw(&mut body, &layout, self.traces.as_ref());
        if let Some(cover) = &self.cover {
            cover.draw(&mut body, &layout);
        }
        draw_edges(canvas, &layout, self.labels.rails() as i32);
    }
}

/// How many rails and rows are hidden beyond each edge.
fn draw_edges(canvas: &mut Canvas, layout: &Layout, rails: i32) {
    let (above, below) = layout.hidden_rows();
    let last_row = layout.rows.len() as i32;
    for (count, arrow, y) in [(layout.rails.start, '←', 0), (above, '↑', 1), (below, '↓', last_row)]
    {
        if count > 0 {
            canvas.text(0, y, &format!("{arrow}{count}"), theme::GOLD);
        }
    }
    if layout.rails.end < rails {
        let text = format!("{}→", rails - layout.rails.end);
        canvas.text(canvas.width - columns(&text), 0, &text, theme::GOLD);
    }
}
