//! The bullets and numbers of a list from a memo or a chat.

use super::Cell;
use crate::game::label;

/// Drops the markers if every entry has one, and says whether it did.
pub fn strip(cells: &mut [Cell]) -> bool {
    let bare = cells.iter().zip(1..).map(|(cell, place)| {
        let rest = after_bullet(&cell.text).or_else(|| after_number(&cell.text, place))?;
        Some(label::trim(rest).to_owned()).filter(|name| !name.is_empty())
    });
    let Some(bare) = bare.collect::<Option<Vec<String>>>() else {
        return false;
    };
    cells.iter_mut().zip(bare).for_each(|(cell, name)| cell.text = name);
    true
}

fn after_bullet(text: &str) -> Option<&str> {
    let spaced =
        ["- [ ] ", "- [x] ", "- ", "* ", "+ "].iter().find_map(|bullet| text.strip_prefix(bullet));
    spaced.or_else(|| text.strip_prefix(['•', '·', '●', '○', '▪']))
}

/// `3. name` and `3) name` are markers anywhere, and `3 name` only in third place.
fn after_number(text: &str, place: usize) -> Option<&str> {
    let rest = text.trim_start_matches(|character: char| character.is_ascii_digit());
    let number: usize = text[..text.len() - rest.len()].parse().ok()?;
    let punctuated =
        rest.strip_prefix(['.', ')']).filter(|name| !name.starts_with(char::is_numeric));
    punctuated.or_else(|| rest.strip_prefix(' ').filter(|_| number == place))
}
