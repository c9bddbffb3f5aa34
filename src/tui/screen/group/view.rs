//! A group as its page shows it. The class may be watching, so no column's value is ever on it.

use std::collections::BTreeSet;

use jiff::civil::Date;
use ratatui::layout::{Constraint, Flex, Layout, Margin, Rect};
use ratatui::text::{Line, Span};

use super::last::{self, LastResult};
use crate::game::group::{Group, MemberId, Routine, RoutineKey, TurnKind};
use crate::game::ladder::{Stakes, Switch};
use crate::game::names::Name;
use crate::game::seed::Seed;
use crate::text::{Lang, group as wording, measure, people, rules};
use crate::tui::event::Target;
use crate::tui::key::Key;
use crate::tui::surface::{self, Surface};
use crate::tui::theme;
use crate::tui::widget::grid::Grid;
use crate::tui::widget::tabs;

/// What an entry of the grid has besides its name: the tick, the star and the turns.
const MARKS: usize = 7;
const WIDEST_PAGE: u16 = 110;
const WIDEST_TAB: usize = 20;
/// What a page has besides the insides of its attendance and its last result.
const OTHER_ROWS: u16 = 10;
const USUAL_ROWS: u16 = 7;
/// It holds six rows of framed desks.
const TALLEST_RESULT: u16 = 22;

#[derive(Debug, Clone, Copy, Default)]
pub struct Cursor {
    /// One past the last is the entry for a new routine.
    pub routine: usize,
    pub person: usize,
}

pub struct GroupView<'a> {
    pub group: &'a Group,
    pub cursor: Cursor,
    away: BTreeSet<MemberId>,
    /// While the chosen routine's last draw is unrevealed, the routine as it was before that.
    before_secret: Option<Routine>,
}

struct Regions {
    tabs: Rect,
    people: Rect,
    /// A small window has no last result, and no frames.
    last: Option<Rect>,
    next: Rect,
    advice: Rect,
}

/// Whether the routine's last draw has one of these seeds.
pub fn is_unrevealed(routine: &Routine, unrevealed: &[Seed]) -> bool {
    let last = routine.ledger.last_draw();
    last.is_some_and(|last| unrevealed.iter().any(|seed| seed.as_str() == last.seed.as_str()))
}

impl<'a> GroupView<'a> {
    pub fn new(group: &'a Group, cursor: Cursor, today: Date, unrevealed: &[Seed]) -> Self {
        let cursor = Cursor {
            routine: cursor.routine.min(group.routines.len()),
            person: cursor.person.min(group.names().count() - 1),
        };
        let routine = group.routines.get(cursor.routine);
        let before_secret =
            routine.filter(|own| is_unrevealed(own, unrevealed)).map(Routine::before_last_draw);
        Self { group, cursor, before_secret, away: group.away_on(today) }
    }

    pub fn routine(&self) -> Option<&'a Routine> {
        self.group.routines.get(self.cursor.routine)
    }

    pub fn key(&self) -> RoutineKey {
        self.group.key(self.routine().and_then(|routine| routine.name.as_ref()))
    }

    pub fn person(&self) -> (MemberId, &'a Name) {
        let id = self.group.members().roster()[self.cursor.person];
        (id, self.group.members().name(id))
    }

    pub fn is_away(&self, member: MemberId) -> bool {
        self.away.contains(&member)
    }

    pub fn away_count(&self) -> usize {
        self.away.len()
    }

    /// Those who won last time, once that has been revealed.
    pub fn last_winners(&self, lang: Lang) -> Option<String> {
        let last = self.routine()?.ledger.last_draw().filter(|_| self.before_secret.is_none())?;
        let names = Vec::from_iter(last.winners().map(|id| self.group.members().name(id).clone()));
        (!names.is_empty()).then(|| lang.last_picked(&people(&names, lang)))
    }

    pub fn status(&self, lang: Lang) -> Vec<String> {
        let present = self.group.names().count() - self.away.len();
        let mut status =
            vec![measure::excerpt(self.group.name().as_str()), lang.headcount(present)];
        status.extend((!self.away.is_empty()).then(|| lang.absent_count(self.away.len())));
        status
    }

    fn regions(&self, area: Rect) -> Regions {
        use Constraint::{Fill, Length, Max};
        if area.width < 64 || area.height < 18 {
            let [tabs, next, people, advice] =
                Layout::vertical([Length(1), Length(2), Fill(1), Length(1)]).areas(area);
            return Regions { tabs, people, last: None, next, advice };
        }
        let page = surface::middle(area, WIDEST_PAGE).inner(Margin::new(1, 0));
        // The attendance takes the rows that it needs, and leaves the last result a few.
        let spare = page.height - OTHER_ROWS;
        let inside = |height: u16| Rect { height, ..page.inner(Margin::new(1, 0)) };
        let mut grids =
            (USUAL_ROWS.min(spare - 1)..spare).map(|height| self.grid_in(inside(height)));
        let whole = grids.find(|grid| grid.page() >= self.group.names().count());
        let rows = whole.map_or(spare - spare / 3, |grid| grid.rows as u16);
        let parts = [Length(1), Length(rows + 2), Max(TALLEST_RESULT), Length(4), Length(1)];
        let [tabs, people, last, next, advice] =
            Layout::vertical(parts).flex(Flex::Center).areas(page);
        Regions { tabs, people, last: Some(last), next, advice }
    }

    fn grid_in(&self, area: Rect) -> Grid {
        let names = self.group.names();
        Grid::of_names(area, names.count(), measure::widest(names.labels()), MARKS)
    }

    pub fn grid(&self, area: Rect) -> Grid {
        let Regions { last, people, .. } = self.regions(area);
        self.grid_in(if last.is_some() { people.inner(Margin::new(1, 1)) } else { people })
    }

    pub fn render(&self, result: Option<&LastResult>, surface: &mut Surface, area: Rect) {
        let lang = surface.lang;
        let Regions { tabs, people, last, mut next, advice } = self.regions(area);
        let tab = |routine: &Routine| {
            let name = wording::routine_name(routine.name.as_ref(), lang);
            measure::clip(name, WIDEST_TAB).into_owned() + &self.waiting_count(routine)
        };
        let titles =
            self.group.routines.iter().map(tab).chain([format!("+ {}", lang.new_routine())]);
        tabs::render(&Vec::from_iter(titles), self.cursor.routine, surface, tabs);
        surface.hotspot(next, Target::Key(Key::ENTER));
        if let Some(last) = last {
            surface.show(surface::card(lang.todays_attendance(), theme::MUTED), people);
            last::render(result, surface, last);
            let card = surface::card("Enter", theme::GOLD);
            surface.show(&card, next);
            next = card.inner(next);
        }
        self.render_people(surface, area);
        self.render_next(surface, next);
        surface.advise(lang.page_legend(), theme::MUTED, advice);
    }

    /// Whether the routine's next draw goes by turns.
    fn takes_turns(&self, routine: &Routine) -> bool {
        let prizes =
            routine.stakes.as_ref().and_then(|stakes| stakes.prizes(self.group.names()).ok());
        routine.rules.is_on(Switch::NoRepeat) && prizes.is_none_or(|prizes| prizes.can_take_turns())
    }

    fn waiting_count(&self, routine: &Routine) -> String {
        let left = routine.turns_left();
        if self.takes_turns(routine) {
            format!(" {}/{}", left.waiting, left.members)
        } else {
            String::new()
        }
    }

    fn render_people(&self, surface: &mut Surface, area: Rect) {
        let members = self.group.members();
        let routine = self.before_secret.as_ref().or(self.routine());
        let turns = routine.map(|routine| routine.tally(TurnKind::sets_apart));
        let grid = self.grid(area);
        grid.render(surface, self.cursor.person, |place| {
            let id = members.roster()[place];
            let (mark, style) = if self.is_away(id) {
                ('○', theme::MUTED.crossed_out())
            } else {
                ('●', theme::STRONG)
            };
            let style =
                if place == self.cursor.person { style.fg(theme::SKY).reversed() } else { style };
            let mut line = Line::from(Span::styled(
                format!(" {mark} {} ", grid.clip(members.name(id).label())),
                style,
            ));
            if let Some((routine, turns)) = routine.zip(turns.as_ref()) {
                line.push_span(Span::styled(
                    if routine.has_had_turn(id) { "★" } else { " " },
                    theme::GOLD,
                ));
                if turns(id) > 0 {
                    line.push_span(Span::styled(turns(id).to_string(), theme::MUTED));
                }
            }
            line
        });
    }

    /// What Enter will draw.
    fn render_next(&self, surface: &mut Surface, area: Rect) {
        let lang = surface.lang;
        let Some(routine) = self.routine() else {
            surface.caption(lang.new_routine(), theme::GOLD, area);
            surface.caption(lang.makes_a_routine(), theme::MUTED, surface::row(area, 1));
            return;
        };
        let rules = self.group.rules_for(routine.name.as_ref());
        let mut facts = Vec::new();
        match &routine.stakes {
            None => facts.push(lang.has_no_prizes_yet().to_owned()),
            Some(stakes) => {
                facts.push(wording::stakes(stakes, lang));
                if let Ok(prizes) = stakes.prizes(self.group.names()) {
                    facts.extend(rules::names(&rules.suiting(&prizes), lang));
                }
            }
        }
        surface.caption(
            &format!(
                "{}: {}",
                wording::routine_name(routine.name.as_ref(), lang),
                facts.join(" · ")
            ),
            theme::GOLD,
            area,
        );
        let left = routine.turns_left();
        let standing = match routine.stakes {
            Some(Stakes::Santa) if rules.is_on(Switch::Fresh) => lang.keeps_pairs().to_owned(),
            _ if self.takes_turns(routine) => lang.left_in_round(left.waiting, left.members),
            _ => lang.draws_anew().to_owned(),
        };
        surface.caption(&standing, theme::PLAIN, surface::row(area, 1));
    }
}
