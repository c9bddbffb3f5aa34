//! Choosing the people of a private rule. It opens on a new set, so that nobody who is in one shows
//! until that is asked for.

use std::collections::BTreeSet;

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};

use super::dialog::{Dialog, Outcome};
use super::grid::{self, Grid};
use super::tabs;
use crate::game::ladder::{ListRule, RuleName};
use crate::game::names::{Name, Names};
use crate::text::{Lang, measure};
use crate::tui::context::Context;
use crate::tui::cursor;
use crate::tui::event::{Event, Target};
use crate::tui::key::Key;
use crate::tui::keymap::{Hint, InBar, Keymap, bind};
use crate::tui::surface::Surface;
use crate::tui::theme;

pub struct SetsEditor {
    rule: ListRule,
    people: Vec<Name>,
    widest: usize,
    /// Places in `people`. The last set is always empty, and is the new one.
    sets: Vec<BTreeSet<usize>>,
    shown: usize,
    chosen: usize,
}

#[derive(Debug, Clone, Copy)]
enum Command {
    Tick,
    Set(isize),
    Done,
}

fn keymap() -> Keymap<Command> {
    Keymap::new([
        bind(Lang::key_tick, [(Key::SPACE, Command::Tick)]),
        bind(Lang::key_set, [(Key::TAB, Command::Set(1)), (Key::BACK_TAB, Command::Set(-1))]),
        // Esc keeps what was chosen too, so that no edit is dropped unasked.
        bind(Lang::key_done, [(Key::ENTER, Command::Done), (Key::ESC, Command::Done)]),
    ])
}

impl SetsEditor {
    /// Someone who is in a set and not among `names` is listed after them.
    pub fn new(rule: ListRule, names: &Names, mut sets: Vec<Vec<Name>>) -> Self {
        if !rule.has_sets() && !sets.is_empty() {
            sets = vec![sets.concat()];
        }
        let mut people = names.as_slice().to_vec();
        let mut place_of = |name: &Name| {
            people.iter().position(|person| person == name).unwrap_or_else(|| {
                people.push(name.clone());
                people.len() - 1
            })
        };
        let mut sets: Vec<BTreeSet<usize>> =
            sets.iter().map(|set| set.iter().map(&mut place_of).collect()).collect();
        sets.push(BTreeSet::new());
        let widest = measure::widest(people.iter().map(Name::label));
        Self { rule, people, widest, shown: sets.len() - 1, sets, chosen: 0 }
    }

    fn grid(&self, context: &Context) -> Grid {
        let room = Rect::new(0, 0, (context.area.width - 6).min(90), context.area.height - 5);
        Grid::of_names(room, self.people.len(), self.widest, 4)
    }

    fn tick(&mut self, place: usize) {
        self.chosen = place;
        if !self.sets[self.shown].remove(&place) {
            self.sets[self.shown].insert(place);
        }
        if self.sets.last().is_some_and(|set| !set.is_empty()) {
            self.sets.push(BTreeSet::new());
        }
    }

    fn finish(&mut self, context: &mut Context) -> Outcome<Vec<Vec<Name>>> {
        if let Some(lonely) =
            self.sets.iter().position(|set| set.len() == 1 && self.rule.has_sets())
        {
            self.shown = lonely;
            context.refuse(&Lang::set_needs_two);
            return Outcome::Open;
        }
        let named =
            |set: &BTreeSet<usize>| set.iter().map(|&place| self.people[place].clone()).collect();
        Outcome::Answered(self.sets.iter().filter(|set| !set.is_empty()).map(named).collect())
    }
}

impl Dialog for SetsEditor {
    type Answer = Vec<Vec<Name>>;

    fn update(&mut self, event: &Event, context: &mut Context) -> Outcome<Vec<Vec<Name>>> {
        let last = self.people.len() - 1;
        match (keymap().command(event), event) {
            (Some(Command::Done), _) => return self.finish(context),
            (Some(Command::Tick), _) => self.tick(self.chosen),
            (Some(Command::Set(step)), _) => {
                self.shown = cursor::around(self.shown, step, self.sets.len())
            }
            (_, Event::Click(Target::Item(place))) => self.tick((*place).min(last)),
            (_, Event::Click(Target::Tab(set))) => self.shown = (*set).min(self.sets.len() - 1),
            _ => self.chosen = self.grid(context).moved(event, self.chosen).unwrap_or(self.chosen),
        }
        Outcome::Open
    }

    fn hints(&self) -> Vec<Hint> {
        [keymap().hints(), grid::hints(InBar::Hidden)].concat()
    }

    fn render(&self, surface: &mut Surface) {
        let grid = self.grid(surface.context);
        let size = ((grid.width() + 2).max(40), grid.rows as u16 + 2);
        let inside = surface.popup(surface.lang.rule(RuleName::List(self.rule)), size);
        let [tabs, people] =
            Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]).spacing(1).areas(inside);
        let title = |(set, number): (&BTreeSet<usize>, usize)| match set.len() {
            0 => surface.lang.new_set().to_owned(),
            count => format!("{} ({count})", surface.lang.set_number(number)),
        };
        let titles = Vec::from_iter(self.sets.iter().zip(1..).map(title));
        tabs::render(&titles, self.shown, surface, tabs);
        grid.within(people).render(surface, self.chosen, |place| {
            let (mark, style) = if self.sets[self.shown].contains(&place) {
                ('●', theme::GOLD)
            } else {
                ('○', theme::PLAIN)
            };
            let style = if place == self.chosen { style.reversed() } else { style };
            Line::from(Span::styled(
                format!(" {mark} {} ", grid.clip(self.people[place].label())),
                style,
            ))
        });
    }
}
