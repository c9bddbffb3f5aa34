//! The screen while someone is on the bridge: the scene, the grid, the party and the question.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};

use super::crossing::Crossing;
use crate::game::bridge::{Side, Status};
use crate::play::BridgeSeries;
use crate::text::Lang;
use crate::tui::event::Target;
use crate::tui::letters;
use crate::tui::surface::{self, Surface};
use crate::tui::theme;
use crate::tui::widget::buttons::{self, Buttons};
use crate::tui::widget::picture::bridge::{BridgePicture, Map, Scene};

/// `retry` is there after a fall.
pub fn render(crossing: &Crossing, retry: Option<&Buttons>, surface: &mut Surface, area: Rect) {
    let lang = surface.lang;
    let game = crossing.series.game();
    let ask_move = buttons::prompt(lang.ask_move(), area.width);
    let ask_retry = buttons::prompt(lang.ask_retry(), area.width);
    let gap = u16::from(area.height >= 20);
    // The same in every state, so that the scene never jumps.
    let [picture, _, map, _, party, prompt, answer, banner] = Layout::vertical([
        Constraint::Fill(1),
        Constraint::Length(u16::from(area.height >= 30)),
        Constraint::Length(2 + gap),
        Constraint::Length(gap),
        Constraint::Length(u16::from(game.plan().party.is_some())),
        Constraint::Length(ask_move.len().max(ask_retry.len()) as u16),
        Constraint::Length(1),
        Constraint::Length(gap),
    ])
    .areas(area);

    let is_walking = game.status() == Status::Walking;
    let is_choosing = is_walking && !crossing.walk.is_behind();
    let scene = Scene { is_choosing, ..crossing.walk.scene() };
    let bridge = BridgePicture { scene: &scene, theme: surface.context.theme };
    surface.show(&bridge, picture);
    if is_choosing {
        for (side, key) in [(Side::Up, letters::UP), (Side::Down, letters::DOWN)] {
            surface.hotspot(bridge.next_panel(picture, side), Target::Key(key));
        }
    }
    surface.show(Map(game), map);
    surface.centred(queue(&crossing.series, lang, party.width), party);
    match retry {
        Some(buttons) => {
            surface.centred_lines(ask_retry, prompt);
            buttons.render(surface, answer);
        }
        None if is_walking => surface.centred_lines(ask_move, prompt),
        None => _ = surface.caption(lang.next_bridge(), theme::GOOD, prompt),
    }
    surface.place_banner(if retry.is_some() { banner } else { answer.union(banner) });
}

/// Whose turn it is, and as many of those who wait as fit, each with their points.
fn queue(series: &BridgeSeries, lang: Lang, width: u16) -> Line<'static> {
    let BridgeSeries::Party(game, board) = series else { return Line::default() };
    let mut line = Line::default();
    for (place, name) in game.queue().enumerate() {
        let member = board.member(game.turn() + place);
        let style = theme::ink(theme::player(member));
        let points = board.total(member, game.points());
        let (label, name) = match place {
            0 => (
                format!("{} ", lang.turn()),
                Span::styled(format!("[{name}]"), style.bold().reversed()),
            ),
            1 => (format!("   {} ", lang.waiting()), Span::styled(name.to_owned(), style)),
            _ => (" → ".to_owned(), Span::styled(name.to_owned(), style)),
        };
        let entry = Line::from(vec![
            Span::styled(label, theme::MUTED),
            name,
            Span::styled(format!(" {}", lang.points(points)), style),
        ]);
        if place > 0 && surface::line_columns(&line) + surface::line_columns(&entry) + 3 > width {
            line.push_span(Span::styled(" …", theme::MUTED));
            break;
        }
        line.extend(entry);
    }
    line
}
