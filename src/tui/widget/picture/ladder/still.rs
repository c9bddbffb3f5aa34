//! A small ladder that is only an illustration: on the menu, and above the form.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::band::Label;
use super::geometry::{Camera, Geometry};
use super::picture::{Inside, LadderPicture};
use super::shaft::{Traced, Trail};
use crate::game::ladder::{Height, Paths, Rows, Run};
use crate::game::names::Players;
use crate::game::seed::{Seed, Source};
use crate::tui::theme::{self, Theme};

/// Chosen for a first path that crosses the whole of a ladder of four.
const SEED: &str = "dari25";
const ROWS: usize = 5;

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
        // Many names stand upright, and need rows of their own.
        let labels = if self.names.len() * 8 > usize::from(area.width) { 6 } else { 2 };
        let height = Height::new(usize::from(area.height).saturating_sub(labels).clamp(1, ROWS))
            .filter(|_| area.height >= Still::LOWEST);
        let (Some(players), Some(height), Ok(seed)) =
            (Players::new(self.names.len()), height, Seed::new(SEED, Source::Supplied))
        else {
            return;
        };
        let rows = Rows::flip(players, height, &mut seed.coin());
        let paths = Paths::new(&rows, players.get());
        let trail = |top: usize| {
            if top == 0 && self.is_traced {
                Trail::Lit(theme::player(0), Run::WHOLE)
            } else {
                Trail::Untraced
            }
        };
        let picture = LadderPicture {
            geometry: &Geometry::new(area, self.theme, &self.names, &self.prizes, height.get()),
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
