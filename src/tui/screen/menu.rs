//! The first screen. Its entries are in both languages at once.

use super::{Mode, Outline, Page, Route, Screen};
use crate::text::{Lang, Phrase, measure};
use crate::tui::canvas::Canvas;
use crate::tui::context::{Context, View};
use crate::tui::event::{Effect, Event, Exit, Target};
use crate::tui::keymap::{self, Binding, Key, bind};
use crate::tui::theme;
use crate::tui::widget::showcase::Showcase;
use crate::tui::widget::{banner, sprite};

struct Entry {
    key: char,
    page: Page,
    title: Phrase,
    pitch: Phrase,
}

const ENTRIES: [Entry; 3] = [
    Entry { key: '1', page: Page::Bridge, title: Lang::bridge_title, pitch: Lang::bridge_pitch },
    Entry { key: '2', page: Page::Ladder, title: Lang::ladder_title, pitch: Lang::ladder_pitch },
    Entry { key: '3', page: Page::History, title: Lang::history_title, pitch: Lang::history_pitch },
];
const ENTRY_COLUMNS: i32 = 34;
const GAP: i32 = 6;

#[derive(Debug, Clone, Copy)]
enum Command {
    Move(isize),
    OpenChosen,
    Open(usize),
    Quit,
}

const KEYS: [Binding<Command>; 4] = [
    bind(
        Lang::key_choose,
        2,
        &[
            (Key::UP, Command::Move(-1)),
            (Key::DOWN, Command::Move(1)),
            (Key::char('u'), Command::Move(-1)),
            (Key::char('d'), Command::Move(1)),
        ],
    ),
    bind(Lang::key_open, 1, &[(Key::ENTER, Command::OpenChosen)]),
    bind(
        Lang::key_shortcut,
        0,
        &[
            (Key::char(ENTRIES[0].key), Command::Open(0)),
            (Key::char(ENTRIES[1].key), Command::Open(1)),
            (Key::char(ENTRIES[2].key), Command::Open(2)),
        ],
    ),
    bind(Lang::key_quit, 1, &[(Key::char('q'), Command::Quit)]),
];

#[derive(Default)]
pub struct Menu {
    chosen: usize,
    showcase: Showcase,
}

impl Menu {
    fn shift(&mut self, step: isize) {
        self.chosen = super::around(self.chosen, step, ENTRIES.len());
    }

    fn open(&mut self, entry: usize, context: &mut Context) -> Route {
        self.chosen = entry;
        if ENTRIES[entry].page == Page::History {
            context.effects.push(Effect::LoadHistory);
        }
        Route::Go(ENTRIES[entry].page)
    }

    /// `pitch` rows apart, with a line about the chosen one below.
    fn draw_entries(&self, canvas: &mut Canvas, pitch: i32, lang: Lang) {
        for (index, entry) in ENTRIES.iter().enumerate() {
            let is_chosen = index == self.chosen;
            let style = |usual| if is_chosen { theme::SELECTED } else { usual };
            let mut row = canvas.rows(index as i32 * pitch, 1);
            row.hotspot(Target::Key(Key::char(entry.key)));
            row.repeat(0, 0, row.width, ' ', style(theme::PLAIN));
            row.text(
                1,
                0,
                &format!("{} {}", if is_chosen { '▶' } else { ' ' }, entry.key),
                style(theme::ACCENT),
            );
            let x = row.text(6, 0, &measure::pad((entry.title)(lang), 14), style(theme::STRONG));
            row.text(x, 0, (entry.title)(lang.other()), style(theme::MUTED));
        }
        let below = (ENTRIES.len() as i32 - 1) * pitch + 2;
        canvas.centred(below, (ENTRIES[self.chosen].pitch)(lang), theme::MUTED);
    }
}

impl Screen for Menu {
    fn update(&mut self, event: Event, context: &mut Context) -> Route {
        match (keymap::command(&KEYS, &event), &event) {
            (Some(Command::Move(step)), _) => self.shift(step),
            (Some(Command::OpenChosen), _) => return self.open(self.chosen, context),
            (Some(Command::Open(entry)), _) => return self.open(entry, context),
            (Some(Command::Quit), _) => context.effects.push(Effect::Exit(Exit::Quit)),
            (None, Event::Wheel(notches)) => self.shift(*notches as isize),
            (None, _) => super::reject(&event, &Lang::wrong_entry, context),
        }
        Route::Stay
    }

    fn mode(&self) -> Mode {
        Mode::Commanding
    }

    fn outline(&self, view: View) -> Outline {
        let (hints, about) = (keymap::hints(&KEYS), view.lang.guide_menu());
        Outline { title: "dari", status: Vec::new(), hints, about, is_moving: false }
    }

    fn draw(&self, canvas: &mut Canvas, view: View) {
        let scale = if canvas.width >= 110 && canvas.height >= 36 { 2 } else { 1 };
        let (width, rows) = (sprite::TITLE.width() * scale, sprite::TITLE.height() * scale / 2);
        let is_beside = canvas.width >= width + GAP + ENTRY_COLUMNS + 2;
        let needed = if is_beside { rows + 1 } else { rows + 7 };
        let has_pictures = canvas.height - needed - scale >= Showcase::LOWEST;
        let top = if has_pictures { scale } else { ((canvas.height - needed) / 2).max(0) };

        let mut head =
            canvas.middle(if is_beside { width + GAP + ENTRY_COLUMNS } else { ENTRY_COLUMNS });
        let (title_x, entries_x, entries_y) = if is_beside {
            (0, width + GAP, top + 2 * scale - 1)
        } else {
            ((head.width - width) / 2, 0, top + rows + i32::from(head.height > rows + 3))
        };
        sprite::TITLE.draw(&mut head, (title_x, 2 * top), scale, theme::SKY);
        self.draw_entries(
            &mut head.part(entries_x, entries_y, ENTRY_COLUMNS, head.height),
            scale,
            view.lang,
        );

        let below = top + needed;
        if has_pictures {
            self.showcase.draw(&mut canvas.rows(below, canvas.height - below));
        }
        banner::draw(view.banner, canvas, below - 1, entries_y);
    }
}
