//! A picture of a few colours, on which bars and text are drawn.

use std::io;

use super::typeface;

/// Whether a drawing says who got what, or has a `?` for each name while the paths run.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    Running,
    Finished,
}

pub type Point = (usize, usize);

/// The width of a picture for a phone, and what stays clear on each side.
pub const WIDTH: usize = 1080;
pub const MARGIN: usize = 40;
/// The width between the margins.
pub const ROOM: usize = WIDTH - 2 * MARGIN;
/// The size of ordinary text, and of a heading, in pixels.
pub const TEXT: usize = 32;
pub const HEADING: usize = 48;
/// That of the notes below a result.
pub const NOTE: usize = 26;

/// From the top of one line of text to the top of the next.
pub const fn line_height(size: usize) -> usize {
    size * 11 / 8
}

/// A place in the [`palette`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Ink(u8);

const COLOURS: [u32; 13] = [
    0xffffff, 0x1c2028, 0x6a7280, 0xc9ced6, 0xfff4d6, 0xd93644, 0x2f6fe0, 0x1a8f4c, 0x8f52dc,
    0xc47200, 0x0a8c96, 0xcf3a9a, 0x74860c,
];
/// Each colour fades towards the white paper in so many steps, which smooth the edges of letters.
const SHADES: u16 = 8;

/// Red, green and blue for each colour, and then for each of them a shade paler, and so on.
pub fn palette() -> Vec<u8> {
    let full = COLOURS.iter().flat_map(|colour| colour.to_be_bytes().into_iter().skip(1));
    let paler = |shade: u16| {
        full.clone().map(move |part| part + (u16::from(255 - part) * shade / SHADES) as u8)
    };
    (0..=SHADES).flat_map(paler).collect()
}

impl Ink {
    pub const PAPER: Self = Self(0);
    pub const TEXT: Self = Self(1);
    pub const MUTED: Self = Self(2);
    pub const RAIL: Self = Self(3);
    pub const BANNER: Self = Self(4);
    pub const BOARD: Self = Self(7);

    pub fn bright(index: usize) -> Self {
        Self(5 + (index % (COLOURS.len() - 5)) as u8)
    }

    /// What a pixel becomes when this ink covers so much of it, from 0 to 1. White letters let the
    /// colour `below` fade, and any other stand on white or nearly white.
    fn over(self, below: u8, cover: f32) -> u8 {
        let colours = COLOURS.len() as u8;
        let covered = (cover.min(1.0) * f32::from(SHADES)).round() as u8;
        match self {
            _ if covered == 0 => below,
            Self::PAPER => below % colours + colours * covered,
            Self(colour) => colour + colours * (SHADES as u8 - covered),
        }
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

    pub fn fill(&mut self, (x, y): Point, (width, height): (usize, usize), ink: Ink) {
        self.reach(y + height);
        let columns = x.min(self.width)..(x + width).min(self.width);
        for row in y..y + height {
            self.pixels[row * self.width..][columns.clone()].fill(ink.0);
        }
    }

    /// A level or an upright line.
    pub fn bar(&mut self, from: Point, to: Point, thickness: usize, ink: Ink) {
        let corner = (from.0.min(to.0) - thickness / 2, from.1.min(to.1) - thickness / 2);
        let size = (from.0.abs_diff(to.0) + thickness, from.1.abs_diff(to.1) + thickness);
        self.fill(corner, size, ink);
    }

    pub fn text(&mut self, corner: Point, text: &str, size: usize, ink: Ink) {
        self.reach(corner.1 + 2 * size);
        typeface::draw(text, corner, size, |x, y, cover| {
            if let Some(pixel) = self.pixels.get_mut(y * self.width + x).filter(|_| x < self.width)
            {
                // The font is light for a wall, so what its edges touch gets more ink.
                *pixel = ink.over(*pixel, cover * 1.5);
            }
        });
    }

    /// Lines of text around their middle.
    pub fn centred(&mut self, (x, y): Point, lines: &[impl AsRef<str>], size: usize, ink: Ink) {
        let pitch = size * 9 / 8;
        let top = (y + (pitch - size) / 2).saturating_sub(lines.len() * pitch / 2);
        for (row, line) in lines.iter().map(AsRef::as_ref).enumerate() {
            let left = x.saturating_sub(typeface::width(line, size) / 2);
            self.text((left, top + row * pitch), line, size, ink);
        }
    }

    /// Text between the margins. Gives the row below it.
    pub fn paragraph(&mut self, mut top: usize, text: &str, size: usize, ink: Ink) -> usize {
        for line in typeface::wrap(text, ROOM, size) {
            self.text((MARGIN, top), line, size, ink);
            top += line_height(size);
        }
        top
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
        // PNG's filters help with smooth colours. With a palette they only cost time.
        encoder.set_filter(png::Filter::NoFilter);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&self.pixels)?;
        writer.finish()?;
        Ok(bytes)
    }
}
