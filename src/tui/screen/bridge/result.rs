//! The bridge's result: the spec's lines, then luck, memory and the record.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::Crossing;
use super::stage::Rows;
use crate::game::bridge::{BridgeGame, Standing, Status};
use crate::history::Past;
use crate::text::{self, Lang, measure};
use crate::tui::canvas::{Canvas, columns};
use crate::tui::context::{Context, View};
use crate::tui::event::{Effect, Event};
use crate::tui::screen::Outline;
use crate::tui::screen::ending::{Ending, Leave, Occasion};
use crate::tui::theme;
use crate::tui::widget::banner;
use crate::tui::widget::bridge::BridgeScene;
use crate::tui::widget::bridge::map::Map;
use crate::tui::widget::sheet::{self, Sheet};

const COLUMN_GAP: i32 = 4;

type Fact = (String, Style);

pub struct BridgeResult {
    crossing: Crossing,
    /// Known once the history has answered. A replay has none.
    standing: Option<Standing>,
    ending: Ending,
}

impl BridgeResult {
    pub fn played(crossing: Crossing, context: &mut Context) -> Self {
        // The record is asked for first, so that it is the one from before this game.
        context
            .effects
            .extend([Effect::Recall, Effect::Save(Past::Bridge(crossing.game().clone()))]);
        Self::new(crossing, Occasion::Played, context)
    }

    pub fn new(crossing: Crossing, occasion: Occasion, context: &mut Context) -> Self {
        let game = crossing.game().clone();
        context.keep_result(move |lang| text::bridge::summary(&game, lang));
        Self { crossing, standing: None, ending: Ending::new(occasion) }
    }

    pub fn game(&self) -> &BridgeGame {
        self.crossing.game()
    }

    pub fn update(&mut self, event: &Event, context: &mut Context) -> Option<Leave> {
        if let Event::Recalled(digest) = event {
            self.standing = Some(self.game().standing(digest.record(self.game().plan().length)));
        }
        self.ending.update(event, context)
    }

    pub fn outline(&self, view: View) -> Outline {
        Outline {
            about: view.lang.guide_result(),
            ..self.crossing.outline(self.ending.hints(), view)
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, view: View) {
        let lines = self.lines(canvas.width, view.lang);
        let room = canvas.height - lines.len() as i32;
        let scene = room.min(Rows::new(self.game(), canvas, view.lang).scene);
        let scene = if scene < BridgeScene::LOWEST { 0 } else { scene };
        self.crossing.draw(&mut canvas.rows(0, scene), view.now, false);
        let top = (scene + room + 1).max(0) / 2;
        Sheet { lines: &lines, scroll: &self.ending.scroll }
            .draw(&mut canvas.rows(top, canvas.height - top));
        banner::draw(
            view.banner,
            canvas,
            canvas.height,
            if scene > 0 { top } else { canvas.height },
        );
    }

    fn lines(&self, width: i32, lang: Lang) -> Vec<Line<'static>> {
        let game = self.game();
        let map = Map::new(game.trail().len().max(1), width - Sheet::GUTTER);
        let centred =
            |line: Line<'static>, its_width: i32| sheet::indent(line, (width - its_width) / 2);
        let heading = Line::styled(lang.final_result(), theme::ACCENT);
        let mut lines = vec![centred(heading, columns(lang.final_result()))];
        lines.extend(map.lines(&game.trail()).into_iter().map(|line| centred(line, map.width())));
        lines.push(Line::default());

        let (left, right) = (self.verdict(lang), self.analysis(lang));
        let widest =
            |facts: &[Fact]| facts.iter().map(|(text, _)| columns(text)).max().unwrap_or(0);
        let pitch = widest(&left) + if right.is_empty() { 0 } else { COLUMN_GAP };
        if pitch + widest(&right) <= width - Sheet::GUTTER {
            let cell = |facts: &[Fact], row: usize, width: i32| {
                let (text, style) = facts.get(row).cloned().unwrap_or_default();
                Span::styled(measure::pad(&text, width as usize), style)
            };
            let row = |row: usize| Line::from(vec![cell(&left, row, pitch), cell(&right, row, 0)]);
            let rows = 0..left.len().max(right.len());
            lines.extend(rows.map(|index| centred(row(index), pitch + widest(&right))));
        } else {
            let room = width - Sheet::GUTTER - 1;
            let wrapped = left
                .iter()
                .chain(&right)
                .flat_map(|(text, style)| sheet::paragraph(text, room as usize, *style));
            lines.extend(
                wrapped.map(|line| centred(line, widest(&left).max(widest(&right)).min(room))),
            );
        }
        lines
    }

    fn verdict(&self, lang: Lang) -> Vec<Fact> {
        let game = self.game();
        let outcome = if game.status() == Status::Crossed { theme::GOOD } else { theme::BAD };
        let styles = [outcome, theme::STRONG, theme::name(game.turn())];
        let seed = (lang.seed_line(game.seed().as_str()), theme::MUTED);
        text::bridge::verdict(game, lang).into_iter().zip(styles).chain([seed]).collect()
    }

    fn analysis(&self, lang: Lang) -> Vec<Fact> {
        let game = self.game();
        let record = self.standing.map(|standing| match standing {
            Standing::NoRecord if game.seed().is_supplied() => {
                (lang.sets_no_record().into(), theme::MUTED)
            }
            Standing::First | Standing::Broke(_) => {
                (format!("★ {}", text::bridge::standing(game, standing, lang)), theme::GOLD)
            }
            _ => (text::bridge::standing(game, standing, lang), theme::PLAIN),
        });
        text::bridge::luck(game, lang)
            .into_iter()
            .map(|line| (line, theme::PLAIN))
            .chain(record)
            .collect()
    }
}
