//! The past games, newest first, of which one is chosen.

use jiff::tz::TimeZone;

use crate::history::{Entry, Past};
use crate::text::{self, Lang, measure};
use crate::tui::canvas::{Canvas, columns};
use crate::tui::event::Target;
use crate::tui::theme;
use crate::tui::widget::scroll::{Motion, Scroll};
use crate::tui::widget::sheet::{self, Sheet};

/// Below this width the year gives way.
const WIDE: i32 = 60;

pub struct List {
    pub entries: Vec<Entry>,
    zone: TimeZone,
    chosen: usize,
    scroll: Scroll,
}

impl Default for List {
    fn default() -> Self {
        Self::new(Vec::new(), TimeZone::UTC)
    }
}

impl List {
    /// Takes the entries oldest first, as they are stored.
    pub fn new(mut entries: Vec<Entry>, zone: TimeZone) -> Self {
        entries.reverse();
        Self { entries, zone, chosen: 0, scroll: Scroll::default() }
    }

    pub fn chosen(&self) -> Option<&Entry> {
        self.entries.get(self.chosen)
    }

    pub fn place(&self) -> usize {
        self.chosen
    }

    pub fn position(&self) -> Option<String> {
        self.chosen().map(|_| format!("{}/{}", self.chosen + 1, self.entries.len()))
    }

    pub fn choose(&mut self, place: usize) {
        self.chosen = place.min(self.entries.len().saturating_sub(1));
    }

    pub fn shift(&mut self, motion: Motion) {
        self.choose(self.chosen.saturating_add_signed(self.scroll.distance(motion) as isize));
    }

    pub fn draw(&self, canvas: &mut Canvas, lang: Lang) {
        if self.entries.is_empty() {
            let lines = measure::wrap(lang.no_history(), (canvas.width - 2) as usize);
            return canvas.centred_lines(canvas.height / 2 - 1, &lines, theme::PLAIN);
        }
        let total = self.entries.len() as i32;
        self.scroll.follow(self.chosen as i32, 1, canvas.height);
        let window = self.scroll.window(canvas.height, total);
        for (place, y) in window.clone().zip(0..) {
            self.draw_entry(
                &mut canvas.part(0, y, canvas.width - Sheet::GUTTER, 1),
                place as usize,
                lang,
            );
        }
        sheet::draw_scroll_bar(canvas, window, total);
    }

    fn draw_entry(&self, row: &mut Canvas, place: usize, lang: Lang) {
        let (entry, is_chosen) = (&self.entries[place], place == self.chosen);
        let style = |usual| if is_chosen { theme::SELECTED } else { usual };
        row.hotspot(Target::Item(place));
        row.repeat(0, 0, row.width, ' ', style(theme::PLAIN));
        row.put(0, 0, if is_chosen { '▶' } else { ' ' }, style(theme::PLAIN));

        let time = text::history::time(entry, &self.zone);
        let time = time
            .split_once('-')
            .filter(|_| row.width < WIDE)
            .map_or(time.as_str(), |(_, rest)| rest);
        let gap = if row.width < WIDE { 1 } else { 2 };
        let x = row.text(2, 0, time, style(theme::MUTED)) + gap;
        let colour =
            if matches!(entry.game, Past::Bridge(_)) { theme::TEAL } else { theme::VIOLET };
        row.text(x, 0, text::history::kind(&entry.game, lang), style(theme::ink(colour).bold()));
        let x = x + columns(lang.ladder_short()).max(columns(lang.bridge_short())) + gap;
        let outcome = text::history::outcome(&entry.game, lang);
        row.text(
            x,
            0,
            &measure::clip(&outcome, (row.width - x).max(0) as usize),
            style(theme::PLAIN),
        );
    }
}
