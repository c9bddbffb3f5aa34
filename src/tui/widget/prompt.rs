//! One question in a box, whose answer is typed.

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

/// A prompt stays open after its answer, so that a wrong one can be corrected.
pub enum Typed {
    Nothing,
    Cancelled,
    Text(String),
}

#[derive(Debug, Clone, Copy)]
enum Command {
    Submit,
    Cancel,
}

fn keymap() -> Keymap<Command> {
    Keymap::new([
        bind(Lang::key_confirm, [(Key::ENTER, Command::Submit)]),
        bind(Lang::key_cancel, [(Key::ESC, Command::Cancel)]),
    ])
}

pub fn hints() -> Vec<Hint> {
    keymap().hints()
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

    pub fn update(&mut self, event: &Event, context: &mut Context) -> Typed {
        match keymap().command(event) {
            Some(Command::Cancel) => Typed::Cancelled,
            Some(Command::Submit) => {
                Typed::Text(self.field.filled().unwrap_or_default().to_owned())
            }
            None => {
                self.field.update(event, context);
                Typed::Nothing
            }
        }
    }

    pub fn render(&self, surface: &mut Surface) {
        let inside = surface.popup(&(self.title)(surface.lang), (52, 1));
        self.field.render(surface, inside, "", true);
    }
}
