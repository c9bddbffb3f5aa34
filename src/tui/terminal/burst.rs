//! The Windows console's events as inputs. It has no paste, only keys that come all at once.

use std::collections::HashSet;
use std::time::Duration;

use crossterm::event::{
    self, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};
use ratatui::layout::Position;

use super::input::Input;
use crate::input::MAX_BYTES;
use crate::tui::event::Event;
use crate::tui::key::Key;

/// Nobody types this many characters without a pause between them, so they are being pasted.
const PASTED_RUN: usize = 3;
/// A pause that is too short to feel after a key.
const KEY_PAUSE: Duration = Duration::from_millis(5);
/// A busy computer stalls in the middle of a paste, whose rest must not be taken for shortcuts.
const PASTE_PAUSE: Duration = Duration::from_millis(100);

/// The inputs that have arrived without a pause.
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
        if let Some(input) = input
            && self.inputs.len() <= MAX_BYTES
        {
            self.inputs.push(input);
        }
    }

    fn key(&mut self, event: KeyEvent) -> Option<Key> {
        let is_release = event.kind == KeyEventKind::Release;
        let KeyCode::Char(typed) = event.code else {
            return if is_release { None } else { Some(event.into()) };
        };
        if is_release {
            // A character that is not on the keyboard comes as a release alone, with Alt down.
            let was_pressed = typed.is_ascii() || self.pressed.remove(&typed);
            return if was_pressed { None } else { Some(Key::char(typed)) };
        }
        if !typed.is_ascii() {
            self.pressed.insert(typed);
        }
        // AltGr is reported as Ctrl with Alt.
        if event.modifiers.contains(KeyModifiers::CONTROL | KeyModifiers::ALT) {
            Some(Key::char(typed))
        } else {
            Some(event.into())
        }
    }

    /// How long a pause ends this burst.
    pub fn pause(&self) -> Duration {
        let run = self.inputs.iter().rev().take(PASTED_RUN).map_while(typed_character).count();
        if run == PASTED_RUN { PASTE_PAUSE } else { KEY_PAUSE }
    }

    /// Text with a line end inside it, or a dropped file's path, was pasted. Nobody types so fast.
    pub fn end(&mut self) -> Vec<Input> {
        let inputs = std::mem::take(&mut self.inputs);
        let text: Option<String> = inputs.iter().map(typed_character).collect();
        match text {
            Some(text) if text.len() > MAX_BYTES => vec![Input::PasteTooBig],
            Some(text) if text.trim().contains(['\n', '\t']) || has_path(&text) => {
                vec![Input::Event(Event::Paste(text))]
            }
            _ => inputs,
        }
    }
}

/// A path starts with a drive, or with two backslashes in a shared folder.
fn has_path(text: &str) -> bool {
    text.contains(r":\") || text.contains(r"\\")
}

fn typed_character(input: &Input) -> Option<char> {
    let Input::Event(Event::Key(key)) = input else { return None };
    match *key {
        Key { code: KeyCode::Enter, .. } => Some('\n'),
        Key::TAB => Some('\t'),
        Key { code: KeyCode::Char(typed), modifiers: KeyModifiers::NONE } => Some(typed),
        _ => None,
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
    }

    #[test]
    fn a_dropped_file_is_a_paste() {
        for path in [r"C:\a.csv", r"& 'c:\a b\c.xlsx'", r"\\school\3-2\a.csv"] {
            assert_eq!(typed(path), [format!("paste {path}")]);
        }
    }

    #[test]
    fn a_paste_may_stall_but_a_key_does_not_wait() {
        let pause_after = |codes: &[KeyCode]| {
            let mut burst = Burst::default();
            for &code in codes {
                burst.add(event::Event::Key(code.into()));
            }
            burst.pause()
        };
        assert_eq!(pause_after(&['C', ':', '\\'].map(KeyCode::Char)), PASTE_PAUSE);
        assert_eq!(pause_after(&[KeyCode::Char('수'), KeyCode::Enter]), KEY_PAUSE);
        assert_eq!(pause_after(&[KeyCode::Down; 5]), KEY_PAUSE);
    }

    #[test]
    fn a_character_that_is_only_released_is_taken() {
        assert_eq!(burst([('é', KeyEventKind::Release), ('u', KeyEventKind::Release)]), ["é"]);
    }
}
