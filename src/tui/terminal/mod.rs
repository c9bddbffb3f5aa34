//! The device: its modes, the bytes that it sends, and the bytes that it is sent.

#[cfg(any(not(unix), test))]
mod burst;
mod colour;
mod console;
#[cfg(any(unix, test))]
mod decoder;
mod emoji;
mod input;
mod painter;
mod sender;
#[cfg(any(unix, test))]
mod sequence;
#[cfg(unix)]
mod unix;
#[cfg(not(unix))]
mod windows;

#[cfg(unix)]
use unix as platform;
#[cfg(not(unix))]
use windows as platform;

pub use console::Console;
pub use input::Input;
pub use platform::Inbox;
pub use sender::InputSender;
