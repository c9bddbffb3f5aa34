//! The shape that most rows of a list have, and whether a row has it too.

use super::beside::Beside;
use super::part::{Part, commonest};
use super::pick::Pick;
use crate::input::roster::cells::{self, Kind};
use crate::input::roster::headings;
use crate::input::roster::shown::RosterRow;

/// What the first rows of a list have in common.
pub struct Shape<'a> {
    /// The other columns that most rows fill.
    usual: Vec<&'a Beside>,
    /// Those of them that number the rows or the people.
    required: Vec<&'a Beside>,
    address: Option<&'a Beside>,
    has_identifiers: bool,
    /// The kind of the names, unless a heading vouches for them.
    kind: Option<Kind>,
    look: Option<Look>,
    is_list: bool,
    /// Whether the names are no lines like `1반` or `[Blue]` themselves.
    pub titles_stand_out: bool,
}

/// How a name is built. It tells `Tenors` from `Mira Holt`, and `마감` from `한도윤`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Look {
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
    /// Something else is odd about it, such as a word like Total.
    Odd,
    /// It has that word, and the shape of a sum.
    Sum,
    /// It has that word and a figure, in a table where nobody has an identifier.
    SumIfAtAnEnd,
}

pub fn look(name: &str) -> Look {
    if cells::is_east_asian(name) {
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

impl<'a> Shape<'a> {
    /// `names` are the list's first ones.
    pub fn of(part: &Part, pick: &Pick, tables: &'a [Vec<Beside>], names: &[&str]) -> Self {
        let vouches = |column: usize| {
            part.heading.is_some_and(|row| headings::surely_says_name(row.cell(column)))
        };
        let is_vouched = pick.columns().into_iter().any(vouches);
        let is_like_a_title =
            |name: &&&str| cells::is_marked_as_title(name) || name.ends_with(['반', '조', '팀']);
        let beside = tables.iter().flatten();
        let usual = beside.clone().filter(|column| column.is_usual);
        let address = beside.clone().find(|column| column.kind == Kind::Address);
        Self {
            required: usual.clone().filter(|column| column.is_a_numbering()).collect(),
            usual: usual.collect(),
            address,
            has_identifiers: address.is_some() || beside.clone().any(|own| own.numbering.is_some()),
            kind: commonest(names.iter().map(|name| cells::kind(name))).filter(|_| !is_vouched),
            look: commonest(names.iter().map(|name| look(name))),
            is_list: part.is_list,
            titles_stand_out: names.iter().filter(is_like_a_title).count() * 2 <= names.len(),
        }
    }

    pub fn fit(&self, row: RosterRow, name: &str) -> Fit {
        let fills = |column: &&Beside| !row.cell(column.place).is_empty();
        let has_number = |column: &&Beside| {
            fills(column)
                && (column.kind == Kind::Words
                    || cells::kind(row.cell(column.place)) != Kind::Words)
        };
        let has_identifier = self.address.iter().any(fills) || self.required.iter().any(has_number);
        let lacks_number = !self.required.is_empty() && !has_identifier;
        let is_bare = !self.usual.is_empty() && !self.usual.iter().any(fills);
        let first = row.cell(0);
        if cells::is_summary_label(name) || (first != name && cells::is_summary_label(first)) {
            let lacks_address = self.address.is_some() && !has_identifier;
            let has_figure = row.cells().any(|cell| cells::kind(cell) == Kind::Figure);
            let counts = name.contains(|character: char| character.is_ascii_digit());
            return match self.has_identifiers {
                true if lacks_number || lacks_address || is_bare => Fit::Sum,
                false if counts || (!self.is_list && (is_bare || has_figure)) => Fit::SumIfAtAnEnd,
                false if !self.is_list && !row.joined().contains(char::is_numeric) => Fit::Person,
                _ => Fit::Odd,
            };
        }
        let is_unlike = || Some(look(name)) != self.look || cells::is_title(name, usize::MAX);
        if (lacks_number || is_bare) && is_unlike() {
            Fit::Note
        } else if lacks_number || (is_bare && self.usual.len() > 1) {
            Fit::Sparse
        } else if self.kind.is_some_and(|kind| !is_of_kind(name, kind))
            || cells::has_syntax(name)
            || name.ends_with("니다")
            || (self.titles_stand_out && cells::is_marked_as_title(name))
        {
            Fit::Odd
        } else {
            Fit::Person
        }
    }
}
