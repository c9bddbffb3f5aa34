//! Everything in the scene that holds still: sky, river, cliffs and the bridge's steel.

use ratatui::style::Color;

use super::layout::Layout;
use super::noise;
use crate::tui::canvas::Canvas;
use crate::tui::theme;
use crate::tui::widget::sprite;

const SWELL: [char; 9] = ['▃', '▃', '▄', '▅', '▆', '▆', '▅', '▄', '▃'];

pub fn draw(canvas: &mut Canvas, layout: &Layout) {
    draw_clouds(canvas, layout);
    draw_river(canvas, layout);
    draw_cliffs(canvas, layout);
    if layout.scale > 0 {
        draw_steel(canvas, layout);
        let foot = 2 * layout.deck + 3;
        let corner =
            (layout.far_edge() + 4 + layout.scale, foot - sprite::FLAG.height() * layout.scale);
        sprite::FLAG.draw(
            canvas,
            corner,
            if canvas.theme.has_pixels() { layout.scale } else { 1 },
            theme::RED,
        );
    }
}

fn draw_clouds(canvas: &mut Canvas, layout: &Layout) {
    if layout.deck < 8 || !canvas.theme.has_pixels() {
        return;
    }
    // Clouds are far away, so they drift at a third of the camera's pace.
    for cloud in 0..canvas.width / 40 + 3 {
        let x = layout.near_edge / 3 + cloud * 44 + (noise(cloud, 1) % 16) as i32 - 10;
        let is_over_the_span = x > layout.near_edge + 16 && x < layout.far_edge() - 28;
        if is_over_the_span || layout.length * layout.pitch > canvas.width {
            sprite::CLOUD.draw(canvas, (x, (noise(cloud, 2) % 4) as i32), 1, theme::CLOUD);
        }
    }
}

fn draw_river(canvas: &mut Canvas, layout: &Layout) {
    for y in layout.water..canvas.height {
        for x in layout.near_edge.max(layout.scale * 4) - layout.scale * 12..canvas.width {
            let along = x - layout.near_edge;
            let is_crest = noise(along.div_euclid(3), y).is_multiple_of(4);
            if !canvas.theme.has_pixels() {
                canvas.put(x, y, if is_crest { ' ' } else { '~' }, theme::ink(theme::FOAM));
            } else if y > layout.water {
                canvas.put(
                    x,
                    y,
                    if is_crest { '~' } else { ' ' },
                    theme::ink(theme::FOAM).bg(theme::WATER),
                );
            } else {
                let swell = SWELL[along.rem_euclid(SWELL.len() as i32) as usize];
                canvas.put(x, y, swell, theme::ink(theme::WATER));
            }
        }
    }
}

fn draw_cliffs(canvas: &mut Canvas, layout: &Layout) {
    let shores =
        (0..layout.near_edge.min(canvas.width)).chain(layout.far_edge().max(0)..canvas.width);
    for x in shores {
        let inland = (layout.near_edge - 1 - x).max(x - layout.far_edge());
        for half_y in 2 * layout.deck..2 * canvas.height {
            if let Some((colour, glyph)) = ground(layout, x - layout.near_edge, inland, half_y) {
                canvas.pixel(x, half_y, colour, glyph);
            }
        }
    }
}

/// A meadow as deep as both lanes, on rock that the river has cut under.
fn ground(layout: &Layout, along: i32, inland: i32, half_y: i32) -> Option<(Color, char)> {
    let depth = half_y - 2 * layout.below_deck();
    let grain = noise(along.div_euclid(3), half_y);
    match depth {
        ..-1 if noise(along, half_y).is_multiple_of(13) => Some((theme::MOSS, '░')),
        ..-1 => Some((theme::GRASS, '░')),
        -1 => Some((theme::MOSS, '░')),
        _ if inland < (depth + 1) / 2 - (noise(0, half_y) % 2) as i32 => None,
        0 => Some((theme::SHADE, '▒')),
        _ => Some((if grain.is_multiple_of(4) { theme::SHADE } else { theme::ROCK }, '▒')),
    }
}

/// Two towers, the cable that sags between them, and a hanger between each two panels.
fn draw_steel(canvas: &mut Canvas, layout: &Layout) {
    let (left, right) = (layout.near_edge - 1, layout.far_edge());
    let (top, lowest) = ((2 * layout.deck - 24).max(1), 2 * layout.deck - 2 * layout.scale);
    let cable = |x: i32| {
        let from_middle = (2 * x - left - right) as f32 / (right - left) as f32;
        lowest - ((lowest - top - 1) as f32 * from_middle * from_middle).round() as i32
    };
    for x in (left + 1).max(0)..right.min(canvas.width) {
        if (x - layout.near_edge) % layout.pitch == 0 && x > left + 1 && x < right - 1 {
            (cable(x) / 2 + 1..layout.deck).for_each(|y| canvas.put(x, y, '│', theme::MUTED));
        }
        // Reaching up to the next pixel keeps a steep stretch unbroken.
        let higher = cable(x - 1).min(cable(x + 1));
        (cable(x).min(higher + 1)..=cable(x))
            .for_each(|half_y| canvas.pixel(x, half_y, theme::STEEL, '·'));
    }
    for x in (0..layout.scale).flat_map(|thickness| [left - thickness, right + thickness]) {
        (top..2 * layout.deck + 2).for_each(|half_y| canvas.pixel(x, half_y, theme::STEEL, '║'));
    }
}
