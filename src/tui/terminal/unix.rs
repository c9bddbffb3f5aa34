//! Input, signals and job control on Unix.
//!
//! Bytes are read here and not by crossterm, whose reader holds a paste of any size in memory,
//! spins after a hang-up, and takes an arrow that arrives in pieces for Esc, `[` and a letter.

use std::io::{self, PipeReader, Read, Write};
use std::os::fd::AsRawFd;
use std::sync::mpsc::Receiver;
use std::thread;
use std::time::{Duration, Instant};

use filedescriptor::{Error, POLLIN, pollfd};
use ratatui::layout::Size;
use rustix::io::Errno;
use rustix::process::{self, Signal};
use rustix::{stdio, termios};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGSTOP, SIGTERM, SIGTSTP, SIGWINCH};
use signal_hook::iterator::Signals;

use super::decoder::Decoder;
use super::input::{BATCH, Input};
use super::sender::InputSender;
use crate::tui::event::Exit;

pub const HAS_BRACKETED_PASTE: bool = true;
/// How long the loop has to end by itself after a signal. It may be stuck writing to a terminal
/// that has stopped reading.
const GRACE: Duration = Duration::from_millis(800);

/// Keys are read on the loop's own thread, since a handover would add a fifth to each one's time.
pub struct Inbox {
    input_sender: InputSender,
    posted: Receiver<Input>,
    /// Gets a byte for each posted input, because `poll` cannot wait on a channel.
    wake_ups: PipeReader,
    decoder: Decoder,
}

/// What there is to read after a sleep.
struct Ready {
    has_posts: bool,
    has_keys: bool,
}

impl Inbox {
    pub fn open() -> io::Result<Self> {
        let (wake_ups, waker) = io::pipe()?;
        let (input_sender, posted) = InputSender::new(move || {
            // This fails only once the loop has ended.
            let _ = (&waker).write(&[0]);
        });
        catch_signals(&input_sender)?;
        Ok(Self { input_sender, posted, wake_ups, decoder: Decoder::new() })
    }

    pub fn input_sender(&self) -> InputSender {
        self.input_sender.clone()
    }

    /// Sleeps until there is input or until `deadline`, then takes all that is waiting.
    pub fn wait(&mut self, deadline: Option<Instant>) -> io::Result<Vec<Input>> {
        let mut inputs = Vec::new();
        let mut buffer = [0; 4096];
        loop {
            let until = if inputs.is_empty() {
                earlier(deadline, self.decoder.deadline())
            } else {
                Some(Instant::now())
            };
            let ready = self.sleep(until)?;
            if !ready.has_posts && !ready.has_keys {
                if inputs.is_empty() {
                    return Ok(self.decoder.expire(Instant::now()));
                }
                return Ok(inputs);
            }
            if ready.has_posts && self.wake_ups.read(&mut buffer).is_ok() {
                inputs.extend(self.posted.try_iter().take(BATCH));
            }
            // A read in the background would stop the process, where no signal could end it.
            if ready.has_keys && is_in_foreground() {
                match rustix::io::read(stdio::stdin(), &mut buffer) {
                    Err(Errno::INTR | Errno::AGAIN) => {}
                    // A closed window ends the input even where no signal is sent.
                    Ok(0) | Err(_) => {
                        inputs.push(Input::Exit(Exit::HANG_UP));
                        return Ok(inputs);
                    }
                    Ok(count) => inputs.extend(self.decoder.feed(&buffer[..count], Instant::now())),
                }
            }
            let is_due = deadline.is_some_and(|deadline| deadline <= Instant::now());
            if is_due || inputs.len() >= BATCH {
                return Ok(inputs);
            }
        }
    }

    fn sleep(&self, until: Option<Instant>) -> io::Result<Ready> {
        let mut sources = [self.wake_ups.as_raw_fd(), stdio::raw_stdin()].map(|fd| pollfd {
            fd,
            events: POLLIN,
            revents: 0,
        });
        loop {
            // The wait counts whole milliseconds, and must not end early.
            let left = until.map(|until| until.saturating_duration_since(Instant::now()));
            let timeout =
                left.map(|left| Duration::from_millis(left.as_micros().div_ceil(1000) as u64));
            // In the background the keys are the shell's.
            let watched = if is_in_foreground() { &mut sources[..] } else { &mut sources[..1] };
            // On macOS this is `select`, because `poll` fails on `/dev/tty` there.
            match filedescriptor::poll(watched, timeout) {
                Ok(_) => break,
                Err(Error::Poll(error) | Error::Io(error))
                    if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(io::Error::other(error)),
            }
        }
        let [has_posts, has_keys] = sources.map(|source| source.revents != 0);
        Ok(Ready { has_posts, has_keys })
    }
}

/// The earlier of two deadlines, where `None` is never.
fn earlier(one: Option<Instant>, other: Option<Instant>) -> Option<Instant> {
    match (one, other) {
        (Some(one), Some(other)) => Some(one.min(other)),
        _ => one.or(other),
    }
}

/// The threads are never joined: they block until the process ends.
fn catch_signals(input_sender: &InputSender) -> io::Result<()> {
    // In the background this stops the process, while a signal can still end it in the usual way.
    let _ = termios::tcdrain(stdio::stdout());
    let mut endings = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    let mut others = Signals::new([SIGWINCH, SIGTSTP, SIGCONT])?;

    // The endings have their own thread, because the other may wait for a channel that stays full.
    let sender = input_sender.clone();
    thread::Builder::new().spawn(move || {
        if let Some(signal) = endings.forever().next() {
            end(sender, signal);
        }
    })?;

    let sender = input_sender.clone();
    thread::Builder::new().spawn(move || {
        for signal in others.forever() {
            sender.send(match signal {
                SIGWINCH => Input::Resize,
                SIGTSTP => Input::Stop,
                _ => Input::Resume,
            });
        }
    })?;
    Ok(())
}

/// Asks the loop to end, and ends the process if the loop has not done so in time.
fn end(input_sender: InputSender, signal: i32) -> ! {
    let exit = Input::Exit(Exit::Signal(signal as u8));
    // The channel may be full, and this thread must not wait for it.
    let _ = thread::Builder::new().spawn(move || input_sender.send(exit));
    thread::sleep(GRACE);
    let _ = crossterm::terminal::disable_raw_mode();
    signal_hook::low_level::exit(128 + signal)
}

/// A terminal that is not ours to control has no background.
pub fn is_in_foreground() -> bool {
    match termios::tcgetpgrp(stdio::stdin()) {
        Ok(group) => group == process::getpgrp(),
        Err(_) => true,
    }
}

/// crossterm's own would start `tput` for a terminal that reports no size.
pub fn size() -> Option<Size> {
    let window = termios::tcgetwinsize(stdio::stdout()).ok()?;
    Some(Size::new(window.ws_col, window.ws_row))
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
