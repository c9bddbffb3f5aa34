//! The boxes of a form, each under its question.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::{BorderType, Padding};

use super::buttons;
use super::field::Field;
use crate::text::measure;
use crate::tui::event::Target;
use crate::tui::surface::{self, Surface, columns};
use crate::tui::theme;

const WIDTH: u16 = 78;
const BOX_ROWS: u16 = 3;
const ADVICE_ROWS: u16 = 2;

pub enum Content<'a> {
    /// With what stands in it while it is empty.
    Text(&'a Field, String),
    /// A choice, which is not typed.
    Fixed(Line<'a>),
}

pub struct FormBox<'a> {
    pub prompt: &'a str,
    pub content: Content<'a>,
    /// On the lower edge.
    pub note: Line<'a>,
}

pub struct Form<'a> {
    pub boxes: Vec<FormBox<'a>>,
    /// Past the last box, it is outside the form.
    pub focus: usize,
    /// About the box in focus. A banner takes its place.
    pub advice: String,
}

impl Form<'_> {
    /// A small window shows one question at a time.
    fn is_whole(&self, area: Rect) -> bool {
        let fits = |entry: &FormBox| columns(entry.prompt) + 4 <= area.width;
        area.height > 3 * BOX_ROWS + ADVICE_ROWS && self.boxes.iter().all(fits)
    }

    pub fn rows(&self, area: Rect) -> u16 {
        let questions =
            if self.is_whole(area) { self.boxes.len() as u16 * BOX_ROWS } else { BOX_ROWS + 2 };
        questions + ADVICE_ROWS
    }

    /// `whole` is what [`Self::rows`] was asked about. Gives the place of each box that is shown.
    pub fn render(self, surface: &mut Surface, area: Rect, whole: Rect) -> Vec<(usize, Rect)> {
        let [questions, advice] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(ADVICE_ROWS)])
                .areas(surface::middle(area, WIDTH));
        let is_whole = self.is_whole(whole);
        let places: Vec<(usize, Rect)> = if is_whole {
            Layout::vertical(vec![Constraint::Length(BOX_ROWS); self.boxes.len()])
                .split(questions)
                .iter()
                .copied()
                .enumerate()
                .collect()
        } else {
            let [prompt, place] =
                Layout::vertical([Constraint::Fill(1), Constraint::Length(BOX_ROWS)])
                    .areas(questions);
            let shown = self.focus.min(self.boxes.len() - 1);
            surface.centred_lines(buttons::prompt(self.boxes[shown].prompt, prompt.width), prompt);
            vec![(shown, place)]
        };
        for &(index, place) in &places {
            self.boxes[index].render(surface, place, is_whole, index == self.focus);
            surface.hotspot(place, Target::Item(index));
        }
        surface.advise(&self.advice, theme::MUTED, advice);
        places
    }
}

impl FormBox<'_> {
    fn render(&self, surface: &mut Surface, area: Rect, is_titled: bool, is_focused: bool) {
        let title = measure::clip(
            if is_titled { self.prompt } else { "" },
            area.width.saturating_sub(4).into(),
        );
        // A heavier line marks the focus where there is no colour.
        let block = if is_focused {
            surface::card(&title, theme::ACCENT).border_type(BorderType::Thick)
        } else {
            surface::card(&title, theme::MUTED)
        };
        let block =
            block.padding(Padding::horizontal(1)).title_bottom(self.note.clone().right_aligned());
        let inside = block.inner(area);
        surface.show(block, area);
        match &self.content {
            Content::Text(field, placeholder) => {
                field.render(surface, inside, placeholder, is_focused)
            }
            Content::Fixed(line) => surface.show(line, inside),
        }
    }
}
