//! The deck: panes of glass in a frame of girders. Each state has a mark as well as a colour.

use ratatui::style::{Color, Style};

use super::scene::{Act, CRACK_ENDS, Scene};
use super::site::Site;
use crate::game::bridge::Side;
use crate::tui::theme;
use crate::tui::widget::picture::canvas::{Canvas, noise};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Panel {
    Unknown,
    Offered,
    Passed,
    Held,
    Cracking,
    Broken,
}

/// A panel's left column, its top row and its size. The frame's cross beams are outside it.
#[derive(Debug, Clone, Copy)]
pub struct Place {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub rows: i32,
}

impl Place {
    pub fn of(site: &Site, step: usize, side: Side) -> Self {
        let width = site.pitch - 1;
        Self {
            x: site.column(step as i32 + 1) - width / 2,
            y: site.lane_top(side),
            width,
            rows: site.panel_rows,
        }
    }
}

pub fn paint(canvas: &mut Canvas, site: &Site, scene: &Scene) {
    if site.has_detail {
        paint_frame(canvas, site);
    }
    for (step, side) in (0..scene.length).flat_map(|step| Side::BOTH.map(|side| (step, side))) {
        let place = Place::of(site, step, side);
        let panel = Panel::at(scene, step, side);
        if place.x + place.width + place.rows < 0 || place.x - place.rows >= canvas.width {
            continue;
        }
        if site.has_detail {
            panel.paint_glass(canvas, site, place, side);
        } else {
            panel.paint_lines(canvas, place, side);
        }
    }
}

/// The cross beams, and the truss below. The girders beside the lanes come with the panels.
fn paint_frame(canvas: &mut Canvas, site: &Site) {
    let underside = 2 * site.below_deck();
    let depth = 2 * site.scale;
    let front = site.slant(site.below_deck());
    for x in
        site.near_edge.max(-site.panel_rows)..site.far_edge().min(canvas.width + site.panel_rows)
    {
        let along = (x - site.near_edge) % site.pitch;
        if along == 0 {
            for y in site.deck..site.below_deck() {
                canvas.halves(x + site.slant(y), y, [theme::GIRDER; 2]);
            }
        }
        let strut = (depth - along.min(site.pitch - along)).max(0);
        for down in 0..=strut {
            canvas.pixel(x + front, underside + down, theme::GIRDER, ' ');
        }
    }
}

impl Panel {
    fn at(scene: &Scene, step: usize, side: Side) -> Self {
        let is_reached = scene.position >= step as f32 + 1.0;
        match scene.trail.get(step) {
            None if scene.is_choosing && step == scene.trail.len() => Self::Offered,
            Some(taken) if is_reached && taken.side != side => Self::Passed,
            Some(taken) if is_reached && taken.held => Self::Held,
            Some(_) if is_reached && matches!(scene.act, Act::Fall(CRACK_ENDS..)) => Self::Broken,
            Some(_) if is_reached => Self::Cracking,
            _ => Self::Unknown,
        }
    }

    fn mark(self, side: Side) -> char {
        match self {
            Self::Unknown => '?',
            Self::Offered => side.letter(),
            Self::Passed => ' ',
            Self::Held => 'O',
            Self::Cracking | Self::Broken => 'X',
        }
    }

    fn paint_glass(self, canvas: &mut Canvas, site: &Site, place: Place, side: Side) {
        let (pane, glint) = match self {
            Self::Unknown | Self::Cracking | Self::Broken => (theme::PANE, theme::GLINT),
            Self::Offered => (theme::PANE_OFFERED, theme::GLINT_OFFERED),
            Self::Passed => (theme::PANE_PASSED, theme::PANE_PASSED),
            Self::Held => (theme::PANE_HELD, theme::GLINT_HELD),
        };
        let width = place.width;
        let height = 2 * place.rows;
        let colour = |x: i32, y: i32| {
            let across = x - width / 2;
            let down = y - height / 2;
            let from_edge = x.min(width - 1 - x).min(y - 1).min(height - 1 - y);
            match self {
                _ if y == 0 => theme::GIRDER,
                Self::Broken if from_edge >= (noise(x, y) % 3) as i32 * place.rows / 3 => {
                    Color::Reset
                }
                Self::Cracking if across.abs() == down.abs() || (down == 0 && across % 3 != 0) => {
                    theme::WHITE
                }
                // Light catches the far corner of a pane.
                _ if (x == 1 && y < height - 2)
                    || (x == 3 && y < height / 2 && width > 7)
                    || (y == 1 && x < width * 2 / 3) =>
                {
                    glint
                }
                _ => pane,
            }
        };
        for (x, y) in (0..width).flat_map(|x| (0..place.rows).map(move |y| (x, y))) {
            canvas.halves(
                place.x + x + site.slant(place.y + y),
                place.y + y,
                [colour(x, 2 * y), colour(x, 2 * y + 1)],
            );
        }
        let style = match self {
            Self::Unknown | Self::Passed => return,
            Self::Broken => theme::BAD,
            Self::Cracking => theme::BAD.bg(pane),
            Self::Offered | Self::Held => theme::ink(theme::EYE).bg(pane).bold(),
        };
        let middle = place.y + place.rows / 2;
        canvas.put(place.x + width / 2 + site.slant(middle), middle, self.mark(side), style);
    }

    fn paint_lines(self, canvas: &mut Canvas, Place { x, y, width, rows }: Place, side: Side) {
        let (lines, style): (&str, Style) = match self {
            Self::Unknown => ("┌┐└┘─│", theme::ink(theme::GLASS)),
            Self::Offered => ("┏┓┗┛━┃", theme::GOLD),
            Self::Passed => ("┌┐└┘─│", theme::MUTED),
            Self::Held => ("╔╗╚╝═║", theme::GOOD),
            Self::Cracking => ("┌┐└┘╲╱", theme::BAD),
            Self::Broken => ("┌┐└┘  ", theme::BAD),
        };
        let lines: Vec<char> = lines.chars().collect();
        let right = x + width - 1;
        let bottom = y + rows - 1;
        for row in y..=bottom {
            let [first, last, between] = match row {
                _ if rows == 1 => ['[', ']', ' '],
                _ if row == y => [lines[0], lines[1], lines[4]],
                _ if row == bottom => [lines[2], lines[3], lines[4]],
                _ => [lines[5], lines[5], ' '],
            };
            canvas.repeat(x, row, width, between, style);
            canvas.put(x, row, first, style);
            canvas.put(right, row, last, style);
            // A girder along each edge of a lane joins the panels into one deck.
            if rows > 1 && (row == y || row == bottom) {
                for x in [x - 1, right + 1] {
                    canvas.put(x, row, '═', theme::MUTED);
                }
            }
        }
        canvas.put(x + width / 2, y + rows / 2, self.mark(side), style);
    }
}
