//! The figure who hops, falls and cheers, and what flies around them.

use ratatui::style::Color;

use super::scene::{Act, CRACK_ENDS, Scene};
use super::site::Site;
use crate::tui::theme;
use crate::tui::widget::picture::canvas::{Canvas, arc, noise};
use crate::tui::widget::picture::sprite;

/// After the crack the walker drops, and from here on the water splashes.
const DROP_ENDS: f32 = 0.7;

/// In the order of the frames in the walker's art.
#[derive(Debug, Clone, Copy)]
enum Pose {
    Stand,
    Leap,
    ArmsUp,
}

pub fn paint(canvas: &mut Canvas, site: &Site, scene: &Scene) {
    let place = scene.position as usize;
    let hop = scene.position.fract();
    let from = footing(site, scene, place);
    let to = footing(site, scene, place + 1);
    let lift = |phase: f32| (arc(phase) * (3 * site.scale) as f32).round() as i32;
    let ground = from + ((to - from) as f32 * hop).round() as i32;
    let x = site.column_at(scene.position) + site.slant(ground / 2);
    let feet = ground - lift(hop);
    match scene.act {
        Act::Walk => paint_figure(
            canvas,
            site,
            scene,
            (x, feet),
            if hop > 0.0 { Pose::Leap } else { Pose::Stand },
        ),
        Act::Cheer(progress) => {
            paint_figure(canvas, site, scene, (x, feet - lift(progress * 3.0)), Pose::ArmsUp);
            paint_confetti(canvas, progress);
        }
        Act::Fall(progress) if progress < CRACK_ENDS => {
            let tremble = (progress * 40.0) as i32 % 2;
            paint_figure(canvas, site, scene, (x + tremble, feet), Pose::Stand);
        }
        Act::Fall(progress) => {
            let drop = ((progress - CRACK_ENDS) / (DROP_ENDS - CRACK_ENDS)).min(1.0);
            // Afloat, with the head and the arms above the water.
            let afloat = 2 * site.water + 1 + 3 * site.scale;
            let feet = feet + ((afloat - feet) as f32 * drop * drop) as i32;

            if drop < 1.0 {
                paint_shards(canvas, site, (x, from), drop);
            } else if progress < 1.0 {
                paint_splash(
                    canvas,
                    site,
                    x,
                    (progress - DROP_ENDS) / (1.0 - DROP_ENDS),
                    scene.landscape.colours().foam,
                );
            }
            paint_figure(&mut canvas.above(site.water + 1), site, scene, (x, feet), Pose::ArmsUp);
        }
    }
}

/// The half row on which feet rest at a place.
fn footing(site: &Site, scene: &Scene, place: usize) -> i32 {
    match place.checked_sub(1).and_then(|step| scene.trail.get(step)) {
        Some(step) => 2 * (site.lane_top(step.side) + site.panel_rows / 2) + 1,
        None => 2 * (site.deck + site.panel_rows) + site.scale.min(1) * 2 - 1,
    }
}

fn paint_figure(
    canvas: &mut Canvas,
    site: &Site,
    scene: &Scene,
    (x, feet): (i32, i32),
    pose: Pose,
) {
    if site.scale == 0 {
        canvas.put(x, feet / 2, '●', theme::ink(scene.shirt).bold());
    } else if canvas.theme.has_pixels() {
        let art = if site.scale == 1 { sprite::SMALL_WALKER } else { sprite::LARGE_WALKER }
            .frame(pose as usize);
        art.paint(canvas, (x - art.width() / 2, feet + 1 - art.height()), 1, scene.shirt);
    } else {
        let art = sprite::LINE_WALKER.frame(pose as usize);
        // Lower and with a margin, it takes a small panel's place and is not lost in its lines.
        let corner = (x - 1, feet.div_euclid(2) + 2 - art.height());
        for row in 0..art.height() {
            canvas.repeat(corner.0 - 1, corner.1 + row, art.width() + 2, ' ', theme::PLAIN);
        }
        art.paint_letters(canvas, corner, scene.shirt);
    }
}

/// Where a piece that was thrown up and out has come to, in columns and half rows.
fn thrown(piece: i32, progress: f32, site: &Site) -> (i32, i32) {
    let reach = site.scale.max(1) as f32;
    let sideways = (noise(piece, 3) % 21) as f32 - 10.0;
    let upward = (noise(piece, 4) % 7) as f32 + 2.0;
    (
        (sideways * reach * progress) as i32,
        (2.0 * reach * (12.0 * progress * progress - upward * progress)).round() as i32,
    )
}

/// Slivers of glass, each of which turns as it falls.
fn paint_shards(canvas: &mut Canvas, site: &Site, (x, half_y): (i32, i32), progress: f32) {
    for piece in 0..14 * site.scale.max(1) {
        let (across, down) = thrown(piece, progress, site);
        let turn = (piece + (progress * 9.0) as i32) as usize % 3;
        let x = x + across + piece % 5 - 2;
        let half_y = half_y + down;
        if half_y < 2 * site.water {
            canvas.pixel(x, half_y, theme::GLINT, ['╱', '╲', '·'][turn]);
            if canvas.theme.has_pixels() {
                let (right, below) = [(1, -1), (1, 1), (1, 0)][turn];
                canvas.pixel(x + right, half_y + below, theme::FOAM, ' ');
            }
        }
    }
}

fn paint_splash(canvas: &mut Canvas, site: &Site, x: i32, progress: f32, foam: Color) {
    for (across, down) in
        (0..18).map(|piece| thrown(piece, progress, site)).filter(|&(_, down)| down < 0)
    {
        canvas.pixel(x + across, 2 * site.water + 2 * down, foam, '\'');
    }
}

/// It has all fallen out of sight by the end, so the last frame can stay.
fn paint_confetti(canvas: &mut Canvas, progress: f32) {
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
