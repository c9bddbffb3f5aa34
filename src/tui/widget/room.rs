//! The seats on screen: the board, and a desk for each person.

use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType, Paragraph};

use crate::output::{SeatMap, Spot};
use crate::text::measure;
use crate::tui::event::Target;
use crate::tui::surface::{self, Surface};
use crate::tui::theme;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Look {
    Plain,
    /// The audience does not know yet who sits there.
    Veiled,
    Lit,
    Chosen,
}

const AISLE: u16 = 2;
/// A desk has room for three Korean letters, or the map is no use.
const NARROWEST_DESK: u16 = 7;

fn desk_width(map: &SeatMap, area: Rect) -> u16 {
    let aisles = AISLE * (map.blocks.len() as u16 - 1);
    let wanted = measure::widest(map.names()) as u16 + 4;
    (area.width.saturating_sub(aisles) / map.across() as u16).min(wanted.max(area.width / 9))
}

/// Whether the whole room can be read in this area.
pub fn fits(map: &SeatMap, area: Rect) -> bool {
    let needed = (measure::widest(map.names()) as u16 + 1).min(NARROWEST_DESK);
    map.rows.len() + 2 <= usize::from(area.height) && desk_width(map, area) >= needed
}

/// The board gives way where there is room only for the desks.
pub fn render(map: &SeatMap, look: impl Fn(&Spot) -> Look, surface: &mut Surface, area: Rect) {
    let width = desk_width(map, area);
    let rows = map.rows.len() as u16;
    // A frame takes two columns, which a long name needs more.
    let has_frames = usize::from(width) >= measure::widest(map.names()).min(8) + 2;
    let pitch = (area.height.saturating_sub(2) / rows).clamp(1, if has_frames { 3 } else { 2 });
    let across = width * map.across() as u16 + AISLE * (map.blocks.len() as u16 - 1);
    let area = surface::middle(area, across);
    let board_rows = u16::from(area.height >= rows + 2);
    let mut parts = [Constraint::Length(board_rows), Constraint::Length(pitch * rows)];
    if map.is_turned {
        parts.reverse();
    }
    let [upper, lower] = Layout::vertical(parts).spacing(board_rows).flex(Flex::Center).areas(area);
    let (board, desks) = if map.is_turned { (lower, upper) } else { (upper, lower) };
    let word = Line::raw(surface.lang.board()).centered();
    let board = surface::middle(board, (across / 2).max(10));
    surface.show(Paragraph::new(word).style(theme::GOOD.reversed()), board);

    let aisles = map.aisles();
    for (spots, row) in map.rows.iter().zip(0..desks.height) {
        for (column, spot) in spots.iter().enumerate() {
            let x = desks.x + column as u16 * width + aisles[column] as u16 * AISLE;
            let desk = Rect::new(x, desks.y + row * pitch, width, pitch.min(3)).intersection(desks);
            surface.hotspot(desk, Target::Seat(spot.seat));
            let look = look(spot);
            let (ink, edge) = match look {
                Look::Chosen => (theme::SELECTED, theme::ACCENT),
                Look::Lit => (theme::GOLD.reversed(), theme::GOLD),
                Look::Plain if spot.sitter.is_some() => {
                    (theme::STRONG, theme::ink(theme::player(aisles[column])))
                }
                Look::Plain | Look::Veiled => (theme::MUTED, theme::MUTED),
            };
            let name = spot.sitter.as_ref().map(|sitter| &sitter.name);
            match (name, name.and_then(|name| name.tag())) {
                (Some(_), _) if look == Look::Veiled => render_desk("?", ink, edge, surface, desk),
                // A namesake's tag goes on the frame, where there is one.
                (Some(name), Some(tag)) if desk.height >= 3 => {
                    render_desk(name.shared(), ink, edge, surface, desk);
                    surface.caption(&format!("({tag})"), theme::STRONG, surface::row(desk, 2));
                }
                (Some(name), _) => render_desk(name.label(), ink, edge, surface, desk),
                (None, _) if spot.has_desk => render_desk(" · ", ink, edge, surface, desk),
                (None, _) if look == Look::Chosen => {
                    render_desk(" × ", ink, theme::MUTED, surface, desk)
                }
                (None, _) => {}
            }
        }
    }
}

fn render_desk(name: &str, ink: Style, edge: Style, surface: &mut Surface, area: Rect) {
    let mut inside = Rect { width: area.width.saturating_sub(1), ..area };
    if area.height >= 3 {
        let frame = Block::bordered().border_type(BorderType::Rounded).border_style(edge);
        inside = frame.inner(area);
        surface.show(frame, area);
    }
    let name = measure::clip_middle(name, inside.width.into()).into_owned();
    surface.show(Line::styled(name, ink).centered(), inside);
}
