//! What all screens share.

use std::time::Instant;

use ratatui::layout::Rect;

use super::banner::Banner;
use super::clock::Clock;
use super::event::Effect;
use super::job::Job;
use super::theme::Theme;
use crate::environment;
use crate::game::bridge::Daily;
use crate::game::group::{self, Change, Group, GroupName};
use crate::game::seed::Seeds;
use crate::input::roster::Notice;
use crate::play::Past;
use crate::request::Speed;
use crate::text::{Explain, Lang};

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
    pub banner: Option<Banner>,
    pub effects: Vec<Effect>,
    /// What is printed on leaving, in the language of that moment.
    pub exit_text: Option<Box<dyn Fn(Lang) -> String>>,
}

impl Context {
    pub fn new(lang: Lang, speed: Speed, theme: Theme, seeds: Seeds, now: Instant) -> Self {
        let (today, area) = (environment::today, Rect::new(0, 1, 80, 22));
        Self {
            lang,
            speed,
            theme,
            now,
            today,
            area,
            seeds,
            groups: Vec::new(),
            banner: None,
            effects: Vec::new(),
            exit_text: None,
        }
    }

    /// A motion that starts now.
    pub fn clock(&self, seconds: f32) -> Clock {
        Clock::new(self.now, seconds, self.speed)
    }

    pub fn ask(&mut self, job: Job) {
        self.effects.push(Effect::Work(job));
    }

    /// Stores a game, which is then also what leaving prints.
    pub fn keep(&mut self, game: Past, exit_text: impl Fn(Lang) -> String + 'static) {
        self.ask(Job::Save(Box::new(game), self.lang));
        self.exit_text = Some(Box::new(exit_text));
    }

    pub fn group(&self, name: &GroupName) -> Option<&Group> {
        group::find(&self.groups, name).map(|place| &self.groups[place])
    }

    /// The screens see the change at once, and the file follows.
    pub fn change_groups(&mut self, change: Change) {
        change.apply(&mut self.groups);
        if self.lang.changed(&change).is_some() {
            self.tell(&|lang: Lang| lang.changed(&change).unwrap_or_default());
        }
        self.ask(Job::ChangeGroups(change));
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
