//! A question, and the two buttons that may answer it.

use crate::tui::canvas::{Canvas, columns};
use crate::tui::event::Target;
use crate::tui::keymap::Key;
use crate::tui::theme;

pub struct Prompt<'a>(pub &'a str);

impl Prompt<'_> {
    /// A question that needs two lines breaks before its parenthesis, if both halves then fit.
    fn lines(&self, canvas: &Canvas) -> Vec<&str> {
        let wrapped = canvas.wrap(self.0);
        let halves = self.0.find(" (").map(|space| vec![&self.0[..space], &self.0[space + 1..]]);
        let fit = |halves: &Vec<&str>| halves.iter().all(|half| columns(half) <= canvas.width);
        halves.filter(|halves| wrapped.len() > 1 && fit(halves)).unwrap_or(wrapped)
    }

    pub fn rows(&self, canvas: &Canvas) -> i32 {
        self.lines(canvas).len() as i32
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        canvas.centred_lines(0, &self.lines(canvas), theme::STRONG);
    }
}

pub struct Buttons<'a> {
    pub choices: [(Key, &'a str); 2],
    pub chosen: usize,
}

impl Buttons<'_> {
    const GAP: i32 = 2;

    pub fn draw(&self, canvas: &mut Canvas) {
        let labels = self.choices.map(|(key, label)| format!("{} {label}", key.cap()));
        let width = labels.iter().map(|label| columns(label) + 4).sum::<i32>() + Self::GAP;
        let mut x = (canvas.width - width) / 2;
        for (index, label) in labels.iter().enumerate() {
            let (text, style) = if index == self.chosen {
                (format!("[ {label} ]"), theme::SELECTED)
            } else {
                (format!("  {label}  "), theme::PLAIN)
            };
            canvas.part(x, 0, columns(&text), 1).hotspot(Target::Key(self.choices[index].0));
            x = canvas.text(x, 0, &text, style) + Self::GAP;
        }
    }
}
