//! The keys of a ladder in play.

use crossterm::event::KeyModifiers;

use super::{Board, Stage};
use crate::game::ladder::Query;
use crate::input::paste::Content;
use crate::text::Lang;
use crate::tui::context::Context;
use crate::tui::event::{Event, Target};
use crate::tui::keymap::{self, Binding, Hint, Key, bind};
use crate::tui::screen::{self, Mode, form};
use crate::tui::widget::field::Field;
use crate::tui::widget::ladder::{Choice, End};
use crate::tui::widget::scroll::Motion;

/// The state that follows Playing.
#[derive(Debug, Clone, Copy)]
pub enum Next {
    RetryPrompt,
    Result,
    Back,
}

#[derive(Debug, Clone, Copy)]
enum Command {
    Choose(isize),
    Jump(usize),
    Switch(End),
    Move(isize),
    Look(i32),
    Trace,
    TraceAll,
    Skip,
    Ask,
    Go(Next),
}

const KEYS: [Binding<Command>; 12] = [
    bind(
        Lang::key_choose,
        2,
        &[(Key::LEFT, Command::Choose(-1)), (Key::RIGHT, Command::Choose(1))],
    )
    .meaning(Lang::means_choose),
    bind(Lang::key_trace, 1, &[(Key::ENTER, Command::Trace), (Key::char(' '), Command::Trace)])
        .meaning(Lang::means_trace),
    bind(Lang::key_trace_all, 1, &[(Key::char('a'), Command::TraceAll)])
        .meaning(Lang::means_trace_all),
    bind(Lang::key_result, 1, &[(Key::char('q'), Command::Go(Next::Result))])
        .meaning(Lang::means_result),
    bind(Lang::key_ask, 1, &[(Key::char('/'), Command::Ask)]).meaning(Lang::means_ask),
    bind(Lang::key_new_ladder, 1, &[(Key::char('r'), Command::Go(Next::RetryPrompt))])
        .meaning(Lang::means_new_ladder),
    bind(Lang::key_skip, 0, &[(Stage::SKIP, Command::Skip)]),
    bind(
        Lang::key_switch_end,
        2,
        &[
            (Key::UP, Command::Switch(End::Names)),
            (Key::DOWN, Command::Switch(End::Prizes)),
            (Key::char('u'), Command::Switch(End::Names)),
            (Key::char('d'), Command::Switch(End::Prizes)),
        ],
    )
    .meaning(Lang::means_switch_end),
    bind(
        Lang::key_move_name,
        0,
        &[
            (Key::LEFT.with(KeyModifiers::SHIFT), Command::Move(-1)),
            (Key::RIGHT.with(KeyModifiers::SHIFT), Command::Move(1)),
        ],
    ),
    bind(
        Lang::key_ends,
        0,
        &[(Key::HOME, Command::Jump(0)), (Key::END, Command::Jump(usize::MAX))],
    ),
    bind(
        Lang::key_look,
        0,
        &[(Key::PAGE_UP, Command::Look(-1)), (Key::PAGE_DOWN, Command::Look(1))],
    ),
    bind(Lang::key_back, 1, &[(Key::ESC, Command::Go(Next::Back))]),
];

#[derive(Debug, Clone, Copy)]
enum Reply {
    Submit,
    Cancel,
}

const ASKING: [Binding<Reply>; 2] = [
    bind(Lang::key_trace, 1, &[(Key::ENTER, Reply::Submit)]),
    bind(Lang::key_back, 1, &[(Key::ESC, Reply::Cancel)]),
];

pub struct Playing {
    pub board: Board,
    /// The answer to `/`, while it is being typed.
    query: Option<Field>,
}

impl Playing {
    pub fn new(board: Board) -> Self {
        Self { board, query: None }
    }

    pub fn mode(&self) -> Mode {
        if self.query.is_some() { Mode::Typing } else { Mode::Commanding }
    }

    pub fn stage(&self) -> Stage<'_> {
        self.query.as_ref().map_or(Stage::Choosing, Stage::Typing)
    }

    pub fn hints(&self) -> Vec<Hint> {
        if self.query.is_some() { keymap::hints(&ASKING) } else { keymap::hints(&KEYS) }
    }

    pub fn update(&mut self, event: &Event, context: &mut Context) -> Option<Next> {
        match (keymap::command(&KEYS, event), event) {
            (_, Event::Click(Target::Name(rail))) => self.trace_from(End::Names, *rail, context),
            (_, Event::Click(Target::Prize(rail))) => self.trace_from(End::Prizes, *rail, context),
            (_, Event::Wheel(notches)) => self.board.look().scroll(*notches),
            _ if self.query.is_some() => self.answer(event, context),
            (Some(Command::Go(next)), _) => return Some(next),
            (Some(command), _) => self.obey(command, context),
            (None, _) => screen::reject(event, &Lang::no_such_key, context),
        }
        let everyone_ran = self.board.everyone_runs() && !self.board.is_moving(context.now);
        // A name that is half typed is not taken away.
        (everyone_ran && self.query.is_none()).then_some(Next::Result)
    }

    fn obey(&mut self, command: Command, context: &mut Context) {
        let (choice, everyone_runs) = (self.board.choice(), self.board.everyone_runs());
        let board = &mut self.board;
        match command {
            Command::Choose(step) => {
                board.choose(Choice { rail: board.rail_beside(step), ..choice })
            }
            Command::Jump(rail) => board.choose(Choice { rail, ..choice }),
            Command::Switch(end) => board.choose(Choice { end, ..choice }),
            Command::Move(step) => {
                board.move_name(step).unwrap_or_else(|error| context.refuse(&error))
            }
            Command::Look(pages) => board.look().rows.shift(Motion::Pages(pages)),
            Command::Trace | Command::TraceAll if everyone_runs => board.skip(context.now),
            Command::Trace => board.trace_chosen(context),
            Command::TraceAll => board.trace_all(context),
            Command::Skip => board.skip(context.now),
            Command::Ask => self.query = Some(Field::new(Content::Value)),
            Command::Go(_) => {}
        }
    }

    fn trace_from(&mut self, end: End, rail: usize, context: &mut Context) {
        self.query = None;
        self.board.choose(Choice { end, rail });
        self.obey(Command::Trace, context);
    }

    fn answer(&mut self, event: &Event, context: &mut Context) {
        let Some(field) = &mut self.query else { return };
        match keymap::command(&ASKING, event) {
            None => _ = form::edit(field, event, context),
            Some(Reply::Cancel) => self.query = None,
            Some(Reply::Submit) => match self.board.draw().query(field.text()) {
                Err(error) => context.refuse(&error),
                Ok(Query::Everyone) => {
                    self.query = None;
                    self.obey(Command::TraceAll, context);
                }
                Ok(Query::Rail(rail)) => self.trace_from(End::Names, rail, context),
            },
        }
    }
}
