//! Moving through a list that may be longer than its window.

use std::ops::Range;

use super::event::Event;
use super::key::Key;
use super::keymap::{InBar, Keymap, bind};
use crate::text::Lang;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Motion {
    Rows(isize),
    Pages(isize),
    First,
    Last,
}

/// The chosen entry, and the first that is shown.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Cursor {
    pub chosen: usize,
    pub top: usize,
}

/// The place `step` away among `count` places whose ends join.
pub fn around(place: usize, step: isize, count: usize) -> usize {
    (place as isize + step).rem_euclid(count.max(1) as isize) as usize
}

impl Motion {
    pub fn keymap(in_bar: InBar) -> Keymap<Self> {
        Keymap::new([
            bind(Lang::key_move, [(Key::UP, Self::Rows(-1)), (Key::DOWN, Self::Rows(1))])
                .in_bar(in_bar),
            bind(
                Lang::key_page,
                [(Key::PAGE_UP, Self::Pages(-1)), (Key::PAGE_DOWN, Self::Pages(1))],
            )
            .in_bar(InBar::Hidden),
            bind(Lang::key_ends, [(Key::HOME, Self::First), (Key::END, Self::Last)])
                .in_bar(InBar::Hidden),
        ])
    }

    pub fn of(event: &Event) -> Option<Self> {
        match event {
            Event::Wheel(notches) => Some(Self::Rows(*notches)),
            Event::Key(_) => Self::keymap(InBar::Hidden).command(event),
            _ => None,
        }
    }

    /// Where it leads from `place`, among the places from 0 to `last`.
    pub fn from(self, place: usize, last: usize, page: usize) -> usize {
        match self {
            Self::Rows(rows) => place.min(last).saturating_add_signed(rows),
            Self::Pages(pages) => {
                place.min(last).saturating_add_signed(pages * page.max(1) as isize)
            }
            Self::First => 0,
            Self::Last => last,
        }
        .min(last)
    }
}

impl Cursor {
    pub fn shift(&mut self, motion: Motion, count: usize, page: usize) {
        self.chosen = motion.from(self.chosen, count.saturating_sub(1), page);
        *self = self.fitted(count, page);
    }

    /// The same choice in a window of `page` rows, which has moved as little as it can.
    pub fn fitted(self, count: usize, page: usize) -> Self {
        let chosen = self.chosen.min(count.saturating_sub(1));
        let page = page.max(1);
        Self {
            chosen,
            top: self
                .top
                .clamp((chosen + 1).saturating_sub(page), chosen)
                .min(count.saturating_sub(page)),
        }
    }

    pub fn window(self, count: usize, page: usize) -> Range<usize> {
        let top = self.fitted(count, page).top;
        top..count.min(top + page)
    }
}
