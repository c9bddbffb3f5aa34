//! One line of editable text.

use crossterm::event::{self, KeyEvent};
use ratatui::layout::{Position, Rect};
use ratatui::text::Span;
use tui_input::backend::crossterm::to_input_request;
use tui_input::{Input, InputRequest};

use crate::game::label;
use crate::input::paste::{self, Pasted};
use crate::input::{InputError, list};
use crate::text::measure;
use crate::tui::context::Context;
use crate::tui::event::Event;
use crate::tui::surface::Surface;
use crate::tui::theme;

/// Room for 500 prizes of 40 syllables, and little enough to measure on every key.
pub const MAX_BYTES: usize = 64 << 10;

#[derive(Debug, Clone, Default)]
pub struct Field {
    input: Input,
    /// Typing replaces selected text, and any other key starts to edit it.
    is_selected: bool,
}

/// What an event did to a field.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Edit {
    Changed,
    /// The caret moved, or the text was refused with a banner.
    Unchanged,
    NotForFields,
}

impl Field {
    pub fn new(text: String) -> Self {
        Self { input: Input::new(text), is_selected: false }
    }

    /// Text that the user has not typed just now.
    pub fn selected(text: String) -> Self {
        Self { is_selected: true, ..Self::new(text) }
    }

    pub fn select(&mut self) {
        self.input.handle(InputRequest::GoToEnd);
        self.is_selected = true;
    }

    pub fn is_selected(&self) -> bool {
        self.is_selected
    }

    pub fn text(&self) -> &str {
        self.input.value()
    }

    /// The text, unless it is blank.
    pub fn filled(&self) -> Option<&str> {
        Some(self.text()).filter(|text| !label::trim(text).is_empty())
    }

    pub fn update(&mut self, event: &Event, context: &mut Context) -> Edit {
        let before = self.text().to_owned();
        let edited = match event {
            Event::Key(key) => {
                match to_input_request(&event::Event::Key(KeyEvent::new(key.code, key.modifiers))) {
                    Some(request) => self.perform(request),
                    None => return Edit::NotForFields,
                }
            }
            Event::Paste(text) => paste::flatten(text).and_then(|pasted| self.insert(&pasted)),
            _ => return Edit::NotForFields,
        };
        edited.unwrap_or_else(|error| context.refuse(&error));
        if self.text() == before { Edit::Unchanged } else { Edit::Changed }
    }

    fn perform(&mut self, request: InputRequest) -> Result<(), InputError> {
        match request {
            InputRequest::InsertChar(typed) => self.admit(typed.encode_utf8(&mut [0; 4]))?,
            InputRequest::Yank => self.admit(" ")?,
            _ => {}
        }
        // A comma, before or after, means that the list is to go on.
        let goes_on = self.text().trim_end().ends_with(list::is_separator);
        let replaces =
            matches!(request, InputRequest::InsertChar(typed) if !list::is_separator(typed));
        if std::mem::take(&mut self.is_selected) && replaces && !goes_on {
            // Ctrl-Y brings it back.
            self.input.handle(InputRequest::DeleteLine);
        }
        self.input.handle(request);
        Ok(())
    }

    fn admit(&self, addition: &str) -> Result<(), InputError> {
        label::check(addition)?;
        if self.text().len() + addition.len() > MAX_BYTES {
            Err(InputError::FieldFull(MAX_BYTES))
        } else {
            Ok(())
        }
    }

    pub fn insert(&mut self, pasted: &Pasted) -> Result<(), InputError> {
        self.admit(&pasted.text)?;
        if std::mem::take(&mut self.is_selected) {
            self.input.handle(InputRequest::DeleteLine);
        }
        let (before, after) = self.around_caret();
        // A pasted list must not run into the entries on either side of it.
        let joint = |neighbour: Option<char>| match neighbour {
            Some(neighbour) if pasted.is_list && !list::is_separator(neighbour) => ", ",
            _ => "",
        };
        let head = format!("{before}{}{}", joint(before.trim_end().chars().last()), pasted.text);
        let whole = format!("{head}{}{after}", joint(after.trim_start().chars().next()));
        self.input = Input::new(whole).with_cursor(head.chars().count());
        Ok(())
    }

    fn around_caret(&self) -> (&str, &str) {
        let caret = self.text().char_indices().nth(self.input.cursor());
        self.text().split_at(caret.map_or(self.text().len(), |(byte, _)| byte))
    }

    /// `placeholder` shows while the field is empty.
    pub fn render(&self, surface: &mut Surface, area: Rect, placeholder: &str, is_focused: bool) {
        let width = usize::from(area.width);
        let (before, after) = if is_focused { self.around_caret() } else { ("", self.text()) };
        // Two columns stay free for the syllable that an input method is composing.
        let before = measure::clip_start(before, width.saturating_sub(3));
        let caret = measure::width(&before);
        let shown = match self.text() {
            "" => Span::styled(measure::clip(placeholder, width), theme::MUTED),
            _ if self.is_selected && is_focused => Span::styled(before, theme::SELECTED),
            _ => Span::raw(before + measure::clip(after, width.saturating_sub(caret))),
        };
        surface.show(shown, area);
        if is_focused && !area.is_empty() {
            surface.caret = Some(Position::new(area.x + caret as u16, area.y));
        }
    }
}
