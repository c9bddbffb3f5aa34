//! A past game played out again, up to its result. Nothing is stored.

use std::collections::VecDeque;

use crate::game::bridge::{BridgeGame, Side};
use crate::history::Past;
use crate::text::Lang;
use crate::tui::canvas::Canvas;
use crate::tui::clock::Clock;
use crate::tui::context::{Context, View};
use crate::tui::event::Event;
use crate::tui::keymap::{self, Binding, Key, bind};
use crate::tui::screen::bridge::{self, BridgeResult, Crossing};
use crate::tui::screen::ending::{Leave, Occasion};
use crate::tui::screen::ladder::{self, Board, LadderResult};
use crate::tui::screen::{self, Mode, Outline};

/// From one move to the next, which leaves a breath after each hop.
const MOVE_SECONDS: f32 = 0.4;

#[derive(Debug, Clone, Copy)]
enum Command {
    Skip,
    Back,
}

const KEYS: [Binding<Command>; 2] = [
    bind(
        Lang::key_skip,
        1,
        &[
            (ladder::Stage::SKIP, Command::Skip),
            (Key::ENTER, Command::Skip),
            (Key::char('q'), Command::Skip),
        ],
    ),
    bind(Lang::key_back, 1, &[(Key::ESC, Command::Back)]),
];

pub enum Replay {
    Bridge(Rerun),
    BridgeResult(BridgeResult),
    Ladder(Board),
    LadderResult(LadderResult),
}

pub struct Rerun {
    past: BridgeGame,
    crossing: Crossing,
    /// The moves still to make. `None` is a retry.
    script: VecDeque<Option<Side>>,
    pause: Clock,
}

impl Rerun {
    fn new(past: &BridgeGame, context: &Context) -> Self {
        let attempts = past
            .tries()
            .latest()
            .map(|moves| [None].into_iter().chain(moves.iter().copied().map(Some)));
        let script = attempts.flatten().skip(1).collect();
        let crossing = Crossing::new(past.rewound(), context.now);
        Self { past: past.clone(), crossing, script, pause: context.clock(MOVE_SECONDS) }
    }

    /// Makes the moves that are due, and says whether the game is over.
    fn advance(&mut self, context: &Context) -> bool {
        while self.pause.is_over(context.now) && !self.crossing.is_moving(context.now) {
            match self.script.pop_front() {
                Some(Some(side)) => _ = self.crossing.step(side, context),
                Some(None) => self.crossing.retry(context.now),
                None => return true,
            }
            self.pause = context.clock(MOVE_SECONDS);
        }
        false
    }
}

impl Replay {
    /// `None` if the stored result is not what its seed gives.
    pub fn new(game: &Past, context: &mut Context) -> Option<Self> {
        Some(match game {
            Past::Bridge(game) => Self::Bridge(Rerun::new(game, context)),
            Past::Ladder(draw) => {
                let mut board = Board::new(draw.redraw()?, Occasion::Replayed);
                board.trace_all(context);
                Self::Ladder(board)
            }
        })
    }

    pub fn update(&mut self, event: &Event, context: &mut Context) -> Option<Leave> {
        let command = keymap::command(&KEYS, event);
        let skips = matches!(command, Some(Command::Skip));
        match self {
            Self::BridgeResult(result) => return result.update(event, context),
            Self::LadderResult(result) => return result.update(event, context),
            _ if matches!(command, Some(Command::Back)) => return Some(Leave::Back),
            Self::Bridge(rerun) => {
                if skips || rerun.advance(context) {
                    let crossing = Crossing::new(rerun.past.clone(), context.now);
                    *self = Self::BridgeResult(BridgeResult::new(
                        crossing,
                        Occasion::Replayed,
                        context,
                    ));
                }
            }
            Self::Ladder(board) => {
                if skips || !board.is_moving(context.now) {
                    let board = Board::new(board.draw().clone(), Occasion::Replayed);
                    *self = Self::LadderResult(LadderResult::new(board, context));
                }
            }
        }
        if !skips {
            screen::reject(event, &Lang::no_such_key, context);
        }
        None
    }

    pub fn mode(&self) -> Mode {
        match self {
            Self::Bridge(_) | Self::Ladder(_) => Mode::Commanding,
            Self::BridgeResult(_) | Self::LadderResult(_) => Mode::Reading,
        }
    }

    pub fn outline(&self, view: View) -> Outline {
        let hints = keymap::hints(&KEYS);
        let mut outline = match self {
            Self::Bridge(rerun) => {
                Outline { is_moving: true, ..rerun.crossing.outline(hints, view) }
            }
            Self::Ladder(board) => Outline { is_moving: true, ..board.outline(hints, view) },
            Self::BridgeResult(result) => result.outline(view),
            Self::LadderResult(result) => result.outline(view),
        };
        outline.status.insert(0, view.lang.replaying().into());
        outline
    }

    pub fn draw(&self, canvas: &mut Canvas, view: View) {
        match self {
            Self::Bridge(rerun) => bridge::Stage::Watching.draw(&rerun.crossing, canvas, view),
            Self::Ladder(board) => ladder::Stage::Watching.draw(board, canvas, view),
            Self::BridgeResult(result) => result.draw(canvas, view),
            Self::LadderResult(result) => result.draw(canvas, view),
        }
    }
}
