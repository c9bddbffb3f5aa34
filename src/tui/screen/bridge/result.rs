//! The bridge's result: the spec's lines, the time and a record.

use std::time::Duration;

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;

use super::crossing::Crossing;
use super::record;
use super::walk::Walk;
use crate::game::bridge::Status;
use crate::play::BridgeSeries;
use crate::store::Bests;
use crate::text::{Lang, bridge as wording};
use crate::tui::context::Context;
use crate::tui::surface::{self, Surface};
use crate::tui::theme;
use crate::tui::widget::picture::bridge::{BridgePicture, Map};

pub struct BridgeResult {
    pub crossing: Crossing,
    /// The oldest records have none.
    pub time: Option<Duration>,
    /// The records from before this game. A game from the history is not set against any.
    before: Option<Box<Bests>>,
}

impl BridgeResult {
    /// Stores the game, which is then also what leaving prints.
    pub fn played(crossing: Crossing, context: &mut Context) -> Self {
        let series = crossing.series.clone();
        let time = Some(crossing.watch.time());
        let before = context.history().map(|history| Box::new(history.bests()));
        context.keep(series.past(time));
        context.exit_text = Some(Box::new(move |lang| wording::exit_text(&series, time, lang)));
        Self { crossing, time, before }
    }

    /// Its picture plays the game once more.
    pub fn past(series: BridgeSeries, time: Option<Duration>, context: &Context) -> Self {
        let walk = Walk::replay(&series, context);
        Self { crossing: Crossing { walk, ..Crossing::new(series, context) }, time, before: None }
    }

    pub fn render(&self, surface: &mut Surface, area: Rect) {
        let lines = self.lines(area.width, surface.lang);
        let gap = u16::from(area.height >= 20);
        let [picture, _, heading, map, _, facts] = Layout::vertical([
            Constraint::Fill(1),
            Constraint::Length(gap),
            Constraint::Length(1),
            Constraint::Length(2 + u16::from(area.height >= 30)),
            Constraint::Length(gap),
            Constraint::Length((lines.len() as u16).min(area.height - 3) + gap),
        ])
        .areas(area);
        let scene = self.crossing.walk.scene();
        surface.show(&BridgePicture { scene: &scene, theme: surface.context.theme }, picture);
        surface.caption(surface.lang.final_result(), theme::ACCENT, heading);
        surface.show(Map(self.crossing.series.game()), map);
        surface.centred_lines(lines, facts);
    }

    fn lines(&self, width: u16, lang: Lang) -> Vec<Line<'static>> {
        let series = &self.crossing.series;
        let game = series.game();
        let verdict = match series {
            BridgeSeries::Journey(journey) => vec![wording::distance(journey, lang)],
            _ => wording::verdict(game, lang),
        };
        let has_won = series.is_over() && game.status() == Status::Crossed;
        let outcome = if has_won { theme::GOOD } else { theme::BAD };
        let winner = theme::name(series.member(game.turn()));
        let mut facts: Vec<_> = verdict.into_iter().zip([outcome, theme::STRONG, winner]).collect();
        if let BridgeSeries::Party(game, board) = series {
            facts.push((wording::points(board, game.points(), lang), theme::PLAIN));
        }
        if let Some(time) = self.time {
            facts.push((lang.time_line(&wording::time(time, lang)), theme::PLAIN));
        }
        if let Some(before) = &self.before {
            facts.extend(record::line(&series.past(self.time), before, lang));
        }
        facts.iter().flat_map(|(text, style)| surface::wrapped(text, width, *style)).collect()
    }
}
