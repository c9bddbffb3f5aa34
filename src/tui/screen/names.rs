//! The names of a form: typed, pasted, recalled, or brought from the roster screen.

use ratatui::text::{Line, Span};

use super::contract::{Handled, RosterSource, Route};
use crate::game::ladder::Recipe;
use crate::game::names::{NameError, NameLimit, Names, Players};
use crate::input::paste::{self, Pasted};
use crate::input::roster::{Document, FileError, Reading};
use crate::input::{InputError, list, value};
use crate::play::LineUp;
use crate::request::Roster;
use crate::text::{Lang, measure};
use crate::tui::context::Context;
use crate::tui::event::Event;
use crate::tui::key::Key;
use crate::tui::theme;
use crate::tui::widget::field::{self, Edit, Field};
use crate::tui::widget::form::{Content, FormBox};

#[derive(Default)]
pub struct NamesField {
    field: Field,
    limit: NameLimit,
    /// Whether the last thing that happened was that a long name was refused.
    has_warned: bool,
    /// It lies over the typed text, which comes back when it is cleared.
    pub line_up: Option<LineUp>,
    recall: Option<Recall>,
}

/// Stepping through recent line-ups, as a shell steps through its history.
struct Recall {
    /// Newest first.
    line_ups: Vec<Recipe>,
    /// The one in the field.
    age: usize,
    /// What stood there before.
    typed: Field,
}

impl NamesField {
    pub fn new(names: Option<&Names>, limit: NameLimit) -> Self {
        let mut field = Self { limit, ..Self::default() };
        if let Some(names) = names {
            field.set(names);
        }
        field
    }

    /// Names that were not typed are not held to the spec's five characters.
    fn set(&mut self, names: &Names) {
        let text = names
            .players()
            .map(|_| list::join(names.iter(), ", "))
            .filter(|text| text.len() <= field::MAX_BYTES);
        match text {
            Some(text) => self.field = Field::selected(text),
            None => {
                self.line_up = Some(names.clone().into());
            }
        }
        if names.limit() == NameLimit::Long {
            self.limit = NameLimit::Long;
        }
    }

    /// Once the names have been refused or played, typing begins a new list.
    pub fn select(&mut self) {
        self.field.select();
    }

    pub fn is_blank(&self) -> bool {
        self.line_up.is_none() && self.field.filled().is_none()
    }

    pub fn names(&self) -> Result<Names, InputError> {
        self.line_up.as_ref().map_or_else(
            || value::names(self.field.text(), self.limit),
            |line_up| Ok(line_up.present()?),
        )
    }

    /// What has been typed so far, right or wrong. A list that cannot be read yet is empty.
    pub fn texts(&self) -> Vec<String> {
        match self.present() {
            Some(names) => names.labels().take(Players::MOST_SHOWN).map(String::from).collect(),
            None => list::texts(self.field.text()).unwrap_or_default(),
        }
    }

    fn present(&self) -> Option<Names> {
        self.line_up.as_ref()?.present().ok()
    }

    pub fn count(&self) -> usize {
        match self.present() {
            Some(names) => names.count(),
            None => list::split(self.field.text()).map_or(0, |names| names.len()),
        }
    }

    /// The names on Enter. A second Enter in a row allows long ones.
    pub fn submit(&mut self, context: &mut Context) -> Option<Names> {
        if std::mem::take(&mut self.has_warned) {
            self.limit = NameLimit::Long;
        }
        let names = self.names();
        if names.is_err() {
            self.select();
        }
        let refuse = |error: &InputError| match error {
            InputError::Name(NameError::TooLong(name, NameLimit::Short)) => {
                self.has_warned = true;
                context.refuse(&|lang: Lang| {
                    lang.name_needs_enter(&measure::excerpt(name), NameLimit::Short as usize)
                });
            }
            _ => context.refuse(error),
        };
        names.inspect_err(refuse).ok()
    }

    /// The roster screen, with these names if there are any.
    pub fn open_roster(&self, lang: Lang) -> Route {
        let typed = |document: Result<Document, FileError>| {
            Some(RosterSource::Read(Box::new(Roster::unnamed(lang.typed_list(), document.ok()?))))
        };
        if let Some(group) = self.line_up.as_ref().and_then(LineUp::group) {
            return Route::Group(group.name().clone());
        }
        let source = match (&self.line_up, self.present()) {
            (Some(line_up), Some(names)) if line_up.title.is_empty() => {
                typed(Document::from_names(&names))
            }
            (Some(_), _) => Some(RosterSource::Again),
            (None, _) => typed(Document::from_text(self.field.text())),
        };
        Route::Roster(source.unwrap_or(RosterSource::Path(".".into())))
    }

    pub fn edit(&mut self, event: &Event, context: &mut Context) -> Handled {
        self.has_warned &= !event.is_typed();
        if let Some(path) = event.dropped_file() {
            return Handled::Go(Route::Roster(RosterSource::Path(path)));
        }
        match event {
            Event::Key(Key::BACKSPACE | Key::DELETE) if self.line_up.is_some() => {
                self.line_up = None
            }
            _ if self.line_up.is_some() && event.is_typed() => context.tell(&Lang::list_is_fixed),
            Event::Paste(text)
                if text.trim().contains(['\n', '\r', '\t'])
                    || (text.contains('<') && text.contains('@')) =>
            {
                return self.paste_list(text, context);
            }
            _ => match self.field.update(event, context) {
                Edit::Changed => self.recall = None,
                Edit::Unchanged => {}
                Edit::NotForFields => return Handled::Ignored,
            },
        }
        Handled::Consumed
    }

    /// A paste is read as a file is, and one that leaves a doubt goes to the roster screen.
    fn paste_list(&mut self, text: &str, context: &mut Context) -> Handled {
        let read = paste::check(text)
            .map_err(|error| context.refuse(&error))
            .and_then(|()| Document::from_text(text).map_err(|error| context.refuse(&error)));
        let Ok(document) = read else { return Handled::Consumed };
        let roster = Roster::unnamed(context.lang.pasted_list(), document);
        let reading = Reading::new(&roster.document, &roster.choices);
        let list = Pasted {
            text: list::join(reading.present().map(|name| name.as_str()), ", "),
            is_list: true,
        };
        if !reading.is_settled()
            || reading.present().count() > Players::MAX
            || self.field.insert(&list).is_err()
        {
            return Handled::Go(Route::Roster(RosterSource::Read(Box::new(roster))));
        }
        self.limit = NameLimit::Long;
        self.recall = None;
        context.tell_all(&reading.notices());
        Handled::Consumed
    }

    /// Goes to the line-up `step` further back, and gives it. Before the newest is the typed text.
    pub fn recall(&mut self, step: isize, context: &mut Context) -> Option<Recipe> {
        let (mut recall, wanted) = match self.recall.take() {
            Some(recall) => {
                let wanted = recall.age.checked_add_signed(step);
                (recall, wanted)
            }
            None if step < 0 => return None,
            None => {
                let line_ups = context.history()?.line_ups();
                (Recall { line_ups, age: 0, typed: self.field.clone() }, Some(0))
            }
        };
        let Some(wanted) = wanted else {
            self.field = recall.typed;
            return None;
        };
        let recipe = recall.line_ups.get(wanted).cloned();
        match &recipe {
            Some(recipe) => {
                recall.age = wanted;
                self.line_up = None;
                self.set(recipe.names());
            }
            None => context.tell(&Lang::no_older_line_up),
        }
        self.recall = Some(recall);
        recipe
    }

    pub fn form_box<'a>(&'a self, prompt: &'a str, lang: Lang) -> FormBox<'a> {
        let content = match &self.line_up {
            None => Content::Text(&self.field, lang.sample_names().into()),
            Some(line_up) => {
                let title = Some(&line_up.title)
                    .filter(|title| !title.is_empty())
                    .map(|title| Span::styled(format!("[{title}] "), theme::ACCENT));
                Content::Fixed(
                    title
                        .into_iter()
                        .chain([Span::raw(list::join(
                            self.texts().iter().take(40).map(String::as_str),
                            ", ",
                        ))])
                        .collect(),
                )
            }
        };
        let note = Some(self.count())
            .filter(|&count| count > 0)
            .map(|count| Line::styled(format!(" {} ", lang.headcount(count)), theme::STRONG));
        FormBox { prompt, content, note: note.unwrap_or_default() }
    }
}
