//! A short list in a box, of which any entries are ticked.

use ratatui::text::{Line, Span};

use super::dialog::{Dialog, Outcome};
use super::list;
use crate::game::profiles::Column;
use crate::text::measure::{self, excerpt};
use crate::text::{Lang, Phrase};
use crate::tui::context::Context;
use crate::tui::cursor::{Cursor, Motion};
use crate::tui::event::{Event, Target};
use crate::tui::key::Key;
use crate::tui::keymap::{Hint, InBar, Keymap, bind};
use crate::tui::surface::{Surface, columns};
use crate::tui::theme;

pub struct Checklist {
    title: Phrase,
    entries: Vec<Checkbox>,
    cursor: Cursor,
}

struct Checkbox {
    label: String,
    is_ticked: bool,
}

#[derive(Debug, Clone, Copy)]
enum Command {
    Tick,
    Done,
    Cancel,
}

fn keymap() -> Keymap<Command> {
    Keymap::new([
        bind(Lang::key_tick, [(Key::SPACE, Command::Tick)]),
        bind(Lang::key_done, [(Key::ENTER, Command::Done)]),
        bind(Lang::key_cancel, [(Key::ESC, Command::Cancel)]),
    ])
}

impl Checklist {
    /// Columns by their headings alone, because the room may be watching. Of two with the same
    /// heading, either can tick it.
    pub fn of_columns<'a>(
        title: Phrase,
        offered: impl IntoIterator<Item = &'a Column>,
        is_ticked: impl Fn(&Column) -> bool,
    ) -> Self {
        let mut entries: Vec<Checkbox> = Vec::new();
        for column in offered {
            match entries.iter_mut().find(|entry| entry.label == column.heading) {
                Some(entry) => entry.is_ticked |= is_ticked(column),
                None => entries
                    .push(Checkbox { label: column.heading.clone(), is_ticked: is_ticked(column) }),
            }
        }
        Self { title, entries, cursor: Cursor::default() }
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    fn tick(&mut self, place: usize) {
        if let Some(entry) = self.entries.get_mut(place) {
            entry.is_ticked = !entry.is_ticked;
            self.cursor.chosen = place;
        }
    }
}

impl Dialog for Checklist {
    type Answer = Vec<String>;

    /// Enter gives the labels that are ticked.
    fn update(&mut self, event: &Event, context: &mut Context) -> Outcome<Vec<String>> {
        match (keymap().command(event), Motion::of(event), event) {
            (Some(Command::Done), ..) => {
                let ticked = self.entries.iter().filter(|entry| entry.is_ticked);
                return Outcome::Answered(ticked.map(|entry| entry.label.clone()).collect());
            }
            (Some(Command::Cancel), ..) => return Outcome::Cancelled,
            (Some(Command::Tick), ..) => self.tick(self.cursor.chosen),
            (.., Event::Click(Target::Item(place))) => self.tick(*place),
            (_, Some(motion), _) => {
                self.cursor.shift(motion, self.entries.len(), usize::from(context.area.height - 2))
            }
            _ => {}
        }
        Outcome::Open
    }

    fn hints(&self) -> Vec<Hint> {
        [keymap().hints(), Motion::keymap(InBar::TwoKeys).hints()].concat()
    }

    fn render(&self, surface: &mut Surface) {
        let title = (self.title)(surface.lang);
        let labels: Vec<String> = self.entries.iter().map(|entry| excerpt(&entry.label)).collect();
        let width = measure::widest(labels.iter().map(String::as_str)) as u16 + 6;
        let inside = surface.popup(title, (width.max(columns(title) + 2), labels.len() as u16));
        list::render(surface, inside, 0..labels.len(), self.cursor, |place| {
            let (mark, style) = if self.entries[place].is_ticked {
                ('●', theme::STRONG)
            } else {
                ('○', theme::PLAIN)
            };
            Line::from(Span::styled(format!("{mark} {}", labels[place]), style))
        });
    }
}
