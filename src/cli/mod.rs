//! Arguments to a checked command. Nothing is played or drawn until all of them are right.

mod complaint;
mod grammar;
mod line_up;

use std::ffi::OsString;

use clap::ArgMatches;
use clap_complete::Shell;

use crate::environment;
use crate::failure::Failure;
use crate::game::ladder::{Height, Recipe};
use crate::game::names::Players;
use crate::game::seed::{Seed, Source};
use crate::input::roster::Notice;
use crate::input::{InputError, value};
use crate::report::Format;
use crate::request::{BridgeRequest, Game, Speed};
use crate::text::{Explain, Lang};

pub struct Invocation {
    pub command: Command,
    pub options: Options,
    /// What was guessed or skipped in a file of names.
    pub notices: Vec<Notice>,
}

pub enum Command {
    Play(Game),
    Draw {
        recipe: Recipe,
        format: Format,
    },
    Odds {
        players: Players,
        height: Height,
        format: Format,
    },
    History(Format),
    ClearHistory,
    /// Help, the version or completions.
    Print(Vec<u8>),
}

pub struct Options {
    pub seed: Option<Seed>,
    pub plain: bool,
    pub ascii: bool,
    pub speed: Speed,
    pub saves: bool,
}

#[derive(Clone, Copy)]
pub struct Languages {
    pub usual: Lang,
    /// Plain games ignore the locale, because their text is the specs'.
    pub plain: Lang,
}

impl Languages {
    /// Looks for `--lang` ahead of parsing, so that help and complaints are in that language too.
    pub fn choose(arguments: &[OsString]) -> Self {
        let flagged = arguments.iter().enumerate().rev().find_map(|(place, argument)| {
            let code = match argument.to_str()?.strip_prefix("--lang")? {
                "" => arguments.get(place + 1)?.to_str()?,
                joined => joined.strip_prefix('=')?,
            };
            Lang::from_code(code)
        });
        let chosen = flagged.or_else(environment::chosen_lang);
        Self {
            usual: chosen.unwrap_or_else(environment::locale_lang),
            plain: chosen.unwrap_or(Lang::Korean),
        }
    }
}

pub fn parse(arguments: &[OsString], languages: Languages) -> Result<Invocation, Failure> {
    let lang = languages.usual;
    let matches = match grammar::dari(lang).try_get_matches_from(arguments) {
        Ok(matches) => matches,
        Err(error) if error.use_stderr() => {
            return Err(Failure::Usage(complaint::explain(&error, lang)));
        }
        Err(help) => {
            let options = Options {
                seed: None,
                plain: true,
                ascii: false,
                speed: Speed::Normal,
                saves: false,
            };
            return Ok(Invocation {
                command: Command::Print(help.to_string().into()),
                options,
                notices: Vec::new(),
            });
        }
    };
    let (name, matches) = matches.subcommand().unwrap_or(("", &matches));
    let flags = Flags { matches, lang };
    let options = flags.options()?;
    let mut notices = Vec::new();
    let command = match name {
        "bridge" => Command::Play(Game::Bridge(flags.bridge()?)),
        "ladder" if flags.reads_stdin() => {
            return Err(Failure::Usage(lang.stdin_is_for_draw().into()));
        }
        "ladder" => Command::Play(Game::Ladder(flags.ladder(&mut notices)?)),
        "draw" => Command::Draw { recipe: flags.recipe(&mut notices)?, format: flags.format() },
        "odds" => flags.odds()?,
        "history" if matches.get_flag("clear") => Command::ClearHistory,
        "history" => Command::History(flags.format()),
        "completions" => flags.completions(),
        _ => Command::Play(Game::Menu),
    };
    Ok(Invocation { command, options, notices })
}

/// The flags of one subcommand, and the language in which to complain about them.
struct Flags<'a> {
    matches: &'a ArgMatches,
    lang: Lang,
}

impl Flags<'_> {
    fn text(&self, flag: &str) -> Option<&str> {
        self.matches.get_one::<String>(flag).map(String::as_str)
    }

    fn wrong(&self, error: impl Explain) -> Failure {
        Failure::Usage(error.explain(self.lang))
    }

    fn value<T, E: Explain>(
        &self,
        flag: &str,
        read: impl Fn(&str) -> Result<T, E>,
    ) -> Result<Option<T>, Failure> {
        self.text(flag).map(read).transpose().map_err(|error| self.wrong(error))
    }

    fn format(&self) -> Format {
        if self.matches.get_flag("json") { Format::Json } else { Format::Text }
    }

    fn options(&self) -> Result<Options, Failure> {
        let speed = grammar::SPEEDS.into_iter().find(|&(name, _)| self.text("speed") == Some(name));
        Ok(Options {
            seed: self.value("seed", |text| Seed::new(text, Source::Supplied))?,
            plain: self.matches.get_flag("plain") || !environment::has_full_screen(),
            ascii: self.matches.get_flag("ascii"),
            speed: speed.map_or(Speed::Normal, |(_, speed)| speed),
            saves: !self.matches.get_flag("no-save"),
        })
    }

    fn bridge(&self) -> Result<BridgeRequest, Failure> {
        let limit = self.limit();
        let party = self.value("names", |text| value::names(text, limit))?;
        Ok(BridgeRequest { length: self.value("length", value::length)?, party, limit })
    }

    fn odds(&self) -> Result<Command, Failure> {
        let players = self
            .value("players", value::players)?
            .ok_or_else(|| self.wrong(InputError::Players))?;
        let height =
            self.value("height", value::height)?.unwrap_or(Height::default_for(Some(players)));
        Ok(Command::Odds { players, height, format: self.format() })
    }

    fn completions(&self) -> Command {
        // The generator panics on a failed write, so it writes to memory.
        let mut script = Vec::new();
        if let Some(&shell) = self.matches.get_one::<Shell>("shell") {
            clap_complete::generate(shell, &mut grammar::dari(self.lang), "dari", &mut script);
        }
        Command::Print(script)
    }
}
