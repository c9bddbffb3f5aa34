//! The list syntax, read and written: separators, quotes and `*` for repeats.

use std::borrow::Cow;

use super::error::InputError;
use crate::game::label;
use crate::game::ladder::Weight;
use crate::game::names::Name;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Entry<'a> {
    /// What stood in quotes at the start of the entry.
    pub(super) quoted: Option<String>,
    /// Everything else.
    pub(super) bare: Cow<'a, str>,
    /// Whether a comma with no space around it comes before, as inside `30,000`.
    pub(super) is_tight: bool,
}

pub fn is_line_end(character: char) -> bool {
    matches!(character, '\n' | '\r')
}

pub fn is_separator(character: char) -> bool {
    matches!(character, ',' | '，' | '、' | ';' | '\t') || is_line_end(character)
}

/// Splits a list. A blank line and one separator at the end of a line make no entry.
pub fn split(text: &str) -> Result<Vec<Entry<'_>>, InputError> {
    let mut entries = Vec::new();
    for line in text.split(is_line_end) {
        let mut rest = label::trim(line);
        let mut is_tight = false;
        while !rest.is_empty() {
            let (quoted, after_quotes) = take_quoted(rest)?;
            let (bare, following) =
                after_quotes.split_once(is_separator).unwrap_or((after_quotes, ""));
            let entry = Entry { quoted, bare: label::trim(bare).into(), is_tight };
            is_tight = after_quotes[bare.len()..].starts_with(',')
                && !bare.ends_with(label::is_padding)
                && !following.starts_with(label::is_padding);
            if entry.quoted.is_none() && entry.bare.is_empty() {
                return Err(InputError::EmptyEntry(entries.len() + 1));
            }
            entries.push(entry);
            rest = label::trim(following);
        }
    }
    Ok(entries)
}

/// The entries of a list in which `*` means nothing.
pub fn texts(text: &str) -> Result<Vec<String>, InputError> {
    split(text)?.into_iter().map(Entry::into_text).collect()
}

fn take_quoted(text: &str) -> Result<(Option<String>, &str), InputError> {
    let Some(mut rest) = text.strip_prefix('"') else {
        return Ok((None, text));
    };
    let mut quoted = String::new();
    loop {
        let (inside, after) = rest.split_once('"').ok_or(InputError::UnclosedQuote)?;
        quoted.push_str(inside);
        match after.strip_prefix('"') {
            Some(after_doubled) => {
                quoted.push('"');
                rest = after_doubled;
            }
            None => return Ok((Some(quoted), after)),
        }
    }
}

impl Entry<'_> {
    fn into_text(self) -> Result<String, InputError> {
        match self.quoted {
            None => Ok(self.bare.into_owned()),
            Some(quoted) if self.bare.is_empty() => Ok(quoted),
            Some(_) => Err(InputError::AfterQuote(self.bare.into_owned())),
        }
    }

    /// The text, and what follows its `*` if it is repeated: digits, or nothing for "the rest".
    pub fn into_repeat(self) -> Result<(String, Option<String>), InputError> {
        let repeat = self.bare.rsplit_once(['*', '＊']).filter(|&(before, count)| {
            let digits = label::trim(count).trim_start_matches(['+', '-']);
            (self.quoted.is_some() || !before.is_empty()) && digits.chars().all(char::is_numeric)
        });
        let count = repeat.map(|(_, count)| label::trim(count).to_owned());
        let bare = repeat.map_or(&*self.bare, |(before, _)| label::trim(before)).into();
        Ok((Entry { bare, ..self }.into_text()?, count))
    }

    /// The text, and what follows its last `=`.
    pub fn into_pair(self) -> Result<(String, String), InputError> {
        let wrong = || InputError::Weight(self.quoted.clone().unwrap_or_default() + &self.bare);
        let (before, after) = self.bare.rsplit_once(['=', '＝']).ok_or_else(wrong)?;
        let name = Entry { bare: label::trim(before).into(), ..self };
        Ok((name.into_text()?, after.to_owned()))
    }
}

/// Whether text after `12,` would be taken for the thousands of that number, whatever the count.
pub(super) fn always_continues_a_number(text: &str) -> bool {
    let after = text.trim_start_matches(|character: char| character.is_ascii_digit());
    let has_unit = !after.is_empty() && !after.starts_with(['*', '＊']);
    text.len() - after.len() == 3
        && (text.starts_with("000") || (text.starts_with('0') && has_unit))
}

/// Writes one entry so that it reads back as itself.
pub fn quote(text: &str) -> Cow<'_, str> {
    let is_syntax =
        |character: char| is_separator(character) || matches!(character, '"' | '*' | '＊');
    if text.contains(is_syntax) || always_continues_a_number(text) {
        format!("\"{}\"", text.replace('"', "\"\"")).into()
    } else {
        text.into()
    }
}

pub fn join<'a>(texts: impl Iterator<Item = &'a str>, separator: &str) -> String {
    texts.map(quote).collect::<Vec<_>>().join(separator)
}

/// Writes the weights as `Ann=3`.
pub fn join_weights(weights: &[(Name, Weight)], separator: &str) -> String {
    let pairs =
        weights.iter().map(|(name, weight)| format!("{}={}", quote(name.as_str()), weight.get()));
    pairs.collect::<Vec<_>>().join(separator)
}

/// Writes a run of equal prizes as `꽝*3`.
pub fn repeated(text: &str, times: usize) -> String {
    if times == 1 { quote(text).into_owned() } else { format!("{}*{times}", quote(text)) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_separator_splits() {
        assert_eq!(
            texts("a, b，c、d;e\tf\r\n\ng,\n").unwrap(),
            ["a", "b", "c", "d", "e", "f", "g"]
        );
    }

    #[test]
    fn slashes_spaces_and_inner_quotes_stay() {
        assert_eq!(texts("UX/UI,Al B,5\",a*2").unwrap(), ["UX/UI", "Al B", "5\"", "a*2"]);
    }

    #[test]
    fn quotes_hold_one_entry() {
        assert_eq!(texts(r#""5,000원" , "say ""hi""""#).unwrap(), ["5,000원", "say \"hi\""]);
        assert_eq!(texts("a,\"b,c"), Err(InputError::UnclosedQuote));
        assert_eq!(texts("\"a\"b"), Err(InputError::AfterQuote("b".into())));
    }

    #[test]
    fn a_gap_in_a_list_is_an_error() {
        assert_eq!(texts("a,b,").unwrap(), ["a", "b"]);
        assert_eq!(texts("a,,b"), Err(InputError::EmptyEntry(2)));
        assert_eq!(texts("a,b,,"), Err(InputError::EmptyEntry(3)));
        assert_eq!(texts(",a"), Err(InputError::EmptyEntry(1)));
    }

    #[test]
    fn runs_are_written_with_a_star() {
        assert_eq!([repeated("a*2", 1), repeated("꽝", 2)], [r#""a*2""#, "꽝*2"]);
    }
}
