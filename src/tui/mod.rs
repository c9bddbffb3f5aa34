//! The full-screen front end.
//!
//! [`app`] turns events into state and effects without any I/O, [`event_loop`] performs the
//! effects and paints, and [`terminal`] is all that touches the device.

mod app;
mod archive;
mod canvas;
mod clock;
mod context;
mod event;
mod event_loop;
mod hangul;
mod keymap;
mod overlay;
mod screen;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;
mod widget;

use std::io::{self, Write};
use std::process::ExitCode;
use std::time::Instant;

use anyhow::Context as _;

use crate::game::seed::Seeds;
use crate::input::roster::Notice;
use crate::request::{Game, Speed};
use crate::text::{Explain, Lang};
use crate::{environment, failure};
use app::App;
use archive::Archive;
use context::Context;
use event::Exit;
use terminal::{Inbox, Terminal};
use theme::Theme;

pub struct Settings {
    pub lang: Lang,
    pub speed: Speed,
    pub ascii: bool,
    pub saves: bool,
}

pub fn run(
    game: Game,
    notices: &[Notice],
    seeds: Seeds,
    settings: Settings,
) -> anyhow::Result<ExitCode> {
    let mut context = Context::new(settings.lang, settings.speed, seeds, Instant::now());
    context.tell_all(notices);
    let mut app = App::new(game, context);
    let mut archive = Archive::new(settings.saves);
    let theme = Theme { colours: environment::colours(), ascii: settings.ascii };

    // Signals are caught first, so that none can strike between raw mode and its undoing.
    let inbox = Inbox::open().context("signals")?;
    let mut terminal = Terminal::enter(theme).context("terminal")?;
    let exit = event_loop::run(&mut app, &mut terminal, inbox, &mut archive);
    drop(terminal);

    if let Some(result) = app.last_result() {
        // After a hang-up there is nobody to print to, and the exit code says so already.
        let _ = writeln!(io::stdout(), "{result}");
    }
    if let Some(error) = archive.failed_save() {
        failure::notify(&error.explain(app.lang()));
    }
    match exit {
        // Any call may be the first to find that the window has closed.
        Err(_) if !environment::has_full_screen() => Ok(Exit::HANG_UP.into()),
        exit => Ok(exit.context("terminal")?.into()),
    }
}
