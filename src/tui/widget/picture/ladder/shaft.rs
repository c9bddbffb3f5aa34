//! The rails and the rungs, with the paths on them. Only what is in the window is visited.

use ratatui::style::Color;

use super::geometry::{Camera, Geometry};
use crate::game::ladder::{End, Leg, Paths, Rows, Run};
use crate::tui::theme;
use crate::tui::widget::picture::canvas::Canvas;
use crate::tui::widget::picture::sprite;

/// A joint by which of its arms are heavy: the upper is 1, the lower 2, and the rung 4.
const RIGHTWARD: [char; 8] = ['├', '┞', '┟', '┠', '┝', '┡', '┢', '┣'];
const LEFTWARD: [char; 8] = ['┤', '┦', '┧', '┨', '┥', '┩', '┪', '┫'];
/// More ghosts than this would hide the ladder.
const MOST_GHOSTS: usize = 8;

/// How the path from one top is shown.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Trail {
    Untraced,
    /// Traced earlier: in its colour, and thin.
    Faint(Color),
    Lit(Color, Run),
}

pub struct Traced<'a> {
    pub rows: &'a Rows,
    pub paths: &'a Paths,
    pub trail: &'a dyn Fn(usize) -> Trail,
}

/// What one cell of a path has.
#[derive(Debug, Clone, Copy, PartialEq)]
enum Ink {
    Bare,
    Faint(Color),
    Lit(Color),
}

impl Ink {
    /// Where two paths share a cell, the one that is lit shows.
    fn or(self, other: Self) -> Self {
        match (self, other) {
            (Self::Bare, _) | (Self::Faint(_), Self::Lit(_)) => other,
            _ => self,
        }
    }

    fn is_lit(self) -> bool {
        matches!(self, Self::Lit(_))
    }
}

struct Painting<'a, 'b> {
    canvas: &'a mut Canvas<'b>,
    geometry: &'a Geometry,
    camera: Camera,
    traced: &'a Traced<'a>,
    /// Whether the rails are far enough apart for bars and ghosts.
    is_bold: bool,
    /// The bars are drawn over the thin lines, and the runners over both.
    bars: Vec<BarCell>,
    runners: Vec<Runner>,
}

/// One cell of a path that is drawn as a solid bar.
struct BarCell {
    x: i32,
    y: i32,
    halves: [Color; 2],
}

struct Runner {
    x: i32,
    y: i32,
    colour: Color,
    run: Run,
}

pub fn paint(canvas: &mut Canvas, geometry: &Geometry, camera: Camera, traced: &Traced) {
    let lit =
        (0..geometry.rails.len()).filter(|&top| matches!((traced.trail)(top), Trail::Lit(..)));
    let is_bold = geometry.is_bold(lit.count());
    let mut painting = Painting {
        canvas,
        geometry,
        camera,
        traced,
        is_bold,
        bars: Vec::new(),
        runners: Vec::new(),
    };
    for level in geometry.visible_levels(camera) {
        for rail in geometry.visible_rails(camera) {
            painting.stretch(level, rail);
        }
    }
    painting.finish();
}

impl Painting<'_, '_> {
    fn ink(&self, leg: &Leg, at: f32) -> Ink {
        match (self.traced.trail)(leg.top) {
            Trail::Faint(colour) => Ink::Faint(colour),
            Trail::Lit(colour, run)
                if leg.covered(run).is_some_and(|part| part.start <= at && at <= part.end) =>
            {
                Ink::Lit(colour)
            }
            Trail::Lit(..) | Trail::Untraced => Ink::Bare,
        }
    }

    fn put(&mut self, (x, y): (i32, i32), [light, heavy]: [char; 2], ink: Ink) {
        match ink {
            Ink::Bare => self.canvas.put(x, y, light, theme::MUTED),
            Ink::Faint(colour) => self.canvas.put(x, y, light, theme::ink(colour)),
            Ink::Lit(colour) => self.canvas.put(x, y, heavy, theme::ink(colour).bold()),
        }
    }

    /// Where rungs stand on neighbouring lines, they take only the lower half of theirs, so that
    /// they do not run together. `upper` is then what comes down into the cell from above.
    fn bar(&mut self, (x, y): (i32, i32), columns: i32, upper: Ink, ink: Ink) {
        let Ink::Lit(colour) = ink else { return };
        let halves = match upper {
            _ if !self.is_bold => return,
            _ if self.geometry.row_pitch() >= 2 => [colour; 2],
            Ink::Lit(upper) => [upper, colour],
            Ink::Bare | Ink::Faint(_) => [Color::Reset, colour],
        };
        self.bars.extend((x..x + columns).map(|x| BarCell { x, y, halves }));
    }

    fn note_runner(&mut self, leg: &Leg, (from_x, from_y): (i32, i32), (to_x, to_y): (i32, i32)) {
        let Trail::Lit(colour, run @ Run { share: ..1.0, .. }) = (self.traced.trail)(leg.top)
        else {
            return;
        };
        let between = |from: i32, to: i32, at: f32| from + ((to - from) as f32 * at).round() as i32;
        if let Some(at) = leg.runner(run) {
            let x = between(from_x, to_x, at);
            let y = between(from_y, to_y, at);
            self.runners.push(Runner { x, y, colour, run });
        }
    }

    /// One rail from the row above `level` down to its own row, and the rung to the right there.
    fn stretch(&mut self, level: usize, rail: usize) {
        let geometry = self.geometry;
        let Traced { rows, paths, .. } = self.traced;
        let x = geometry.rails[rail] - self.camera.x;
        let rung = geometry.rung_length();
        let [top, y] = [-1, 0].map(|row| geometry.line_of(level as i32 + row) - self.camera.y);
        let leg = paths.descent(level, rail, rung);
        for line in top + 1..y {
            let ink = self.ink(&leg, (line - top) as f32 / (y - top) as f32);
            self.put((x, line), ['│', '┃'], ink);
            self.bar((x, line), 2, ink, ink);
        }
        self.note_runner(&leg, (x, top), (x, y));
        let Some(other) = rows.as_slice().get(level).map(|row| row.follow(rail)) else { return };
        let above = self.ink(&leg, 1.0);
        let below = self.ink(&paths.descent(level + 1, rail, rung), 0.0);
        if other == rail {
            self.put((x, y), ['│', '┃'], above.or(below));
            return self.bar((x, y), 2, above, above.or(below));
        }
        let leaving = paths.crossing(level, rail, rung);
        let arriving = paths.crossing(level, other, rung);
        let across = |painting: &Self, at: f32| {
            painting.ink(&leaving, at).or(painting.ink(&arriving, 1.0 - at))
        };
        let side = across(self, 0.0);
        let far = geometry.rails[other] - self.camera.x;
        let arms = usize::from(above.is_lit())
            + 2 * usize::from(below.is_lit())
            + 4 * usize::from(side.is_lit());
        let joints = if other > rail { RIGHTWARD } else { LEFTWARD };
        self.put((x, y), [joints[0], joints[arms]], below.or(above).or(side));
        self.note_runner(&leaving, (x, y), (far, y));
        for column in x + 1..far {
            let at = (column - x) as f32 / (far - x) as f32;
            // Two paths that share a rung take it in stripes, so that neither seems to break off.
            let ink = match (column - x) / 2 % 2 {
                0 => across(self, at),
                _ => self.ink(&arriving, 1.0 - at).or(self.ink(&leaving, at)),
            };
            self.put((column, y), ['─', '━'], ink);
            self.bar((column, y), 1, Ink::Bare, ink);
        }
        self.bar((x, y), 2, above, below.or(above).or(side));
    }

    fn finish(self) {
        for BarCell { x, y, halves } in self.bars {
            self.canvas.halves(x, y, halves);
        }
        let has_ghosts = self.is_bold && self.runners.len() <= MOST_GHOSTS;
        let is_large = self.geometry.row_pitch() >= 2 && self.geometry.pitch >= 36;
        for Runner { x, y, colour, run } in self.runners {
            let y = y.clamp(0, (self.canvas.height - 1).max(0));
            if has_ghosts {
                let ghost = sprite::GHOST
                    .frame(2 * usize::from(is_large) + (run.share * 14.0) as usize % 2);
                ghost.paint(
                    self.canvas,
                    (x + 1 - ghost.width() / 2, 2 * (y - ghost.height() / 4)),
                    1,
                    theme::pale(colour),
                );
            } else {
                self.canvas.put(
                    x,
                    y,
                    if run.from == End::Names { '●' } else { '▲' },
                    theme::ink(colour).bold(),
                );
            }
        }
    }
}
