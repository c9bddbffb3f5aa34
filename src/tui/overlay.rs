//! What can lie over any screen: the help, its actions by name, and the question before a game is dropped.

use ratatui::layout::{Constraint, Layout, Margin};
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;

use super::context::Context;
use super::cursor::Motion;
use super::event::Event;
use super::key::Key;
use super::keymap::{Hint, InBar, Keymap, bind};
use super::screen::Framing;
use super::surface::{self, Surface};
use super::theme;
use super::widget::buttons::{Buttons, Pressed};
use super::widget::picker::{Picked, Picker};
use crate::text::{Lang, Phrase, measure};

pub enum Overlay {
    Help(Help),
    Actions(Picker<usize>),
    Confirm(Buttons),
}

pub struct Help {
    about: Phrase,
    hints: Vec<Hint>,
    top: usize,
}

pub enum OverlayOutcome {
    Open,
    Closed,
    /// It has closed, and the screen is to get this.
    Sends(Event),
}

fn closing() -> Keymap<()> {
    Keymap::new([bind(
        Lang::key_close,
        [Key::ESC, Key::ENTER, Key::char('q')].map(|key| (key, ())),
    )])
}

impl Overlay {
    pub fn help(framing: Framing, everywhere: Vec<Hint>) -> Self {
        Self::Help(Help {
            about: framing.about,
            hints: framing
                .hints
                .into_iter()
                .filter(|hint| !hint.is_action())
                .chain(everywhere)
                .collect(),
            top: 0,
        })
    }

    pub fn actions(hints: &[Hint], lang: Lang) -> Self {
        let labels =
            hints.iter().filter(|hint| hint.is_action()).map(|hint| (hint.label)(lang).to_owned());
        Self::Actions(Picker::new(Lang::key_more, labels.zip(0..)))
    }

    pub fn confirm() -> Self {
        Self::Confirm(Buttons::new([('n', Lang::key_keep_playing), ('y', Lang::key_drop)]))
    }

    pub fn hints(&self) -> Vec<Hint> {
        match self {
            Self::Help(_) => [closing().hints(), Motion::keymap(InBar::TwoKeys).hints()].concat(),
            Self::Actions(picker) => picker.hints(),
            Self::Confirm(question) => question.hints(),
        }
    }

    pub fn update(&mut self, event: &Event, context: &mut Context) -> OverlayOutcome {
        match self {
            Self::Help(_) if closing().command(event).is_some() => return OverlayOutcome::Closed,
            Self::Help(help) => match Motion::of(event) {
                Some(motion) => {
                    let lines = help.lines(context).len();
                    let page = usize::from(context.area.height - 2);
                    help.top = motion.from(help.top, lines.saturating_sub(page), page);
                }
                None if event.is_typed() => context.refuse(&Lang::close_help_first),
                None => {}
            },
            Self::Actions(picker) => match picker.update(event, context) {
                Picked::Entry(number) => return OverlayOutcome::Sends(Event::Action(number)),
                Picked::Cancelled => return OverlayOutcome::Closed,
                Picked::Nothing => {}
            },
            Self::Confirm(question) => match question.update(event, &Lang::yes_or_no, context) {
                Some(Pressed::Second) => return OverlayOutcome::Sends(Event::Dropped),
                Some(Pressed::First | Pressed::Back) => return OverlayOutcome::Closed,
                None => {}
            },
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
                let inside = surface.popup("", (42, 5));
                let [_, words, _, buttons, _] =
                    Layout::vertical([Constraint::Length(1); 5]).areas(inside);
                surface.caption(lang.ask_drop(), theme::STRONG, words);
                question.render(surface, buttons);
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
