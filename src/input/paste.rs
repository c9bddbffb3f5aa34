//! Pasted text turned into what a one-line field can hold.

use super::roster::{self, Notice, Problem, RosterError};
use super::{InputError, list};
use crate::game::label;

/// What the field is for decides how a column or a table is read.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Content {
    Value,
    Names,
    Prizes,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Pasted {
    pub text: String,
    /// Whether the text is several whole entries, which must not run into their neighbours.
    pub is_list: bool,
    pub notices: Vec<Notice>,
}

pub fn read(text: &str, content: Content) -> Result<Pasted, RosterError> {
    let text = label::compose(label::trim(text));
    let is_break = |character: char| character == '\t' || list::is_line_end(character);
    text.split(is_break).try_for_each(label::check).map_err(InputError::from)?;
    let is_column = text.contains(list::is_line_end);
    if is_column && content == Content::Names {
        match roster::from_text(&text, None) {
            Ok(roster) => {
                let text = list::join(roster.texts(), ", ");
                return Ok(Pasted { text, is_list: true, notices: roster.notices });
            }
            // Rows of unequal length are a list that was wrapped, and the field shows all of it.
            Err(RosterError { problem: Problem::NeedsColumn { is_even: false, .. }, .. }) => {}
            Err(error) => return Err(error),
        }
    }
    let cells =
        text.split(is_break).map(|cell| label::trim(cell).trim_end_matches(list::is_separator));
    let cells: Vec<String> = match content {
        _ if !text.contains(is_break) => vec![text.clone()],
        // A spreadsheet does not quote `5,000원` when it copies a column.
        Content::Prizes => cells.map(quote_amount).collect(),
        Content::Value | Content::Names => cells.map(String::from).collect(),
    };
    let cells: Vec<String> = cells.into_iter().filter(|cell| !cell.is_empty()).collect();
    Ok(Pasted { text: cells.join(", "), is_list: cells.len() > 1, notices: Vec::new() })
}

fn quote_amount(cell: &str) -> String {
    let is_amount = !cell.starts_with('"')
        && cell.as_bytes().windows(5).any(|part| {
            part[1] == b',' && part[0].is_ascii_digit() && part[2..].iter().all(u8::is_ascii_digit)
        });
    if is_amount { list::quote(cell).into_owned() } else { cell.to_owned() }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::label::Forbidden;

    fn pasted(text: &str, content: Content) -> String {
        read(text, content).unwrap().text
    }

    #[test]
    fn a_column_or_a_row_becomes_a_list() {
        assert_eq!(pasted("이름\r민수\r지영\r", Content::Names), "민수, 지영");
        assert_eq!(pasted("번호\t이름\r1\t민수\r2\t지영", Content::Names), "민수, 지영");
        assert_eq!(pasted("a\tb", Content::Names), "a, b");
        assert_eq!(pasted("a\tb\rc", Content::Names), "a, b, c");
        assert_eq!(pasted("5,000원\r\n꽝*2\r\n", Content::Prizes), "\"5,000원\", 꽝*2");
        assert_eq!(pasted(" 7\r", Content::Value), "7");
    }

    #[test]
    fn a_table_without_a_heading_is_refused() {
        let problem = read("1\t민수\r2\t지영", Content::Names).unwrap_err().problem;
        assert!(matches!(problem, Problem::NeedsColumn { is_even: true, .. }));
    }

    #[test]
    fn an_escape_code_is_refused() {
        let refused = RosterError::from(InputError::Forbidden(Forbidden('\x1b')));
        assert_eq!(read("a\x1b[31mb", Content::Names), Err(refused));
    }
}
