//! Pictures of one size as a GIF that loops.

use std::io;
use std::time::Duration;

use gif::{Encoder, Frame, Repeat};

use super::raster::{self, Raster};

pub struct Film {
    encoder: Encoder<Vec<u8>>,
    /// The pixels of the last frame.
    shown: Vec<u8>,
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
        let mut film = Self { encoder, shown: Vec::new() };
        film.add(first, time)?;
        Ok(film)
    }

    /// Only the rows from the first change to the last are stored.
    pub fn add(&mut self, picture: &Raster, time: Duration) -> io::Result<()> {
        let rows = |first: usize, last: usize| first * picture.width..(last + 1) * picture.width;
        let has_changed =
            |&row: &usize| self.shown.get(rows(row, row)) != picture.pixels.get(rows(row, row));
        let first = (0..picture.height()).find(has_changed).unwrap_or(0);
        let last = (0..picture.height()).rfind(has_changed).unwrap_or(0);
        let frame = Frame {
            top: side(first)?,
            width: side(picture.width)?,
            height: side(last + 1 - first)?,
            // A GIF counts hundredths of a second.
            delay: (time.as_millis() / 10) as u16,
            buffer: picture.pixels[rows(first, last)].into(),
            ..Frame::default()
        };
        self.encoder.write_frame(&frame).map_err(io::Error::other)?;
        self.shown.clone_from(&picture.pixels);
        Ok(())
    }

    pub fn finish(self) -> io::Result<Vec<u8>> {
        self.encoder.into_inner().map_err(io::Error::other)
    }
}
