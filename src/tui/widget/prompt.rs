//! One question in a box, whose answer is typed.

use super::dialog::{Dialog, Outcome};
use super::field::Field;
use crate::text::{Lang, Phrase, measure};
use crate::tui::context::Context;
use crate::tui::event::Event;
use crate::tui::key::Key;
use crate::tui::keymap::{Hint, Keymap, bind};
use crate::tui::surface::Surface;

pub struct Prompt {
    title: Box<dyn Fn(Lang) -> String>,
    field: Field,
}

#[derive(Debug, Clone, Copy)]
pub enum Command {
    Submit,
    Cancel,
}

pub fn keymap() -> Keymap<Command> {
    Keymap::new([
        bind(Lang::key_confirm, [(Key::ENTER, Command::Submit)]),
        bind(Lang::key_cancel, [(Key::ESC, Command::Cancel)]),
    ])
}

impl Prompt {
    pub fn new(title: Phrase, suggestion: &str) -> Self {
        Self { field: Field::selected(measure::harmless(suggestion)), ..Self::editing(title, "") }
    }

    /// For text that is more likely to be corrected than replaced.
    pub fn editing(title: Phrase, text: &str) -> Self {
        Self {
            field: Field::new(measure::harmless(text)),
            ..Self::titled(move |lang| title(lang).into())
        }
    }

    pub fn titled(title: impl Fn(Lang) -> String + 'static) -> Self {
        Self { title: Box::new(title), field: Field::default() }
    }
}

impl Dialog for Prompt {
    type Answer = String;

    fn update(&mut self, event: &Event, context: &mut Context) -> Outcome<String> {
        match keymap().command(event) {
            Some(Command::Cancel) => Outcome::Cancelled,
            Some(Command::Submit) => {
                Outcome::Answered(self.field.filled().unwrap_or_default().to_owned())
            }
            None => {
                self.field.update(event, context);
                Outcome::Open
            }
        }
    }

    fn render(&self, surface: &mut Surface) {
        let inside = surface.popup(&(self.title)(surface.lang), (52, 1));
        self.field.render(surface, inside, "", true);
    }

    fn hints(&self) -> Vec<Hint> {
        keymap().hints()
    }

    fn is_typing(&self) -> bool {
        true
    }
}
