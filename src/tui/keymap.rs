//! Keys become named commands here. The same bindings make the key bar and the help.

use super::event::Event;
use super::key::Key;
use crate::text::Phrase;

/// How much of a binding the key bar shows. The help shows all of it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum InBar {
    FirstKey,
    TwoKeys,
    Hidden,
    /// It stands by name in the list of the screen's actions, and needs no key.
    Actions,
}

/// What is shown of a binding.
#[derive(Debug, Clone)]
pub struct Hint {
    pub keys: Vec<Key>,
    pub label: Phrase,
    /// What the help says, where it has room for more than the label.
    pub meaning: Phrase,
    pub in_bar: InBar,
    /// An action that does not apply now keeps its place in the list, so that a habit never hits
    /// another.
    pub applies: bool,
    /// Whether it is about the chosen person, whom the list then names.
    pub is_personal: bool,
}

/// Keys that share one line of help, and the command of each.
pub struct Binding<C> {
    hint: Hint,
    commands: Vec<C>,
}

/// A screen's bindings, the most needed first: the last ones give way in a narrow key bar.
pub struct Keymap<C>(Vec<Binding<C>>);

pub fn bind<C>(label: Phrase, keys: impl IntoIterator<Item = (Key, C)>) -> Binding<C> {
    let (keys, commands) = keys.into_iter().unzip();
    let in_bar = InBar::FirstKey;
    let hint = Hint { keys, label, meaning: label, in_bar, applies: true, is_personal: false };
    Binding { hint, commands }
}

/// A command that is too rare for a key of its own.
pub fn action<C>(label: Phrase, command: C) -> Binding<C> {
    Binding { commands: vec![command], ..bind(label, []).in_bar(InBar::Actions) }
}

impl Hint {
    pub fn is_in_bar(&self) -> bool {
        matches!(self.in_bar, InBar::FirstKey | InBar::TwoKeys)
    }

    pub fn is_action(&self) -> bool {
        self.in_bar == InBar::Actions
    }
}

impl<C> Binding<C> {
    pub fn meaning(mut self, meaning: Phrase) -> Self {
        self.hint.meaning = meaning;
        self
    }

    pub fn in_bar(mut self, in_bar: InBar) -> Self {
        self.hint.in_bar = in_bar;
        self
    }

    /// Otherwise its keys do nothing and are not shown.
    pub fn only_if(mut self, applies: bool) -> Self {
        self.hint.applies = applies;
        self
    }

    pub fn personal(mut self, is_personal: bool) -> Self {
        self.hint.is_personal = is_personal;
        self
    }
}

impl<C: Clone> Keymap<C> {
    pub fn new(bindings: impl IntoIterator<Item = Binding<C>>) -> Self {
        let is_listed = |binding: &Binding<C>| binding.hint.applies || binding.hint.is_action();
        Self(bindings.into_iter().filter(is_listed).collect())
    }

    pub fn command(&self, event: &Event) -> Option<C> {
        match event {
            Event::Action(number) => {
                let action =
                    self.0.iter().filter(|binding| binding.hint.is_action()).nth(*number)?;
                action.hint.applies.then(|| action.commands[0].clone())
            }
            Event::Key(pressed) => {
                let applying = self.0.iter().filter(|binding| binding.hint.applies);
                let mut pairs =
                    applying.flat_map(|binding| binding.hint.keys.iter().zip(&binding.commands));
                pairs.find(|(key, _)| *key == pressed).map(|(_, command)| command.clone())
            }
            _ => None,
        }
    }

    pub fn hints(self) -> Vec<Hint> {
        self.0.into_iter().map(|binding| binding.hint).collect()
    }
}
