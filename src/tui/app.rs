//! The whole state of the full screen: events in, and effects out.

use std::time::Instant;

use crossterm::event::{KeyCode, KeyModifiers};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Size};

use super::banner::Banner;
use super::context::Context;
use super::event::{Effect, Event, Exit, Reply, Target};
use super::hangul::{self, HeldLetter};
use super::key::Key;
use super::keymap::{Hint, InBar, Keymap, bind};
use super::letters;
use super::overlay::{Overlay, OverlayOutcome};
use super::screen::{
    BridgeScreen, Framing, GroupScreen, Handled, HistoryScreen, LadderScreen, Menu, Mode,
    RosterScreen, RosterSource, Route, SantaScreen, Screen, ScreenId,
};
use super::surface::{Hotspots, Surface};
use super::theme;
use super::widget::chrome::Chrome;
use crate::game::ladder::Stakes;
use crate::play::{DrawSeries, DrawStep, Medium, PlayError};
use crate::request::Game;
use crate::text::Lang;

const SMALLEST: Size = Size::new(40, 12);

#[derive(Debug, Clone, Copy)]
enum Command {
    More,
    Help,
    Language,
    Suspend,
    Interrupt,
}

/// Every screen lives for the whole run, which is how a form keeps its text.
pub struct App {
    context: Context,
    shown: ScreenId,
    menu: Menu,
    bridge: BridgeScreen,
    ladder: LadderScreen,
    roster: RosterScreen,
    group: GroupScreen,
    history: HistoryScreen,
    /// It takes the place of the screen that is shown, and its pairs go when it is left.
    santa: Option<SantaScreen>,
    overlay: Option<Overlay>,
    held: HeldLetter,
    /// In the specs every answer ends with Enter. Here the letter acts at once, so an Enter that
    /// comes next belongs to it, and does nothing.
    has_just_answered: bool,
}

impl App {
    pub fn new(game: Game, mut context: Context) -> Self {
        let (shown, bridge, ladder, roster) = match game {
            Game::Menu => (ScreenId::Menu, None, None, None),
            Game::Roster(roster) => (ScreenId::Menu, None, None, Some(*roster)),
            Game::Bridge(request) => (ScreenId::Bridge, Some(request), None, None),
            Game::Ladder(request) => (ScreenId::Ladder, None, Some(request), None),
        };
        let ladder = ladder.unwrap_or_default();
        context.read_groups();
        let mut app = Self {
            bridge: BridgeScreen::new(bridge.unwrap_or_default(), &mut context),
            ladder: LadderScreen::new(&ladder, context.lang),
            context,
            shown,
            menu: Menu::default(),
            roster: RosterScreen::default(),
            group: GroupScreen::default(),
            history: HistoryScreen::default(),
            santa: None,
            overlay: None,
            held: HeldLetter::default(),
            has_just_answered: false,
        };
        if let Some(roster) = roster.or(ladder.doubtful.clone()) {
            app.follow(Route::Roster(RosterSource::Read(Box::new(roster))));
        } else if let Some(line_up) = ladder.complete().cloned() {
            app.follow(Route::Draw(DrawSeries::new(line_up, ladder.setup, Medium::Screen).into()));
        }
        app
    }

    pub fn lang(&self) -> Lang {
        self.context.lang
    }

    pub fn exit_text(&self) -> Option<String> {
        self.context.exit_text.as_ref().map(|exit_text| exit_text(self.context.lang))
    }

    pub fn postscript(&self) -> &[Banner] {
        &self.context.postscript
    }

    fn screen(&self) -> &dyn Screen {
        if let Some(santa) = &self.santa {
            return santa;
        }
        match self.shown {
            ScreenId::Menu => &self.menu,
            ScreenId::Bridge => &self.bridge,
            ScreenId::Ladder => &self.ladder,
            ScreenId::Roster => &self.roster,
            ScreenId::Group => &self.group,
            ScreenId::History => &self.history,
        }
    }

    fn types(&self, key: Key) -> bool {
        self.overlay.is_none() && key.character().is_some_and(|typed| self.screen().types(typed))
    }

    pub fn takes_mouse(&self) -> bool {
        self.screen().mode() != Mode::Reading
    }

    /// Whether something will change without a key.
    pub fn is_moving(&self) -> bool {
        self.held.is_waiting() || self.screen().is_moving(self.context.now)
    }

    /// In a text field `?` and `+` are typed, so their commands move to a key with Ctrl. So does a
    /// function key's, since some terminals keep those to themselves.
    fn keymap(&self) -> Keymap<Command> {
        let untyped = |keys: &[Key], command: Command| -> Vec<(Key, Command)> {
            keys.iter().filter(|&&key| !self.types(key)).map(|&key| (key, command)).collect()
        };
        let help = [letters::HELP, Key::control('t'), Key::function(1)];
        Keymap::new([
            bind(Lang::key_help, untyped(&help, Command::Help)),
            bind(Lang::key_more, untyped(&[letters::MORE, Key::control('x')], Command::More))
                .meaning(Lang::means_more)
                .only_if(
                    self.overlay.is_none() && self.framing().hints.iter().any(Hint::is_action),
                ),
            bind(
                Lang::key_language,
                [Key::function(2), Key::control('l')].map(|key| (key, Command::Language)),
            )
            .meaning(Lang::means_language),
            bind(Lang::key_suspend, [(Key::control('z'), Command::Suspend)])
                .in_bar(InBar::Hidden)
                .only_if(cfg!(unix)),
            bind(Lang::means_interrupt, [(Key::control('c'), Command::Interrupt)])
                .in_bar(InBar::Hidden),
        ])
    }

    pub(super) fn framing(&self) -> Framing {
        self.screen().framing(&self.context)
    }

    pub fn resize(&mut self, size: Size) {
        let size = Size::new(size.width.max(SMALLEST.width), size.height.max(SMALLEST.height));
        self.context.area = Chrome::inside(size.into());
    }

    pub fn update(&mut self, event: Event, now: Instant) -> Vec<Effect> {
        self.context.now = now;
        if let Some(letter) = self.held.release(&event, now) {
            self.type_letter(letter, KeyModifiers::NONE);
            if self.held.should_advise() && self.context.banner.is_none() {
                self.context.tell(&Lang::korean_keyboard);
            }
        }
        match event {
            Event::Key(key) if self.types(key) => self.act(event),
            Event::Key(Key { code: KeyCode::Char(typed), modifiers }) => {
                if modifiers.is_empty() && hangul::is_hangul(typed) {
                    self.held.hold(typed, now);
                } else {
                    self.type_letter(typed, modifiers);
                }
            }
            Event::Click(Target::Key(key)) => self.act(Event::Key(key)),
            Event::Key(_)
            | Event::Paste(_)
            | Event::Action(_)
            | Event::Click(_)
            | Event::Wheel(_) => self.act(event),
            Event::Reply(Reply::Told(banner)) => self.context.banner = Some(banner),
            Event::Tick | Event::Dropped | Event::Reply(_) => self.pass_on(&event),
        }
        // A game can end by itself while the question is open.
        let is_at_stake = self.screen().is_at_stake();
        self.overlay.take_if(|overlay| matches!(overlay, Overlay::Confirm(_)) && !is_at_stake);
        // The list's numbers would point at other actions once the screen has moved on.
        if let Some(Overlay::Actions(picker)) = &self.overlay
            && picker.len() != self.framing().hints.iter().filter(|hint| hint.is_action()).count()
        {
            self.overlay = None;
        }
        let mut effects = std::mem::take(&mut self.context.effects);
        for event in std::mem::take(&mut self.context.unread) {
            if !effects.iter().any(|effect| matches!(effect, Effect::Exit(_))) {
                effects.extend(self.update(event, now));
            }
        }
        effects
    }

    fn type_letter(&mut self, typed: char, modifiers: KeyModifiers) {
        for (nth, letter) in hangul::keystrokes(typed).into_iter().enumerate() {
            let key = Key::char(letter).with(modifiers);
            // A syllable's first key may have opened a field, in which the others would be nonsense.
            if nth > 0 && self.types(key) {
                break;
            }
            let is_asked = self.overlay.is_none() && self.screen().takes_answers();
            self.act(Event::Key(key));
            let is_wrong = self.context.banner.as_ref().is_some_and(|banner| banner.is_error);
            self.has_just_answered = is_asked && (letters::ANSWERS.contains(&key) || is_wrong);
        }
    }

    /// Something that the user did.
    fn act(&mut self, event: Event) {
        if std::mem::take(&mut self.has_just_answered) && matches!(event, Event::Key(Key::ENTER)) {
            return;
        }
        let command = self.keymap().command(&event);
        // The banner stays for a change of language, so that it can be read in the other one.
        self.context
            .banner
            .take_if(|_| !matches!(command, Some(Command::Language | Command::Suspend)));
        match command {
            Some(Command::Language) => self.context.lang = self.context.lang.other(),
            Some(Command::Suspend) => self.context.effects.push(Effect::Suspend),
            Some(Command::Interrupt) => self.context.effects.push(Effect::Exit(Exit::INTERRUPT)),
            Some(Command::Help) if matches!(self.overlay, Some(Overlay::Help(_))) => {
                self.overlay = None
            }
            Some(Command::Help) => {
                self.overlay = Some(Overlay::help(self.framing(), self.keymap().hints()))
            }
            Some(Command::More) => {
                let chosen = self.screen().chosen_person(&self.context);
                let lang = self.context.lang;
                self.overlay = Some(Overlay::actions(&self.framing().hints, chosen, lang));
            }
            None => {
                match self.overlay.as_mut().map(|overlay| overlay.update(&event, &mut self.context))
                {
                    None => self.pass_on(&event),
                    Some(OverlayOutcome::Open) => {}
                    Some(OverlayOutcome::Closed) => self.overlay = None,
                    Some(OverlayOutcome::Quits) => self.context.quit(),
                    Some(OverlayOutcome::Sends(event)) => {
                        self.overlay = None;
                        self.pass_on(&event);
                    }
                }
            }
        }
    }

    fn pass_on(&mut self, event: &Event) {
        let screen: &mut dyn Screen = match (&mut self.santa, self.shown) {
            (Some(santa), _) => santa,
            (None, ScreenId::Menu) => &mut self.menu,
            (None, ScreenId::Bridge) => &mut self.bridge,
            (None, ScreenId::Ladder) => &mut self.ladder,
            (None, ScreenId::Roster) => &mut self.roster,
            (None, ScreenId::Group) => &mut self.group,
            (None, ScreenId::History) => &mut self.history,
        };
        match screen.update(event, &mut self.context) {
            Handled::Ignored => self.context.pass_over(event),
            Handled::Consumed => {}
            Handled::Go(route) => self.follow(route),
        }
    }

    pub fn follow(&mut self, route: Route) {
        let context = &mut self.context;
        self.shown = match route {
            Route::AskToDrop(question) => {
                return self.overlay = Some(Overlay::ask_to_drop(question));
            }
            Route::AskToQuit(question) => {
                return self.overlay = Some(Overlay::ask_to_quit(question));
            }
            Route::To(page) => {
                self.santa = None;
                page
            }
            Route::Draw(series) => match self.draw(*series) {
                Ok(page) => page,
                Err(error) => return self.context.refuse(&error),
            },
            Route::PastDraw(past) if past.draw.prizes().is_santa() => {
                self.santa = Some(SantaScreen::new(past.draw, self.shown));
                self.shown
            }
            Route::PastDraw(past) => {
                context.read_groups();
                self.ladder.reopen(*past, self.shown, context);
                ScreenId::Ladder
            }
            Route::PastBridge(series, time) => {
                self.bridge.open_past(*series, time, context);
                ScreenId::Bridge
            }
            Route::Group(name) => {
                self.group = GroupScreen::new(name);
                ScreenId::Group
            }
            Route::Roster(source) => {
                self.roster.open(source, self.shown, context);
                ScreenId::Roster
            }
            Route::People(line_up, ScreenId::Bridge) => {
                self.bridge.set_party(*line_up);
                ScreenId::Bridge
            }
            Route::People(line_up, _) => {
                self.ladder.set_people(*line_up, context.lang);
                ScreenId::Ladder
            }
        };
        // Another window may have changed what these show.
        match self.shown {
            ScreenId::Menu => self.context.read_groups(),
            ScreenId::Group => self.group.read(&mut self.context),
            ScreenId::History => self.history.read(&mut self.context),
            ScreenId::Bridge | ScreenId::Ladder | ScreenId::Roster => {}
        }
        // The new screen is laid out at once, so that the next key does not depend on a frame.
        self.pass_on(&Event::Tick);
    }

    /// Gives the screen that is then shown. Secret Santa has no ladder, and lies over this one.
    fn draw(&mut self, mut series: DrawSeries) -> Result<ScreenId, PlayError> {
        if series.stakes() != Stakes::Santa {
            self.ladder.start(series, self.shown, &mut self.context)?;
            return Ok(ScreenId::Ladder);
        }
        let seed = self.context.seeds.take();
        let draw = self.context.play(&mut series, DrawStep::Draw(seed))?;
        self.santa = Some(SantaScreen::new(draw, self.shown));
        Ok(self.shown)
    }

    /// Draws the moment of the latest event. Gives what can be clicked, and the caret.
    pub fn render(&self, buffer: &mut Buffer) -> (Hotspots, Option<Position>) {
        let whole = buffer.area;
        let context = &self.context;
        let mut surface = Surface::new(buffer, context);
        if whole.width < SMALLEST.width || whole.height < SMALLEST.height {
            surface.say(
                &context.lang.too_small(SMALLEST.width, SMALLEST.height),
                theme::STRONG,
                whole,
            );
            return (Hotspots::default(), None);
        }
        let mut framing = self.framing();
        self.screen().render(&mut surface, context.area);
        if let Some(overlay) = &self.overlay {
            overlay.render(&mut surface);
            framing.hints = overlay.hints();
        }
        surface.show_banner();
        Chrome {
            title: framing.title,
            status: &framing.status,
            hints: &framing.hints,
            everywhere: &self.keymap().hints(),
        }
        .render(&mut surface, whole);
        let Surface { hotspots, caret, .. } = surface;
        context.theme.finish(buffer);
        (hotspots, caret)
    }
}
