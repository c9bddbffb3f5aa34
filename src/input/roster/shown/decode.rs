//! Turns a file's bytes into text, guessing the encoding where it must.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::document::Opening;
use crate::input::line::MAX_BYTES;
use crate::input::list;
use crate::input::roster::plain::findings::FileError;

/// Documents that are not lists even though they may decode as text.
const DOCUMENTS: [&str; 2] = ["%pdf-", "{\\rtf"];

/// The text, and its encoding if that was a guess.
pub fn decode(
    bytes: &[u8],
    opening: Opening,
) -> Result<(Cow<'_, str>, Option<&'static Encoding>), FileError> {
    let stated = Encoding::for_bom(bytes).map(|(encoding, _)| encoding).or(opening.encoding);
    let (text, encoding, is_damaged) =
        stated.unwrap_or_else(|| guess(bytes, opening.is_korean)).decode(bytes);
    let damage = text.find(char::REPLACEMENT_CHARACTER).filter(|_| is_damaged);
    let start = text.trim_start().chars().take(16).collect::<String>().to_lowercase();
    let is_unlike_utf16 = stated.is_none()
        && bytes.contains(&0)
        && (damage.is_some() || !text.contains(list::is_separator));
    if is_unlike_utf16
        || text.bytes().any(|byte| byte < b'\t')
        || DOCUMENTS.iter().any(|mark| start.starts_with(mark))
    {
        return Err(FileError::Binary);
    }
    if is_markup(&text) {
        return Err(FileError::Markup);
    }
    match damage {
        Some(offset) => {
            Err(FileError::Encoding(text[..offset].matches('\n').count() + 1, encoding.name()))
        }
        None => Ok((text, (stated.is_none() && encoding != UTF_8).then_some(encoding))),
    }
}

/// A title such as `<Class 1>` and an address such as `<ann@example.org>` close no tag.
fn is_markup(text: &str) -> bool {
    let Some(rest) = text.trim_start().strip_prefix('<') else { return false };
    let start = rest.chars().take(5).collect::<String>().to_lowercase();
    let is_known =
        ["!doc", "!--", "?xml", "html", "table", "meta"].iter().any(|mark| start.starts_with(mark));
    is_known || rest.contains("</") || rest.contains("/>")
}

fn guess(bytes: &[u8], is_korean: bool) -> &'static Encoding {
    // UTF-16 has a zero in every line end, so a stray one among many is no sign of it.
    let count = |wanted: u8| bytes.iter().filter(|&&byte| byte == wanted).count();
    if bytes.contains(&0) && count(0) * 2 > count(b'\n') {
        return utf16_order(bytes);
    }
    // The detector would say the same of valid UTF-8, a hundred times more slowly.
    let Err(error) = str::from_utf8(bytes) else { return UTF_8 };
    let start = error.valid_up_to().saturating_sub(MAX_BYTES / 2);
    let start = bytes[..start].iter().rposition(u8::is_ascii_whitespace).unwrap_or(0);
    let sample = &bytes[start..bytes.len().min(start + MAX_BYTES)];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, start + sample.len() == bytes.len());
    detector.guess(is_korean.then_some(b"kr"), Utf8Detection::Allow)
}

/// Line ends and separators are ASCII, whose high byte is zero and comes first in big-endian.
fn utf16_order(bytes: &[u8]) -> &'static Encoding {
    let count = |unit: fn(u8) -> [u8; 2]| {
        let marks = b"\n\r,;\t".map(unit);
        bytes.as_chunks::<2>().0.iter().filter(|pair| marks.contains(pair)).count()
    };
    if count(|mark| [0, mark]) > count(|mark| [mark, 0]) { UTF_16BE } else { UTF_16LE }
}
