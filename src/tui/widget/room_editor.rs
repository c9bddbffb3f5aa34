//! Setting up a room on its map: the blocks, the desks that stay empty, and who has a fixed one.
//!
//! The class may be watching, so a desk that was fixed earlier shows no name until that is asked for.

use std::collections::{BTreeMap, HashMap};

use ratatui::layout::{Constraint, Layout};

use super::dialog::{Dialog, Modal, Outcome};
use super::picker::Picker;
use super::room::{self, Look};
use crate::game::ladder::{Room, RoomError, Seat};
use crate::game::names::{Name, Names};
use crate::output::{SeatMap, Sitter, Spot};
use crate::text::{Explain, Lang};
use crate::tui::context::Context;
use crate::tui::cursor::Cursor;
use crate::tui::event::{Event, Target};
use crate::tui::key::Key;
use crate::tui::keymap::{Hint, InBar, Keymap, bind};
use crate::tui::surface::{self, Surface};
use crate::tui::{letters, theme};

pub struct RoomEditor {
    room: Room,
    people: Names,
    /// Each with whether their name may be shown.
    fixed: BTreeMap<Seat, (Name, bool)>,
    chosen: Seat,
    uses: Modal<Use>,
}

/// Either way out of the editor keeps its changes.
pub struct RoomPlan {
    pub room: Room,
    pub fixed: Vec<(Name, Seat)>,
    /// Whether it was left with Enter, which takes only a room in which everyone has a desk.
    pub is_done: bool,
}

/// What a desk is for.
#[derive(Debug, Clone)]
enum Use {
    Anyone,
    Nobody,
    Only(Name),
}

#[derive(Debug, Clone, Copy)]
enum Command {
    Move { rows: isize, places: isize },
    ToggleEmpty,
    Fix,
    ToggleAisle,
    Widen(isize),
    ShowNames,
    Done,
    Back,
}

impl RoomEditor {
    pub fn new(room: Room, people: Names, fixed: Vec<(Name, Seat)>) -> Self {
        let fixed = fixed.into_iter().map(|(name, seat)| (seat, (name, false))).collect();
        Self { chosen: room.seat(0), room, people, fixed, uses: Modal::default() }
    }

    fn plan(&self, is_done: bool) -> Outcome<RoomPlan> {
        let fixed = self.fixed.iter().map(|(&seat, (name, _))| (name.clone(), seat)).collect();
        Outcome::Answered(RoomPlan { room: self.room.clone(), fixed, is_done })
    }

    fn check(&self) -> Result<Vec<usize>, RoomError> {
        self.room.desks(self.people.count(), &Vec::from_iter(self.fixed.keys().copied()))
    }

    fn keymap(&self) -> Keymap<Command> {
        let arrows = [(Key::LEFT, 0, -1), (Key::RIGHT, 0, 1), (Key::UP, -1, 0), (Key::DOWN, 1, 0)];
        let widths =
            [(letters::MOVE_LEFT, Command::Widen(-1)), (letters::MOVE_RIGHT, Command::Widen(1))];
        Keymap::new([
            bind(Lang::key_done, [(Key::ENTER, Command::Done)]),
            bind(Lang::key_leave_empty, [(Key::SPACE, Command::ToggleEmpty)]),
            bind(Lang::key_fix_desk, [(letters::EDIT, Command::Fix)]),
            bind(Lang::key_block_width, widths).in_bar(InBar::TwoKeys),
            bind(Lang::key_aisle, [(letters::AISLE, Command::ToggleAisle)]),
            bind(Lang::key_show_names, [(letters::PEEK, Command::ShowNames)])
                .only_if(self.fixed.values().any(|(_, is_shown)| !is_shown)),
            bind(Lang::key_back, [(Key::ESC, Command::Back)]),
            bind(
                Lang::key_move,
                arrows.map(|(key, rows, places)| (key, Command::Move { rows, places })),
            )
            .in_bar(InBar::Hidden),
        ])
    }

    fn choose(&mut self, rows: isize, places: isize) {
        let row = self
            .chosen
            .row()
            .saturating_add_signed(rows)
            .min(self.room.most_rows(self.people.count()));
        let place = self.chosen.place().saturating_add_signed(places).min(self.room.across());
        self.chosen = Seat::new(row, place).unwrap_or(self.chosen);
    }

    fn ask(&mut self, lang: Lang) {
        let usual = [(lang.anyone_sits(), Use::Anyone), (lang.nobody_sits(), Use::Nobody)];
        let people =
            self.people.as_slice().iter().map(|name| (name.label(), Use::Only(name.clone())));
        self.uses.open(Picker::new(Lang::ask_who_sits, usual.into_iter().chain(people)));
    }

    fn set(&mut self, what: Use) {
        let mut empty = self.room.empty().clone();
        empty.remove(&self.chosen);
        self.fixed.remove(&self.chosen);
        match what {
            Use::Anyone => {}
            Use::Nobody => _ = empty.insert(self.chosen),
            Use::Only(name) => {
                self.fixed.retain(|_, (other, _)| *other != name);
                self.fixed.insert(self.chosen, (name, true));
            }
        }
        self.room = self.room.with_empty(empty);
    }

    /// The one on the right of the chosen desk.
    fn toggle_aisle(&mut self) {
        let mut blocks = self.room.blocks().to_vec();
        let block = self.room.block_of(self.room.desk(self.chosen));
        let on_the_right = blocks[..=block].iter().sum::<usize>() - self.chosen.place();
        if on_the_right > 0 {
            blocks[block] -= on_the_right;
            blocks.insert(block + 1, on_the_right);
        } else if block + 1 < blocks.len() {
            blocks[block] += blocks.remove(block + 1);
        }
        self.rebuild(blocks);
    }

    fn widen(&mut self, step: isize) {
        let mut blocks = self.room.blocks().to_vec();
        let block = self.room.block_of(self.room.desk(self.chosen));
        blocks[block] = blocks[block].saturating_add_signed(step);
        blocks.retain(|&desks| desks > 0);
        self.rebuild(blocks);
    }

    /// What was said about desks that are gone goes with them.
    fn rebuild(&mut self, blocks: Vec<usize>) {
        let Some(room) = Room::new(blocks) else { return };
        self.room = room.with_empty_of(&self.room);
        self.fixed.retain(|seat, _| seat.place() <= room.across());
        self.choose(0, 0);
    }
}

impl Dialog for RoomEditor {
    type Answer = RoomPlan;

    fn update(&mut self, event: &Event, context: &mut Context) -> Outcome<RoomPlan> {
        if self.uses.is_open() {
            if let Some(what) = self.uses.update(event, context) {
                self.set(what);
            }
            return Outcome::Open;
        }
        let is_empty = self.room.empty().contains(&self.chosen);
        match (self.keymap().command(event), event) {
            (Some(Command::Back), _) => return self.plan(false),
            (Some(Command::Done), _) => match self.check() {
                Ok(_) => return self.plan(true),
                Err(error) => context.refuse(&error),
            },
            (Some(Command::Move { rows, places }), _) => self.choose(rows, places),
            (Some(Command::ToggleEmpty), _) => {
                self.set(if is_empty { Use::Anyone } else { Use::Nobody })
            }
            (Some(Command::Fix), _) => self.ask(context.lang),
            (Some(Command::ToggleAisle), _) => self.toggle_aisle(),
            (Some(Command::Widen(step)), _) => self.widen(step),
            (Some(Command::ShowNames), _) => self.fixed.values_mut().for_each(|own| own.1 = true),
            (None, &Event::Click(Target::Seat(seat))) => {
                self.chosen = seat;
                self.ask(context.lang);
            }
            (None, _) => context.pass_over(event),
        }
        Outcome::Open
    }

    fn hints(&self) -> Vec<Hint> {
        self.uses.hints().unwrap_or_else(|| self.keymap().hints())
    }

    fn render(&self, surface: &mut Surface) {
        let (lang, whole) = (surface.lang, surface.context.area);
        let [area, status] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(2)]).areas(whole);
        let people = self.people.count();
        let veil = Name::restore(lang.fixed_desk()).ok();
        let sitter = |(&seat, (name, is_shown)): (&Seat, &(Name, bool))| {
            let name = if *is_shown { name.clone() } else { veil.clone()? };
            Some((seat, Sitter { player: 0, name }))
        };
        let sitters: HashMap<Seat, Sitter> = self.fixed.iter().filter_map(sitter).collect();
        let own_rows = self.room.rows(people);
        let last_named = self.fixed.keys().chain(self.room.empty()).chain([&self.chosen]).max();
        let rows = own_rows.max(last_named.map_or(0, |seat| seat.row()));
        let mut map = SeatMap::new(&self.room, rows, sitters);
        let cursor = Cursor { chosen: self.chosen.row() - 1, top: 0 };
        map.rows = map.rows[cursor.window(rows, usize::from(area.height) - 2)].to_vec();

        surface.cover(whole);
        let look = |spot: &Spot| if spot.seat == self.chosen { Look::Chosen } else { Look::Plain };
        room::render(&map, look, surface, area);
        let desks = (own_rows * self.room.across()).saturating_sub(self.room.empty().len());
        let (words, style) = match self.check() {
            Ok(_) => (
                lang.room_status(&self.chosen.to_string(), desks, &lang.headcount(people)),
                theme::GOOD,
            ),
            Err(error) => (error.explain(lang), theme::GOLD),
        };
        surface.centred_lines(surface::wrapped(&words, status.width, style), status);
        self.uses.render(surface);
    }
}
