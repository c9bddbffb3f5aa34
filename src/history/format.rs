//! Version 1 of the stored line, as `docs/history-format.md` describes it.

use std::borrow::Cow;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{Entry, Past, PastDraw};
use crate::game::bridge::{BridgeGame, Guesses, Length, Log, Luck, Plan, Side, Status, Tries};
use crate::game::ladder::{Height, LineUp, Method, Prizes, Recipe};
use crate::game::names::{NameLimit, Names};
use crate::game::seed::{Seed, Source};

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Line<'a> {
    v: u32,
    time: Timestamp,
    #[serde(flatten, borrow)]
    game: Game<'a>,
    seed: String,
    seed_supplied: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "game", rename_all = "lowercase")]
enum Game<'a> {
    Bridge(Bridge),
    #[serde(borrow)]
    Ladder(Ladder<'a>),
}

#[derive(Serialize, Deserialize)]
struct Bridge {
    length: usize,
    names: Vec<String>,
    crossed: bool,
    winner: Option<String>,
    attempts: usize,
    tries: Vec<String>,
    right_guesses: usize,
    wrong_guesses: usize,
    slips: usize,
}

#[derive(Serialize, Deserialize)]
struct Ladder<'a> {
    names: Vec<String>,
    prizes: Vec<String>,
    height: usize,
    classic: bool,
    #[serde(borrow)]
    results: Vec<NamedPrize<'a>>,
}

/// One result in JSON, here and in `draw --json`.
#[derive(Serialize, Deserialize)]
pub struct NamedPrize<'a> {
    #[serde(borrow)]
    name: Cow<'a, str>,
    #[serde(borrow)]
    prize: Cow<'a, str>,
}

impl<'a> From<(&'a str, &'a str)> for NamedPrize<'a> {
    fn from((name, prize): (&'a str, &'a str)) -> Self {
        Self { name: name.into(), prize: prize.into() }
    }
}

pub(super) fn write(entry: &Entry) -> serde_json::Result<String> {
    let game = match &entry.game {
        Past::Bridge(game) => Game::Bridge(Bridge::of(game)),
        Past::Ladder(draw) => Game::Ladder(Ladder::of(draw)),
    };
    let seed = entry.game.seed();
    let (seed, seed_supplied) = (seed.as_str().to_owned(), seed.is_supplied());
    serde_json::to_string(&Line { v: VERSION, time: entry.time, game, seed, seed_supplied })
}

/// `None` for a line that is torn, foreign or newer. The file is checked like any other input.
pub(super) fn read(text: &str) -> Option<Entry> {
    let line = serde_json::from_str::<Line>(text).ok().filter(|line| line.v == VERSION)?;
    let source = if line.seed_supplied { Source::Supplied } else { Source::Random };
    let seed = Seed::new(&line.seed, source).ok()?;
    let game = match line.game {
        Game::Bridge(bridge) => Past::Bridge(bridge.check(seed)?),
        Game::Ladder(ladder) => Past::Ladder(ladder.check(seed)?),
    };
    Some(Entry { time: line.time, game })
}

impl Bridge {
    fn of(game: &BridgeGame) -> Self {
        let letters = |moves: &[Side]| moves.iter().map(|side| side.letter()).collect();
        Self {
            length: game.plan().length.get(),
            names: game.plan().party.iter().flat_map(Names::iter).map(String::from).collect(),
            crossed: game.status() == Status::Crossed,
            winner: game.winner().map(String::from),
            attempts: game.attempts(),
            tries: game.tries().latest().map(letters).collect(),
            right_guesses: game.luck().guesses.right,
            wrong_guesses: game.luck().guesses.wrong,
            slips: game.luck().slips,
        }
    }

    fn check(self, seed: Seed) -> Option<BridgeGame> {
        let party =
            (!self.names.is_empty()).then(|| Names::from_texts(&self.names, NameLimit::Long));
        let plan = Plan { length: Length::new(self.length)?, party: party.transpose().ok()? };
        let moves =
            self.tries.iter().map(|letters| letters.chars().map(Side::from_letter).collect());
        let tries = Tries::new(self.attempts, moves.collect::<Option<_>>()?)?;
        let guesses = Guesses { right: self.right_guesses, wrong: self.wrong_guesses };
        let log = Log { tries, luck: Luck { guesses, slips: self.slips } };
        BridgeGame::restore(seed, plan, log)
            .filter(|game| (game.status() == Status::Crossed) == self.crossed)
    }
}

impl<'a> Ladder<'a> {
    fn of(draw: &'a PastDraw) -> Self {
        let Recipe { line_up, style } = &draw.recipe;
        Self {
            names: line_up.names().iter().map(String::from).collect(),
            prizes: line_up.prizes().iter().map(String::from).collect(),
            height: style.height.get(),
            classic: style.method == Method::Classic,
            results: draw.results().map(NamedPrize::from).collect(),
        }
    }

    fn check(self, seed: Seed) -> Option<PastDraw> {
        if !self.results.iter().map(|result| &result.name).eq(&self.names) {
            return None;
        }
        let names = Names::from_texts(&self.names, NameLimit::Long).ok()?;
        let line_up = LineUp::new(names, Prizes::from_texts(&self.prizes).ok()?).ok()?;
        let method = if self.classic { Method::Classic } else { Method::Fair };
        let recipe = Recipe::new(line_up, Some(Height::new(self.height)?), method);
        let won: Vec<Cow<str>> = self.results.into_iter().map(|result| result.prize).collect();
        Some(PastDraw { seed, recipe, won: Prizes::from_texts(&won).ok()? })
    }
}
