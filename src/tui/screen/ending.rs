//! The keys that every result screen has.

use crate::text::Lang;
use crate::tui::context::Context;
use crate::tui::event::{Effect, Event, Exit};
use crate::tui::keymap::{self, Binding, Hint, Key, bind};
use crate::tui::widget::scroll::{self, Scroll};

/// How a result screen is left.
#[derive(Debug, Clone, Copy)]
pub enum Leave {
    Again,
    Back,
}

/// Whether a result is of a game just played or of one from the history.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Occasion {
    Played,
    Replayed,
}

#[derive(Debug, Clone, Copy)]
enum Command {
    Leave(Leave),
    Copy,
    Quit,
}

pub struct Ending {
    occasion: Occasion,
    pub scroll: Scroll,
}

impl Ending {
    pub fn new(occasion: Occasion) -> Self {
        Self { occasion, scroll: Scroll::default() }
    }

    fn bindings(&self) -> [Binding<Command>; 4] {
        let is_replay = self.occasion == Occasion::Replayed;
        let again = if is_replay { Lang::key_replay } else { Lang::key_again };
        let back = if is_replay { Lang::key_back } else { Lang::key_menu };
        [
            bind(again, 1, &[(const { Key::char('r') }, Command::Leave(Leave::Again))]),
            bind(Lang::key_copy, 1, &[(const { Key::char('c') }, Command::Copy)])
                .meaning(Lang::means_copy),
            bind(back, 1, &[(Key::ESC, Command::Leave(Leave::Back))]),
            bind(Lang::key_quit, 1, &[(const { Key::char('q') }, Command::Quit)])
                .meaning(Lang::means_leave),
        ]
    }

    pub fn hints(&self) -> Vec<Hint> {
        [keymap::hints(&self.bindings()), keymap::unlisted(&scroll::KEYS)].concat()
    }

    pub fn update(&mut self, event: &Event, context: &mut Context) -> Option<Leave> {
        match keymap::command(&self.bindings(), event) {
            Some(Command::Leave(leave)) => return Some(leave),
            Some(Command::Copy) => {
                // The very text that leaving prints, so the two cannot differ.
                context.effects.extend(context.last_result().map(Effect::Copy));
                context.tell(&Lang::copied);
            }
            Some(Command::Quit) => context.effects.push(Effect::Exit(Exit::Quit)),
            None if self.scroll.update(event) => {}
            None => super::reject(event, &Lang::no_such_key, context),
        }
        None
    }
}
