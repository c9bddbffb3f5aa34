//! One run of the full screen, from entering it to what is left in the terminal.

use std::io::{self, Write};
use std::process::ExitCode;
use std::time::Instant;

use anyhow::Context as _;

use super::app::App;
use super::archive::Archive;
use super::context::Context;
use super::event::Exit;
use super::event_loop;
use super::screen::{RosterSource, Route};
use super::terminal::{Console, Inbox};
use super::theme::Theme;
use super::worker::Worker;
use crate::game::seed::Seeds;
use crate::input::roster::Notice;
use crate::request::{Game, Roster, Speed};
use crate::store::Store;
use crate::text::Lang;
use crate::{environment, failure};

pub struct Settings {
    pub lang: Lang,
    pub speed: Speed,
    pub ascii: bool,
}

pub fn run(
    game: Game,
    roster: Option<Box<Roster>>,
    notices: &[Notice],
    seeds: Seeds,
    settings: Settings,
    store: Store,
) -> anyhow::Result<ExitCode> {
    let theme = Theme { colours: environment::colours(), ascii: settings.ascii };
    let archive = Archive::new(store, ".".into());
    let mut context = Context::new(settings.lang, settings.speed, theme, seeds, Instant::now());
    context.tell_all(notices);
    // The menu lists the groups in its first frame, so this one small file is not read aside.
    let mut app = App::new(game, context, archive.groups());
    if let Some(roster) = roster {
        app.follow(Route::Roster(RosterSource::Read(roster)));
    }

    // Signals are caught first, so that none can strike between raw mode and its undoing.
    let inbox = Inbox::open().context("signals")?;
    let mut worker = Worker::new(archive, inbox.input_sender());
    let mut console = Console::enter(theme.colours).context("terminal")?;
    let exit = event_loop::run(&mut app, &mut console, inbox, &mut worker);
    drop(console);

    if let Some(result) = app.exit_text() {
        // After a hang-up there is nobody to print to, and the exit code says so already.
        let _ = writeln!(io::stdout(), "{result}");
    }
    // A banner is easily missed, so what was saved and what could not be is told once more.
    for banner in worker.finish() {
        failure::notify(banner.text(app.lang()));
    }
    match exit {
        // Any call may be the first to find that the window has closed.
        Err(_) if !environment::has_full_screen() => Ok(Exit::HANG_UP.into()),
        exit => Ok(exit.context("terminal")?.into()),
    }
}
