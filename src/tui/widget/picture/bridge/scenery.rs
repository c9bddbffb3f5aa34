//! Everything around the deck: sky, river, cliffs, the bridge's steel, and those who watch.

use std::ops::Range;

use ratatui::style::Color;

use super::landscape::{Colours, Landscape};
use super::scene::{Act, Scene};
use super::site::Site;
use crate::tui::theme;
use crate::tui::widget::picture::canvas::{Canvas, noise};
use crate::tui::widget::picture::sprite;

const SWELL: [char; 9] = ['▃', '▃', '▄', '▅', '▆', '▆', '▅', '▄', '▃'];

pub fn paint(canvas: &mut Canvas, site: &Site, scene: &Scene) {
    let colours = scene.landscape.colours();
    if site.has_detail {
        paint_sky(canvas, site, scene.landscape);
        paint_hills(canvas, site, &colours);
    }
    paint_river(canvas, site, &colours);
    paint_cliffs(canvas, site, &colours);
    if site.has_detail {
        paint_plants(canvas, site, scene.landscape, colours.plant);
    }
    if site.scale > 0 {
        paint_steel(canvas, site, colours.steel);
        let scale = if site.has_detail { site.scale } else { 1 };
        sprite::FLAG.paint(
            canvas,
            (
                site.far_edge() + site.slant(0) + 1 + site.scale,
                2 * site.deck + 3 - sprite::FLAG.height() * scale,
            ),
            scale,
            theme::RED,
        );
        paint_friends(canvas, site, scene);
    }
}

fn paint_sky(canvas: &mut Canvas, site: &Site, landscape: Landscape) {
    let specks = match landscape {
        Landscape::Glacier => Some(('*', theme::CLOUD)),
        Landscape::Volcano => Some(('·', theme::RED)),
        Landscape::NightSea => Some(('·', theme::AMBER)),
        Landscape::Meadow | Landscape::Forest | Landscape::Canyon => None,
    };
    if let Some((glyph, colour)) = specks {
        for speck in 0..canvas.width / 3 {
            canvas.put(
                (noise(speck, 7) % canvas.width as u32) as i32,
                (noise(speck, 8) % site.water as u32) as i32,
                glyph,
                theme::ink(colour),
            );
        }
    }
    // Under a low sky the sun or the moon is setting, behind the gorge.
    let light = if site.deck < 8 * site.scale {
        (canvas.width * 3 / 5, 2 * site.water - 6 * site.scale)
    } else {
        (3, 0)
    };
    match landscape {
        Landscape::Canyon => {
            sprite::SKY_LIGHTS.frame(0).paint(canvas, light, site.scale, theme::PANE_OFFERED)
        }
        Landscape::NightSea => {
            sprite::SKY_LIGHTS.frame(1).paint(canvas, light, site.scale, theme::PANE_OFFERED)
        }
        Landscape::Volcano => {}
        _ if site.deck < 6 => {}
        // They are too far away to move with the camera, and the map's sign hangs between them.
        _ => {
            for corner in [(1, 1), (canvas.width - sprite::CLOUD.width(), 0)] {
                sprite::CLOUD.paint(canvas, corner, 1, theme::CLOUD);
            }
        }
    }
}

/// The columns in which the cliffs may leave something to be seen behind them.
fn gorge(canvas: &Canvas, site: &Site) -> Range<i32> {
    let undercut = (canvas.height - site.below_deck()).min(site.scale * 12);
    let slant = site.slant(site.below_deck());
    (site.near_edge + slant - undercut).max(0)
        ..(site.far_edge() + slant + undercut).min(canvas.width)
}

/// Far hills in the gorge, which drift at a third of the camera's pace.
fn paint_hills(canvas: &mut Canvas, site: &Site, colours: &Colours) {
    let foot = 2 * site.water;
    let tallest = 2 * (site.water - site.below_deck()) - 3;
    let period = 26 * site.scale;
    for x in gorge(canvas, site) {
        let along = x - site.near_edge / 3;
        let hill = along.div_euclid(period);
        let within = along.rem_euclid(period);
        let peak = tallest * (6 + (noise(hill, 9) % 5) as i32) / 10;
        let top = foot - peak * (period - (2 * within - period).abs()) / period;
        canvas.pixel(x, top.min(foot - 1), colours.hills, ' ');
        for y in (top + 1) / 2..site.water {
            canvas.halves(x, y, [colours.hills; 2]);
        }
    }
}

fn paint_river(canvas: &mut Canvas, site: &Site, colours: &Colours) {
    for y in site.water..canvas.height {
        for x in gorge(canvas, site) {
            let along = x - site.near_edge;
            let is_crest = noise(along.div_euclid(3), y).is_multiple_of(4);
            if !canvas.theme.has_pixels() {
                canvas.put(x, y, if is_crest { ' ' } else { '~' }, theme::ink(colours.foam));
            } else if y > site.water || site.has_detail {
                canvas.put(
                    x,
                    y,
                    if is_crest { '~' } else { ' ' },
                    theme::ink(colours.foam).bg(colours.water),
                );
            } else {
                canvas.put(
                    x,
                    y,
                    SWELL[along.rem_euclid(SWELL.len() as i32) as usize],
                    theme::ink(colours.water),
                );
            }
        }
    }
}

fn paint_cliffs(canvas: &mut Canvas, site: &Site, colours: &Colours) {
    for y in site.deck..canvas.height {
        let [near, far] = [site.near_edge, site.far_edge()].map(|edge| edge + site.slant(y));
        for x in (0..near.min(canvas.width)).chain(far.max(0)..canvas.width) {
            let inland = (near - 1 - x).max(x - far);
            match [2 * y, 2 * y + 1]
                .map(|half_y| ground(site, colours, x - site.near_edge, inland, half_y))
            {
                [Some((upper, _)), Some((lower, _))] if canvas.theme.has_pixels() => {
                    canvas.halves(x, y, [upper, lower])
                }
                halves => {
                    for (half, half_y) in halves.into_iter().zip(2 * y..) {
                        if let Some((colour, glyph)) = half {
                            canvas.pixel(x, half_y, colour, glyph);
                        }
                    }
                }
            }
        }
    }
}

/// Turf as deep as both lanes, on rock that the river has cut under.
fn ground(
    site: &Site,
    colours: &Colours,
    along: i32,
    inland: i32,
    half_y: i32,
) -> Option<(Color, char)> {
    let depth = half_y - 2 * site.below_deck();
    match depth {
        ..-1 => Some((colours.turf[usize::from(noise(along, half_y).is_multiple_of(13))], '░')),
        -1 => Some((colours.turf[1], '░')),
        _ if inland < ((depth + 1) / 2).min(site.scale * 12) - (noise(0, half_y) % 2) as i32 => {
            None
        }
        _ => Some((
            colours.rock
                [usize::from(depth == 0 || noise(along.div_euclid(3), half_y).is_multiple_of(4))],
            '▒',
        )),
    }
}

fn paint_plants(canvas: &mut Canvas, site: &Site, landscape: Landscape, tint: Color) {
    let plant = sprite::PLANTS.frame(landscape as usize);
    let scale = site.scale;
    let width = plant.width() * scale;
    let top = 2 * site.deck + 1 - plant.height() * scale;
    for distance in (7 * scale..canvas.width / 2)
        .step_by(11 * scale as usize)
        .take(if landscape == Landscape::NightSea { 1 } else { 4 })
    {
        plant.paint(canvas, (site.near_edge - distance - width, top), scale, tint);
        plant.paint(
            canvas,
            (site.far_edge() + site.slant(0) + distance + 2 * scale, top),
            scale,
            tint,
        );
    }
}

/// Two towers, the cable that sags between them, and a hanger between each two panels.
fn paint_steel(canvas: &mut Canvas, site: &Site, steel: Color) {
    let left = site.near_edge - 1 + site.slant(0);
    let right = site.far_edge() + site.slant(0);
    let top = (2 * site.deck - 24).max(1);
    let lowest = 2 * site.deck - 2 * site.scale;
    let cable = |x: i32| {
        let from_middle = (2 * x - left - right) as f32 / (right - left) as f32;
        lowest - ((lowest - top - 1) as f32 * from_middle * from_middle).round() as i32
    };
    for x in (left + 1).max(0)..right.min(canvas.width) {
        if (x - left - 1) % site.pitch == 0 && x > left + 1 && x < right - 1 {
            for y in cable(x) / 2 + 1..site.deck {
                canvas.put(x, y, '│', theme::MUTED);
            }
        }
        // Reaching up to the next pixel keeps a steep stretch unbroken.
        let higher = cable(x - 1).min(cable(x + 1));
        for half_y in cable(x).min(higher + 1)..=cable(x) {
            canvas.pixel(x, half_y, steel, '·');
        }
    }
    for x in (0..site.scale).flat_map(|thickness| [left - thickness, right + thickness]) {
        for half_y in top..2 * site.deck + 2 {
            canvas.pixel(x, half_y, steel, '║');
        }
    }
}

/// The party waits on the near bank. Someone who walks alone has two friends on the far one.
fn paint_friends(canvas: &mut Canvas, site: &Site, scene: &Scene) {
    let friend = sprite::FRIEND.frame(usize::from(matches!(scene.act, Act::Cheer(_))));
    let pitch = friend.width() * site.scale + 1;
    let feet = 2 * site.below_deck() - 1;
    let waiting = scene.waiting.iter().zip(0..).map(|(&shirt, place)| {
        (site.column(0) - 3 * site.scale - pitch - place / 2 * pitch, place % 2, shirt)
    });
    let greeting = [(theme::BLUE, 0), (theme::AMBER, 1)]
        .map(|(shirt, row)| (site.column(site.length + 1) + 3 * site.scale + 1 + row, row, shirt));
    for (x, row, shirt) in waiting.chain(greeting.into_iter().filter(|_| scene.waiting.is_empty()))
    {
        let top = feet - (2 - row) * (friend.height() * site.scale + 1) + 1;
        let x = x + site.slant(site.deck + site.panel_rows * (row + 1) - 1).max(-site.scale);
        if canvas.theme.has_pixels() {
            friend.paint(canvas, (x, top), site.scale, shirt);
        } else {
            let figure = if matches!(scene.act, Act::Cheer(_)) { "\\o/" } else { " o " };
            canvas.text(x + 1, top / 2 + 1, figure, theme::ink(shirt).bold());
        }
    }
}
