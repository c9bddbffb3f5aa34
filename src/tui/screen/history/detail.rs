//! What stands below the list: how the chosen game ended, and the tally of its line-up.

use super::list::List;
use super::tally::TallySheet;
use crate::game::bridge::Length;
use crate::history::Past;
use crate::tui::canvas::Canvas;
use crate::tui::context::{Context, View};
use crate::tui::screen::bridge::Crossing;
use crate::tui::theme;
use crate::tui::widget::bridge::BridgeScene;
use crate::tui::widget::ladder::{Labels, Still};
use crate::tui::widget::scroll::Scroll;

const TALLY_COLUMNS: i32 = 34;
const NARROWEST_PICTURE: i32 = 36;

enum Picture {
    Bridge(Crossing),
    Ladder(Still),
}

#[derive(Default)]
pub struct Detail {
    /// The place in the list that this is about.
    place: Option<usize>,
    picture: Option<Picture>,
    pub tally: Option<TallySheet>,
}

impl Detail {
    pub fn follow(&mut self, list: &List, context: &Context) {
        let Some(entry) = list.chosen().filter(|_| self.place != Some(list.place())) else {
            return;
        };
        self.place = Some(list.place());
        self.tally = TallySheet::of_chosen(list, self.tally.take());
        self.picture = match &entry.game {
            Past::Bridge(game) => Some(Picture::Bridge(Crossing::new(game.clone(), context.now))),
            Past::Ladder(past) => past.redraw().map(|draw| {
                let labels = Labels::new(draw.names().iter(), draw.foot());
                Picture::Ladder(Still::new(draw.rows().clone(), labels, draw.names().count()))
            }),
        };
    }

    pub fn draw(&self, canvas: &mut Canvas, view: View) {
        let mut width = canvas.width;
        if let Some(tally) = &self.tally {
            width -= TALLY_COLUMNS.max(width / 3);
            width = if width < NARROWEST_PICTURE { 0 } else { width };
            let mut beside = canvas.part(width + 2, 0, canvas.width - width - 2, canvas.height);
            tally.draw(&mut beside, &Scroll::default(), view.lang);
        }
        let mut canvas = canvas.part(0, 0, width, canvas.height);
        match &self.picture {
            _ if width == 0 => {}
            Some(Picture::Bridge(crossing)) => crossing.draw(&mut canvas, view.now, false),
            Some(Picture::Ladder(ladder)) => ladder.draw(&mut canvas),
            None if self.place.is_none() => {
                BridgeScene::waiting(Length::DEFAULT.get(), theme::player(0)).draw(&mut canvas)
            }
            None => {}
        }
    }
}
