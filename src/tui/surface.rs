//! One frame while it is drawn. Besides its cells it yields what can be clicked, and the caret.

use ratatui::buffer::{Buffer, CellWidth};
use ratatui::layout::{Constraint, Margin, Position, Rect};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType, Clear, Padding, StatefulWidget, Widget};

use super::context::Context;
use super::event::Target;
use super::theme;
use super::widget::scrollbar::Scrollbar;
use crate::text::{Lang, measure};

#[derive(Debug, Default)]
pub struct Hotspots(Vec<(Rect, Target)>);

pub struct Surface<'a> {
    pub buffer: &'a mut Buffer,
    pub context: &'a Context,
    pub lang: Lang,
    pub hotspots: Hotspots,
    /// The terminal's own cursor, which is where an input method shows its syllable.
    pub caret: Option<Position>,
    /// Where the uppermost screen or dialog wants the banner.
    banner_slot: Option<Rect>,
}

impl Hotspots {
    pub fn at(&self, position: Position) -> Option<Target> {
        self.0.iter().rev().find(|(area, _)| area.contains(position)).map(|&(_, target)| target)
    }
}

pub fn columns(text: &str) -> u16 {
    measure::width(text).try_into().unwrap_or(u16::MAX)
}

pub fn line_columns(line: &Line) -> u16 {
    line.iter().map(|span| columns(&span.content)).fold(0, u16::saturating_add)
}

/// The part of `area` in its middle that is at most this wide.
pub fn middle(area: Rect, width: u16) -> Rect {
    let width = width.min(area.width);
    Rect { x: area.x + (area.width - width) / 2, width, ..area }
}

/// The `index`th row of `area`, which is empty if there is none.
pub fn row(area: Rect, index: usize) -> Rect {
    area.rows().nth(index).unwrap_or(Rect { height: 0, ..area })
}

pub fn wrapped(text: &str, width: u16, style: Style) -> Vec<Line<'static>> {
    measure::wrap(text, width.into())
        .into_iter()
        .map(|line| Line::styled(line.to_owned(), style))
        .collect()
}

pub fn card(title: &str, style: Style) -> Block<'static> {
    let block = Block::bordered().border_type(BorderType::Rounded).border_style(style.not_bold());
    if title.is_empty() {
        block
    } else {
        block.title(Line::styled(format!(" {title} "), style.bold()))
    }
}

impl<'a> Surface<'a> {
    pub fn new(buffer: &'a mut Buffer, context: &'a Context) -> Self {
        Self {
            buffer,
            context,
            lang: context.lang,
            hotspots: Hotspots::default(),
            caret: None,
            banner_slot: None,
        }
    }

    pub fn show(&mut self, widget: impl Widget, area: Rect) {
        let area = area.intersection(self.buffer.area);
        if !area.is_empty() {
            widget.render(area, self.buffer);
        }
    }

    /// Whole rows that were drawn earlier.
    pub fn copy(&mut self, rows: &Buffer) {
        let start = usize::from(rows.area.y) * usize::from(self.buffer.area.width);
        for (cell, drawn) in self.buffer.content.iter_mut().skip(start).zip(&rows.content) {
            cell.clone_from(drawn);
        }
    }

    pub fn show_with<W: StatefulWidget>(&mut self, widget: W, area: Rect, mut state: W::State)
    where
        W::State: Sized,
    {
        if !area.is_empty() {
            widget.render(area, self.buffer, &mut state);
        }
    }

    /// Gives the cells that the line has taken.
    pub fn centred<'t>(&mut self, line: impl Into<Line<'t>>, area: Rect) -> Rect {
        let line = line.into();
        let taken = middle(row(area, 0), line_columns(&line));
        self.show(line, taken);
        taken
    }

    /// One line of text, which ends in `…` if it is too long.
    pub fn caption(&mut self, text: &str, style: Style, area: Rect) -> Rect {
        self.centred(Line::styled(measure::clip(text, area.width.into()), style), area)
    }

    pub fn centred_lines<'t>(&mut self, lines: impl IntoIterator<Item = Line<'t>>, area: Rect) {
        for (line, row) in lines.into_iter().zip(area.rows()) {
            self.centred(line, row);
        }
    }

    /// A text in the middle of `area`, in as many lines as it takes.
    pub fn say(&mut self, text: &str, style: Style, area: Rect) {
        let lines = wrapped(text, area.width, style);
        let middle = area.centered_vertically(Constraint::Length(lines.len() as u16));
        self.centred_lines(lines, middle);
    }

    /// The banner in `slot`, or else this advice.
    pub fn advise(&mut self, advice: &str, style: Style, slot: Rect) {
        match self.context.banner {
            Some(_) => self.place_banner(slot),
            None if slot.height == 1 => _ = self.caption(advice, style, slot),
            None => self.centred_lines(wrapped(advice, slot.width, style), slot),
        }
    }

    pub fn hotspot(&mut self, area: Rect, target: Target) {
        self.hotspots.0.push((area, target));
    }

    /// Blanks `area`, and any wide character of which it would leave the left half.
    pub fn clear(&mut self, area: Rect) {
        let before = area.rows().filter_map(|row| Some((row.x.checked_sub(1)?, row.y)));
        for position in before {
            if let Some(cell) = self.buffer.cell_mut(position)
                && cell.cell_width() > 1
            {
                cell.reset();
            }
        }
        self.show(Clear, area);
    }

    /// Blanks `area` for something that lies over all else, which loses its clicks, its caret and its
    /// place for the banner.
    pub fn cover(&mut self, area: Rect) {
        self.hotspots = Hotspots::default();
        self.caret = None;
        self.banner_slot = None;
        self.clear(area);
    }

    /// A framed box that covers the rest. Gives the inside.
    pub fn popup(&mut self, title: &str, (width, height): (u16, u16)) -> Rect {
        let area = self.context.area.centered(
            Constraint::Length(width.saturating_add(4)),
            Constraint::Length(height.saturating_add(2)),
        );
        let block = card(&measure::clip(title, area.width.saturating_sub(4).into()), theme::ACCENT)
            .padding(Padding::horizontal(1));
        let inside = block.inner(area);
        self.cover(area.outer(Margin::new(1, 0)));
        self.show(block, area);
        inside
    }

    /// A few words in a frame, in the middle of `area` and over whatever is there.
    pub fn sign(&mut self, title: &str, text: &str, style: Style, area: Rect) {
        let lines = wrapped(text, area.width.saturating_sub(6), theme::STRONG);
        let width = lines.iter().map(line_columns).max().unwrap_or(0).max(columns(title));
        let size = [width + 6, lines.len() as u16 + 2].map(Constraint::Length);
        let place = area.centered(size[0], size[1]);
        let frame = card(title, style);
        let inside = frame.inner(place);
        self.clear(place);
        self.show(frame, place);
        self.centred_lines(lines, inside);
    }

    /// On the right edge of `area`, unless all of `total` is on the `page`.
    pub fn scrollbar(&mut self, area: Rect, first: usize, page: usize, total: usize) {
        self.show(Scrollbar { is_upright: true, first, page, total }, area);
    }

    pub fn place_banner(&mut self, slot: Rect) {
        self.banner_slot = Some(slot);
    }

    /// The banner comes last, so that nothing hides it. One too long for its slot lies over what is
    /// above it, so that nothing moves to make room.
    pub fn show_banner(&mut self) {
        let Context { banner: Some(banner), area: whole, .. } = self.context else { return };
        let slot = self.banner_slot.unwrap_or(row(*whole, usize::from(whole.height) - 1));
        let lines = wrapped(
            banner.text(self.lang),
            slot.width,
            if banner.is_error { theme::BAD } else { theme::GOLD },
        );
        let rows = lines.len().min(whole.height.into()) as u16;
        let area = Rect {
            y: slot.y.min(slot.bottom().saturating_sub(rows)).max(whole.y),
            height: rows,
            ..slot
        };
        self.clear(area);
        self.centred_lines(lines, area);
    }
}
