//! Questions that lie over a screen and take its keys.
//!
//! Each kind of question is a [`Dialog`] with an answer of its own type. A screen keeps whichever is
//! open in a [`Modal`], and says on opening it what its answer means to that screen.

use std::convert::identity;

use crate::tui::context::Context;
use crate::tui::event::Event;
use crate::tui::keymap::Hint;
use crate::tui::surface::Surface;

pub trait Dialog {
    type Answer;

    fn update(&mut self, event: &Event, context: &mut Context) -> Outcome<Self::Answer>;

    fn hints(&self) -> Vec<Hint>;

    fn render(&self, surface: &mut Surface);

    /// Whether letters are text in it.
    fn is_typing(&self) -> bool {
        false
    }
}

pub enum Outcome<T> {
    Open,
    Cancelled,
    Answered(T),
}

/// Holds whichever dialog a screen has open.
pub struct Modal<T> {
    /// It stays after its answer, in case that is refused.
    dialog: Option<Box<dyn Dialog<Answer = T>>>,
    is_open: bool,
}

/// A dialog, and what its answer means.
struct Meaning<D, F>(D, F);

impl<D: Dialog, T, F: Fn(D::Answer) -> T> Dialog for Meaning<D, F> {
    type Answer = T;

    fn update(&mut self, event: &Event, context: &mut Context) -> Outcome<T> {
        match self.0.update(event, context) {
            Outcome::Open => Outcome::Open,
            Outcome::Cancelled => Outcome::Cancelled,
            Outcome::Answered(answer) => Outcome::Answered(self.1(answer)),
        }
    }

    fn hints(&self) -> Vec<Hint> {
        self.0.hints()
    }

    fn render(&self, surface: &mut Surface) {
        self.0.render(surface);
    }

    fn is_typing(&self) -> bool {
        self.0.is_typing()
    }
}

impl<T> Default for Modal<T> {
    fn default() -> Self {
        Self { dialog: None, is_open: false }
    }
}

impl<T: 'static> Modal<T> {
    pub fn open(&mut self, dialog: impl Dialog<Answer = T> + 'static) {
        self.open_for(dialog, identity);
    }

    pub fn open_for<D: Dialog + 'static>(
        &mut self,
        dialog: D,
        meaning: impl Fn(D::Answer) -> T + 'static,
    ) {
        *self = Self { dialog: Some(Box::new(Meaning(dialog, meaning))), is_open: true };
    }

    /// Brings the dialog back as it was, so that a refused answer can be corrected.
    pub fn reopen(&mut self) {
        self.is_open = true;
    }

    fn shown(&self) -> Option<&dyn Dialog<Answer = T>> {
        self.dialog.as_deref().filter(|_| self.is_open)
    }

    pub fn is_open(&self) -> bool {
        self.is_open
    }

    pub fn is_typing(&self) -> bool {
        self.shown().is_some_and(Dialog::is_typing)
    }

    pub fn hints(&self) -> Option<Vec<Hint>> {
        self.shown().map(Dialog::hints)
    }

    /// Gives the event to the open dialog. It closes when it is answered or cancelled.
    pub fn update(&mut self, event: &Event, context: &mut Context) -> Option<T> {
        let outcome = self.dialog.as_mut().filter(|_| self.is_open)?.update(event, context);
        self.is_open = matches!(outcome, Outcome::Open);
        if let Outcome::Answered(answer) = outcome { Some(answer) } else { None }
    }

    pub fn render(&self, surface: &mut Surface) {
        if let Some(dialog) = self.shown() {
            dialog.render(surface);
        }
    }
}
