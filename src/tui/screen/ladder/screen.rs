//! The ladder's states, and what leads from each to the next.

use std::collections::HashMap;
use std::ops::ControlFlow;
use std::time::Instant;

use ratatui::layout::Rect;

use super::board::Board;
use super::playing::view::{self, Foot};
use super::playing::{self, Playing};
use super::result::{LadderResult, Next};
use super::setup::Setup;
use crate::game::group::{Change, RoutineEdit, RoutineKey, TurnsLeft};
use crate::game::ladder::{Draw, Recipe};
use crate::game::seed::Seed;
use crate::input::InputError;
use crate::output::{Summary, lines};
use crate::play::{DrawSeries, DrawStep, Medium, PlayError};
use crate::request::LadderRequest;
use crate::text::Lang;
use crate::text::prize::PrizeWords;
use crate::tui::context::Context;
use crate::tui::event::Event;
use crate::tui::letters;
use crate::tui::screen::contract::{
    Attendance, Framing, Handled, Mode, Provenance, Route, Screen, ScreenId,
};
use crate::tui::screen::rules;
use crate::tui::screen::santa::Santa;
use crate::tui::surface::Surface;
use crate::tui::widget::buttons::{Buttons, Pressed};

#[derive(Default)]
enum State {
    #[default]
    Setup,
    Playing(DrawSeries, Playing),
    RetryPrompt(DrawSeries, Playing, Buttons),
    Result(DrawSeries, Box<LadderResult>),
    Santa(Santa),
}

pub struct LadderScreen {
    /// Outside the state, because a form keeps its text when it is left.
    setup: Setup,
    /// The simple game's form, which waits while a routine has one of its own.
    own_form: Option<Setup>,
    state: State,
    /// How many ladders each routine, and the simple game, has had since the app started. It is
    /// shown so that no re-roll goes unseen.
    draws: HashMap<Option<RoutineKey>, usize>,
}

/// What sets a draw apart, for the status line.
pub fn marks(seed: &Seed, recipe: &Recipe, lang: Lang) -> Vec<String> {
    let marks = [(seed.is_supplied(), lang.supplied_seed()), (recipe.is_classic(), lang.classic())];
    let marks = marks.into_iter().filter(|(applies, _)| *applies).map(|(_, mark)| mark.to_owned());
    marks
        .chain([lang.players(recipe.names().count())])
        .chain(rules::rule_names(recipe.rules(), lang))
        .collect()
}

/// `is_new` picks the winners who have not been celebrated yet.
fn result(
    series: DrawSeries,
    draw: Draw,
    mut board: Option<Board>,
    is_new: impl Fn(usize) -> bool,
    context: &mut Context,
) -> State {
    context.note_shown(draw.seed());
    let profiles = series.profiles();
    if let Some(board) = &mut board {
        board.set_tags(profiles.tags());
    }
    let turns_left = series.turns_left(draw.recipe());
    let mut summary =
        Summary::new(draw, series.routine()).with_tags(&profiles).on((context.today)().0);
    summary.title = series.title();
    let mut result = LadderResult::new(summary, board, Provenance::Played, context);

    result.turns_left = turns_left;
    result.profiles = Some(profiles);
    result.celebrate(is_new, context);
    result.update(&Event::Tick, context);
    State::Result(series, Box::new(result))
}

/// Those who were revealed one by one have had their moment. The spec's `all` asks for everyone's
/// line, so nothing stands in front of those.
fn finish(series: DrawSeries, playing: Playing, context: &mut Context) -> State {
    match playing.draw {
        Some(draw) => result(series, draw, Some(playing.board), |_| false, context),
        None => State::Setup,
    }
}

/// A draw that is left goes back to its form, or to its group's page.
fn dropped(is_routine: bool) -> (State, Handled) {
    let handled =
        if is_routine { Handled::Go(Route::To(ScreenId::Menu)) } else { Handled::Consumed };
    (State::Setup, handled)
}

/// The next draw of a series, under its cover.
fn cover(series: DrawSeries, seed: Seed, context: &mut Context) -> Result<State, PlayError> {
    let mut playing = Playing::new(series.cover(seed)?, PrizeWords::of(series.routine().as_ref()));
    playing.update(&Event::Tick, context);
    Ok(State::Playing(series, playing))
}

impl LadderScreen {
    pub fn new(request: LadderRequest, context: &mut Context) -> Self {
        let mut screen = Self {
            setup: Setup::new(&request),
            own_form: None,
            state: State::Setup,
            draws: HashMap::new(),
        };
        if let Some(names) = request.names
            && request.setup.has_stakes()
        {
            screen.state =
                screen.start(DrawSeries::new(names, request.setup, Medium::Screen), context);
        }
        screen
    }

    pub fn take(&mut self, attendance: Attendance, context: &mut Context) {
        if let Some(key) = &attendance.routine {
            let before = std::mem::replace(&mut self.setup, Setup::of_routine(key, context));
            self.own_form.get_or_insert(before);
        }
        self.state = match self.setup.take(attendance, context) {
            Some(series) => self.start(series, context),
            None => State::Setup,
        };
    }

    /// A routine's draw leaves for its group's page, and the simple game gets its form back.
    fn leave(&mut self, route: Route) -> Route {
        let routine = self.setup.routine().cloned();
        if routine.is_some() || self.own_form.is_some() {
            self.setup =
                self.own_form.take().unwrap_or_else(|| Setup::new(&LadderRequest::default()));
        }
        match (route, routine) {
            (Route::To(ScreenId::Menu), Some(key)) => Route::to_page_of(key),
            (route, _) => route,
        }
    }

    fn start(&mut self, series: DrawSeries, context: &mut Context) -> State {
        let seed = context.seeds.take();
        let draws = self.draws.entry(series.routine()).or_default();
        if !series.has_cover() {
            *draws += 1;
            return self.step(State::Setup, series, DrawStep::Draw(seed), context);
        }
        let covered = cover(series, seed, context);
        *draws += usize::from(covered.is_ok());
        covered.unwrap_or_else(|error| self.back_to_form(&error, context))
    }

    fn step(
        &mut self,
        state: State,
        mut series: DrawSeries,
        step: DrawStep,
        context: &mut Context,
    ) -> State {
        let played = context.play(&mut series, step);
        self.take_played(state, series, played, context)
    }

    /// The state that Playing has asked for.
    fn after_playing(
        &mut self,
        series: DrawSeries,
        playing: Playing,
        next: Option<playing::Next>,
        context: &mut Context,
    ) -> (State, Handled) {
        let state = match next {
            None => State::Playing(series, playing),
            Some(playing::Next::Count) => match playing.board.draw() {
                Ok(draw) => self.step(
                    State::Playing(series.clone(), playing),
                    series,
                    DrawStep::Lift(draw),
                    context,
                ),
                Err(error) => {
                    context.refuse(&error);
                    State::Playing(series, playing)
                }
            },
            Some(playing::Next::Forfeit(player)) => match playing.draw.clone() {
                Some(draw) => self.step(
                    State::Playing(series.clone(), playing),
                    series,
                    DrawStep::Forfeit(draw, player),
                    context,
                ),
                None => State::Playing(series, playing),
            },
            Some(playing::Next::Back) => {
                let Some(question) = playing.question_before_leaving() else {
                    return dropped(series.routine().is_some());
                };
                return (State::Playing(series, playing), Handled::Go(Route::AskToDrop(question)));
            }
            Some(playing::Next::Quit) => {
                let question = Route::AskToQuit(Lang::ask_quit_covered);
                return (State::Playing(series, playing), Handled::Go(question));
            }
            Some(playing::Next::Result) => finish(series, playing, context),
            Some(playing::Next::RetryPrompt) => {
                let buttons = Buttons::new([
                    (letters::AGAIN, Lang::key_again),
                    (letters::QUIT, Lang::key_quit),
                ]);
                State::RetryPrompt(series, playing, buttons)
            }
        };
        (state, Handled::Consumed)
    }

    fn status(
        &self,
        series: &DrawSeries,
        title: Option<String>,
        turns_left: Option<TurnsLeft>,
        marks: Vec<String>,
        lang: Lang,
    ) -> Vec<String> {
        let draws = self.draws.get(&series.routine()).copied().unwrap_or(0);
        let mut status = vec![lang.draw_number(draws)];
        status.extend(turns_left.map(|left| lang.left_in_round(left.waiting, left.members)));
        status.extend(title.or(series.routine().map(|key| key.title())));
        status.extend(marks);
        status
    }

    fn back_to_form(&mut self, error: &PlayError, context: &mut Context) -> State {
        self.setup.refuse(error, context);
        State::Setup
    }

    /// Goes on from the step that `state` was waiting for.
    fn take_played(
        &mut self,
        state: State,
        series: DrawSeries,
        played: Result<Draw, PlayError>,
        context: &mut Context,
    ) -> State {
        if let Ok(draw) = &played
            && !draw.prizes().is_santa()
        {
            let draw = draw.clone();
            let routine = series.routine();
            context.exit_text = Some(Box::new(move |lang| {
                lines::exit_text(&Summary::new(draw.clone(), routine.clone()), lang)
            }));
        }
        match (state, played) {
            (State::Playing(_, mut playing), Ok(draw)) => {
                let next = if playing.draw.is_some() {
                    playing.amend(draw, context)
                } else {
                    playing.lift(draw, series.profiles().tags(), context)
                };
                self.after_playing(series, playing, next, context).0
            }
            (State::Playing(_, playing), Err(PlayError::GroupChanged)) => {
                context.tell(&PlayError::GroupChanged);
                cover(series, playing.board.seed().clone(), context)
                    .unwrap_or_else(|error| self.back_to_form(&error, context))
            }
            (State::Playing(_, playing), Err(error)) if playing.draw.is_some() => {
                context.refuse(&error);
                State::Playing(series, playing)
            }
            (State::Result(_, before), Ok(draw)) => {
                let board = Board::open(&draw, PrizeWords::of(series.routine().as_ref()), context);
                let is_heir = |player: usize| before.summary.draw.prize_of(player).is_blank();
                let mut state = result(series, draw, board, is_heir, context);
                if let State::Result(_, amended) = &mut state {
                    amended.summary.title = before.summary.title;
                }
                state
            }
            (State::Result(_, shown), Err(error)) => {
                context.refuse(&error);
                State::Result(series, shown)
            }
            (_, Ok(draw)) if draw.prizes().is_santa() => State::Santa(Santa::new(draw)),
            (_, Ok(draw)) => {
                let board = Board::open(&draw, PrizeWords::of(series.routine().as_ref()), context);
                result(series, draw, board, |_| false, context)
            }
            (_, Err(error)) => self.back_to_form(&error, context),
        }
    }

    fn after_result(
        &mut self,
        series: DrawSeries,
        mut shown: Box<LadderResult>,
        event: &Event,
        context: &mut Context,
    ) -> (State, Handled) {
        let next = match shown.update(event, context) {
            None => None,
            Some(Next::Back) => return (State::Setup, Handled::Go(Route::To(ScreenId::Menu))),
            Some(Next::Again) => Some(series.after(Some(&shown.summary.draw))),
            Some(Next::AgainWithoutWinners) => Some(series.without_winners_of(&shown.summary.draw)),
            Some(Next::NewRound) => {
                let next = series.without_winners_of(&shown.summary.draw);
                match next.remaining() {
                    Ok(left) => {
                        context.tell(&|lang: Lang| lang.round_left_out(left.count()));
                        self.setup.next_round(left, &next);
                        return (State::Setup, Handled::Consumed);
                    }
                    Err(error) => context.refuse(&error),
                }
                None
            }
            Some(Next::Undo) => {
                let undo = RoutineEdit::Undo(Some(shown.summary.draw.seed().clone()));
                if series
                    .routine()
                    .is_some_and(|key| context.change_groups(Change::of_routine(key, undo)))
                {
                    context.exit_text = None;
                    return (State::Setup, Handled::Go(Route::To(ScreenId::Menu)));
                }
                None
            }
            Some(Next::Forfeit(player)) => {
                let step = DrawStep::Forfeit(shown.summary.draw.clone(), player);
                return (
                    self.step(State::Result(series.clone(), shown), series, step, context),
                    Handled::Consumed,
                );
            }
        };
        if let Some(next) = next {
            match next.check() {
                Ok(()) => return (self.start(next, context), Handled::Consumed),
                Err(error) => context.refuse(&error),
            }
        }
        (State::Result(series, shown), Handled::Consumed)
    }
}

impl Screen for LadderScreen {
    fn update(&mut self, event: &Event, context: &mut Context) -> Handled {
        let consumed = Handled::Consumed;
        let (state, handled) = match (std::mem::take(&mut self.state), event) {
            (_, Event::Dropped) => dropped(self.setup.routine().is_some()),
            (State::Setup, _) => match self.setup.update(event, context) {
                ControlFlow::Break(series) => (self.start(series, context), consumed),
                ControlFlow::Continue(handled) => (State::Setup, handled),
            },
            (State::Playing(series, mut playing), _) => {
                let next = playing.update(event, context);
                // A cover that is left untouched was no draw.
                if next == Some(playing::Next::Back) && playing.question_before_leaving().is_none()
                {
                    self.draws.entry(series.routine()).and_modify(|draws| *draws -= 1);
                }
                self.after_playing(series, playing, next, context)
            }
            (State::RetryPrompt(series, mut playing, mut buttons), _) => {
                match buttons.update(event, &InputError::Retry, context) {
                    Some(Pressed::First) => {
                        (self.start(series.after(playing.draw.as_ref()), context), consumed)
                    }
                    // This was the question already, so a covered ladder is not asked about again.
                    Some(Pressed::Second) if playing.draw.is_none() => {
                        context.quit();
                        (State::Playing(series, playing), consumed)
                    }
                    Some(Pressed::Second) => (finish(series, playing, context), consumed),
                    Some(Pressed::Back) => (State::Playing(series, playing), consumed),
                    None => {
                        playing.board.fit(view::regions(context.area)[0], context);
                        (State::RetryPrompt(series, playing, buttons), consumed)
                    }
                }
            }
            (State::Result(series, shown), _) => self.after_result(series, shown, event, context),
            (State::Santa(mut santa), _) => {
                let handled = santa.update(event, context);
                (State::Santa(santa), handled)
            }
        };
        self.state = state;
        match handled {
            Handled::Go(Route::AskToDrop(_) | Route::AskToQuit(_))
            | Handled::Consumed
            | Handled::Ignored => handled,
            Handled::Go(route) => Handled::Go(self.leave(route)),
        }
    }

    fn framing(&self, context: &Context) -> Framing {
        let lang = context.lang;
        let (series, board, hints) = match &self.state {
            State::Setup => return self.setup.framing(lang),
            State::Santa(santa) => {
                let status = vec![santa.status(lang)];
                return Framing {
                    title: lang.santa(),
                    status,
                    hints: santa.hints(),
                    about: Lang::guide_santa,
                };
            }
            State::Result(series, result) => {
                let draw = &result.summary.draw;
                let marks = marks(draw.seed(), draw.recipe(), lang);
                let status = self.status(series, result.summary.title.clone(), None, marks, lang);
                let about = if draw.recipe().is_classic() {
                    Lang::guide_classic
                } else {
                    Lang::guide_result
                };
                return Framing {
                    title: lang.ladder_title(),
                    status,
                    hints: result.hints(),
                    about,
                };
            }
            State::Playing(series, playing) => (series, &playing.board, playing.hints()),
            State::RetryPrompt(series, playing, buttons) => {
                (series, &playing.board, buttons.hints())
            }
        };
        // Once the cover is off, the draw has been counted and the round may have moved on.
        let turns_left = series.turns_left(board.recipe()).filter(|_| board.reveal().is_none());
        let marks = marks(board.seed(), board.recipe(), lang);
        let status = self.status(series, series.title(), turns_left, marks, lang);
        let about =
            if board.recipe().is_classic() { Lang::guide_classic } else { Lang::guide_ladder };
        Framing { title: lang.ladder_title(), status, hints, about }
    }

    fn render(&self, surface: &mut Surface, area: Rect) {
        match &self.state {
            State::Setup => self.setup.render(surface, area),
            State::Playing(_, playing) => playing.render(surface, area),
            State::RetryPrompt(series, playing, answers) => {
                let has_counted = playing.draw.is_some() && series.routine().is_some();
                let question = if has_counted { Lang::ask_next_draw } else { Lang::ask_new_ladder };
                view::render_stage(&playing.board, Foot::Asking(question, answers), surface, area)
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

    fn types(&self, typed: char) -> bool {
        self.mode() == Mode::Typing
            || matches!(&self.state, State::Playing(_, playing) if playing.begins_name(typed))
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
