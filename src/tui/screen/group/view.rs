//! A group as its page shows it. The class may be watching, so no column's value is ever on it.

use std::collections::BTreeSet;

use jiff::civil::Date;
use ratatui::layout::{Constraint, Flex, Layout, Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Padding;

use crate::game::group::{Group, MemberId, Routine, RoutineKey};
use crate::game::ladder::Switch;
use crate::game::names::Name;
use crate::game::seed::Seed;
use crate::text::{Lang, group as wording, measure, people, rules};
use crate::tui::cursor;
use crate::tui::event::Target;
use crate::tui::key::Key;
use crate::tui::surface::{self, Surface};
use crate::tui::theme;
use crate::tui::widget::grid::Grid;

/// What an entry of the grid has besides its name: the tick, the star and the wins.
const MARKS: usize = 7;
const WIDEST_PAGE: u16 = 130;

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
    /// A small window has no list of routines, and no frames.
    routines: Option<Rect>,
    people: Rect,
    next: Rect,
    advice: Rect,
}

impl<'a> GroupView<'a> {
    pub fn new(group: &'a Group, cursor: Cursor, today: Date, unrevealed: &[Seed]) -> Self {
        let cursor = Cursor {
            routine: cursor.routine.min(group.routines.len()),
            person: cursor.person.min(group.names().count() - 1),
        };
        let before_secret = group.routines.get(cursor.routine).and_then(|routine| {
            let last = routine.ledger.last_draw()?;
            unrevealed
                .iter()
                .any(|seed| seed.as_str() == last.seed.as_str())
                .then(|| routine.before_last_draw())
        });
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

    pub fn last_picked(&self, lang: Lang) -> Option<String> {
        if self.before_secret.is_some() {
            return Some(lang.last_is_unrevealed().to_owned());
        }
        let winners = &self.routine()?.ledger.last_draw()?.winners;
        let names: Vec<Name> =
            winners.iter().map(|&id| self.group.members().name(id).clone()).collect();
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
        if area.width < 64 || area.height < 16 {
            let rows = [Constraint::Length(2), Constraint::Fill(1), Constraint::Length(1)];
            let [next, people, advice] = Layout::vertical(rows).areas(area);
            return Regions { routines: None, people, next, advice };
        }
        let page = surface::middle(area, WIDEST_PAGE).inner(Margin::new(1, 0));
        let tallest = self.group.names().count().div_ceil(2).clamp(14, 200) as u16 + 2;
        let rows = [Constraint::Max(tallest), Constraint::Length(4), Constraint::Length(1)];
        let [cards, next, advice] = Layout::vertical(rows).flex(Flex::Center).areas(page);
        let width = (page.width / 4).clamp(22, 30);
        let [routines, people] =
            Layout::horizontal([Constraint::Length(width), Constraint::Fill(1)]).areas(cards);
        Regions { routines: Some(routines), people, next, advice }
    }

    pub fn grid(&self, area: Rect) -> Grid {
        let Regions { routines, people, .. } = self.regions(area);
        let inside = if routines.is_some() { people.inner(Margin::new(1, 1)) } else { people };
        let names = self.group.names();
        let grid = Grid::new(inside, names.count(), measure::widest(names.labels()) + MARKS);
        grid.within(inside.centered_vertically(Constraint::Length(grid.rows as u16)))
    }

    pub fn render(&self, surface: &mut Surface, area: Rect) {
        let lang = surface.lang;
        let Regions { routines, people, mut next, advice } = self.regions(area);
        surface.hotspot(next, Target::Key(Key::ENTER));
        if let Some(routines) = routines {
            self.render_routines(surface, routines);
            surface.show(surface::card(lang.todays_attendance(), theme::MUTED), people);
            let card = surface::card("Enter", theme::GOLD);
            surface.show(&card, next);
            next = card.inner(next);
        }
        self.render_people(surface, area);
        self.render_next(surface, next);
        if surface.banner.is_none() {
            surface.caption(lang.page_legend(), theme::MUTED, advice);
        }
        surface.show_banner(advice);
    }

    fn render_routines(&self, surface: &mut Surface, area: Rect) {
        let lang = surface.lang;
        let card =
            surface::card(lang.routines_title(), theme::ACCENT).padding(Padding::horizontal(1));
        let inside = card.inner(area);
        surface.show(card, area);
        let count = self.group.routines.len() + 1;
        // While they all fit, a blank row parts each from the next.
        let pitch = if count * 2 <= usize::from(inside.height) { 2 } else { 1 };
        let page = usize::from(inside.height) / pitch;
        let shown = cursor::Cursor { chosen: self.cursor.routine, top: 0 }.window(count, page);
        for (place, row) in shown.clone().zip(inside.rows().skip(pitch - 1).step_by(pitch)) {
            let (name, aside) = match self.group.routines.get(place) {
                Some(routine) => (name_of(routine, lang).to_owned(), self.waiting_count(routine)),
                None => (format!("+ {}", lang.new_routine()), String::new()),
            };
            let room = usize::from(row.width).saturating_sub(measure::width(&aside) + 3);
            let name = measure::pad(&measure::clip(&name, room), room + 1);
            let line = if place == self.cursor.routine {
                Line::styled(format!("▶ {name}{aside}"), theme::SELECTED)
            } else {
                Line::from(vec![Span::raw(format!("  {name}")), Span::styled(aside, theme::MUTED)])
            };
            surface.show(line, row);
            surface.hotspot(row, Target::Tab(place));
        }
        surface.scrollbar(area.inner(Margin::new(0, 1)), shown.start, page, count);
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
            format!("{}/{}", left.waiting, left.members)
        } else {
            String::new()
        }
    }

    fn render_people(&self, surface: &mut Surface, area: Rect) {
        let members = self.group.members();
        self.grid(area).render(surface, self.cursor.person, |place| {
            let id = members.roster()[place];
            let (mark, style) = if self.is_away(id) {
                ('○', theme::MUTED.crossed_out())
            } else {
                ('●', theme::STRONG)
            };
            let style =
                if place == self.cursor.person { style.fg(theme::SKY).reversed() } else { style };
            let mut line =
                Line::from(Span::styled(format!(" {mark} {} ", members.name(id).label()), style));
            if let Some(routine) = self.before_secret.as_ref().or(self.routine()) {
                line.push_span(Span::styled(
                    if routine.has_had_turn(id) { "★" } else { " " },
                    theme::GOLD,
                ));
                if routine.wins(id) > 0 {
                    line.push_span(Span::styled(routine.wins(id).to_string(), theme::MUTED));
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
        let mut facts = Vec::new();
        match &routine.stakes {
            None => facts.push(lang.has_no_prizes_yet().to_owned()),
            Some(stakes) => {
                facts.push(wording::stakes(stakes, lang));
                if let Ok(prizes) = stakes.prizes(self.group.names()) {
                    facts.extend(rules::names(
                        &self.group.rules_for(routine.name.as_ref()).suiting(&prizes),
                        lang,
                    ));
                }
            }
        }
        surface.caption(
            &format!("{}: {}", name_of(routine, lang), facts.join(" · ")),
            theme::GOLD,
            area,
        );
        let left = routine.turns_left();
        let mut standing = Vec::new();
        standing.extend(
            self.takes_turns(routine).then(|| lang.left_in_round(left.waiting, left.members)),
        );
        standing.extend(self.last_picked(lang));
        surface.caption(&standing.join("  ·  "), theme::PLAIN, surface::row(area, 1));
    }
}

fn name_of(routine: &Routine, lang: Lang) -> &str {
    routine.name.as_ref().map_or(lang.unnamed_routine(), |name| name.as_str())
}
