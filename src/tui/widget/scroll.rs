//! A place in something longer than its window, and the keys that move it.

use std::cell::Cell;
use std::ops::Range;

use crate::text::Lang;
use crate::tui::event::Event;
use crate::tui::keymap::{self, Binding, Key, bind};

#[derive(Debug, Clone, Copy)]
pub enum Motion {
    Lines(i32),
    Pages(i32),
    Edge(i32),
}

pub const KEYS: [Binding<Motion>; 3] = [
    bind(Lang::key_scroll, 2, &[(Key::UP, Motion::Lines(-1)), (Key::DOWN, Motion::Lines(1))]),
    bind(
        Lang::key_page,
        0,
        &[(Key::PAGE_UP, Motion::Pages(-1)), (Key::PAGE_DOWN, Motion::Pages(1))],
    ),
    bind(Lang::key_ends, 0, &[(Key::HOME, Motion::Edge(-1)), (Key::END, Motion::Edge(1))]),
];

/// A window onto something longer. Only drawing knows the window's size, so drawing settles it.
#[derive(Debug, Default)]
pub struct Scroll {
    offset: Cell<i32>,
    /// How much is shown, and how much there is, as of the last frame.
    extent: Cell<(i32, i32)>,
}

impl Scroll {
    /// Whether the event was for scrolling.
    pub fn update(&mut self, event: &Event) -> bool {
        let motion = Motion::of(event);
        motion.inspect(|&motion| self.shift(motion)).is_some()
    }

    pub fn shift(&mut self, motion: Motion) {
        self.offset.set(self.offset.get().saturating_add(self.distance(motion)).max(0));
    }

    pub fn distance(&self, motion: Motion) -> i32 {
        match motion {
            Motion::Lines(lines) => lines,
            Motion::Pages(pages) => pages * (self.extent.get().0 - 1).max(1),
            Motion::Edge(direction) => direction * i32::MAX,
        }
    }

    pub fn overflows(&self) -> bool {
        let (shown, total) = self.extent.get();
        total > shown
    }

    /// The part of `total` that a window of `shown` covers.
    pub fn window(&self, shown: i32, total: i32) -> Range<i32> {
        self.extent.set((shown, total));
        let start = self.offset.get().min(total - shown).max(0);
        self.offset.set(start);
        start..(start + shown).min(total)
    }

    /// Moves as little as it takes to keep `focus` at least `margin` inside the window.
    pub fn follow(&self, focus: i32, margin: i32, shown: i32) {
        self.offset.set(self.offset.get().min(focus - margin).max(focus + margin + 1 - shown));
    }

    /// Stays put while `focus` is inside the window, and centres it once it is not.
    pub fn recentre(&self, focus: i32, shown: i32) {
        if !(0..shown).contains(&(focus - self.offset.get())) {
            self.offset.set(focus - shown / 2);
        }
    }
}

impl Motion {
    pub fn of(event: &Event) -> Option<Self> {
        match event {
            Event::Wheel(notches) => Some(Self::Lines(notches * 3)),
            _ => keymap::command(&KEYS, event),
        }
    }
}
