//! The screen while a ladder is in play: the ladder, the latest result, and the question.

use std::time::Instant;

use ratatui::text::{Line, Span};

use super::Board;
use super::board::Trace;
use crate::text::{Lang, ladder, measure};
use crate::tui::canvas::{Canvas, columns};
use crate::tui::context::View;
use crate::tui::event::Target;
use crate::tui::keymap::Key;
use crate::tui::screen::{self, retry::RetryQuestion};
use crate::tui::theme;
use crate::tui::widget::field::Field;
use crate::tui::widget::ladder::{End, LadderView};
use crate::tui::widget::prompt::Prompt;
use crate::tui::widget::{banner, gauge};

/// The latest result, the question, and a row for buttons or a banner.
const FOOT_ROWS: i32 = 3;
const GAUGE_COLUMNS: i32 = 20;
const FIELD_COLUMNS: i32 = 24;

/// What stands below the ladder.
#[derive(Clone, Copy)]
pub enum Stage<'a> {
    Choosing,
    Typing(&'a Field),
    Asking(&'a RetryQuestion),
    Watching,
}

impl Stage<'_> {
    /// Shown beside the gauge and not in the key bar, which would jump with every trace.
    pub const SKIP: Key = Key::char('s');
    pub fn draw(self, board: &Board, canvas: &mut Canvas, view: View) {
        let lang = view.lang;
        let margin = screen::margin(canvas);
        let foot = canvas.height - FOOT_ROWS;
        let advice =
            [lang.covered(), lang.covered_trace(), lang.covered_move(), lang.covered_prize()];
        let is_choosing = matches!(self, Self::Choosing);
        let ladder = board.view(if is_choosing { &advice } else { &advice[..1] }, view.now);
        let everyone_runs = board.everyone_runs();
        let choice = ladder.choice.filter(|_| is_choosing && !everyone_runs);
        LadderView { choice, ..ladder }.draw(&mut canvas.rows(margin, foot - 2 * margin));

        if let Some(trace) = board.latest() {
            draw_latest(board, trace, &mut canvas.rows(0, foot + 1), lang, view.now);
        }
        match self {
            Self::Choosing if everyone_runs => {}
            Self::Choosing => draw_choice(board, &mut canvas.rows(foot + 1, 2), view),
            Self::Typing(field) => draw_query(field, &mut canvas.rows(foot + 1, 1), lang),
            Self::Asking(question) => {
                let prompt = Prompt(lang.ask_new_ladder());
                let top = canvas.height - 1 - prompt.rows(canvas);
                canvas.rows(top, FOOT_ROWS).clear();
                prompt.draw(&mut canvas.rows(top, FOOT_ROWS));
                question.draw(&mut canvas.rows(canvas.height - 1, 1), lang);
                return banner::draw(view.banner, canvas, canvas.height, top);
            }
            Self::Watching => {}
        }
        banner::draw(view.banner, canvas, foot + 2, foot + 1);
    }
}

/// On the canvas's last row: who is running and how far, and then `name : prize` in full.
fn draw_latest(board: &Board, trace: Trace, canvas: &mut Canvas, lang: Lang, now: Instant) {
    let result = trace.player.and_then(|player| board.result_of(player));
    let style = trace.player.map_or(theme::ACCENT, theme::name);
    if !trace.clock.is_over(now) {
        let known = |(name, prize)| if trace.start == End::Names { name } else { prize };
        let skip = format!("{} {}", Stage::SKIP.cap(), lang.key_skip());
        let gauge = GAUGE_COLUMNS.min(canvas.width / 4);
        let beside = gauge + columns(&skip) + 3;
        let label =
            measure::clip(result.map_or(lang.everyone(), known), (canvas.width - beside) as usize);
        let mut row = canvas.rows(canvas.height - 1, 1);
        let mut row = row.middle(columns(&label) + beside);
        row.hotspot(Target::Key(Stage::SKIP));
        let x = row.text(0, 0, &label, style) + 1;
        gauge::draw(&mut row.part(x, 0, gauge, 1), trace.clock.progress(now), style);
        row.text(x + gauge + 2, 0, &skip, theme::MUTED);
    } else if let Some((name, prize)) = result {
        let text = format!("{}  {}", lang.results_heading(), ladder::result_line(name, prize));
        let lines = canvas.wrap(&text);
        let mut rows = canvas.rows(canvas.height - lines.len() as i32, lines.len() as i32);
        rows.clear();
        for (line, y) in lines.iter().zip(0..) {
            let (heading, rest) =
                line.split_at(if y == 0 { lang.results_heading().len() } else { 0 });
            rows.centred_line(
                y,
                &Line::from(vec![Span::styled(heading, theme::MUTED), Span::styled(rest, style)]),
            );
        }
    }
}

/// The question, answered by the chosen label in full, since its column may have cut it.
fn draw_choice(board: &Board, canvas: &mut Canvas, view: View) {
    let (choice, lang) = (board.choice(), view.lang);
    if board.is_all_traced() && !board.is_moving(view.now) {
        return Prompt(lang.all_traced()).draw(canvas);
    }
    let question = if choice.end == End::Names { lang.ask_whose() } else { lang.ask_which_prize() };
    let (names, prizes) = board.labels().widths();
    let widest = if choice.end == End::Names { names } else { prizes };
    // The question stays put while the labels change, unless one needs its room.
    let label = board.labels().at(choice);
    let mut row =
        canvas.middle(columns(question) + 3 + widest.min(FIELD_COLUMNS / 2).max(columns(label)));
    let x = draw_question(&mut row, question);
    row.text(x, 0, &measure::clip(label, (row.width - x).max(0) as usize), theme::ACCENT);
}

/// Returns the column where the answer goes.
fn draw_question(row: &mut Canvas, question: &str) -> i32 {
    let x = row.text(0, 0, question, theme::STRONG);
    row.text(x, 0, " ▶ ", theme::ACCENT)
}

fn draw_query(field: &Field, canvas: &mut Canvas, lang: Lang) {
    let mut row = canvas.middle(columns(lang.ask_whose()) + 3 + FIELD_COLUMNS);
    let x = draw_question(&mut row, lang.ask_whose());
    field.draw(&mut row.part(x, 0, row.width - x, 1), lang.name_or_all(), true);
}
