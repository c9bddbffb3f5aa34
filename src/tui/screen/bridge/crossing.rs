//! A game with its picture. The game moves at once, and the walker catches up.

use std::time::Instant;

use crate::game::bridge::{BridgeGame, Side, Status};
use crate::tui::canvas::Canvas;
use crate::tui::clock::Clock;
use crate::tui::context::{Context, View};
use crate::tui::keymap::Hint;
use crate::tui::screen::Outline;
use crate::tui::theme;
use crate::tui::widget::bridge::{Act, BridgeScene};

const HOP_SECONDS: f32 = 0.24;
const FALL_SECONDS: f32 = 1.3;
const CHEER_SECONDS: f32 = 2.2;

pub struct Crossing {
    game: BridgeGame,
    /// Where the walker was when `walk` began.
    from: f32,
    walk: Clock,
    /// The fall or the cheer that follows the walk.
    act: Clock,
}

impl Crossing {
    /// The walker is already where the game is.
    pub fn new(game: BridgeGame, now: Instant) -> Self {
        Self { game, from: 0.0, walk: Clock::over(now), act: Clock::over(now) }
    }

    pub fn game(&self) -> &BridgeGame {
        &self.game
    }

    fn destination(&self) -> f32 {
        let onto_the_far_cliff = usize::from(self.game.status() == Status::Crossed);
        (self.game.tries().current().len() + onto_the_far_cliff) as f32
    }

    fn position(&self, now: Instant) -> f32 {
        self.destination() - (self.destination() - self.from) * (1.0 - self.walk.progress(now))
    }

    pub fn step(&mut self, side: Side, context: &Context) -> Status {
        self.from = self.position(context.now);
        let status = self.game.step(side);
        // The further behind the walker is, the faster they hop.
        self.walk = context.clock(HOP_SECONDS * (self.destination() - self.from).sqrt());
        let seconds = match status {
            Status::Walking => 0.0,
            Status::Fallen => FALL_SECONDS,
            Status::Crossed => CHEER_SECONDS,
        };
        self.act = Clock::new(self.walk.end(), seconds, context.speed);
        status
    }

    pub fn retry(&mut self, now: Instant) {
        self.game.retry();
        (self.walk, self.act) = (Clock::over(now), Clock::over(now));
    }

    pub fn is_moving(&self, now: Instant) -> bool {
        !self.act.is_over(now)
    }

    pub fn outline(&self, hints: Vec<Hint>, view: View) -> Outline {
        let (game, lang) = (&self.game, view.lang);
        let progress = format!("{}/{}", game.progress(), game.plan().length.get());
        let mut status = vec![lang.attempt(game.attempts()), progress];
        status.extend(game.seed().is_supplied().then(|| lang.supplied_seed().into()));
        let is_moving = self.is_moving(view.now);
        Outline { title: lang.bridge_title(), status, hints, about: lang.guide_bridge(), is_moving }
    }

    pub fn draw(&self, canvas: &mut Canvas, now: Instant, is_choosing: bool) {
        let act = match self.game.status() {
            Status::Fallen if self.walk.is_over(now) => Act::Fall(self.act.progress(now)),
            Status::Crossed if self.walk.is_over(now) => Act::Cheer(self.act.progress(now)),
            Status::Walking | Status::Fallen | Status::Crossed => Act::Walk,
        };
        let scene = BridgeScene {
            length: self.game.plan().length.get(),
            trail: &self.game.trail(),
            position: self.position(now),
            act,
            is_choosing,
            shirt: theme::player(self.game.turn()),
        };
        scene.draw(canvas);
    }
}
