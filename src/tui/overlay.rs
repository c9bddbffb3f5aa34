//! What can lie over any screen: the help, and the question before a game is dropped.

use ratatui::text::Line;

use super::canvas::{Canvas, columns};
use super::context::{Context, View};
use super::event::Event;
use super::keymap::{self, Binding, Hint, Key, bind};
use super::screen::{self, Outline};
use super::theme;
use super::widget::prompt::{Buttons, Prompt};
use super::widget::scroll::{self, Scroll};
use super::widget::sheet::{self, Sheet};
use super::widget::{banner, border};
use crate::text::{Lang, measure};

pub enum Overlay {
    Help(Scroll),
    Confirm { drops: bool },
}

pub enum Verdict {
    Open,
    Closed,
    Drop,
}

#[derive(Debug, Clone, Copy)]
enum Answer {
    Keep,
    Drop,
    Switch,
    Chosen,
}

const CLOSE: [Binding<()>; 1] =
    [bind(Lang::key_close, 1, &[(Key::ESC, ()), (Key::ENTER, ()), (Key::char('q'), ())])];
const CONFIRM: [Binding<Answer>; 4] = [
    bind(Lang::key_keep_playing, 2, &[(Key::char('n'), Answer::Keep), (Key::ESC, Answer::Keep)]),
    bind(Lang::key_drop, 1, &[(Key::char('y'), Answer::Drop)]),
    bind(Lang::key_choose, 2, &[(Key::LEFT, Answer::Switch), (Key::RIGHT, Answer::Switch)]),
    bind(Lang::key_confirm, 1, &[(Key::ENTER, Answer::Chosen)]),
];

impl Overlay {
    pub fn help() -> Self {
        Self::Help(Scroll::default())
    }

    pub fn confirm() -> Self {
        Self::Confirm { drops: false }
    }

    pub fn hints(&self) -> Vec<Hint> {
        match self {
            Self::Help(_) => [keymap::hints(&CLOSE), keymap::hints(&scroll::KEYS)].concat(),
            Self::Confirm { .. } => keymap::hints(&CONFIRM),
        }
    }

    pub fn update(&mut self, event: &Event, context: &mut Context) -> Verdict {
        match self {
            Self::Help(_) if keymap::command(&CLOSE, event).is_some() => return Verdict::Closed,
            Self::Help(scroll) => {
                if !scroll.update(event) {
                    screen::reject(event, &Lang::close_help_first, context);
                }
            }
            Self::Confirm { drops } => match keymap::command(&CONFIRM, event) {
                Some(Answer::Chosen) if *drops => return Verdict::Drop,
                Some(Answer::Drop) => return Verdict::Drop,
                Some(Answer::Keep | Answer::Chosen) => return Verdict::Closed,
                Some(Answer::Switch) => *drops = !*drops,
                None => screen::reject(event, &Lang::yes_or_no, context),
            },
        }
        Verdict::Open
    }

    pub fn draw(&self, canvas: &mut Canvas, view: View, outline: &Outline, everywhere: &[Hint]) {
        let lang = view.lang;
        canvas.begin_layer();
        match self {
            Self::Help(scroll) => {
                let width = canvas.width.min(68);
                let lines = help_lines(outline, everywhere, lang, (width - 6) as usize);
                let mut inside =
                    border::popup(canvas, width, lines.len() as i32 + 3, lang.key_help());
                let (width, height) = (inside.width, inside.height);
                Sheet { lines: &lines, scroll }.draw(&mut inside.rows(0, height - 1));
                banner::draw(
                    view.banner,
                    &mut inside.part(0, 0, width, height),
                    height - 1,
                    height,
                );
            }
            Self::Confirm { drops } => {
                let mut inside = border::popup(canvas, 48, 8, outline.title);
                let choices =
                    [(Key::char('n'), lang.key_keep_playing()), (Key::char('y'), lang.key_drop())];
                Prompt(lang.ask_drop()).draw(&mut inside.rows(1, 2));
                Buttons { choices, chosen: usize::from(*drops) }.draw(&mut inside.rows(3, 1));
                banner::draw(view.banner, &mut inside, 5, 3);
            }
        }
    }
}

/// What the screen is about, then every key that works on it, straight from the bindings.
fn help_lines(
    outline: &Outline,
    everywhere: &[Hint],
    lang: Lang,
    width: usize,
) -> Vec<Line<'static>> {
    let caps = |hint: &Hint| hint.keys.iter().map(|key| key.cap()).collect::<Vec<_>>().join(" ");
    let widest =
        outline.hints.iter().chain(everywhere).map(|hint| columns(&caps(hint))).max().unwrap_or(0);
    let key_lines = |hint: &Hint| {
        let caps = measure::pad(&caps(hint), widest as usize);
        sheet::entry((&caps, theme::ACCENT), (hint.meaning)(lang), width as i32)
    };
    let mut lines = sheet::paragraph(outline.about, width, theme::PLAIN);
    lines.push(Line::default());
    lines.extend(outline.hints.iter().chain(everywhere).flat_map(key_lines));
    lines
}
