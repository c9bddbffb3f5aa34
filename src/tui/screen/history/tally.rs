//! Who got what among the people of the chosen game.

use ratatui::text::Line;

use super::list::List;
use crate::history::{self, Got, Tally};
use crate::text::{Lang, measure};
use crate::tui::canvas::Canvas;
use crate::tui::theme;
use crate::tui::widget::scroll::Scroll;
use crate::tui::widget::sheet::{self, LaidOut, Sheet};

pub struct TallySheet {
    line_up: u64,
    tally: Tally,
    lines: LaidOut,
}

impl TallySheet {
    /// Counting reads the whole history, so `shown` is kept if it is of the same line-up.
    pub fn of_chosen(list: &List, shown: Option<Self>) -> Option<Self> {
        let game = &list.chosen()?.game;
        let (line_up, names) = (history::line_up_key(game)?, game.names()?);
        shown.filter(|shown| shown.line_up == line_up).or_else(|| {
            let games = list
                .entries
                .iter()
                .filter(|entry| history::line_up_key(&entry.game) == Some(line_up));
            Some(Self { line_up, tally: Tally::new(names, games), lines: LaidOut::default() })
        })
    }

    pub fn draw(&self, canvas: &mut Canvas, scroll: &Scroll, lang: Lang) {
        let x = canvas.text(0, 0, &lang.tally_heading(self.tally.games), theme::ACCENT);
        canvas.repeat(x + 1, 0, canvas.width - x - 2, '─', theme::MUTED);
        let width = canvas.width - Sheet::GUTTER;
        let lines = self.lines.get(width, lang, || self.lay_out(width, lang));
        Sheet { lines: &lines, scroll }.draw(&mut canvas.rows(1, canvas.height - 1));
    }

    fn lay_out(&self, width: i32, lang: Lang) -> Vec<Line<'static>> {
        let widest = measure::widest(self.tally.rows.iter().map(|(name, _)| name.as_str()));
        let count = |(got, times): &(Got, usize)| match got {
            Got::Prize(prize) => format!("{prize} ×{times}"),
            Got::BridgeWin => format!("{} ×{times}", lang.bridge_win()),
        };
        let rows = self.tally.rows.iter().enumerate().flat_map(|(player, (name, got))| {
            let counts = if got.is_empty() {
                "-".into()
            } else {
                got.iter().map(count).collect::<Vec<_>>().join(", ")
            };
            sheet::entry((&measure::pad(name, widest), theme::name(player)), &counts, width)
        });
        rows.collect()
    }
}
