//! The bridge by lines.

use std::io::{self, IsTerminal, Read, Write};
use std::time::Instant;

use super::console::Console;
use crate::environment;
use crate::failure::Failure;
use crate::game::bridge::{BridgeGame, Journey, Length, Plan, Scoreboard, Status, Stopwatch};
use crate::game::names::Names;
use crate::game::seed::Seeds;
use crate::input::value::{self, Decision};
use crate::request::{BridgeRequest, Course};
use crate::store::{History, Home, Index, Past, PastBridge, PastJourney, Record};
use crate::text::{Explain, bridge as layout};

/// One bridge at the bridge.
struct BridgeByLines<'a, R, W> {
    console: &'a mut Console<R, W>,
    home: Option<&'a Home>,
    watch: Stopwatch,
}

pub fn play(
    console: &mut Console<impl Read, impl Write>,
    request: BridgeRequest,
    seeds: &mut Seeds,
    home: Option<&Home>,
) -> Result<(), Failure> {
    console.paragraph(console.lang.bridge_starts())?;
    let mut bridge = BridgeByLines { console, home, watch: Stopwatch::default() };
    match (request.course, request.party) {
        (Course::Daily, _) => bridge.daily(),
        (Course::Journey, _) => bridge.journey(Journey::new(seeds.take())),
        (Course::Single, party) => {
            let length = request.length.map_or_else(
                || bridge.console.ask_and_part(bridge.console.lang.ask_length(), value::length),
                Ok,
            )?;
            match party {
                Some(party) => bridge.party(length, party, request.rounds, seeds),
                None => bridge.solo(BridgeGame::new(seeds.take(), Plan { length, party: None })),
            }
        }
    }
}

impl<R: Read, W: Write> BridgeByLines<'_, R, W> {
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

    /// Plays to the spec's result.
    fn cross(&mut self, mut game: BridgeGame) -> Result<PastBridge, Failure> {
        self.watch = Stopwatch::default();
        while self.attempt(&mut game)? == Status::Fallen && self.tries_again()? {
            game.retry();
        }
        self.console.say(&layout::result(&game, self.console.lang))?;
        Ok(PastBridge { game, time: Some(self.watch.time()), daily: None })
    }

    fn time_line(&self) -> String {
        self.console.lang.time_line(&layout::time(self.watch.time(), self.console.lang))
    }

    /// A game that cannot be stored has still been played.
    fn store(&mut self, game: Past) -> io::Result<()> {
        let lang = self.console.lang;
        let stored = self
            .home
            .map_or(Ok(()), |home| History::in_home(home)?.append(&Record::now(game), lang));
        stored.or_else(|error| self.console.notify(&error.explain(lang)))
    }

    fn solo(&mut self, game: BridgeGame) -> Result<(), Failure> {
        self.cross(game)?;
        // The transcript is the spec's, so the time is only for someone who is watching.
        if io::stderr().is_terminal() && io::stdin().is_terminal() {
            self.console.notify(&self.time_line())?;
        }
        Ok(())
    }

    fn party(
        &mut self,
        length: Length,
        party: Names,
        rounds: Option<usize>,
        seeds: &mut Seeds,
    ) -> Result<(), Failure> {
        let (lang, mut board) = (self.console.lang, Scoreboard::new(party));
        for round in 0..rounds.unwrap_or(1) {
            if round > 0 {
                self.console.say("")?;
            }
            let past = self.cross(BridgeGame::new(
                seeds.take(),
                Plan { length, party: Some(board.turn_order()) },
            ))?;
            self.console.say(&layout::party_luck(&past.game, lang).join("\n"))?;
            let points = layout::points(&board, past.game.points(), lang);
            board.finish_game(past.game.points());
            // Programs rely on the transcript of a single game, which has no points.
            match rounds {
                Some(_) => {
                    self.console.say(&points).and_then(|()| self.store(Past::Bridge(past)))?
                }
                None => self.console.notify(&points)?,
            }
        }
        Ok(())
    }

    fn daily(&mut self) -> Result<(), Failure> {
        let (lang, today) = (self.console.lang, environment::today());
        let past = PastBridge { daily: Some(today), ..self.cross(today.game())? };
        self.console
            .say(&format!("\n{}", layout::shared(&past.game, past.daily, past.time, lang)))?;
        let (past, mut index) = (Past::Bridge(past), Index::default());
        // What cannot be read only shortens the streak, and storing will say what is wrong.
        let _ = History::in_home(&Home::locate())
            .and_then(|history| index.catch_up(&history, || false));
        index.highlights.add(&past);
        self.console.say(&lang.streak_line(index.highlights.streak.days_until(today)))?;
        Ok(self.store(past)?)
    }

    fn journey(&mut self, mut journey: Journey) -> Result<(), Failure> {
        let lang = self.console.lang;
        loop {
            self.console.say(&lang.stage_line(
                journey.stage() + 1,
                Journey::STAGES,
                journey.current().plan().length.get(),
                journey.lives(),
            ))?;
            match self.attempt(journey.current_mut())? {
                _ if journey.is_over() => break,
                Status::Crossed => drop(journey.advance()),
                _ if self.tries_again()? => journey.current_mut().retry(),
                _ => break,
            }
        }
        let lines =
            [lang.final_result().to_owned(), layout::distance(&journey, lang), self.time_line()];
        self.console.say(&lines.join("\n"))?;
        Ok(self.store(Past::Journey(PastJourney { journey, time: self.watch.time() }))?)
    }
}
