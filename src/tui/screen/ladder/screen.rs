//! The ladder's four states, and what leads from each to the next.

use std::time::Instant;

use ratatui::layout::Rect;

use super::occasion::Occasion;
use super::playing::{self, Ending, Playing};
use super::result::{self, LadderResult, View};
use super::setup::Setup;
use crate::game::ladder::{Covered, Showing, Stage};
use crate::input::InputError;
use crate::play::LineUp;
use crate::play::{DrawSeries, DrawStep, PlayError};
use crate::request::LadderRequest;
use crate::text::Lang;
use crate::tui::context::Context;
use crate::tui::event::Event;
use crate::tui::letters;
use crate::tui::screen::contract::{Framing, Handled, Mode, Reopened, Route, Screen, ScreenId};
use crate::tui::surface::Surface;
use crate::tui::widget::buttons::{Buttons, Pressed};

#[derive(Default)]
enum State {
    #[default]
    Setup,
    Playing(Box<Playing>),
    RetryPrompt(Box<Playing>, Buttons),
    Result(Box<LadderResult>),
}

pub struct LadderScreen {
    state: State,
    /// Outside the state, because a form keeps its text when it is left.
    setup: Setup,
    /// Where the draw has come from, and Esc leads back to: the form, a group or the history.
    origin: ScreenId,
}

impl State {
    fn covered(occasion: Occasion, covered: Covered, context: &Context) -> Self {
        Self::Playing(Box::new(Playing::new(occasion, Stage::Covered(covered.into()), context)))
    }

    fn result(occasion: Occasion, showing: Showing, view: View, context: &mut Context) -> Self {
        Self::Result(Box::new(LadderResult::new(occasion, showing, view, context)))
    }

    fn retry_prompt(playing: Box<Playing>) -> Self {
        let answers =
            [(letters::AGAIN, Lang::key_again as _), (letters::QUIT, Lang::key_quit as _)];
        Self::RetryPrompt(playing, Buttons::new(answers))
    }

    /// The result of a ladder in play. One that is still covered has none.
    fn after(playing: Playing, view: View, context: &mut Context) -> Self {
        match playing.stage {
            Stage::Covered(_) => Self::Setup,
            Stage::Revealing(showing) => Self::result(playing.occasion, *showing, view, context),
        }
    }
}

impl LadderScreen {
    pub fn new(request: &LadderRequest, lang: Lang) -> Self {
        Self { state: State::Setup, setup: Setup::new(request, lang), origin: ScreenId::Ladder }
    }

    pub fn set_people(&mut self, line_up: LineUp, lang: Lang) {
        self.setup.set_people(line_up, lang);
    }

    /// Begins the next draw of a series, for which the screen `from` has asked.
    pub fn start(
        &mut self,
        mut series: DrawSeries,
        from: ScreenId,
        context: &mut Context,
    ) -> Result<(), PlayError> {
        let seed = context.seeds.take();
        // A draw that a forfeit has changed was seen before, so it has no cover.
        self.state = if series.amends() {
            let draw = context.play(&mut series, DrawStep::Draw(seed))?;
            let occasion = Occasion::new(series, context);
            occasion.print_on_leaving(&draw, context);
            State::result(occasion, Showing::new(draw), View::Answer, context)
        } else {
            let covered = series.cover(seed, playing::roomy_rows(context.area))?;
            State::covered(Occasion::new(series, context), covered, context)
        };
        if from != ScreenId::Ladder {
            self.origin = from;
        }
        Ok(())
    }

    /// A draw that was left before its result opens covered.
    pub fn reopen(&mut self, past: Reopened, from: ScreenId, context: &mut Context) {
        let occasion = Occasion::reopen(&past, context);
        self.state = if past.is_unrevealed {
            State::covered(occasion, Covered::again(past.draw), context)
        } else {
            State::result(occasion, Showing::new(past.draw), View::Answer, context)
        };
        self.origin = from;
    }

    fn leave(&self) -> (State, Handled) {
        (State::Setup, Handled::Go(Route::To(self.origin)))
    }

    fn on_playing(
        &self,
        mut playing: Box<Playing>,
        event: &Event,
        context: &mut Context,
    ) -> (State, Handled) {
        let handled = match playing.update(event, context) {
            None => Handled::Consumed,
            Some(playing::Next::RetryPrompt) => {
                return (State::retry_prompt(playing), Handled::Consumed);
            }
            Some(playing::Next::End(Ending::Answer)) => {
                return (State::after(*playing, View::Answer, context), Handled::Consumed);
            }
            Some(playing::Next::End(Ending::EveryLine)) => {
                return (State::after(*playing, View::Lines, context), Handled::Consumed);
            }
            Some(playing::Next::End(Ending::Again)) => Handled::draw(playing.next_series(context)),
            Some(playing::Next::End(Ending::Quit)) => {
                context.quit();
                Handled::Consumed
            }
            Some(playing::Next::Back) if playing.has_changes() => {
                Handled::Go(Route::AskToDrop(Lang::ask_drop))
            }
            Some(playing::Next::Back) => return self.leave(),
        };
        (State::Playing(playing), handled)
    }

    fn on_result(
        &self,
        mut shown: Box<LadderResult>,
        event: &Event,
        context: &mut Context,
    ) -> (State, Handled) {
        let state = match shown.update(event, context) {
            None => State::Result(shown),
            Some(result::Next::Draw(series)) => {
                return (State::Result(shown), Handled::draw(*series));
            }
            Some(result::Next::Reveal(playing)) => State::Playing(playing),
            Some(result::Next::Back) if self.origin == ScreenId::Ladder => {
                return (State::Setup, Handled::Go(Route::To(ScreenId::Menu)));
            }
            Some(result::Next::Back) => return self.leave(),
        };
        (state, Handled::Consumed)
    }
}

fn on_retry_prompt(
    mut playing: Box<Playing>,
    mut buttons: Buttons,
    event: &Event,
    context: &mut Context,
) -> (State, Handled) {
    // A path runs on behind the question.
    playing.update(&Event::Tick, context);
    match buttons.update(event, &InputError::Retry, context) {
        Some(Pressed::First) => {
            let series = playing.next_series(context);
            (State::RetryPrompt(playing, buttons), Handled::draw(series))
        }
        Some(Pressed::Second) => (State::after(*playing, View::Answer, context), Handled::Consumed),
        Some(Pressed::Back) => (State::Playing(playing), Handled::Consumed),
        None => (State::RetryPrompt(playing, buttons), Handled::Consumed),
    }
}

impl Screen for LadderScreen {
    fn update(&mut self, event: &Event, context: &mut Context) -> Handled {
        let (state, handled) = match std::mem::take(&mut self.state) {
            _ if matches!(event, Event::Dropped) => self.leave(),
            State::Setup => {
                self.origin = ScreenId::Ladder;
                (State::Setup, self.setup.update(event, context))
            }
            State::Playing(playing) => self.on_playing(playing, event, context),
            State::RetryPrompt(playing, buttons) => {
                on_retry_prompt(playing, buttons, event, context)
            }
            State::Result(shown) => self.on_result(shown, event, context),
        };
        self.state = state;
        handled
    }

    fn framing(&self, context: &Context) -> Framing {
        match &self.state {
            State::Setup => self.setup.framing(context.lang),
            State::Playing(playing) => playing.framing(context),
            State::RetryPrompt(playing, buttons) => {
                Framing { hints: buttons.hints(), ..playing.framing(context) }
            }
            State::Result(shown) => shown.framing(context),
        }
    }

    fn render(&self, surface: &mut Surface, area: Rect) {
        match &self.state {
            State::Setup => self.setup.render(surface, area),
            State::Playing(playing) => playing.render(None, surface, area),
            State::RetryPrompt(playing, buttons) => playing.render(Some(buttons), surface, area),
            State::Result(shown) => shown.render(surface, area),
        }
    }

    fn mode(&self) -> Mode {
        match &self.state {
            State::Setup => self.setup.mode(),
            State::Playing(_) => Mode::Typing,
            State::RetryPrompt(..) => Mode::Commanding,
            State::Result(shown) => shown.mode(),
        }
    }

    fn types(&self, character: char) -> bool {
        match &self.state {
            State::Playing(playing) => playing.types(character),
            _ => self.mode() == Mode::Typing,
        }
    }

    fn takes_answers(&self) -> bool {
        matches!(self.state, State::RetryPrompt(..)) || self.mode() == Mode::Reading
    }

    fn chosen_person(&self, _context: &Context) -> Option<String> {
        if let State::Playing(playing) = &self.state { playing.chosen_name() } else { None }
    }

    fn is_moving(&self, now: Instant) -> bool {
        matches!(&self.state, State::Playing(playing) | State::RetryPrompt(playing, _) if playing.is_moving(now))
    }

    fn is_at_stake(&self) -> bool {
        matches!(self.state, State::Playing(_))
    }
}
