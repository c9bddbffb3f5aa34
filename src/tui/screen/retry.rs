//! The question of both games' RetryPrompt: once more, or on to the result?

use crate::input::InputError;
use crate::input::value::Decision;
use crate::text::{Lang, Phrase};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::event::Event;
use crate::tui::keymap::{self, Binding, Hint, Key, bind};
use crate::tui::widget::prompt::Buttons;

#[derive(Debug, Clone, Copy)]
pub enum Answer {
    Decided(Decision),
    Back,
}

#[derive(Debug, Clone, Copy)]
enum Command {
    Answer(Answer),
    Switch,
    Confirm,
}

pub struct RetryQuestion {
    /// What R and Q are called in this game.
    labels: [Phrase; 2],
    chosen: Decision,
}

impl RetryQuestion {
    const RETRY: Key = Key::char('r');
    const QUIT: Key = Key::char('q');

    pub fn new(retry: Phrase, quit: Phrase) -> Self {
        Self { labels: [retry, quit], chosen: Decision::Retry }
    }

    fn bindings(&self) -> [Binding<Command>; 5] {
        use Answer::{Back, Decided};
        [
            bind(self.labels[0], 1, &[(Self::RETRY, Command::Answer(Decided(Decision::Retry)))]),
            bind(self.labels[1], 1, &[(Self::QUIT, Command::Answer(Decided(Decision::Quit)))]),
            bind(
                Lang::key_choose,
                2,
                &[(Key::LEFT, Command::Switch), (Key::RIGHT, Command::Switch)],
            ),
            bind(Lang::key_confirm, 1, &[(Key::ENTER, Command::Confirm)]),
            bind(Lang::key_back, 0, &[(Key::ESC, Command::Answer(Back))]),
        ]
    }

    pub fn hints(&self) -> Vec<Hint> {
        keymap::hints(&self.bindings())
    }

    pub fn update(&mut self, event: &Event, context: &mut Context) -> Option<Answer> {
        match keymap::command(&self.bindings(), event) {
            Some(Command::Answer(answer)) => return Some(answer),
            Some(Command::Confirm) => return Some(Answer::Decided(self.chosen)),
            Some(Command::Switch) if self.chosen == Decision::Retry => self.chosen = Decision::Quit,
            Some(Command::Switch) => self.chosen = Decision::Retry,
            None => super::reject(event, &InputError::Retry, context),
        }
        None
    }

    pub fn draw(&self, canvas: &mut Canvas, lang: Lang) {
        let choices = [(Self::RETRY, self.labels[0](lang)), (Self::QUIT, self.labels[1](lang))];
        Buttons { choices, chosen: usize::from(self.chosen == Decision::Quit) }.draw(canvas);
    }
}
