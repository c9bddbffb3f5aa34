//! The bridge's four states, and what leads from each to the next.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use ratatui::layout::Rect;

use super::crossing::Crossing;
use super::result::BridgeResult;
use super::setup::Setup;
use super::view;
use crate::game::bridge::{Side, Status};
use crate::input::InputError;
use crate::play::BridgeSeries;
use crate::play::LineUp;
use crate::request::{BridgeRequest, Course};
use crate::text::{Lang, bridge as wording};
use crate::tui::context::Context;
use crate::tui::event::Event;
use crate::tui::key::Key;
use crate::tui::keymap::{InBar, Keymap, bind};
use crate::tui::letters;
use crate::tui::screen::contract::{Framing, Handled, Mode, Route, Screen, ScreenId};
use crate::tui::surface::Surface;
use crate::tui::widget::buttons::{Buttons, Pressed};

#[derive(Default)]
enum State {
    #[default]
    Setup,
    Playing(Crossing),
    RetryPrompt(Crossing, Buttons),
    Result(BridgeResult),
}

pub struct BridgeScreen {
    state: State,
    /// Outside the state, because a form keeps its text when it is left.
    setup: Setup,
    /// Where Esc leads from a result.
    origin: ScreenId,
}

#[derive(Debug, Clone, Copy)]
enum Move {
    Step(Side),
    Quit,
    Back,
}

#[derive(Debug, Clone, Copy)]
enum Sequel {
    Again,
    Copy,
    Back,
    Quit,
}

fn moves() -> Keymap<Move> {
    let up = [letters::UP, Key::UP].map(|key| (key, Move::Step(Side::Up)));
    let down = [letters::DOWN, Key::DOWN].map(|key| (key, Move::Step(Side::Down)));
    Keymap::new([
        bind(Lang::key_up, up).in_bar(InBar::TwoKeys),
        bind(Lang::key_down, down).in_bar(InBar::TwoKeys),
        bind(Lang::key_quit, [(letters::QUIT, Move::Quit)]),
        bind(Lang::key_back, [(Key::ESC, Move::Back)]),
    ])
}

fn sequels() -> Keymap<Sequel> {
    Keymap::new([
        bind(Lang::key_again, [(letters::AGAIN, Sequel::Again)]),
        bind(Lang::key_copy, [(letters::COPY, Sequel::Copy)]).meaning(Lang::means_share),
        bind(Lang::key_back, [(Key::ESC, Sequel::Back)]),
        bind(Lang::key_quit, [(letters::QUIT, Sequel::Quit)]).meaning(Lang::means_leave),
    ])
}

impl State {
    fn playing(series: BridgeSeries, context: &Context) -> Self {
        Self::Playing(Crossing::new(series, context))
    }

    fn result(crossing: Crossing, context: &mut Context) -> Self {
        Self::Result(BridgeResult::played(crossing, context))
    }

    fn retry_prompt(crossing: Crossing) -> Self {
        let is_party = matches!(crossing.series, BridgeSeries::Party(..));
        let retry = if is_party { Lang::key_next_turn } else { Lang::key_retry };
        let buttons = Buttons::new([(letters::AGAIN, retry), (letters::QUIT, Lang::key_quit)]);
        Self::RetryPrompt(crossing, buttons)
    }

    /// The same state, once the app has asked whether to drop the game.
    fn asking_to_drop(self) -> (Self, Handled) {
        (self, Handled::Go(Route::AskToDrop(Lang::ask_drop)))
    }
}

impl BridgeScreen {
    pub fn new(request: BridgeRequest, context: &mut Context) -> Self {
        let mut setup = Setup::new(&request);
        let is_complete = request.length.is_some() || request.course != Course::Single;
        let series = if is_complete { setup.submit(context) } else { None };
        let state = series.map_or(State::Setup, |series| State::playing(series, context));
        Self { state, setup, origin: ScreenId::Menu }
    }

    pub fn open_past(&mut self, series: BridgeSeries, time: Option<Duration>, context: &Context) {
        self.state = State::Result(BridgeResult::past(series, time, context));
        self.origin = ScreenId::History;
    }

    pub fn set_party(&mut self, line_up: LineUp) {
        self.setup.set_party(line_up);
    }

    fn on_setup(&mut self, event: &Event, context: &mut Context) -> (State, Handled) {
        self.origin = ScreenId::Menu;
        match self.setup.update(event, context) {
            ControlFlow::Break(series) => (State::playing(series, context), Handled::Consumed),
            ControlFlow::Continue(handled) => (State::Setup, handled),
        }
    }

    fn on_result(
        &self,
        result: BridgeResult,
        event: &Event,
        context: &mut Context,
    ) -> (State, Handled) {
        let series = &result.crossing.series;
        match sequels().command(event) {
            Some(Sequel::Again) => {
                let next = series.again((context.today)(), &mut context.seeds);
                return (State::playing(next, context), Handled::Consumed);
            }
            Some(Sequel::Back) => return (State::Setup, Handled::Go(Route::To(self.origin))),
            Some(Sequel::Copy) => {
                context.copy(wording::shared_series(series, result.time, context.lang))
            }
            Some(Sequel::Quit) => context.quit(),
            None => context.pass_over(event),
        }
        (State::Result(result), Handled::Consumed)
    }
}

fn on_playing(mut crossing: Crossing, event: &Event, context: &mut Context) -> (State, Handled) {
    let state = match moves().command(event) {
        Some(Move::Step(side)) => match crossing.step(side, context) {
            _ if crossing.series.is_over() => State::result(crossing, context),
            Status::Fallen => State::retry_prompt(crossing),
            Status::Walking | Status::Crossed => State::Playing(crossing),
        },
        Some(Move::Quit) => State::result(crossing, context),
        Some(Move::Back) => return State::Playing(crossing).asking_to_drop(),
        None => {
            if event.is_text() {
                context.refuse(&InputError::Move);
            } else if !crossing.walk.is_moving() {
                crossing.go_on();
            }
            State::Playing(crossing)
        }
    };
    (state, Handled::Consumed)
}

fn on_retry_prompt(
    mut crossing: Crossing,
    mut buttons: Buttons,
    event: &Event,
    context: &mut Context,
) -> (State, Handled) {
    let state = match buttons.update(event, &InputError::Retry, context) {
        Some(Pressed::First) => {
            crossing.retry();
            State::Playing(crossing)
        }
        Some(Pressed::Second) => State::result(crossing, context),
        Some(Pressed::Back) => return State::RetryPrompt(crossing, buttons).asking_to_drop(),
        None => State::RetryPrompt(crossing, buttons),
    };
    (state, Handled::Consumed)
}

impl Screen for BridgeScreen {
    fn update(&mut self, event: &Event, context: &mut Context) -> Handled {
        if let State::Playing(crossing)
        | State::RetryPrompt(crossing, _)
        | State::Result(BridgeResult { crossing, .. }) = &mut self.state
        {
            crossing.walk.advance(context.now);
        }
        let (state, handled) = match std::mem::take(&mut self.state) {
            _ if matches!(event, Event::Dropped) => (State::Setup, Handled::Consumed),
            State::Setup => self.on_setup(event, context),
            State::Playing(crossing) => on_playing(crossing, event, context),
            State::RetryPrompt(crossing, buttons) => {
                on_retry_prompt(crossing, buttons, event, context)
            }
            State::Result(result) => self.on_result(result, event, context),
        };
        self.state = state;
        handled
    }

    fn framing(&self, context: &Context) -> Framing {
        let lang = context.lang;
        match &self.state {
            State::Setup => self.setup.framing(lang),
            State::Playing(crossing) => crossing.framing(moves().hints(), lang),
            State::RetryPrompt(crossing, buttons) => crossing.framing(buttons.hints(), lang),
            State::Result(result) => Framing {
                about: Lang::guide_bridge_result,
                ..result.crossing.framing(sequels().hints(), lang)
            },
        }
    }

    fn render(&self, surface: &mut Surface, area: Rect) {
        match &self.state {
            State::Setup => self.setup.render(surface, area),
            State::Playing(crossing) => view::render(crossing, None, surface, area),
            State::RetryPrompt(crossing, buttons) => {
                view::render(crossing, Some(buttons), surface, area)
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

    fn takes_answers(&self) -> bool {
        !matches!(self.state, State::Setup)
    }

    fn is_moving(&self, _now: Instant) -> bool {
        match &self.state {
            State::Setup => false,
            State::Playing(crossing)
            | State::RetryPrompt(crossing, _)
            | State::Result(BridgeResult { crossing, .. }) => crossing.walk.is_moving(),
        }
    }

    fn is_at_stake(&self) -> bool {
        matches!(self.state, State::Playing(_) | State::RetryPrompt(..))
    }
}
