//! The spec's `[ O | X ]` map, in colour, and wrapped when it is wider than the window.

use ratatui::text::{Line, Span};

use crate::game::bridge::{Side, Step};
use crate::text::bridge::map_row;
use crate::tui::theme;

const STEP_COLUMNS: usize = 4;

/// How a bridge's map is cut into strips of two rows, with a blank row between them.
#[derive(Debug, Clone, Copy)]
pub struct Map {
    length: usize,
    steps_per_strip: usize,
}

impl Map {
    pub fn new(length: usize, width: u16) -> Self {
        let most = (usize::from(width.saturating_sub(1)) / STEP_COLUMNS).max(1);
        Self { length, steps_per_strip: length.div_ceil(length.div_ceil(most)) }
    }

    /// The rows that the whole bridge takes.
    pub fn rows(self) -> u16 {
        3 * self.length.div_ceil(self.steps_per_strip) as u16 - 1
    }

    /// The columns that a full strip takes.
    pub fn width(self) -> u16 {
        (self.steps_per_strip * STEP_COLUMNS + 1) as u16
    }

    pub fn lines(self, trail: &[Step]) -> Vec<Line<'static>> {
        let strips = trail.chunks(self.steps_per_strip).chain(trail.is_empty().then_some(trail));
        let strips =
            strips.map(|strip| Side::BOTH.map(|side| coloured(&map_row(strip, side))).to_vec());
        strips.collect::<Vec<_>>().join(&Line::default())
    }
}

fn coloured(row: &str) -> Line<'static> {
    let span = |run: &[u8]| {
        let style = match run[0] {
            b'O' => theme::GOOD,
            b'X' => theme::BAD,
            _ => theme::MUTED,
        };
        Span::styled(String::from_utf8_lossy(run).into_owned(), style)
    };
    row.as_bytes()
        .chunk_by(|left, right| left.is_ascii_alphabetic() == right.is_ascii_alphabetic())
        .map(span)
        .collect()
}
