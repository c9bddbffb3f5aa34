//! One run of the full screen, from entering it to what is left in the terminal.

use std::io::{self, Write};
use std::process::ExitCode;
use std::time::Instant;

use anyhow::Context as _;

use super::app::App;
use super::context::{Context, Settings};
use super::event::Exit;
use super::event_loop;
use super::terminal::{Console, Inbox};
use super::worker::Worker;
use crate::game::seed::Seeds;
use crate::input::roster::Notice;
use crate::request::Game;
use crate::store::Store;
use crate::{environment, failure};

pub fn run(
    game: Game,
    notices: &[Notice],
    seeds: Seeds,
    settings: Settings,
    store: Store,
) -> anyhow::Result<ExitCode> {
    let colours = environment::colours();
    let mut context = Context::new(settings, colours, seeds, store, Instant::now());
    context.tell_all(notices);
    let mut app = App::new(game, context);
    // Signals are caught first, so that none can strike between raw mode and its undoing.
    let inbox = Inbox::open().context("signals")?;
    let mut worker = Worker::new(inbox.input_sender());
    let mut console = Console::enter(colours).context("terminal")?;
    let exit = event_loop::run(&mut app, &mut console, inbox, &mut worker);
    drop(console);

    if let Some(result) = app.exit_text() {
        // After a hang-up there is nobody to print to, and the exit code says so already.
        let _ = writeln!(io::stdout(), "{result}");
    }
    // A banner is easily missed, so what was saved and what could not be is told once more.
    for banner in worker.finish().iter().chain(app.postscript()) {
        failure::notify(banner.text(app.lang()));
    }
    match exit {
        // Any call may be the first to find that the window has closed.
        Err(_) if !environment::has_full_screen() => Ok(Exit::HANG_UP.into()),
        exit => Ok(exit.context("terminal")?.into()),
    }
}
