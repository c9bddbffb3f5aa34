//! Everyone's path at once, so that any piece of the ladder can be asked who passes it, and when.
//!
//! Lengths are in levels: the stretch of rail between two rows is one long.

use std::ops::Range;

use super::permutation::invert;
use super::rows::Rows;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum End {
    Names,
    Prizes,
}

/// A trace that has come so far along its path, from 0 to 1.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Run {
    pub from: End,
    pub share: f32,
}

/// One straight piece of a path: a stretch of rail or a rung.
#[derive(Debug, Clone, PartialEq)]
pub struct Leg {
    /// The rail on top of which the path starts.
    pub top: usize,
    /// Where it lies on that path, from 0 at the name to 1 at the prize.
    span: Range<f32>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Passage {
    top: u16,
    rungs_behind: u16,
}

/// Level 0 is the stretch above the first row, and the last level is the one above the prizes.
#[derive(Debug, Clone)]
pub struct Paths {
    levels: Vec<Vec<Passage>>,
    /// For each top, the rail at whose foot its path ends.
    ends: Vec<usize>,
}

impl Leg {
    /// The part that `run` has covered, from 0 at the leg's upper end to 1 at its lower.
    pub fn covered(&self, run: Run) -> Option<Range<f32>> {
        let at = ((run.position() - self.span.start) / (self.span.end - self.span.start))
            .clamp(0.0, 1.0);
        Some(if run.from == End::Names { 0.0..at } else { at..1.0 }).filter(|part| !part.is_empty())
    }

    /// Where on the leg the runner is, if they are on it.
    pub fn runner(&self, run: Run) -> Option<f32> {
        let at = (run.position() - self.span.start) / (self.span.end - self.span.start);
        (0.0..=1.0).contains(&at).then_some(at)
    }
}

impl Run {
    pub const WHOLE: Self = Self { from: End::Names, share: 1.0 };

    /// From 0 at the name to 1 at the prize.
    pub fn position(self) -> f32 {
        if self.from == End::Names { self.share } else { 1.0 - self.share }
    }
}

impl Paths {
    pub fn new(rows: &Rows, rails: usize) -> Self {
        let mut level: Vec<Passage> =
            (0..rails).map(|top| Passage { top: top as u16, rungs_behind: 0 }).collect();
        let mut levels = vec![level.clone()];
        for row in rows.as_slice() {
            for (rail, passage) in level.iter_mut().enumerate() {
                passage.rungs_behind += u16::from(row.follow(rail) != rail);
            }
            row.carry(&mut level);
            levels.push(level.clone());
        }
        let arrivals: Vec<usize> = level.iter().map(|passage| passage.top.into()).collect();
        Self { levels, ends: invert(&arrivals) }
    }

    /// The top of the path that ends at the foot of `rail`.
    pub fn top_of(&self, rail: usize) -> usize {
        self.levels[self.levels.len() - 1][rail].top.into()
    }

    pub fn end_of(&self, top: usize) -> usize {
        self.ends[top]
    }

    /// The stretch of `rail` at `level`. A rung counts as `rung` levels long.
    pub fn descent(&self, level: usize, rail: usize, rung: f32) -> Leg {
        self.leg(level, rail, rung, 0.0..1.0)
    }

    /// The rung below that stretch, as whoever comes down it crosses.
    pub fn crossing(&self, level: usize, rail: usize, rung: f32) -> Leg {
        self.leg(level, rail, rung, 1.0..1.0 + rung)
    }

    fn leg(&self, level: usize, rail: usize, rung: f32, part: Range<f32>) -> Leg {
        let length = |levels: usize, passage: Passage| {
            levels as f32 + f32::from(passage.rungs_behind) * rung
        };
        let passage = self.levels[level][rail];
        let last = self.levels.len() - 1;
        let top = usize::from(passage.top);
        let start = length(level, passage);
        let whole = length(last, self.levels[last][self.ends[top]]) + 1.0;
        Leg { top, span: (start + part.start) / whole..(start + part.end) / whole }
    }

    /// The level and the rail that the runner from `top` has reached.
    pub fn locate(&self, rows: &Rows, top: usize, run: Run, rung: f32) -> (usize, usize) {
        let mut rail = top;
        for (level, row) in rows.as_slice().iter().enumerate() {
            if run.position() <= self.descent(level, rail, rung).span.end {
                return (level, rail);
            }
            rail = row.follow(rail);
        }
        (self.levels.len() - 1, rail)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::spec_rows;

    #[test]
    fn paths_agree_with_following_the_rows() {
        let paths = Paths::new(&spec_rows(), 4);
        assert_eq!([0, 1, 2, 3].map(|top| paths.end_of(top)), [0, 3, 2, 1]);
        assert_eq!([0, 1, 2, 3].map(|rail| paths.top_of(rail)), [0, 3, 2, 1]);
    }

    #[test]
    fn a_run_covers_its_path_from_the_end_that_it_starts_at() {
        // The first path has six levels and four rungs of half a level, so it is eight long.
        let paths = Paths::new(&spec_rows(), 4);
        let rows = spec_rows();
        let [down, up] = [End::Names, End::Prizes].map(|from| Run { from, share: 1.0 / 16.0 });
        let first = paths.descent(0, 0, 0.5);
        let last = paths.descent(5, 0, 0.5);
        assert_eq!((first.covered(down), last.covered(down)), (Some(0.0..0.5), None));
        assert_eq!((first.covered(up), last.covered(up)), (None, Some(0.5..1.0)));
        assert_eq!((first.runner(down), first.runner(up)), (Some(0.5), None));
        let on_rung = Run { from: End::Names, share: 1.25 / 8.0 };
        assert_eq!(paths.crossing(0, 0, 0.5).runner(on_rung), Some(0.5));
        let halfway = Run { from: End::Names, share: 0.45 };
        assert_eq!(
            [down, halfway, up].map(|run| paths.locate(&rows, 0, run, 0.5)),
            [(0, 0), (2, 2), (5, 0)]
        );
    }
}
