//! Text as pixels, 16 high, for large letters, and for what a picture's outline font lacks.
//!
//! The font is GNU Unifont. It is static data, so it takes no memory until a glyph is read.

use unicode_normalization::char::is_combining_mark;

use super::measure;

pub const HEIGHT: usize = 16;

/// Whether its script joins or reorders letters, or runs from right to left. The font has one
/// picture for each character, and we set them from left to right.
fn needs_shaping(character: char) -> bool {
    matches!(character,
        // Hebrew, Arabic and their neighbours, and the scripts of India and Sri Lanka.
        '\u{590}'..='\u{DFF}'
        // Tibetan and Myanmar.
        | '\u{F00}'..='\u{109F}'
        // The parts of old Hangul syllables.
        | '\u{1100}'..='\u{11FF}'
        // Khmer, Mongolian and the smaller scripts of South and South-East Asia.
        | '\u{1700}'..='\u{1C4F}'
        | '\u{A800}'..='\u{AAFF}'
        | '\u{ABC0}'..='\u{ABFF}'
        // The presentation forms of Hebrew and Arabic.
        | '\u{FB1D}'..='\u{FDFF}'
        | '\u{FE70}'..='\u{FEFC}')
}

fn has_glyph(character: char) -> bool {
    !needs_shaping(character) && unifont::get_glyph(character).is_some()
}

/// Whether [`pixels`] gives `text` as its reader would write it. The font has no emoji.
pub fn can_draw(text: &str) -> bool {
    text.chars().all(has_glyph)
}

/// Whether it also needs no mark laid over a letter, which large letters would show to be crude.
pub fn can_enlarge(text: &str) -> bool {
    measure::glyphs(text).all(|(glyph, _)| glyph.parse().is_ok_and(has_glyph))
}

/// A character's picture, and how far from the left it stands.
struct Placed {
    left: usize,
    glyph: &'static unifont::Glyph,
}

/// An accent or a vowel mark is laid over the letter before it.
fn placed(text: &str) -> Vec<Placed> {
    let mut placed = Vec::new();
    let mut right = 0;
    for (cluster, _) in measure::glyphs(text) {
        let mut left = right;
        for (place, character) in cluster.chars().enumerate() {
            let is_mark = place > 0 && is_combining_mark(character);
            let glyph = match unifont::get_glyph(character) {
                // What else follows is part of an emoji, or chooses how one looks.
                _ if place > 0
                    && (character >= '\u{FE00}' || !(is_mark || character.is_alphabetic())) =>
                {
                    None
                }
                // An empty box would pass for the letter ㅁ.
                None if place == 0 => unifont::get_glyph(char::REPLACEMENT_CHARACTER),
                glyph => glyph,
            };
            let Some(glyph) = glyph else { continue };
            if !is_mark {
                left = right;
                right += glyph.get_width();
            }
            placed.push(Placed { left, glyph });
        }
    }
    placed
}

pub fn width(text: &str) -> usize {
    placed(text).iter().map(|Placed { left, glyph }| left + glyph.get_width()).max().unwrap_or(0)
}

/// The inked pixels, as x and y.
pub fn pixels(text: &str) -> impl Iterator<Item = (usize, usize)> {
    placed(text).into_iter().flat_map(|Placed { left, glyph }| {
        let all = (0..HEIGHT).flat_map(move |y| (0..glyph.get_width()).map(move |x| (x, y)));
        all.filter(move |&(x, y)| glyph.get_pixel(x, y)).map(move |(x, y)| (left + x, y))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_that_differ_only_in_their_marks_look_different() {
        let pictures =
            ["นด", "นิด", "นุด", "น้ด", "นิ่ด", "นิ้ด"].map(|name| pixels(name).collect::<Vec<_>>());
        assert_eq!(std::collections::HashSet::from(pictures).len(), 6);
        assert_eq!(width("นิด"), width("นด"));
    }

    #[test]
    fn marks_can_be_drawn_but_not_emoji_or_letters_that_join_or_run_leftward() {
        for text in ["김민준", "Nguyễn Thị Hồng", "น้ำทิพย์", "Ирина", "田中", "♻️"]
        {
            assert!(can_draw(text), "{text}");
        }
        for text in ["محمد", "שרה", "प्रिया", "சுதா", "សុខា", "Kim 🐱", "𠮷田"]
        {
            assert!(!can_draw(text), "{text}");
        }
    }

    #[test]
    fn hangul_is_two_columns_of_ink_and_emoji_are_not_shown() {
        assert_eq!(width("김a"), 24);
        assert!(pixels("김").count() > 20 && pixels(" ").count() == 0);
        assert_eq!(
            ["김민준", "José", "👍", "♻️", "سلام"].map(can_enlarge),
            [true, true, false, false, false]
        );
    }
}
