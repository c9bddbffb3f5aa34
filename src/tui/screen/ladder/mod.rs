//! The ladder game: Setup → Playing → RetryPrompt → Result.
//!
//! [`screen`] holds the four states. [`setup`] is the form, [`playing`] reveals a draw, and
//! [`result`] tells and saves it. The last two pass an [`occasion`] between them, which says what
//! the draw counts for, and both draw the ladder on a [`board`].

mod board;
mod occasion;
mod playing;
mod result;
mod screen;
mod setup;
mod trace;

pub use screen::LadderScreen;
