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
    Binding { hint: Hint { keys, label, meaning: label, in_bar: InBar::FirstKey }, commands }
}

/// A command that is too rare for a key of its own.
pub fn action<C>(label: Phrase, command: C) -> Binding<C> {
    let hint = Hint { keys: Vec::new(), label, meaning: label, in_bar: InBar::Actions };
    Binding { hint, commands: vec![command] }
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
        self.commands.retain(|_| applies);
        self
    }
}

impl<C: Copy> Keymap<C> {
    pub fn new(bindings: impl IntoIterator<Item = Binding<C>>) -> Self {
        Self(bindings.into_iter().filter(|binding| !binding.commands.is_empty()).collect())
    }

    pub fn command(&self, event: &Event) -> Option<C> {
        if let Event::Action(number) = event {
            let mut actions = self.0.iter().filter(|binding| binding.hint.is_action());
            return actions.nth(*number).map(|binding| binding.commands[0]);
        }
        let Event::Key(pressed) = event else { return None };
        let mut pairs =
            self.0.iter().flat_map(|binding| binding.hint.keys.iter().zip(&binding.commands));
        pairs.find(|(key, _)| *key == pressed).map(|(_, &command)| command)
    }

    pub fn hints(self) -> Vec<Hint> {
        self.0.into_iter().map(|binding| binding.hint).collect()
    }
}
