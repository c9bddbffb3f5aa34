//! A question with two answers, and its buttons.

use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::text::{Line, Span};

use crate::text::{Explain, Lang, Phrase};
use crate::tui::context::Context;
use crate::tui::event::{Event, Target};
use crate::tui::key::Key;
use crate::tui::keymap::{Hint, InBar, Keymap, bind};
use crate::tui::surface::{self, Surface, columns};
use crate::tui::theme;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pressed {
    First,
    Second,
    Back,
}

#[derive(Debug, Clone, Copy)]
enum Command {
    Pressed(Pressed),
    Switch,
    Confirm,
}

pub struct Buttons {
    /// Each answer's key and label.
    answers: [(Key, Phrase); 2],
    chosen: Pressed,
}

/// A prompt that needs two lines breaks before its parenthesis, if both halves then fit.
pub fn prompt(text: &str, width: u16) -> Vec<Line<'static>> {
    if columns(text) <= width {
        return vec![Line::styled(text.to_owned(), theme::STRONG)];
    }
    let halves = text.find(" (").map(|space| [&text[..space], &text[space + 1..]]);
    match halves.filter(|halves| halves.iter().all(|half| columns(half) <= width)) {
        Some(halves) => halves.map(|half| Line::styled(half.to_owned(), theme::STRONG)).into(),
        None => surface::wrapped(text, width, theme::STRONG),
    }
}

impl Buttons {
    pub fn new(answers: [(Key, Phrase); 2]) -> Self {
        Self { answers, chosen: Pressed::First }
    }

    fn keymap(&self) -> Keymap<Command> {
        let [(first, first_label), (second, second_label)] = self.answers;
        Keymap::new([
            bind(first_label, [(first, Command::Pressed(Pressed::First))]),
            bind(second_label, [(second, Command::Pressed(Pressed::Second))]),
            bind(Lang::key_choose, [(Key::LEFT, Command::Switch), (Key::RIGHT, Command::Switch)])
                .in_bar(InBar::TwoKeys),
            bind(Lang::key_confirm, [(Key::ENTER, Command::Confirm)]),
            bind(Lang::key_back, [(Key::ESC, Command::Pressed(Pressed::Back))]),
        ])
    }

    pub fn hints(&self) -> Vec<Hint> {
        self.keymap().hints()
    }

    pub fn update(
        &mut self,
        event: &Event,
        wrong: &impl Explain,
        context: &mut Context,
    ) -> Option<Pressed> {
        match self.keymap().command(event) {
            Some(Command::Pressed(answer)) => return Some(answer),
            Some(Command::Confirm) => return Some(self.chosen),
            Some(Command::Switch) if self.chosen == Pressed::First => self.chosen = Pressed::Second,
            Some(Command::Switch) => self.chosen = Pressed::First,
            None if event.is_text() => context.refuse(wrong),
            None => {}
        }
        None
    }

    pub fn render(&self, surface: &mut Surface, area: Rect) {
        let labels =
            self.answers.map(|(key, label)| format!("{} {}", key.cap(), label(surface.lang)));
        let widths = labels.each_ref().map(|label| Constraint::Length(columns(label) + 4));
        let buttons: [Rect; 2] =
            Layout::horizontal(widths).flex(Flex::Center).spacing(2).areas(area);
        for (index, answer) in [Pressed::First, Pressed::Second].into_iter().enumerate() {
            let label = &labels[index];
            let button = if answer == self.chosen {
                Span::styled(format!("[ {label} ]"), theme::SELECTED)
            } else {
                Span::raw(format!("  {label}"))
            };
            surface.show(button, buttons[index]);
            surface.hotspot(buttons[index], Target::Key(self.answers[index].0));
        }
    }
}
