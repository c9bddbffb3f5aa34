//! The screens: each one's state, its transitions, and how it lays out its widgets.

mod bridge;
mod ending;
mod form;
mod history;
mod ladder;
mod menu;
mod recall;
mod retry;

pub use bridge::BridgeScreen;
pub use history::HistoryScreen;
pub use ladder::LadderScreen;
pub use menu::Menu;

use super::canvas::Canvas;
use super::context::{Context, View};
use super::event::Event;
use super::keymap::Hint;
use crate::text::Explain;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Page {
    Menu,
    Bridge,
    Ladder,
    History,
}

/// Where the app goes after an event.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Route {
    Stay,
    Go(Page),
    /// A yes comes back as [`Event::Dropped`].
    AskToDrop,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    /// Letters are commands.
    Commanding,
    /// Letters are text.
    Typing,
    /// People copy from this screen, so the mouse is the terminal's.
    Reading,
}

/// What the frame and the help say about a screen.
pub struct Outline {
    pub title: &'static str,
    pub status: Vec<String>,
    pub hints: Vec<Hint>,
    pub about: &'static str,
    pub is_moving: bool,
}

pub trait Screen {
    fn update(&mut self, event: Event, context: &mut Context) -> Route;
    fn mode(&self) -> Mode;
    fn outline(&self, view: View) -> Outline;
    fn draw(&self, canvas: &mut Canvas, view: View);
}

/// The place `step` away among `count` places whose ends join.
fn around(place: usize, step: isize, count: usize) -> usize {
    (place as isize + step).rem_euclid(count as isize) as usize
}

/// The blank rows above a screen's content: one, if the window can spare it.
fn margin(canvas: &Canvas) -> i32 {
    i32::from(canvas.height >= 20)
}

/// Answers an event that means nothing here. Only what was typed or pasted is an error.
pub fn reject(event: &Event, error: &impl Explain, context: &mut Context) {
    if matches!(event, Event::Key(_) | Event::Paste(_)) {
        context.refuse(error);
    }
}
