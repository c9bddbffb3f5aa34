//! A form's fields, each in a box with its question, and advice or a banner beneath.

use ratatui::symbols::line;
use ratatui::text::Span;

use super::banner::{self, Worded};
use super::border;
use super::field::Field;
use super::prompt::Prompt;
use crate::tui::canvas::{Canvas, columns};
use crate::tui::event::Target;
use crate::tui::theme;

const BOX_ROWS: i32 = 3;
/// A box, and two rows for a banner.
const PITCH: i32 = BOX_ROWS + 2;
const WIDEST: i32 = 100;

pub struct Question {
    pub prompt: &'static str,
    pub placeholder: String,
    pub advice: String,
    /// A count, set into the box's lower edge.
    pub note: Option<Span<'static>>,
}

pub struct Questions<'a> {
    pub fields: &'a [Field],
    pub questions: &'a [Question],
    pub focus: usize,
    pub banner: Option<Worded<'a>>,
}

impl Questions<'_> {
    /// The rows of one question at a time, which is what a small window shows.
    const SINGLE_ROWS: i32 = 10;

    fn all_rows(&self) -> i32 {
        self.fields.len() as i32 * PITCH - 1
    }

    fn all_fit(&self, canvas: &Canvas) -> bool {
        let widest = self.questions.iter().map(|question| columns(question.prompt)).max();
        canvas.height >= self.all_rows() && canvas.width >= widest.unwrap_or(0) + 8
    }

    /// The rows that the form takes at the foot of this canvas.
    pub fn rows(&self, canvas: &Canvas) -> i32 {
        if self.all_fit(canvas) { self.all_rows() } else { Self::SINGLE_ROWS }
    }

    pub fn draw(&self, canvas: &mut Canvas, top: i32) {
        let all_fit = self.all_fit(canvas);
        let mut canvas = canvas.middle((canvas.width - 2).min(WIDEST));
        let focused = &self.questions[self.focus];
        let box_top = if all_fit {
            for (index, question) in self.questions.iter().enumerate() {
                self.draw_box(
                    &mut canvas.rows(top + index as i32 * PITCH, BOX_ROWS),
                    index,
                    question.prompt,
                );
            }
            top + self.focus as i32 * PITCH
        } else {
            Prompt(focused.prompt).draw(&mut canvas.rows(top + 1, 2));
            let step = format!("{}/{}", self.focus + 1, self.fields.len());
            self.draw_box(&mut canvas.rows(top + 3, BOX_ROWS), self.focus, &step);
            top + 3
        };
        if self.banner.is_none() {
            let lines = canvas.wrap(&focused.advice);
            canvas.centred_lines(box_top + BOX_ROWS, &lines, theme::MUTED);
        }
        banner::draw(self.banner, &mut canvas, box_top + BOX_ROWS, box_top);
    }

    fn draw_box(&self, canvas: &mut Canvas, index: usize, title: &str) {
        let (question, is_focused) = (&self.questions[index], index == self.focus);
        canvas.hotspot(Target::Item(index));
        if is_focused {
            border::draw(canvas, line::THICK, theme::ink(theme::SKY));
        } else {
            border::draw(canvas, line::ROUNDED, theme::MUTED);
        }
        border::title(canvas, title, if is_focused { theme::STRONG } else { theme::MUTED });
        if let Some(note) = &question.note {
            let text = format!(" {} ", note.content);
            canvas.text(canvas.width - 2 - columns(&text), BOX_ROWS - 1, &text, note.style);
        }
        self.fields[index].draw(
            &mut canvas.part(3, 1, canvas.width - 5, 1),
            &question.placeholder,
            is_focused,
        );
    }
}
