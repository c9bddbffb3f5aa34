//! A result in words, measured for a window. It says each name once.
//!
//! The **answer** has the winners first, as large as they can be: one on a plaque, several on
//! cards, and too many for that in lines. The spec's `all` has a line for everyone instead.

use ratatui::layout::{Constraint, Flex, Layout, Rect, Size};
use ratatui::text::{Line, Span};

use super::cards::{Card, Cards};
use crate::game::ladder::Showing;
use crate::game::names::Players;
use crate::output::{Holder, Summary};
use crate::text::ladder::result_line;
use crate::text::{Lang, measure};
use crate::tui::context::Context;
use crate::tui::screen::ladder::board;
use crate::tui::surface::{self, Surface};
use crate::tui::theme;
use crate::tui::widget::grid::Grid;
use crate::tui::widget::plaque::Plaque;

/// More losers than this are shown as a count. More prizes than this with one holder each are shown
/// as lines, and not as cards.
const FEW: usize = 12;

pub struct Listing<'a> {
    summary: &'a Summary,
    showing: &'a Showing,
    head: Head,
    /// Those whom the head does not show.
    lines: Vec<&'a Holder>,
    grid: Grid,
    /// The columns of the widest name.
    indent: usize,
    /// Below the lines, for the blanks that have none.
    count: Option<String>,
}

enum Head {
    Heading,
    Plaque(Plaque),
    Cards(Cards),
}

impl Head {
    /// With the row of the heading, or of the plaque's caption.
    fn rows(&self) -> u16 {
        match self {
            Self::Heading => 2,
            Self::Plaque(plaque) => plaque.rows() + 1,
            Self::Cards(cards) => cards.rows() + 2,
        }
    }
}

impl<'a> Listing<'a> {
    /// Everyone, in name order.
    pub fn lines(summary: &'a Summary, showing: &'a Showing, room: Size, lang: Lang) -> Self {
        let mut lines: Vec<&Holder> = summary.everyone().iter().collect();
        lines.sort_by_key(|holder| place_among_names(holder, showing));
        Self::of_lines(
            summary,
            showing,
            lines,
            Size { height: room.height.saturating_sub(2), ..room },
            lang,
        )
    }

    pub fn answer(
        summary: &'a Summary,
        showing: &'a Showing,
        room: Size,
        context: &Context,
    ) -> Self {
        let lang = context.lang;
        let (winners, blanks) = summary.everyone().split_at(summary.winners().len());
        let mut listed: Vec<&Holder> = blanks.iter().collect();
        listed.sort_by_key(|holder| place_among_names(holder, showing));
        let mut count = None;
        if blanks.len() > FEW {
            count = Some(
                lang.blank_count(&summary.words().shown(&blanks[0].prize, lang), blanks.len()),
            );
            listed.clear();
        }
        let height = room.height.saturating_sub(count.is_some().into());
        let with_rows = |lines: Vec<&'a Holder>, height: u16| Self {
            count: count.clone(),
            ..Self::of_lines(summary, showing, lines, Size { height, ..room }, lang)
        };

        // The blanks take as few rows as they can, and leave the rest to the winners.
        let fewest_rows =
            (1..height).map(|rows| with_rows(listed.clone(), rows)).find(|rest| rest.pages() == 1);
        if let Some(rest) = fewest_rows
            && let Some(head) =
                rest.head(winners, Size { height: height - rest.line_rows(), ..room }, context)
        {
            return Self { head, ..rest };
        }
        with_rows(winners.iter().chain(listed.clone()).collect(), height.saturating_sub(2))
    }

    fn of_lines(
        summary: &'a Summary,
        showing: &'a Showing,
        lines: Vec<&'a Holder>,
        room: Size,
        lang: Lang,
    ) -> Self {
        let words = summary.words();
        let name = measure::widest(lines.iter().map(|holder| holder.name.label()));
        let indent = name.min(usize::from(room.width / 2));
        let prizes = lines.chunk_by(|left, right| left.prize == right.prize);
        let prize = prizes.map(|same| measure::width(&words.shown(&same[0].prize, lang))).max();
        let star = if summary.leaders().next().is_some() { 2 } else { 0 };
        let widest = name + 3 + prize.unwrap_or(0) + star;
        let grid = Grid::new(room.into(), lines.len(), widest);
        Self { summary, showing, head: Head::Heading, lines, grid, indent, count: None }
    }

    fn head(&self, winners: &[Holder], room: Size, context: &Context) -> Option<Head> {
        let words = self.summary.words();
        let prize = |holder: &Holder| words.shown(&holder.prize, context.lang).into_owned();
        let within = |taken: u16| Size { height: room.height.saturating_sub(taken), ..room };
        if let [winner] = winners
            && let Some(plaque) =
                Plaque::fit(winner.name.label(), &prize(winner), within(1), context.theme)
        {
            return Some(Head::Plaque(plaque));
        }
        let awards = winners.chunk_by(|left, right| left.prize == right.prize);
        if winners.len() > Players::MAX
            || (awards.clone().count() == winners.len() && winners.len() > FEW)
        {
            return None;
        }
        let member = |holder: &Holder| {
            holder.name.label().to_owned() + if holder.is_leader { " ★" } else { "" }
        };
        let card = |holders: &[Holder]| Card {
            title: prize(&holders[0]),
            members: holders.iter().map(member).collect(),
            colour: board::colour(self.showing, holders[0].player),
        };
        Cards::fit(awards.map(card).collect(), within(2)).map(Head::Cards)
    }

    fn line_rows(&self) -> u16 {
        if self.lines.is_empty() { 0 } else { self.grid.rows as u16 }
    }

    pub fn rows(&self) -> u16 {
        self.head.rows() + self.line_rows() + u16::from(self.count.is_some())
    }

    /// Of the lines alone.
    pub fn columns(&self) -> u16 {
        self.grid.width()
    }

    pub fn pages(&self) -> usize {
        match &self.head {
            Head::Cards(cards) => cards.pages(),
            Head::Heading | Head::Plaque(_) => self.lines.len().div_ceil(self.grid.page()).max(1),
        }
    }

    pub fn render(&self, page: usize, surface: &mut Surface, area: Rect) {
        let lang = surface.lang;
        let rows = [self.head.rows(), self.line_rows(), self.count.is_some().into()];
        let [head, lines, count] =
            Layout::vertical(rows.map(Constraint::Length)).flex(Flex::Center).areas(area);
        match &self.head {
            Head::Heading => _ = surface.caption(lang.results_heading(), theme::ACCENT, head),
            Head::Plaque(plaque) => {
                plaque.render(surface, Rect { height: plaque.rows(), ..head });
                let caption = self.line(&self.summary.everyone()[0], 0, lang);
                surface.centred(caption, surface::row(head, plaque.rows().into()));
            }
            Head::Cards(cards) => {
                surface.caption(lang.results_heading(), theme::ACCENT, head);
                cards.render(page, surface, Rect { y: head.y + 1, height: cards.rows(), ..head });
            }
        }
        let first = page * self.grid.page();
        self.grid
            .within(lines)
            .render(surface, first, |index| self.line(self.lines[index], self.indent, lang));
        if let Some(words) = &self.count {
            surface.caption(words, theme::MUTED, count);
        }
    }

    /// The names end in one column, so that the colons stand in a line.
    fn line(&self, holder: &Holder, indent: usize, lang: Lang) -> Line<'static> {
        let name = holder.name.label().to_owned();
        let indent = " ".repeat(indent.saturating_sub(measure::width(&name)));
        let line = result_line(&name, &self.summary.words().shown(&holder.prize, lang));
        let star = if holder.is_leader { " ★" } else { "" };
        let own = theme::ink(board::colour(self.showing, holder.player));
        let style = match holder.prize.is_blank() {
            false => own.bold(),
            true if self.summary.everyone().len() <= FEW => own,
            true => theme::MUTED,
        };
        Line::from(Span::styled(indent + &line + star, style))
    }
}

/// Name order is that of the ladder's top, which own rungs leave as it is.
fn place_among_names(holder: &Holder, showing: &Showing) -> usize {
    let top = if showing.draw().recipe().is_crowd() { None } else { showing.top_of(holder.player) };
    top.unwrap_or(holder.player)
}
