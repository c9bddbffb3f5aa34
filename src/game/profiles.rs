//! People with what a roster's other columns say about them.
//!
//! The columns serve to balance teams, to reach a winner, and to know someone again in a new copy
//! of the roster. All that a draw shows of them is the tag that tells namesakes apart.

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

/// Enough of an e-mail or a phone number for its owner to know it, and too little for a room to
/// use. Of anything else, such as a birthday, even the end would say too much.
fn masked(contact: &str) -> Option<String> {
    if let Some((user, host)) = contact.split_once('@') {
        let length = user.chars().count();
        let start: String = user.chars().take((length / 2).min(2)).collect();
        let end: String = user.chars().skip(length.max(6) - 1).collect();
        return Some(format!("{start}***{end}@{host}"));
    }
    let digits: String = contact.chars().filter(char::is_ascii_digit).collect();
    let is_phone = contact.chars().all(|one| one.is_ascii_digit() || " +-.()".contains(one));
    (is_phone && (9..=12).contains(&digits.len()))
        .then(|| format!("***{}", &digits[digits.len() - 4..]))
}

/// Whether a tag is what is left of a contact, which is shown on the day and never stored.
pub fn is_masked(tag: &str) -> bool {
    tag.contains("***")
}

/// A tag for each of the `people` who has a namesake `among` those at these places.
pub(super) fn told_apart(
    people: &[Name],
    columns: &[Column],
    among: &[usize],
) -> Vec<Option<String>> {
    let mut tags = vec![None; people.len()];
    let numbered = among.iter().map(|&place| &people[place]).filter(|name| name.is_numbered());
    let mut namesakes: HashMap<&str, Vec<usize>> =
        numbered.map(|name| (name.shared(), Vec::new())).collect();
    for &place in among {
        namesakes.entry(people[place].shared()).and_modify(|places| places.push(place));
    }
    let mut telling = Vec::from_iter(columns);
    telling.sort_by_key(|column| column.role != Role::Identifier);
    for places in namesakes.values() {
        let shown_by =
            |column: &&Column| Vec::from_iter(places.iter().map(|&place| column.tag(place)));
        let shown: Vec<Vec<Option<String>>> = telling.iter().map(shown_by).collect();
        let mut bearers: HashMap<&String, usize> = HashMap::new();
        for tag in shown.iter().flatten().flatten() {
            *bearers.entry(tag).or_default() += 1;
        }
        for (nth, &place) in places.iter().enumerate() {
            let mut own = shown.iter().filter_map(|tags| tags[nth].as_ref());
            let unique = own.clone().find(|tag| bearers[tag] == 1).cloned();
            // Masked addresses may look alike, and then a count goes with them.
            tags[place] = unique.or_else(|| Some(format!("{}, {}", nth + 1, own.next()?)));
        }
    }
    tags
}

impl Column {
    /// What a room may be told of this cell. A bare number would read as the count of a namesake.
    fn tag(&self, place: usize) -> Option<String> {
        let cell = &self.cells[place];
        match self.role {
            // A Korean resident number begins with the date of birth.
            Role::Identifier if cell.is_empty() || self.heading.contains("주민") => None,
            Role::Identifier if !cell.bytes().all(|byte| byte.is_ascii_digit()) => {
                Some(cell.clone())
            }
            Role::Identifier if self.heading.ends_with(['번', '호']) => Some(format!("{cell}번")),
            Role::Identifier => Some(format!("#{cell}")),
            Role::Contact => masked(cell),
            Role::Other => None,
        }
    }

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
    pub fn new(mut names: Names, columns: Vec<Column>) -> Self {
        debug_assert!(columns.iter().all(|column| column.cells.len() == names.count()));
        if !columns.is_empty() && names.have_namesakes() {
            let tags = told_apart(names.as_slice(), &columns, &Vec::from_iter(0..names.count()));
            names = names.tagged(|place, _| tags[place].as_deref());
        }
        Self { names, columns: columns.into() }
    }

    pub fn names(&self) -> &Names {
        &self.names
    }

    pub fn columns(&self) -> &[Column] {
        &self.columns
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
}

impl From<Names> for Profiles {
    fn from(names: Names) -> Self {
        Self::new(names, Vec::new())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::profiles;

    #[test]
    fn contact_details_are_masked_and_a_date_is_never_shown() {
        let shown =
            ["eunseo.kang@mail.kr", "ab@x.io", "010-1234-5678", "+82 10 1234 5678"].map(masked);
        assert_eq!(
            shown.map(Option::unwrap),
            ["eu***g@mail.kr", "a***@x.io", "***5678", "***5678"]
        );
        for date in ["2015-03-02", "20150302", "2015. 3. 2.", "2015-03-02 09:30", "150302-3123456"]
        {
            assert_eq!(masked(date), None, "{date}");
        }
    }

    #[test]
    fn contact_details_are_never_a_column_of_few_values() {
        let cells = ["a", "a", "b", "b"].map(String::from).to_vec();
        let column = |role: Role| Column { heading: "x".into(), role, cells: cells.clone() };
        assert!(column(Role::Other).has_few_values() && !column(Role::Contact).has_few_values());
    }

    #[test]
    fn only_namesakes_have_a_tag_and_it_tells_no_level() {
        let labels = |csv: &str| Vec::from_iter(profiles(csv).names().labels()).join(", ");
        let class = "번호,이름,수준\n3,김민준,상\n4,이서연,중\n17,김민준,하\n";
        assert_eq!(labels(class), "김민준 (3번), 이서연, 김민준 (17번)");
        assert_eq!(labels("Student ID,Name\n1,Al\n2,Bo\n3,Al\n"), "Al (#1), Bo, Al (#3)");
        let born = Column {
            heading: "주민번호".into(),
            role: Role::Identifier,
            cells: vec!["150302".into()],
        };
        assert_eq!(born.tag(0), None);
        let alike_when_masked =
            "name,email,phone\nAl,al1@x.kr,010-1111-2222\nAl,al2@x.kr,010-1111-3333\n";
        assert_eq!(labels(alike_when_masked), "Al (***2222), Al (***3333)");
        assert_eq!(
            labels("name,email\nAl,al1@x.kr\nAl,al2@x.kr\n"),
            "Al (1, a***@x.kr), Al (2, a***@x.kr)"
        );
        assert_eq!(profiles(class).names().find("김민준 (17번)"), Ok(2));
    }
}
