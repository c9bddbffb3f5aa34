//! Turns a file's bytes into text: by its mark, or else by one call to chardetng.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

use super::error::FileError;
use crate::text::Lang;

/// Documents that are not lists even though they may decode as text.
const DOCUMENTS: [&[u8]; 2] = [b"%PDF-", b"{\\rtf"];

/// How a file is to be opened.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Opening {
    pub encoding: Option<&'static Encoding>,
    /// Whether the user reads Korean, which tips the guess of an encoding.
    pub is_korean: bool,
    pub with_hidden: bool,
}

impl Opening {
    /// How a file is opened for a reader of `lang` who has chosen nothing else.
    pub fn usual(lang: Lang) -> Self {
        Self { is_korean: lang == Lang::Korean, ..Self::default() }
    }
}

/// The text, and its encoding if that was a guess.
type Decoded<'a> = (Cow<'a, str>, Option<&'static Encoding>);

pub fn decode(bytes: &[u8], opening: Opening) -> Result<Decoded<'_>, FileError> {
    let stated = Encoding::for_bom(bytes).map(|(encoding, _)| encoding).or(opening.encoding);
    if stated.is_none() && is_binary(bytes) {
        return Err(FileError::Binary);
    }
    let guessed =
        (stated.is_none() && Encoding::utf8_valid_up_to(bytes) < bytes.len()).then(|| {
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(bytes, true);
            detector.guess(opening.is_korean.then_some(b"kr"), Utf8Detection::Deny)
        });
    let (text, encoding, is_damaged) = stated.or(guessed).unwrap_or(UTF_8).decode(bytes);
    if is_markup(&text) {
        return Err(FileError::Markup);
    }
    if is_damaged {
        let before = text.split(char::REPLACEMENT_CHARACTER).next().unwrap_or_default();
        return Err(FileError::Encoding(before.matches('\n').count() + 1, encoding.name()));
    }
    Ok((text, guessed))
}

/// Text may have a stray control character in a comment, but not one in every hundred.
fn is_binary(bytes: &[u8]) -> bool {
    let start = &bytes[..bytes.len().min(1 << 16)];
    let controls = start.iter().filter(|&&byte| byte < b'\t').count();
    controls > 1 + start.len() / 100 || DOCUMENTS.iter().any(|mark| bytes.starts_with(mark))
}

/// A title such as `<Class 1>` and an address such as `<ann@example.org>` close no tag.
fn is_markup(text: &str) -> bool {
    let rest = text.trim_start().strip_prefix('<').unwrap_or_default();
    rest.starts_with(['!', '?']) || rest.contains("</") || rest.contains("/>")
}
