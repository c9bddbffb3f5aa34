//! The letters of a picture, measured and drawn at a size in pixels.
//!
//! They are the outlines of Noto Sans KR. It comes with the program, so a picture is the same on every
//! machine. What it lacks, such as a rare Hangul syllable, is taken from the bitmap font of [`glyphs`].

use std::sync::LazyLock;

use ab_glyph::{Font, FontRef, GlyphId, PxScaleFont, ScaleFont, point};

use crate::text::{glyphs, measure};

static FONT: LazyLock<Option<FontRef<'static>>> =
    LazyLock::new(|| FontRef::try_from_slice(rwml_fonts::noto_sans_kr_subset_with_hanja()).ok());

/// How far down its square a letter's baseline is.
const BASELINE: f32 = 0.88;

/// One character as a reader counts them.
enum Letter<'a> {
    Outline(PxScaleFont<&'static FontRef<'static>>, GlyphId),
    Bitmap(&'a str),
}

impl<'a> Letter<'a> {
    fn of(text: &'a str, size: usize) -> Self {
        let outline = || {
            let font = FONT.as_ref()?;
            let id = Some(font.glyph_id(text.parse().ok()?)).filter(|&id| id != GlyphId(0))?;
            // The library's scale is the height of a line, and ours that of a letter's square.
            let scale = size as f32 * font.height_unscaled() / font.units_per_em()?;
            Some(Self::Outline(font.as_scaled(scale), id))
        };
        outline().unwrap_or(Self::Bitmap(text))
    }

    fn width(&self, size: usize) -> usize {
        match self {
            Self::Outline(font, id) => font.h_advance(*id).round() as usize,
            Self::Bitmap(text) => glyphs::width(text) * size / glyphs::HEIGHT,
        }
    }
}

pub fn width(text: &str, size: usize) -> usize {
    measure::glyphs(text).map(|(text, _)| Letter::of(text, size).width(size)).sum()
}

/// The lines that `text` takes in so many pixels across.
pub fn wrap(text: &str, room: usize, size: usize) -> Vec<&str> {
    measure::wrap_by(text, |rest| {
        let mut used = 0;
        let fitting = measure::glyphs(rest).take_while(|(letter, _)| {
            used += width(letter, size);
            used <= room
        });
        &rest[..fitting.map(|(letter, _)| letter.len()).sum()]
    })
}

/// The same in at most so many lines, the last of which ends in `…` if there are more.
pub fn fold(text: &str, room: usize, size: usize, most_lines: usize) -> Vec<String> {
    let mut lines = Vec::from_iter(wrap(text, room, size).into_iter().map(String::from));
    if lines.len() > most_lines.max(1) {
        let rest = lines.split_off(most_lines.max(1) - 1).join(" ");
        lines.push(format!("{}…", wrap(&rest, room.saturating_sub(size), size)[0]));
    }
    lines
}

/// Tells `plot` of each pixel that the text covers, and how much of it, from 0 to 1.
pub fn draw(
    text: &str,
    (mut left, top): (usize, usize),
    size: usize,
    mut plot: impl FnMut(usize, usize, f32),
) {
    for (text, _) in measure::glyphs(text) {
        let letter = Letter::of(text, size);
        match letter {
            Letter::Outline(font, id) => {
                let origin = point(left as f32, (top as f32 + size as f32 * BASELINE).round());
                if let Some(outline) =
                    font.outline_glyph(id.with_scale_and_position(font.scale, origin))
                {
                    let corner = outline.px_bounds().min;
                    outline.draw(|x, y, cover| {
                        plot((corner.x + x as f32) as usize, (corner.y + y as f32) as usize, cover)
                    });
                }
            }
            Letter::Bitmap(text) => {
                let spread = |dot: usize| {
                    dot * size / glyphs::HEIGHT..((dot + 1) * size).div_ceil(glyphs::HEIGHT)
                };
                for (x, y) in glyphs::pixels(text) {
                    for y in spread(y) {
                        spread(x).for_each(|x| plot(left + x, top + y, 1.0));
                    }
                }
            }
        }
        left += letter.width(size);
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    fn shape(text: &str, size: usize) -> Vec<(usize, usize)> {
        let mut pixels = Vec::new();
        draw(text, (4, 4), size, |x, y, cover| pixels.extend((cover > 0.5).then_some((x, y))));
        pixels
    }

    #[test]
    fn every_hangul_syllable_has_a_shape_of_its_own() {
        let shapes = HashSet::<_>::from_iter(('가'..='힣').map(|one| shape(&one.to_string(), 16)));
        assert!(shapes.len() == 11_172 && !shapes.contains(&Vec::new()), "{}", shapes.len());
    }

    #[test]
    fn usual_letters_are_outlines_and_a_missing_one_looks_like_no_letter() {
        assert!(
            ["장", "잠", "É", "金"]
                .iter()
                .all(|one| matches!(Letter::of(one, 32), Letter::Outline(..)))
        );
        assert_eq!(shape("🎁", 32), shape("\u{FFFD}", 32));
        assert!(!shape("🎁", 32).is_empty());
    }

    #[test]
    fn a_long_name_wraps_and_loses_nothing() {
        let name = "박하늘별님구름햇님보다사랑스러우리";
        let lines = wrap(name, 200, 40);
        assert!(lines.concat() == name && lines.iter().all(|line| width(line, 40) <= 200));
        assert_eq!(fold(name, 200, 40, 2), ["박하늘별님", "구름햇님…"]);
    }
}
