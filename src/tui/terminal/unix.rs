//! Input, signals and job control on Unix.
//!
//! Bytes are read here and not by crossterm, whose reader holds a paste of any size in memory,
//! spins after a hang-up, and takes an arrow that arrives in pieces for Esc, `[` and a letter.

use std::io::{self, Write};
use std::sync::mpsc::SyncSender;
use std::thread;
use std::time::Duration;

use rustix::event::{PollFd, PollFlags};
use rustix::io::Errno;
use rustix::process::{self, Signal};
use rustix::{stdio, termios};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGSTOP, SIGTERM, SIGTSTP, SIGWINCH};
use signal_hook::iterator::Signals;

pub use super::decoder::Decoder as Translator;
use super::input::{Input, Message};
use crate::tui::event::Exit;

pub const HAS_BRACKETED_PASTE: bool = true;
/// How long the loop has to end by itself after a signal. It may be stuck writing to a terminal
/// that has stopped reading.
const GRACE: Duration = Duration::from_millis(800);

/// The threads are never joined: they block until the process ends.
pub fn catch_signals(sender: SyncSender<Message>) -> io::Result<()> {
    // In the background this stops the process, while a signal can still end it in the usual way.
    let _ = termios::tcdrain(stdio::stdout());
    let mut endings = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    let mut others = Signals::new([SIGWINCH, SIGTSTP, SIGCONT])?;
    // The endings have their own thread, because the other may wait for a channel that stays full.
    let for_endings = sender.clone();
    thread::Builder::new()
        .spawn(move || endings.forever().next().map(|signal| end(&for_endings, signal)))?;
    thread::Builder::new().spawn(move || {
        for signal in others.forever() {
            let input = match signal {
                SIGWINCH => Input::Resize,
                SIGTSTP => Input::Stop,
                _ => Input::Resume,
            };
            let _ = sender.send(input.into());
        }
    })?;
    Ok(())
}

fn end(sender: &SyncSender<Message>, signal: i32) -> ! {
    let sender = sender.clone();
    // The channel may be full, and this thread must not wait for it.
    let _ = thread::Builder::new()
        .spawn(move || sender.send(Input::Exit(Exit::Signal(signal as u8)).into()));
    thread::sleep(GRACE);
    let _ = crossterm::terminal::disable_raw_mode();
    signal_hook::low_level::exit(128 + signal)
}

pub fn read_keys(sender: SyncSender<Message>) -> io::Result<()> {
    thread::Builder::new().spawn(move || {
        let mut buffer = [0; 4096];
        loop {
            // A read in the background would stop the process, where no signal could end it.
            let _ = rustix::event::poll(&mut [PollFd::new(&stdio::stdin(), PollFlags::IN)], None);
            if !is_in_foreground() {
                thread::sleep(Duration::from_millis(50));
                continue;
            }
            match rustix::io::read(stdio::stdin(), &mut buffer) {
                Err(Errno::INTR | Errno::AGAIN) => {}
                // A closed window ends the input even where no signal is sent.
                Ok(0) | Err(_) => end(&sender, SIGHUP),
                Ok(count) => drop(sender.send(Message::Bytes(buffer[..count].to_vec()))),
            }
        }
    })?;
    Ok(())
}

/// A terminal that is not ours to control has no background.
pub fn is_in_foreground() -> bool {
    termios::tcgetpgrp(stdio::stdin()).ok().is_none_or(|group| group == process::getpgrp())
}

/// crossterm's own would start `tput` for a terminal that reports no size.
pub fn size() -> Option<(u16, u16)> {
    termios::tcgetwinsize(stdio::stdout()).ok().map(|size| (size.ws_col, size.ws_row))
}

/// Clicks and the wheel only. crossterm's capture would also report every movement.
pub fn take_mouse(take: bool) -> io::Result<()> {
    io::stdout().write_all(if take { b"\x1b[?1000h\x1b[?1006h" } else { b"\x1b[?1006l\x1b[?1000l" })
}

/// A job that leads its own session has no shell above it, so nothing would ever wake it.
pub fn has_job_control() -> bool {
    process::getsid(None).is_ok_and(|session| session != process::getpgrp())
}

pub fn ask_job_to_stop() -> io::Result<()> {
    Ok(process::kill_current_process_group(Signal::TSTP)?)
}

pub fn stop() -> io::Result<()> {
    signal_hook::low_level::raise(SIGSTOP)
}
