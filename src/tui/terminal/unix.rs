//! Input, signals and job control on Unix.
//!
//! Bytes are read here and not by crossterm, whose reader holds a paste of any size in memory,
//! spins after a hang-up, and takes an arrow that arrives in pieces for Esc, `[` and a letter.

use std::io::{self, ErrorKind, Read, Write};
use std::sync::mpsc::SyncSender;
use std::thread;
use std::time::Instant;

use rustix::process::{self, Signal};
use signal_hook::consts::{
    SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGSTOP, SIGTERM, SIGTSTP, SIGWINCH, SIGXFSZ,
};
use signal_hook::iterator::Signals;

use super::Input;
pub use super::decoder::Decoder as Translator;
use crate::tui::event::Exit;

pub enum Message {
    Bytes(Vec<u8>),
    Signal(i32),
}

pub struct Listener(Signals);

impl Listener {
    pub fn new() -> io::Result<Self> {
        Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGWINCH, SIGTSTP, SIGCONT, SIGXFSZ])
            .map(Self)
    }

    /// Neither thread is ever joined: they block until the process ends.
    pub fn start(mut self, sender: SyncSender<Message>) -> io::Result<()> {
        let signals = sender.clone();
        thread::Builder::new().spawn(move || read_keys(&sender))?;
        thread::Builder::new().spawn(move || {
            self.0.forever().try_for_each(|signal| signals.send(Message::Signal(signal)))
        })?;
        Ok(())
    }
}

fn read_keys(sender: &SyncSender<Message>) {
    let mut buffer = [0; 4096];
    loop {
        let count = match io::stdin().read(&mut buffer) {
            Err(error) if error.kind() == ErrorKind::Interrupted => continue,
            read => read.unwrap_or(0),
        };
        // A closed window ends the input even where no signal is sent.
        let message = if count == 0 {
            Message::Signal(SIGHUP)
        } else {
            Message::Bytes(buffer[..count].to_vec())
        };
        if sender.send(message).is_err() || count == 0 {
            return;
        }
    }
}

impl Translator {
    pub fn translate(&mut self, message: Message, now: Instant) -> Vec<Input> {
        match message {
            Message::Bytes(bytes) => self.feed(&bytes, now),
            Message::Signal(SIGWINCH) => vec![Input::Resize],
            Message::Signal(SIGTSTP) => vec![Input::Stop],
            Message::Signal(SIGCONT) => vec![Input::Resume],
            // The history has met a limit on file size. Its write fails and says so.
            Message::Signal(SIGXFSZ) => Vec::new(),
            Message::Signal(number) => vec![Input::Exit(Exit::Signal(number as u8))],
        }
    }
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
