//! The screen while someone is on the bridge: the scene, the queue, the map and the question.

use ratatui::text::{Line, Span};

use super::Crossing;
use crate::game::bridge::BridgeGame;
use crate::text::Lang;
use crate::tui::canvas::Canvas;
use crate::tui::context::View;
use crate::tui::screen::retry::RetryQuestion;
use crate::tui::theme;
use crate::tui::widget::banner;
use crate::tui::widget::bridge::BridgeScene;
use crate::tui::widget::bridge::map::Map;
use crate::tui::widget::prompt::Prompt;

/// One row for the buttons and one for a banner.
const ANSWER_ROWS: i32 = 2;

/// What stands below the map.
#[derive(Clone, Copy)]
pub enum Stage<'a> {
    Choosing,
    Asking(&'a RetryQuestion),
    Watching,
}

/// The heights of the parts. They are the same in every state, so the scene never jumps.
pub(super) struct Rows {
    pub scene: i32,
    queue: i32,
    gap: i32,
    map: i32,
    prompt: i32,
}

impl Rows {
    pub fn new(game: &BridgeGame, canvas: &Canvas, lang: Lang) -> Self {
        let whole_map = Map::new(game.plan().length.get(), canvas.width).rows();
        let prompt =
            Prompt(lang.ask_retry()).rows(canvas).max(Prompt(lang.ask_move()).rows(canvas));
        let queue = i32::from(game.plan().party.is_some());
        let fitted = |gap: i32, map: i32| {
            let foot = 3 * gap + queue.max(gap) + map + prompt + ANSWER_ROWS;
            Self { scene: canvas.height - foot, queue, gap, map, prompt }
        };
        let (roomy, snug) = (fitted(1, whole_map), fitted(0, whole_map));
        match (roomy.scene, snug.scene) {
            (BridgeScene::FULL.., _) => roomy,
            (_, BridgeScene::LOWEST..) => snug,
            // Only the strip of the map that the walker is on.
            _ => fitted(0, 2),
        }
    }
}

impl Stage<'_> {
    pub fn draw(self, crossing: &Crossing, canvas: &mut Canvas, view: View) {
        let (game, lang) = (crossing.game(), view.lang);
        let rows = Rows::new(game, canvas, lang);
        crossing.draw(&mut canvas.rows(0, rows.scene), view.now, matches!(self, Self::Choosing));
        canvas.centred_line(rows.scene + rows.gap, &queue(game, lang, canvas.width));

        let map_top = rows.scene + rows.queue + 2 * rows.gap;
        let map = Map::new(game.plan().length.get(), canvas.width);
        let lines = map.lines(&game.trail());
        let latest = &lines[lines.len().saturating_sub(rows.map as usize)..];
        for (line, y) in latest.iter().zip(map_top..) {
            canvas.line((canvas.width - map.width()) / 2, y, line);
        }

        let prompt_top = map_top + rows.map + rows.gap;
        let mut below = prompt_top + rows.prompt;
        match self {
            Self::Choosing => {
                Prompt(lang.ask_move()).draw(&mut canvas.rows(prompt_top, rows.prompt))
            }
            Self::Asking(question) => {
                Prompt(lang.ask_retry()).draw(&mut canvas.rows(prompt_top, rows.prompt));
                question.draw(&mut canvas.rows(below, 1), lang);
                below += 1;
            }
            Self::Watching => {}
        }
        banner::draw(view.banner, canvas, below, prompt_top);
    }
}

/// Whose turn it is, and as many of those who wait as fit. It is empty in a solo game.
fn queue(game: &BridgeGame, lang: Lang, width: i32) -> Line<'_> {
    let players = game.plan().party.as_ref().map_or(1, |party| party.count());
    let mut line = Line::default();
    for (place, name) in game.queue().enumerate() {
        let style = theme::ink(theme::player((game.turn() + place) % players));
        let (label, name) = match place {
            0 => (
                format!("{} ", lang.turn()),
                Span::styled(format!("[{name}]"), style.bold().reversed()),
            ),
            1 => (format!("   {} ", lang.waiting()), Span::styled(name, style)),
            _ => (" → ".to_owned(), Span::styled(name, style)),
        };
        let label = Span::styled(label, theme::MUTED);
        if place > 0 && line.width() + label.width() + name.width() + 3 > width as usize {
            line.push_span(Span::styled(" …", theme::MUTED));
            break;
        }
        line.extend([label, name]);
    }
    line
}
