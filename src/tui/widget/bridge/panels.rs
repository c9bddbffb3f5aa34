//! The grid of glass panels. Each state has its own mark and line, as well as its colour.

use ratatui::symbols::line;

use super::layout::Layout;
use super::{Act, BridgeScene, walker};
use crate::game::bridge::Side;
use crate::tui::canvas::Canvas;
use crate::tui::event::Target;
use crate::tui::keymap::Key;
use crate::tui::theme;
use crate::tui::widget::border;

const SHATTERED: line::Set = line::Set { horizontal: " ", vertical: " ", ..line::NORMAL };

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Panel {
    Unknown,
    Offered,
    Passed,
    Held,
    Cracking,
    Broken,
}

pub fn draw(canvas: &mut Canvas, layout: &Layout, scene: &BridgeScene) {
    let width = layout.pitch - 1;
    for step in 0..scene.length {
        let x = layout.column(step as i32 + 1) - width / 2;
        if x + width < 0 || x >= canvas.width {
            continue;
        }
        for side in Side::BOTH {
            let panel = Panel::at(scene, step, side);
            let mut area = canvas.part(x, layout.lane_top(side), width, layout.panel_rows);
            if panel == Panel::Offered {
                area.hotspot(Target::Key(Key::char(side.letter().to_ascii_lowercase())));
            }
            panel.draw(&mut area, side);
        }
    }
}

impl Panel {
    fn at(scene: &BridgeScene, step: usize, side: Side) -> Self {
        let is_reached = scene.position >= step as f32 + 1.0;
        match scene.trail.get(step) {
            None if scene.is_choosing && step == scene.trail.len() => Self::Offered,
            Some(taken) if is_reached && taken.side != side => Self::Passed,
            Some(taken) if is_reached && taken.held => Self::Held,
            Some(_) if is_reached => match scene.act {
                Act::Fall(progress) if progress >= walker::CRACK_ENDS => Self::Broken,
                Act::Fall(_) | Act::Walk | Act::Cheer(_) => Self::Cracking,
            },
            _ => Self::Unknown,
        }
    }

    fn draw(self, canvas: &mut Canvas, side: Side) {
        let (mark, lines, style) = match self {
            Self::Unknown => ('?', line::NORMAL, theme::ink(theme::GLASS)),
            Self::Offered => (side.letter(), line::THICK, theme::GOLD),
            Self::Passed => (' ', line::NORMAL, theme::MUTED),
            Self::Held => ('O', line::DOUBLE, theme::GOOD),
            Self::Cracking => ('X', line::NORMAL, theme::BAD),
            Self::Broken => ('X', SHATTERED, theme::BAD),
        };
        let (right, bottom) = (canvas.width - 1, canvas.height - 1);
        if bottom == 0 {
            canvas.put(0, 0, '[', style);
            canvas.put(right, 0, ']', style);
        } else {
            border::draw(canvas, lines, style);
        }
        if self == Self::Cracking {
            for (x, y) in (0..=bottom).flat_map(|y| (1..right).map(move |x| (x, y))) {
                if super::noise(x, y).is_multiple_of(2) {
                    canvas.put(
                        x,
                        y,
                        if (x < right / 2) == (y <= bottom / 2) { '╲' } else { '╱' },
                        style,
                    );
                }
            }
        } else if matches!(self, Self::Unknown | Self::Offered) && bottom > 2 {
            // A glint, where there is room for one.
            [(2, 1), (3, 1), (right - 2, bottom - 1)]
                .into_iter()
                .for_each(|(x, y)| canvas.put(x, y, '╱', style));
        }
        canvas.put(right / 2, bottom / 2, mark, style);
    }
}
