//! The whole state of the full screen: events in, effects out, and no I/O.

use std::time::Instant;

use crossterm::event::{KeyCode, KeyModifiers};

use super::canvas::{Canvas, Frame};
use super::context::{Context, View};
use super::event::{Effect, Event, Exit, Target};
use super::hangul;
use super::keymap::{self, Binding, Key, bind};
use super::overlay::{Overlay, Verdict};
use super::screen::{BridgeScreen, HistoryScreen, LadderScreen, Menu, Mode, Page, Route, Screen};
use super::theme::{self, Theme};
use super::widget::chrome::Chrome;
use crate::request::{BridgeRequest, Game, LadderRequest};
use crate::text::Lang;

/// The smallest usable window.
const SMALLEST: (i32, i32) = (40, 12);

#[derive(Debug, Clone, Copy)]
enum Command {
    Help,
    Language,
    Suspend,
    Interrupt,
}

const HELP_IN_FIELD: Binding<Command> =
    bind(Lang::key_help, 1, &[(Key::function(1), Command::Help)]);
const HELP: Binding<Command> =
    bind(Lang::key_help, 1, &[(Key::char('?'), Command::Help), (Key::function(1), Command::Help)]);
const LANGUAGE: Binding<Command> =
    bind(Lang::key_language, 1, &[(Key::function(2), Command::Language)])
        .meaning(Lang::means_language);
const SUSPEND: Binding<Command> =
    bind(Lang::key_suspend, 0, &[(Key::control('z'), Command::Suspend)]);
const INTERRUPT: Binding<Command> =
    bind(Lang::key_quit, 0, &[(Key::control('c'), Command::Interrupt)])
        .meaning(Lang::means_interrupt);

/// Every page lives for the whole run, which is how a form keeps its text.
pub struct App {
    context: Context,
    page: Page,
    menu: Menu,
    bridge: BridgeScreen,
    ladder: LadderScreen,
    history: HistoryScreen,
    overlay: Option<Overlay>,
}

impl App {
    pub fn new(game: Game, mut context: Context) -> Self {
        let (page, bridge, ladder) = match game {
            Game::Menu => (Page::Menu, BridgeRequest::default(), LadderRequest::default()),
            Game::Bridge(request) => (Page::Bridge, request, LadderRequest::default()),
            Game::Ladder(request) => (Page::Ladder, BridgeRequest::default(), request),
        };
        let bridge = BridgeScreen::new(bridge, &mut context);
        let ladder = LadderScreen::new(ladder, &mut context);
        Self {
            context,
            page,
            menu: Menu::default(),
            bridge,
            ladder,
            history: HistoryScreen::default(),
            overlay: None,
        }
    }

    pub fn lang(&self) -> Lang {
        self.context.lang
    }

    pub fn last_result(&self) -> Option<String> {
        self.context.last_result()
    }

    fn screen(&self) -> &dyn Screen {
        match self.page {
            Page::Menu => &self.menu,
            Page::Bridge => &self.bridge,
            Page::Ladder => &self.ladder,
            Page::History => &self.history,
        }
    }

    fn is_typing(&self) -> bool {
        self.overlay.is_none() && self.screen().mode() == Mode::Typing
    }

    fn bindings(&self) -> Vec<Binding<Command>> {
        let help = if self.is_typing() { HELP_IN_FIELD } else { HELP };
        [help, LANGUAGE]
            .into_iter()
            .chain(cfg!(unix).then_some(SUSPEND))
            .chain([INTERRUPT])
            .collect()
    }

    pub fn update(&mut self, event: Event, now: Instant) -> Vec<Effect> {
        self.context.now = now;
        match event {
            Event::Announce(banner) => self.context.banner = Some(banner),
            Event::Key(Key { code: KeyCode::Char(typed), modifiers })
                if !self.is_typing() || modifiers == KeyModifiers::CONTROL =>
            {
                for letter in hangul::keystrokes(typed) {
                    self.act(Event::Key(Key::char(letter).with(modifiers)));
                }
            }
            Event::Click(Target::Key(key)) => self.act(Event::Key(key)),
            Event::Key(_) | Event::Paste(_) | Event::Click(_) | Event::Wheel(_) => self.act(event),
            Event::Tick | Event::Dropped | Event::Recalled(_) | Event::Loaded(..) => {
                self.pass_on(event)
            }
        }
        std::mem::take(&mut self.context.effects)
    }

    /// Something that the user did.
    fn act(&mut self, event: Event) {
        match keymap::command(&self.bindings(), &event) {
            // The banner stays, so that it can be read in the other language.
            Some(Command::Language) => self.context.lang = self.context.lang.other(),
            Some(Command::Suspend) => self.context.effects.push(Effect::Suspend),
            Some(Command::Interrupt) => self.context.effects.push(Effect::Exit(Exit::INTERRUPT)),
            Some(Command::Help) => {
                self.context.banner = None;
                self.overlay = if matches!(self.overlay, Some(Overlay::Help(_))) {
                    None
                } else {
                    Some(Overlay::help())
                };
            }
            None => {
                self.context.banner = None;
                match self.overlay.as_mut().map(|overlay| overlay.update(&event, &mut self.context))
                {
                    None => self.pass_on(event),
                    Some(Verdict::Open) => {}
                    Some(Verdict::Closed) => self.overlay = None,
                    Some(Verdict::Drop) => {
                        self.overlay = None;
                        self.pass_on(Event::Dropped);
                    }
                }
            }
        }
    }

    fn pass_on(&mut self, event: Event) {
        let screen: &mut dyn Screen = match self.page {
            Page::Menu => &mut self.menu,
            Page::Bridge => &mut self.bridge,
            Page::Ladder => &mut self.ladder,
            Page::History => &mut self.history,
        };
        match screen.update(event, &mut self.context) {
            Route::Stay => {}
            Route::Go(page) => self.page = page,
            Route::AskToDrop => self.overlay = Some(Overlay::confirm()),
        }
    }

    /// Draws the moment `now`, and says whether the picture will go on changing by itself.
    pub fn draw(&self, frame: &mut Frame, theme: Theme, now: Instant) -> bool {
        let view = self.context.view(now);
        let outline = self.screen().outline(view);
        frame.takes_mouse = self.screen().mode() != Mode::Reading;
        let mut canvas = frame.begin(theme);
        if canvas.width < SMALLEST.0 || canvas.height < SMALLEST.1 {
            draw_too_small(&mut canvas, view.lang);
            return outline.is_moving;
        }
        let everywhere = keymap::hints(&self.bindings());
        let mut inside = Chrome::inside(&mut canvas);
        self.screen().draw(
            &mut inside,
            View { banner: view.banner.filter(|_| self.overlay.is_none()), ..view },
        );
        let hints = match &self.overlay {
            Some(overlay) => {
                overlay.draw(&mut inside, view, &outline, &everywhere);
                overlay.hints()
            }
            None => outline.hints,
        };
        Chrome {
            title: outline.title,
            status: &outline.status,
            hints: &hints,
            everywhere: &everywhere,
            lang: view.lang,
        }
        .draw(&mut canvas);
        outline.is_moving
    }
}

fn draw_too_small(canvas: &mut Canvas, lang: Lang) {
    let message = lang.too_small(SMALLEST.0, SMALLEST.1);
    let lines = canvas.wrap(&message);
    let top = ((canvas.height - lines.len() as i32) / 2).max(0);
    canvas.centred_lines(top, &lines, theme::STRONG);
}
