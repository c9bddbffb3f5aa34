//! Asking what those who are added by hand have in the group's columns, one cell at a time.

use std::collections::BTreeSet;

use crate::game::group::{Edit, Group};
use crate::game::label;
use crate::game::names::Name;
use crate::game::profiles::{Column, Role};
use crate::text::{Lang, measure};
use crate::tui::context::Context;
use crate::tui::event::Event;
use crate::tui::keymap::Hint;
use crate::tui::surface::Surface;
use crate::tui::widget::dialog::{Dialog, Modal, Outcome};
use crate::tui::widget::picker::Picker;
use crate::tui::widget::prompt::Prompt;

pub struct Newcomers {
    names: Vec<Name>,
    columns: Vec<Column>,
    /// Person by person, and column by column.
    cells: Vec<String>,
    question: Modal<String>,
}

impl Newcomers {
    /// `None` if the group has no column that could be balanced.
    pub fn new(names: &[Name], group: &Group, lang: Lang) -> Option<Self> {
        let balanced = group.balanced_columns();
        let mut columns = group.members().profiles().columns().to_vec();
        columns.retain(|column| column.role == Role::Other || balanced.contains(&column.heading));
        let question = ask(names.first()?, columns.first()?, lang);
        Some(Self { names: names.to_vec(), columns, cells: Vec::new(), question })
    }
}

fn ask(name: &Name, column: &Column, lang: Lang) -> Modal<String> {
    let subject = format!("{}: {}", name.label(), measure::excerpt(&column.heading));
    let mut question = Modal::default();
    if column.has_few_values() {
        let values = BTreeSet::from_iter(column.cells.iter().filter(|cell| !cell.is_empty()));
        let entries = values.into_iter().map(|value| (measure::excerpt(value), value.clone()));
        let blank = (lang.leave_blank().to_owned(), String::new());
        question.open(Picker::new(Lang::ask_value, entries.chain([blank])).below(vec![subject]));
    } else {
        question.open(Prompt::titled(move |_| subject.clone()));
    }
    question
}

/// Once the last value is known, it answers with the edits that add them all.
impl Dialog for Newcomers {
    type Answer = Vec<Edit>;

    fn update(&mut self, event: &Event, context: &mut Context) -> Outcome<Vec<Edit>> {
        let Some(cell) = self.question.update(event, context) else {
            return if self.question.is_open() { Outcome::Open } else { Outcome::Cancelled };
        };
        self.cells.push(label::compose(&cell).into_owned());
        let (asked, width) = (self.cells.len(), self.columns.len());
        if let Some(name) = self.names.get(asked / width) {
            self.question = ask(name, &self.columns[asked % width], context.lang);
            return Outcome::Open;
        }
        let add = |(name, cells): (&Name, &[String])| {
            let headings = self.columns.iter().map(|column| column.heading.clone());
            Edit::Add(vec![name.clone()], headings.zip(cells.to_vec()).collect())
        };
        Outcome::Answered(self.names.iter().zip(self.cells.chunks(width)).map(add).collect())
    }

    fn hints(&self) -> Vec<Hint> {
        self.question.hints().unwrap_or_default()
    }

    fn render(&self, surface: &mut Surface) {
        self.question.render(surface);
    }

    fn is_typing(&self) -> bool {
        self.question.is_typing()
    }
}
