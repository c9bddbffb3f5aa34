//! The lines above and below every screen, which hold its title, its status and the key bar.
//!
//! There are none at the sides, because 28 rails need all of 80 columns.

use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};

use crate::text::Lang;
use crate::tui::event::Target;
use crate::tui::key::Key;
use crate::tui::keymap::{Hint, InBar};
use crate::tui::surface::{self, Surface, columns};
use crate::tui::theme;

pub struct Chrome<'a> {
    pub title: &'a str,
    /// The most important first: the last ones give way in a narrow window.
    pub status: &'a [String],
    pub hints: &'a [Hint],
    /// The keys of every screen. All but the last, the language, always stay in the bar.
    pub everywhere: &'a [Hint],
}

/// One hint as the key bar shows it.
struct Slot {
    caps: Vec<(Key, String)>,
    label: String,
    width: u16,
}

fn regions(whole: Rect) -> [Rect; 3] {
    [
        surface::row(whole, 0),
        whole.inner(Margin::new(0, 1)),
        surface::row(whole, usize::from(whole.height) - 1),
    ]
}

impl Chrome<'_> {
    pub fn inside(whole: Rect) -> Rect {
        regions(whole)[1]
    }

    pub fn render(&self, surface: &mut Surface, whole: Rect) {
        let title = Line::from(vec![
            Span::styled("─", theme::MUTED),
            Span::styled(format!(" {} ", self.title), theme::ACCENT),
        ]);
        let room = whole.width.saturating_sub(surface::line_columns(&title) + 2);
        let mut joined = (1..=self.status.len())
            .rev()
            .map(|kept| format!(" {} ", self.status[..kept].join(" · ")));
        let status = joined.find(|status| columns(status) <= room).unwrap_or_default();
        let status = Line::from(vec![
            Span::styled(status, theme::STRONG.fg(ratatui::style::Color::Reset)),
            Span::styled("─", theme::MUTED),
        ]);
        let [top, _, bottom] = regions(whole);
        for position in top.positions().chain(bottom.positions()) {
            surface.buffer[position].set_symbol("─").set_style(theme::MUTED);
        }
        surface.show(title, top);
        surface.show(status.right_aligned(), top);
        self.render_key_bar(surface, bottom.inner(Margin::new(1, 0)));
    }

    fn render_key_bar(&self, surface: &mut Surface, bar: Rect) {
        let slots = |hints: &[Hint]| {
            hints
                .iter()
                .filter(|hint| hint.is_in_bar())
                .map(|hint| Slot::new(hint, surface.lang))
                .collect::<Vec<_>>()
        };
        let mut own = slots(self.hints);
        let mut shared = slots(self.everywhere);
        let optional = shared.pop();
        let mut room = bar.width.saturating_sub(shared.iter().map(|slot| slot.width).sum());
        let mut fits = |slot: &Slot| room.checked_sub(slot.width).map(|left| room = left).is_some();
        own.retain(&mut fits);
        shared.extend(optional.into_iter().filter(&mut fits));
        let width = |slots: &[Slot]| slots.iter().map(|slot| slot.width).sum();
        let left = Rect { width: width(&own), ..bar };
        let right = Rect { x: bar.right() - width(&shared), width: width(&shared), ..bar };
        for (slots, area) in [(own, left), (shared, right)] {
            surface.clear(area);
            slots.iter().fold(area, |rest, slot| slot.render(surface, rest));
        }
    }
}

impl Slot {
    fn new(hint: &Hint, lang: Lang) -> Self {
        let shown = if hint.in_bar == InBar::TwoKeys { 2 } else { 1 };
        let caps: Vec<_> =
            hint.keys.iter().take(shown).map(|&key| (key, format!(" {}", key.cap()))).collect();
        let label = format!(" {} ", (hint.label)(lang));
        Self {
            width: caps.iter().map(|(_, cap)| columns(cap)).sum::<u16>() + columns(&label),
            caps,
            label,
        }
    }

    /// Draws from the left of `area`, and gives what is left of it.
    fn render(&self, surface: &mut Surface, area: Rect) -> Rect {
        let caps = self.caps.iter().map(|(key, cap)| (*key, Span::styled(cap, theme::ACCENT)));
        caps.chain([(self.caps[0].0, Span::raw(&self.label))]).fold(area, |rest, (key, span)| {
            let taken = Rect { width: columns(&span.content).min(rest.width), ..rest };
            surface.hotspot(taken, Target::Key(key));
            surface.show(span, taken);
            Rect { x: taken.right(), width: rest.width - taken.width, ..rest }
        })
    }
}
