//! Announces the winners, as large as the window allows, under confetti that comes to rest.

use std::time::Instant;

use ratatui::layout::{Constraint, Flex, Layout, Margin, Rect, Size};

use ratatui::text::Line;
use ratatui::widgets::BorderType;

use super::large::Large;
use super::picture::Confetti;
use crate::game::ladder::Prize;
use crate::text::ladder::result_line;
use crate::text::prize::PrizeWords;
use crate::tui::clock::Clock;
use crate::tui::context::Context;
use crate::tui::surface::{self, Surface};
use crate::tui::theme;

const SECONDS: f32 = 2.6;

pub struct Winner {
    pub name: String,
    /// The name with what tells it from a namesake.
    pub label: String,
    pub prize: Prize,
}

pub struct Moment {
    winners: Vec<Winner>,
    words: PrizeWords,
    confetti: Clock,
}

impl Moment {
    pub fn new(winners: Vec<Winner>, words: PrizeWords, context: &Context) -> Self {
        Self { winners, words, confetti: context.clock(SECONDS) }
    }

    pub fn is_moving(&self, now: Instant) -> bool {
        !self.confetti.is_over(now)
    }

    pub fn render(&self, surface: &mut Surface, area: Rect) {
        let lang = surface.lang;
        let context = surface.context;
        surface.show(
            Confetti { progress: self.confetti.progress(context.now), theme: context.theme },
            area,
        );
        let line = |winner: &Winner| {
            let text = format!(
                "★ {} ★",
                result_line(&winner.label, &self.words.shown(&winner.prize, lang))
            );
            surface::wrapped(&text, area.width - 8, theme::STRONG)
        };
        let lines: Vec<Line> = self.winners.iter().flat_map(line).collect();
        let rows = lines.len() as u16;
        let width = lines.iter().map(surface::line_columns).max().unwrap_or(0);
        let names: Vec<&str> = self.winners.iter().map(|winner| winner.name.as_str()).collect();
        let room = Size::new(area.width - 2, area.height.saturating_sub(rows + 4));
        let words = match Large::fit(&names, room, context.theme) {
            Some(large) => {
                let [letters, words] =
                    Layout::vertical([large.rows(), rows].map(Constraint::Length))
                        .flex(Flex::Center)
                        .spacing(1)
                        .areas(area);
                surface.show(&large, letters);
                surface.clear(surface::middle(words, width + 4));
                words
            }
            None => {
                let card = area.centered(
                    Constraint::Length((width + 8).max(30)),
                    Constraint::Length(rows + 4),
                );
                surface.clear(card.outer(Margin::new(1, 0)));
                surface.show(
                    surface::card(lang.results_heading(), theme::GOLD)
                        .border_type(BorderType::Double),
                    card,
                );
                card.centered_vertically(Constraint::Length(rows))
            }
        };
        surface.centred_lines(lines, words);
    }
}
