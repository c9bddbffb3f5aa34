//! A seed that everyone makes: the random one is shown, then each player adds a word unseen.

use ratatui::layout::{Constraint, Layout, Position};

use crate::game::label;
use crate::game::seed::{Seed, Word};
use crate::input::InputError;
use crate::text::{Lang, measure};
use crate::tui::context::Context;
use crate::tui::event::Event;
use crate::tui::key::Key;
use crate::tui::keymap::{Hint, Keymap, bind};
use crate::tui::surface::{self, Surface};
use crate::tui::theme;
use crate::tui::widget::dialog::{Dialog, Outcome};
use crate::tui::widget::field::Field;

pub struct Words {
    seed: Seed,
    field: Field,
    words: Vec<Word>,
}

#[derive(Debug, Clone, Copy)]
enum Command {
    Enter,
    Cancel,
}

impl Words {
    pub fn new(seed: Seed) -> Self {
        Self { seed, field: Field::default(), words: Vec::new() }
    }

    fn keymap(&self) -> Keymap<Command> {
        let is_enough = self.field.filled().is_none() && self.words.len() >= Word::FEWEST;
        Keymap::new([
            bind(
                if is_enough { Lang::key_done } else { Lang::key_add_word },
                [(Key::ENTER, Command::Enter)],
            ),
            bind(Lang::key_cancel, [(Key::ESC, Command::Cancel)]),
        ])
    }
}

/// Even giving up is an answer, `None`, since the seed has been seen by then.
impl Dialog for Words {
    type Answer = Option<Vec<Word>>;

    fn update(&mut self, event: &Event, context: &mut Context) -> Outcome<Option<Vec<Word>>> {
        match (self.keymap().command(event), self.field.filled().map(Word::new)) {
            (Some(Command::Cancel), _) => return Outcome::Answered(None),
            (Some(Command::Enter), None) if self.words.len() >= Word::FEWEST => {
                return Outcome::Answered(Some(self.words.clone()));
            }
            (Some(Command::Enter), None) => context.refuse(&Lang::needs_two_words),
            (Some(Command::Enter), Some(None)) => context.refuse(&InputError::Word),
            (Some(Command::Enter), Some(Some(word))) => {
                self.words.push(word);
                self.field = Field::default();
            }
            (None, _) => _ = self.field.update(event, context),
        }
        Outcome::Open
    }

    fn hints(&self) -> Vec<Hint> {
        self.keymap().hints()
    }

    fn render(&self, surface: &mut Surface) {
        let lang = surface.lang;
        let inside = surface.popup(lang.words_title(), (62, 7));
        let [advice, shown, _, entry] = Layout::vertical([
            Constraint::Fill(1),
            Constraint::Length(1),
            Constraint::Length(1),
            Constraint::Length(1),
        ])
        .areas(inside);
        surface.centred_lines(
            surface::wrapped(lang.advise_words(), advice.width, theme::PLAIN),
            advice,
        );
        surface.caption(
            &(lang.seed_line(self.seed.as_str()) + &"+●●●".repeat(self.words.len())),
            theme::GOLD,
            shown,
        );
        let hidden = "●".repeat(
            measure::glyphs(&label::compose(self.field.text()))
                .count()
                .min(Word::MAX_CHARACTERS + 1),
        );
        let typed = surface.caption(
            &format!("{} ▶ {hidden}", lang.word_number(self.words.len() + 1)),
            theme::STRONG,
            entry,
        );
        surface.caret = Some(Position::new(typed.right(), typed.y));
    }

    fn is_typing(&self) -> bool {
        true
    }
}
