//! Pasted text turned into what a one-line field can hold, or into the path of a dropped file.

use std::path::PathBuf;

use super::error::InputError;
use super::list;
use crate::game::label;

#[derive(Debug, PartialEq, Eq)]
pub struct Pasted {
    pub text: String,
    /// Whether the text is several whole entries, which must not run into their neighbours.
    pub is_list: bool,
}

fn is_break(character: char) -> bool {
    character == '\t' || list::is_line_end(character)
}

pub fn check(text: &str) -> Result<(), InputError> {
    Ok(text.split(is_break).try_for_each(label::check)?)
}

/// A column or a row of cells becomes a list.
pub fn flatten(text: &str) -> Result<Pasted, InputError> {
    let text = label::compose(label::trim(text));
    check(&text)?;
    if !text.contains(is_break) {
        return Ok(Pasted { text: text.into_owned(), is_list: false });
    }
    let cells =
        text.split(is_break).map(|cell| label::trim(cell).trim_end_matches(list::is_separator));
    let cells: Vec<&str> = cells.filter(|cell| !cell.is_empty()).collect();
    Ok(Pasted { text: cells.join(", "), is_list: cells.len() > 1 })
}

/// A terminal pastes a file that is dropped on it as an absolute path or a URL, quoted or escaped.
pub fn dropped_file(text: &str) -> Option<PathBuf> {
    let text = Some(text.trim()).filter(|text| !text.contains(char::is_control))?;
    // PowerShell quotes with `'`, doubles one inside, and may put its call operator first.
    let argument = text.strip_prefix("& ").unwrap_or(text);
    let unquoted = match argument.strip_prefix('\'').and_then(|rest| rest.strip_suffix('\'')) {
        Some(inner) => inner.replace("''", "'"),
        None => argument.trim_matches('"').to_owned(),
    };
    if unquoted.get(1..3) == Some(":\\") || unquoted.starts_with("\\\\") {
        return Some(unquoted.into());
    }
    if let Some(encoded) = text.strip_prefix("file://") {
        let path = percent_encoding::percent_decode_str(encoded).decode_utf8().ok()?;
        return Some(path[path.find('/')?..].into());
    }
    let path = match shlex::split(text).as_deref() {
        _ if text.starts_with("& '") => unquoted,
        Some([word]) => word.clone(),
        _ => text.to_owned(),
    };
    (path.starts_with('/') || path.starts_with("~/")).then(|| path.into())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::label::Forbidden;

    #[test]
    fn a_column_or_a_row_becomes_a_list() {
        let flat = |text: &str| flatten(text).unwrap().text;
        assert_eq!(
            ["a\tb\rc,", "5,000원\r\n꽝*2\r\n", " 7\r"].map(flat),
            ["a, b, c", "5,000원, 꽝*2", "7"]
        );
    }

    #[test]
    fn an_escape_code_is_refused() {
        assert_eq!(flatten("a\x1b[31mb"), Err(InputError::Forbidden(Forbidden('\x1b'))));
    }

    #[test]
    fn a_dropped_file_is_known_however_the_terminal_quotes_it() {
        for text in
            ["/a/1 반.csv", "'/a/1 반.csv' ", r"/a/1\ 반.csv", "file:///a/1%20%EB%B0%98.csv\r\n"]
        {
            assert_eq!(dropped_file(text), Some("/a/1 반.csv".into()), "{text}");
        }
        assert_eq!(dropped_file(r#""C:\a b\c.xlsx""#), Some(r"C:\a b\c.xlsx".into()));
        assert_eq!(dropped_file(r"& 'c:\a b\c''s.xlsx'"), Some(r"c:\a b\c's.xlsx".into()));
        assert_eq!(dropped_file("& '/a b/c''s.xlsx'"), Some("/a b/c's.xlsx".into()));
        assert_eq!(dropped_file(r"'c:\c.xlsx'"), Some(r"c:\c.xlsx".into()));
        assert_eq!(["Ann, Ben", "UX/UI", "/a\n/b"].map(dropped_file), [None, None, None]);
    }
}
