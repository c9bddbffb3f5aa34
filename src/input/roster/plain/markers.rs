//! The bullets and numbers of a list from a memo, a chat or a sheet of photographs.

use crate::game::label;

/// `3. name`, `3) name` and `3번 name` are markers anywhere, and `3 name` only near third place.
pub fn strip(text: &str, place: usize) -> Option<&str> {
    let spaced =
        ["- [ ] ", "- [x] ", "- ", "* ", "+ "].iter().find_map(|bullet| text.strip_prefix(bullet));
    let name = spaced
        .or_else(|| text.strip_prefix(['•', '·', '●', '○', '▪']))
        .or_else(|| numbered(text, place));
    name.map(label::trim).filter(|name| !name.is_empty())
}

fn numbered(text: &str, place: usize) -> Option<&str> {
    let rest = text.trim_start_matches(|character: char| character.is_ascii_digit());
    let number: usize = text[..text.len() - rest.len()].parse().ok()?;
    let punctuated = rest.strip_prefix(['.', ')']).or_else(|| rest.strip_prefix("번 "));
    let name = punctuated.filter(|name| !name.starts_with(char::is_numeric));
    // A title or two may stand above the list.
    name.or_else(|| {
        rest.strip_prefix(' ').filter(|_| (number..=number.saturating_add(2)).contains(&place))
    })
}
