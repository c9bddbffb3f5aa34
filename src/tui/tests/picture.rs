//! A frame as text, with or without its styles.

use ratatui::buffer::{Buffer, Cell, CellWidth};
use ratatui::style::{Color, Modifier};

const MARKS: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

/// The cells of each row, but for those that a wide character covers.
fn rows(buffer: &Buffer) -> impl Iterator<Item = Vec<&Cell>> {
    buffer.content.chunks(usize::from(buffer.area.width).max(1)).map(|row| {
        let starts = std::iter::successors(Some(0), |&x| {
            Some(x + usize::from(row.get(x)?.cell_width().max(1)))
        });
        starts.filter_map(|x| row.get(x)).collect()
    })
}

pub fn text(buffer: &Buffer) -> String {
    rows(buffer)
        .map(|row| row.iter().map(|cell| cell.symbol()).chain(["\n"]).collect::<String>())
        .collect()
}

/// The text, then a mark for the style of each cell, then what each mark stands for.
pub fn styled(buffer: &Buffer) -> String {
    let mut styles = Vec::new();
    let mut map = String::new();
    for row in rows(buffer) {
        for cell in row {
            let style = (cell.fg, cell.bg, cell.modifier);
            let is_unseen = cell.symbol() == " "
                && cell.bg == Color::Reset
                && !cell.modifier.contains(Modifier::REVERSED);
            if !is_unseen && !styles.contains(&style) {
                styles.push(style);
            }
            let place = styles.iter().position(|known| *known == style).filter(|_| !is_unseen);
            let mark = place.map_or(' ', |place| MARKS.chars().nth(place).unwrap_or('+'));
            map.extend(std::iter::repeat_n(mark, cell.cell_width().into()));
        }
        map.push('\n');
    }
    let legend: String = MARKS
        .chars()
        .zip(styles)
        .map(|(mark, (fg, bg, modifier))| format!("{mark} {fg} on {bg} {modifier:?}\n"))
        .collect();
    [text(buffer), map, legend]
        .join("\n")
        .lines()
        .map(|line| line.trim_end().to_owned() + "\n")
        .collect()
}
