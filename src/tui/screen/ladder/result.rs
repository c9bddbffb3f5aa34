//! The ladder's result: the table, beside as much of the traced ladder as there is room for.

use ratatui::text::Line;

use super::Board;
use super::table::Table;
use crate::game::ladder::Recipe;
use crate::text::Lang;
use crate::tui::canvas::{Canvas, columns};
use crate::tui::context::{Context, View};
use crate::tui::event::Event;
use crate::tui::keymap::{self, Binding, Key, bind};
use crate::tui::screen::ending::{Ending, Leave};
use crate::tui::screen::{self, Outline};
use crate::tui::theme;
use crate::tui::widget::ladder::{Camera, LadderView};
use crate::tui::widget::scroll::Motion;
use crate::tui::widget::sheet::{self, LaidOut, Sheet};
use crate::tui::widget::{banner, border};

/// The margins, border and padding of the card, and its scroll bar.
const CARD_COLUMNS: i32 = 6 + Sheet::GUTTER;
const NARROWEST_TABLE: i32 = 22;
const NARROWEST_LADDER: i32 = 30;

const SIDEWAYS: [Binding<i32>; 1] =
    [bind(Lang::key_sideways, 0, &[(Key::LEFT, -1), (Key::RIGHT, 1)])];

pub struct LadderResult {
    board: Board,
    table: Table,
    lines: LaidOut,
    ending: Ending,
}

impl LadderResult {
    pub fn new(mut board: Board, context: &mut Context) -> Self {
        board.trace_all(context);
        board.skip(context.now);
        *board.look() = Camera::default();
        let (table, ending) =
            (Table::new(board.draw(), board.labels().widths()), Ending::new(board.occasion));
        Self { board, table, lines: LaidOut::default(), ending }
    }

    pub fn recipe(&self) -> &Recipe {
        self.board.draw().recipe()
    }

    pub fn update(&mut self, event: &Event, context: &mut Context) -> Option<Leave> {
        match keymap::command(&SIDEWAYS, event) {
            Some(step) => self.board.look().rails.shift(Motion::Lines(step)),
            None => return self.ending.update(event, context),
        }
        None
    }

    pub fn outline(&self, view: View) -> Outline {
        let hints = [self.ending.hints(), keymap::hints(&SIDEWAYS)].concat();
        Outline { about: view.lang.guide_result(), ..self.board.outline(hints, view) }
    }

    pub fn draw(&self, canvas: &mut Canvas, view: View) {
        let margin = screen::margin(canvas);
        let rows = canvas.height - 1 - 2 * margin;
        let wanted = self.table.width_for(rows - 2).max(NARROWEST_TABLE).max(canvas.width / 5);
        let ladder = canvas.width - wanted - CARD_COLUMNS;
        let ladder = if ladder < NARROWEST_LADDER { 0 } else { ladder };
        let picture = LadderView { choice: None, ..self.board.view(&[], view.now) };
        picture.draw(&mut canvas.part(0, margin, ladder, rows));
        let mut beside = canvas.part(ladder + 1, margin, canvas.width - ladder - 2, rows);
        self.draw_table(&mut beside, margin > 0, view.lang);

        let y = canvas.height - 1;
        canvas.centred(y, &self.seed_line(view.lang), theme::STRONG);
        banner::draw(view.banner, canvas, canvas.height, y);
    }

    fn seed_line(&self, lang: Lang) -> String {
        lang.seed_line(self.board.draw().seed().as_str())
    }

    /// On a card as high as its lines, unless the window has no rows to spare for one.
    fn draw_table(&self, canvas: &mut Canvas, has_card: bool, lang: Lang) {
        let width = canvas.width - if has_card { CARD_COLUMNS - 2 } else { Sheet::GUTTER };
        let lines = self.lines.get(width, lang, || self.lay_out(width, lang));
        let sheet = Sheet { lines: &lines, scroll: &self.ending.scroll };
        if has_card {
            let padding = i32::from(lines.len() as i32 + 4 <= canvas.height);
            let height = lines.len() as i32 + 2 + 2 * padding;
            let mut card = border::popup(canvas, canvas.width, height, lang.results_heading());
            sheet.draw(&mut card.rows(padding, card.height - 2 * padding));
        } else {
            canvas.text(0, 0, lang.results_heading(), theme::ACCENT);
            sheet.draw(&mut canvas.rows(1, canvas.height - 1));
        }
    }

    fn lay_out(&self, width: i32, lang: Lang) -> Vec<Line<'static>> {
        let mut lines = self.table.lines(width, lang);
        let seed = self.seed_line(lang);
        let notes = [
            self.recipe().shuffles_prizes().then_some(lang.prizes_shuffled()),
            // The foot of the screen may have cut a long seed.
            (columns(&seed) > NARROWEST_LADDER).then_some(seed.as_str()),
        ];
        for note in notes.into_iter().flatten() {
            lines.push(Line::default());
            lines.extend(sheet::paragraph(note, width as usize, theme::MUTED));
        }
        lines
    }
}
