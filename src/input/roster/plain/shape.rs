//! The shape that most rows of a list have, and whether a row has it too.

use super::parts::Part;
use super::pick::{Pick, is_east_asian};
use crate::input::roster::cells::{self, Kind};
use crate::input::roster::headings::{self, HeadingKind};
use crate::input::roster::shown::{RosterRow, RosterTable};
use crate::input::value;

/// What the first rows of a list have in common.
pub struct Shape {
    /// The column with e-mail addresses.
    pub address: Option<usize>,
    /// The columns that number the rows, or are headed as an ID or a phone number.
    pub numbers: Vec<usize>,
    /// Those of them that nobody lacks, each with the kind of its cells.
    required: Vec<(usize, Kind)>,
    /// The other columns that most rows fill, as bits.
    usual: u64,
    /// The kind of the names, unless a heading vouches for them.
    kind: Option<Kind>,
    look: Look,
    is_list: bool,
    /// Whether the names are no lines like `1반` or `[Blue]` themselves.
    pub titles_stand_out: bool,
}

/// How a name is built. It tells `Tenors` from `Mira Holt`, and `마감` from `한도윤`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Look {
    Words(usize),
    Syllables(usize),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Fit {
    Person,
    /// It lacks what the others have, and its name is like theirs.
    Sparse,
    /// It lacks what the others have, and its name is unlike theirs too.
    Note,
    /// Something else is odd about it.
    Odd,
    /// It has a word like Total. That alone may be a name, unless it also has the shape of a sum.
    Label,
    Sum,
    /// It has that word and a figure, in a table where nobody has an identifier.
    SumIfAtAnEnd,
}

fn look(name: &str) -> Look {
    if is_east_asian(name) {
        Look::Syllables(name.chars().count())
    } else {
        Look::Words(name.split(' ').count())
    }
}

/// `p9`, `p10` and `kt4821` belong to one list, however many digits they have. A name that was lost
/// to `??` is told as that.
fn is_of_kind(name: &str, usual: Kind) -> bool {
    let is_handle = || name.starts_with(char::is_alphabetic) && !name.contains(' ');
    match (usual, cells::kind(name)) {
        (Kind::Words, Kind::Figure) => is_handle() || name.starts_with('?'),
        (Kind::Figure, Kind::Words) => name.contains(char::is_numeric),
        (usual, own) => usual == own,
    }
}

fn commonest<T: Ord + Copy>(values: impl Iterator<Item = T>) -> Option<T> {
    let mut values = Vec::from_iter(values);
    values.sort_unstable();
    values.chunk_by(T::eq).max_by_key(|run| run.len()).map(|run| run[0])
}

impl Shape {
    /// `names` are the list's first ones.
    pub fn of(table: &RosterTable, part: &Part, pick: &Pick, names: &[&str]) -> Self {
        let name_columns = pick.columns();
        let headings = part.headings(table);
        let heading = |column: usize| {
            headings.get(column).filter(|_| part.heading.is_some()).map_or("", String::as_str)
        };
        let is_vouched = name_columns
            .iter()
            .any(|&column| headings::says(heading(column)).is_some_and(HeadingKind::is_sure));
        let is_like_a_title =
            |name: &&&str| cells::is_marked_as_title(name) || name.ends_with(['반', '조', '팀']);
        let mut shape = Self {
            address: None,
            numbers: Vec::new(),
            required: Vec::new(),
            usual: 0,
            kind: commonest(names.iter().map(|name| cells::kind(name))).filter(|_| !is_vouched),
            look: commonest(names.iter().map(|name| look(name))).unwrap_or(Look::Words(1)),
            is_list: part.is_list,
            titles_stand_out: names.iter().filter(is_like_a_title).count() * 2 <= names.len(),
        };
        let mut sample = part.sample(table);
        sample.retain(|row| {
            name_columns.iter().any(|&column| row.get(column).is_some_and(|cell| !cell.is_empty()))
        });
        for column in (0..headings.len()).filter(|column| !name_columns.contains(column)) {
            let cells = Vec::from_iter(
                sample
                    .iter()
                    .filter_map(|row| row.get(column).copied())
                    .filter(|cell| !cell.is_empty()),
            );
            let Some(kind) = commonest(cells.iter().map(|cell| cells::kind(cell))) else {
                continue;
            };
            let is_usual = cells.len() * 2 > sample.len();
            let counts =
                cells.iter().filter(|cell| value::number(cell).is_some()).count() * 2 > cells.len();
            let is_numbering = counts && name_columns.iter().any(|&name| column < name);
            if kind == Kind::Address {
                shape.address.get_or_insert(column);
            } else if cells.iter().any(|cell| *cell != cells[0])
                && (is_numbering || headings::is_identifier(heading(column)))
            {
                shape.numbers.push(column);
                if is_usual && !headings::is_phone(heading(column)) {
                    shape.required.push((column, kind));
                }
            }
            shape.usual |= u64::from(is_usual).unbounded_shl(column as u32);
        }
        shape
    }

    pub fn fit(&self, row: RosterRow, name: &str) -> Fit {
        let has_required = |&(column, kind): &(usize, Kind)| {
            let cell = row.cell(column);
            !cell.is_empty() && (kind == Kind::Words || cells::kind(cell) != Kind::Words)
        };
        let has_address =
            || self.address.is_some_and(|column| row.fills(1_u64.unbounded_shl(column as u32)));
        let lacks_number =
            !self.required.is_empty() && !self.required.iter().any(has_required) && !has_address();
        let is_bare = self.usual != 0 && !row.fills(self.usual);
        let first = row.cell(0);
        if cells::is_summary_label(name) || (first != name && cells::is_summary_label(first)) {
            let has_identifiers = self.address.is_some() || !self.numbers.is_empty();
            let has_figure = row.filled().any(|(_, cell)| cells::kind(cell) == Kind::Figure);
            let counts = name.contains(|character: char| character.is_ascii_digit());
            return match has_identifiers {
                true if lacks_number
                    || is_bare
                    || (self.required.is_empty() && self.address.is_some() && !has_address()) =>
                {
                    Fit::Sum
                }
                false if counts || (!self.is_list && (is_bare || has_figure)) => Fit::SumIfAtAnEnd,
                false if !self.is_list && !row.joined().contains(char::is_numeric) => Fit::Person,
                _ => Fit::Label,
            };
        }
        let is_unlike = || look(name) != self.look || cells::is_title(name, usize::MAX);
        if (lacks_number || is_bare) && is_unlike() {
            Fit::Note
        } else if lacks_number || (is_bare && self.usual.count_ones() > 1) {
            Fit::Sparse
        } else if self.kind.is_some_and(|kind| !is_of_kind(name, kind))
            || cells::has_syntax(name)
            || (self.titles_stand_out && cells::is_marked_as_title(name))
        {
            Fit::Odd
        } else {
            Fit::Person
        }
    }
}
