//! The bridge's states, and what leads from each to the next.

use std::ops::ControlFlow;
use std::time::Instant;

use ratatui::layout::Rect;

use super::crossing::Crossing;
use super::result::{BridgeResult, Next};
use super::setup::Setup;
use super::stage::Stage;
use crate::game::bridge::{Side, Status};
use crate::input::InputError;
use crate::play::BridgeSeries;
use crate::request::{BridgeRequest, Course};
use crate::text::Lang;
use crate::tui::context::Context;
use crate::tui::event::Event;
use crate::tui::key::Key;
use crate::tui::keymap::{InBar, Keymap, bind};
use crate::tui::letters;
use crate::tui::screen::contract::{Attendance, Framing, Handled, Mode, Route, Screen, ScreenId};
use crate::tui::surface::Surface;
use crate::tui::widget::buttons::{Buttons, Pressed};

#[derive(Debug, Clone, Copy)]
enum Command {
    Step(Side),
    Quit,
    Back,
}

#[derive(Default)]
enum State {
    #[default]
    Setup,
    Playing(Crossing),
    RetryPrompt(Crossing, Buttons),
    Result(BridgeResult),
}

pub struct BridgeScreen {
    /// Outside the state, because a form keeps its text when it is left.
    setup: Setup,
    state: State,
}

fn keymap() -> Keymap<Command> {
    Keymap::new([
        bind(Lang::key_up, [letters::UP, Key::UP].map(|key| (key, Command::Step(Side::Up))))
            .in_bar(InBar::TwoKeys),
        bind(
            Lang::key_down,
            [letters::DOWN, Key::DOWN].map(|key| (key, Command::Step(Side::Down))),
        )
        .in_bar(InBar::TwoKeys),
        bind(Lang::key_quit, [(letters::QUIT, Command::Quit)]),
        bind(Lang::key_back, [(Key::ESC, Command::Back)]),
    ])
}

fn start(series: BridgeSeries, context: &Context) -> State {
    State::Playing(Crossing::new(series, context.now))
}

impl BridgeScreen {
    pub fn new(request: BridgeRequest, context: &mut Context) -> Self {
        let mut screen = Self { setup: Setup::new(&request), state: State::Setup };
        if request.length.is_some() || request.course != Course::Single {
            screen.begin(request.course, context);
        }
        screen
    }

    pub fn begin(&mut self, course: Course, context: &mut Context) {
        let series = match course {
            Course::Single => self.setup.submit(context),
            Course::Daily => Some(BridgeSeries::of_day((context.today)())),
            Course::Journey => Some(BridgeSeries::journey(&mut context.seeds)),
        };
        self.state = series.map_or(State::Setup, |series| start(series, context));
    }

    pub fn take(&mut self, attendance: Attendance) {
        self.setup.take(attendance);
    }
}

fn play(mut crossing: Crossing, event: &Event, context: &mut Context) -> (State, Handled) {
    let state = match keymap().command(event) {
        Some(Command::Step(side)) => match crossing.step(side, context) {
            _ if crossing.series.is_over() => {
                State::Result(BridgeResult::played(crossing, context))
            }
            Status::Walking | Status::Crossed => State::Playing(crossing),
            Status::Fallen => {
                let retry = if matches!(crossing.series, BridgeSeries::Party(..)) {
                    Lang::key_next_turn
                } else {
                    Lang::key_retry
                };
                State::RetryPrompt(
                    crossing,
                    Buttons::new([(letters::AGAIN, retry), (letters::QUIT, Lang::key_quit)]),
                )
            }
        },
        Some(Command::Quit) => State::Result(BridgeResult::played(crossing, context)),
        Some(Command::Back) => {
            return (State::Playing(crossing), Handled::Go(Route::AskToDrop(Lang::ask_drop)));
        }
        None => {
            if event.is_text() {
                context.refuse(&InputError::Move);
            } else if !crossing.is_moving(context.now) {
                crossing.go_on(context.now);
            }
            State::Playing(crossing)
        }
    };
    (state, Handled::Consumed)
}

impl Screen for BridgeScreen {
    fn update(&mut self, event: &Event, context: &mut Context) -> Handled {
        let to_menu = (State::Setup, Handled::Go(Route::To(ScreenId::Menu)));
        let handled = Handled::Consumed;
        let (state, handled) = match std::mem::take(&mut self.state) {
            // These two have no form to go back to.
            State::Playing(crossing) | State::RetryPrompt(crossing, _)
                if matches!(
                    (event, &crossing.series),
                    (Event::Dropped, BridgeSeries::Daily(..) | BridgeSeries::Journey(_))
                ) =>
            {
                to_menu
            }
            _ if matches!(event, Event::Dropped) => (State::Setup, handled),
            State::Setup => match self.setup.update(event, context) {
                ControlFlow::Break(series) => (start(series, context), handled),
                ControlFlow::Continue(handled) => (State::Setup, handled),
            },
            State::Playing(crossing) => play(crossing, event, context),
            State::RetryPrompt(mut crossing, mut question) => {
                match question.update(event, &InputError::Retry, context) {
                    Some(Pressed::First) => {
                        crossing.retry(context.now);
                        (State::Playing(crossing), handled)
                    }
                    Some(Pressed::Second) => {
                        (State::Result(BridgeResult::played(crossing, context)), handled)
                    }
                    Some(Pressed::Back) => (
                        State::RetryPrompt(crossing, question),
                        Handled::Go(Route::AskToDrop(Lang::ask_drop)),
                    ),
                    None => (State::RetryPrompt(crossing, question), handled),
                }
            }
            State::Result(mut result) => match result.update(event, context) {
                Some(Next::Again) => {
                    (start(result.crossing.series.again(&mut context.seeds), context), handled)
                }
                Some(Next::Back) => to_menu,
                None => (State::Result(result), handled),
            },
        };
        self.state = state;
        handled
    }

    fn framing(&self, context: &Context) -> Framing {
        match &self.state {
            State::Setup => self.setup.framing(context.lang),
            State::Playing(crossing) => crossing.framing(keymap().hints(), context.lang),
            State::RetryPrompt(crossing, question) => {
                crossing.framing(question.hints(), context.lang)
            }
            State::Result(result) => result.framing(context.lang),
        }
    }

    fn render(&self, surface: &mut Surface, area: Rect) {
        match &self.state {
            State::Setup => self.setup.render(surface, area),
            State::Playing(crossing) => Stage::Choosing.render(crossing, surface, area),
            State::RetryPrompt(crossing, question) => {
                Stage::Asking(question).render(crossing, surface, area)
            }
            State::Result(result) => result.render(surface, area),
        }
    }

    fn mode(&self) -> Mode {
        match self.state {
            State::Setup => Mode::Typing,
            State::Playing(_) | State::RetryPrompt(..) => Mode::Commanding,
            State::Result(_) => Mode::Reading,
        }
    }

    fn is_moving(&self, now: Instant) -> bool {
        match &self.state {
            State::Setup => false,
            State::Playing(crossing)
            | State::RetryPrompt(crossing, _)
            | State::Result(BridgeResult { crossing, .. }) => crossing.is_moving(now),
        }
    }

    fn is_at_stake(&self) -> bool {
        matches!(self.state, State::Playing(_) | State::RetryPrompt(..))
    }
}
