//! Bytes to text.

use encoding_rs::{EUC_KR, Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::{Problem, RosterError};
use crate::input::MAX_BYTES;

/// A zip archive (xlsx, ods, Numbers) and an OLE container (xls).
const WORKBOOKS: [&[u8]; 2] = [b"PK\x03\x04", b"\xD0\xCF\x11\xE0"];
/// Documents that are not lists even though they may decode as text.
const DOCUMENTS: [&[u8]; 3] = [b"%PDF-", b"{\\rtf", b"\x89PNG"];

/// The text, and the name of its encoding if that was a guess.
pub fn decode(bytes: &[u8]) -> Result<(String, Option<&'static str>), RosterError> {
    let starts_with_any = |marks: &[&[u8]]| marks.iter().any(|mark| bytes.starts_with(mark));
    if starts_with_any(&WORKBOOKS) {
        return Err(Problem::Workbook.into());
    }
    if bytes.len() > MAX_BYTES {
        return Err(Problem::TooBig.into());
    }
    let (encoding, body, guess) = match Encoding::for_bom(bytes) {
        Some((encoding, bom)) => (encoding, &bytes[bom..], None),
        None if bytes.contains(&0) => (utf16_order(bytes), bytes, Some("UTF-16")),
        None if str::from_utf8(bytes).is_ok() || is_mostly_utf8(bytes) => (UTF_8, bytes, None),
        // The web's EUC-KR is Windows' CP949.
        None => (EUC_KR, bytes, Some("CP949")),
    };
    let (text, _) = encoding.decode_without_bom_handling(body);
    // DOS programs end a text file with Ctrl-Z.
    let text = text.trim_end_matches('\x1a');
    let damage = text.find(char::REPLACEMENT_CHARACTER);
    let is_unlike_text = guess == Some("UTF-16")
        && (damage.is_some() || !text.contains(crate::input::list::is_separator));
    if starts_with_any(&DOCUMENTS) || is_unlike_text || text.contains(|c| c < '\t') {
        return Err(Problem::Binary.into());
    }
    match damage {
        Some(offset) => Err(Problem::Encoding.at(text[..offset].matches('\n').count() + 1)),
        None => Ok((text.to_owned(), guess)),
    }
}

/// Line ends and separators are ASCII, whose high byte is zero and comes first in big-endian.
fn utf16_order(bytes: &[u8]) -> &'static Encoding {
    let count = |unit: fn(u8) -> [u8; 2]| {
        let marks = b"\n\r,;\t".map(unit);
        bytes.chunks_exact(2).filter(|pair| marks.iter().any(|mark| mark == pair)).count()
    };
    if count(|mark| [0, mark]) > count(|mark| [mark, 0]) { UTF_16BE } else { UTF_16LE }
}

/// Whether this is damaged UTF-8, which CP949 would turn into other syllables without complaint.
fn is_mostly_utf8(bytes: &[u8]) -> bool {
    let (whole, broken) = bytes.utf8_chunks().fold((0, 0), |(whole, broken), chunk| {
        let syllables = chunk.valid().chars().filter(|c| ('가'..='힣').contains(c)).count();
        (whole + syllables, broken + chunk.invalid().len())
    });
    whole > broken
}
