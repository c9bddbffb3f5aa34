//! Stands in for the event loop, with a clock that is moved by hand and a history in memory.

use std::ffi::OsString;
use std::time::{Duration, Instant};

use jiff::Timestamp;
use jiff::tz::TimeZone;
use ratatui::buffer::CellWidth;
use ratatui::layout::{Position, Size};

use crate::cli::{self, Command, Languages};
use crate::environment::Colours;
use crate::game::seed::Seeds;
use crate::history::{Digest, Entry};
use crate::text::{Lang, measure};
use crate::tui::app::App;
use crate::tui::canvas::Frame;
use crate::tui::context::Context;
use crate::tui::event::{Effect, Event, Exit};
use crate::tui::keymap::Key;
use crate::tui::theme::Theme;

pub const SPEC_LADDER: &str = "ladder --names pobi,honux,crong,jk --prizes 꽝,5000,꽝,3000 --height 5 --classic --seed spec294";

pub struct Driver {
    pub app: App,
    pub frame: Frame,
    pub theme: Theme,
    pub history: Vec<Entry>,
    pub clipboard: Option<String>,
    pub exit: Option<Exit>,
    pub is_moving: bool,
    now: Instant,
}

/// `p1,p2,…` up to `count`.
pub fn numbered(count: usize) -> String {
    (1..=count).map(|number| format!("p{number}")).collect::<Vec<_>>().join(",")
}

impl Driver {
    /// Starts as `dari` would with these arguments, in Korean at 80×24.
    pub fn new(arguments: &str) -> Self {
        let words = ["dari"].into_iter().chain(arguments.split_whitespace());
        let words: Vec<OsString> = words.map(OsString::from).collect();
        let languages = Languages { usual: Lang::Korean, plain: Lang::Korean };
        let Ok(invocation) = cli::parse(&words, languages) else {
            panic!("wrong arguments: {arguments}")
        };
        let Command::Play(game) = invocation.command else { panic!("not a game: {arguments}") };
        let (options, now) = (invocation.options, Instant::now());
        let context =
            Context::new(Lang::Korean, options.speed, Seeds::new(options.seed, [7; 32]), now);
        Self {
            app: App::new(game, context),
            frame: Frame::new(Size::new(80, 24)),
            theme: Theme { colours: Colours::True, ascii: options.ascii },
            history: Vec::new(),
            clipboard: None,
            exit: None,
            is_moving: false,
            now,
        }
    }

    pub fn send(&mut self, event: Event) -> &mut Self {
        for effect in self.app.update(event, self.now) {
            match effect {
                Effect::Exit(exit) => self.exit = Some(exit),
                Effect::Suspend => {}
                Effect::Copy(text) => self.clipboard = Some(text),
                Effect::Save(game) => {
                    self.history.push(Entry { time: Timestamp::UNIX_EPOCH, game })
                }
                Effect::Recall => {
                    let mut digest = Digest::default();
                    self.history.iter().for_each(|entry| digest.add(entry.game.clone()));
                    self.send(Event::Recalled(digest));
                }
                Effect::LoadHistory => {
                    _ = self.send(Event::Loaded(self.history.clone(), TimeZone::UTC))
                }
            }
        }
        self
    }

    pub fn press(&mut self, key: Key) -> &mut Self {
        self.send(Event::Key(key))
    }

    /// Types text in which `⏎`, `⎋`, `⇥`, `⌫` and the four arrows stand for their keys.
    pub fn keys(&mut self, keys: &str) -> &mut Self {
        for character in keys.chars() {
            self.press(match character {
                '⏎' => Key::ENTER,
                '⎋' => Key::ESC,
                '⇥' => Key::TAB,
                '⌫' => Key::plain(crossterm::event::KeyCode::Backspace),
                '↑' => Key::UP,
                '↓' => Key::DOWN,
                '←' => Key::LEFT,
                '→' => Key::RIGHT,
                other => Key::char(other),
            });
        }
        self
    }

    pub fn paste(&mut self, text: &str) -> &mut Self {
        self.send(Event::Paste(text.into()))
    }

    pub fn wait(&mut self, seconds: f32) -> &mut Self {
        self.now += Duration::from_secs_f32(seconds);
        self.send(Event::Tick)
    }

    pub fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.frame = Frame::new(Size::new(width, height));
        self
    }

    pub fn draw(&mut self) -> &mut Self {
        self.send(Event::Tick);
        self.is_moving = self.app.draw(&mut self.frame, self.theme, self.now);
        self
    }

    pub fn screen(&mut self) -> String {
        let buffer = &self.draw().frame.buffer;
        let mut text = String::new();
        for y in 0..buffer.area.height {
            let mut x = 0;
            while x < buffer.area.width {
                text.push_str(buffer[(x, y)].symbol());
                x += buffer[(x, y)].cell_width().max(1);
            }
            text.push('\n');
        }
        text
    }

    /// Where `text` first stands on the screen.
    #[track_caller]
    pub fn find(&mut self, text: &str) -> Position {
        let screen = self.screen();
        let found = screen.lines().zip(0..).find_map(|(line, y)| {
            Some(Position::new(measure::width(&line[..line.find(text)?]) as u16, y))
        });
        let Some(position) = found else { panic!("{text:?} is not on the screen:\n{screen}") };
        position
    }

    pub fn click_at(&mut self, position: Position) -> &mut Self {
        match self.draw().frame.target_at(position) {
            Some(target) => self.send(Event::Click(target)),
            None => self,
        }
    }

    #[track_caller]
    pub fn click(&mut self, text: &str) -> &mut Self {
        let position = self.find(text);
        self.click_at(position)
    }

    #[track_caller]
    pub fn shows(&mut self, text: &str) -> &mut Self {
        self.find(text);
        self
    }

    #[track_caller]
    pub fn hides(&mut self, text: &str) -> &mut Self {
        let screen = self.screen();
        assert!(!screen.contains(text), "{text:?} is on the screen:\n{screen}");
        self
    }
}
