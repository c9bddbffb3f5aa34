//! The first screen. Its entries are in both languages at once, and the groups follow them.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::contract::{Framing, Handled, Mode, RosterSource, Route, Screen, ScreenId};
use crate::game::bridge::{Side, Step};
use crate::game::label;
use crate::text::{Lang, Phrase, measure};
use crate::tui::context::Context;
use crate::tui::cursor::{self, Cursor};
use crate::tui::event::{Event, Target};
use crate::tui::key::Key;
use crate::tui::keymap::{InBar, Keymap, bind};
use crate::tui::letters;
use crate::tui::surface::{self, Surface};
use crate::tui::theme;
use crate::tui::widget::dialog::Modal;
use crate::tui::widget::list;
use crate::tui::widget::picture::Title;
use crate::tui::widget::picture::bridge::{BridgePicture, Scene};
use crate::tui::widget::picture::ladder::Still;
use crate::tui::widget::prompt::Prompt;

struct Entry {
    key: Key,
    route: fn() -> Route,
    title: Phrase,
    pitch: Phrase,
}

const ENTRIES: [Entry; 4] = [
    Entry {
        key: Key::char('1'),
        route: || Route::To(ScreenId::Bridge),
        title: Lang::bridge_title,
        pitch: Lang::bridge_pitch,
    },
    Entry {
        key: Key::char('2'),
        route: || Route::To(ScreenId::Ladder),
        title: Lang::ladder_title,
        pitch: Lang::ladder_pitch,
    },
    Entry {
        key: Key::char('3'),
        route: || Route::To(ScreenId::History),
        title: Lang::history_title,
        pitch: Lang::history_pitch,
    },
    Entry {
        key: letters::OPEN,
        route: || Route::Roster(RosterSource::Path(".".into())),
        title: Lang::open_title,
        pitch: Lang::open_pitch,
    },
];
const GROUP_KEYS: [char; 6] = ['4', '5', '6', '7', '8', '9'];
const ENTRY_COLUMNS: u16 = 36;
const GAP: u16 = 6;

#[derive(Debug, Clone, Copy)]
enum Command {
    Move(isize),
    OpenChosen,
    Open(usize),
    Find,
    Quit,
}

/// The choice runs through the entries and on through the groups.
#[derive(Default)]
pub struct Menu {
    chosen: usize,
    /// The search for a group.
    search: Modal<String>,
    backdrop: Option<Backdrop>,
}

/// The pictures, which change only with the window and with whether there are groups.
struct Backdrop {
    pictures: Buffer,
    has_groups: bool,
}

/// The regions of a window with room for pictures.
struct Spread {
    title: Title,
    art: Rect,
    list: Rect,
    words: Rect,
    bridge: Rect,
    beside: Rect,
}

impl Spread {
    fn new(context: &Context) -> Option<Self> {
        let area = context.area;
        let title = title(context);
        let size = title.size();
        if area.width < size.width + GAP + ENTRY_COLUMNS
            || area.height < size.height + 3 + Scene::FULL
        {
            return None;
        }
        let rows = [
            Constraint::Length(size.height + 1),
            Constraint::Length(title.scale),
            Constraint::Fill(1),
        ];
        let [head, words, showcase] = Layout::vertical(rows).areas(Rect {
            y: area.y + title.scale,
            height: area.height - title.scale,
            ..area
        });
        let art = surface::middle(head, size.width + GAP + ENTRY_COLUMNS);
        let entries = ENTRIES.len() as u16;
        let list = Rect::new(
            art.right() - ENTRY_COLUMNS,
            art.y + (size.height - entries) / 2,
            ENTRY_COLUMNS,
            entries,
        );
        let beside = (area.width * 3 / 10).max(if context.groups.is_empty() { 0 } else { 28 });
        let [bridge, beside] =
            Layout::horizontal([Constraint::Fill(1), Constraint::Length(beside + 1)])
                .areas(showcase);
        Some(Self {
            title,
            art,
            list,
            words,
            bridge,
            beside: Rect { x: beside.x + 1, width: beside.width - 1, ..beside },
        })
    }

    /// A picture of each game. The groups take the ladder's place.
    fn backdrop(self, context: &Context) -> Buffer {
        let mut buffer =
            Buffer::empty(Rect { y: self.bridge.y, height: self.bridge.height, ..context.area });
        let theme = context.theme;
        let trail =
            vec![Step { side: Side::Up, held: true }, Step { side: Side::Down, held: true }];
        let scene = Scene {
            trail,
            position: 2.0,
            ..Scene::untouched(if self.bridge.width < 120 { 4 } else { 5 }, theme::player(0))
        };
        BridgePicture { scene: &scene, theme }.render(self.bridge, &mut buffer);
        if context.groups.is_empty() {
            Still::sample(theme).render(self.beside, &mut buffer);
        }
        buffer
    }
}

fn title(context: &Context) -> Title {
    let scale = if context.area.width >= 110 && context.area.height >= 36 { 2 } else { 1 };
    Title { scale, theme: context.theme }
}

fn keys(context: &Context) -> impl Iterator<Item = Key> {
    ENTRIES
        .iter()
        .map(|entry| entry.key)
        .chain(GROUP_KEYS.map(Key::char).into_iter().take(context.groups.len()))
}

fn keymap(context: &Context) -> Keymap<Command> {
    let moves = [(Key::UP, -1), (Key::DOWN, 1), (letters::UP, -1), (letters::DOWN, 1)];
    Keymap::new([
        bind(Lang::key_choose, moves.map(|(key, step)| (key, Command::Move(step))))
            .in_bar(InBar::TwoKeys),
        bind(Lang::key_open, [(Key::ENTER, Command::OpenChosen)]),
        bind(
            Lang::key_shortcut,
            keys(context).enumerate().map(|(place, key)| (key, Command::Open(place))),
        )
        .in_bar(InBar::Hidden),
        bind(Lang::ask_find_group, [(letters::FIND, Command::Find)])
            .only_if(context.groups.len() > GROUP_KEYS.len()),
        bind(Lang::key_quit, [(letters::QUIT, Command::Quit)]),
    ])
}

impl Menu {
    fn open(&mut self, place: usize, context: &Context) -> Handled {
        self.chosen = place;
        match ENTRIES.get(place) {
            Some(entry) => Handled::Go((entry.route)()),
            None => context
                .groups
                .get(place - ENTRIES.len())
                .map_or(Handled::Consumed, |group| Handled::Go(Route::Group(group.name().clone()))),
        }
    }

    /// Opens the group of that name, or else the first that has it in its name.
    fn find(&mut self, event: &Event, context: &mut Context) -> Handled {
        let Some(text) = self.search.update(event, context) else { return Handled::Consumed };
        let names = context.groups.iter().map(|group| group.name().as_str());
        let exact = names.clone().position(|name| name == text.trim());
        if let Some(place) = exact.or(label::find_after(names, usize::MAX, &text)) {
            return self.open(ENTRIES.len() + place, context);
        }
        context.refuse(&|lang: Lang| lang.nobody_matches(&measure::excerpt(&text)));
        self.search.reopen();
        Handled::Consumed
    }

    fn line(place: usize, context: &Context, width: u16) -> Line<'static> {
        let lang = context.lang;
        let key = keys(context).nth(place).map_or(" ".to_owned(), Key::cap);
        let (title, aside) = match ENTRIES.get(place) {
            Some(entry) => {
                (measure::pad((entry.title)(lang), 15), (entry.title)(lang.other()).to_owned())
            }
            None => {
                let group = &context.groups[place - ENTRIES.len()];
                let count = lang.headcount(group.names().count());
                let room = usize::from(width).saturating_sub(7 + measure::width(&count));
                (measure::pad(&measure::clip(group.name().as_str(), room), room + 1), count)
            }
        };
        Line::from(vec![
            Span::styled(format!("{key}  "), theme::ACCENT),
            Span::styled(title, theme::STRONG),
            Span::styled(aside, theme::MUTED),
        ])
    }

    fn render_list(&self, surface: &mut Surface, area: Rect, places: Range<usize>) {
        let context = surface.context;
        let cursor = Cursor { chosen: self.chosen, top: 0 };
        list::render(surface, area, places, cursor, |place| Self::line(place, context, area.width));
    }

    fn keep_backdrop(&mut self, context: &Context) {
        let Some(spread) = Spread::new(context) else { return self.backdrop = None };
        let has_groups = !context.groups.is_empty();
        let still_fits = |backdrop: &Backdrop| {
            let area = backdrop.pictures.area;
            area.width == context.area.width
                && area.bottom() == spread.bridge.bottom()
                && backdrop.has_groups == has_groups
        };
        if !self.backdrop.as_ref().is_some_and(still_fits) {
            self.backdrop = Some(Backdrop { pictures: spread.backdrop(context), has_groups });
        }
    }

    fn pitch(&self, lang: Lang) -> &'static str {
        ENTRIES.get(self.chosen).map_or(lang.group_pitch(), |entry| (entry.pitch)(lang))
    }

    fn render_entries(&self, surface: &mut Surface, area: Rect) {
        let lang = surface.lang;
        let groups = surface.context.groups.len();
        let Some(Spread { title, art, list, words, bridge, beside }) = Spread::new(surface.context)
        else {
            return self.render_narrow(surface, area);
        };
        surface.show(title, art);
        self.render_list(surface, list, 0..ENTRIES.len());
        surface.caption(self.pitch(lang), theme::MUTED, words);
        if let Some(backdrop) = &self.backdrop {
            surface.copy(&backdrop.pictures);
        }
        surface.hotspot(bridge, Target::Item(0));
        if groups == 0 {
            surface.hotspot(beside, Target::Item(1));
        } else {
            let card = surface::card(lang.groups_title(), theme::ACCENT);
            let inside = card.inner(beside);
            surface.show(card, beside);
            self.render_list(surface, inside, ENTRIES.len()..ENTRIES.len() + groups);
        }
        if surface
            .context
            .banner
            .as_ref()
            .is_some_and(|banner| surface::columns(banner.text(lang)) <= words.width)
        {
            surface.place_banner(words);
        }
    }

    fn render_narrow(&self, surface: &mut Surface, area: Rect) {
        let title = title(surface.context);
        let count = ENTRIES.len() + surface.context.groups.len();
        let size = title.size();
        let art = if area.height >= size.height + 9 { size.height + 1 } else { 0 };
        let [art, list, words] = Layout::vertical([
            Constraint::Length(art),
            Constraint::Max(count as u16),
            Constraint::Length(1),
        ])
        .flex(Flex::SpaceEvenly)
        .areas(area);
        surface.show(title, surface::middle(art, size.width));
        self.render_list(surface, surface::middle(list, ENTRY_COLUMNS), 0..count);
        surface.caption(self.pitch(surface.lang), theme::MUTED, words);
    }
}

impl Screen for Menu {
    fn update(&mut self, event: &Event, context: &mut Context) -> Handled {
        let count = ENTRIES.len() + context.groups.len();
        self.chosen = self.chosen.min(count - 1);
        self.keep_backdrop(context);
        if self.search.is_open() {
            return self.find(event, context);
        }
        match (keymap(context).command(event), event) {
            (Some(Command::Move(step)), _) | (None, &Event::Wheel(step)) => {
                self.chosen = cursor::around(self.chosen, step, count)
            }
            (Some(Command::OpenChosen), _) => return self.open(self.chosen, context),
            (Some(Command::Open(place)), _) | (None, &Event::Click(Target::Item(place))) => {
                return self.open(place, context);
            }
            (Some(Command::Find), _) => self.search.open(Prompt::new(Lang::ask_find_group, "")),
            (Some(Command::Quit), _) => context.quit(),
            (None, Event::Paste(_)) => {
                return event.dropped_file().map_or(Handled::Ignored, |path| {
                    Handled::Go(Route::Roster(RosterSource::Path(path)))
                });
            }
            (None, _) if event.is_text() => context.refuse(&Lang::wrong_entry),
            (None, _) => return Handled::Ignored,
        }
        Handled::Consumed
    }

    fn framing(&self, context: &Context) -> Framing {
        Framing {
            title: "dari",
            status: Vec::new(),
            hints: self.search.hints().unwrap_or_else(|| keymap(context).hints()),
            about: Lang::guide_menu,
        }
    }

    fn mode(&self) -> Mode {
        if self.search.is_open() { Mode::Typing } else { Mode::Commanding }
    }

    fn render(&self, surface: &mut Surface, area: Rect) {
        self.render_entries(surface, area);
        self.search.render(surface);
    }
}
