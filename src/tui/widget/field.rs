//! One line of editable text.

use crossterm::event::{self, KeyEvent};
use tui_input::backend::crossterm::to_input_request;
use tui_input::{Input, InputRequest};

use crate::game::label;
use crate::input::paste::{self, Content};
use crate::input::roster::{Notice, RosterError};
use crate::input::{InputError, list};
use crate::text::measure;
use crate::tui::canvas::{Canvas, columns};
use crate::tui::keymap::Key;
use crate::tui::theme;

/// Room for 500 prizes of 40 syllables, and little enough to measure on every key.
pub const MAX_BYTES: usize = 64 << 10;

#[derive(Debug, Clone)]
pub struct Field {
    input: Input,
    content: Content,
}

impl Field {
    pub fn new(content: Content) -> Self {
        Self { input: Input::default(), content }
    }

    pub fn content(&self) -> Content {
        self.content
    }

    pub fn text(&self) -> &str {
        self.input.value()
    }

    pub fn is_blank(&self) -> bool {
        label::trim(self.text()).is_empty()
    }

    pub fn set(&mut self, text: String) {
        self.input = Input::new(text);
    }

    /// Whether the key is one for editing.
    pub fn press(&mut self, key: Key) -> Result<bool, InputError> {
        let Some(request) =
            to_input_request(&event::Event::Key(KeyEvent::new(key.code, key.modifiers)))
        else {
            return Ok(false);
        };
        match request {
            InputRequest::InsertChar(typed) => self.admit(typed.encode_utf8(&mut [0; 4]))?,
            InputRequest::Yank => self.admit(" ")?,
            _ => {}
        }
        self.input.handle(request);
        Ok(true)
    }

    fn admit(&self, addition: &str) -> Result<(), InputError> {
        label::check(addition)?;
        if self.text().len() + addition.len() > MAX_BYTES {
            Err(InputError::FieldFull(MAX_BYTES))
        } else {
            Ok(())
        }
    }

    pub fn paste(&mut self, text: &str) -> Result<Vec<Notice>, RosterError> {
        let pasted = paste::read(text, self.content)?;
        self.admit(&pasted.text)?;
        let (before, after) = self.around_caret();
        // A pasted list must not run into the entries on either side of it.
        let joint = |neighbour: Option<char>| match neighbour {
            Some(neighbour) if pasted.is_list && !list::is_separator(neighbour) => ", ",
            _ => "",
        };
        let head = format!("{before}{}{}", joint(before.trim_end().chars().last()), pasted.text);
        let whole = format!("{head}{}{after}", joint(after.trim_start().chars().next()));
        self.input = Input::new(whole).with_cursor(head.chars().count());
        Ok(pasted.notices)
    }

    fn around_caret(&self) -> (&str, &str) {
        let caret = self.text().char_indices().nth(self.input.cursor());
        self.text().split_at(caret.map_or(self.text().len(), |(byte, _)| byte))
    }

    /// `placeholder` shows while the field is empty.
    pub fn draw(&self, canvas: &mut Canvas, placeholder: &str, is_focused: bool) {
        let caret = if is_focused { columns(self.around_caret().0) } else { 0 };
        // Two columns stay free for the syllable that an input method is composing.
        let hidden = (caret + 3 - canvas.width).max(0);
        if self.text().is_empty() {
            canvas.text(0, 0, &measure::clip(placeholder, canvas.width as usize), theme::MUTED);
        }
        if canvas.text(-hidden, 0, self.text(), theme::PLAIN) > canvas.width {
            canvas.text(canvas.width - 1, 0, "…", theme::MUTED);
        }
        if hidden > 0 {
            canvas.put(0, 0, '…', theme::MUTED);
        }
        if is_focused {
            canvas.caret(caret - hidden, 0);
        }
    }
}
