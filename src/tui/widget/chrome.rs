//! The frame around every screen: its title and status above, and the key bar below.

use ratatui::symbols::line;

use super::border;
use crate::text::Lang;
use crate::tui::canvas::{Canvas, columns};
use crate::tui::event::Target;
use crate::tui::keymap::{Hint, Key};
use crate::tui::theme;

const WIDE: i32 = 70;

pub struct Chrome<'a> {
    pub title: &'a str,
    /// The most important first: the last ones give way in a narrow window.
    pub status: &'a [String],
    pub hints: &'a [Hint],
    /// The keys of every screen. The first is the help, which always stays in the bar.
    pub everywhere: &'a [Hint],
    pub lang: Lang,
}

/// One hint as the key bar shows it.
struct Slot {
    caps: Vec<(Key, String)>,
    label: &'static str,
}

impl Chrome<'_> {
    pub fn inside<'a>(canvas: &'a mut Canvas) -> Canvas<'a> {
        canvas.part(1, 1, canvas.width - 2, canvas.height - 2)
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        border::draw(canvas, line::ROUNDED, theme::MUTED);
        self.draw_header(canvas);
        self.draw_key_bar(&mut canvas.part(1, canvas.height - 1, canvas.width - 2, 1));
    }

    fn draw_header(&self, canvas: &mut Canvas) {
        let joined = (1..=self.status.len())
            .rev()
            .map(|kept| format!(" {} ", self.status[..kept].join(" · ")));
        let status = joined
            .into_iter()
            .find(|status| columns(status) <= canvas.width - 4)
            .unwrap_or_default();
        let start = canvas.width - 2 - columns(&status);
        if columns(self.title) + 4 < start {
            border::title(canvas, self.title, theme::ACCENT);
        }
        canvas.text(start, 0, &status, theme::STRONG);
    }

    fn draw_key_bar(&self, bar: &mut Canvas) {
        let slots = |hints: &[Hint]| {
            hints.iter().filter_map(|hint| Slot::new(hint, self.lang)).collect::<Vec<_>>()
        };
        let (mut own, mut shared) = (slots(self.hints), slots(self.everywhere));
        // In a narrow window the screen's own keys come before all but the help.
        let optional = if bar.width < WIDE { shared.split_off(1) } else { Vec::new() };
        let mut room = bar.width - shared.iter().map(Slot::width).sum::<i32>();
        let mut fits = |slot: &Slot| {
            let fits = slot.width() <= room;
            room -= if fits { slot.width() } else { 0 };
            fits
        };
        own.retain(&mut fits);
        shared.extend(optional.into_iter().filter(&mut fits));
        let margin = room.clamp(0, 2) / 2;
        own.iter().fold(margin, |x, slot| slot.draw(bar, x));
        let right = bar.width - margin - shared.iter().map(Slot::width).sum::<i32>();
        shared.iter().fold(right, |x, slot| slot.draw(bar, x));
    }
}

impl Slot {
    fn new(hint: &Hint, lang: Lang) -> Option<Self> {
        let caps: Vec<_> = hint
            .keys
            .iter()
            .take(hint.in_bar)
            .map(|&key| (key, format!(" {}", key.cap())))
            .collect();
        (!caps.is_empty()).then(|| Self { caps, label: (hint.label)(lang) })
    }

    fn width(&self) -> i32 {
        self.caps.iter().map(|(_, cap)| columns(cap)).sum::<i32>() + columns(self.label) + 2
    }

    fn draw(&self, bar: &mut Canvas, mut x: i32) -> i32 {
        bar.part(x, 0, self.width(), 1).hotspot(Target::Key(self.caps[0].0));
        for (key, cap) in &self.caps {
            bar.part(x, 0, columns(cap), 1).hotspot(Target::Key(*key));
            x = bar.text(x, 0, cap, theme::ACCENT);
        }
        bar.text(x, 0, &format!(" {} ", self.label), theme::PLAIN)
    }
}
