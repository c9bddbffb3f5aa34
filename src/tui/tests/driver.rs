//! Stands in for the event loop: a clock that is moved by hand, and the real store in a folder.

use std::ffi::OsString;
use std::fs;
use std::path::PathBuf;
use std::rc::Rc;
use std::time::{Duration, Instant};

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Size};
use tempfile::TempDir;

use super::picture;
use crate::cli::{self, Command};
use crate::environment::Colours;
use crate::failure::Failure;
use crate::game::bridge::Daily;
use crate::game::group::Group;
use crate::game::ladder::Draw;
use crate::game::seed::Seeds;
use crate::play::Past;
use crate::report;
use crate::store::{Home, Row, Store};
use crate::text::{Lang, measure};
use crate::tui::app::App;
use crate::tui::context::{Context, Settings};
use crate::tui::event::{Effect, Event, Exit};
use crate::tui::job;
use crate::tui::key::Key;
use crate::tui::surface::Hotspots;

pub const SPEC_LADDER: &str = "ladder --names pobi,honux,crong,jk --prizes 꽝,5000,꽝,3000 --height 5 --classic --seed spec294";
pub const ENTROPY: [u8; 32] = [7; 32];
pub const TODAY: Daily = Daily(jiff::civil::date(2026, 3, 2));

pub struct Driver {
    pub app: App,
    pub buffer: Buffer,
    pub caret: Option<Position>,
    pub clipboard: Option<String>,
    pub exit: Option<Exit>,
    hotspots: Hotspots,
    /// Whether the last event was a tick. The loop has just one before each frame.
    has_ticked: bool,
    size: Size,
    folder: Rc<TempDir>,
    now: Instant,
}

fn words(arguments: &str) -> Vec<OsString> {
    let words = ["dari"].into_iter().chain(arguments.split_whitespace());
    // A temporary folder's own name may have an underscore.
    let spaced = |word: &str| {
        if std::path::Path::new(word).is_absolute() { word.into() } else { word.replace('_', " ") }
    };
    words.map(|word| spaced(word).into()).collect()
}

impl Driver {
    /// Starts as `dari` would with these arguments, in Korean at 80×24. `_` stands for a space.
    pub fn new(arguments: &str) -> Self {
        Self::with_colours(arguments, Colours::True)
    }

    pub fn with_colours(arguments: &str, colours: Colours) -> Self {
        Self::start(arguments, colours, Rc::new(tempfile::tempdir().unwrap()), ENTROPY)
    }

    /// Another run on the same files.
    pub fn restart(&self, arguments: &str) -> Self {
        Self::start(arguments, Colours::True, self.folder.clone(), ENTROPY)
    }

    /// The menu on the same files, with fresh seeds of its own.
    pub fn another_window(&self, number: u8) -> Self {
        Self::start("", Colours::True, self.folder.clone(), [number; 32])
    }

    fn home(&self) -> Home {
        Home::at(&self.path(".home"))
    }

    /// Runs `draw`, `group` or `verify` on the same files, and gives its output or its error in English.
    pub fn command(&self, arguments: &str) -> Result<String, String> {
        let mut store = Store::new(self.home(), true);
        let mut output = Vec::new();
        let lang = Lang::English;
        let run = cli::parse(&words(arguments), lang, &self.home(), false).and_then(|invocation| {
            let seed = Seeds::new(invocation.options.seed, ENTROPY).take();
            match invocation.command {
                Command::Draw(request) => {
                    report::draw(&mut output, *request, seed, &mut store, lang)
                }
                Command::Group(request) => report::group(&mut output, request, &mut store, lang),
                Command::Verify(path) => report::verify(&mut output, &path, lang),
                _ => panic!("no draw, group or verify: {arguments}"),
            }
        });
        run.map(|()| String::from_utf8(output).unwrap())
            .map_err(|failure: Failure| format!("{failure:?}"))
    }

    /// The first group, as it is stored.
    pub fn group(&self) -> Group {
        Store::new(self.home(), true).groups().unwrap().remove(0)
    }

    fn start(arguments: &str, colours: Colours, folder: Rc<TempDir>, entropy: [u8; 32]) -> Self {
        let home = Home::at(&folder.path().join(".home"));
        let now = Instant::now();
        let Ok(cli::Invocation { command: Command::Play(game), options, .. }) =
            cli::parse(&words(arguments), Lang::Korean, &home, true)
        else {
            panic!("not a game: {arguments}")
        };
        let settings = Settings { lang: Lang::Korean, speed: options.speed, ascii: options.ascii };
        let seeds = Seeds::new(options.seed, entropy);
        let mut context =
            Context::new(settings, colours, seeds, Store::new(home, options.saves), now);
        context.today = || TODAY;
        context.zone = || jiff::tz::TimeZone::UTC;
        let app = App::new(game, context);
        let (buffer, hotspots) = Default::default();
        let mut driver = Self {
            app,
            buffer,
            caret: None,
            clipboard: None,
            exit: None,
            hotspots,
            has_ticked: false,
            size: Size::ZERO,
            folder,
            now,
        };
        driver.resize(80, 24);
        driver
    }

    /// A file in the folder that the app was started in.
    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn file(&mut self, name: &str, bytes: impl AsRef<[u8]>) -> &mut Self {
        fs::write(self.path(name), bytes).unwrap();
        self
    }

    pub fn history(&self) -> Vec<Past> {
        self.rows().iter().map(|row| row.game().unwrap()).collect()
    }

    pub fn rows(&self) -> Vec<Row> {
        Store::new(self.home(), true).history().unwrap_or_default().rows
    }

    /// The newest draw in the history, recomputed.
    pub fn last_draw(&self) -> Draw {
        let Some(Past::Ladder(past)) = self.history().pop() else { panic!("no draw was stored") };
        past.open().unwrap()
    }

    /// Like the worker's, replies come after all that one event has asked for.
    pub fn send(&mut self, event: Event) -> &mut Self {
        self.has_ticked = matches!(event, Event::Tick);
        let effects = self.app.update(event, self.now);
        let mut replies = Vec::new();
        for effect in effects {
            match effect {
                Effect::Exit(exit) => self.exit = Some(exit),
                Effect::Suspend => {}
                Effect::Copy(text) => self.clipboard = Some(text),
                Effect::Work(job) => replies.push(job::perform(job, self.folder.path())),
            }
        }
        replies.into_iter().fold(self, |driver, reply| driver.send(Event::Reply(reply)))
    }

    pub fn press(&mut self, key: Key) -> &mut Self {
        self.send(Event::Key(key))
    }

    /// Types text. `⏎`, `⎋`, `⇥`, `⌫` and the arrows stand for their keys, `^` holds Ctrl for the
    /// next letter, `…` waits until any motion is over, `✓` ends a ladder on its answer, and `«name»`
    /// picks an action.
    pub fn keys(&mut self, keys: &str) -> &mut Self {
        let mut characters = keys.chars();
        while let Some(character) = characters.next() {
            match character {
                '…' => self.settle(),
                '✓' => self.finish(),
                '«' => {
                    let label: String =
                        characters.by_ref().take_while(|&next| next != '»').collect();
                    self.action(&label)
                }
                '^' => self.press(Key::control(characters.next().unwrap())),
                '⏎' => self.press(Key::ENTER),
                '⎋' => self.press(Key::ESC),
                '⇥' => self.press(Key::TAB),
                '⌫' => self.press(Key::BACKSPACE),
                '↑' => self.press(Key::UP),
                '↓' => self.press(Key::DOWN),
                '←' => self.press(Key::LEFT),
                '→' => self.press(Key::RIGHT),
                other => self.press(Key::char(other)),
            };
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

    fn finish(&mut self) -> &mut Self {
        // Space lifts the cover, and goes to the result by itself if nothing is hidden.
        if self.keys(" ").app.takes_mouse() { self.keys("⇥q⏎") } else { self }
    }

    fn settle(&mut self) -> &mut Self {
        self.wait(10.0);
        while self.app.is_moving() {
            self.wait(10.0);
        }
        self
    }

    pub fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.size = Size::new(width, height);
        self.app.resize(self.size);
        self.send(Event::Tick)
    }

    pub fn render(&mut self) -> &mut Self {
        if !self.has_ticked {
            self.send(Event::Tick);
        }
        self.buffer = Buffer::empty(self.size.into());
        (self.hotspots, self.caret) = self.app.render(&mut self.buffer);
        self
    }

    pub fn screen(&mut self) -> String {
        picture::text(&self.render().buffer)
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
        match self.render().hotspots.at(position) {
            Some(target) => self.send(Event::Click(target)),
            None => self,
        }
    }

    #[track_caller]
    pub fn click(&mut self, text: &str) -> &mut Self {
        let position = self.find(text);
        self.click_at(position)
    }

    /// Picks the action that has `label` in its name.
    #[track_caller]
    pub fn action(&mut self, label: &str) -> &mut Self {
        let screen = self.keys("^x").screen();
        let mut listed =
            screen.lines().zip(0..).skip_while(|(line, _)| !line.contains(" 더 보기 "));
        let Some((line, y)) = listed.find(|(line, _)| line.contains(label)) else {
            panic!("no action {label:?}:\n{screen}")
        };
        let x = measure::width(&line[..line.rfind(label).unwrap()]);
        self.click_at(Position::new(x as u16, y))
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
