//! Entering and leaving the full screen.
//!
//! One teardown serves exit, error, panic, signals and Ctrl-Z.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::clipboard::CopyToClipboard;
use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::event::{DisableBracketedPaste, EnableBracketedPaste};
use crossterm::execute;
use crossterm::style::ResetColor;
use crossterm::terminal::{
    self, ClearType, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen,
};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Size};

use super::painter::Painter;
use super::platform;
use crate::environment::{self, Colours};
use crate::input::roster;

/// More than any display holds. A larger claim would only cost memory.
const LARGEST: Size = Size::new(800, 250);

/// Global, because the panic hook has to know too.
static IS_ENTERED: AtomicBool = AtomicBool::new(false);

pub struct Console {
    painter: Painter,
    has_mouse: bool,
}

impl Console {
    pub fn enter(colours: Colours) -> io::Result<Self> {
        let report_panic = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            if !roster::is_reading_workbook() {
                leave();
                report_panic(panic);
            }
        }));
        let painter = Painter::new(colours, environment::is_multiplexed());
        let mut console = Self { painter, has_mouse: false };
        console.resume()?;
        Ok(console)
    }

    pub fn is_entered(&self) -> bool {
        IS_ENTERED.load(Ordering::SeqCst)
    }

    /// Takes the screen, again after a stop, unless the shell has it.
    pub fn resume(&mut self) -> io::Result<()> {
        if !platform::is_in_foreground() {
            IS_ENTERED.store(false, Ordering::SeqCst);
            return Ok(());
        }
        leave();
        IS_ENTERED.store(true, Ordering::SeqCst);
        terminal::enable_raw_mode()?;
        // Without wrapping, a character that the terminal draws too wide cannot scroll the screen.
        execute!(io::stdout(), EnterAlternateScreen, Hide, DisableLineWrap)?;
        if platform::HAS_BRACKETED_PASTE {
            execute!(io::stdout(), EnableBracketedPaste)?;
        }
        self.has_mouse = false;
        self.measure();
        Ok(())
    }

    /// Measures the window. The next frame is painted whole, since a resize garbles the old one.
    pub fn measure(&mut self) {
        let window = match platform::size() {
            Some(size) if size != Size::ZERO => size,
            _ => Size::from(environment::stated_size()),
        };
        let size = Size::new(window.width.min(LARGEST.width), window.height.min(LARGEST.height));
        self.painter.start_over(size);
    }

    pub fn size(&self) -> Size {
        self.painter.size()
    }

    /// Shows what `render` draws, with the cursor where it says, unless the shell has the screen.
    pub fn paint(
        &mut self,
        takes_mouse: bool,
        render: impl FnOnce(&mut Buffer) -> Option<Position>,
    ) -> io::Result<()> {
        if !self.is_entered() {
            return Ok(());
        }
        if self.has_mouse != takes_mouse {
            self.has_mouse = takes_mouse;
            platform::take_mouse(takes_mouse)?;
        }
        self.painter.frame(&mut io::stdout(), render)
    }

    pub fn copy(&mut self, text: &str) -> io::Result<()> {
        execute!(io::stdout(), CopyToClipboard::to_clipboard_from(text))
    }

    /// Ctrl-Z: asks the whole job to stop, which comes back to us as a signal.
    pub fn suspend(&mut self) -> io::Result<()> {
        if !platform::has_job_control() {
            return Ok(());
        }
        leave();
        platform::ask_job_to_stop()
    }

    /// Gives the shell its terminal, and sleeps until `fg`.
    pub fn stop(&mut self) -> io::Result<()> {
        leave();
        platform::stop()
    }
}

impl Drop for Console {
    fn drop(&mut self) {
        leave();
    }
}

/// The terminal may be gone, so every step is tried and no error is reported.
fn leave() {
    if IS_ENTERED.swap(false, Ordering::SeqCst) {
        let _ = platform::take_mouse(false);
        if platform::HAS_BRACKETED_PASTE {
            let _ = execute!(io::stdout(), DisableBracketedPaste);
        }
        // Where there is no alternate screen, the last frame would stay. Erasing from the home
        // position, unlike erasing all, does not push it into the scrollback.
        let _ = execute!(
            io::stdout(),
            ResetColor,
            MoveTo(0, 0),
            terminal::Clear(ClearType::FromCursorDown)
        );
        let _ = execute!(io::stdout(), EnableLineWrap, LeaveAlternateScreen, Show);
        let _ = terminal::disable_raw_mode();
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;
    use crate::pty::Session;

    const CHILD: &str = "DARI_TEST_PANICS";

    /// No input makes the real binary panic, so this test runs itself again in a terminal to do it.
    #[test]
    fn a_panic_leaves_a_working_shell_and_a_readable_message() {
        if std::env::var_os(CHILD).is_some() {
            let _console = Console::enter(Colours::True);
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
