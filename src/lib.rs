//! Two Korean games for the terminal: the bridge (다리) and the ladder (사다리).
//!
//! The product is the `dari` program, and [`run`] is all that this library offers.
//! `docs/architecture.md` describes how the modules fit together.

mod cli;
mod disk;
mod environment;
mod failure;
mod game;
mod input;
mod output;
mod plain;
mod play;
#[cfg(all(test, unix))]
#[path = "../tests/support/pty.rs"]
mod pty;
mod report;
mod request;
mod store;
#[cfg(test)]
mod testing;
mod text;
mod tui;

use std::io::{self, BufWriter, Write};
use std::panic;
use std::process::ExitCode;

use anyhow::Context;
use rand::TryRng;
use rand::rngs::SysRng;

use cli::{Command, Invocation, Languages, Options};
use failure::Failure;
use game::seed::{Seed, Seeds};
use store::{Home, Store};

/// Rust's own exit code after a panic, whose message has been printed by then.
const PANICKED: u8 = 101;

/// Runs `dari` with the process's arguments, and returns its exit code.
pub fn run() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().collect();
    let languages = Languages::choose(&arguments);
    let home = Home::locate();
    environment::survive_file_size_limit();
    let report_panic = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if !input::roster::is_reading_workbook() {
            report_panic(panic);
        }
    }));
    let outcome = panic::catch_unwind(|| {
        let has_full_screen = environment::has_full_screen();
        let invocation = cli::parse(&arguments, languages.usual, &home, has_full_screen)?;
        execute(invocation, languages, home)
    });
    let code = match outcome {
        Ok(Ok(code)) => return code,
        Ok(Err(failure)) => failure.report(languages.usual),
        Err(_) => ExitCode::from(PANICKED),
    };
    if environment::has_own_window() {
        failure::wait_until_read(languages.usual);
    }
    code
}

fn execute(invocation: Invocation, languages: Languages, home: Home) -> Result<ExitCode, Failure> {
    let lang = languages.usual;
    for line in invocation.advice(lang) {
        failure::notify(&line);
    }
    let Invocation { command, options, notices } = invocation;
    let Options { seed, plain, ascii, speed, saves } = options;
    let mut store = Store::new(home, saves);
    if !plain && let Command::Play(game) = command {
        let settings = tui::Settings { lang, speed, ascii };
        return Ok(tui::run(game, &notices, seeds(seed)?, settings, store)?);
    }

    let mut output = BufWriter::with_capacity(1 << 16, io::stdout());
    match command {
        Command::Play(game) => {
            let mut console = plain::Console::new(io::stdin().lock(), &mut output, languages.plain);
            plain::play(&mut console, game, &mut seeds(seed)?, &mut store)?;
        }
        Command::Draw(request) => {
            report::draw(&mut output, *request, seeds(seed)?.take(), &mut store, lang)?
        }
        Command::Odds { players, height, format } => {
            let look = report::Look { lang, ascii, colours: environment::colours() };
            report::odds(&mut output, players, height, format, look)?;
        }
        Command::History(format) => report::history(&mut output, format, &store, lang)?,
        Command::ClearHistory => report::clear_history(&store, lang)?,
        Command::Group(request) => report::group(&mut output, request, &mut store, lang)?,
        Command::Verify(path) => report::verify(&mut output, &path, lang)?,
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
