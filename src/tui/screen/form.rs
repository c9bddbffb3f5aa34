//! The fields of a Setup, and the keys that all forms share.

use std::ops::RangeInclusive;

use crate::game::names::{NameLimit, Players};
use crate::input::paste::Content;
use crate::input::{list, value};
use crate::text::{Lang, Phrase};
use crate::tui::context::{Context, View};
use crate::tui::event::{Event, Target};
use crate::tui::keymap::{self, Binding, Hint, Key, bind};
use crate::tui::widget::field::Field;
use crate::tui::widget::questions::{Question, Questions};

/// Where an event has brought a Setup.
pub enum Progress<T> {
    Open,
    Ready(T),
    Left,
}

/// What the form leaves to its owner.
#[derive(Debug, Clone, Copy)]
pub enum Request {
    Submit,
    /// ↑ is 1 and ↓ is -1.
    Offer(isize),
    Edited,
    Back,
}

#[derive(Debug, Clone, Copy)]
enum Command {
    Request(Request),
    Move(isize),
    LongNames,
}

/// No two fields of a form hold the same kind of content, so the kind names the field.
pub struct Form {
    fields: Vec<Field>,
    pub focus: usize,
    pub limit: NameLimit,
}

impl Form {
    pub fn new(contents: &[Content], limit: NameLimit) -> Self {
        let fields = contents.iter().map(|&content| Field::new(content)).collect();
        Self { fields, focus: 0, limit }
    }

    fn place(&self, content: Content) -> Option<usize> {
        self.fields.iter().position(|field| field.content() == content)
    }

    pub fn focused(&self) -> Content {
        self.fields[self.focus].content()
    }

    pub fn focus_on(&mut self, content: Content) {
        self.focus = self.place(content).unwrap_or(self.focus);
    }

    pub fn text(&self, content: Content) -> &str {
        self.place(content).map_or("", |place| self.fields[place].text())
    }

    /// The field's text, unless it is blank.
    pub fn filled(&self, content: Content) -> Option<&str> {
        let field = &self.fields[self.place(content)?];
        (!field.is_blank()).then(|| field.text())
    }

    /// How many names are typed. A list that cannot be read yet counts as empty.
    pub fn name_count(&self) -> usize {
        list::split(self.text(Content::Names)).map_or(0, |names| names.len())
    }

    /// The same, if a game can hold that many.
    pub fn players(&self) -> Option<Players> {
        Players::new(self.name_count())
    }

    pub fn set(&mut self, content: Content, text: String) {
        if let Some(place) = self.place(content) {
            self.fields[place].set(text);
        }
    }

    /// Counts the number field up or down, from `default` if it holds no number.
    pub fn count(&mut self, step: isize, default: usize, range: RangeInclusive<usize>) {
        let number = value::number(self.text(Content::Value)).unwrap_or(default);
        let number = number.saturating_add_signed(step).clamp(*range.start(), *range.end());
        self.set(Content::Value, number.to_string());
    }

    fn bindings(&self, enter: Phrase) -> [Binding<Command>; 5] {
        use Request::{Back, Offer, Submit};
        let (offers, meaning): (Phrase, Phrase) = match self.focused() {
            Content::Value => (Lang::key_count, Lang::means_count),
            Content::Names => (Lang::key_recall, Lang::means_recall),
            Content::Prizes => (Lang::key_offers, Lang::means_offers),
        };
        let for_names = usize::from(self.focused() == Content::Names);
        [
            bind(enter, 1, &[(Key::ENTER, Command::Request(Submit))]),
            bind(
                offers,
                2,
                &[(Key::UP, Command::Request(Offer(1))), (Key::DOWN, Command::Request(Offer(-1)))],
            )
            .meaning(meaning),
            bind(
                Lang::key_long_names,
                for_names,
                &[(const { Key::function(3) }, Command::LongNames)],
            )
            .meaning(Lang::means_long_names),
            bind(
                Lang::key_switch_field,
                1 - for_names,
                &[(Key::TAB, Command::Move(1)), (Key::BACK_TAB, Command::Move(-1))],
            )
            .meaning(Lang::means_switch_field),
            bind(Lang::key_menu, 1, &[(Key::ESC, Command::Request(Back))]),
        ]
    }

    /// `enter` says what Enter does now.
    pub fn hints(&self, enter: Phrase) -> Vec<Hint> {
        keymap::hints(&self.bindings(enter))
    }

    pub fn asking<'a>(&'a self, questions: &'a [Question], view: View<'a>) -> Questions<'a> {
        Questions { fields: &self.fields, questions, focus: self.focus, banner: view.banner }
    }

    pub fn status(&self, lang: Lang) -> Vec<String> {
        (self.limit == NameLimit::Long).then(|| lang.long_names_on().into()).into_iter().collect()
    }

    pub fn update(&mut self, event: &Event, context: &mut Context) -> Option<Request> {
        let count = self.fields.len();
        match (keymap::command(&self.bindings(Lang::key_next), event), event) {
            (Some(Command::Request(request)), _) => return Some(request),
            (Some(Command::Move(step)), _) => {
                self.focus = super::around(self.focus, step, count);
            }
            (Some(Command::LongNames), _) if self.limit == NameLimit::Long => {
                self.limit = NameLimit::Short
            }
            (Some(Command::LongNames), _) => self.limit = NameLimit::Long,
            (None, Event::Click(Target::Item(field))) => self.focus = (*field).min(count - 1),
            (None, _) => {
                return edit(&mut self.fields[self.focus], event, context)
                    .then_some(Request::Edited);
            }
        }
        None
    }
}

/// Gives a key or a paste to a field, and says whether its text has changed.
pub fn edit(field: &mut Field, event: &Event, context: &mut Context) -> bool {
    let before = field.text().len();
    match event {
        Event::Key(key) => match field.press(*key) {
            Ok(true) => {}
            Ok(false) => context.refuse(&Lang::no_such_key),
            Err(error) => context.refuse(&error),
        },
        Event::Paste(text) => match field.paste(text) {
            Ok(notices) => context.tell_all(&notices),
            Err(error) => context.refuse(&error),
        },
        _ => {}
    }
    // Every edit adds or removes text, and none does both.
    field.text().len() != before
}
