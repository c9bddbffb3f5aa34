//! Past games: the list, the tally of a line-up, and replays.

mod detail;
mod list;
mod replay;
mod tally;

use super::ending::Leave;
use super::{Mode, Outline, Page, Route, Screen};
use crate::text::Lang;
use crate::tui::canvas::Canvas;
use crate::tui::context::{Context, View};
use crate::tui::event::{Event, Target};
use crate::tui::keymap::{self, Binding, Key, bind};
use crate::tui::widget::banner;
use crate::tui::widget::scroll::{self, Motion, Scroll};
use detail::Detail;
use list::List;
use replay::Replay;

#[derive(Debug, Clone, Copy)]
enum Command {
    Replay,
    Tally,
    Back,
}

const KEYS: [Binding<Command>; 3] = [
    bind(Lang::key_replay, 1, &[(Key::ENTER, Command::Replay), (Key::char('r'), Command::Replay)]),
    bind(Lang::key_tally, 1, &[(Key::char('t'), Command::Tally), (Key::TAB, Command::Tally)]),
    bind(Lang::key_back, 1, &[(Key::ESC, Command::Back), (Key::char('q'), Command::Back)]),
];

#[derive(Default)]
enum State {
    #[default]
    Browsing,
    /// The tally alone, for a line-up that does not fit under the list.
    Tallying(Scroll),
    Replaying(Box<Replay>),
}

#[derive(Default)]
pub struct HistoryScreen {
    list: List,
    detail: Detail,
    state: State,
}

impl HistoryScreen {
    fn replay(&mut self, context: &mut Context) {
        match self.list.chosen().map(|entry| Replay::new(&entry.game, context)) {
            Some(Some(replay)) => self.state = State::Replaying(Box::new(replay)),
            Some(None) => context.refuse(&Lang::cannot_replay),
            None => context.refuse(&Lang::no_history),
        }
    }

    fn open_tally(&mut self, context: &mut Context) {
        self.detail.follow(&self.list, context);
        match self.detail.tally {
            Some(_) => self.state = State::Tallying(Scroll::default()),
            None => context.refuse(&Lang::no_tally),
        }
    }

    fn browse(&mut self, event: Event, context: &mut Context) -> Route {
        match (keymap::command(&KEYS, &event), Motion::of(&event), event) {
            (Some(Command::Replay), ..) => self.replay(context),
            (Some(Command::Tally), ..) => self.open_tally(context),
            // Once for a frame, so that a held arrow does not redraw every ladder that it passes.
            (.., Event::Tick) => self.detail.follow(&self.list, context),
            (Some(Command::Back), ..) => {
                *self = Self::default();
                return Route::Go(Page::Menu);
            }
            (_, Some(motion), _) => self.list.shift(motion),
            (.., Event::Click(Target::Item(place))) if place == self.list.place() => {
                self.replay(context)
            }
            (.., Event::Click(Target::Item(place))) => self.list.choose(place),
            (.., Event::Loaded(entries, zone)) => self.list = List::new(entries, zone),
            (.., event) => super::reject(&event, &Lang::no_such_key, context),
        }
        Route::Stay
    }
}

impl Screen for HistoryScreen {
    fn update(&mut self, event: Event, context: &mut Context) -> Route {
        match &mut self.state {
            State::Browsing => return self.browse(event, context),
            State::Tallying(scroll) => match keymap::command(&KEYS, &event) {
                Some(Command::Replay) => self.replay(context),
                Some(Command::Tally | Command::Back) => self.state = State::Browsing,
                None if scroll.update(&event) => {}
                None => super::reject(&event, &Lang::no_such_key, context),
            },
            State::Replaying(replay) => match replay.update(&event, context) {
                Some(Leave::Again) => self.replay(context),
                Some(Leave::Back) => self.state = State::Browsing,
                None => {}
            },
        }
        Route::Stay
    }

    fn mode(&self) -> Mode {
        match &self.state {
            State::Browsing | State::Tallying(_) => Mode::Commanding,
            State::Replaying(replay) => replay.mode(),
        }
    }

    fn outline(&self, view: View) -> Outline {
        if let State::Replaying(replay) = &self.state {
            return replay.outline(view);
        }
        Outline {
            title: view.lang.history_title(),
            status: self.list.position().into_iter().collect(),
            hints: [keymap::hints(&KEYS), keymap::hints(&scroll::KEYS)].concat(),
            about: view.lang.guide_history(),
            is_moving: false,
        }
    }

    fn draw(&self, canvas: &mut Canvas, view: View) {
        let margin = super::margin(canvas);
        let (width, rows) = (canvas.width - 1, canvas.height - 1 - margin);
        match (&self.state, &self.detail.tally) {
            (State::Replaying(replay), _) => return replay.draw(canvas, view),
            (State::Tallying(scroll), Some(tally)) => {
                tally.draw(&mut canvas.part(1, margin, width, rows), scroll, view.lang)
            }
            _ => {
                // The split ignores the chosen game, so moving through the list shifts nothing.
                let list_rows = if margin > 0 { rows * 2 / 5 } else { rows };
                self.list.draw(&mut canvas.part(1, margin, width, list_rows), view.lang);
                let below = margin + list_rows + 1;
                self.detail.draw(&mut canvas.rows(below, canvas.height - below), view);
            }
        }
        banner::draw(view.banner, canvas, canvas.height - 1, canvas.height);
    }
}
