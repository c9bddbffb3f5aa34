//! People with what a roster's other columns say about them.
//!
//! Nothing here is ever part of a record. The columns serve to tell namesakes apart, to reach a
//! winner, and to know someone again in a new copy of the roster.

use std::collections::HashMap;
use std::sync::Arc;

use super::names::{Directory, Name, Names};

/// Cheap to copy.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Profiles {
    names: Names,
    columns: Arc<[Column]>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Column {
    pub heading: String,
    pub role: Role,
    /// One for each person.
    pub cells: Vec<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// It tells people apart, as a pupil's number does.
    Identifier,
    /// An e-mail, a phone number or an address.
    Contact,
    Other,
}

/// No column has this heading.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct NoSuchColumn {
    pub wanted: String,
    pub headings: Vec<String>,
}

/// `김민준` for `김민준 (2)`, which is what the second of that name is called.
pub fn shared_name(name: &Name) -> &str {
    let numbered = name.as_str().strip_suffix(')').and_then(|text| text.rsplit_once(" ("));
    match numbered {
        Some((shared, number)) if number.parse::<u32>().is_ok() => shared,
        _ => name.as_str(),
    }
}

/// Enough for its owner to know it, and too little for a room to use.
fn masked(contact: &str) -> String {
    if let Some((user, host)) = contact.split_once('@') {
        let length = user.chars().count();
        let start: String = user.chars().take((length / 2).min(2)).collect();
        let end: String = user.chars().skip(length.max(6) - 1).collect();
        return format!("{start}***{end}@{host}");
    }
    let length = contact.chars().count();
    format!("***{}", contact.chars().skip(length - (length / 2).min(4)).collect::<String>())
}

impl Column {
    /// Whether it sorts people into a handful of kinds, as a gender or a level does.
    pub fn has_few_values(&self) -> bool {
        const FEW: usize = 8;
        let mut values: Vec<&String> = self.cells.iter().filter(|cell| !cell.is_empty()).collect();
        let filled = values.len();
        values.sort_unstable();
        values.dedup();
        self.role == Role::Other
            && filled * 2 > self.cells.len()
            && (2..=FEW.min(filled / 2)).contains(&values.len())
    }
}

impl Profiles {
    /// Each column must have a cell for each name.
    pub fn new(names: Names, columns: Vec<Column>) -> Self {
        debug_assert!(columns.iter().all(|column| column.cells.len() == names.count()));
        Self { names, columns: columns.into() }
    }

    pub fn names(&self) -> &Names {
        &self.names
    }

    pub fn columns(&self) -> &[Column] {
        &self.columns
    }

    pub fn identifier(&self) -> Option<&Column> {
        self.columns.iter().find(|column| column.role == Role::Identifier)
    }

    /// By its heading, in any letter case.
    pub fn column(&self, wanted: &str) -> Result<&Column, NoSuchColumn> {
        let headings = self.columns.iter().map(|column| column.heading.as_str());
        match Directory::new(headings.clone()).find(wanted) {
            Ok(place) => Ok(&self.columns[place]),
            Err(_) => Err(NoSuchColumn {
                wanted: wanted.to_owned(),
                headings: headings.map(String::from).collect(),
            }),
        }
    }

    /// The same for some of the people.
    pub fn of(&self, names: Names) -> Self {
        let columns = self.columns.iter().map(|column| self.cells_for(column, &names)).collect();
        Self::new(names, columns)
    }

    /// The column's cells for these people. Someone who is not here has an empty one.
    pub fn cells_for(&self, column: &Column, names: &Names) -> Column {
        let cells: HashMap<&Name, &String> =
            self.names.as_slice().iter().zip(&column.cells).collect();
        let cell = |name: &Name| cells.get(name).map_or_else(String::new, |&cell| cell.clone());
        Column {
            heading: column.heading.clone(),
            role: column.role,
            cells: names.as_slice().iter().map(cell).collect(),
        }
    }

    /// For each of those who share a name, what tells them apart and may be shown to a room.
    pub fn tags(&self) -> HashMap<Name, String> {
        let mut tags = HashMap::new();
        let contacts = self.columns.iter().filter(|column| column.role == Role::Contact);
        let telling: Vec<&Column> = self.identifier().into_iter().chain(contacts).collect();
        if telling.is_empty() {
            return tags;
        }
        let mut bearers: HashMap<&str, usize> = HashMap::new();
        for name in self.names.as_slice() {
            *bearers.entry(shared_name(name)).or_default() += 1;
        }
        for (place, name) in self.names.as_slice().iter().enumerate() {
            let filled = telling.iter().filter(|column| !column.cells[place].is_empty());
            let shown = filled.take(2).map(|column| match column.role {
                Role::Contact => masked(&column.cells[place]),
                Role::Identifier | Role::Other => {
                    format!("{} {}", column.heading, column.cells[place])
                }
            });
            if bearers[shared_name(name)] > 1 {
                let tag = shown.collect::<Vec<_>>().join(", ");
                tags.extend((!tag.is_empty()).then(|| (name.clone(), tag)));
            }
        }
        tags
    }
}

impl From<Names> for Profiles {
    fn from(names: Names) -> Self {
        Self::new(names, Vec::new())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{profiles, some};

    #[test]
    fn contact_details_are_masked() {
        let shown = ["eunseo.kang@mail.kr", "ab@x.io", "010-1234-5678", "7"].map(masked);
        assert_eq!(shown, ["eu***g@mail.kr", "a***@x.io", "***5678", "***"]);
    }

    #[test]
    fn contact_details_are_never_a_column_of_few_values() {
        let cells = ["a", "a", "b", "b"].map(String::from).to_vec();
        let column = |role: Role| Column { heading: "x".into(), role, cells: cells.clone() };
        assert!(column(Role::Other).has_few_values() && !column(Role::Contact).has_few_values());
    }

    #[test]
    fn only_namesakes_have_a_tag_and_it_tells_no_level() {
        let tags = profiles("번호,이름,수준\n3,김민준,상\n4,이서연,중\n17,김민준,하\n").tags();
        assert_eq!(tags.len(), 2);
        assert_eq!(tags[&some("김민준 (2)")[0]], "번호 17");
    }
}
