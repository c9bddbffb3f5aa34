//! A short list in a box, from which one entry is picked.

use super::list;
use crate::text::{Lang, Phrase, measure};
use crate::tui::context::Context;
use crate::tui::cursor::{Cursor, Motion};
use crate::tui::event::{Event, Target};
use crate::tui::key::Key;
use crate::tui::keymap::{Hint, InBar, Keymap, bind};
use crate::tui::surface::{Surface, columns};

pub struct Picker<T> {
    title: Phrase,
    entries: Vec<(String, T)>,
    cursor: Cursor,
    width: u16,
}

pub enum Picked<T> {
    Nothing,
    Cancelled,
    Entry(T),
}

#[derive(Debug, Clone, Copy)]
enum Command {
    Pick,
    Cancel,
}

fn keymap() -> Keymap<Command> {
    Keymap::new([
        bind(Lang::key_confirm, [(Key::ENTER, Command::Pick), (Key::SPACE, Command::Pick)]),
        bind(Lang::key_back, [(Key::ESC, Command::Cancel)]),
    ])
}

impl<T: Clone> Picker<T> {
    pub fn new(title: Phrase, entries: impl IntoIterator<Item = (String, T)>) -> Self {
        let entries: Vec<_> = entries.into_iter().collect();
        let width =
            entries.iter().map(|(label, _)| columns(label)).max().unwrap_or(0).saturating_add(4);
        Self { title, entries, cursor: Cursor::default(), width }
    }

    pub fn hints(&self) -> Vec<Hint> {
        [Motion::keymap(InBar::TwoKeys).hints(), keymap().hints()].concat()
    }

    pub fn update(&mut self, event: &Event, context: &mut Context) -> Picked<T> {
        let pick = |index: usize| {
            self.entries
                .get(index)
                .map_or(Picked::Cancelled, |(_, value)| Picked::Entry(value.clone()))
        };
        match (keymap().command(event), Motion::of(event), event) {
            (Some(Command::Pick), ..) => return pick(self.cursor.chosen),
            (Some(Command::Cancel), ..) => return Picked::Cancelled,
            (.., Event::Click(Target::Item(index))) => return pick(*index),
            (_, Some(motion), _) => {
                self.cursor.shift(motion, self.entries.len(), usize::from(context.area.height - 2))
            }
            _ if event.is_typed() => context.refuse(&Lang::pick_one),
            _ => {}
        }
        Picked::Nothing
    }

    pub fn render(&self, surface: &mut Surface) {
        let title = (self.title)(surface.lang);
        let count = self.entries.len();
        let inside =
            surface.popup(title, (self.width.max(columns(title) + 2), count.min(1000) as u16));
        let label = |index: usize| {
            measure::clip(&self.entries[index].0, usize::from(inside.width).saturating_sub(2))
                .into()
        };
        list::render(surface, inside, 0..count, self.cursor, label);
    }
}
