//! The widget that draws a ladder: its shaft or its cover, its labels and its scrollbars.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::Widget;

use super::band::Hung;
use super::geometry::{Camera, Geometry};
use super::shaft::{self, Traced};
use crate::game::ladder::OwnRungs;
use crate::tui::theme;
use crate::tui::widget::picture::canvas::Canvas;
use crate::tui::widget::scrollbar::Scrollbar;

pub enum Inside<'a> {
    /// With the strip for own rungs.
    Covered(Option<&'a OwnRungs>),
    /// With the share of the cover that has been lifted.
    Open(Traced<'a>, f32),
}

pub struct LadderPicture<'a> {
    pub geometry: &'a Geometry,
    pub camera: Camera,
    pub inside: Inside<'a>,
    pub name: &'a dyn Fn(usize) -> Style,
    /// The style of the prize under a rail, and whether it lies face down.
    pub prize: &'a dyn Fn(usize) -> (Style, bool),
}

/// The picture is drawn where its geometry is, and `area` only clips it.
impl Widget for &LadderPicture<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let geometry = self.geometry;
        let shaft = &mut Canvas::new(buffer, geometry.shaft.intersection(area), geometry.theme);
        let lifted = match &self.inside {
            Inside::Covered(own) => {
                self.paint_bare_rails(shaft, *own);
                0.0
            }
            Inside::Open(traced, lifted) => {
                shaft::paint(shaft, geometry, self.camera, traced);
                self.paint_breaks(shaft);
                *lifted
            }
        };
        let cover = geometry.cover_area();
        let gone = (f32::from(cover.height) * lifted).round() as u16;
        paint_cover(&mut Canvas::new(
            buffer,
            Rect { y: cover.y + gone, height: cover.height - gone, ..cover },
            geometry.theme,
        ));
        self.paint_labels(&mut Canvas::new(
            buffer,
            geometry.area.intersection(area),
            geometry.theme,
        ));
        self.paint_scrollbars(buffer);
    }
}

/// Frosted glass, on which the light falls in slanting streaks.
fn paint_cover(canvas: &mut Canvas) {
    for y in 0..canvas.height {
        for x in 0..canvas.width {
            let is_streak = matches!((x + 2 * y) % 36, 0..6 | 8..10);
            if canvas.theme.has_pixels() {
                canvas.halves(x, y, [if is_streak { theme::FOAM } else { theme::GLASS }; 2]);
            } else {
                canvas.put(x, y, '░', theme::ink(theme::GLASS));
            }
        }
    }
}

impl LadderPicture<'_> {
    fn paint_bare_rails(&self, canvas: &mut Canvas, own: Option<&OwnRungs>) {
        let geometry = self.geometry;
        let rails = self.geometry.visible_rails(self.camera);
        let column = |rail: usize| geometry.rails[rail] - self.camera.x;
        for rail in rails.clone() {
            for y in 0..canvas.height {
                canvas.put(column(rail), y, '│', theme::MUTED);
            }
        }
        let Some(own) = own.filter(|_| geometry.strip_lines() > 0) else { return };
        for gap in rails.filter(|&gap| gap + 1 < geometry.rails.len()) {
            let left = column(gap);
            let right = column(gap + 1);
            let laid = (0..OwnRungs::ROWS).find(|&row| own.has(row, gap));
            let y = laid.unwrap_or(0) as i32 + geometry.strip_lines() / 4;
            if laid.is_some() {
                canvas.repeat(left, y, right - left, '━', theme::GOLD);
                canvas.put(left, y, '┝', theme::GOLD);
                canvas.put(right, y, '┥', theme::GOLD);
            }
        }
    }

    /// Where rows have scrolled out of the window the rails break off, so that no path seems to
    /// end at the label beyond.
    fn paint_breaks(&self, canvas: &mut Canvas) {
        let last = canvas.height - 1;
        let breaks =
            [(0, self.camera.y > 0), (last, self.camera.y + last + 1 < self.geometry.length)];
        for (y, _) in breaks.into_iter().filter(|(_, is_cut)| *is_cut) {
            canvas.repeat(0, y, canvas.width, ' ', theme::PLAIN);
            for rail in self.geometry.visible_rails(self.camera) {
                canvas.put(self.geometry.rails[rail] - self.camera.x, y, '┆', theme::MUTED);
            }
        }
    }

    fn paint_labels(&self, canvas: &mut Canvas) {
        let geometry = self.geometry;
        let rails = self.geometry.visible_rails(self.camera);
        let top = i32::from(geometry.shaft.y - geometry.area.y);
        let names = Hung { band: &geometry.names, edge: top - 1, away: -1, scroll: self.camera.x };
        let prizes = Hung {
            band: &geometry.prizes,
            edge: top + i32::from(geometry.shaft.height),
            away: 1,
            scroll: self.camera.x,
        };
        for rail in rails.clone() {
            names.paint_stem(canvas, rail, geometry.rails[rail], (self.name)(rail));
            if let (style, false) = (self.prize)(rail) {
                prizes.paint_stem(canvas, rail, geometry.rails[rail], style);
            }
        }
        // Face down first, so that no `?` lands inside a prize that has been turned over.
        for face_down in [true, false] {
            for rail in rails.clone() {
                let (style, is_face_down) = (self.prize)(rail);
                if is_face_down == face_down {
                    prizes.paint(canvas, rail, geometry.rails[rail], style, is_face_down);
                }
            }
        }
        for rail in rails {
            names.paint(canvas, rail, geometry.rails[rail], (self.name)(rail), false);
        }
    }

    fn paint_scrollbars(&self, buffer: &mut Buffer) {
        let Geometry { area, shaft, width, length, .. } = *self.geometry;
        let has_row = shaft.bottom() + (self.geometry.prizes.rows as u16) < area.bottom();
        let bar = |is_upright: bool, first: i32, page: u16, total: i32| Scrollbar {
            is_upright,
            first: first as usize,
            page: page.into(),
            total: total as usize,
        };
        if has_row {
            bar(false, self.camera.x, area.width, width).render(area, buffer);
        }
        if let Inside::Open(..) = self.inside {
            bar(true, self.camera.y, shaft.height, length).render(shaft, buffer);
        }
    }
}
