//! Two Korean games for the terminal: the bridge (다리) and the ladder (사다리).
//!
//! The product is the `dari` program, and [`run`] is all that this library offers.
//! `docs/architecture.md` describes how the modules fit together.

mod cli;
mod environment;
mod failure;
mod game;
mod history;
mod input;
mod plain;
#[cfg(all(test, unix))]
#[path = "../tests/support/pty.rs"]
mod pty;
mod report;
mod request;
#[cfg(test)]
mod testing;
mod text;
mod tui;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use anyhow::Context;
use rand::TryRng;
use rand::rngs::SysRng;

use cli::{Command, Invocation, Languages};
use failure::Failure;
use game::ladder::Draw;
use game::seed::{Seed, Seeds};

/// Runs `dari` with the process's arguments, and returns its exit code.
pub fn run() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().collect();
    let languages = Languages::choose(&arguments);
    cli::parse(&arguments, languages)
        .and_then(|invocation| execute(invocation, languages))
        .unwrap_or_else(|failure| failure.report(languages.usual))
}

fn execute(invocation: Invocation, languages: Languages) -> Result<ExitCode, Failure> {
    let Invocation { command, options, notices } = invocation;
    let lang = languages.usual;
    notices.iter().for_each(|notice| failure::notify(&text::Explain::explain(notice, lang)));
    let mut output = BufWriter::new(io::stdout());
    match command {
        Command::Play(game) if options.plain => {
            let mut console = plain::Console::new(io::stdin().lock(), &mut output, languages.plain);
            plain::play(&mut console, game, seeds(options.seed)?.take())?;
        }
        Command::Play(game) => {
            let settings = tui::Settings {
                lang,
                speed: options.speed,
                ascii: options.ascii,
                saves: options.saves,
            };
            return Ok(tui::run(game, &notices, seeds(options.seed)?, settings)?);
        }
        Command::Draw { recipe, format } => {
            let draw = Draw::new(seeds(options.seed)?.take(), recipe);
            report::draw(&mut output, &draw, format, lang)?;
        }
        Command::Odds { players, height, format } => {
            let look = report::Look { lang, ascii: options.ascii, colours: environment::colours() };
            report::odds(&mut output, players, height, format, look)?;
        }
        Command::History(format) => report::history(&mut output, format, lang)?,
        Command::ClearHistory => report::clear_history(lang)?,
        Command::Print(text) => output.write_all(&text)?,
    }
    output.flush()?;
    Ok(ExitCode::SUCCESS)
}

fn seeds(supplied: Option<Seed>) -> anyhow::Result<Seeds> {
    let mut entropy = [0; 32];
    SysRng.try_fill_bytes(&mut entropy).map_err(anyhow::Error::msg).context("system randomness")?;
    Ok(Seeds::new(supplied, entropy))
}
