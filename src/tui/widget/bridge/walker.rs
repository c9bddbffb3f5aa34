//! The figure who hops, falls and cheers, and what flies around them.

use super::layout::Layout;
use super::{Act, BridgeScene, noise};
use crate::tui::canvas::Canvas;
use crate::tui::theme;
use crate::tui::widget::sprite;

/// The parts of a fall: the panel cracks, the walker drops, and the water splashes.
pub const CRACK_ENDS: f32 = 0.3;
const DROP_ENDS: f32 = 0.7;

/// In the order of the frames in the walker's art.
#[derive(Debug, Clone, Copy)]
enum Pose {
    Stand,
    Leap,
    ArmsUp,
}

pub fn draw(canvas: &mut Canvas, layout: &Layout, scene: &BridgeScene) {
    let x = layout.column_at(scene.position);
    let (place, hop) = (scene.position as usize, scene.position.fract());
    let (from, to) = (footing(layout, scene, place), footing(layout, scene, place + 1));
    let lift = |phase: f32| (arc(phase) * (3 * layout.scale) as f32).round() as i32;
    let feet = from + ((to - from) as f32 * hop).round() as i32 - lift(hop);
    match scene.act {
        Act::Walk => draw_figure(
            canvas,
            layout,
            scene,
            (x, feet),
            if hop > 0.0 { Pose::Leap } else { Pose::Stand },
        ),
        Act::Cheer(progress) => {
            draw_figure(canvas, layout, scene, (x, feet - lift(progress * 3.0)), Pose::ArmsUp);
            draw_confetti(canvas, progress);
        }
        Act::Fall(progress) if progress < CRACK_ENDS => {
            let tremble = (progress * 40.0) as i32 % 2;
            draw_figure(canvas, layout, scene, (x + tremble, feet), Pose::Stand);
        }
        Act::Fall(progress) => {
            let drop = ((progress - CRACK_ENDS) / (DROP_ENDS - CRACK_ENDS)).min(1.0);
            // Afloat, with the head and the arms above the water.
            let afloat = 2 * layout.water + 1 + 3 * layout.scale;
            let feet = feet + ((afloat - feet) as f32 * drop * drop) as i32;

            if drop < 1.0 {
                draw_spray(canvas, layout, (x, from / 2), drop, ['╱', '╲', '·']);
            } else if progress < 1.0 {
                draw_spray(
                    canvas,
                    layout,
                    (x, layout.water),
                    (progress - DROP_ENDS) / (1.0 - DROP_ENDS),
                    ['·', '\'', 'o'],
                );
            }
            draw_figure(
                &mut canvas.rows(0, layout.water + 1),
                layout,
                scene,
                (x, feet),
                Pose::ArmsUp,
            );
        }
    }
}

/// One bounce from 0 up to 1 and back for each whole `phase`. A sine would load the system's maths
/// library, which is a twelfth of the program's memory.
fn arc(phase: f32) -> f32 {
    4.0 * phase.fract() * (1.0 - phase.fract())
}

/// The half row on which feet rest at a place.
fn footing(layout: &Layout, scene: &BridgeScene, place: usize) -> i32 {
    match place.checked_sub(1).and_then(|step| scene.trail.get(step)) {
        Some(step) => 2 * (layout.lane_top(step.side) + layout.panel_rows / 2) + 1,
        None => 2 * (layout.deck + layout.panel_rows) + layout.scale.min(1) * 2 - 1,
    }
}

fn draw_figure(
    canvas: &mut Canvas,
    layout: &Layout,
    scene: &BridgeScene,
    (x, feet): (i32, i32),
    pose: Pose,
) {
    if layout.scale == 0 {
        canvas.put(x, feet / 2, '●', theme::ink(scene.shirt).bold());
    } else if canvas.theme.has_pixels() {
        let art = if layout.scale == 1 { sprite::SMALL_WALKER } else { sprite::LARGE_WALKER }
            .frame(pose as usize);
        art.draw(canvas, (x - art.width() / 2, feet + 1 - art.height()), 1, scene.shirt);
    } else {
        let art = sprite::LINE_WALKER.frame(pose as usize);
        // Lower and with a margin, it takes a small panel's place and is not lost in its lines.
        let corner = (x - 1, feet.div_euclid(2) + 2 - art.height());
        canvas.part(corner.0 - 1, corner.1, art.width() + 2, art.height()).clear();
        art.draw_letters(canvas, corner, scene.shirt);
    }
}

/// Shards or drops, thrown up and out from one point.
fn draw_spray(
    canvas: &mut Canvas,
    layout: &Layout,
    (x, y): (i32, i32),
    progress: f32,
    glyphs: [char; 3],
) {
    let reach = layout.scale.max(1) as f32;
    for piece in 0..14 {
        let sideways = (noise(piece, 3) % 17) as f32 - 8.0;
        let upward = (noise(piece, 4) % 7) as f32 + 3.0;
        let fall = 10.0 * progress * progress - upward * progress;
        let (x, y) = (x + (sideways * reach * progress) as i32, y + (fall * reach).round() as i32);
        if y < layout.water {
            canvas.put(x, y, glyphs[piece as usize % 3], theme::ink(theme::FOAM));
        }
    }
}

/// It has all fallen out of sight by the end, so the last frame can stay.
fn draw_confetti(canvas: &mut Canvas, progress: f32) {
    for piece in 0..canvas.width / 2 {
        let delay = (noise(piece, 5) % 100) as f32 / 200.0;
        let fallen = (progress - delay) * 2.0;
        if (0.0..1.0).contains(&fallen) && progress > 0.0 {
            let x = piece * 2 + (arc(fallen * 2.0 + delay * 7.0) * 2.5) as i32;
            let half_y = (fallen * 2.0 * canvas.height as f32) as i32;
            canvas.pixel(x, half_y, theme::player(noise(piece, 6) as usize), '*');
        }
    }
}
