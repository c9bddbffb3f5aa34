//! The ladder's states, and what leads from each to the next.

use std::ops::ControlFlow;
use std::time::Instant;

use ratatui::layout::Rect;

use super::board::Board;
use super::playing::{self, Playing};
use super::result::{LadderResult, Next};
use super::rules;
use super::santa::Santa;
use super::series::Series;
use super::setup::Setup;
use super::stage::{self, Foot};
use crate::game::ladder::{Draw, Recipe, RuleError};
use crate::game::seed::Seed;
use crate::input::InputError;
use crate::request::LadderRequest;
use crate::text::Lang;
use crate::tui::context::Context;
use crate::tui::event::Event;
use crate::tui::screen::contract::{
    Attendance, Framing, Handled, Mode, Provenance, Route, Screen, ScreenId,
};
use crate::tui::surface::Surface;
use crate::tui::widget::buttons::{Buttons, Pressed};

#[derive(Default)]
enum State {
    #[default]
    Setup,
    Playing(Series, Playing),
    RetryPrompt(Series, Playing, Buttons),
    Result(Series, LadderResult),
    Santa(Santa),
}

pub struct LadderScreen {
    /// Outside the state, because a form keeps its text when it is left.
    setup: Setup,
    state: State,
    /// How many ladders were drawn since the app started, so that no re-roll goes unseen.
    draws: usize,
}

/// What sets a draw apart, for the status line.
pub fn marks(seed: &Seed, recipe: &Recipe, lang: Lang) -> Vec<String> {
    let marks = [(seed.is_supplied(), lang.supplied_seed()), (recipe.is_classic(), lang.classic())];
    let marks = marks.into_iter().filter(|(applies, _)| *applies).map(|(_, mark)| mark.to_owned());
    marks
        .chain([lang.players(recipe.names().count())])
        .chain(rules::summary(recipe.rules(), lang))
        .collect()
}

fn result(
    series: Series,
    draw: Draw,
    board: Option<Board>,
    is_new: impl Fn(usize) -> bool,
    context: &mut Context,
) -> State {
    let mut result = LadderResult::new(draw, board, Provenance::Played, context);
    (result.group, result.turns_left) =
        (series.order.group_name(), series.turns_left(Some(&result.draw)));
    result.celebrate(is_new, context);
    result.update(&Event::Tick, context);
    State::Result(series, result)
}

/// Those who were revealed one by one have had their moment.
fn finish(series: Series, playing: Playing, context: &mut Context) -> State {
    let has_moment =
        playing.board.reveal().is_some_and(|reveal| reveal.everyone_runs() && !reveal.is_running());
    playing.draw.map_or(State::Setup, |draw| {
        result(series, draw, Some(playing.board), |_| has_moment, context)
    })
}

impl LadderScreen {
    pub fn new(request: LadderRequest, context: &mut Context) -> Self {
        let mut screen = Self { setup: Setup::new(&request), state: State::Setup, draws: 0 };
        if let Some(Ok(order)) = request
            .names
            .clone()
            .zip(request.stakes.clone())
            .map(|(names, stakes)| request.order(names, stakes))
        {
            screen.state = screen.start(Series::new(order, request.height), context);
        }
        screen
    }

    pub fn take(&mut self, attendance: Attendance, context: &mut Context) {
        self.state = self
            .setup
            .take(attendance, context)
            .map_or(State::Setup, |series| self.start(series, context));
    }

    fn start(&mut self, series: Series, context: &mut Context) -> State {
        self.try_start(series, context).unwrap_or_else(|error| {
            self.setup.refuse_rules(&error.into(), context);
            State::Setup
        })
    }

    fn try_start(&mut self, series: Series, context: &mut Context) -> Result<State, RuleError> {
        let covered = series.cover(context)?;
        self.draws += 1;
        if covered.recipe().prizes().is_santa() {
            let draw = covered.draw()?;
            series.count(&draw, context);
            return Ok(State::Santa(Santa::new(draw)));
        }
        let mut playing = Playing::new(covered);
        playing.update(&Event::Tick, &series, context);
        Ok(State::Playing(series, playing))
    }

    fn again(&mut self, mut series: Series, draw: Option<&Draw>, context: &mut Context) -> State {
        series.move_on(draw);
        self.start(series, context)
    }

    fn after_result(
        &mut self,
        mut series: Series,
        mut shown: LadderResult,
        event: &Event,
        context: &mut Context,
    ) -> (State, Handled) {
        let refused = match shown.update(event, context) {
            None => None,
            Some(Next::Back) => return (State::Setup, Handled::Go(Route::To(ScreenId::Menu))),
            Some(Next::Again) => {
                return (self.again(series, Some(&shown.draw), context), Handled::Consumed);
            }
            Some(Next::AgainWithoutWinners) => match series.start_turns(&shown.draw, context) {
                Ok(()) => {
                    return (self.again(series, Some(&shown.draw), context), Handled::Consumed);
                }
                Err(error) => Some(error),
            },
            Some(Next::Forfeit(player)) => match series.forfeit(&shown.draw, player, context) {
                Ok(draw) => {
                    let board = Board::open(&draw, context);
                    return (
                        result(
                            series,
                            draw,
                            board,
                            |player| shown.draw.prize_of(player).is_blank(),
                            context,
                        ),
                        Handled::Consumed,
                    );
                }
                Err(error) => Some(error),
            },
        };
        refused.iter().for_each(|error| context.refuse(error));
        (State::Result(series, shown), Handled::Consumed)
    }
}

impl Screen for LadderScreen {
    fn update(&mut self, event: &Event, context: &mut Context) -> Handled {
        let handled = Handled::Consumed;
        let (state, handled) = match std::mem::take(&mut self.state) {
            _ if matches!(event, Event::Dropped) => (State::Setup, handled),
            State::Setup => match self.setup.update(event, context) {
                ControlFlow::Break(series) => (self.start(series, context), handled),
                ControlFlow::Continue(handled) => (State::Setup, handled),
            },
            State::Playing(series, mut playing) => match playing.update(event, &series, context) {
                None => (State::Playing(series, playing), handled),
                Some(playing::Next::Back) => {
                    (State::Playing(series, playing), Handled::Go(Route::AskToDrop))
                }
                Some(playing::Next::Result) => (finish(series, playing, context), handled),
                Some(playing::Next::RetryPrompt) => (
                    State::RetryPrompt(
                        series,
                        playing,
                        Buttons::new([('r', Lang::key_new_ladder), ('q', Lang::key_result)]),
                    ),
                    handled,
                ),
            },
            State::RetryPrompt(series, mut playing, mut question) => {
                match question.update(event, &InputError::Retry, context) {
                    Some(Pressed::First) => {
                        (self.again(series, playing.draw.as_ref(), context), handled)
                    }
                    Some(Pressed::Second) if playing.uncover(&series, context) => {
                        (finish(series, playing, context), handled)
                    }
                    Some(Pressed::Second | Pressed::Back) => {
                        (State::Playing(series, playing), handled)
                    }
                    None => {
                        playing.board.fit(stage::regions(context.area)[0], context);
                        (State::RetryPrompt(series, playing, question), handled)
                    }
                }
            }
            State::Result(series, shown) => self.after_result(series, shown, event, context),
            State::Santa(mut santa) => {
                let handled = santa.update(event, context);
                (State::Santa(santa), handled)
            }
        };
        self.state = state;
        handled
    }

    fn framing(&self, context: &Context) -> Framing {
        let lang = context.lang;
        let (series, (seed, recipe), hints, about): (_, _, _, fn(Lang) -> &'static str) =
            match &self.state {
                State::Setup => return self.setup.framing(lang),
                State::Santa(santa) => {
                    return Framing {
                        title: lang.santa(),
                        status: vec![santa.status(lang)],
                        hints: santa.hints(),
                        about: Lang::guide_santa,
                    };
                }
                State::Playing(series, playing) => {
                    (series, playing.board.origin(), playing.hints(), Lang::guide_ladder)
                }
                State::RetryPrompt(series, playing, question) => {
                    (series, playing.board.origin(), question.hints(), Lang::guide_ladder)
                }
                State::Result(series, result) => (
                    series,
                    (result.draw.seed(), result.draw.recipe()),
                    result.hints(),
                    Lang::guide_result,
                ),
            };
        let mut status = vec![lang.draw_number(self.draws)];
        status.extend(
            series
                .turns_left(None)
                .filter(|_| self.is_at_stake())
                .map(|(waiting, members)| lang.left_in_round(waiting, members)),
        );
        status.extend(series.order.group.as_ref().map(|group| group.name().as_str().to_owned()));
        status.extend(marks(seed, recipe, lang));
        Framing {
            title: lang.ladder_title(),
            status,
            hints,
            about: if recipe.is_classic() { Lang::guide_classic } else { about },
        }
    }

    fn render(&self, surface: &mut Surface, area: Rect) {
        match &self.state {
            State::Setup => self.setup.render(surface, area),
            State::Playing(_, playing) => playing.render(surface, area),
            State::RetryPrompt(_, playing, question) => {
                stage::render_stage(&playing.board, Foot::Asking(question), surface, area)
            }
            State::Result(_, result) => result.render(surface, area),
            State::Santa(santa) => santa.render(surface, area),
        }
    }

    fn mode(&self) -> Mode {
        match &self.state {
            State::Setup => self.setup.mode(),
            State::Playing(_, playing) if playing.is_typing() => Mode::Typing,
            State::Playing(..) | State::RetryPrompt(..) | State::Santa(_) => Mode::Commanding,
            State::Result(_, result) => result.mode(),
        }
    }

    fn is_moving(&self, now: Instant) -> bool {
        match &self.state {
            State::Playing(_, playing) => playing.is_moving(now),
            State::Result(_, result) => result.is_moving(now),
            State::Setup | State::RetryPrompt(..) | State::Santa(_) => false,
        }
    }

    fn is_at_stake(&self) -> bool {
        matches!(self.state, State::Playing(..) | State::RetryPrompt(..) | State::Santa(_))
    }
}
