//! Where the rails, the rows and the labels of a ladder are in a window.

use std::ops::Range;

use ratatui::layout::{Constraint, Layout, Rect};

use super::band::{Band, Dress, Extent, Label, Room};
use crate::game::ladder::{End, Height};
use crate::text::measure;
use crate::tui::theme::Theme;

/// Two rails further apart than this no longer look like one ladder.
const WIDEST_PITCH: i32 = 64;
/// From this pitch on, all paths can be solid bars, and from the second a few can.
const BOLD_PITCH: usize = 9;
const BOLD_PITCH_OF_FEW: usize = 4;
const FEW_PATHS: usize = 3;
const BOX_ROWS: usize = 3;

/// The columns and the rows of the shaft that have scrolled out of the window.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Camera {
    pub x: i32,
    pub y: i32,
}

#[derive(Debug, Clone)]
pub struct Geometry {
    pub area: Rect,
    pub shaft: Rect,
    pub(super) theme: Theme,
    pub(super) rails: Vec<i32>,
    pub(super) names: Band,
    pub(super) prizes: Band,
    pub(super) pitch: usize,
    /// The whole ladder's columns, and the whole shaft's rows.
    pub(super) width: i32,
    pub(super) length: i32,
    rows: i32,
}

/// The columns of the rails, and the width of the whole.
fn spread(names: &[Label], area: Rect) -> (Vec<i32>, i32) {
    let count = names.len() as i32;
    let width = i32::from(area.width);
    let gaps = (count - 1).max(1);
    let (span, width) = match width / count {
        pitch @ 3.. => (pitch.min(WIDEST_PITCH) * gaps, width),
        // Some gaps of two among gaps of three are what lets 28 rails into 80 columns.
        2 => ((width - 2).min(3 * gaps), width),
        _ => {
            let is_wide =
                names.iter().any(|name| measure::glyphs(&name.text).any(|(_, width)| width > 1));
            let pitch = if is_wide {
                3
            } else {
                (measure::widest(names.iter().map(|name| name.text.as_str())) as i32 / 3 + 1)
                    .clamp(3, 7)
            };
            (pitch * gaps, pitch * gaps + 2 * pitch)
        }
    };
    let left = (width - span - 1) / 2;
    ((0..count).map(|rail| left + (rail * span + gaps / 2) / gaps).collect(), width)
}

impl Geometry {
    /// The most rows that leave a free line between any two, below names and above prizes in boxes.
    pub fn roomy_rows(area: Rect) -> usize {
        usize::from(area.height).saturating_sub(2 * BOX_ROWS + 1) / 2
    }

    pub fn new(area: Rect, theme: Theme, names: &[Label], prizes: &[Label], rows: usize) -> Self {
        let (rails, width) = spread(names, area);
        let pitch =
            rails.windows(2).map(|pair| (pair[1] - pair[0]) as usize).min().unwrap_or(2).max(2);
        let height = usize::from(area.height);
        let spare = height.saturating_sub(rows.min(Height::USUAL.get())).max(height * 2 / 5);
        // The labels give up their boxes if that is what leaves a free line between the rows.
        let boxes_crowd_it = rows > Self::roomy_rows(area) && 2 * rows + 3 <= height;
        let finest = match spare {
            _ if boxes_crowd_it => Dress::Plain,
            28.. if !theme.ascii => Dress::Large,
            7.. => Dress::Boxed,
            _ => Dress::Plain,
        };
        let room = Room { rails: &rails, pitch, width, rows: (spare * 2 / 3).clamp(1, 8), finest };
        let names = Band::new(names, room);
        let prizes = Band::new(
            prizes,
            Room {
                rows: spare.saturating_sub(names.rows as usize).clamp(1, 6),
                finest: finest.min(names.dress.max(Dress::Boxed)),
                ..room
            },
        );
        let scrollbar = u16::from(width > i32::from(area.width) && height > 10);
        let [_, shaft, _] = Layout::vertical([
            Constraint::Length(names.rows as u16),
            Constraint::Fill(1),
            Constraint::Length(prizes.rows as u16 + scrollbar),
        ])
        .areas(area);
        let rows = rows as i32;
        let visible = i32::from(shaft.height);
        Self {
            area,
            shaft,
            theme,
            rails,
            names,
            prizes,
            pitch,
            width,
            length: if visible >= rows { visible } else { rows + 2 },
            rows,
        }
    }

    /// The line of the shaft on which a row's rungs lie. Row -1 is the names, and the one past the
    /// last the prizes.
    pub(super) fn line_of(&self, row: i32) -> i32 {
        ((row + 1) * (self.length + 1) + (self.rows + 1) / 2) / (self.rows + 1) - 1
    }

    /// The lines from one row to the next, at the least.
    pub(super) fn row_pitch(&self) -> i32 {
        (self.length + 1) / (self.rows + 1)
    }

    /// How many levels a rung counts as, so that a runner seems as fast on it as on a rail.
    pub fn rung_length(&self) -> f32 {
        (self.pitch as f32 * (self.rows + 1) as f32 / (2 * self.length + 2) as f32).min(4.0)
    }

    pub(super) fn is_bold(&self, lit_paths: usize) -> bool {
        self.theme.has_pixels()
            && self.pitch >= if lit_paths <= FEW_PATHS { BOLD_PITCH_OF_FEW } else { BOLD_PITCH }
    }

    /// With a rail beyond each edge, whose rungs and labels may reach in.
    pub fn visible_rails(&self, camera: Camera) -> Range<usize> {
        let before = |x: i32| self.rails.partition_point(|&rail| rail < x);
        before(camera.x).saturating_sub(1)
            ..(before(camera.x + i32::from(self.area.width)) + 1).min(self.rails.len())
    }

    pub(super) fn visible_levels(&self, camera: Camera) -> Range<usize> {
        let level = |line: i32| (line.max(0) * (self.rows + 1) / (self.length + 1)) as usize;
        level(camera.y - 2)
            ..(level(camera.y + i32::from(self.shaft.height)) + 2).min(self.rows as usize + 1)
    }

    /// The camera that shows no more than there is.
    pub fn bounded(&self, camera: Camera) -> Camera {
        Camera {
            x: camera.x.min(self.width - i32::from(self.area.width)).max(0),
            y: camera.y.min(self.length - i32::from(self.shaft.height)).max(0),
        }
    }

    /// The camera that has moved as little as it can to show this place well inside the window.
    pub fn following(&self, camera: Camera, rail: Option<usize>, level: usize) -> Camera {
        let keep = |start: i32, place: i32, room: u16| {
            start.clamp(place - i32::from(room) * 2 / 3, place - i32::from(room) / 3)
        };
        let x = rail.map_or(camera.x, |rail| keep(camera.x, self.rails[rail], self.area.width));
        self.bounded(Camera {
            x,
            y: keep(
                camera.y,
                self.line_of(level.min(self.rows as usize + 1) as i32 - 1),
                self.shaft.height,
            ),
        })
    }

    fn on_screen(&self, x: i32, y: i32, width: i32, rows: i32) -> Rect {
        let left = x.max(0);
        let right = (x + width).max(0);
        Rect::new(self.area.x + left as u16, y.max(0) as u16, (right - left) as u16, rows as u16)
            .intersection(self.area)
    }

    /// The cells in which a click means this label: its own, and those straight beyond its rail.
    pub fn label_areas(&self, camera: Camera, end: End, rail: usize) -> [Rect; 2] {
        let band = if end == End::Names { &self.names } else { &self.prizes };
        let top = |distance: i32, rows: i32| {
            if end == End::Names {
                i32::from(self.shaft.y) - distance - rows
            } else {
                i32::from(self.shaft.bottom()) + distance
            }
        };
        let Extent { x, distance, width, rows } = band.extent(rail);
        let pitch = self.pitch as i32;
        [
            self.on_screen(
                self.rails[rail] - (pitch - 1) / 2 - camera.x,
                top(0, band.rows),
                pitch,
                band.rows,
            ),
            self.on_screen(x - camera.x, top(distance, rows), width, rows),
        ]
    }

    /// The lines of the shaft that stay above the cover, for own rungs.
    pub(super) fn strip_lines(&self) -> i32 {
        match self.shaft.height {
            ..7 => 0,
            7..16 => 2,
            _ => 4,
        }
    }

    /// The part of the strip that is right of this rail.
    pub fn gap_area(&self, camera: Camera, rail: usize) -> Rect {
        self.on_screen(
            self.rails[rail] + 1 - camera.x,
            self.shaft.y.into(),
            self.pitch as i32,
            self.strip_lines(),
        )
    }

    pub fn cover_area(&self) -> Rect {
        let first = self.rails[0];
        let last = self.rails[self.rails.len() - 1];
        let margin = (self.pitch as i32 / 2).min(3).max(20 - (last - first) / 2);
        let lines =
            i32::from(self.shaft.height) - self.strip_lines() - i32::from(self.shaft.height >= 9);
        self.on_screen(
            first - margin,
            i32::from(self.shaft.y) + self.strip_lines(),
            last - first + 2 * margin + 1,
            lines,
        )
    }
}
