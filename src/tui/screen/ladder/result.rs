//! The ladder's result: the table, beside as much of the traced ladder as there is room for.

use super::Board;
use super::table::Table;
use crate::game::ladder::Recipe;
use crate::text::Lang;
use crate::tui::canvas::{Canvas, columns};
use crate::tui::context::{Context, View};
use crate::tui::event::Event;
use crate::tui::keymap::{self, Binding, Key, bind};
use crate::tui::screen::Outline;
use crate::tui::screen::ending::{Ending, Leave};
use crate::tui::theme;
use crate::tui::widget::banner;
use crate::tui::widget::ladder::{Camera, LadderView};
use crate::tui::widget::sheet::{self, LaidOut, Motion, Sheet};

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
        let (table, ending) = (Table::new(board.draw()), Ending::new(board.occasion));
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
        let margin = i32::from(canvas.height >= 20);

        let rows = canvas.height - 1 - 2 * margin;
        let wanted = self.table.width_for(rows - 1).max(NARROWEST_TABLE).max(canvas.width / 4)
            + Sheet::GUTTER;
        let ladder = canvas.width - wanted - 2;
        let ladder = if ladder < NARROWEST_LADDER { 0 } else { ladder };
        if ladder > 0 {
            let picture = LadderView { choice: None, ..self.board.view(&[], view.now) };
            picture.draw(&mut canvas.part(0, margin, ladder, rows));
        }
        let x = ladder + 2;
        self.draw_table(&mut canvas.part(x, margin, canvas.width - x, rows), view.lang);

        let seed = view.lang.seed_line(self.board.draw().seed().as_str());
        let y = canvas.height - 1;
        if columns(&seed) <= canvas.width {
            canvas.centred(y, &seed, theme::STRONG);
        }
        banner::draw(view.banner, canvas, canvas.height, y);
    }

    fn draw_table(&self, canvas: &mut Canvas, lang: Lang) {
        canvas.text(0, 0, lang.results_heading(), theme::ACCENT);
        let width = canvas.width - Sheet::GUTTER;
        let lines = self.lines.get(width, lang, || {
            let mut lines = self.table.lines(width, lang);
            let seed = lang.seed_line(self.board.draw().seed().as_str());
            let notes = [
                self.recipe().shuffles_prizes().then_some(lang.prizes_shuffled()),
                (columns(&seed) > width).then_some(seed.as_str()),
            ];
            for note in notes.into_iter().flatten() {
                lines.push(Default::default());
                lines.extend(sheet::paragraph(note, width as usize, theme::MUTED));
            }
            lines
        });
        Sheet { lines: &lines, scroll: &self.ending.scroll }
            .draw(&mut canvas.rows(1, canvas.height - 1));
    }
}
