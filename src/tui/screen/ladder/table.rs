//! A draw's results as lines: everyone's `name : prize`, and who shares each prize.

use ratatui::text::{Line, Span};

use crate::game::ladder::Draw;
use crate::text::{Lang, ladder, measure};
use crate::tui::canvas::columns;
use crate::tui::theme;
use crate::tui::widget::sheet;

const SEPARATOR: &str = " : ";
const GAP: i32 = 3;

pub struct Table {
    results: Vec<(String, String)>,
    /// Each prize with its winners. In the order typed, but with the blank last.
    groups: Vec<(String, Vec<usize>)>,
    /// The prize that most players get, if there is one.
    blank: Option<String>,
    widest: (i32, i32),
}

impl Table {
    /// `widest` is the columns of the widest name and of the widest prize.
    pub fn new(draw: &Draw, widest: (i32, i32)) -> Self {
        let results = draw.results();
        let mut groups: Vec<(String, Vec<usize>)> = Vec::new();
        for prize in draw.recipe().line_up.prizes().iter() {
            if groups.iter().all(|(known, _)| known != prize) {
                let winners = (0..results.len()).filter(|&player| results[player].1 == prize);
                groups.push((prize.to_owned(), winners.collect()));
            }
        }
        let blank = groups
            .iter()
            .find(|(_, winners)| winners.len() * 2 > results.len())
            .map(|(prize, _)| prize.clone());
        groups.sort_by_key(|(prize, _)| blank.as_ref() == Some(prize));
        let results =
            results.into_iter().map(|(name, prize)| (name.into(), prize.into())).collect();
        Self { results, groups, blank, widest }
    }

    fn pitch(&self) -> i32 {
        self.widest.0 + columns(SEPARATOR) + self.widest.1 + GAP
    }

    fn has_groups(&self) -> bool {
        self.groups.len() < self.results.len()
    }

    /// About the columns that it takes to show all of the table on `rows` rows.
    pub fn width_for(&self, rows: i32) -> i32 {
        let for_groups = if self.has_groups() { 2 + 2 * self.groups.len() as i32 } else { 0 };
        let down = (rows - for_groups).max(rows / 2).max(1);
        self.results.len().div_ceil(down as usize) as i32 * self.pitch() - GAP
    }

    pub fn lines(&self, width: i32, lang: Lang) -> Vec<Line<'static>> {
        let mut lines =
            if self.pitch() - GAP <= width { self.grid(width) } else { self.wrapped(width) };
        if self.has_groups() {
            lines.extend([Line::default(), Line::styled(lang.by_prize(), theme::ACCENT)]);
            lines.extend(
                self.groups.iter().flat_map(|(prize, winners)| self.group(prize, winners, width)),
            );
        }
        lines
    }

    fn is_blank(&self, prize: &str) -> bool {
        self.blank.as_deref() == Some(prize)
    }

    /// Names are set to the right, so that the colons line up.
    fn grid(&self, width: i32) -> Vec<Line<'static>> {
        // A short list reads best as one column.
        let across =
            if self.results.len() <= 8 { 1 } else { ((width + GAP) / self.pitch()) as usize };
        let cell = |player: usize| {
            let (name, prize) = &self.results[player];
            let indent = " ".repeat((self.widest.0 - columns(name)) as usize);
            let style = if self.is_blank(prize) { theme::PLAIN } else { theme::STRONG };
            [
                Span::styled(indent + name, theme::name(player)),
                Span::styled(SEPARATOR, theme::MUTED),
                Span::styled(measure::pad(prize, (self.widest.1 + GAP) as usize), style),
            ]
        };
        let down = self.results.len().div_ceil(across);
        (0..down)
            .map(|row| (row..self.results.len()).step_by(down).flat_map(cell).collect())
            .collect()
    }

    fn wrapped(&self, width: i32) -> Vec<Line<'static>> {
        let lines = self.results.iter().enumerate().flat_map(|(player, (name, prize))| {
            let line = ladder::result_line(name, prize);
            sheet::paragraph(&line, width as usize, theme::name(player))
        });
        lines.collect()
    }

    fn group(&self, prize: &str, winners: &[usize], width: i32) -> Vec<Line<'static>> {
        let names: Vec<&str> =
            winners.iter().map(|&player| self.results[player].0.as_str()).collect();
        let heading = format!("{prize} ({})", winners.len());
        let style = if self.is_blank(prize) { theme::MUTED } else { theme::GOLD };
        sheet::entry((&heading, style), &names.join(", "), width)
    }
}
