//! Picking the two who change places: on the map of a room, or else in a list of everyone.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};

use crate::output::{SeatMap, Spot, Summary};
use crate::text::{Lang, measure};
use crate::tui::context::Context;
use crate::tui::cursor::Motion;
use crate::tui::event::{Event, Target};
use crate::tui::key::Key;
use crate::tui::keymap::{Hint, InBar, Keymap, bind};
use crate::tui::surface::{self, Surface};
use crate::tui::theme;
use crate::tui::widget::dialog::{Dialog, Outcome};
use crate::tui::widget::grid::{self, Grid};
use crate::tui::widget::room::{self, Look};

pub struct Swapper {
    summary: Summary,
    /// This and `first` are places among the prizes.
    chosen: usize,
    first: Option<usize>,
}

#[derive(Debug, Clone, Copy)]
enum Command {
    Pick,
    Cancel,
}

fn keymap() -> Keymap<Command> {
    Keymap::new([
        bind(Lang::key_pick, [(Key::ENTER, Command::Pick), (Key::SPACE, Command::Pick)]),
        bind(Lang::key_cancel, [(Key::ESC, Command::Cancel)]),
    ])
}

/// The people, and the line below them.
fn regions(area: Rect) -> [Rect; 2] {
    Layout::vertical([Constraint::Fill(1), Constraint::Length(2)]).areas(area)
}

fn map(summary: &Summary, area: Rect) -> Option<SeatMap> {
    summary.seat_map().filter(|map| room::fits(map, area))
}

/// With the width of the prizes.
fn grid(summary: &Summary, area: Rect, lang: Lang) -> (Grid, usize) {
    let (everyone, names) = (summary.everyone(), summary.draw.names());
    let prizes = everyone.iter().map(|holder| measure::width(&lang.prize(&holder.prize)));
    let prize = prizes.max().unwrap_or(0).min(14);
    let grid = Grid::of_names(area, everyone.len(), measure::widest(names.labels()), prize + 3);
    let grid = grid.in_runs_of(summary.awards().next().map_or(1, <[_]>::len));
    (grid.within(area.centered_vertically(Constraint::Length(grid.rows as u16))), prize)
}

impl Swapper {
    pub fn new(summary: Summary) -> Self {
        Self { summary, chosen: 0, first: None }
    }

    /// The place that an event chooses, and whether it also picks it.
    fn aim(&self, event: &Event, context: &Context) -> Option<(usize, bool)> {
        let summary = &self.summary;
        let [area, _] = regions(context.area);
        let (everyone, desks) = (summary.everyone(), summary.draw.prizes().desks());
        let last = everyone.len() - 1;
        let (grid, _) = grid(summary, area, context.lang);
        let room = summary.draw.prizes().room().filter(|_| map(summary, area).is_some());
        let ahead = if summary.is_turned { -1 } else { 1 };
        let desk_at = |desk: usize| desks.partition_point(|&other| other < desk).min(last);
        if let Some(Command::Pick) = keymap().command(event) {
            return Some((self.chosen, true));
        }
        Some(match (grid::sideways().command(event), Motion::of(event), event, room) {
            (_, _, &Event::Click(Target::Item(place)), _) => (place.min(last), true),
            (_, _, &Event::Click(Target::Seat(seat)), Some(room)) => {
                (desks.binary_search(&room.desk(seat)).ok()?, true)
            }
            (Some(step), _, _, Some(_)) => {
                (Motion::Rows(step * ahead).from(self.chosen, last, 1), false)
            }
            (_, Some(Motion::Rows(rows)), _, Some(room)) => {
                let desk =
                    desks[self.chosen].checked_add_signed(rows * ahead * room.across() as isize)?;
                (desk_at(desk), false)
            }
            _ => (grid.moved(event, self.chosen)?, false),
        })
    }

    fn look(&self, place: usize) -> Look {
        match place {
            _ if self.first == Some(place) => Look::Lit,
            _ if self.chosen == place => Look::Chosen,
            _ => Look::Plain,
        }
    }
}

/// It answers with the two players.
impl Dialog for Swapper {
    type Answer = [usize; 2];

    fn update(&mut self, event: &Event, context: &mut Context) -> Outcome<[usize; 2]> {
        if let Some(Command::Cancel) = keymap().command(event) {
            return Outcome::Cancelled;
        }
        let Some((place, is_picked)) = self.aim(event, context) else { return Outcome::Open };
        self.chosen = place;
        match self.first {
            _ if !is_picked => {}
            None => self.first = Some(place),
            // Picking someone again lets them go.
            Some(first) if first == place => self.first = None,
            Some(first) => {
                return Outcome::Answered(
                    [first, place].map(|at| self.summary.everyone()[at].player),
                );
            }
        }
        Outcome::Open
    }

    fn render(&self, surface: &mut Surface) {
        let summary = &self.summary;
        let (lang, whole) = (surface.lang, surface.context.area);
        let [area, advice] = regions(whole);
        let everyone = summary.everyone();
        surface.cover(whole);
        if let Some(map) = map(summary, area) {
            let place = |spot: &Spot| Some(summary.draw.places()[spot.sitter.as_ref()?.player]);
            room::render(
                &map,
                |spot| place(spot).map_or(Look::Plain, |at| self.look(at)),
                surface,
                area,
            );
        } else {
            let (grid, width) = grid(summary, area, lang);
            grid.render(surface, self.chosen, |place| {
                let holder = &everyone[place];
                let prize = measure::pad(&measure::clip(&lang.prize(&holder.prize), width), width);
                let style = match self.look(place) {
                    Look::Lit => theme::GOLD.reversed(),
                    Look::Chosen => theme::SELECTED,
                    Look::Plain | Look::Veiled => theme::STRONG,
                };
                Line::from(vec![
                    Span::styled(prize, theme::name(holder.prize.team().unwrap_or(1) - 1)),
                    Span::styled(format!(" {} ", grid.clip(holder.name.label())), style),
                ])
            });
        }
        let words = self.first.map(|first| lang.pick_the_other(everyone[first].name.label()));
        surface.caption(
            words.as_deref().unwrap_or(lang.pick_one()),
            theme::GOLD,
            surface::row(advice, 1),
        );
    }

    fn hints(&self) -> Vec<Hint> {
        [grid::hints(InBar::TwoKeys), keymap().hints()].concat()
    }
}
