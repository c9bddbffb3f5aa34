//! The sheet that hides the rungs until the first trace.

use ratatui::text::{Line, Span};

use super::layout::Layout;
use crate::tui::canvas::{Canvas, columns};
use crate::tui::theme;

#[derive(Debug, Clone, Copy)]
pub struct Cover<'a> {
    /// A heading, and then advice: a key, two spaces, and what it does.
    pub caption: &'a [&'a str],
    /// How much of it has rolled away, from 0 to 1.
    pub lifted: f32,
    /// It rolls away ahead of the runner.
    pub is_upward: bool,
}

impl Cover<'_> {
    pub(super) fn draw(&self, canvas: &mut Canvas, layout: &Layout) {
        let whole = canvas.height - 2;
        let rolled = (whole as f32 * self.lifted).ceil() as i32;
        let left = (layout.x_of(layout.rails.start) - layout.pitch / 2).max(0);
        let width = layout.rails.len() as i32 * layout.pitch;
        let mut sheet =
            canvas.part(left, if self.is_upward { 1 } else { 1 + rolled }, width, whole - rolled);
        (0..sheet.height).for_each(|y| sheet.repeat(0, y, width, '░', theme::ink(theme::GLASS)));
        if rolled == 0 {
            self.draw_caption(&mut sheet);
        }
    }

    fn draw_caption(&self, sheet: &mut Canvas) {
        let fitting = self.caption.iter().filter(|line| columns(line) + 2 <= sheet.width);
        let lines: Vec<&str> = fitting.copied().take(sheet.height as usize).collect();
        let Some(widest) = lines.iter().map(|line| columns(line)).max() else { return };
        let padding = i32::from(sheet.height >= lines.len() as i32 + 4);
        let (width, height) = (widest + 2 + 4 * padding, lines.len() as i32 + 2 * padding);
        let mut card =
            sheet.part((sheet.width - width) / 2, (sheet.height - height) / 2, width, height);
        card.clear();
        for (line, y) in lines.iter().zip(padding..) {
            match line.split_once("  ") {
                Some((key, action)) => card.centred_line(
                    y,
                    &Line::from(vec![
                        Span::styled(key, theme::ACCENT),
                        Span::raw(format!(" {action}")),
                    ]),
                ),
                None => card.centred(y, line, theme::STRONG),
            }
        }
    }
}
