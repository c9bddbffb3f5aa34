//! A result as the answer to its question: the winners or the teams first, then the spec's lines.

use std::collections::{HashMap, HashSet};

use ratatui::layout::{Constraint, Flex, Layout, Rect, Size};
use ratatui::style::Color;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Padding, Paragraph};

use super::reveal::colour_of;
use crate::game::ladder::{Draw, Prize};
use crate::game::names::Players;
use crate::text::ladder::result_line;
use crate::text::{Lang, answer, measure};
use crate::tui::context::Context;
use crate::tui::surface::{self, Surface};
use crate::tui::theme;
use crate::tui::widget::grid::Grid;
use crate::tui::widget::large::Large;

/// An order has cards for this many places.
const PODIUM: usize = 3;
const MOST_CARDS: usize = 40;

struct Card {
    title: String,
    members: Vec<String>,
    colour: Color,
}

enum Head {
    Large(Large),
    Cards { cards: Vec<Card>, size: Size, abreast: usize },
    Nothing,
}

pub struct Listing {
    /// From the first prize to the last, each with their colour. A raffle's blanks are left out.
    players: Vec<(usize, Color)>,
    leaders: HashSet<usize>,
}

/// An answer measured for a window and a language.
pub struct Sheet {
    head: Head,
    pub lines: Grid,
    /// The columns of the widest name.
    indent: usize,
    notes: Vec<Line<'static>>,
}

impl Head {
    fn rows(&self) -> u16 {
        match self {
            Self::Large(large) => large.rows() + 1,
            Self::Cards { cards, size, abreast } => {
                cards.len().div_ceil(*abreast) as u16 * size.height + 1
            }
            Self::Nothing => 0,
        }
    }
}

impl Sheet {
    pub fn rows(&self) -> u16 {
        1 + self.head.rows() + self.lines.rows as u16 + 1 + self.notes.len() as u16
    }
}

impl Listing {
    /// `tops` has the player on top of each rail, whose colour they keep.
    pub fn new(draw: &Draw, tops: &[usize]) -> Self {
        let rails: HashMap<usize, usize> = tops.iter().copied().zip(0..).collect();
        let awards = draw
            .awards()
            .into_iter()
            .filter(|award| !award.prize.is_blank() || !draw.recipe().is_raffle());
        let coloured = |player: usize| {
            (player, colour_of(draw.prize_of(player), *rails.get(&player).unwrap_or(&player)))
        };
        let listed = awards.flat_map(|mut award| {
            award.players.sort_by_key(|&player| if award.prize.is_blank() { player } else { 0 });
            award.players
        });
        Self {
            players: listed.map(coloured).collect(),
            leaders: draw.leaders().into_iter().collect(),
        }
    }

    pub fn count(&self) -> usize {
        self.players.len()
    }

    fn cards(&self, draw: &Draw, lang: Lang) -> Vec<Card> {
        let member = |&(player, _): &(usize, Color)| {
            format!(
                "{}{}",
                draw.name(player).as_str(),
                if self.leaders.contains(&player) { " ★" } else { "" }
            )
        };
        let card = |holders: &[(usize, Color)]| Card {
            title: lang.shown_prize(draw.prize_of(holders[0].0)).into_owned(),
            members: holders.iter().map(member).collect(),
            colour: holders[0].1,
        };
        match draw.prizes().at(0) {
            _ if draw.prizes().few_win() => {
                self.players[..draw.prizes().winning()].chunks(1).map(card).collect()
            }
            Prize::Place(_) => self.players.chunks(1).take(PODIUM).map(card).collect(),
            _ if self.count() > Players::MAX => Vec::new(),
            _ => {
                let awards = self
                    .players
                    .chunk_by(|left, right| draw.prize_of(left.0) == draw.prize_of(right.0));
                awards.filter(|holders| !draw.prize_of(holders[0].0).is_blank()).map(card).collect()
            }
        }
    }

    fn head(&self, draw: &Draw, room: Size, context: &Context) -> Head {
        let cards = self.cards(draw, context.lang);
        let lone = Some(&cards)
            .filter(|cards| draw.prizes().few_win() && cards.len() == 1)
            .map(|cards| [(cards[0].members[0].as_str(), cards[0].colour)]);
        if let Some(large) = lone.and_then(|lone| {
            Large::fit(&lone, Size::new(room.width, room.height.min(16)), context.theme)
        }) {
            return Head::Large(large);
        }
        let widest = measure::widest(
            cards
                .iter()
                .flat_map(|card| card.members.iter().chain([&card.title]).map(String::as_str)),
        );
        let size = Size::new(
            (widest as u16 + 4).max(12),
            cards.iter().map(|card| card.members.len() as u16 + 2).max().unwrap_or(0),
        );
        let lines = cards.len().div_ceil(usize::from((room.width + 1) / (size.width + 1)).max(1));
        match (1..=MOST_CARDS).contains(&cards.len())
            && size.width <= room.width
            && lines * usize::from(size.height) <= usize::from(room.height)
        {
            true => Head::Cards { abreast: cards.len().div_ceil(lines), cards, size },
            false => Head::Nothing,
        }
    }

    /// `extra` are notes that the draw itself does not know.
    pub fn sheet(
        &self,
        draw: &Draw,
        extra: Option<String>,
        area: Rect,
        context: &Context,
    ) -> Sheet {
        let lang = context.lang;
        let leaders = (!self.leaders.is_empty()).then(|| format!("★ {}", lang.leader()));
        let notes: Vec<String> = [leaders, answer::reserves(draw, lang), extra]
            .into_iter()
            .flatten()
            .chain(answer::notes(draw, lang))
            .collect();
        let joined = notes.join("  ·  ");
        let notes = if surface::columns(&joined) <= area.width { vec![joined] } else { notes };
        let notes: Vec<Line> = notes
            .iter()
            .flat_map(|note| surface::wrapped(note, area.width, theme::MUTED))
            .take(usize::from(area.height / 3).max(2))
            .collect();

        let rows = area.height.saturating_sub(notes.len() as u16 + 2);
        let head = self.head(
            draw,
            Size::new(area.width, rows.saturating_sub(1 + self.count().min(3) as u16)),
            context,
        );
        let indent =
            measure::widest(self.players.iter().map(|&(player, _)| draw.name(player).as_str()))
                .min(usize::from(area.width / 2));
        let width = |&(player, _): &(usize, Color)| {
            measure::width(draw.name(player).as_str()).max(indent)
                + 3
                + measure::width(&lang.shown_prize(draw.prize_of(player)))
        };
        let lines = Grid::new(
            Rect { height: rows.saturating_sub(head.rows()), ..area },
            self.count(),
            self.players.iter().map(width).max().unwrap_or(0),
        );
        Sheet { head, lines, indent, notes }
    }

    /// `shown` is a line that has to be on the page.
    pub fn render(
        &self,
        draw: &Draw,
        sheet: Sheet,
        shown: usize,
        surface: &mut Surface,
        area: Rect,
    ) {
        let (lang, rows) = (
            surface.lang,
            [1, sheet.head.rows(), sheet.lines.rows as u16, 1, sheet.notes.len() as u16],
        );
        let [heading, head, lines, _, notes] =
            Layout::vertical(rows.map(Constraint::Length)).flex(Flex::Center).areas(area);
        surface.caption(lang.results_heading(), theme::ACCENT, heading);
        match &sheet.head {
            Head::Large(large) => surface.show(large, head),
            Head::Cards { cards, size, abreast } => {
                for (cards, y) in cards.chunks(*abreast).zip((head.y..).step_by(size.height.into()))
                {
                    let places =
                        Layout::horizontal(vec![Constraint::Length(size.width); cards.len()])
                            .flex(Flex::Center)
                            .spacing(1)
                            .split(Rect { y, height: size.height, ..head });
                    cards
                        .iter()
                        .zip(places.iter())
                        .for_each(|(card, &place)| card.render(surface, place));
                }
            }
            Head::Nothing => {}
        }
        sheet.lines.within(lines).render(surface, shown, |index| {
            let (player, colour) = self.players[index];
            let (name, prize) = (draw.name(player).as_str(), draw.prize_of(player));
            let style = match prize {
                _ if prize.is_blank() => theme::MUTED,
                Prize::Team(_) if matches!(sheet.head, Head::Cards { .. }) => theme::MUTED,
                _ => theme::ink(colour).bold(),
            };
            // The names end in one column, so that the colons stand in a line.
            let indent = " ".repeat(sheet.indent.saturating_sub(measure::width(name)));
            Line::from(Span::styled(indent + &result_line(name, &lang.shown_prize(prize)), style))
        });
        surface.centred_lines(sheet.notes, notes);
    }
}

impl Card {
    fn render(&self, surface: &mut Surface, area: Rect) {
        let frame =
            surface::card(&self.title, theme::ink(self.colour)).padding(Padding::horizontal(1));
        let members: Vec<Line> =
            self.members.iter().map(|name| Line::styled(name, theme::STRONG)).collect();
        let paragraph = Paragraph::new(members).block(frame);
        surface.show(if self.members.len() == 1 { paragraph.centered() } else { paragraph }, area);
    }
}
