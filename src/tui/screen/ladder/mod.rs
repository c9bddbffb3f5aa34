//! The ladder game: Setup → Playing → RetryPrompt → Result.

mod board;
mod offers;
mod playing;
mod preview;
mod result;
mod setup;
mod stage;
mod table;

pub use board::Board;
pub use result::LadderResult;
pub use stage::Stage;

use super::ending::{Leave, Occasion};
use super::form::Progress;
use super::retry::{Answer, RetryQuestion};
use super::{Mode, Outline, Page, Route, Screen};
use crate::game::ladder::{Draw, Recipe};
use crate::input::value::Decision;
use crate::request::LadderRequest;
use crate::text::Lang;
use crate::tui::canvas::Canvas;
use crate::tui::context::{Context, View};
use crate::tui::event::Event;
use playing::{Next, Playing};
use setup::Setup;

#[derive(Default)]
enum State {
    #[default]
    Setup,
    Playing(Playing),
    RetryPrompt(Board, RetryQuestion),
    Result(LadderResult),
}

pub struct LadderScreen {
    /// Outside the state, because a form keeps its text when it is left.
    setup: Setup,
    state: State,
    /// How many ladders were drawn since the app started, so that no re-roll goes unseen.
    draws: usize,
}

impl LadderScreen {
    pub fn new(request: LadderRequest, context: &mut Context) -> Self {
        let mut screen = Self { setup: Setup::new(&request), state: State::Setup, draws: 0 };
        if let Some(recipe) = request.recipe(context.lang) {
            screen.state = screen.start(recipe, context);
        }
        screen
    }

    fn start(&mut self, recipe: Recipe, context: &mut Context) -> State {
        self.draws += 1;
        if recipe.shuffles_prizes() && context.banner.is_none() {
            context.tell(&Lang::prizes_shuffled);
        }
        let draw = Draw::new(context.seeds.take(), recipe);
        State::Playing(Playing::new(Board::new(draw, Occasion::Played)))
    }

    fn play(
        &mut self,
        mut playing: Playing,
        event: &Event,
        context: &mut Context,
    ) -> (State, Route) {
        let state = match playing.update(event, context) {
            None => State::Playing(playing),
            Some(Next::Result) => State::Result(LadderResult::new(playing.board, context)),
            Some(Next::RetryPrompt) => State::RetryPrompt(
                playing.board,
                RetryQuestion::new(Lang::key_new_ladder, Lang::key_result),
            ),
            Some(Next::Back) => return (State::Playing(playing), Route::AskToDrop),
        };
        (state, Route::Stay)
    }
}

impl Screen for LadderScreen {
    fn update(&mut self, event: Event, context: &mut Context) -> Route {
        let route;
        (self.state, route) = match std::mem::take(&mut self.state) {
            _ if matches!(event, Event::Dropped) => (State::Setup, Route::Stay),
            State::Setup => match self.setup.update(&event, context) {
                Progress::Ready(recipe) => (self.start(recipe, context), Route::Stay),
                Progress::Left => (State::Setup, Route::Go(Page::Menu)),
                Progress::Open => (State::Setup, Route::Stay),
            },
            State::Playing(playing) => self.play(playing, &event, context),
            State::RetryPrompt(board, mut question) => {
                let state = match question.update(&event, context) {
                    Some(Answer::Decided(Decision::Retry)) => {
                        self.start(board.draw().recipe().clone(), context)
                    }
                    Some(Answer::Decided(Decision::Quit)) => {
                        State::Result(LadderResult::new(board, context))
                    }
                    Some(Answer::Back) => State::Playing(Playing::new(board)),
                    None => State::RetryPrompt(board, question),
                };
                (state, Route::Stay)
            }
            State::Result(mut result) => match result.update(&event, context) {
                Some(Leave::Again) => (self.start(result.recipe().clone(), context), Route::Stay),
                Some(Leave::Back) => (State::Setup, Route::Go(Page::Menu)),
                None => (State::Result(result), Route::Stay),
            },
        };
        route
    }

    fn mode(&self) -> Mode {
        match &self.state {
            State::Setup => Mode::Typing,
            State::Playing(playing) => playing.mode(),
            State::RetryPrompt(..) => Mode::Commanding,
            State::Result(_) => Mode::Reading,
        }
    }

    fn outline(&self, view: View) -> Outline {
        let mut outline = match &self.state {
            State::Setup => return self.setup.outline(view.lang),
            State::Playing(playing) => playing.board.outline(playing.hints(), view),
            State::RetryPrompt(board, question) => board.outline(question.hints(), view),
            State::Result(result) => result.outline(view),
        };
        outline.status.insert(0, view.lang.draw_number(self.draws));
        outline
    }

    fn draw(&self, canvas: &mut Canvas, view: View) {
        match &self.state {
            State::Setup => self.setup.draw(canvas, view),
            State::Playing(playing) => playing.stage().draw(&playing.board, canvas, view),
            State::RetryPrompt(board, question) => {
                Stage::Asking(question).draw(board, canvas, view)
            }
            State::Result(result) => result.draw(canvas, view),
        }
    }
}
