//! The ladder in a picture, with a name at the start of each rail and a prize at its end.
//!
//! A prize stands straight across from a stranger's name, so each one also says whose it is. A few
//! rails stand upright, and more lie on their side, one to a line of text.

use super::raster::{Ink, MARGIN, Phase, Point, ROOM, Raster, TEXT, line_height};
use super::summary::Summary;
use super::typeface;
use crate::game::ladder::{Ladder, Prize};
use crate::text::{Lang, measure};

/// With more rows a ladder cannot be read on a phone, and the answer stands alone.
const MOST_ROWS: usize = 100;
const LINE: usize = line_height(TEXT);
/// Between a label and its rail, or the next label.
const GAP: usize = 14;
/// Up to this many rails have room for long labels in several lines.
const FEW_RAILS: usize = 4;
const MOST_LABEL_LINES: usize = 3;
/// Beside a ladder on its side, longer texts are cut. The answer above has them whole.
const NAME_COLUMNS: usize = 17;
const PRIZE_COLUMNS: usize = 11;

/// Which paths are shown, and in what colours.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Colouring {
    /// The winners', each in the colour of their prize.
    ByPrize,
    /// Everyone's, in colours that give nothing away.
    ByPlayer,
}

pub struct Figure {
    ladder: Ladder,
    rails: Vec<Rail>,
    /// For each player, the ink of their path, if it is shown.
    inks: Vec<Option<Ink>>,
    /// The corners of each path that is shown.
    paths: Vec<(Vec<Point>, Ink)>,
    grid: Grid,
}

/// The labels of one rail, each as its lines.
struct Rail {
    name: Vec<String>,
    prize: Vec<String>,
    /// The player whose path ends here, and their name.
    holder: usize,
    holder_name: Vec<String>,
}

struct Grid {
    is_upright: bool,
    left: usize,
    top: usize,
    rail_pitch: usize,
    row_pitch: usize,
}

impl Grid {
    /// `along` is in pixels from the start of the rail.
    fn point(&self, rail: usize, along: usize) -> Point {
        let across = rail * self.rail_pitch;
        if self.is_upright {
            (self.left + across, self.top + along)
        } else {
            (self.left + along, self.top + across)
        }
    }

    fn thickness(&self) -> usize {
        (self.row_pitch / 4).clamp(3, 8)
    }
}

fn text_width(text: &str) -> usize {
    typeface::width(text, TEXT)
}

impl Rail {
    /// What is written at its end.
    fn foot(&self, is_upright: bool, phase: Phase) -> Vec<String> {
        let holder_name = match phase {
            Phase::Finished => self.holder_name.clone(),
            Phase::Running => vec!["?".to_owned()],
        };
        if is_upright {
            [self.prize.clone(), holder_name].concat()
        } else {
            self.prize.iter().map(|prize| format!("{prize}: {}", holder_name.concat())).collect()
        }
    }
}

impl Figure {
    /// `None` for a room, whose picture is its map, and for a ladder too large to be read.
    pub fn new(summary: &Summary, colouring: Colouring, top: usize, lang: Lang) -> Option<Self> {
        let draw = &summary.draw;
        if draw.recipe().is_crowd() || draw.prizes().room().is_some() {
            return None;
        }
        let ladder =
            Ladder::lay(draw).filter(|ladder| ladder.rows().as_slice().len() <= MOST_ROWS)?;
        let mut inks = vec![None; draw.names().count()];
        for (place, holders) in summary.awards().enumerate() {
            for holder in holders {
                inks[holder.player] = match colouring {
                    Colouring::ByPlayer => Some(Ink::bright(holder.player)),
                    Colouring::ByPrize => (!holder.prize.is_blank()).then(|| Ink::bright(place)),
                };
            }
        }

        let words = summary.words();
        let prize_of = |player: usize| words.shown(draw.prize_of(player), lang);
        let count = ladder.tops().len();
        let room = (ROOM / count).saturating_sub(GAP);
        let fits = |&player: &usize| {
            text_width(draw.name(player).label()).max(text_width(&prize_of(player))) <= room
        };
        let is_upright = count <= FEW_RAILS || ladder.tops().iter().all(fits);
        let label = |text: &str, most: usize| {
            if is_upright {
                typeface::fold(text, room, TEXT, MOST_LABEL_LINES)
            } else {
                vec![measure::clip_middle(text, most).into()]
            }
        };
        let mut rails = Vec::new();
        for (&player, holder) in ladder.tops().iter().zip(ladder.feet()) {
            // A column of 27 times 꽝 would only hide the one line that matters.
            let is_unsaid = !is_upright && *draw.prize_of(holder) == Prize::Miss;
            rails.push(Rail {
                name: label(draw.name(player).label(), NAME_COLUMNS),
                prize: if is_unsaid { Vec::new() } else { label(&prize_of(holder), PRIZE_COLUMNS) },
                holder,
                holder_name: label(draw.name(holder).label(), NAME_COLUMNS),
            });
        }
        let steps = ladder.rows().as_slice().len() + 1;
        let grid =
            if is_upright { upright(&rails, steps, top) } else { sideways(&rails, steps, top) };
        let mut figure = Self { ladder, rails, inks, paths: Vec::new(), grid };
        for (rail, &player) in figure.ladder.tops().iter().enumerate() {
            figure.paths.extend(figure.inks[player].map(|ink| (figure.corners(rail), ink)));
        }
        Some(figure)
    }

    /// A path takes a step to each row, and one more to its prize.
    fn length(&self) -> usize {
        (self.ladder.rows().as_slice().len() + 1) * self.grid.row_pitch
    }

    /// The row of pixels below it.
    pub fn bottom(&self) -> usize {
        let (_, y) = self.grid.point(self.rails.len() - 1, self.length());
        if self.grid.is_upright {
            let lines = self.rails.iter().map(|rail| rail.foot(true, Phase::Finished).len());
            y + GAP + lines.max().unwrap_or(0) * LINE
        } else {
            y + LINE / 2
        }
    }

    /// The rails, the rungs and the labels.
    pub fn paint(&self, raster: &mut Raster, phase: Phase) {
        let grid = &self.grid;
        let thickness = grid.thickness().div_ceil(2);
        for (index, rail) in self.rails.iter().enumerate() {
            let start = grid.point(index, 0);
            let end = grid.point(index, self.length());
            raster.bar(start, end, thickness, Ink::RAIL);
            for (row, step) in self.ladder.rows().as_slice().iter().zip(1..) {
                let along = step * grid.row_pitch;
                let other = grid.point(row.follow(index), along);
                raster.bar(grid.point(index, along), other, thickness, Ink::RAIL);
            }

            let ink = self.inks[self.ladder.tops()[index]].unwrap_or(Ink::TEXT);
            for (above, line) in rail.name.iter().rev().enumerate() {
                let corner = if grid.is_upright {
                    (start.0.saturating_sub(text_width(line) / 2), start.1 - (above + 1) * LINE)
                } else {
                    (start.0 - text_width(line) - GAP, start.1 - TEXT / 2)
                };
                raster.text(corner, line, TEXT, ink);
            }
            let ink = self.inks[rail.holder].unwrap_or(Ink::MUTED);
            let ink = if phase == Phase::Finished { ink } else { Ink::TEXT };
            for (below, line) in rail.foot(grid.is_upright, phase).iter().enumerate() {
                raster.text(self.foot_corner(index, below, line), line, TEXT, ink);
            }
        }
    }

    fn foot_corner(&self, rail: usize, below: usize, line: &str) -> Point {
        let (x, y) = self.grid.point(rail, self.length());
        if self.grid.is_upright {
            (x.saturating_sub(text_width(line) / 2), y + GAP + below * LINE)
        } else {
            (x + GAP, y - TEXT / 2)
        }
    }

    /// The corners of the path from this rail.
    fn corners(&self, start: usize) -> Vec<Point> {
        let Self { ladder, inks, grid, .. } = self;
        // Who is on each rail, row by row.
        let mut players = ladder.tops().to_vec();
        let mut rail = start;
        let mut corners = vec![grid.point(rail, 0)];
        for (row, step) in ladder.rows().as_slice().iter().zip(1..) {
            let next = row.follow(rail);
            let mut along = step * grid.row_pitch;
            // Two colours that share a rung cross it side by side, or one would hide the other.
            if inks[players[next]].is_some_and(|other| Some(other) != inks[players[rail]]) {
                along = along - grid.thickness() / 2 + usize::from(next < rail) * grid.thickness();
            }
            corners.extend([grid.point(rail, along), grid.point(next, along)]);
            row.carry(&mut players);
            rail = next;
        }
        corners.push(grid.point(rail, self.length()));
        corners
    }

    /// So much of each path that is shown, from 0 to 1. They all arrive together.
    pub fn paint_paths(&self, raster: &mut Raster, progress: f32) {
        let length = |two: &[Point]| two[0].0.abs_diff(two[1].0) + two[0].1.abs_diff(two[1].1);
        for (corners, ink) in &self.paths {
            let whole: usize = corners.windows(2).map(length).sum();
            let mut left = (whole as f32 * progress) as usize;
            for two in corners.windows(2) {
                let toward =
                    |from: usize, to: usize| to.clamp(from.saturating_sub(left), from + left);
                let end = (toward(two[0].0, two[1].0), toward(two[0].1, two[1].1));
                raster.bar(two[0], end, self.grid.thickness(), *ink);
                let Some(rest) = left.checked_sub(length(two)) else { break };
                left = rest;
            }
        }
    }
}

fn upright(rails: &[Rail], steps: usize, top: usize) -> Grid {
    let rail_pitch = ROOM / rails.len();
    let name_lines = rails.iter().map(|rail| rail.name.len()).max().unwrap_or(1);
    Grid {
        is_upright: true,
        left: MARGIN + rail_pitch / 2,
        top: top + name_lines * LINE,
        rail_pitch,
        row_pitch: (600 / steps).clamp(14, 60),
    }
}

fn sideways(rails: &[Rail], steps: usize, top: usize) -> Grid {
    let names = rails.iter().flat_map(|rail| &rail.name).map(|name| text_width(name));
    let names = names.max().unwrap_or(0) + GAP;
    let feet = rails.iter().flat_map(|rail| rail.foot(false, Phase::Finished));
    let feet = feet.map(|foot| text_width(&foot)).max().unwrap_or(0) + GAP;
    Grid {
        is_upright: false,
        left: MARGIN + names,
        top: top + LINE / 2,
        rail_pitch: LINE,
        row_pitch: (ROOM.saturating_sub(names + feet) / steps).max(2),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::ladder::Stakes;
    use crate::output::raster::WIDTH;
    use crate::testing::{drawn, numbered_draw, spec_draw};

    /// Reads the picture as a person would: along a colour, from a name to a prize.
    #[test]
    fn each_winners_colour_runs_along_their_path_and_ends_at_their_prize_and_name() {
        for draw in [spec_draw(), numbered_draw("a", 4, 4), numbered_draw("b", 30, 12)] {
            let summary = Summary::new(draw, None);
            let figure = Figure::new(&summary, Colouring::ByPrize, 0, Lang::English).unwrap();
            let mut raster = Raster::new(WIDTH);
            figure.paint(&mut raster, Phase::Finished);
            figure.paint_paths(&mut raster, 1.0);
            let grid = &figure.grid;
            for holder in summary.winners() {
                let ink = figure.inks[holder.player];
                let mut rail = holder.player;
                for step in 0..=figure.ladder.rows().as_slice().len() {
                    let (x, y) = grid.point(rail, step * grid.row_pitch + grid.row_pitch / 2);
                    assert_eq!(Some(raster.ink_at(x, y)), ink, "{holder:?} at step {step}");
                    let row = figure.ladder.rows().as_slice().get(step);
                    rail = row.map_or(rail, |row| row.follow(rail));
                }

                let foot = figure.rails[rail].foot(grid.is_upright, Phase::Finished);
                let said =
                    format!("{}: {}", Lang::English.prize(&holder.prize), holder.name.as_str());
                assert_eq!(foot.join(": "), said);
                for (below, line) in foot.iter().enumerate() {
                    typeface::draw(
                        line,
                        figure.foot_corner(rail, below, line),
                        TEXT,
                        |x, y, cover| {
                            assert!(cover < 0.9 || Some(raster.ink_at(x, y)) == ink, "{holder:?}");
                        },
                    );
                }
            }
        }
    }

    #[test]
    fn names_that_begin_alike_can_be_told_apart() {
        let names = "Alexandria Johnson,Alexandria Johnston,a,b,c";
        let summary = Summary::new(drawn(names, Stakes::Winners(1), []), None);
        let figure = Figure::new(&summary, Colouring::ByPrize, 0, Lang::English).unwrap();
        assert_ne!(figure.rails[0].name, figure.rails[1].name);
    }

    #[test]
    fn long_names_stay_inside_the_picture() {
        for count in [2, 4, 5, 60] {
            let names: Vec<String> =
                (0..count).map(|n| format!("{n} {}", "가".repeat(60))).collect();
            let summary = Summary::new(drawn(&names.join(","), Stakes::Teams(2), []), None);
            let figure = Figure::new(&summary, Colouring::ByPrize, 0, Lang::English).unwrap();
            for (index, rail) in figure.rails.iter().enumerate() {
                for line in rail.foot(figure.grid.is_upright, Phase::Finished) {
                    assert!(figure.foot_corner(index, 0, &line).0 + text_width(&line) < WIDTH);
                }
            }
        }
    }
}
