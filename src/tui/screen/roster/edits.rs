//! What the user has said about single people. It is laid over each new reading of the file.

use std::collections::HashMap;
use std::sync::Arc;

use crate::input::roster::{Person, Reason, Status};

/// Where someone stands in the file.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Spot {
    sheet: usize,
    row: usize,
    /// Without one, it is the row's only person, whichever columns name them.
    cell: Option<CellText>,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
struct CellText {
    text: Arc<str>,
    /// How many before it in its row read the same.
    repeat: usize,
}

#[derive(Debug, Clone)]
pub struct Edit {
    /// The person as the file gave them when the edit was made.
    pub read: Person,
    pub name: Option<Arc<str>>,
    /// Why they are out, if they are.
    pub out: Option<Reason>,
}

#[derive(Default)]
pub struct Edits(HashMap<Spot, Edit>);

impl Spot {
    /// The spot of each of `people`. Cells that were pointed at never stand for their whole row.
    pub fn of_each(people: &[Person], sheet: usize, are_cells: bool) -> Vec<Self> {
        let mut in_row = HashMap::<usize, usize>::new();
        for person in people {
            *in_row.entry(person.row).or_default() += 1;
        }
        let mut repeats = HashMap::<(usize, &str), usize>::new();
        let mut spots = Vec::with_capacity(people.len());
        for person in people {
            let mut cell = None;
            if are_cells || person.row == Person::ADDED || in_row[&person.row] > 1 {
                let repeat = repeats.entry((person.row, &person.text)).or_default();
                cell = Some(CellText { text: person.text.clone(), repeat: *repeat });
                *repeat += 1;
            }
            spots.push(Self { sheet, row: person.row, cell });
        }
        spots
    }

    fn by_text(&self, read: &Person) -> Self {
        let cell = self.cell.clone().unwrap_or(CellText { text: read.text.clone(), repeat: 0 });
        Self { cell: Some(cell), ..*self }
    }
}

impl Edits {
    /// It is kept by the text too, for a reading that finds several people in the row.
    pub fn record(&mut self, spot: &Spot, edit: Edit) {
        let row = Spot { cell: None, ..*spot };
        if self.0.get(&row).is_some_and(|earlier| earlier.read.text == edit.read.text) {
            self.0.remove(&row);
        }
        self.0.insert(spot.by_text(&edit.read), edit.clone());
        self.0.insert(spot.clone(), edit);
    }

    /// A new filter also holds for those who were ticked in spite of the last one.
    pub fn obey_filter(&mut self) {
        for edit in self.0.values_mut() {
            if edit.read.status == Status::Out(Reason::Filtered) {
                edit.read.status = Status::Out(Reason::Absent);
            }
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn find(&self, spot: &Spot, read: &Person) -> Option<&Edit> {
        if self.is_empty() {
            return None;
        }
        self.0.get(spot).or_else(|| self.0.get(&spot.by_text(read)))
    }

    /// The person who was `read` at `spot`, as the screen shows them.
    pub fn apply(&self, spot: &Spot, read: &Person) -> Person {
        let mut person = read.clone();
        let Some(edit) = self.find(spot, read) else {
            return person;
        };
        // A joined column or a namesake's number only adds to the text that was renamed.
        let is_same_text =
            read.text.contains(&*edit.read.text) || edit.read.text.contains(&*read.text);
        if let Some(name) = edit.name.as_ref().filter(|_| is_same_text) {
            person.text.clone_from(name);
        }
        // An edit overrules only what was in sight when it was made.
        let is_news = read.status != edit.read.status;
        person.status = match (&read.status, edit.out) {
            (Status::Out(_), _) if is_news => return person,
            (_, Some(reason)) => Status::Out(reason),
            (Status::Wrong(_) | Status::Twin(_), None) if is_news && person.text == read.text => {
                return person;
            }
            (_, None) => Status::of(&person.text),
        };
        person
    }
}
