//! Lines of text that scroll.

use std::cell::{Cell, Ref, RefCell};
use std::ops::Range;

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::text::{Lang, measure};
use crate::tui::canvas::{Canvas, columns};
use crate::tui::event::Event;
use crate::tui::keymap::{self, Binding, Key, bind};
use crate::tui::theme;

#[derive(Debug, Clone, Copy)]
pub enum Motion {
    Lines(i32),
    Pages(i32),
    Edge(i32),
}

pub const KEYS: [Binding<Motion>; 3] = [
    bind(Lang::key_scroll, 2, &[(Key::UP, Motion::Lines(-1)), (Key::DOWN, Motion::Lines(1))]),
    bind(
        Lang::key_page,
        0,
        &[(Key::PAGE_UP, Motion::Pages(-1)), (Key::PAGE_DOWN, Motion::Pages(1))],
    ),
    bind(Lang::key_ends, 0, &[(Key::HOME, Motion::Edge(-1)), (Key::END, Motion::Edge(1))]),
];

/// A window onto something longer. Only drawing knows the window's size, so drawing settles it.
#[derive(Debug, Default)]
pub struct Scroll {
    offset: Cell<i32>,
    /// How much is shown, and how much there is, as of the last frame.
    extent: Cell<(i32, i32)>,
}

impl Scroll {
    /// Whether the event was for scrolling.
    pub fn update(&mut self, event: &Event) -> bool {
        let motion = Motion::of(event);
        motion.inspect(|&motion| self.shift(motion)).is_some()
    }

    pub fn shift(&mut self, motion: Motion) {
        self.offset.set(self.offset.get().saturating_add(self.distance(motion)).max(0));
    }

    pub fn distance(&self, motion: Motion) -> i32 {
        match motion {
            Motion::Lines(lines) => lines,
            Motion::Pages(pages) => pages * (self.extent.get().0 - 1).max(1),
            Motion::Edge(direction) => direction * i32::MAX,
        }
    }

    pub fn overflows(&self) -> bool {
        let (shown, total) = self.extent.get();
        total > shown
    }

    /// The part of `total` that a window of `shown` covers.
    pub fn window(&self, shown: i32, total: i32) -> Range<i32> {
        self.extent.set((shown, total));
        let start = self.offset.get().min(total - shown).max(0);
        self.offset.set(start);
        start..(start + shown).min(total)
    }

    /// Moves as little as it takes to keep `focus` at least `margin` inside the window.
    pub fn follow(&self, focus: i32, margin: i32, shown: i32) {
        self.offset.set(self.offset.get().min(focus - margin).max(focus + margin + 1 - shown));
    }

    /// Stays put while `focus` is inside the window, and centres it once it is not.
    pub fn recentre(&self, focus: i32, shown: i32) {
        if !(0..shown).contains(&(focus - self.offset.get())) {
            self.offset.set(focus - shown / 2);
        }
    }
}

impl Motion {
    pub fn of(event: &Event) -> Option<Self> {
        match event {
            Event::Wheel(notches) => Some(Self::Lines(notches * 3)),
            _ => keymap::command(&KEYS, event),
        }
    }
}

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
