//! What all screens share.

use std::time::Instant;

use super::clock::Clock;
use super::event::Effect;
use super::widget::banner::{Banner, Worded};
use crate::game::seed::Seeds;
use crate::input::roster::Notice;
use crate::request::Speed;
use crate::text::{Explain, Lang};

pub struct Context {
    pub lang: Lang,
    pub speed: Speed,
    pub now: Instant,
    pub seeds: Seeds,
    pub banner: Option<Banner>,
    pub effects: Vec<Effect>,
    /// What is printed on leaving, in the language of that moment.
    last_result: Option<Box<dyn Fn(Lang) -> String>>,
}

/// What a screen may know while it draws.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub lang: Lang,
    pub now: Instant,
    pub banner: Option<Worded<'a>>,
}

impl Context {
    pub fn new(lang: Lang, speed: Speed, seeds: Seeds, now: Instant) -> Self {
        Self { lang, speed, now, seeds, banner: None, effects: Vec::new(), last_result: None }
    }

    pub fn view(&self, now: Instant) -> View<'_> {
        View {
            lang: self.lang,
            now,
            banner: self.banner.as_ref().map(|banner| banner.in_lang(self.lang)),
        }
    }

    /// A motion that starts now.
    pub fn clock(&self, seconds: f32) -> Clock {
        Clock::new(self.now, seconds, self.speed)
    }

    pub fn keep_result(&mut self, result: impl Fn(Lang) -> String + 'static) {
        self.last_result = Some(Box::new(result));
    }

    pub fn last_result(&self) -> Option<String> {
        self.last_result.as_ref().map(|result| result(self.lang))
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
