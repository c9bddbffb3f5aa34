//! Pictures of one size as a GIF that loops.

use std::io;
use std::ops::Range;
use std::time::Duration;

use gif::{Encoder, Frame, Repeat};

use super::raster::{self, Raster};

/// No ink has this place in the palette, which a GIF fills up to 128.
const UNCHANGED: u8 = 127;

pub struct Film {
    encoder: Encoder<Vec<u8>>,
    /// The last frame.
    shown: Raster,
}

struct Patch {
    rows: Range<usize>,
    columns: Range<usize>,
}

fn changes(old: &Raster, new: &Raster) -> Option<Patch> {
    let mut patch: Option<Patch> = None;
    for y in (0..new.height()).filter(|&y| old.row(y) != new.row(y)) {
        let pairs = || old.row(y).iter().zip(new.row(y));
        let first = pairs().position(|(old, new)| old != new)?;
        let last = pairs().rposition(|(old, new)| old != new)?;
        let patch = patch.get_or_insert(Patch { rows: y..y, columns: first..last });
        patch.rows.end = y + 1;
        patch.columns = patch.columns.start.min(first)..patch.columns.end.max(last + 1);
    }
    patch
}

fn side(pixels: usize) -> io::Result<u16> {
    u16::try_from(pixels).map_err(io::Error::other)
}

impl Film {
    pub fn new(first: &Raster, time: Duration) -> io::Result<Self> {
        let encoder =
            Encoder::new(Vec::new(), side(first.width)?, side(first.height())?, &raster::palette());
        let mut encoder = encoder.map_err(io::Error::other)?;
        encoder.set_repeat(Repeat::Infinite).map_err(io::Error::other)?;
        let shown = Raster { width: first.width, pixels: vec![UNCHANGED; first.pixels.len()] };
        let mut film = Self { encoder, shown };
        film.add(first, time)?;
        Ok(film)
    }

    /// Only the rectangle that holds the changes is stored, and the rest of it is transparent.
    pub fn add(&mut self, picture: &Raster, time: Duration) -> io::Result<()> {
        // A frame cannot be empty, even if it only lets time pass.
        let patch = changes(&self.shown, picture).unwrap_or(Patch { rows: 0..1, columns: 0..1 });
        let mut pixels = Vec::new();
        for y in patch.rows.clone() {
            let shown = &mut self.shown.pixels[y * picture.width..][patch.columns.clone()];
            let new = &picture.row(y)[patch.columns.clone()];
            let changed = |(old, &new): (&u8, &u8)| if *old == new { UNCHANGED } else { new };
            pixels.extend(shown.iter().zip(new).map(changed));
            shown.copy_from_slice(new);
        }
        let frame = Frame {
            top: side(patch.rows.start)?,
            left: side(patch.columns.start)?,
            width: side(patch.columns.len())?,
            height: side(patch.rows.len())?,
            // A GIF counts hundredths of a second.
            delay: (time.as_millis() / 10) as u16,
            transparent: Some(UNCHANGED),
            buffer: pixels.into(),
            ..Frame::default()
        };
        self.encoder.write_frame(&frame).map_err(io::Error::other)
    }

    pub fn finish(self) -> io::Result<Vec<u8>> {
        self.encoder.into_inner().map_err(io::Error::other)
    }
}
