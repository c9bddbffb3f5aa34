//! What the app asks of a screen, and what a screen may ask of the app.

use std::path::PathBuf;
use std::time::Instant;

use ratatui::layout::Rect;

use crate::game::group::GroupName;
use crate::game::ladder::Weight;
use crate::game::names::{Name, Names};
use crate::request::{Course, Roster};
use crate::text::Phrase;
use crate::tui::context::Context;
use crate::tui::event::Event;
use crate::tui::keymap::Hint;
use crate::tui::surface::Surface;

pub trait Screen {
    /// All that depends on the window's size or on the time is settled here too, on a tick.
    fn update(&mut self, event: &Event, context: &mut Context) -> Handled;
    fn framing(&self, context: &Context) -> Framing;
    fn render(&self, surface: &mut Surface, area: Rect);

    fn mode(&self) -> Mode {
        Mode::Commanding
    }

    fn is_moving(&self, _now: Instant) -> bool {
        false
    }

    /// Whether leaving would lose a game.
    fn is_at_stake(&self) -> bool {
        false
    }
}

pub enum Handled {
    Consumed,
    /// A key that is ignored gets an `[ERROR]`.
    Ignored,
    Go(Route),
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum ScreenId {
    #[default]
    Menu,
    Bridge,
    Ladder,
    Roster,
    History,
}

pub enum Route {
    To(ScreenId),
    Course(Course),
    Roster(Opening),
    People(Attendance, ScreenId),
    /// A yes comes back as [`Event::Dropped`].
    AskToDrop,
}

/// What the roster screen starts with.
pub enum Opening {
    Path(PathBuf),
    Read(Roster),
    Group(GroupName),
    /// The list that it showed last.
    Again,
}

/// Today's people, from the roster screen.
#[derive(Debug, Clone)]
pub struct Attendance {
    pub title: String,
    pub names: Names,
    pub absent: Vec<String>,
    pub weights: Option<Vec<(Name, Weight)>>,
    pub group: Option<GroupName>,
    /// Whether the group's last draw is to be made again without showing the form.
    pub is_routine: bool,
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

/// What the rules around a screen, and the help, say about it.
pub struct Framing {
    pub title: &'static str,
    pub status: Vec<String>,
    pub hints: Vec<Hint>,
    pub about: Phrase,
}

/// Whether a result is of a game just played or of one from the history.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Provenance {
    Played,
    Replayed,
}
