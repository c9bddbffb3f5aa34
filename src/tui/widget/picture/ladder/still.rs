//! A small ladder that is only an illustration: on the menu, and above the form.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::band::Label;
use super::geometry::{Camera, Geometry};
use super::picture::{Inside, LadderPicture};
use super::shaft::{Traced, Trail};
use crate::game::ladder::{Paths, Rows, Run};
use crate::game::names::Players;
use crate::tui::theme::{self, Theme};

/// As many as take the first of four to the last prize.
const ROWS: usize = 3;

/// It has as many prizes as names.
pub struct Still {
    pub names: Vec<Label>,
    pub prizes: Vec<Label>,
    /// Whether the first name's path is shown. Over real names it would look like a result.
    pub is_traced: bool,
    pub theme: Theme,
}

impl Still {
    pub const LOWEST: u16 = 5;

    pub fn sample(theme: Theme) -> Self {
        let labels = |texts: [&str; Players::SAMPLE.get()]| texts.map(Label::from).into();
        Self {
            names: labels(["A", "B", "C", "D"]),
            prizes: labels(["·", "·", "·", "★"]),
            is_traced: true,
            theme,
        }
    }
}

impl Widget for &Still {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Some(players) = Players::new(self.names.len()).filter(|_| area.height >= Still::LOWEST)
        else {
            return;
        };
        let rows = Rows::staggered(players, ROWS);
        let paths = Paths::new(&rows, players.get());
        let trail = |top: usize| {
            if top == 0 && self.is_traced {
                Trail::Lit(theme::player(0), Run::WHOLE)
            } else {
                Trail::Untraced
            }
        };
        let picture = LadderPicture {
            geometry: &Geometry::new(area, self.theme, &self.names, &self.prizes, ROWS),
            camera: Camera::default(),
            inside: Inside::Open(Traced { rows: &rows, paths: &paths, trail: &trail }, 1.0),
            name: &theme::name,
            prize: &|rail| {
                (
                    if self.is_traced && paths.end_of(0) == rail {
                        theme::name(0)
                    } else {
                        theme::PLAIN
                    },
                    false,
                )
            },
        };
        picture.render(area, buffer);
    }
}
