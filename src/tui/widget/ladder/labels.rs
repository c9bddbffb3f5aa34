//! The names above the rails, and the prizes with their winners below.

use ratatui::style::Style;

use super::LadderView;
use super::layout::Layout;
use crate::text::measure;
use crate::tui::canvas::{Canvas, columns};
use crate::tui::event::Target;
use crate::tui::theme;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum End {
    Names,
    Prizes,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Choice {
    pub end: End,
    pub rail: usize,
}

/// Measured once, so that a frame need not look at labels that are out of view.
#[derive(Debug, Clone)]
pub struct Labels {
    names: Vec<String>,
    prizes: Vec<String>,
    widest: (i32, i32),
}

impl Labels {
    pub fn new(
        names: impl IntoIterator<Item: Into<String>>,
        prizes: impl IntoIterator<Item: Into<String>>,
    ) -> Self {
        let names: Vec<String> = names.into_iter().map(Into::into).collect();
        let prizes: Vec<String> = prizes.into_iter().map(Into::into).collect();
        let widest = |labels: &[String]| measure::widest(labels.iter().map(String::as_str)) as i32;
        Self { widest: (widest(&names), widest(&prizes)), names, prizes }
    }

    pub fn rails(&self) -> usize {
        self.names.len()
    }

    pub(super) fn widest(&self) -> i32 {
        self.widest.0.max(self.widest.1)
    }

    /// The columns of the widest name and of the widest prize.
    pub fn widths(&self) -> (i32, i32) {
        self.widest
    }

    pub fn at(&self, Choice { end, rail }: Choice) -> &str {
        if end == End::Names { &self.names } else { &self.prizes }
            .get(rail)
            .map_or("", String::as_str)
    }

    pub fn swap_names(&mut self, first: usize, second: usize) {
        self.names.swap(first, second);
    }
}

pub fn draw(canvas: &mut Canvas, layout: &Layout, view: &LadderView) {
    let prize_row = 1 + layout.rows.len() as i32;
    for rail in layout.rails.clone().map(|rail| rail as usize) {
        let mut column = canvas.part(
            layout.x_of(rail as i32) - layout.pitch / 2,
            0,
            layout.pitch,
            canvas.height,
        );
        let (name, prize) = (Choice { end: End::Names, rail }, Choice { end: End::Prizes, rail });
        let winner = view.traces.and_then(|traces| traces.winner_at(rail));

        let prize_style = winner.map_or(theme::PLAIN, |winner| theme::name(winner).reversed());
        let mut label = |choice: Choice, y: i32, style: Style, target: Target| {
            let mut cell = column.rows(y, 1);
            cell.hotspot(target);
            draw_label(&mut cell, view.labels.at(choice), style, view.choice == Some(choice));
        };
        label(name, 0, theme::name(rail), Target::Name(rail));
        label(prize, prize_row, prize_style, Target::Prize(rail));
        if let Some(winner) = winner {
            let name = view.labels.at(Choice { end: End::Names, rail: winner });
            draw_label(&mut column.rows(prize_row + 1, 1), name, theme::name(winner), false);
        }
    }
}

fn draw_label(canvas: &mut Canvas, label: &str, style: Style, is_chosen: bool) {
    let label = measure::clip(label, (canvas.width - 2) as usize);
    let (text, style) = if is_chosen {
        (format!("[{label}]"), style.bold().reversed())
    } else {
        (format!(" {label} "), style)
    };
    canvas.text(canvas.width / 2 - columns(&text) / 2, 0, &text, style);
}
