//! An `[ERROR]` or a notice, beside what it concerns.

use ratatui::style::Style;

use crate::text::{self, Explain, Lang};
use crate::tui::canvas::Canvas;
use crate::tui::theme;

/// Worded in both languages at once, so that F2 can switch it.
#[derive(Debug, Clone)]
pub struct Banner {
    korean: String,
    english: String,
    style: Style,
}

impl Banner {
    pub fn error(error: &impl Explain) -> Self {
        Self { style: theme::BAD, ..Self::notice(&|lang| text::error_line(&error.explain(lang))) }
    }

    pub fn notice(notice: &impl Explain) -> Self {
        Self {
            korean: notice.explain(Lang::Korean),
            english: notice.explain(Lang::English),
            style: theme::GOLD,
        }
    }

    pub fn in_lang(&self, lang: Lang) -> Worded<'_> {
        Worded {
            text: if lang == Lang::Korean { &self.korean } else { &self.english },
            style: self.style,
        }
    }
}

#[derive(Debug, Clone, Copy)]
pub struct Worded<'a> {
    text: &'a str,
    style: Style,
}

/// Draws from row `top` down. A banner too long for that lies over the picture and ends just
/// above row `or_above`. Either way nothing moves to make room.
pub fn draw(banner: Option<Worded>, canvas: &mut Canvas, top: i32, or_above: i32) {
    let Some(Worded { text, style }) = banner else { return };
    let lines = canvas.wrap(text);
    let rows = lines.len() as i32;
    let top = if top + rows <= canvas.height { top } else { (or_above - rows).max(0) };
    canvas.rows(top, rows).clear();
    canvas.centred_lines(top, &lines, style);
}
