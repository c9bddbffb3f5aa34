//! From the process's arguments to what is to be done.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap_complete::Shell;

use super::given::Given;
use super::people::{Found, STANDARD_INPUT};
use super::{advice, complaint, grammar, manual, words};
use crate::environment;
use crate::failure::Failure;
use crate::game::ladder::Height;
use crate::game::names::Players;
use crate::game::seed::Seed;
use crate::input::InputError;
use crate::input::roster::{Choices, Document, Notice, Opening};
use crate::play::LineUp;
use crate::request::{
    BridgeRequest, Course, DrawRequest, Format, Game, GroupRequest, Roster, Speed,
};
use crate::store::Home;
use crate::text::{Explain, Lang, flags, measure};

pub struct Invocation {
    pub command: Command,
    pub options: Options,
    /// What was guessed or skipped in a file of names.
    pub notices: Vec<Notice>,
}

pub enum Command {
    Play(Game),
    Draw(Box<DrawRequest>),
    Odds {
        players: Players,
        height: Height,
        format: Format,
    },
    History(Format),
    ClearHistory,
    Group(GroupRequest),
    Verify(PathBuf),
    /// Help, the version, completions or the man page.
    Print(Vec<u8>),
}

#[derive(Default)]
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
            let code =
                match argument.to_str()?.strip_prefix("--")?.strip_prefix(flags::LANG.name)? {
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

impl Invocation {
    /// The notices with the flags that answer them.
    pub fn advice(&self, lang: Lang) -> impl Iterator<Item = String> {
        self.notices.iter().map(move |notice| advice::notice(notice, lang))
    }
}

pub fn parse(
    arguments: &[OsString],
    lang: Lang,
    home: &Home,
    has_full_screen: bool,
) -> Result<Invocation, Failure> {
    let matches = match words::matches(arguments, lang) {
        Ok(matches) => matches,
        Err(error) if error.use_stderr() => {
            return Err(Failure::Usage(vec![complaint::explain(&error, lang)]));
        }
        Err(help) => {
            let command = Command::Print(help.to_string().into());
            return Ok(Invocation { command, options: Options::default(), notices: Vec::new() });
        }
    };
    let (name, matches) = matches.subcommand().unwrap_or(("", &matches));
    let (action, matches) = matches.subcommand().unwrap_or(("", matches));
    let given = Given { matches, lang, home };
    let options = given.options(has_full_screen)?;
    if name == "ladder"
        && given.path(&flags::NAMES_FILE).is_some_and(|path| path.as_os_str() == STANDARD_INPUT)
    {
        return Err(given.wrong(Lang::stdin_is_for_draw));
    }
    let is_on_screen = name == "ladder" && !options.plain;
    // A raffle of thousands is quicker without the columns that nothing will show.
    let needs_columns = is_on_screen
        || name == "group"
        || [flags::KEEP, flags::BALANCE].iter().any(|flag| !given.texts(flag).is_empty());
    let Found { line_up, doubtful, notices } = given.people(is_on_screen, needs_columns)?;
    let command = match name {
        "bridge" => Command::Play(Game::Bridge(given.bridge(line_up)?)),
        "ladder" => {
            Command::Play(Game::Ladder(Box::new(given.ladder(line_up, doubtful, options.plain)?)))
        }
        "draw" => Command::Draw(Box::new(given.draw(given.required(line_up)?)?)),
        "group" => Command::Group(given.group(action, line_up)?),
        "verify" => {
            Command::Verify(given.path(&flags::RECORD).map(PathBuf::from).unwrap_or_default())
        }
        "odds" => given.odds()?,
        "history" if given.is_on(&flags::CLEAR) => Command::ClearHistory,
        "history" => Command::History(given.format()),
        "completions" => Command::Print(
            matches
                .get_one::<Shell>(flags::SHELL.name)
                .map(|&shell| manual::completions(shell, lang))
                .unwrap_or_default(),
        ),
        "man" => Command::Print(manual::man_page(lang)?),
        _ => match given.path(&flags::ROSTER) {
            Some(path) => Command::Play(Game::Roster(given.roster(path, options.plain)?.into())),
            None => Command::Play(Game::Menu),
        },
    };
    Ok(Invocation { command, options, notices })
}

impl Given<'_> {
    fn options(&self, has_full_screen: bool) -> Result<Options, Failure> {
        let speed = grammar::SPEEDS
            .into_iter()
            .find(|&(name, _)| self.texts(&flags::SPEED).last() == Some(&name));
        Ok(Options {
            seed: self.value(&flags::SEED)?,
            plain: self.is_on(&flags::PLAIN) || !has_full_screen,
            ascii: self.is_on(&flags::ASCII),
            speed: speed.map(|(_, speed)| speed).unwrap_or_default(),
            saves: !self.is_on(&flags::NO_SAVE),
        })
    }

    fn roster(&self, path: &Path, is_plain: bool) -> Result<Roster, Failure> {
        let lang = self.lang;
        let shown = measure::path(path);
        let document = Document::open(path, Opening::usual(lang))
            .map_err(|error| Failure::Stopped(format!("{shown}: {}", error.explain(lang))))?;
        if is_plain {
            return Err(self.wrong(lang.roster_needs_screen(&shown)));
        }
        Ok(Roster::of_file(path, Arc::new(document), Choices::default()))
    }

    fn bridge(&self, line_up: Option<LineUp>) -> Result<BridgeRequest, Failure> {
        let course = match (self.is_on(&flags::DAILY), self.is_on(&flags::JOURNEY)) {
            // The parser sees no conflict with a flag that stands before the subcommand.
            (true, _) if !self.texts(&flags::SEED).is_empty() => {
                return Err(
                    self.wrong(|lang: Lang| lang.conflicting_arguments("--daily", "--seed"))
                );
            }
            (true, _) => Course::Daily,
            (_, true) => Course::Journey,
            _ => Course::Single,
        };
        let rounds = self.value(&flags::ROUNDS)?;
        Ok(BridgeRequest {
            course,
            length: self.value(&flags::LENGTH)?,
            party: line_up
                .map(|party| party.present())
                .transpose()
                .map_err(|error| self.wrong(error))?,
            limit: self.limit(),
            rounds,
        })
    }

    fn odds(&self) -> Result<Command, Failure> {
        let players =
            self.value(&flags::PLAYERS)?.ok_or_else(|| self.wrong(InputError::Players))?;
        let height = self.value(&flags::HEIGHT)?.unwrap_or(Height::default_for(Some(players)));
        Ok(Command::Odds { players, height, format: self.format() })
    }
}
