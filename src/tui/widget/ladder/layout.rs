//! Where rails and rows are, and which of them are in view.

use std::ops::Range;

use super::{End, Focus, Labels, LadderView, Traces};
use crate::tui::canvas::Canvas;

/// Room on both sides for the counts of what is hidden.
const GUTTER: i32 = 4;
/// The names above the rails, and the prizes and their winners below.
const LABEL_ROWS: i32 = 3;
/// Labels are cut to this before the ladder scrolls any further for them.
const WIDEST_LABEL: i32 = 12;

pub struct Layout {
    pub gutter: i32,
    /// Columns from one rail to the next.
    pub pitch: i32,
    /// The rails in view.
    pub rails: Range<i32>,
    /// The screen rows of the whole ladder that are in view.
    pub rows: Range<i32>,
    pub spacing: Spacing,
    margin: i32,
}

/// How the ladder's rows spread over screen rows.
#[derive(Debug, Clone, Copy)]
pub struct Spacing {
    count: i32,
    first: i32,
    step: i32,
    /// The screen rows of the whole ladder.
    pub total: i32,
}

impl Spacing {
    fn new(count: i32, room: i32) -> Self {
        let step = ((room - 3) / (count - 1).max(1)).max(1).min((room / count.max(1)).max(1) + 1);
        let span = (count - 1).max(0) * step + 1;
        let total = room.max(span + 2);
        Self { count, first: (total - span) / 2, step, total }
    }

    pub fn y_of(self, row: usize) -> i32 {
        self.first + row as i32 * self.step
    }

    /// How many rows lie above screen row `y`.
    pub fn level(self, y: i32) -> usize {
        ((y - self.first + self.step - 1) / self.step).clamp(0, self.count) as usize
    }
}

impl Labels {
    /// With brackets around the chosen label.
    fn narrowest_pitch(&self) -> i32 {
        self.widest().clamp(2, WIDEST_LABEL) + 2
    }
}

impl Layout {
    pub fn new(canvas: &Canvas, view: &LadderView) -> Self {
        let (count, room) = (view.labels.rails() as i32, canvas.height - LABEL_ROWS);
        let spacing = Spacing::new(view.traces.map_or(0, |traces| traces.rows.len() as i32), room);
        let narrowest = view.labels.narrowest_pitch();
        // Whether rows overflow is not asked, so that lifting the cover moves no rail.
        let gutter =
            if canvas.width < count * narrowest + 2 * GUTTER && canvas.width >= count * narrowest {
                0
            } else {
                GUTTER
            };
        let width = canvas.width - 2 * gutter;
        let shown = (width / narrowest).clamp(1, count);
        let pitch = (width / shown.max(3)).max(narrowest);
        aim(view, shown, room, |traces, player| traces.runner(player, spacing, pitch), spacing);
        let (rails, rows) =
            (view.camera.rails.window(shown, count), view.camera.rows.window(room, spacing.total));
        Self { gutter, pitch, rails, rows, spacing, margin: (width - shown * pitch) / 2 }
    }

    pub fn x_of(&self, rail: i32) -> i32 {
        self.margin + (rail - self.rails.start) * self.pitch + self.pitch / 2
    }

    /// The ladder's rows above and below the view.
    pub fn hidden_rows(&self) -> (i32, i32) {
        (
            self.spacing.level(self.rows.start) as i32,
            self.spacing.count - self.spacing.level(self.rows.end) as i32,
        )
    }
}

fn aim(
    view: &LadderView,
    rails: i32,
    rows: i32,
    runner: impl Fn(&Traces, usize) -> (i32, i32),
    spacing: Spacing,
) {
    let (rail, y) = match (view.focus, view.choice, &view.traces) {
        (Focus::Runner(Some(player)), _, Some(traces)) => {
            let (rail, y) = runner(traces, player);
            (Some(rail), y)
        }
        (Focus::Runner(None), _, Some(traces)) => {
            (None, (traces.progress * spacing.total as f32) as i32)
        }
        (Focus::Choice, Some(choice), _) => {
            (Some(choice.rail as i32), if choice.end == End::Names { 0 } else { spacing.total })
        }
        _ => return,
    };
    view.camera.rows.follow(y, rows / 3, rows);
    if let Some(rail) = rail {
        view.camera.rails.recentre(rail, rails);
    }
}
