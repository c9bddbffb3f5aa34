//! Rails, rungs and their junctions, heavy and coloured where a path has been traced.
//!
//! Each cell asks who passes it and how far along their path it lies. That is enough to tell
//! whether the runner has been there, so no path is ever walked to draw it.

use ratatui::style::Style;

use super::layout::{Layout, Spacing};
use crate::game::ladder::{Passage, Paths, Row};
use crate::tui::canvas::Canvas;
use crate::tui::theme;

/// A junction by its heavy arms: none, the one from above, the one below, or both.
const OPENS_RIGHT: [char; 4] = ['├', '┡', '┢', '┣'];
const OPENS_LEFT: [char; 4] = ['┤', '┩', '┪', '┫'];

#[derive(Debug, Clone, Copy)]
pub struct Traces<'a> {
    pub rows: &'a [Row],
    pub paths: &'a Paths,
    /// For each player, the number of the trace that showed their path, or 0.
    pub numbers: &'a [usize],
    /// The number of the trace that is running, or that ran last.
    pub latest: usize,
    /// How far the latest trace has come, from 0 to 1.
    pub progress: f32,
    pub is_upward: bool,
}

/// A cell on a traced path. Where two paths share a rung, the greater light shows.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Light {
    is_runner: bool,
    number: usize,
    /// Two paths of one trace each keep the half of the rung by which they enter.
    nearness: i32,
    player: usize,
}

impl Traces<'_> {
    fn is_running(&self, player: usize) -> bool {
        self.numbers[player] == self.latest && self.progress < 1.0
    }

    pub(super) fn winner_at(&self, rail: usize) -> Option<usize> {
        Some(self.paths.arrival(rail).player())
            .filter(|&player| self.numbers[player] > 0 && !self.is_running(player))
    }

    /// How many cells along a player's path their runner is.
    fn distance(&self, player: usize, spacing: Spacing, pitch: i32) -> i32 {
        let rungs = self.paths.arrival(self.paths.end_of(player)).rungs_behind() as i32;
        let share = if self.is_upward { 1.0 - self.progress } else { self.progress };
        ((spacing.total - 1 + rungs * pitch) as f32 * share).round() as i32
    }

    /// The rail and the screen row of a player's runner.
    pub(super) fn runner(&self, player: usize, spacing: Spacing, pitch: i32) -> (i32, i32) {
        let (mut rail, mut downward) = (player, self.distance(player, spacing, pitch));
        for (index, row) in self.rows.iter().enumerate() {
            let y = spacing.y_of(index);
            if downward <= y {
                break;
            }
            if row.follow(rail) != rail {
                (rail, downward) = (row.follow(rail), (downward - pitch).max(y));
            }
        }
        (rail as i32, downward)
    }

    /// The light of a cell on screen row `y`, `across` columns from the passage's rail.
    fn light(&self, passage: Passage, y: i32, across: i32, layout: &Layout) -> Option<Light> {
        let player = passage.player();
        let light =
            Light { is_runner: false, number: self.numbers[player], nearness: -across, player };
        if light.number == 0 || !self.is_running(player) {
            return (light.number > 0).then_some(light);
        }
        let here = y + passage.rungs_behind() as i32 * layout.pitch + across;
        let runner = self.distance(player, layout.spacing, layout.pitch);
        let is_passed = if self.is_upward { here >= runner } else { here <= runner };
        is_passed.then_some(Light { is_runner: here == runner, ..light })
    }
}

pub fn draw(canvas: &mut Canvas, layout: &Layout, traces: Option<&Traces>) {
    for (y, line) in layout.rows.clone().zip(0..) {
        let mut canvas = canvas.rows(line, 1);
        match traces {
            Some(traces) => draw_line(&mut canvas, layout, traces, y),
            None => layout
                .rails
                .clone()
                .for_each(|rail| canvas.put(layout.x_of(rail), 0, '│', theme::MUTED)),
        }
    }
}

fn draw_line(canvas: &mut Canvas, layout: &Layout, traces: &Traces, y: i32) {
    let level = layout.spacing.level(y);
    let row = traces.rows.get(level).filter(|_| layout.spacing.y_of(level) == y);
    // One more rail on the left, whose rung may reach into view.
    for rail in (layout.rails.start - 1).max(0)..layout.rails.end {
        let (x, is_in_view) = (layout.x_of(rail), rail >= layout.rails.start);
        let (rail, passage) = (rail as usize, traces.paths.at(level, rail as usize));
        let above = traces.light(passage, y, 0, layout);
        let next = row.map_or(rail, |row| row.follow(rail));
        if is_in_view && next == rail {
            put(canvas, x, above, if above.is_some() { '┃' } else { '│' });
        } else if is_in_view {
            let below = traces.light(traces.paths.at(level + 1, rail), y, 0, layout);
            let arms = usize::from(above.is_some()) + 2 * usize::from(below.is_some());
            put(
                canvas,
                x,
                above.max(below),
                if next > rail { OPENS_RIGHT[arms] } else { OPENS_LEFT[arms] },
            );
        }
        if next > rail {
            let oncoming = traces.paths.at(level, next);
            for across in 1..layout.pitch {
                let light = traces.light(passage, y, across, layout);
                let light = light.max(traces.light(oncoming, y, layout.pitch - across, layout));
                put(canvas, x + across, light, if light.is_some() { '━' } else { '─' });
            }
        }
    }
}

fn put(canvas: &mut Canvas, x: i32, light: Option<Light>, glyph: char) {
    let style: Style = light.map_or(theme::MUTED, |light| theme::ink(theme::player(light.player)));
    canvas.put(x, 0, if light.is_some_and(|light| light.is_runner) { '●' } else { glyph }, style);
}
