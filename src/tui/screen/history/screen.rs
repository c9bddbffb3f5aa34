//! The history's states, and what leads from each to the next.

use std::time::Instant;

use ratatui::layout::{Constraint, Layout, Margin, Rect};

use super::detail::{self, Detail};
use super::list::PastList;
use super::replay::{Leave, Replay};
use crate::store::TallyKey;
use crate::text::Lang;
use crate::tui::context::Context;
use crate::tui::cursor::Motion;
use crate::tui::event::{Event, Target};
use crate::tui::job::{Job, Reply};
use crate::tui::key::Key;
use crate::tui::keymap::{InBar, Keymap, bind};
use crate::tui::letters;
use crate::tui::screen::contract::{Framing, Handled, Mode, Route, Screen, ScreenId};
use crate::tui::surface::Surface;

#[derive(Debug, Clone, Copy)]
enum Command {
    Replay,
    Tally,
    Back,
    Quit,
}

#[derive(Default)]
enum State {
    #[default]
    Browsing,
    /// The tally alone from this row on, for a line-up that does not fit under the list.
    Tallying(usize),
    Replaying(Box<Replay>),
}

#[derive(Default)]
pub struct HistoryScreen {
    list: PastList,
    detail: Detail,
    state: State,
}

fn keymap() -> Keymap<Command> {
    Keymap::new([
        bind(Lang::key_replay, [(Key::ENTER, Command::Replay), (letters::AGAIN, Command::Replay)]),
        bind(Lang::key_tally, [(Key::TAB, Command::Tally)]),
        bind(Lang::key_back, [(Key::ESC, Command::Back)]),
        bind(Lang::key_quit, [(letters::QUIT, Command::Quit)]),
    ])
}

/// The list and the detail. The split ignores the chosen game, so moving through the list shifts nothing.
fn regions(area: Rect) -> [Rect; 2] {
    let is_roomy = area.height >= 18;
    let [list, detail] = Layout::vertical([
        Constraint::Fill(1),
        Constraint::Percentage(if is_roomy { 64 } else { 0 }),
    ])
    .spacing(u16::from(is_roomy))
    .areas(area);
    [list.inner(Margin::new(1, 0)), detail]
}

impl HistoryScreen {
    fn replay(&self, context: &mut Context) {
        if self.list.is_empty() {
            context.tell(&Lang::no_history)
        } else {
            context.ask(Job::Load(self.list.cursor.chosen))
        }
    }

    fn browse(&mut self, event: &Event, context: &mut Context) -> Handled {
        let rows = usize::from(regions(context.area)[0].height);
        let has_tally =
            self.list.chosen().and_then(|record| TallyKey::of(record.game()?)).is_some();
        match (keymap().command(event), Motion::of(event), &mut self.state, event) {
            (Some(Command::Quit), ..) => context.quit(),
            (Some(Command::Replay), ..) => self.replay(context),
            (Some(Command::Tally | Command::Back), _, State::Tallying(_), _) => {
                self.state = State::Browsing
            }
            (Some(Command::Tally), ..) if has_tally => self.state = State::Tallying(0),
            (Some(Command::Tally), ..) => context.tell(&Lang::no_tally),
            (Some(Command::Back), ..) => {
                *self = Self::default();
                return Handled::Go(Route::To(ScreenId::Menu));
            }
            (_, Some(motion), State::Tallying(top), _) => {
                let people =
                    self.detail.tally_of(self.list.chosen()).map_or(0, |tally| tally.rows().len());
                let page = usize::from(context.area.height - 2);
                *top = motion.from(*top, people.saturating_sub(page), page);
            }
            (_, Some(motion), ..) => self.list.cursor.shift(motion, self.list.total(), rows),
            (.., Event::Click(Target::Item(age))) if *age == self.list.cursor.chosen => {
                self.replay(context)
            }
            (.., Event::Click(Target::Item(age))) => self.list.cursor.chosen = *age,
            // Once for a frame, so that a held arrow does not lay every ladder that it passes.
            (.., Event::Tick) => {
                self.list.read_ahead(rows, context);
                self.detail.follow(
                    self.list.chosen(),
                    self.list.cursor.chosen,
                    regions(context.area)[1],
                    context,
                );
            }
            _ => return Handled::Ignored,
        }
        Handled::Consumed
    }

    fn take(&mut self, reply: &Reply, context: &mut Context) {
        match reply {
            Reply::HistoryPage(page) => self.list.take(page.clone()),
            Reply::Tally(key, tally) => return self.detail.take(*key, tally.clone()),
            Reply::Loaded(record, date) => match Replay::new(record, *date, context) {
                Some(replay) => self.state = State::Replaying(Box::new(replay)),
                None => context.refuse(&Lang::cannot_replay),
            },
            _ => {}
        }
        self.detail.forget_asking();
    }
}

impl Screen for HistoryScreen {
    fn update(&mut self, event: &Event, context: &mut Context) -> Handled {
        match (&mut self.state, event) {
            (_, Event::Reply(reply)) => self.take(reply, context),
            (State::Replaying(replay), _) => match replay.update(event, context) {
                Some(Leave::Again) => self.replay(context),
                Some(Leave::Back) => self.state = State::Browsing,
                None => {}
            },
            _ => return self.browse(event, context),
        }
        Handled::Consumed
    }

    fn framing(&self, context: &Context) -> Framing {
        if let State::Replaying(replay) = &self.state {
            return replay.framing(context.lang);
        }
        let position = (self.list.total() > 0)
            .then(|| format!("{}/{}", self.list.cursor.chosen + 1, self.list.total()));
        let hints = [keymap().hints(), Motion::keymap(InBar::TwoKeys).hints()].concat();
        Framing {
            title: context.lang.history_title(),
            status: position.into_iter().collect(),
            hints,
            about: Lang::guide_history,
        }
    }

    fn render(&self, surface: &mut Surface, area: Rect) {
        match (&self.state, self.detail.tally_of(self.list.chosen())) {
            (State::Replaying(replay), _) => replay.render(surface, area),
            (State::Tallying(top), Some(tally)) => detail::render_tally(tally, *top, surface, area),
            _ => {
                let [list, detail] = regions(area);
                self.list.render(surface, list);
                if let Some(record) = self.list.chosen()
                    && !detail.is_empty()
                {
                    self.detail.render(record, surface, detail);
                }
            }
        }
    }

    fn mode(&self) -> Mode {
        if let State::Replaying(replay) = &self.state { replay.mode() } else { Mode::Commanding }
    }

    fn is_moving(&self, _now: Instant) -> bool {
        matches!(&self.state, State::Replaying(replay) if replay.is_moving())
    }
}
