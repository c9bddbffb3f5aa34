//! Entering and leaving the full screen.
//!
//! One teardown serves exit, error, panic, signals and Ctrl-Z.

#[cfg(any(unix, test))]
mod decoder;
mod inbox;
mod painter;
#[cfg(any(unix, test))]
mod sequence;
#[cfg(unix)]
mod unix;
#[cfg(not(unix))]
mod windows;

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::clipboard::CopyToClipboard;
use crossterm::cursor::{Hide, Show};
use crossterm::event::{DisableBracketedPaste, EnableBracketedPaste};
use crossterm::execute;
use crossterm::style::ResetColor;
use crossterm::terminal::{
    self, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen,
};
use ratatui::layout::Size;

pub use inbox::{Inbox, Input};
use painter::Painter;
#[cfg(unix)]
use unix as platform;
#[cfg(not(unix))]
use windows as platform;

use super::canvas::Frame;
use super::theme::Theme;
use crate::environment;

/// More than any display holds. A larger claim would only cost memory.
const LARGEST: Size = Size::new(800, 250);

/// Global, because the panic hook has to know too.
static IS_ENTERED: AtomicBool = AtomicBool::new(false);

pub struct Terminal {
    pub theme: Theme,
    painter: Painter,
    has_mouse: bool,
}

impl Terminal {
    pub fn enter(theme: Theme) -> io::Result<Self> {
        let report_panic = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            leave();
            report_panic(panic);
        }));
        let mut terminal = Self { theme, painter: new_painter(theme), has_mouse: false };
        terminal.resume()?;
        Ok(terminal)
    }

    /// Takes the screen, again after a stop. The next frame is painted whole.
    pub fn resume(&mut self) -> io::Result<()> {
        leave();
        IS_ENTERED.store(true, Ordering::SeqCst);
        terminal::enable_raw_mode()?;
        // Without wrapping, a character that the terminal draws too wide cannot scroll the screen.
        execute!(io::stdout(), EnterAlternateScreen, Hide, DisableLineWrap)?;
        // Windows has no bracketed paste.
        let _ = execute!(io::stdout(), EnableBracketedPaste);
        self.painter = new_painter(self.theme);
        self.has_mouse = false;
        Ok(())
    }

    /// Measures the window. The next frame is painted whole, since a resize garbles the old one.
    pub fn measure(&mut self) -> Size {
        self.painter.forget();
        let (width, height) = terminal::size().unwrap_or_default();
        Size::new(width.min(LARGEST.width), height.min(LARGEST.height))
    }

    pub fn show(&mut self, frame: &mut Frame) -> io::Result<()> {
        if !IS_ENTERED.load(Ordering::SeqCst) {
            return Ok(());
        }
        if frame.takes_mouse != self.has_mouse {
            self.has_mouse = frame.takes_mouse;
            platform::take_mouse(self.has_mouse)?;
        }
        let mut output = io::stdout().lock();
        output.write_all(self.painter.paint(frame).as_bytes())?;
        output.flush()
    }

    pub fn copy(&mut self, text: &str) -> io::Result<()> {
        execute!(io::stdout(), CopyToClipboard::to_clipboard_from(text))
    }

    /// Ctrl-Z: asks the whole job to stop, which comes back to us as [`Input::Stop`].
    pub fn suspend(&mut self) -> io::Result<()> {
        if !platform::has_job_control() {
            return Ok(());
        }
        leave();
        platform::ask_job_to_stop()
    }

    /// Gives the shell its terminal and sleeps until `fg`, which arrives as [`Input::Resume`].
    pub fn stop(&mut self) -> io::Result<()> {
        leave();
        platform::stop()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        leave();
    }
}

fn new_painter(theme: Theme) -> Painter {
    Painter::new(theme.colours, environment::is_multiplexed())
}

/// The terminal may be gone, so every step is tried and no error is reported.
fn leave() {
    if IS_ENTERED.swap(false, Ordering::SeqCst) {
        let _ = platform::take_mouse(false);
        let _ = execute!(io::stdout(), DisableBracketedPaste);
        let _ = execute!(io::stdout(), ResetColor, EnableLineWrap, LeaveAlternateScreen, Show);
        let _ = terminal::disable_raw_mode();
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;
    use crate::environment::Colours;
    use crate::pty::Session;

    const CHILD: &str = "DARI_TEST_PANICS";

    /// No input makes the real binary panic, so this test runs itself again in a terminal to do it.
    #[test]
    fn a_panic_leaves_a_working_shell_and_a_readable_message() {
        if std::env::var_os(CHILD).is_some() {
            let _terminal = Terminal::enter(Theme { colours: Colours::True, ascii: false });
            platform::take_mouse(true).unwrap();
            panic!("first line\nsecond line");
        }
        let mut command = Session::command(std::env::current_exe().unwrap());
        command.args(["--nocapture", "a_panic_leaves_a_working_shell"]);
        command.env(CHILD, "1");
        let mut session = Session::start(command, (80, 24));
        assert_ne!(session.exit_code(), 0);
        assert!(session.text().contains("\nfirst line\nsecond line\n"), "{}", session.text());
        session.assert_restored();
    }
}
