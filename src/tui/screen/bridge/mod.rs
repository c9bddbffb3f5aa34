//! The bridge game: Setup → Playing → RetryPrompt → Result.

mod crossing;
mod result;
mod setup;
mod stage;

pub use crossing::Crossing;
pub use result::BridgeResult;
pub use stage::Stage;

use super::ending::Leave;
use super::form::Progress;
use super::retry::{Answer, RetryQuestion};
use super::{Mode, Outline, Page, Route, Screen};
use crate::game::bridge::{BridgeGame, Plan, Side, Status};
use crate::input::InputError;
use crate::input::value::Decision;
use crate::request::BridgeRequest;
use crate::text::Lang;
use crate::tui::canvas::Canvas;
use crate::tui::context::{Context, View};
use crate::tui::event::Event;
use crate::tui::keymap::{self, Binding, Key, bind};
use setup::Setup;

#[derive(Debug, Clone, Copy)]
enum Command {
    Step(Side),
    GiveUp,
    Back,
}

const KEYS: [Binding<Command>; 4] = [
    bind(
        Lang::key_up,
        2,
        &[(Key::char('u'), Command::Step(Side::Up)), (Key::UP, Command::Step(Side::Up))],
    ),
    bind(
        Lang::key_down,
        2,
        &[(Key::char('d'), Command::Step(Side::Down)), (Key::DOWN, Command::Step(Side::Down))],
    ),
    bind(Lang::key_give_up, 1, &[(Key::char('q'), Command::GiveUp)]),
    bind(Lang::key_back, 1, &[(Key::ESC, Command::Back)]),
];

#[derive(Default)]
enum State {
    #[default]
    Setup,
    Playing(Crossing),
    RetryPrompt(Crossing, RetryQuestion),
    Result(BridgeResult),
}

pub struct BridgeScreen {
    /// Outside the state, because a form keeps its text when it is left.
    setup: Setup,
    state: State,
}

impl BridgeScreen {
    pub fn new(request: BridgeRequest, context: &mut Context) -> Self {
        let setup = Setup::new(&request);
        let plan = request.length.map(|length| Plan { length, party: request.party });
        Self { setup, state: plan.map_or(State::Setup, |plan| start(plan, context)) }
    }
}

fn start(plan: Plan, context: &mut Context) -> State {
    State::Playing(Crossing::new(BridgeGame::new(context.seeds.take(), plan), context.now))
}

fn play(mut crossing: Crossing, event: &Event, context: &mut Context) -> (State, Route) {
    let state = match keymap::command(&KEYS, event) {
        Some(Command::Step(side)) => match crossing.step(side, context) {
            Status::Walking => State::Playing(crossing),
            Status::Crossed => State::Result(BridgeResult::played(crossing, context)),
            Status::Fallen => {
                let is_party = crossing.game().plan().party.is_some();
                let retry = if is_party { Lang::key_next_turn } else { Lang::key_retry };
                State::RetryPrompt(crossing, RetryQuestion::new(retry, Lang::key_quit))
            }
        },
        Some(Command::GiveUp) => State::Result(BridgeResult::played(crossing, context)),
        Some(Command::Back) => return (State::Playing(crossing), Route::AskToDrop),
        None => {
            super::reject(event, &InputError::Move, context);
            State::Playing(crossing)
        }
    };
    (state, Route::Stay)
}

impl Screen for BridgeScreen {
    fn update(&mut self, event: Event, context: &mut Context) -> Route {
        let route;
        (self.state, route) = match std::mem::take(&mut self.state) {
            _ if matches!(event, Event::Dropped) => (State::Setup, Route::Stay),
            State::Setup => match self.setup.update(&event, context) {
                Progress::Ready(plan) => (start(plan, context), Route::Stay),
                Progress::Left => (State::Setup, Route::Go(Page::Menu)),
                Progress::Open => (State::Setup, Route::Stay),
            },
            State::Playing(crossing) => play(crossing, &event, context),
            State::RetryPrompt(mut crossing, mut question) => {
                match question.update(&event, context) {
                    Some(Answer::Decided(Decision::Retry)) => {
                        crossing.retry(context.now);
                        (State::Playing(crossing), Route::Stay)
                    }
                    Some(Answer::Decided(Decision::Quit)) => {
                        (State::Result(BridgeResult::played(crossing, context)), Route::Stay)
                    }
                    Some(Answer::Back) => {
                        (State::RetryPrompt(crossing, question), Route::AskToDrop)
                    }
                    None => (State::RetryPrompt(crossing, question), Route::Stay),
                }
            }
            State::Result(mut result) => match result.update(&event, context) {
                Some(Leave::Again) => (start(result.game().plan().clone(), context), Route::Stay),
                Some(Leave::Back) => (State::Setup, Route::Go(Page::Menu)),
                None => (State::Result(result), Route::Stay),
            },
        };
        route
    }

    fn mode(&self) -> Mode {
        match self.state {
            State::Setup => Mode::Typing,
            State::Playing(_) | State::RetryPrompt(..) => Mode::Commanding,
            State::Result(_) => Mode::Reading,
        }
    }

    fn outline(&self, view: View) -> Outline {
        match &self.state {
            State::Setup => self.setup.outline(view.lang),
            State::Playing(crossing) => crossing.outline(keymap::hints(&KEYS), view),
            State::RetryPrompt(crossing, question) => crossing.outline(question.hints(), view),
            State::Result(result) => result.outline(view),
        }
    }

    fn draw(&self, canvas: &mut Canvas, view: View) {
        match &self.state {
            State::Setup => self.setup.draw(canvas, view),
            State::Playing(crossing) => Stage::Choosing.draw(crossing, canvas, view),
            State::RetryPrompt(crossing, question) => {
                Stage::Asking(question).draw(crossing, canvas, view)
            }
            State::Result(result) => result.draw(canvas, view),
        }
    }
}
