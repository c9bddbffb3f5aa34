//! The bullets and numbers of a list from a memo, a chat or a sheet of photographs.

use super::findings::{Person, Reason, Status};
use super::part::SAMPLE_ROWS;
use crate::game::label;
use crate::input::roster::shown::bare;

/// Drops the markers if most of the first entries have one. In a list, what stands above the first is a title.
pub fn strip_all(people: &mut Vec<&mut Person>, is_list: bool) {
    let top = people.iter().take(SAMPLE_ROWS).zip(1..);
    let marked = top.clone().filter(|(person, place)| strip(&person.text, *place).is_some());
    if marked.clone().count() < 2.max(top.count() / 2 + 1) {
        return;
    }
    // Where the numbers start at 2, the line above is the first of the list.
    let mut is_above = is_list && !marked.take(1).any(|(first, _)| first.text.starts_with('2'));
    for (person, place) in people.iter_mut().zip(1..) {
        let name = strip(&person.text, place).map(String::from);
        is_above &= name.is_none();
        match name {
            Some(name) => person.rename(bare(&name)),
            None if is_above => person.status = Status::Out(Reason::Title),
            None => person.status = Status::Odd,
        }
    }
    people.retain(|person| person.is_candidate());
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
