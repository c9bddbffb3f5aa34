//! The labels at one end of the rails: side by side, staggered, or set from top to bottom.

use ratatui::style::{Color, Modifier, Style};

use crate::text::{glyphs, measure};
use crate::tui::theme;
use crate::tui::widget::large::{self, Scale};
use crate::tui::widget::picture::canvas::Canvas;

/// An upright label has at most this many rows. A longer one lies flat beyond the others.
const UPRIGHT_ROWS: usize = 4;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Label {
    pub text: String,
    /// What will do where the text is wider than its rail's room.
    pub brief: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Dress {
    Plain,
    Boxed,
    Large,
}

/// What a band has to fit in.
#[derive(Debug, Clone, Copy)]
pub struct Room<'a> {
    /// The column of each rail.
    pub rails: &'a [i32],
    pub pitch: usize,
    pub width: i32,
    pub rows: usize,
    pub finest: Dress,
}

#[derive(Debug, Clone)]
pub struct Placed {
    pub x: i32,
    pub width: i32,
    /// The rows between it and the shaft.
    pub distance: i32,
    lines: Vec<String>,
}

#[derive(Debug, Clone)]
pub struct Band {
    pub rows: i32,
    pub labels: Vec<Placed>,
    pub dress: Dress,
}

impl From<&str> for Label {
    fn from(text: &str) -> Self {
        Self { text: text.to_owned(), brief: None }
    }
}

fn wrapped(text: &str, width: usize) -> Vec<String> {
    measure::wrap(text, width.max(measure::widest(text.split(' '))))
        .into_iter()
        .map(String::from)
        .collect()
}

/// One syllable or two letters to a row. `김민준 (2)` ends in a bare 2.
fn upright(text: &str) -> Vec<String> {
    measure::wrap(&text.replace(['(', ')'], ""), 2).into_iter().map(String::from).collect()
}

impl Band {
    pub fn new(labels: &[Label], room: Room) -> Self {
        let texts: Vec<&str> = labels
            .iter()
            .map(|label| {
                label
                    .brief
                    .as_deref()
                    .filter(|_| measure::width(&label.text) >= room.pitch.max(3))
                    .unwrap_or(&label.text)
            })
            .collect();
        let widest = measure::widest(texts.iter().copied());
        let lay = |shape: &dyn Fn(&str) -> Vec<String>| {
            Self::lay(texts.iter().map(|text| (shape(text), 0)), room, 1)
        };
        let flat = lay(&|text| vec![text.to_owned()]);
        if room.finest == Dress::Large
            && texts
                .iter()
                .all(|text| glyphs::can_enlarge(text) && glyphs::width(text) + 2 <= room.pitch)
        {
            return Self { rows: large::ROWS.into(), dress: Dress::Large, ..flat };
        } else if room.finest >= Dress::Boxed && widest + 5 <= room.pitch {
            return Self { rows: 3, dress: Dress::Boxed, ..flat };
        }
        let is_wide = |text: &&&str| measure::glyphs(text).any(|(_, width)| width > 1);
        let stands_up = room.pitch < 4
            && (widest <= 2 || texts.iter().filter(is_wide).count() * 2 >= texts.len());
        let fits = |band: &Self, most: usize| band.rows as usize <= room.rows.min(most);
        let found = (stands_up
            .then(|| Self::upright(&texts, room))
            .filter(|band| fits(band, usize::MAX)))
        .or_else(|| fits(&flat, 1).then(|| flat.clone()))
        .or_else(|| Some(lay(&|text| wrapped(text, room.pitch - 1))).filter(|band| fits(band, 2)))
        .or_else(|| fits(&flat, 2).then(|| flat.clone()))
        // Two tiers of two lines, each between the stems of its neighbours.
        .or_else(|| {
            Some(lay(&|text| wrapped(text, 2 * room.pitch - 2))).filter(|band| fits(band, 4))
        })
        .or_else(|| fits(&flat, usize::MAX).then(|| flat.clone()));
        found.unwrap_or_else(|| {
            let mut cut = (2..widest.min(room.rows * room.pitch * 2))
                .rev()
                .map(|width| lay(&|text| vec![measure::clip(text, width).into_owned()]));
            let initials = || {
                Self::lay(
                    texts
                        .iter()
                        .map(|text| (upright(text).into_iter().take(room.rows).collect(), 0)),
                    room,
                    0,
                )
            };
            if stands_up {
                initials()
            } else {
                cut.find(|band| fits(band, usize::MAX)).unwrap_or_else(initials)
            }
        })
    }

    fn upright(texts: &[&str], room: Room) -> Self {
        let columns: Vec<Vec<String>> = texts.iter().map(|text| upright(text)).collect();
        let rows =
            columns.iter().map(Vec::len).filter(|&rows| rows <= UPRIGHT_ROWS).max().unwrap_or(0);
        let shape = |(column, text): (Vec<String>, &&str)| {
            if column.len() <= rows { (column, 0) } else { (vec![(*text).to_owned()], rows) }
        };
        Self::lay(columns.into_iter().zip(texts).map(shape), room, 0)
    }

    /// Puts each label, from the left, as near to the shaft as it can be without touching another.
    /// A shape is its lines, and the least distance that it keeps.
    fn lay(shapes: impl Iterator<Item = (Vec<String>, usize)>, room: Room, gap: i32) -> Self {
        // For each row, the first column that is still free.
        let mut free: Vec<i32> = Vec::new();
        let place = |((lines, least), rail): ((Vec<String>, usize), &i32)| {
            let width = measure::widest(lines.iter().map(String::as_str)) as i32;
            let x = (rail - (width - 1) / 2).min(room.width - width).max(0);
            let distance = (least..)
                .find(|&row| free.iter().skip(row).take(lines.len()).all(|&free| free <= x))
                .unwrap_or(least);
            free.resize(free.len().max(distance + lines.len()), 0);
            free[distance..distance + lines.len()]
                .fill(x + width + if least > 0 { 1 } else { gap });
            Placed { x, width, distance: distance as i32, lines }
        };
        let labels = shapes.zip(room.rails).map(place).collect();
        Self { rows: free.len().max(1) as i32, labels, dress: Dress::Plain }
    }

    pub fn extent(&self, rail: usize) -> Extent {
        let Placed { x, width, distance, ref lines } = self.labels[rail];
        let rows = self.rows;
        match self.dress {
            Dress::Plain => Extent { x, distance, width, rows: lines.len() as i32 },
            Dress::Boxed => Extent { x: x - 2, distance: 0, width: width + 4, rows },
            Dress::Large => Extent { x: x - width * 7 / 2, distance: 0, width: width * 8, rows },
        }
    }
}

/// The cells that a label takes, with its box or its large letters.
pub struct Extent {
    pub x: i32,
    /// The rows between it and the shaft.
    pub distance: i32,
    pub width: i32,
    pub rows: i32,
}

/// A band in its place on the screen.
pub struct Hung<'a> {
    pub band: &'a Band,
    /// The row next to the shaft.
    pub edge: i32,
    /// The way that leads away from the shaft: -1 or 1.
    pub away: i32,
    pub scroll: i32,
}

impl Hung<'_> {
    fn top(&self, distance: i32, rows: i32) -> i32 {
        let Self { edge, away, .. } = *self;
        (edge + away * distance).min(edge + away * (distance + rows - 1))
    }

    /// The line from a label that stands back to its rail. Labels are drawn over it.
    pub fn paint_stem(&self, canvas: &mut Canvas, rail: usize, column: i32, style: Style) {
        let stem = 0..self.band.labels[rail].distance;
        for row in stem {
            canvas.put(
                column - self.scroll,
                self.top(row, 1),
                '│',
                style.not_reversed().not_bold(),
            );
        }
    }

    /// A label that lies face down is a `?` next to its rail, which tells nothing of its size.
    pub fn paint(
        &self,
        canvas: &mut Canvas,
        rail: usize,
        column: i32,
        style: Style,
        is_face_down: bool,
    ) {
        let hidden = Placed { x: column, width: 1, distance: 0, lines: vec!["?".to_owned()] };
        let Placed { x, width, distance, lines } =
            if is_face_down { &hidden } else { &self.band.labels[rail] };
        let x = x - self.scroll;
        let top = self.top(0, self.band.rows);
        match self.band.dress {
            Dress::Plain => {
                for (line, y) in lines.iter().zip(self.top(*distance, lines.len() as i32)..) {
                    canvas.text(x + (width - measure::width(line) as i32) / 2, y, line, style);
                }
            }
            Dress::Boxed => {
                let line = style.not_reversed().not_bold();
                let bar = "─".repeat(*width as usize + 2);
                canvas.text(x - 2, top, &format!("╭{bar}╮"), line);
                canvas.text(x - 2, top + 2, &format!("╰{bar}╯"), line);
                for x in [x - 2, x + width + 1] {
                    canvas.put(x, top + 1, '│', line);
                }
                canvas.text(x - 1, top + 1, &format!(" {} ", lines[0]), style);
                canvas.put(
                    column - self.scroll,
                    self.edge,
                    if self.away < 0 { '┬' } else { '┴' },
                    line,
                );
            }
            Dress::Large => {
                let left = column - self.scroll - glyphs::width(&lines[0]) as i32 / 2;
                let colour = style.fg.unwrap_or(Color::Reset);
                let ink = if canvas.theme.has_pixels() { colour } else { Color::Reset };
                for inked in large::cells(&lines[0], Scale::SMALLEST, 0) {
                    let (glyph, style) = inked.look(ink, Color::Reset);
                    canvas.put(left + inked.x as i32, top + inked.y as i32, glyph, style);
                }
                if style.add_modifier.contains(Modifier::REVERSED) {
                    canvas.repeat(
                        left,
                        top + self.band.rows - 1,
                        glyphs::width(&lines[0]) as i32,
                        '━',
                        theme::ink(colour),
                    );
                }
            }
        }
    }
}
