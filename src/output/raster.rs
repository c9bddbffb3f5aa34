//! A picture of a few colours, on which bars and text are drawn.

use std::io;

use crate::text::{glyphs, measure};

/// Whether a drawing says who got what, or has a `?` for each name while the paths run.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    Running,
    Finished,
}

/// The width of a picture for a phone, and what stays clear on each side.
pub const WIDTH: usize = 1080;
pub const MARGIN: usize = 40;
/// The width between the margins.
pub const ROOM: usize = WIDTH - 2 * MARGIN;
/// The size of ordinary text, as a multiple of the font's own.
pub const SCALE: usize = 2;

/// From the top of one line of text to the top of the next.
pub const fn line_height(scale: usize) -> usize {
    (glyphs::HEIGHT + 6) * scale
}

/// The lines that `text` takes between the margins.
pub fn wrapped(text: &str, scale: usize) -> Vec<&str> {
    measure::wrap(text, ROOM / (glyphs::COLUMN * scale))
}

/// A place in [`PALETTE`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Ink(u8);

const PALETTE: [u32; 13] = [
    0xffffff, 0x1c2028, 0x6a7280, 0xc9ced6, 0xfff4d6, 0xd93644, 0x2f6fe0, 0x1a8f4c, 0x8f52dc,
    0xc47200, 0x0a8c96, 0xcf3a9a, 0x74860c,
];

/// Red, green and blue for each ink.
pub fn palette() -> Vec<u8> {
    PALETTE.iter().flat_map(|colour| colour.to_be_bytes().into_iter().skip(1)).collect()
}

impl Ink {
    pub const PAPER: Self = Self(0);
    pub const TEXT: Self = Self(1);
    pub const MUTED: Self = Self(2);
    pub const RAIL: Self = Self(3);
    pub const BANNER: Self = Self(4);
    pub const BOARD: Self = Self(7);

    pub fn bright(index: usize) -> Self {
        Self(5 + (index % (PALETTE.len() - 5)) as u8)
    }
}

/// It grows downward as it is drawn on.
#[derive(Clone)]
pub struct Raster {
    pub(super) width: usize,
    pub(super) pixels: Vec<u8>,
}

impl Raster {
    pub fn new(width: usize) -> Self {
        Self { width, pixels: Vec::new() }
    }

    fn reach(&mut self, height: usize) {
        self.pixels.resize(self.pixels.len().max(height * self.width), 0);
    }

    pub fn fill(&mut self, (x, y): (usize, usize), (width, height): (usize, usize), ink: Ink) {
        self.reach(y + height);
        let columns = x.min(self.width)..(x + width).min(self.width);
        for row in y..y + height {
            self.pixels[row * self.width..][columns.clone()].fill(ink.0);
        }
    }

    /// A level or an upright line.
    pub fn bar(&mut self, from: (usize, usize), to: (usize, usize), thickness: usize, ink: Ink) {
        let corner = (from.0.min(to.0) - thickness / 2, from.1.min(to.1) - thickness / 2);
        self.fill(
            corner,
            (from.0.abs_diff(to.0) + thickness, from.1.abs_diff(to.1) + thickness),
            ink,
        );
    }

    pub fn text(&mut self, (left, top): (usize, usize), text: &str, scale: usize, ink: Ink) {
        // The font's strokes are too thin for a phone, so each dot spills into the next.
        let dot = (scale + scale / 2, scale + scale / 3);
        for (x, y) in glyphs::pixels(text) {
            self.fill((left + x * scale, top + y * scale), dot, ink);
        }
    }

    pub fn row(&self, y: usize) -> &[u8] {
        &self.pixels[y * self.width..][..self.width]
    }

    #[cfg(test)]
    pub fn ink_at(&self, x: usize, y: usize) -> Ink {
        Ink(self.pixels[y * self.width + x])
    }

    pub fn ending_at(mut self, height: usize) -> Self {
        self.pixels.resize(height * self.width, 0);
        self
    }

    pub fn height(&self) -> usize {
        self.pixels.len() / self.width
    }

    pub fn png(self) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.width as u32, self.height() as u32);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(palette());
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&self.pixels)?;
        writer.finish()?;
        Ok(bytes)
    }
}
