//! The screen while someone is on the bridge: the scene with its map, the party, and the question.

use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;

use super::crossing::Crossing;
use crate::game::bridge::{Side, Status};
use crate::play::BridgeSeries;
use crate::text::{Lang, bridge as wording};
use crate::tui::event::Target;
use crate::tui::letters;

use crate::tui::surface::{self, Surface};
use crate::tui::theme;
use crate::tui::widget::buttons::{self, Buttons};
use crate::tui::widget::picture::bridge::{BridgePicture, Map, Scene};

/// One row for the buttons, and one for the time or a banner.
const ANSWER_ROWS: u16 = 2;
const STRIP_ROWS: u16 = 2;

/// What stands below the scene.
#[derive(Clone, Copy)]
pub enum Stage<'a> {
    Choosing,
    Asking(&'a Buttons),
    Watching,
}

/// Draws the scene with the map as a sign in its sky, or at its foot where there is no sky.
/// While the game is on, the strip of the map that the walker is on will do.
pub fn render_scene(surface: &mut Surface, area: Rect, scene: &Scene, is_over: bool) {
    let picture = BridgePicture { scene, theme: surface.context.theme };
    let map = Map::new(scene.length, area.width - 4);
    let lines = map.lines(&scene.trail);
    let least = if is_over { lines.len() as u16 } else { STRIP_ROWS };
    let (area, room) = match picture.sky(area) {
        sky if sky.height >= least => (area, sky),
        _ => Layout::vertical([Constraint::Fill(1), Constraint::Length(least)])
            .areas::<2>(area)
            .into(),
    };
    surface.show(&picture, area);
    for side in Side::BOTH.into_iter().filter(|_| scene.is_choosing) {
        surface.hotspot(
            picture.next_panel(area, side),
            Target::Key(if side == Side::Up { letters::UP } else { letters::DOWN }),
        );
    }
    let rows = if map.rows() <= room.height { map.rows() } else { least };
    let sign = surface::middle(
        Rect { y: room.y + u16::from(room.height >= rows + 2), height: rows, ..room },
        map.width(),
    );
    let sign = if room.height >= rows + 2 {
        let frame = sign.outer(Margin::new(2, 1));
        surface.clear(frame);
        surface.show(surface::card("", theme::MUTED), frame);
        sign
    } else {
        surface.clear(sign.outer(Margin::new(1, 0)));
        sign
    };
    surface.show(Paragraph::new(lines[lines.len().saturating_sub(rows.into())..].to_vec()), sign);
}

impl Stage<'_> {
    pub fn render(self, crossing: &Crossing, surface: &mut Surface, area: Rect) {
        let lang = surface.lang;
        let game = crossing.series.game();
        let ask_move = buttons::prompt(lang.ask_move(), area.width);
        let ask_retry = buttons::prompt(lang.ask_retry(), area.width);
        // The same in every state, so that the scene never jumps.
        let rows = [
            u16::from(area.height >= 20),
            u16::from(game.plan().party.is_some()),
            ask_move.len().max(ask_retry.len()) as u16,
            ANSWER_ROWS,
        ];
        let [scene, _, party, prompt, answer] =
            Layout::vertical([Constraint::Fill(1)].into_iter().chain(rows.map(Constraint::Length)))
                .areas(area);
        let is_choosing = matches!(self, Self::Choosing) && game.status() == Status::Walking;
        render_scene(
            surface,
            scene,
            &Scene { is_choosing, ..crossing.scene(surface.context.now) },
            false,
        );
        surface.centred(queue(&crossing.series, lang, party.width), party);
        match self {
            Self::Choosing if is_choosing => surface.centred_lines(ask_move, prompt),
            Self::Choosing => _ = surface.caption(lang.next_bridge(), theme::GOOD, prompt),
            Self::Asking(question) => {
                surface.centred_lines(ask_retry, prompt);
                question.render(surface, surface::row(answer, 0));
                surface.caption(
                    &lang.time_line(&wording::time(crossing.watch.time(), lang)),
                    theme::MUTED,
                    surface::row(answer, 1),
                );
            }
            Self::Watching => {}
        }
        surface.show_banner(if matches!(self, Self::Asking(_)) {
            surface::row(answer, 1)
        } else {
            answer
        });
    }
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
