//! The bullets and numbers of a list from a memo, a chat or a sheet of photographs.

use super::findings::{Person, Reason, Status};
use super::part::SAMPLE_ROWS;
use crate::game::label;
use crate::input::roster::shown::bare;

/// Drops the markers if most of the first entries have one. `is_above` says whether what stands
/// above the first is a title, as it is in a list.
pub fn strip_all(people: Vec<&mut Person>, mut is_above: bool) {
    let top = people.iter().take(SAMPLE_ROWS).zip(1..);
    let marked = top.clone().filter_map(|(person, place)| strip(&person.text, place));
    if marked.count() < 2.max(top.count() / 2 + 1) {
        return;
    }
    for (person, place) in people.into_iter().zip(1..) {
        let name = strip(&person.text, place).map(String::from);
        is_above &= name.is_none();
        match name {
            Some(name) => person.rename(bare(&name)),
            None if is_above => person.status = Status::Out(Reason::Title),
            None => person.status = Status::Odd,
        }
    }
}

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
