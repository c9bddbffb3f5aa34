//! What happens to the app, and what it asks for in return.

use std::process::ExitCode;

use jiff::tz::TimeZone;

use super::keymap::Key;
use super::widget::banner::Banner;
use crate::history::{Digest, Entry, Past};

#[derive(Debug, Clone)]
pub enum Event {
    Key(Key),
    #[cfg_attr(not(any(unix, test)), expect(dead_code, reason = "Windows sends a paste as keys"))]
    Paste(String),
    Click(Target),
    /// Notches of the wheel, positive downward.
    Wheel(i32),
    /// Time has passed, and a frame is about to be drawn.
    Tick,
    /// The user agreed to drop the game in progress.
    Dropped,
    /// The answer to [`Effect::Recall`].
    Recalled(Digest),
    /// The answer to [`Effect::LoadHistory`], oldest first, and the zone to tell times in.
    Loaded(Vec<Entry>, TimeZone),
    /// Something to say that no key caused.
    Announce(Banner),
}

/// What a click landed on.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Target {
    /// A menu entry, a panel or a button: anything that a key does too.
    Key(Key),
    Name(usize),
    Prize(usize),
    /// A field of a form or an entry of a list.
    Item(usize),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Effect {
    Exit(Exit),
    Suspend,
    Copy(String),
    Save(Past),
    Recall,
    LoadHistory,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Exit {
    Quit,
    Signal(u8),
}

impl Exit {
    pub const HANG_UP: Self = Self::Signal(1);
    /// In raw mode Ctrl-C arrives as a key, and scripts should still see the usual code.
    pub const INTERRUPT: Self = Self::Signal(2);
}

impl From<Exit> for ExitCode {
    fn from(exit: Exit) -> Self {
        match exit {
            Exit::Quit => Self::SUCCESS,
            Exit::Signal(number) => Self::from(128 + number),
        }
    }
}
