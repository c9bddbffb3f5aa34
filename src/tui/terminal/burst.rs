//! The Windows console's events as inputs. It has no paste, only keys that come all at once.

use std::collections::HashSet;

use crossterm::event::{
    self, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};
use ratatui::layout::Position;

use super::input::Input;
use crate::input::MAX_BYTES;
use crate::tui::event::Event;
use crate::tui::key::Key;

/// What has arrived without a pause.
#[derive(Default)]
pub struct Burst {
    inputs: Vec<Input>,
    /// The characters beyond ASCII whose key is down.
    pressed: HashSet<char>,
}

impl Burst {
    /// Mouse movements and most key releases are dropped here, so that they wake nothing.
    pub fn add(&mut self, event: event::Event) {
        let input = match event {
            event::Event::Key(key) => self.key(key).map(|key| Input::Event(Event::Key(key))),
            event::Event::Resize(..) => Some(Input::Resize),
            event::Event::Mouse(mouse) => match mouse.kind {
                MouseEventKind::Down(MouseButton::Left) => {
                    Some(Input::Click(Position::new(mouse.column, mouse.row)))
                }
                MouseEventKind::ScrollUp => Some(Input::Event(Event::Wheel(-1))),
                MouseEventKind::ScrollDown => Some(Input::Event(Event::Wheel(1))),
                _ => None,
            },
            _ => None,
        };
        self.inputs.extend(input.filter(|_| self.inputs.len() <= MAX_BYTES));
    }

    fn key(&mut self, event: KeyEvent) -> Option<Key> {
        match (event.code, event.kind == KeyEventKind::Release) {
            // A character that is not on the keyboard comes as a release alone, with Alt down.
            (KeyCode::Char(typed), true) if !typed.is_ascii() => {
                (!self.pressed.remove(&typed)).then(|| Key::char(typed))
            }
            (_, true) => None,
            (KeyCode::Char(typed), false) => {
                self.pressed.extend((!typed.is_ascii()).then_some(typed));
                // AltGr is reported as Ctrl with Alt.
                Some(if event.modifiers.contains(KeyModifiers::CONTROL | KeyModifiers::ALT) {
                    Key::char(typed)
                } else {
                    event.into()
                })
            }
            (_, false) => Some(event.into()),
        }
    }

    /// Text with a line end inside it, or a dropped file's path, was pasted. Nobody types so fast.
    pub fn end(&mut self) -> Vec<Input> {
        let character = |input: &Input| match input {
            Input::Event(Event::Key(Key { code: KeyCode::Enter, .. })) => Some('\n'),
            Input::Event(Event::Key(Key::TAB)) => Some('\t'),
            Input::Event(Event::Key(Key {
                code: KeyCode::Char(typed),
                modifiers: KeyModifiers::NONE,
            })) => Some(*typed),
            _ => None,
        };
        let inputs = std::mem::take(&mut self.inputs);
        match inputs.iter().map(character).collect::<Option<String>>() {
            Some(text) if text.len() > MAX_BYTES => vec![Input::PasteTooBig],
            Some(text) if text.trim().contains(['\n', '\t']) || text.contains(":\\") => {
                vec![Input::Event(Event::Paste(text))]
            }
            _ => inputs,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn burst(keys: impl IntoIterator<Item = (char, KeyEventKind)>) -> Vec<String> {
        let mut burst = Burst::default();
        for (typed, kind) in keys {
            let code = if typed == '\r' { KeyCode::Enter } else { KeyCode::Char(typed) };
            burst.add(event::Event::Key(KeyEvent::new_with_kind(code, KeyModifiers::NONE, kind)));
        }
        let name = |input: Input| match input {
            Input::Event(Event::Key(key)) => key.cap(),
            Input::Event(Event::Paste(text)) => format!("paste {text}"),
            other => format!("{other:?}"),
        };
        burst.end().into_iter().map(name).collect()
    }

    fn typed(text: &str) -> Vec<String> {
        burst(
            text.chars()
                .flat_map(|typed| [(typed, KeyEventKind::Press), (typed, KeyEventKind::Release)]),
        )
    }

    #[test]
    fn a_column_is_a_paste_and_a_syllable_with_enter_is_not() {
        assert_eq!(typed("민수\rq\r"), ["paste 민수\nq\n"]);
        assert_eq!(typed("수\r"), ["수", "Enter"]);
        assert_eq!(typed("C:\\a.csv"), ["paste C:\\a.csv"]);
    }

    #[test]
    fn a_character_that_is_only_released_is_taken() {
        assert_eq!(burst([('é', KeyEventKind::Release), ('u', KeyEventKind::Release)]), ["é"]);
    }
}
