//! What any text from a user must be before it enters a game.

use std::borrow::Cow;

use unicode_normalization::{UnicodeNormalization, is_nfc};
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthChar;

/// The longest emoji sequence takes 35 bytes. More than this is a pile of combining marks.
const MAX_BYTES_PER_CHARACTER: usize = 40;

/// A character that could steer a terminal or reorder the text around it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Forbidden(pub char);

pub fn is_forbidden(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// Spaces, and the invisible marks that editors and chat apps leave around copied text.
pub fn is_padding(character: char) -> bool {
    character.is_whitespace()
        || matches!(character, '\u{FEFF}' | '\u{200B}' | '\u{200E}' | '\u{200F}' | '\u{2060}')
}

/// Whether it has only printable ASCII and Hangul syllables, as nearly all names do. Such text is
/// composed and harmless, which saves looking up each character.
fn is_ordinary(text: &str) -> bool {
    text.bytes().all(|byte| matches!(byte, b' '..=b'~'))
        || text.chars().all(|character| matches!(character, ' '..='~' | '가'..='힣'))
}

#[inline]
pub fn trim(text: &str) -> &str {
    if let [b'!'..=b'~', .., b'!'..=b'~'] = text.as_bytes() {
        return text;
    }
    text.trim_matches(is_padding)
}

/// Composes text (NFC), so that `민수` is equal however it was typed.
pub fn compose(text: &str) -> Cow<'_, str> {
    if text.is_ascii() || is_ordinary(text) || is_nfc(text) {
        text.into()
    } else {
        text.nfc().collect::<String>().into()
    }
}

pub fn check(text: &str) -> Result<(), Forbidden> {
    text.chars().find(|&character| is_forbidden(character)).map(Forbidden).map_or(Ok(()), Err)
}

/// Trims, checks and composes a value.
pub fn clean(text: &str) -> Result<Cow<'_, str>, Forbidden> {
    let text = trim(text);
    if is_ordinary(text) {
        return Ok(text.into());
    }
    check(text)?;
    // A joiner or an accent with nothing before it would cling to whatever is printed there.
    Ok(compose(
        text.trim_start_matches(|first: char| first.width() == Some(0) || is_padding(first)),
    ))
}

/// Makes one ordinary space of every run of spaces, so that text which looks equal is equal.
pub fn single_spaced(text: &str) -> Cow<'_, str> {
    if is_ordinary(text) && !text.as_bytes().array_windows().any(|pair| pair == b"  ") {
        return text.into();
    }
    let is_space = |character: char| character.is_whitespace() && !is_forbidden(character);
    text.split(is_space).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ").into()
}

pub fn is_invisible(text: &str) -> bool {
    text.chars().all(|character| character.width().unwrap_or(0) == 0)
}

/// Whether a reader would count at most `limit` characters.
pub fn fits(text: &str, limit: usize) -> bool {
    // A character is at least one byte, which settles most text without segmenting it.
    text.len() <= limit
        || (text.len() <= limit * MAX_BYTES_PER_CHARACTER && text.graphemes(true).count() <= limit)
}

/// The first of `texts` after the place `from` that has `part` in it, in any letter case. The search
/// goes on from the top.
pub fn find_after<'a>(
    texts: impl Iterator<Item = &'a str>,
    from: usize,
    part: &str,
) -> Option<usize> {
    let part = compose(trim(part)).to_lowercase();
    let matching = texts.enumerate().filter(|(_, text)| text.to_lowercase().contains(&part));
    matching.map(|(place, _)| place).min_by_key(|&place| (place <= from, place))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cleaning_drops_padding_and_composes() {
        assert_eq!(clean("\u{200D}\u{301} aa"), Ok("aa".into()));
        let decomposed = "\u{FEFF} \u{1106}\u{1175}\u{11AB}\u{1109}\u{116E}\u{200B}\r";
        assert_eq!(clean(decomposed), Ok("민수".into()));
    }

    #[test]
    fn a_tab_is_no_space_and_so_is_still_refused() {
        assert_eq!(single_spaced("a\u{A0} b\tc"), "a b\tc");
    }

    #[test]
    fn control_and_bidi_characters_are_refused() {
        for character in ['\x1b', '\0', '\u{9b}', '\u{202E}', '\u{2066}', '\u{2028}'] {
            assert_eq!(clean(&format!("a{character}b")), Err(Forbidden(character)));
        }
    }

    #[test]
    fn characters_are_counted_as_a_reader_counts_them() {
        assert!(fits("👨‍👩‍👧♻️가나다", 5));
        assert!(!fits("👨‍👩‍👧♻️가나다라", 5));
        assert!(!fits(&format!("a{}", "\u{301}".repeat(500)), 5));
    }

    #[test]
    fn delete_is_no_ordinary_character() {
        assert_eq!(clean("a\x7fb"), Err(Forbidden('\x7f')));
    }
}
