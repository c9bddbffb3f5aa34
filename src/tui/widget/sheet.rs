//! Lines of text: laying them out, and showing them with a scroll bar.

use std::cell::{Cell, Ref, RefCell};
use std::ops::Range;

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::scroll::Scroll;
use crate::text::{Lang, measure};
use crate::tui::canvas::{Canvas, columns};
use crate::tui::theme;

pub struct Sheet<'a> {
    pub lines: &'a [Line<'a>],
    pub scroll: &'a Scroll,
}

impl Sheet<'_> {
    /// The columns on the right that lines must leave to the scroll bar.
    pub const GUTTER: i32 = 2;

    pub fn draw(&self, canvas: &mut Canvas) {
        let total = self.lines.len() as i32;
        let window = self.scroll.window(canvas.height, total);
        for (index, y) in window.clone().zip(0..) {
            canvas.line(0, y, &self.lines[index as usize]);
        }
        draw_scroll_bar(canvas, window, total);
    }
}

pub fn draw_scroll_bar(canvas: &mut Canvas, window: Range<i32>, total: i32) {
    if window.len() as i32 >= total {
        return;
    }
    let (x, bottom) = (canvas.width - 1, canvas.height - 1);
    let row = |line: i32| (i64::from(line) * i64::from(canvas.height) / i64::from(total)) as i32;
    let thumb = row(window.start)..=row(window.end - 1);
    for y in 0..=bottom {
        let (glyph, style) = match y {
            0 if window.start > 0 => ('↑', theme::ACCENT),
            _ if y == bottom && window.end < total => ('↓', theme::ACCENT),
            _ if thumb.contains(&y) => ('┃', theme::ACCENT),
            _ => ('│', theme::MUTED),
        };
        canvas.put(x, y, glyph, style);
    }
}

pub fn paragraph(text: &str, width: usize, style: Style) -> Vec<Line<'static>> {
    measure::wrap(text, width)
        .into_iter()
        .map(|line| Line::styled(line.to_owned(), style))
        .collect()
}

pub fn indent(mut line: Line<'static>, columns: i32) -> Line<'static> {
    line.spans.insert(0, Span::raw(" ".repeat(columns.max(0) as usize)));
    line
}

/// A heading with its text wrapped beside it, or below it if the heading takes half the width.
pub fn entry((heading, style): (&str, Style), text: &str, width: i32) -> Vec<Line<'static>> {
    let is_beside = columns(heading) * 2 <= width;
    let margin = if is_beside { columns(heading) + 2 } else { 2 };
    let body = paragraph(text, (width - margin).max(1) as usize, theme::PLAIN);
    let mut body: Vec<Line> = body.into_iter().map(|line| indent(line, margin)).collect();
    match body.first_mut() {
        Some(first) if is_beside => first.spans[0] = Span::styled(format!("{heading}  "), style),
        _ => drop(body.splice(0..0, paragraph(heading, width as usize, style))),
    }
    body
}

/// Lines that are laid out again only when the width or the language changes.
#[derive(Debug, Default)]
pub struct LaidOut {
    made_for: Cell<Option<(i32, Lang)>>,
    lines: RefCell<Vec<Line<'static>>>,
}

impl LaidOut {
    pub fn get(
        &self,
        width: i32,
        lang: Lang,
        lay_out: impl FnOnce() -> Vec<Line<'static>>,
    ) -> Ref<'_, Vec<Line<'static>>> {
        if self.made_for.replace(Some((width, lang))) != Some((width, lang)) {
            self.lines.replace(lay_out());
        }
        self.lines.borrow()
    }
}
