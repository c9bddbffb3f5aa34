//! What stands beside the names, and what kind of thing each such column holds.

use super::part::{Column, Part, commonest};
use super::pick::Pick;
use crate::input::roster::cells::{self, Kind};
use crate::input::roster::headings::{self, Numbering};
use crate::input::value;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Beside {
    pub place: usize,
    /// Its number, if it has none.
    pub heading: String,
    /// That of most of its cells.
    pub kind: Kind,
    pub numbering: Option<Numbering>,
    /// Whether most people have something there.
    pub is_usual: bool,
}

/// The columns of each of the part's tables, of which several may stand side by side.
pub fn tables(part: &Part, pick: &Pick) -> Vec<Vec<Beside>> {
    let names = pick.columns();
    let table = |names: &[usize], start: usize, width: usize| {
        let filled = names.iter().filter_map(|&name| Some(part.columns.get(name)?.cells.len()));
        let people = filled.max().unwrap_or(0);
        let columns = part.columns.iter().skip(start).take(width);
        let others = columns.filter(|column| !names.is_empty() && !names.contains(&column.place));
        Vec::from_iter(others.map(|column| Beside::new(part, column, names, people)))
    };
    match pick {
        Pick::SideBySide(_) => {
            let side = |&name: &usize| table(&[name], name - names[0], names[1] - names[0]);
            names.iter().map(side).collect()
        }
        _ => vec![table(&names, 0, part.columns.len())],
    }
}

impl Beside {
    /// Whether it numbers the rows, the people or their classes.
    pub fn is_a_numbering(&self) -> bool {
        self.numbering.is_some_and(|numbering| numbering != Numbering::Phones)
    }

    fn new(part: &Part, column: &Column, names: &[usize], people: usize) -> Self {
        let &Column { place, heading, ref cells } = column;
        let kind = commonest(cells.iter().map(|cell| cells::kind(cell))).unwrap_or(Kind::Blank);
        let leads = names.iter().any(|&name| place < name)
            && column.mostly(|cell| value::number(cell).is_some());
        let mut numbering = headings::numbering(heading).or(leads.then_some(Numbering::Rows));
        // A form calls the number of each response an ID.
        let numbers = || part.rows().filter_map(|row| value::number(row.cell(place)));
        if headings::key(heading) == "id" && !(numbers().next() == Some(1) && numbers().is_sorted())
        {
            numbering = Some(Numbering::People);
        }
        let varies = kind != Kind::Address && cells.iter().any(|cell| *cell != cells[0]);
        Self {
            place,
            heading: if heading.is_empty() { (place + 1).to_string() } else { heading.to_owned() },
            kind,
            numbering: numbering.filter(|_| varies),
            is_usual: cells.len() * 2 > people,
        }
    }
}
