//! A past game played out again, up to its result. Nothing is stored, and leaving prints none of it.

use std::collections::VecDeque;

use jiff::civil::Date;
use ratatui::layout::Rect;

use crate::game::bridge::Side;
use crate::game::ladder::End;
use crate::output::{Summary, history_line};
use crate::play::{BridgeSeries, Past, PastBridge};
use crate::store::Fate;
use crate::text::Lang;
use crate::tui::clock::Clock;
use crate::tui::context::Context;
use crate::tui::event::Event;
use crate::tui::key::Key;
use crate::tui::keymap::{Keymap, bind};
use crate::tui::letters;
use crate::tui::screen::bridge::{self, BridgeResult, Crossing};
use crate::tui::screen::contract::{Framing, Mode, Provenance};
use crate::tui::screen::ladder::{self, Board, LadderResult};
use crate::tui::surface::Surface;

/// From one move to the next, which leaves a breath after each hop.
const MOVE_SECONDS: f32 = 0.4;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Command {
    Skip,
    Back,
}

#[derive(Debug, Clone, Copy)]
pub enum Leave {
    Again,
    Back,
}

pub enum Replay {
    Bridge(Box<Rerun>),
    BridgeResult(BridgeResult),
    Ladder(Board, Box<Summary>),
    LadderResult(Box<LadderResult>),
}

pub struct Rerun {
    past: PastBridge,
    crossing: Crossing,
    script: VecDeque<Move>,
    pause: Clock,
}

#[derive(Clone, Copy)]
enum Move {
    Step(Side),
    Retry,
}

fn keymap() -> Keymap<Command> {
    Keymap::new([
        bind(Lang::key_skip, [ladder::SKIP, Key::ENTER].map(|key| (key, Command::Skip))),
        bind(Lang::key_quit, [(letters::QUIT, Command::Skip)]).meaning(Lang::means_result),
        bind(Lang::key_back, [(Key::ESC, Command::Back)]),
    ])
}

impl Rerun {
    fn new(past: &PastBridge, context: &Context) -> Self {
        let attempts =
            past.game.tries().latest().map(|moves| {
                [Move::Retry].into_iter().chain(moves.iter().copied().map(Move::Step))
            });
        let crossing =
            Crossing::new(BridgeSeries::single(past.game.rewound(), past.daily), context.now);
        Self {
            past: past.clone(),
            crossing,
            script: attempts.flatten().skip(1).collect(),
            pause: context.clock(MOVE_SECONDS),
        }
    }

    /// Makes the moves that are due, and says whether the game is over.
    fn advance(&mut self, context: &Context) -> bool {
        while self.pause.is_over(context.now) && !self.crossing.is_moving(context.now) {
            match self.script.pop_front() {
                Some(Move::Step(side)) => _ = self.crossing.step(side, context),
                Some(Move::Retry) => self.crossing.retry(context.now),
                None => return true,
            }
            self.pause = context.clock(MOVE_SECONDS);
        }
        false
    }
}

impl Replay {
    /// `None` if the stored result is not what its seed gives.
    pub fn new(game: &Past, fate: Fate, date: Date, context: &Context) -> Option<Self> {
        Some(match game {
            Past::Bridge(past) => Self::Bridge(Box::new(Rerun::new(past, context))),
            Past::Journey(past) => Self::BridgeResult(BridgeResult::replayed(
                Crossing::new(BridgeSeries::Journey(past.journey.clone()), context.now),
                Some(past.time),
            )),
            Past::Ladder(past) => {
                let mut summary = Summary::new(past.redraw().ok()?, past.routine.clone()).on(date);
                summary.fate = fate;
                let Some(mut board) = Board::open(&summary.draw, summary.words(), context) else {
                    return Some(Self::LadderResult(Box::new(LadderResult::new(
                        summary,
                        None,
                        Provenance::Replayed,
                        context,
                    ))));
                };
                board.run((0..board.rails()).collect(), End::Names, context);
                Self::Ladder(board, Box::new(summary))
            }
        })
    }

    pub fn update(&mut self, event: &Event, context: &mut Context) -> Option<Leave> {
        let command = keymap().command(event);
        match self {
            Self::BridgeResult(result) => {
                return result.update(event, context).map(|next| {
                    if matches!(next, bridge::Next::Again) { Leave::Again } else { Leave::Back }
                });
            }
            Self::LadderResult(result) => {
                return result.update(event, context).map(|next| {
                    if matches!(next, ladder::Next::Again) { Leave::Again } else { Leave::Back }
                });
            }
            _ if command == Some(Command::Back) => return Some(Leave::Back),

            Self::Bridge(rerun) => {
                if command.is_some() || rerun.advance(context) {
                    let PastBridge { game, time, daily } = rerun.past.clone();
                    *self = Self::BridgeResult(BridgeResult::replayed(
                        Crossing::new(BridgeSeries::single(game, daily), context.now),
                        time,
                    ));
                }
            }
            Self::Ladder(board, summary) => {
                board.fit(ladder::regions(context.area)[0], context);
                let reveal = board.reveal_mut()?;
                if command.is_some() || reveal.arrive(context.now) {
                    let mut result = LadderResult::new(
                        *summary.clone(),
                        Board::open(&summary.draw, summary.words(), context),
                        Provenance::Replayed,
                        context,
                    );
                    result.update(&Event::Tick, context);
                    *self = Self::LadderResult(Box::new(result));
                }
            }
        }
        None
    }

    pub fn mode(&self) -> Mode {
        match self {
            Self::Bridge(_) | Self::Ladder(..) => Mode::Commanding,
            Self::BridgeResult(_) => Mode::Reading,
            Self::LadderResult(result) => result.mode(),
        }
    }

    pub fn is_moving(&self) -> bool {
        matches!(self, Self::Bridge(_) | Self::Ladder(..))
    }

    pub fn framing(&self, lang: Lang) -> Framing {
        let of_ladder = |summary: &Summary, hints| {
            let fate = history_line::fate_mark(summary.fate, lang).map(String::from);
            let mut status = Vec::from_iter(fate);
            status.extend(summary.title.clone());
            status.extend(ladder::marks(summary.draw.seed(), summary.draw.recipe(), lang));
            Framing { title: lang.ladder_title(), status, hints, about: Lang::guide_result }
        };
        let mut framing = match self {
            Self::Bridge(rerun) => rerun.crossing.framing(keymap().hints(), lang),
            Self::BridgeResult(result) => result.framing(lang),
            Self::Ladder(_, summary) => of_ladder(summary, keymap().hints()),
            Self::LadderResult(result) => of_ladder(&result.summary, result.hints()),
        };
        framing.status.insert(0, lang.replaying().into());
        framing
    }

    pub fn render(&self, surface: &mut Surface, area: Rect) {
        match self {
            Self::Bridge(rerun) => bridge::Stage::Watching.render(&rerun.crossing, surface, area),
            Self::BridgeResult(result) => result.render(surface, area),
            Self::Ladder(board, _) => {
                ladder::render_stage(board, ladder::Foot::Watching, surface, area)
            }
            Self::LadderResult(result) => result.render(surface, area),
        }
    }
}
