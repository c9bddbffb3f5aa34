//! A series of bridges in play. A move counts at once, and the walker in the picture follows.

use super::walk::Walk;
use crate::game::bridge::{Journey, Side, Status, Stopwatch};
use crate::play::BridgeSeries;
use crate::text::{Lang, Phrase, bridge as wording};
use crate::tui::context::Context;
use crate::tui::keymap::Hint;
use crate::tui::screen::contract::Framing;
use crate::tui::widget::picture::bridge::Landscape;

pub struct Crossing {
    pub series: BridgeSeries,
    pub watch: Stopwatch,
    pub walk: Walk,
}

impl Crossing {
    pub fn new(series: BridgeSeries, context: &Context) -> Self {
        Self { walk: Walk::new(&series, context), series, watch: Stopwatch::default() }
    }

    pub fn step(&mut self, side: Side, context: &Context) -> Status {
        self.go_on();
        let status = self.series.game_mut().step(side);
        self.watch.note_move(context.now);
        self.walk.add_step(&self.series);
        status
    }

    /// Moves a journey on to its next bridge, if this one is crossed.
    pub fn go_on(&mut self) {
        if self.series.advance() {
            self.walk.add_pose(&self.series);
        }
    }

    pub fn retry(&mut self) {
        self.series.game_mut().retry();
        self.walk.add_pose(&self.series);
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
                    Landscape::of_stage(journey.stage()).name()(lang),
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
}
