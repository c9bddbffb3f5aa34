//! A room as a picture in the shape of a sheet of A4 on its side, so that it prints on one page.

use super::raster::{Ink, Raster};
use super::seat_map::{SeatMap, Sitter};
use crate::text::{Lang, glyphs, measure};

const WIDTH: usize = 1754;
const HEIGHT: usize = 1240;
const MARGIN: usize = 70;
const BOARD_TOP: usize = 150;
const DESKS_TOP: usize = 270;
const DESKS_BOTTOM: usize = HEIGHT - 110;
const GAP: usize = 8;
const LARGEST_SCALE: usize = 5;
const TAG_SCALE: usize = 2;

fn centred(raster: &mut Raster, (x, y): (usize, usize), text: &str, scale: usize, ink: Ink) {
    let left = x.saturating_sub(glyphs::width(text) * scale / 2);
    raster.text((left, y.saturating_sub(glyphs::HEIGHT * scale / 2)), text, scale, ink);
}

/// What is written on a desk: a name, with a word to a line if that makes it larger, and its tag.
struct Label {
    lines: Vec<String>,
    scale: usize,
    tag: Option<String>,
}

impl Label {
    /// The largest that fits in so many pixels, up to the scale `most`.
    fn of(sitter: &Sitter, (width, height): (usize, usize), most: usize) -> Self {
        let columns = |scale: usize| width / (glyphs::COLUMN * scale);
        let tag_height = TAG_SCALE * glyphs::HEIGHT;
        let tag = sitter.tag.as_ref().filter(|_| height >= 2 * tag_height);
        let tag = tag.map(|tag| measure::clip_middle(tag, columns(TAG_SCALE)).into_owned());
        let height = if tag.is_some() { height - tag_height } else { height };
        let longest_word = measure::widest(sitter.name.split(' '));
        for scale in (1..=most).rev().filter(|&scale| longest_word <= columns(scale)) {
            let lines = measure::wrap(&sitter.name, columns(scale));
            if lines.len() * scale * glyphs::HEIGHT <= height {
                return Self { lines: lines.into_iter().map(String::from).collect(), scale, tag };
            }
        }
        Self {
            lines: vec![measure::clip_middle(&sitter.name, columns(1)).into_owned()],
            scale: 1,
            tag,
        }
    }

    fn paint(&self, raster: &mut Raster, (x, y): (usize, usize)) {
        let name = self.lines.iter().map(|line| (line, self.scale, Ink::TEXT));
        let tag = self.tag.iter().map(|tag| (tag, TAG_SCALE, Ink::MUTED));
        let lines: Vec<(&String, usize, Ink)> = name.chain(tag).collect();
        let height: usize = lines.iter().map(|(_, scale, _)| scale * glyphs::HEIGHT).sum();
        let mut top = y - height / 2;
        for (text, scale, ink) in lines {
            centred(raster, (x, top + scale * glyphs::HEIGHT / 2), text, scale, ink);
            top += scale * glyphs::HEIGHT;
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
        map.sitters().map(|sitter| Label::of(sitter, inside, LARGEST_SCALE).scale).collect();
    scales.sort_unstable();
    let usual_scale = scales[scales.len() / 4].max(2);
    let aisles = map.aisles();
    for (row, sitters) in map.rows.iter().enumerate() {
        for (column, sitter) in sitters.iter().enumerate() {
            let left = MARGIN + column * pitch + aisles[column] * aisle + GAP / 2;
            let top = desks_top + row * row_pitch;
            let edge = if sitter.is_some() { Ink::bright(aisles[column] + 1) } else { Ink::RAIL };
            raster.fill((left, top), (pitch - GAP, height), edge);
            raster.fill((left + 3, top + 3), (pitch - GAP - 6, height - 6), Ink::PAPER);
            if let Some(sitter) = sitter {
                let middle = (left + (pitch - GAP) / 2, top + height / 2);
                Label::of(sitter, inside, usual_scale).paint(&mut raster, middle);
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
    fn a_name_takes_two_lines_to_grow_and_leaves_room_for_its_tag() {
        let label = |name: &str, tag: Option<&str>| {
            let sitter = Sitter { player: 0, name: name.to_owned(), tag: tag.map(String::from) };
            Label::of(&sitter, (216, 140), LARGEST_SCALE)
        };
        let long = label("Isabella Martinez", None);
        assert_eq!((long.lines, long.scale), (vec!["Isabella".into(), "Martinez".into()], 3));
        let tagged = label("김민준", Some("번호 1"));
        assert_eq!((tagged.scale, tagged.tag.as_deref()), (4, Some("번호 1")));
    }
}
