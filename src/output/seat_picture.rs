//! A room as a picture in the shape of a sheet of A4 on its side, so that it prints on one page.

use super::raster::{Ink, Raster};
use super::seat_map::{SeatMap, Spot};
use crate::text::{Lang, glyphs, measure};

const WIDTH: usize = 1754;
const HEIGHT: usize = 1240;
const MARGIN: usize = 70;
const BOARD_TOP: usize = 150;
const DESKS_TOP: usize = 270;
const DESKS_BOTTOM: usize = HEIGHT - 110;
const GAP: usize = 8;
const LARGEST_SCALE: usize = 5;

fn centred(raster: &mut Raster, (x, y): (usize, usize), text: &str, scale: usize, ink: Ink) {
    let left = x.saturating_sub(glyphs::width(text) * scale / 2);
    raster.text((left, y.saturating_sub(glyphs::HEIGHT * scale / 2)), text, scale, ink);
}

/// What is written on a desk: a name, with a word to a line if that makes it larger.
struct Label {
    lines: Vec<String>,
    scale: usize,
}

impl Label {
    /// The largest that fits in so many pixels, up to the scale `most`.
    fn of(name: &str, (width, height): (usize, usize), most: usize) -> Self {
        let columns = |scale: usize| width / (glyphs::COLUMN * scale);
        let longest_word = measure::widest(name.split(' '));
        for scale in (1..=most).rev().filter(|&scale| longest_word <= columns(scale)) {
            let lines = measure::wrap(name, columns(scale));
            if lines.len() * scale * glyphs::HEIGHT <= height {
                return Self { lines: lines.into_iter().map(String::from).collect(), scale };
            }
        }
        Self { lines: vec![measure::clip_middle(name, columns(1)).into_owned()], scale: 1 }
    }

    fn paint(&self, raster: &mut Raster, (x, y): (usize, usize)) {
        let pitch = self.scale * glyphs::HEIGHT;
        let top = y - self.lines.len() * pitch / 2;
        for (row, line) in self.lines.iter().enumerate() {
            centred(raster, (x, top + row * pitch + pitch / 2), line, self.scale, Ink::TEXT);
        }
    }
}

pub fn drawn(map: &SeatMap, title: &str, notes: &[String], lang: Lang) -> Raster {
    // A hall of hundreds needs a longer page.
    let row_pitch = ((DESKS_BOTTOM - DESKS_TOP) / map.rows.len()).clamp(32, 180);
    let bottom = DESKS_BOTTOM.max(DESKS_TOP + row_pitch * map.rows.len());
    let mut raster = Raster::new(WIDTH);
    let columns = |scale: usize| (WIDTH - 2 * MARGIN) / (glyphs::COLUMN * scale);
    centred(&mut raster, (WIDTH / 2, 80), &measure::clip(title, columns(3)), 3, Ink::TEXT);
    let board_top = BOARD_TOP + map.board_row() * row_pitch;
    let desks_top = if map.is_turned { BOARD_TOP } else { DESKS_TOP };
    raster.fill((WIDTH / 4, board_top), (WIDTH / 2, 72), Ink::BOARD);
    centred(&mut raster, (WIDTH / 2, board_top + 36), lang.board(), 3, Ink::PAPER);

    // An aisle is a third of a desk wide.
    let aisle = (WIDTH - 2 * MARGIN) / (3 * map.across() + map.blocks.len() - 1);
    let pitch = 3 * aisle;
    let height = row_pitch * 4 / 5;
    let inside = (pitch - 3 * GAP, height - 4);
    // The few longest names get smaller letters of their own, so that they do not shrink everyone's.
    let mut scales: Vec<usize> =
        map.names().map(|name| Label::of(name, inside, LARGEST_SCALE).scale).collect();
    scales.sort_unstable();
    let usual_scale = scales[scales.len() / 4].max(2);
    let aisles = map.aisles();
    for (row, sitters) in map.rows.iter().enumerate() {
        for (column, Spot { sitter, .. }) in
            sitters.iter().enumerate().filter(|(_, own)| own.has_desk)
        {
            let left = MARGIN + column * pitch + aisles[column] * aisle + GAP / 2;
            let top = desks_top + row * row_pitch;
            let edge = if sitter.is_some() { Ink::bright(aisles[column] + 1) } else { Ink::RAIL };
            raster.fill((left, top), (pitch - GAP, height), edge);
            raster.fill((left + 3, top + 3), (pitch - GAP - 6, height - 6), Ink::PAPER);
            if let Some(sitter) = sitter {
                let middle = (left + (pitch - GAP) / 2, top + height / 2);
                Label::of(sitter.name.label(), inside, usual_scale).paint(&mut raster, middle);
            }
        }
    }
    let notes = notes.join("  ·  ");
    centred(
        &mut raster,
        (WIDTH / 2, bottom + 40),
        &measure::clip(&notes, columns(2)),
        2,
        Ink::MUTED,
    );
    raster.ending_at(bottom + HEIGHT - DESKS_BOTTOM)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_takes_two_lines_to_grow() {
        let long = Label::of("Isabella Martinez", (216, 140), LARGEST_SCALE);
        assert_eq!((long.lines, long.scale), (vec!["Isabella".into(), "Martinez".into()], 3));
    }
}
