//! A bridge series with its animation. A move counts at once, and the drawn walker catches up.

use std::time::Instant;

use crate::game::bridge::{Journey, Side, Status, Stopwatch};
use crate::play::BridgeSeries;
use crate::text::{Lang, Phrase, bridge as wording};
use crate::tui::clock::Clock;
use crate::tui::context::Context;
use crate::tui::keymap::Hint;
use crate::tui::screen::contract::Framing;
use crate::tui::theme;
use crate::tui::widget::picture::bridge::{Act, Landscape, Scene};

const HOP_SECONDS: f32 = 0.24;
const FALL_SECONDS: f32 = 1.3;
const CHEER_SECONDS: f32 = 2.2;
/// Between two bridges of a journey, whose time runs on.
const PAUSE_SECONDS: f32 = 0.8;
/// A bank has no room for more.
const MOST_WAITING: usize = 8;

pub struct Crossing {
    pub series: BridgeSeries,
    pub watch: Stopwatch,
    /// Where the walker was when `walk` began.
    from: f32,
    walk: Clock,
    /// The fall or the cheer that follows the walk.
    act: Clock,
}

impl Crossing {
    /// The walker is already where the game is.
    pub fn new(series: BridgeSeries, now: Instant) -> Self {
        Self {
            series,
            watch: Stopwatch::default(),
            from: 0.0,
            walk: Clock::over(now),
            act: Clock::over(now),
        }
    }

    fn destination(&self) -> f32 {
        let game = self.series.game();
        (game.tries().current().len() + usize::from(game.status() == Status::Crossed)) as f32
    }

    fn position(&self, now: Instant) -> f32 {
        self.destination() - (self.destination() - self.from) * (1.0 - self.walk.progress(now))
    }

    pub fn step(&mut self, side: Side, context: &Context) -> Status {
        self.go_on(context.now);
        self.from = self.position(context.now);
        let status = self.series.game_mut().step(side);
        self.watch.note_move(context.now);
        // The further behind the walker is, the faster they hop.
        self.walk = context.clock(HOP_SECONDS * (self.destination() - self.from).sqrt());
        let seconds = match status {
            Status::Walking => 0.0,
            Status::Fallen => FALL_SECONDS,
            Status::Crossed if self.series.is_over() => CHEER_SECONDS,
            Status::Crossed => PAUSE_SECONDS,
        };
        self.act = Clock::new(self.walk.end(), seconds, context.speed);
        status
    }

    /// Moves a journey on to its next bridge, if this one is crossed.
    pub fn go_on(&mut self, now: Instant) {
        if self.series.advance() {
            self.rest(now);
        }
    }

    pub fn retry(&mut self, now: Instant) {
        self.series.game_mut().retry();
        self.rest(now);
    }

    fn rest(&mut self, now: Instant) {
        self.walk = Clock::over(now);
        self.act = Clock::over(now);
    }

    pub fn is_moving(&self, now: Instant) -> bool {
        !self.act.is_over(now)
    }

    fn landscape(&self) -> Landscape {
        Landscape::of_stage(if let BridgeSeries::Journey(journey) = &self.series {
            journey.stage()
        } else {
            0
        })
    }

    pub fn framing(&self, hints: Vec<Hint>, lang: Lang) -> Framing {
        let game = self.series.game();
        let attempt = lang.attempt(game.attempts());
        let progress = format!("{}/{}", game.progress(), game.plan().length.get());
        let (mut status, about): (_, Phrase) = match &self.series {
            BridgeSeries::Solo(_) => (vec![attempt, progress], Lang::guide_bridge),
            BridgeSeries::Daily(_, day) => {
                (vec![attempt, progress, day.0.to_string()], Lang::guide_daily)
            }
            BridgeSeries::Party(_, board) => {
                (vec![attempt, progress, lang.game_number(board.game_number())], Lang::guide_party)
            }
            BridgeSeries::Journey(journey) => {
                let stage = format!(
                    "{} ({}/{})",
                    self.landscape().name()(lang),
                    journey.stage() + 1,
                    Journey::STAGES
                );
                (
                    vec![
                        lang.lives(
                            &("●".repeat(journey.lives())
                                + &"○".repeat(Journey::LIVES - journey.lives())),
                        ),
                        progress,
                        stage,
                    ],
                    Lang::guide_journey,
                )
            }
        };
        status.extend(
            (game.seed().is_supplied() && self.series.daily().is_none())
                .then(|| lang.supplied_seed().into()),
        );
        Framing { title: wording::title(&self.series, lang), status, hints, about }
    }

    pub fn scene(&self, now: Instant) -> Scene {
        let game = self.series.game();
        let shirt = |turn: usize| theme::player(self.series.member(game.turn() + turn));
        let act = match game.status() {
            Status::Fallen if self.walk.is_over(now) => Act::Fall(self.act.progress(now)),
            Status::Crossed if self.walk.is_over(now) => Act::Cheer(self.act.progress(now)),
            Status::Walking | Status::Fallen | Status::Crossed => Act::Walk,
        };
        Scene {
            length: game.plan().length.get(),
            trail: game.trail(),
            position: self.position(now),
            act,
            is_choosing: false,
            shirt: shirt(0),
            waiting: (1..game.queue().take(MOST_WAITING).count()).map(shirt).collect(),
            landscape: self.landscape(),
        }
    }
}
