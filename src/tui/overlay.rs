//! What can lie over any screen: the help, its actions by name, and the question before a game is lost.

use ratatui::layout::{Constraint, Layout, Margin};
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;

use super::context::Context;
use super::cursor::Motion;
use super::event::Event;
use super::key::Key;
use super::keymap::{Hint, InBar, Keymap, bind};
use super::letters;
use super::screen::Framing;
use super::surface::{self, Surface};
use super::theme;
use super::widget::buttons::{Buttons, Pressed};
use super::widget::dialog::{Dialog, Outcome};
use super::widget::picker::Picker;
use crate::text::{Lang, Phrase, measure};

const NAME_COLUMNS: usize = 24;

pub enum Overlay {
    Help(Help),
    /// Each entry is the action's number, unless it does not apply now.
    Actions(Picker<Option<usize>>),
    Confirm(Question),
}

pub struct Question {
    words: Phrase,
    buttons: Buttons,
    /// What a yes leads to.
    outcome: OverlayOutcome,
}

pub struct Help {
    about: Phrase,
    hints: Vec<Hint>,
    top: usize,
}

#[derive(Clone)]
pub enum OverlayOutcome {
    Open,
    Closed,
    Quits,
    /// It has closed, and the screen is to get this.
    Sends(Event),
}

fn closing() -> Keymap<()> {
    Keymap::new([bind(Lang::key_close, [Key::ESC, Key::ENTER].map(|key| (key, ())))])
}

impl Overlay {
    pub fn help(framing: Framing, everywhere: Vec<Hint>) -> Self {
        Self::Help(Help {
            about: framing.about,
            hints: framing
                .hints
                .into_iter()
                .filter(|hint| hint.applies && !hint.keys.is_empty())
                .chain(everywhere)
                .collect(),
            top: 0,
        })
    }

    /// An action that has a key as well shows it, so that the key can be learnt.
    pub fn actions(hints: &[Hint], chosen: Option<String>, lang: Lang) -> Self {
        let entry = |(number, hint): (usize, &Hint)| {
            let mut label = (hint.meaning)(lang).to_owned();
            if hint.is_personal {
                let name = chosen.as_deref().unwrap_or(lang.chosen_person());
                label = format!("{}: {label}", measure::clip(name, NAME_COLUMNS));
            }
            if let Some(key) = hint.keys.first() {
                label = format!("{label} ({})", key.cap());
            }
            (label, hint.applies.then_some(number))
        };
        let entries = hints.iter().filter(|hint| hint.is_action()).enumerate().map(entry);
        Self::Actions(Picker::new(Lang::key_more, entries).dimming(Option::is_none))
    }

    pub fn ask_to_drop(words: Phrase) -> Self {
        let buttons =
            Buttons::new([(letters::NO, Lang::key_keep_playing), (letters::YES, Lang::key_drop)]);
        Self::Confirm(Question { words, buttons, outcome: OverlayOutcome::Sends(Event::Dropped) })
    }

    pub fn ask_to_quit(words: Phrase) -> Self {
        let buttons =
            Buttons::new([(letters::NO, Lang::key_keep_playing), (letters::QUIT, Lang::key_quit)]);
        Self::Confirm(Question { words, buttons, outcome: OverlayOutcome::Quits })
    }

    pub fn hints(&self) -> Vec<Hint> {
        match self {
            Self::Help(_) => [closing().hints(), Motion::keymap(InBar::TwoKeys).hints()].concat(),
            Self::Actions(picker) => picker.hints(),
            Self::Confirm(question) => question.buttons.hints(),
        }
    }

    pub fn update(&mut self, event: &Event, context: &mut Context) -> OverlayOutcome {
        match self {
            Self::Help(help) => match Motion::of(event) {
                Some(motion) => {
                    let lines = help.lines(context).len();
                    let page = usize::from(context.area.height - 2);
                    help.top = motion.from(help.top, lines.saturating_sub(page), page);
                }
                None if event.is_typed() => return OverlayOutcome::Closed,
                None => {}
            },
            Self::Actions(picker) => match picker.update(event, context) {
                Outcome::Answered(Some(number)) => {
                    return OverlayOutcome::Sends(Event::Action(number));
                }
                Outcome::Answered(None) => context.tell(&Lang::does_not_apply),
                Outcome::Cancelled => return OverlayOutcome::Closed,
                Outcome::Open => {}
            },
            Self::Confirm(question) => {
                match question.buttons.update(event, &Lang::press_a_button, context) {
                    Some(Pressed::Second) => return question.outcome.clone(),
                    Some(Pressed::First | Pressed::Back) => return OverlayOutcome::Closed,
                    None => {}
                }
            }
        }
        OverlayOutcome::Open
    }

    pub fn render(&self, surface: &mut Surface) {
        let lang = surface.lang;
        match self {
            Self::Help(help) => {
                let lines = help.lines(surface.context);
                let inside = surface
                    .popup(lang.key_help(), (Help::width(surface.context), lines.len() as u16));
                let total = lines.len();
                let page = usize::from(inside.height);
                let top = help.top.min(total.saturating_sub(page));
                surface.show(Paragraph::new(lines).scroll((top as u16, 0)), inside);
                surface.scrollbar(inside.outer(Margin::new(2, 0)), top, page, total);
            }
            Self::Actions(picker) => picker.render(surface),
            Self::Confirm(question) => {
                let width = (surface.context.area.width - 4).min(52);
                let lines = surface::wrapped((question.words)(lang), width, theme::STRONG);
                let rows = [1, lines.len() as u16, 1, 1, 1];
                let inside = surface.popup("", (width, rows.iter().sum()));
                let [_, words, _, buttons, _] =
                    Layout::vertical(rows.map(Constraint::Length)).areas(inside);
                surface.centred_lines(lines, words);
                question.buttons.render(surface, buttons);
            }
        }
    }
}

impl Help {
    fn width(context: &Context) -> u16 {
        (context.area.width - 4).min(70)
    }

    /// What the screen is about, then every key that works on it, straight from the bindings.
    fn lines(&self, context: &Context) -> Vec<Line<'static>> {
        let lang = context.lang;
        let width = Self::width(context);
        let caps =
            |hint: &Hint| hint.keys.iter().map(|key| key.cap()).collect::<Vec<_>>().join(" ");
        let indent =
            self.hints.iter().map(|hint| measure::width(&caps(hint))).max().unwrap_or(0) + 2;
        let mut lines = surface::wrapped((self.about)(lang), width, theme::PLAIN);
        lines.push(Line::default());
        for hint in &self.hints {
            let mut caps = caps(hint);
            for meaning in
                measure::wrap((hint.meaning)(lang), usize::from(width).saturating_sub(indent))
            {
                let caps =
                    Span::styled(measure::pad(&std::mem::take(&mut caps), indent), theme::ACCENT);
                lines.push(Line::from(vec![caps, meaning.into()]));
            }
        }
        lines
    }
}
