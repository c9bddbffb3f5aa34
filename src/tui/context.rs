//! What all screens share, the store included.

use std::collections::HashMap;
use std::path::PathBuf;
use std::time::Instant;

use jiff::tz::TimeZone;
use ratatui::layout::Rect;

use super::banner::Banner;
use super::clock::Clock;
use super::event::{Effect, Event, Exit, Job};
use super::theme::Theme;
use crate::environment::{self, Colours};
use crate::game::bridge::Daily;
use crate::game::group::{self, Change, Group, GroupName, RoutineKey};
use crate::game::ladder::Draw;
use crate::game::seed::{Seed, Seeds};
use crate::input::roster::{Notice, Opening};
use crate::play::{DrawSeries, DrawStep, Past, PlayError};
use crate::request::Speed;
use crate::store::{History, Store, StoreError};
use crate::text::{self, Explain, Lang};

pub struct Settings {
    pub lang: Lang,
    pub speed: Speed,
    pub ascii: bool,
}

pub struct Context {
    pub lang: Lang,
    pub speed: Speed,
    pub theme: Theme,
    pub now: Instant,
    pub today: fn() -> Daily,
    pub zone: fn() -> TimeZone,
    /// What the frame leaves to a screen. Whatever depends on it is settled before drawing.
    pub area: Rect,
    pub seeds: Seeds,
    store: Store,
    /// As the store had them when it was last asked.
    pub groups: Vec<Group>,
    /// The columns of the last saved table, which the next round's table will want too.
    pub saved_columns: Vec<String>,
    /// How many ladders each routine, and the simple game, has had in this run.
    pub draws: HashMap<Option<RoutineKey>, usize>,
    pub banner: Option<Banner>,
    pub effects: Vec<Effect>,
    /// Keys that a screen has held back for the one after it. The app takes them next.
    pub unread: Vec<Event>,
    /// What could not be stored. A banner is easily missed, so it is told again on leaving.
    pub postscript: Vec<Banner>,
    /// What is printed on leaving, in the language of that moment.
    pub exit_text: Option<Box<dyn Fn(Lang) -> String>>,
}

impl Context {
    pub fn new(
        settings: Settings,
        colours: Colours,
        seeds: Seeds,
        store: Store,
        now: Instant,
    ) -> Self {
        Self {
            lang: settings.lang,
            speed: settings.speed,
            theme: Theme { colours, ascii: settings.ascii },
            now,
            today: environment::today,
            zone: environment::zone,
            area: Rect::new(0, 1, 80, 22),
            seeds,
            groups: Vec::new(),
            store: store.on_screen(),
            saved_columns: Vec::new(),
            draws: HashMap::new(),
            banner: None,
            effects: Vec::new(),
            unread: Vec::new(),
            postscript: Vec::new(),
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

    /// What cannot be read is a notice, and the game goes on.
    pub fn history(&mut self) -> Option<History> {
        self.store.history().inspect_err(|error| self.tell(error)).ok()
    }

    pub fn keep(&mut self, game: Past) {
        let kept = self.store.keep(game, self.lang);
        self.tell_unsaved(kept.err());
    }

    pub fn note_shown(&mut self, seed: &Seed, nth: Option<usize>) {
        let noted = self.store.note_shown(seed, nth);
        self.tell_unsaved(noted.err());
    }

    /// Takes a step of a series, and gives the draw that now counts.
    pub fn play(&mut self, series: &mut DrawSeries, step: DrawStep) -> Result<Draw, PlayError> {
        let (draw, unsaved) = self.store.play(series, step, self.lang)?;
        self.tell_unsaved(unsaved);
        Ok(draw)
    }

    pub fn read_groups(&mut self) {
        match self.store.groups() {
            Ok(groups) => self.groups = groups,
            Err(StoreError::NoHome) => {}
            Err(error) => self.refuse(&error),
        }
    }

    pub fn group(&self, name: &GroupName) -> Option<&Group> {
        group::find(&self.groups, name).ok().map(|place| &self.groups[place])
    }

    /// Says whether the change has been made.
    pub fn change_groups(&mut self, change: Change) -> bool {
        let outcome = self.store.change(&change);
        self.read_groups();
        let (changed, unnoted) = match outcome {
            Ok(changed) => changed,
            Err(error) => {
                self.refuse(&error);
                return false;
            }
        };
        let said = |lang: Lang| text::group::changed(&change, &changed, lang).join("  ");
        if !self.store.saves() {
            self.tell(&Lang::not_saving);
        } else if !said(self.lang).is_empty() {
            self.tell(&said);
        }
        self.tell_unsaved(unnoted);
        true
    }

    fn tell_unsaved(&mut self, error: Option<StoreError>) {
        let Some(error) = error else { return };
        let banner = Banner::error(&error);
        if !self.postscript.contains(&banner) {
            self.postscript.push(banner.clone());
        }
        self.banner = Some(banner);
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
