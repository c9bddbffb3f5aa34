//! What all screens share.

use std::path::PathBuf;
use std::time::Instant;

use ratatui::layout::Rect;

use super::banner::Banner;
use super::clock::Clock;
use super::event::{Effect, Event, Exit};
use super::job::{Job, Reply};
use super::theme::Theme;
use crate::environment;
use crate::game::bridge::Daily;
use crate::game::group::{self, Change, Group, GroupName};
use crate::game::seed::Seeds;
use crate::input::roster::Notice;
use crate::input::roster::Opening;
use crate::play::Past;
use crate::play::{DrawSeries, DrawStep};
use crate::request::Speed;
use crate::text::{self, Explain, Lang};

pub struct Context {
    pub lang: Lang,
    pub speed: Speed,
    pub theme: Theme,
    pub now: Instant,
    pub today: fn() -> Daily,
    /// What the frame leaves to a screen. Whatever depends on it is settled before drawing.
    pub area: Rect,
    pub seeds: Seeds,
    pub groups: Vec<Group>,
    /// While the store has changes to take, its groups are older than these.
    pub unanswered_changes: usize,
    /// The columns of the last saved table, which the next round's table will want too.
    pub saved_columns: Vec<String>,
    pub banner: Option<Banner>,
    pub effects: Vec<Effect>,
    /// The answer to a step that needed no file.
    pub answer: Option<Reply>,
    /// Whether a step is being counted for its group. Keys wait until it has been.
    pub is_counting: bool,
    /// What is printed on leaving, in the language of that moment.
    pub exit_text: Option<Box<dyn Fn(Lang) -> String>>,
}

impl Context {
    pub fn new(lang: Lang, speed: Speed, theme: Theme, seeds: Seeds, now: Instant) -> Self {
        Self {
            lang,
            speed,
            theme,
            now,
            today: environment::today,
            area: Rect::new(0, 1, 80, 22),
            seeds,
            groups: Vec::new(),
            unanswered_changes: 0,
            saved_columns: Vec::new(),
            banner: None,
            effects: Vec::new(),
            answer: None,
            is_counting: false,
            exit_text: None,
        }
    }

    /// A motion that starts now.
    pub fn clock(&self, seconds: f32) -> Clock {
        Clock::new(self.now, seconds, self.speed)
    }

    /// How a file is opened until the user asks for another way.
    pub fn opening(&self) -> Opening {
        Opening::usual(self.lang)
    }

    /// Asks for a roster, or for a folder's listing.
    pub fn open(&mut self, path: PathBuf) {
        self.ask(Job::Open(path, self.opening()));
    }

    pub fn ask(&mut self, job: Job) {
        self.effects.push(Effect::Work(job));
    }

    /// Stores a game, which is then also what leaving prints.
    pub fn keep(&mut self, game: Past, exit_text: impl Fn(Lang) -> String + 'static) {
        self.ask(Job::Save(Box::new(game), self.lang));
        self.exit_text = Some(Box::new(exit_text));
    }

    /// Takes a step of a series. [`Reply::Played`] answers it, at once unless it counts for a group.
    pub fn play(&mut self, mut series: DrawSeries, step: DrawStep) {
        if series.routine().is_some() {
            self.is_counting = true;
            return self.ask(Job::Play(Box::new(series), Box::new(step), self.lang));
        }
        let draw = series.take(step).map(|(draw, record)| {
            if let Some(record) = record {
                self.ask(Job::Save(Box::new(record), self.lang));
            }
            draw
        });
        self.answer = Some(Reply::Played(Box::new(series), Box::new(draw)));
    }

    pub fn group(&self, name: &GroupName) -> Option<&Group> {
        group::find(&self.groups, name).ok().map(|place| &self.groups[place])
    }

    /// The screens see the change at once, and the file follows. Says whether it can be made.
    pub fn change_groups(&mut self, change: Change) -> bool {
        let changed = match change.apply(&mut self.groups) {
            Ok(changed) => changed,
            Err(error) => {
                self.refuse(&error);
                return false;
            }
        };
        let said = |lang: Lang| text::group::changed(&change, &changed, lang).join("  ");
        if !said(self.lang).is_empty() {
            self.tell(&said);
        }
        self.unanswered_changes += 1;
        self.ask(Job::ChangeGroups(change));
        true
    }

    pub fn quit(&mut self) {
        self.effects.push(Effect::Exit(Exit::Quit));
    }

    /// A key that does nothing is no error. A letter was meant to do something, so it gets advice.
    pub fn pass_over(&mut self, event: &Event) {
        if event.is_text() {
            self.tell(&Lang::no_such_key);
        }
    }

    pub fn copy(&mut self, text: String) {
        self.effects.push(Effect::Copy(text));
        self.tell(&Lang::copied);
    }

    pub fn refuse(&mut self, error: &impl Explain) {
        self.banner = Some(Banner::error(error));
    }

    pub fn tell(&mut self, notice: &impl Explain) {
        self.banner = Some(Banner::notice(notice));
    }

    pub fn tell_all(&mut self, notices: &[Notice]) {
        if !notices.is_empty() {
            self.tell(&|lang| {
                notices.iter().map(|notice| notice.explain(lang)).collect::<Vec<_>>().join(" ")
            });
        }
    }
}
