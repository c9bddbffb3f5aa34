//! A card for each prize or team, with the names of its holders.

use ratatui::layout::{Constraint, Flex, Layout, Rect, Size};
use ratatui::style::Color;
use ratatui::text::Line;

use crate::text::measure;
use crate::tui::surface::{self, Surface};
use crate::tui::theme;

const NARROWEST: u16 = 14;

pub struct Card {
    pub title: String,
    pub members: Vec<String>,
    pub colour: Color,
}

/// Cards of one size, in rows. If they do not all fit, they are shown a page at a time.
pub struct Cards {
    cards: Vec<Card>,
    size: Size,
    /// The columns that a name takes, with the gap after it.
    pitch: u16,
    abreast: usize,
    /// How many rows of cards a page has.
    tiers: usize,
}

impl Cards {
    /// The fewest pages, with the fewest columns of names. `None` if not even one card fits.
    pub fn fit(cards: Vec<Card>, room: Size) -> Option<Self> {
        let names = cards.iter().flat_map(|card| &card.members).map(String::as_str);
        let pitch = measure::widest(names) as u16 + 2;
        let title = measure::widest(cards.iter().map(|card| card.title.as_str())) as u16;
        let largest = cards.iter().map(|card| card.members.len()).max()?;
        let layouts = (1..=room.width / pitch).filter_map(|columns| {
            let rows = u16::try_from(largest.div_ceil(columns.into()) + 2).ok()?;
            let size = Size::new(
                (columns * pitch + 2)
                    .max(title + 4)
                    .max(NARROWEST.min(room.width / cards.len().min(7) as u16 - 1)),
                rows,
            );
            let abreast = usize::from((room.width + 1) / (size.width + 1));
            let tiers = usize::from(room.height / size.height);
            (abreast * tiers > 0).then_some((size, abreast, tiers))
        });
        let (size, abreast, tiers) =
            layouts.min_by_key(|(_, abreast, tiers)| cards.len().div_ceil(abreast * tiers))?;
        // Even rows look better than a full one over a short one.
        let tiers = tiers.min(cards.len().div_ceil(abreast));
        let abreast = abreast.min(cards.len().div_ceil(tiers));
        Some(Self { cards, size, pitch, abreast, tiers })
    }

    pub fn rows(&self) -> u16 {
        self.tiers as u16 * self.size.height
    }

    pub fn pages(&self) -> usize {
        self.cards.len().div_ceil(self.abreast * self.tiers)
    }

    pub fn render(&self, page: usize, surface: &mut Surface, area: Rect) {
        let page = page.min(self.pages() - 1);
        let rows = self.cards.chunks(self.abreast).skip(page * self.tiers).take(self.tiers);
        for (cards, y) in rows.zip((area.y..).step_by(self.size.height.into())) {
            let places = Layout::horizontal(vec![Constraint::Length(self.size.width); cards.len()])
                .flex(Flex::Center)
                .spacing(1)
                .split(Rect { y, height: self.size.height, ..area });
            for (card, &place) in cards.iter().zip(places.iter()) {
                self.render_card(card, surface, place);
            }
        }
        surface.scrollbar(area, page, 1, self.pages());
    }

    fn render_card(&self, card: &Card, surface: &mut Surface, area: Rect) {
        let frame = surface::card(&card.title, theme::ink(card.colour));
        let inside = frame.inner(area);
        surface.show(frame, area);
        let columns = card.members.chunks(inside.height.max(1).into());
        let width = columns.len() as u16 * self.pitch - 2;
        let left = surface::middle(inside, width).x;
        for (names, x) in columns.zip((left..).step_by(self.pitch.into())) {
            for (name, row) in names.iter().zip(inside.rows()) {
                surface.show(
                    Line::styled(name, theme::STRONG),
                    Rect { x, width: self.pitch - 2, ..row },
                );
            }
        }
    }
}
