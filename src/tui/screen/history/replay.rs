//! A past game played out again, up to its result. Nothing is stored, and leaving prints none of it.

use jiff::civil::Date;
use ratatui::layout::Rect;

use crate::game::ladder::End;
use crate::output::{Summary, history_line};
use crate::play::Past;
use crate::store::Fate;
use crate::text::Lang;
use crate::tui::context::Context;
use crate::tui::event::Event;
use crate::tui::key::Key;
use crate::tui::keymap::{Keymap, bind};
use crate::tui::letters;
use crate::tui::screen::contract::{Framing, Mode, Provenance};
use crate::tui::screen::ladder::{self, Board, LadderResult};
use crate::tui::surface::Surface;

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
    Ladder(Board, Box<Summary>),
    LadderResult(Box<LadderResult>),
}

fn keymap() -> Keymap<Command> {
    Keymap::new([
        bind(Lang::key_skip, [ladder::SKIP, Key::ENTER].map(|key| (key, Command::Skip))),
        bind(Lang::key_quit, [(letters::QUIT, Command::Skip)]).meaning(Lang::means_result),
        bind(Lang::key_back, [(Key::ESC, Command::Back)]),
    ])
}

impl Replay {
    /// `None` if the stored result is not what its seed gives.
    pub fn new(game: &Past, fate: Fate, date: Date, context: &Context) -> Option<Self> {
        Some(match game {
            Past::Bridge(_) | Past::Journey(_) => return None,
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
            Self::LadderResult(result) => {
                return result.update(event, context).map(|next| {
                    if matches!(next, ladder::Next::Again) { Leave::Again } else { Leave::Back }
                });
            }
            _ if command == Some(Command::Back) => return Some(Leave::Back),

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
            Self::Ladder(..) => Mode::Commanding,
            Self::LadderResult(result) => result.mode(),
        }
    }

    pub fn is_moving(&self) -> bool {
        matches!(self, Self::Ladder(..))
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
            Self::Ladder(_, summary) => of_ladder(summary, keymap().hints()),
            Self::LadderResult(result) => of_ladder(&result.summary, result.hints()),
        };
        framing.status.insert(0, lang.replaying().into());
        framing
    }

    pub fn render(&self, surface: &mut Surface, area: Rect) {
        match self {
            Self::Ladder(board, _) => {
                ladder::render_stage(board, ladder::Foot::Watching, surface, area)
            }
            Self::LadderResult(result) => result.render(surface, area),
        }
    }
}
