//! The screen of a result: one of its views, with the ladder beside it where there is room.

use ratatui::layout::{Constraint, Layout, Rect, Size};
use ratatui::text::Line;

use super::listing::Listing;
use super::{LadderResult, View, tickets};
use crate::game::ladder::End;
use crate::output::SeatMap;
use crate::text::ladder::{result_line, turns_left};
use crate::tui::context::Context;
use crate::tui::screen::ladder::board::{self, Choice, Sight};
use crate::tui::surface::{self, Surface};
use crate::tui::theme;
use crate::tui::widget::room::{self, Look};

/// What the answer needs beside a ladder.
const ANSWER_COLUMNS: u16 = 80;
/// The least that a ladder needs beside the words, and above them.
const RAIL_COLUMNS: u16 = 6;
const LADDER_ROWS: u16 = 15;
/// No more rows are kept from a ladder for the sake of larger letters.
const ANSWER_ROWS: u16 = 20;

/// Where the parts of a result are. The ladder's last row is for its caption.
#[derive(Default)]
pub struct Page<'a> {
    pub ladder: Option<Rect>,
    pub listing: Option<(Listing<'a>, Rect)>,
    room: Option<(SeatMap, Rect)>,
}

impl LadderResult {
    fn notes(&self, context: &Context) -> Vec<Line<'static>> {
        let lang = context.lang;
        let area = context.area;
        let recipe = self.stage.recipe();
        let mut notes = Vec::from_iter(self.summary.leaders_legend(lang));
        notes.extend(self.summary.reserves_note(lang));
        match self.occasion.series.turns_left(recipe).filter(|_| self.occasion.is_live()) {
            Some(left) => notes.push(turns_left(left, lang)),
            None if recipe.is_crowd() && recipe.can_forfeit() => {
                notes.push(lang.offer_next_round().to_owned())
            }
            None => {}
        }
        notes.extend(self.summary.notes(lang));
        let joined = notes.join("  ·  ");
        if surface::columns(&joined) <= area.width {
            notes = vec![joined];
        }
        let lines = notes.iter().flat_map(|note| surface::wrapped(note, area.width, theme::MUTED));
        lines.take(usize::from(area.height / 3)).collect()
    }

    pub(super) fn page(&self, context: &Context) -> Page<'_> {
        let Some(showing) = self.stage.showing() else { return Page::default() };
        let area =
            Rect { height: context.area.height - self.notes(context).len() as u16, ..context.area };
        let listing = |room: Size| match self.view {
            View::Lines => Listing::lines(&self.summary, showing, room, context.lang),
            _ => Listing::answer(&self.summary, showing, room, context),
        };
        match (self.view, self.summary.seat_map()) {
            (View::Tickets, _) => return Page::default(),
            (View::Ladder, _) => return Page { ladder: Some(area), ..Page::default() },
            (View::Answer, Some(map)) if room::fits(&map, area) => {
                return Page { room: Some((map, area)), ..Page::default() };
            }
            _ => {}
        }

        let alone = listing(area.as_size());
        let rails = self.stage.rails() as u16;
        let width = if self.view == View::Lines { alone.columns() + 8 } else { ANSWER_COLUMNS };
        let rows = alone.rows().min(ANSWER_ROWS);
        let [left, right] =
            Layout::horizontal([Constraint::Fill(1), Constraint::Length(width)]).areas(area);
        let [upper, lower] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(rows)]).areas(area);
        let is_beside = left.width >= RAIL_COLUMNS * rails.max(6);
        let (ladder, words) = if is_beside { (left, right) } else { (upper, lower) };
        if rails > 0
            && ladder.height >= LADDER_ROWS
            && let shared = listing(words.as_size())
            && shared.pages() == 1
        {
            return Page { ladder: Some(ladder), listing: Some((shared, words)), room: None };
        }
        Page { listing: Some((alone, area)), ..Page::default() }
    }

    pub fn render(&self, surface: &mut Surface, area: Rect) {
        let context = surface.context;
        let page = self.page(context);
        if let Some(ladder) = page.ladder {
            self.render_ladder(surface, ladder);
        }
        if let Some((listing, place)) = &page.listing {
            listing.render(self.scrolled, surface, *place);
        }
        if let Some((map, place)) = &page.room {
            room::render(map, |_| Look::Plain, surface, *place);
        }
        if let (View::Tickets, Some(showing)) = (self.view, self.stage.showing()) {
            tickets::render(&self.summary, showing, self.scrolled, surface, area);
        } else {
            let notes = self.notes(context);
            let rows = notes.len() as u16;
            surface.centred_lines(notes, Rect { y: area.bottom() - rows, height: rows, ..area });
        }
        self.dialog.render(surface);
    }

    fn render_ladder(&self, surface: &mut Surface, area: Rect) {
        let marked = Vec::from_iter(self.chosen.map(|rail| Choice { end: End::Names, rail }));
        let sight =
            Sight { stage: &self.stage, trace: Some(&self.lit()), marked: &marked, lifted: 1.0 };
        self.board.render(&sight, surface);
        let caption = surface::row(area, usize::from(area.height) - 1);
        let (Some(top), Some(showing)) = (self.chosen, self.stage.showing()) else {
            surface.caption(surface.lang.advise_path(), theme::MUTED, caption);
            return;
        };
        let player = showing.tops()[top];
        let prize = self.occasion.words.shown(showing.draw().prize_of(player), surface.lang);
        let line = result_line(self.stage.name(top).label(), &prize);
        surface.caption(&line, theme::ink(board::colour(showing, player)).bold(), caption);
    }
}
