//! Input, signals and job control on Unix.
//!
//! Bytes are read here and not by crossterm, whose reader holds a paste of any size in memory,
//! spins after a hang-up, and takes an arrow that arrives in pieces for Esc, `[` and a letter.

use std::io::{self, PipeReader, Read, Write};
use std::sync::mpsc::Receiver;
use std::thread;
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec};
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
    bell: PipeReader,
    decoder: Decoder,
}

impl Inbox {
    pub fn open() -> io::Result<Self> {
        let (bell, clapper) = io::pipe()?;
        let (input_sender, posted) = InputSender::new(move || drop((&clapper).write(&[0])));
        catch_signals(&input_sender)?;
        Ok(Self { input_sender, posted, bell, decoder: Decoder::new() })
    }

    pub fn input_sender(&self) -> InputSender {
        self.input_sender.clone()
    }

    /// Sleeps until there is input or until `deadline`, then takes all that is waiting.
    pub fn wait(&mut self, deadline: Option<Instant>) -> io::Result<Vec<Input>> {
        let (mut inputs, mut buffer) = (Vec::new(), [0; 4096]);
        loop {
            let first_due = deadline.into_iter().chain(self.decoder.deadline()).min();
            let [has_rung, has_keys] =
                self.sleep(if inputs.is_empty() { first_due } else { Some(Instant::now()) })?;
            if !has_rung && !has_keys {
                return Ok(if inputs.is_empty() {
                    self.decoder.expire(Instant::now())
                } else {
                    inputs
                });
            }
            if has_rung && self.bell.read(&mut buffer).is_ok() {
                inputs.extend(self.posted.try_iter().take(BATCH));
            }
            // A read in the background would stop the process, where no signal could end it.
            if has_keys && is_in_foreground() {
                match rustix::io::read(stdio::stdin(), &mut buffer) {
                    Err(Errno::INTR | Errno::AGAIN) => {}
                    // A closed window ends the input even where no signal is sent.
                    Ok(0) | Err(_) => {
                        return Ok(inputs
                            .into_iter()
                            .chain([Input::Exit(Exit::HANG_UP)])
                            .collect());
                    }
                    Ok(count) => inputs.extend(self.decoder.feed(&buffer[..count], Instant::now())),
                }
            }
            if inputs.len() >= BATCH || deadline.is_some_and(|deadline| deadline <= Instant::now())
            {
                return Ok(inputs);
            }
        }
    }

    /// Says whether the bell has rung, and whether there are keys. In the background they are the shell's.
    fn sleep(&self, until: Option<Instant>) -> io::Result<[bool; 2]> {
        let stdin = stdio::stdin();
        let mut sources =
            [PollFd::new(&self.bell, PollFlags::IN), PollFd::new(&stdin, PollFlags::IN)];
        rustix::io::retry_on_intr(|| {
            let left = until.map(|until| until.saturating_duration_since(Instant::now()));
            let timeout = left.and_then(|left| Timespec::try_from(left).ok());
            rustix::event::poll(
                &mut sources[..1 + usize::from(is_in_foreground())],
                timeout.as_ref(),
            )
        })?;
        Ok(sources.map(|source| !source.revents().is_empty()))
    }
}

/// The threads are never joined: they block until the process ends.
fn catch_signals(input_sender: &InputSender) -> io::Result<()> {
    // In the background this stops the process, while a signal can still end it in the usual way.
    let _ = termios::tcdrain(stdio::stdout());
    let mut endings = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    let mut others = Signals::new([SIGWINCH, SIGTSTP, SIGCONT])?;
    // The endings have their own thread, because the other may wait for a channel that stays full.
    let (for_endings, for_others) = (input_sender.clone(), input_sender.clone());
    thread::Builder::new()
        .spawn(move || endings.forever().next().map(|signal| end(for_endings, signal)))?;
    thread::Builder::new().spawn(move || {
        for signal in others.forever() {
            for_others.send(match signal {
                SIGWINCH => Input::Resize,
                SIGTSTP => Input::Stop,
                _ => Input::Resume,
            });
        }
    })?;
    Ok(())
}

fn end(input_sender: InputSender, signal: i32) -> ! {
    // The channel may be full, and this thread must not wait for it.
    let _ = thread::Builder::new()
        .spawn(move || input_sender.send(Input::Exit(Exit::Signal(signal as u8))));
    thread::sleep(GRACE);
    let _ = crossterm::terminal::disable_raw_mode();
    signal_hook::low_level::exit(128 + signal)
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
