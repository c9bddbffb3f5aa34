//! Which commas of a prize list are inside an amount.

use super::list::{self, Entry};
use crate::game::ladder::Amount;

/// How strongly an entry belongs to the number before it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Bond {
    Never,
    /// `100,200`.
    Possible,
    /// `12,500원`: a unit or a currency sign makes it likely.
    Marked,
    /// `30,000`.
    Always,
}

/// The list with marked amounts joined, then with the fewest joined, and then with the most.
pub fn readings<'a>(entries: &[Entry<'a>]) -> Vec<Vec<Entry<'a>>> {
    let bonds = bonds(entries);
    let mut readings = Vec::new();
    for weakest in [Bond::Marked, Bond::Always, Bond::Possible] {
        let mut joined: Vec<Entry> = Vec::new();
        for (entry, &bond) in entries.iter().zip(&bonds) {
            match joined.last_mut().filter(|_| bond >= weakest) {
                Some(amount) => amount.bare.to_mut().extend([",", &entry.bare]),
                None => joined.push(entry.clone()),
            }
        }
        if !readings.contains(&joined) {
            readings.push(joined);
        }
    }
    readings
}

fn is_digit(character: char) -> bool {
    character.is_ascii_digit()
}

fn bonds(entries: &[Entry]) -> Vec<Bond> {
    let mut bonds = vec![Bond::Never; entries.len()];
    for place in 1..entries.len() {
        bonds[place] = bond(&entries[place - 1], bonds[place - 1], &entries[place]);
    }
    let mut start = 0;
    for run in bonds.chunk_by_mut(|_, next| *next != Bond::Never) {
        let pieces = &entries[start..start + run.len()];
        start += run.len();
        let has_sign = pieces[0].bare.trim_end_matches(is_digit).ends_with(Amount::is_sign);
        let unit = pieces[run.len() - 1].bare.trim_start_matches(is_digit);
        let is_marked = has_sign || !(unit.is_empty() || unit.starts_with(['*', '＊']));
        for place in (1..run.len()).rev() {
            // No amount starts with a zero, so `050` goes wherever its `,000` goes.
            let is_carried =
                run.get(place + 1) == Some(&Bond::Always) && pieces[place].bare.starts_with('0');
            let least = if is_marked { Bond::Marked } else { Bond::Possible };
            run[place] = run[place].max(if is_carried { Bond::Always } else { least });
        }
    }
    bonds
}

fn bond(before: &Entry, its_bond: Bond, entry: &Entry) -> Bond {
    let stem = before.bare.trim_end_matches(is_digit);
    let number = &before.bare[stem.len()..];
    let goes_on = its_bond != Bond::Never && stem.is_empty();
    let starts = (1..=3).contains(&number.len())
        && !number.starts_with('0')
        && !stem.ends_with(['.', '*', '＊']);
    let has_three_digits = entry.bare.len() - entry.bare.trim_start_matches(is_digit).len() == 3;
    let is_bare = before.quoted.is_none() && entry.quoted.is_none();
    let may_continue = is_bare && entry.is_tight && has_three_digits && (goes_on || starts);
    if !may_continue {
        Bond::Never
    } else if list::always_continues_a_number(&entry.bare) {
        Bond::Always
    } else {
        Bond::Possible
    }
}
