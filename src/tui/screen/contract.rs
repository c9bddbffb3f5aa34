//! What the app asks of a screen, and what a screen may ask of the app.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use jiff::civil::Date;
use ratatui::layout::Rect;

use crate::game::group::{GroupName, RoutineKey};
use crate::game::ladder::Draw;
use crate::play::{BridgeSeries, DrawSeries, LineUp};
use crate::request::Roster;
use crate::store::Fate;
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

    /// Whether this character is text here. Otherwise it is a command.
    fn types(&self, _character: char) -> bool {
        self.mode() == Mode::Typing
    }

    /// Whether the screen stands for a question of the specs, which U, D, R or Q answers.
    fn takes_answers(&self) -> bool {
        false
    }

    /// Whom the personal actions are about.
    fn chosen_person(&self, _context: &Context) -> Option<String> {
        None
    }

    fn is_moving(&self, _now: Instant) -> bool {
        false
    }

    /// Whether leaving would lose a game, or changes made by hand.
    fn is_at_stake(&self) -> bool {
        false
    }
}

pub enum Handled {
    Consumed,
    /// The key means nothing here, so the app may still have a use for it.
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
    Group,
    History,
}

pub enum Route {
    To(ScreenId),
    /// The next draw of this series. If it cannot be made, the screen stays, with a banner.
    Draw(Box<DrawSeries>),
    PastDraw(Box<Reopened>),
    PastBridge(Box<BridgeSeries>, Option<Duration>),
    Roster(RosterSource),
    Group(GroupName),
    People(Box<LineUp>, ScreenId),
    /// A yes to this question comes back as [`Event::Dropped`].
    AskToDrop(Phrase),
    /// A yes to this question ends dari.
    AskToQuit(Phrase),
}

/// A draw from the history or from a group's page, and what is known of it.
pub struct Reopened {
    pub draw: Draw,
    pub routine: Option<RoutineKey>,
    pub date: Option<Date>,
    pub fate: Fate,
    pub is_current: bool,
    pub is_unrevealed: bool,
    /// Which of the draws with its seed it is.
    pub nth: Option<usize>,
}

/// What the roster screen starts with.
pub enum RosterSource {
    Path(PathBuf),
    Read(Box<Roster>),
    /// The browser, for a new copy of this group's roster.
    Update(GroupName),
    /// The list that it showed last.
    Again,
}

impl Handled {
    pub fn draw(series: DrawSeries) -> Self {
        Self::Go(Route::Draw(Box::new(series)))
    }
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
