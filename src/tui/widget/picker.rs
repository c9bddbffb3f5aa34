//! A short list in a box, from which one entry is picked.

use ratatui::layout::{Constraint, Layout};
use ratatui::text::Line;
use ratatui::widgets::Paragraph;

use super::dialog::{Dialog, Outcome};
use super::list;
use crate::text::{Lang, Phrase, measure};
use crate::tui::context::Context;
use crate::tui::cursor::{Cursor, Motion};
use crate::tui::event::{Event, Target};
use crate::tui::key::Key;
use crate::tui::keymap::{Hint, InBar, Keymap, bind};
use crate::tui::surface::{self, Surface, columns};
use crate::tui::theme;

pub struct Picker<T> {
    title: Phrase,
    /// What stands above the entries.
    text: Vec<String>,
    entries: Vec<(String, T)>,
    cursor: Cursor,
    width: u16,
    is_dim: fn(&T) -> bool,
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

impl<T> Picker<T> {
    pub fn new(title: Phrase, entries: impl IntoIterator<Item = (impl Into<String>, T)>) -> Self {
        let entries =
            Vec::from_iter(entries.into_iter().map(|(label, value)| (label.into(), value)));
        let width = entries
            .iter()
            .map(|(label, _): &(String, T)| columns(label))
            .max()
            .unwrap_or(0)
            .saturating_add(4);
        Self {
            title,
            text: Vec::new(),
            entries,
            cursor: Cursor::default(),
            width,
            is_dim: |_| false,
        }
    }

    pub fn below(self, text: Vec<String>) -> Self {
        Self { text, ..self }
    }

    pub fn dimming(self, is_dim: fn(&T) -> bool) -> Self {
        Self { is_dim, ..self }
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }
}

impl<T> Picker<Option<T>> {
    /// Asks whether to do what `label` says. The first entry declines, so a hasty Enter does no harm.
    pub fn confirming(label: &str, subject: &str, deed: T, lang: Lang) -> Self {
        let entries = [(lang.keep_it(), None), (label, Some(deed))];
        Self::new(Lang::ask_sure, entries).below(vec![subject.to_owned()])
    }
}

impl<T: Clone> Dialog for Picker<T> {
    type Answer = T;

    fn update(&mut self, event: &Event, context: &mut Context) -> Outcome<T> {
        let pick = |index: usize| {
            self.entries
                .get(index)
                .map_or(Outcome::Cancelled, |(_, value)| Outcome::Answered(value.clone()))
        };
        match (keymap().command(event), Motion::of(event), event) {
            (Some(Command::Pick), ..) => return pick(self.cursor.chosen),
            (Some(Command::Cancel), ..) => return Outcome::Cancelled,
            (.., Event::Click(Target::Item(index))) => return pick(*index),
            (_, Some(motion), _) => {
                self.cursor.shift(motion, self.entries.len(), usize::from(context.area.height - 2))
            }

            _ => {}
        }
        Outcome::Open
    }

    fn hints(&self) -> Vec<Hint> {
        [Motion::keymap(InBar::TwoKeys).hints(), keymap().hints()].concat()
    }

    fn render(&self, surface: &mut Surface) {
        let title = (self.title)(surface.lang);
        let count = self.entries.len();
        let longest = self.text.iter().map(|line| columns(line).min(66)).max().unwrap_or(0);
        let width =
            self.width.max(columns(title) + 2).max(longest).min(surface.context.area.width - 4);
        let text: Vec<_> = self
            .text
            .iter()
            .flat_map(|line| surface::wrapped(line, width, theme::STRONG))
            .collect();
        let above = if text.is_empty() { 0 } else { text.len() as u16 + 1 };
        let rows = count.min(1000) as u16;
        let inside = surface.popup(title, (width, above + rows));
        let above = above.min(inside.height.saturating_sub(rows.min(4)));
        let [words, inside] =
            Layout::vertical([Constraint::Length(above), Constraint::Fill(1)]).areas(inside);
        surface.show(Paragraph::new(text), words);
        let label = |index: usize| {
            let (label, value) = &self.entries[index];
            let style = if (self.is_dim)(value) { theme::MUTED } else { theme::PLAIN };
            Line::styled(measure::clip(label, usize::from(inside.width).saturating_sub(2)), style)
        };
        list::render(surface, inside, 0..count, self.cursor, label);
    }
}
