//! The bridge in plain mode, which asks and answers line by line.

use std::io::{self, IsTerminal, Read, Write};
use std::time::Instant;

use super::console::Console;
use crate::environment;
use crate::failure::Failure;
use crate::game::bridge::{BridgeGame, Daily, Journey, Status, Stopwatch};
use crate::game::seed::Seeds;
use crate::input::value::{self, Decision};
use crate::play::{BridgeSeries, Past};
use crate::request::{BridgeRequest, Course};
use crate::store::Store;
use crate::text::{Explain, bridge as layout};

struct BridgeByLines<'a, R, W> {
    console: &'a mut Console<R, W>,
    store: &'a mut Store,
    /// Whether a number of rounds was asked for.
    has_rounds: bool,
    watch: Stopwatch,
}

pub fn play(
    console: &mut Console<impl Read, impl Write>,
    request: BridgeRequest,
    seeds: &mut Seeds,
    store: &mut Store,
) -> Result<(), Failure> {
    console.paragraph(console.lang.bridge_starts())?;
    let mut series = match request.course {
        Course::Daily => BridgeSeries::of_day(environment::today()),
        Course::Journey => BridgeSeries::journey(seeds),
        Course::Single => {
            let length = match request.length {
                Some(length) => length,
                None => console.ask_and_part(console.lang.ask_length(), value::length)?,
            };
            BridgeSeries::new(length, request.party, seeds)
        }
    };
    let has_rounds = request.rounds.is_some();
    let mut bridge = BridgeByLines { console, store, has_rounds, watch: Stopwatch::default() };
    bridge.play(&mut series)?;
    if matches!(series, BridgeSeries::Party(..)) {
        for _ in 1..request.rounds.unwrap_or(1) {
            bridge.console.say("")?;
            series = series.again(environment::today(), seeds);
            bridge.play(&mut series)?;
        }
    }
    Ok(())
}

impl<R: Read, W: Write> BridgeByLines<'_, R, W> {
    /// Plays up to the result, prints it, and stores what is to be stored.
    fn play(&mut self, series: &mut BridgeSeries) -> Result<(), Failure> {
        self.watch = Stopwatch::default();
        self.cross(series)?;
        self.say_result(series)?;
        if let Some(past) = series.past_by_lines(self.watch.time(), self.has_rounds) {
            self.store(past)?;
        }
        Ok(())
    }

    /// Makes attempts until the series is over or the player gives up.
    fn cross(&mut self, series: &mut BridgeSeries) -> Result<(), Failure> {
        loop {
            if let BridgeSeries::Journey(journey) = series {
                self.console.say(&self.console.lang.stage_line(
                    journey.stage() + 1,
                    Journey::STAGES,
                    journey.current().plan().length.get(),
                    journey.lives(),
                ))?;
            }
            let status = self.attempt(series.game_mut())?;
            if series.is_over() {
                return Ok(());
            }
            if status == Status::Crossed {
                series.advance();
            } else if self.tries_again()? {
                series.game_mut().retry();
            } else {
                return Ok(());
            }
        }
    }

    fn attempt(&mut self, game: &mut BridgeGame) -> Result<Status, Failure> {
        if let Some(turn) = layout::turn(game, self.console.lang) {
            self.console.say(&turn)?;
        }
        while game.status() == Status::Walking {
            game.step(self.console.ask(self.console.lang.ask_move(), value::side)?);
            self.watch.note_move(Instant::now());
            self.console.paragraph(&layout::map(game))?;
        }
        Ok(game.status())
    }

    fn tries_again(&mut self) -> Result<bool, Failure> {
        Ok(self.console.ask(self.console.lang.ask_retry(), value::decision)? == Decision::Retry)
    }

    fn say_result(&mut self, series: &BridgeSeries) -> io::Result<()> {
        let lang = self.console.lang;
        match series {
            BridgeSeries::Solo(game) => {
                self.console.say(&layout::result(game, lang))?;
                // The transcript is the spec's, so the time is only for someone who is watching.
                if io::stderr().is_terminal() && io::stdin().is_terminal() {
                    self.console.notify(&self.time_line())?;
                }
                Ok(())
            }
            BridgeSeries::Party(game, board) => {
                self.console.say(&layout::result(game, lang))?;
                self.console.say(&layout::party_luck(game, lang).join("\n"))?;
                let points = layout::points(board, game.points(), lang);
                // Programs rely on the transcript of a single game, which has no points.
                if self.has_rounds {
                    self.console.say(&points)
                } else {
                    self.console.notify(&points)
                }
            }
            BridgeSeries::Daily(game, day) => {
                let time = Some(self.watch.time());
                self.console.say(&layout::result(game, lang))?;
                self.console.say(&format!("\n{}", layout::shared_series(series, time, lang)))?;
                self.console.say(&lang.streak_line(streak(self.store, &series.past(time), *day)))
            }
            BridgeSeries::Journey(journey) => {
                self.console.say(lang.final_result())?;
                self.console.say(&layout::distance(journey, lang))?;
                self.console.say(&self.time_line())
            }
        }
    }

    fn time_line(&self) -> String {
        self.console.lang.time_line(&layout::time(self.watch.time(), self.console.lang))
    }

    /// A game that cannot be stored has still been played.
    fn store(&mut self, game: Past) -> io::Result<()> {
        let lang = self.console.lang;
        let stored = self.store.keep(game, lang);
        stored.or_else(|error| self.console.notify(&error.explain(lang)))
    }
}

/// The days in a row up to `today`, counting the game that is about to be stored.
fn streak(store: &Store, past: &Past, today: Daily) -> usize {
    // What cannot be read only shortens the streak, and storing will say what is wrong.
    let mut bests = store.history().unwrap_or_default().bests();
    bests.add(past);
    bests.streak.days_until(today)
}
