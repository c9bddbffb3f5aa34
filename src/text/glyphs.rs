//! Text as pixels, 16 high, for large letters and for pictures.
//!
//! The font is GNU Unifont. It is static data, so it takes no memory until a glyph is read.

use super::measure;

pub const HEIGHT: usize = 16;
/// The pixels across one column of a terminal.
pub const COLUMN: usize = 8;

/// Whether the font has a true picture of all of `text`. It has no emoji and joins no letters.
pub fn can_show(text: &str) -> bool {
    let is_shaped =
        |character: char| matches!(character, '\u{590}'..='\u{10FF}' | '\u{1780}'..='\u{17FF}');
    let has_glyph =
        |character: char| !is_shaped(character) && unifont::get_glyph(character).is_some();
    measure::glyphs(text).all(|(glyph, _)| glyph.parse().is_ok_and(has_glyph))
}

fn glyphs(text: &str) -> impl Iterator<Item = &'static unifont::Glyph> {
    let first = measure::glyphs(text).filter_map(|(glyph, _)| glyph.chars().next());
    first.filter_map(|character| unifont::get_glyph(character).or(unifont::get_glyph('□')))
}

pub fn width(text: &str) -> usize {
    glyphs(text).map(unifont::Glyph::get_width).sum()
}

/// The inked pixels, as x and y.
pub fn pixels(text: &str) -> impl Iterator<Item = (usize, usize)> {
    let placed = glyphs(text)
        .scan(0, |x, glyph| Some((std::mem::replace(x, *x + glyph.get_width()), glyph)));
    placed.flat_map(|(left, glyph)| {
        let all = (0..HEIGHT).flat_map(move |y| (0..glyph.get_width()).map(move |x| (x, y)));
        all.filter(move |&(x, y)| glyph.get_pixel(x, y)).map(move |(x, y)| (left + x, y))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn hangul_is_two_columns_of_ink_and_emoji_are_not_shown() {
        assert_eq!(width("김a"), 3 * COLUMN);
        assert!(pixels("김").count() > 20 && pixels(" ").count() == 0);
        assert_eq!(
            ["김민준", "José", "👍", "♻️", "سلام"].map(can_show),
            [true, true, false, false, false]
        );
    }
}
