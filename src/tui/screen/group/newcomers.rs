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
use crate::tui::widget::picker::{Picked, Picker};
use crate::tui::widget::prompt::{self, Prompt, Typed};

pub struct Newcomers {
    names: Vec<Name>,
    columns: Vec<Column>,
    /// Person by person, and column by column.
    cells: Vec<String>,
    question: Question,
}

enum Question {
    Picking(Picker<String>),
    Typing(Prompt),
}

impl Question {
    fn new(name: &Name, column: &Column, lang: Lang) -> Self {
        let subject = format!("{}: {}", name.label(), measure::excerpt(&column.heading));
        if !column.has_few_values() {
            return Self::Typing(Prompt::titled(move |_| subject.clone()));
        }
        let values = BTreeSet::from_iter(column.cells.iter().filter(|cell| !cell.is_empty()));
        let entries = values.into_iter().map(|value| (measure::excerpt(value), value.clone()));
        let blank = (lang.leave_blank().to_owned(), String::new());
        Self::Picking(Picker::new(Lang::ask_value, entries.chain([blank])).below(vec![subject]))
    }
}

impl Newcomers {
    /// `None` if the group has no column that could be balanced.
    pub fn new(names: &[Name], group: &Group, lang: Lang) -> Option<Self> {
        let balanced = group.balanced_columns();
        let mut columns = group.members().profiles().columns().to_vec();
        columns.retain(|column| column.role == Role::Other || balanced.contains(&column.heading));
        let question = Question::new(names.first()?, columns.first()?, lang);
        Some(Self { names: names.to_vec(), columns, cells: Vec::new(), question })
    }

    pub fn is_typing(&self) -> bool {
        matches!(self.question, Question::Typing(_))
    }

    pub fn hints(&self) -> Vec<Hint> {
        match &self.question {
            Question::Picking(picker) => picker.hints(),
            Question::Typing(_) => prompt::hints(),
        }
    }

    /// The last answer gives the edits that add them all.
    pub fn update(&mut self, event: &Event, context: &mut Context) -> Picked<Vec<Edit>> {
        let answer = match &mut self.question {
            Question::Picking(picker) => picker.update(event, context),
            Question::Typing(prompt) => match prompt.update(event, context) {
                Typed::Nothing => Picked::Nothing,
                Typed::Cancelled => Picked::Cancelled,
                Typed::Text(text) => Picked::Entry(label::compose(&text).into_owned()),
            },
        };
        match answer {
            Picked::Nothing => return Picked::Nothing,
            Picked::Cancelled => return Picked::Cancelled,
            Picked::Entry(cell) => self.cells.push(cell),
        }
        let (asked, width) = (self.cells.len(), self.columns.len());
        if let Some(name) = self.names.get(asked / width) {
            self.question = Question::new(name, &self.columns[asked % width], context.lang);
            return Picked::Nothing;
        }
        let add = |(name, cells): (&Name, &[String])| {
            let headings = self.columns.iter().map(|column| column.heading.clone());
            Edit::Add(vec![name.clone()], headings.zip(cells.to_vec()).collect())
        };
        Picked::Entry(self.names.iter().zip(self.cells.chunks(width)).map(add).collect())
    }

    pub fn render(&self, surface: &mut Surface) {
        match &self.question {
            Question::Picking(picker) => picker.render(surface),
            Question::Typing(prompt) => prompt.render(surface),
        }
    }
}
