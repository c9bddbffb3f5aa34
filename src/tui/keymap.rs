//! Keys become named commands here. The same bindings make the key bar and the help.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::event::Event;
use crate::text::Phrase;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Key {
    pub code: KeyCode,
    pub modifiers: KeyModifiers,
}

impl Key {
    pub const UP: Self = Self::plain(KeyCode::Up);
    pub const DOWN: Self = Self::plain(KeyCode::Down);
    pub const LEFT: Self = Self::plain(KeyCode::Left);
    pub const RIGHT: Self = Self::plain(KeyCode::Right);
    pub const HOME: Self = Self::plain(KeyCode::Home);
    pub const END: Self = Self::plain(KeyCode::End);
    pub const PAGE_UP: Self = Self::plain(KeyCode::PageUp);
    pub const PAGE_DOWN: Self = Self::plain(KeyCode::PageDown);
    pub const ENTER: Self = Self::plain(KeyCode::Enter);
    pub const ESC: Self = Self::plain(KeyCode::Esc);
    pub const TAB: Self = Self::plain(KeyCode::Tab);
    pub const BACK_TAB: Self = Self::plain(KeyCode::BackTab);

    pub const fn plain(code: KeyCode) -> Self {
        Self { code, modifiers: KeyModifiers::NONE }
    }

    pub const fn char(character: char) -> Self {
        Self::plain(KeyCode::Char(character))
    }

    pub const fn function(number: u8) -> Self {
        Self::plain(KeyCode::F(number))
    }

    pub const fn with(self, modifiers: KeyModifiers) -> Self {
        Self { code: self.code, modifiers }
    }

    pub const fn control(letter: char) -> Self {
        Self::char(letter).with(KeyModifiers::CONTROL)
    }

    /// What is printed on the key.
    pub fn cap(self) -> String {
        let name = match self.code {
            KeyCode::Up => "↑".into(),
            KeyCode::Down => "↓".into(),
            KeyCode::Left => "←".into(),
            KeyCode::Right => "→".into(),
            KeyCode::Enter => "Enter".into(),
            KeyCode::PageUp => "PgUp".into(),
            KeyCode::PageDown => "PgDn".into(),
            KeyCode::BackTab => "Shift-Tab".into(),
            KeyCode::Char(letter) if letter != ' ' => letter.to_ascii_uppercase().into(),
            other => other.to_string(),
        };
        match self.modifiers {
            KeyModifiers::CONTROL => format!("Ctrl-{name}"),
            KeyModifiers::SHIFT => format!("Shift-{name}"),
            _ => name,
        }
    }
}

impl From<KeyEvent> for Key {
    fn from(event: KeyEvent) -> Self {
        // Shift is already part of a character and of Shift-Tab.
        let implied = matches!(event.code, KeyCode::Char(_) | KeyCode::BackTab);
        Self {
            code: event.code,
            modifiers: if implied {
                event.modifiers - KeyModifiers::SHIFT
            } else {
                event.modifiers
            },
        }
    }
}

/// Keys that share one line of help.
#[derive(Debug, Clone, Copy)]
pub struct Binding<C: 'static> {
    pub keys: &'static [(Key, C)],
    pub label: Phrase,
    /// What the help says, where it has room for more than the label.
    pub meaning: Phrase,
    /// How many of the keys the key bar shows. The help shows them all.
    pub in_bar: usize,
}

pub const fn bind<C>(label: Phrase, in_bar: usize, keys: &'static [(Key, C)]) -> Binding<C> {
    Binding { keys, label, meaning: label, in_bar }
}

impl<C: Copy> Binding<C> {
    pub const fn meaning(self, meaning: Phrase) -> Self {
        Self { meaning, ..self }
    }
}

/// A binding without its commands, for those who only show it.
#[derive(Debug, Clone)]
pub struct Hint {
    pub keys: Vec<Key>,
    pub label: Phrase,
    pub meaning: Phrase,
    pub in_bar: usize,
}

pub fn hints<C>(bindings: &[Binding<C>]) -> Vec<Hint> {
    let hint = |binding: &Binding<C>| Hint {
        keys: binding.keys.iter().map(|(key, _)| *key).collect(),
        label: binding.label,
        meaning: binding.meaning,
        in_bar: binding.in_bar,
    };
    bindings.iter().map(hint).collect()
}

/// Hints for the help alone.
pub fn unlisted<C>(bindings: &[Binding<C>]) -> Vec<Hint> {
    hints(bindings).into_iter().map(|hint| Hint { in_bar: 0, ..hint }).collect()
}

pub fn command<C: Copy>(bindings: &[Binding<C>], event: &Event) -> Option<C> {
    let Event::Key(pressed) = event else {
        return None;
    };
    bindings
        .iter()
        .flat_map(|binding| binding.keys)
        .find(|(key, _)| key == pressed)
        .map(|&(_, command)| command)
}
