//! A ladder as a widget.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::{Scrollbar, ScrollbarOrientation, ScrollbarState, StatefulWidget, Widget};

use super::band::Hung;
use super::geometry::{Camera, Geometry};
use super::shaft::{self, Traced};
use crate::game::ladder::OwnRungs;
use crate::tui::theme;
use crate::tui::widget::picture::canvas::Canvas;

pub enum Inside<'a> {
    /// With the strip for own rungs, and the gap in it that a key would fill.
    Covered(Option<(&'a OwnRungs, usize)>),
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

fn paint_cover(canvas: &mut Canvas) {
    (0..canvas.height)
        .for_each(|y| canvas.repeat(0, y, canvas.width, '░', theme::ink(theme::GLASS)));
}

impl LadderPicture<'_> {
    fn paint_bare_rails(&self, canvas: &mut Canvas, own: Option<(&OwnRungs, usize)>) {
        let (geometry, rails) = (self.geometry, self.geometry.visible_rails(self.camera));
        let column = |rail: usize| geometry.rails[rail] - self.camera.x;
        rails.clone().for_each(|rail| {
            (0..canvas.height).for_each(|y| canvas.put(column(rail), y, '│', theme::MUTED))
        });
        let Some((own, offered)) = own.filter(|_| geometry.strip_lines() > 0) else { return };
        for gap in rails.filter(|&gap| gap + 1 < geometry.rails.len()) {
            let (left, right, laid) =
                (column(gap), column(gap + 1), (0..OwnRungs::ROWS).find(|&row| own.has(row, gap)));
            let y = laid.unwrap_or(0) as i32 + geometry.strip_lines() / 4;
            if laid.is_some() {
                canvas.repeat(left, y, right - left, '━', theme::GOLD);
                canvas.put(left, y, '┝', theme::GOLD);
                canvas.put(right, y, '┥', theme::GOLD);
            } else if gap == offered {
                canvas.repeat(left + 1, y, right - left - 1, '·', theme::MUTED);
            }
        }
    }

    fn paint_labels(&self, canvas: &mut Canvas) {
        let (geometry, rails) = (self.geometry, self.geometry.visible_rails(self.camera));
        let top = i32::from(geometry.shaft.y - geometry.area.y);
        let names = Hung { band: &geometry.names, edge: (top - 1, -1), scroll: self.camera.x };
        let prizes = Hung {
            band: &geometry.prizes,
            edge: (top + i32::from(geometry.shaft.height), 1),
            scroll: self.camera.x,
        };
        for rail in rails.clone() {
            names.paint_stem(canvas, rail, geometry.rails[rail], (self.name)(rail));
            if let (style, false) = (self.prize)(rail) {
                prizes.paint_stem(canvas, rail, geometry.rails[rail], style);
            }
        }
        // Face down first, so that no `?` lands inside a prize that has been turned over.
        for wanted in [true, false] {
            let matching = rails
                .clone()
                .map(|rail| (rail, (self.prize)(rail)))
                .filter(|&(_, (_, is_face_down))| is_face_down == wanted);
            matching.for_each(|(rail, (style, _))| {
                prizes.paint(canvas, rail, geometry.rails[rail], style, wanted)
            });
        }
        rails.for_each(|rail| {
            names.paint(canvas, rail, geometry.rails[rail], (self.name)(rail), false)
        });
    }

    fn paint_scrollbars(&self, buffer: &mut Buffer) {
        let Geometry { area, shaft, width, length, .. } = *self.geometry;
        let has_row = shaft.bottom() + (self.geometry.prizes.rows as u16) < area.bottom();
        let is_open = matches!(self.inside, Inside::Open(..));
        let bars = [
            (
                has_row,
                ScrollbarOrientation::HorizontalBottom,
                ["─", "━"],
                area,
                self.camera.x,
                width,
                area.width,
            ),
            (
                is_open,
                ScrollbarOrientation::VerticalRight,
                ["│", "┃"],
                shaft,
                self.camera.y,
                length,
                shaft.height,
            ),
        ];
        for (is_wanted, orientation, [track, thumb], area, start, whole, page) in bars {
            let hidden = whole - i32::from(page);
            if is_wanted && hidden > 0 && !area.is_empty() {
                let bar = Scrollbar::new(orientation)
                    .begin_symbol(None)
                    .end_symbol(None)
                    .track_symbol(Some(track))
                    .thumb_symbol(thumb);
                let mut state = ScrollbarState::new(hidden as usize + 1)
                    .position(start as usize)
                    .viewport_content_length(page.into());
                bar.track_style(theme::MUTED)
                    .thumb_style(theme::ACCENT)
                    .render(area, buffer, &mut state);
            }
        }
    }
}
