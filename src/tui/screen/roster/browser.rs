//! Finding a file: by browsing, by typing its path, or by dropping it on the window.

use std::path::{Path, PathBuf};

use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::text::Line;
use ratatui::widgets::Padding;

use crate::input::paste;
use crate::text::{Lang, measure};
use crate::tui::context::Context;
use crate::tui::cursor::{Cursor, Motion};
use crate::tui::event::{Event, Listed, Reply, Target};
use crate::tui::key::Key;
use crate::tui::keymap::{Hint, InBar, Keymap, bind};
use crate::tui::surface::{self, Surface};
use crate::tui::theme;
use crate::tui::widget::field::{Edit, Field};
use crate::tui::widget::list;

#[derive(Debug, Clone, Copy)]
enum Command {
    Open,
    Back,
}

#[derive(Default)]
pub struct Browser {
    folder: PathBuf,
    entries: Vec<Listed>,
    /// Part of a name, which narrows the list, or a path.
    typed: Field,
    cursor: Cursor,
}

fn keymap() -> Keymap<Command> {
    Keymap::new([
        bind(Lang::key_open_file, [(Key::ENTER, Command::Open)]),
        bind(Lang::key_back, [(Key::ESC, Command::Back)]),
    ])
}

/// The field, the list, and the advice.
fn regions(area: Rect) -> [Rect; 3] {
    Layout::vertical([Constraint::Length(3), Constraint::Fill(1), Constraint::Length(2)])
        .areas(surface::middle(area, 78))
}

impl Browser {
    /// Lists the folder that it was last in, or the one that dari was started in.
    pub fn list(&self, context: &mut Context) {
        context.open(if self.entries.is_empty() { ".".into() } else { self.folder.clone() });
    }

    fn shown(&self) -> Vec<&Listed> {
        let wanted = self.typed.text().trim().to_lowercase();
        self.entries.iter().filter(|entry| entry.name.to_lowercase().contains(&wanted)).collect()
    }

    pub fn hints(&self) -> Vec<Hint> {
        [Motion::keymap(InBar::TwoKeys).hints(), keymap().hints()].concat()
    }

    fn open(&self, place: usize, context: &mut Context) {
        let typed = || {
            paste::dropped_file(self.typed.text())
                .unwrap_or_else(|| Path::new(self.typed.text().trim()).to_owned())
        };
        let path = self.shown().get(place).map_or_else(typed, |entry| entry.path.clone());
        context.open(if path.starts_with("~") { path } else { self.folder.join(path) });
    }

    /// Says whether it stays open.
    pub fn update(&mut self, event: &Event, context: &mut Context) -> bool {
        if let Some(path) = event.dropped_file() {
            context.open(path);
            return true;
        }
        match (keymap().command(event), Motion::of(event), event) {
            (Some(Command::Back), ..) => return false,
            (Some(Command::Open), ..) => self.open(self.cursor.chosen, context),
            (.., Event::Click(Target::Item(place))) => self.open(*place, context),

            (.., Event::Reply(Reply::Folder(folder, entries))) => {
                // What is typed while the first listing is on its way is not thrown away.
                let typed = if self.entries.is_empty() {
                    std::mem::take(&mut self.typed)
                } else {
                    Field::default()
                };
                let chosen = entries
                    .iter()
                    .position(|entry| entry.is_file)
                    .filter(|_| typed.filled().is_none())
                    .unwrap_or(0);
                *self = Self {
                    folder: folder.clone(),
                    entries: entries.clone(),
                    typed,
                    cursor: Cursor { chosen, top: 0 },
                };
            }
            (_, Some(motion), _) => self.cursor.shift(
                motion,
                self.shown().len(),
                regions(context.area)[1].height.into(),
            ),
            _ if self.typed.update(event, context) == Edit::Changed => {
                self.cursor = Cursor::default()
            }
            _ => {}
        }
        true
    }

    pub fn render(&self, surface: &mut Surface, area: Rect) {
        let [field, files, advice] = regions(area);
        let lang = surface.lang;
        let entries = self.shown();
        let folder = measure::path(&self.folder);
        let frame = surface::card(
            &measure::clip_start(&folder, usize::from(field.width) - 4),
            theme::ACCENT,
        )
        .padding(Padding::horizontal(1));
        let inside = frame.inner(field);
        surface.show(frame, field);
        self.typed.render(surface, inside, lang.sample_path(), true);

        let line = |place: usize| match entries[place] {
            Listed { is_file: true, name, .. } => Line::styled(name, theme::STRONG),
            Listed { name, .. } => Line::styled(format!("{name}/"), theme::ink(theme::SKY)),
        };
        list::render(surface, files.inner(Margin::new(1, 0)), 0..entries.len(), self.cursor, line);
        surface.advise(lang.advise_browser(), theme::MUTED, advice);
    }
}
