//! A room as a picture in the shape of a sheet of A4 on its side, so that it prints on one page.

use super::raster::{HEADING, Ink, NOTE, Raster};
use super::seat_map::{SeatMap, Spot};
use super::typeface;
use crate::text::Lang;

const WIDTH: usize = 1754;
const HEIGHT: usize = 1240;
const MARGIN: usize = 70;
const BOARD_TOP: usize = 150;
const DESKS_TOP: usize = 270;
const DESKS_BOTTOM: usize = HEIGHT - 110;
const GAP: usize = 8;
const SIZES: [usize; 9] = [72, 64, 56, 48, 40, 34, 28, 22, 16];

/// The lines of a name on a desk of this width and height, and the largest size up to `most` at which
/// they fit.
fn label(name: &str, (width, height): (usize, usize), most: usize) -> (Vec<String>, usize) {
    let most_lines = |size: usize| height * 8 / (size * 9);
    let fits = |&size: &usize| {
        // A word breaks only where it would otherwise be too small to read.
        let may_break =
            size <= 40 || name.split(' ').all(|word| typeface::width(word, size) <= width);
        size <= most && may_break && typeface::wrap(name, width, size).len() <= most_lines(size)
    };
    let size = SIZES.into_iter().find(fits).unwrap_or(SIZES[SIZES.len() - 1]);
    (typeface::fold(name, width, size, most_lines(size)), size)
}

pub fn drawn(map: &SeatMap, title: &str, notes: &[String], lang: Lang) -> Raster {
    // A hall of hundreds needs a longer page.
    let row_pitch = ((DESKS_BOTTOM - DESKS_TOP) / map.rows.len()).clamp(32, 180);
    let bottom = DESKS_BOTTOM.max(DESKS_TOP + row_pitch * map.rows.len());
    let mut raster = Raster::new(WIDTH);
    let line = |text: &str, size: usize| typeface::fold(text, WIDTH - 2 * MARGIN, size, 1);
    raster.centred((WIDTH / 2, 80), &line(title, HEADING), HEADING, Ink::TEXT);
    let board_top = BOARD_TOP + map.board_row() * row_pitch;
    let desks_top = if map.is_turned { BOARD_TOP } else { DESKS_TOP };
    raster.fill((WIDTH / 4, board_top), (WIDTH / 2, 72), Ink::BOARD);
    raster.centred((WIDTH / 2, board_top + 36), &[lang.board()], HEADING, Ink::PAPER);

    // An aisle is a third of a desk wide.
    let aisle = (WIDTH - 2 * MARGIN) / (3 * map.across() + map.blocks.len() - 1);
    let pitch = 3 * aisle;
    let height = row_pitch * 4 / 5;
    let inside = (pitch - 3 * GAP, height - 4);
    // The few longest names get smaller letters of their own, so that they do not shrink everyone's.
    let mut sizes = Vec::from_iter(map.names().map(|name| label(name, inside, SIZES[0]).1));
    sizes.sort_unstable();
    let usual_size = sizes[sizes.len() / 4];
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
                let (lines, size) = label(sitter.name.label(), inside, usual_size);
                raster.centred(middle, &lines, size, Ink::TEXT);
            }
        }
    }
    let notes = typeface::fold(&notes.join("  ·  "), WIDTH - 2 * MARGIN, NOTE, 2);
    raster.centred((WIDTH / 2, bottom + 40), &notes, NOTE, Ink::MUTED);
    raster.ending_at(bottom + HEIGHT - DESKS_BOTTOM)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_takes_two_lines_to_grow() {
        let (lines, size) = label("Isabella Martinez", (216, 140), SIZES[0]);
        assert_eq!((lines, size), (vec!["Isabella".into(), "Martinez".into()], 48));
    }

    #[test]
    fn a_long_word_breaks_and_stays_large_enough_to_read() {
        let name = "박하늘별님구름햇님보다사랑스러우리";
        let (lines, size) = label(name, (216, 140), SIZES[0]);
        assert_eq!((lines.concat().as_str(), size), (name, 34));
    }
}
