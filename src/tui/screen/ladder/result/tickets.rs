//! The proof of a draw: its tickets in order, and the shell line that gives them.

use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, Row, Table};

use crate::game::ladder::{Showing, Ticket};
use crate::output::Summary;
use crate::text::ladder::result_line;
use crate::text::{Lang, measure, replay};
use crate::tui::surface::{self, Surface};
use crate::tui::theme;

/// The most rows that the shell line may take. A longer one is left to `dari verify`.
const COMMAND_ROWS: usize = 4;

fn explanation(summary: &Summary, showing: &Showing, width: u16, lang: Lang) -> Vec<Line<'static>> {
    let draw = &summary.draw;
    let command = replay::tickets(draw);
    let command = Some(&command)
        .filter(|command| command.len() <= COMMAND_ROWS * usize::from(width))
        .map_or(lang.command_too_long(), |command| command);
    let mut lines = surface::wrapped(lang.tickets_rule(), width, theme::PLAIN);
    let mut notes = summary.rule_notes(lang);
    if !draw.recipe().is_crowd() && !showing.tops().is_sorted() {
        notes.insert(0, lang.rungs_changed_rails().to_owned());
    }
    lines.extend(notes.iter().flat_map(|note| surface::wrapped(note, width, theme::PLAIN)).take(3));
    lines.extend(surface::wrapped(command, width, theme::GOLD));
    lines
}

fn regions(explanation: usize, area: Rect) -> [Rect; 2] {
    Layout::vertical([Constraint::Max(explanation as u16), Constraint::Min(4)])
        .spacing(1)
        .areas(area.inner(Margin::new(1, 0)))
}

/// How many tickets a page shows.
pub fn page(summary: &Summary, showing: &Showing, area: Rect, lang: Lang) -> usize {
    usize::from(regions(explanation(summary, showing, area.width - 2, lang).len(), area)[1].height)
        - 1
}

pub fn render(summary: &Summary, showing: &Showing, top: usize, surface: &mut Surface, area: Rect) {
    let lang = surface.lang;
    let draw = &summary.draw;
    let lines = explanation(summary, showing, area.width - 2, lang);
    let [words, table] = regions(lines.len(), area);
    let count = draw.names().count();
    let page = usize::from(table.height) - 1;
    let top = top.min(count.saturating_sub(page));
    let digits = if table.width >= 110 {
        64
    } else if table.width >= 60 {
        24
    } else {
        8
    };
    let prizes = summary.words();
    let row = |(ticket, player): (Ticket, usize)| {
        let prize = draw.prize_of(player);
        let ticket = ticket.to_string();
        let cells = [
            measure::clip(&ticket, digits).into_owned(),
            (player + 1).to_string(),
            result_line(draw.name(player).label(), &prizes.shown(prize, lang)),
        ];
        Row::new(cells).style(if prize.is_blank() { theme::MUTED } else { theme::STRONG })
    };
    let widths = [Constraint::Length(digits as u16), Constraint::Length(6), Constraint::Fill(1)];
    let heading =
        Row::new([lang.column_ticket(), "i", lang.results_heading()]).style(theme::ACCENT);
    surface.show(Paragraph::new(lines), words);
    surface.show(
        Table::new(draw.tickets(top).take(page).map(row), widths).header(heading).column_spacing(2),
        table,
    );
    surface.scrollbar(table.outer(Margin::new(1, 0)), top, page, count);
}
