//! A result as the answer to its question: the winners or the teams first, then the spec's lines.

use std::collections::HashMap;

use ratatui::layout::{Constraint, Flex, Layout, Rect, Size};
use ratatui::style::Color;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Padding, Paragraph};

use crate::game::ladder::Prize;
use crate::game::names::Players;
use crate::output::{Holder, Summary};
use crate::text::ladder::result_line;
use crate::text::prize::PrizeWords;
use crate::text::{Lang, measure};
use crate::tui::context::Context;
use crate::tui::screen::ladder::reveal::colour_of;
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
    /// As the summary lists them, but with the blanks in name order. Only typed prizes have any.
    lines: Vec<(Holder, Color)>,
    words: PrizeWords,
}

/// A listing measured for a window and a language.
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
    pub fn new(summary: &Summary, tops: &[usize]) -> Self {
        let rails: HashMap<usize, usize> = tops.iter().copied().zip(0..).collect();
        let mut lines = Vec::new();
        for holders in summary.awards() {
            let mut holders = holders.to_vec();
            if holders[0].prize == Prize::Miss {
                continue;
            }
            if holders[0].prize.is_blank() {
                holders.sort_by_key(|holder| holder.player);
            }
            for holder in holders {
                let rail = rails.get(&holder.player).unwrap_or(&holder.player);
                let colour = colour_of(&holder.prize, *rail);
                lines.push((holder, colour));
            }
        }
        Self { lines, words: summary.words() }
    }

    pub fn count(&self) -> usize {
        self.lines.len()
    }

    fn cards(&self, summary: &Summary, lang: Lang) -> Vec<Card> {
        // A card is narrow, so what tells a namesake apart gets a line of its own.
        let member = |(holder, _): &(Holder, Color)| {
            let name =
                format!("{}{}", holder.name.as_str(), if holder.is_leader { " ★" } else { "" });
            let room = if holder.prize.is_team() { 12 } else { 36 };
            let tag = holder.tag.as_ref().map(|tag| format!(" [{}]", measure::clip(tag, room)));
            [name].into_iter().chain(tag)
        };
        let card = |holders: &[(Holder, Color)]| {
            let (first, colour) = &holders[0];
            let title = self.words.shown(&first.prize, lang).into_owned();
            Card { title, members: holders.iter().flat_map(member).collect(), colour: *colour }
        };
        let winners = &self.lines[..summary.winners().len()];
        match summary.draw.prizes().at(0) {
            _ if summary.draw.prizes().few_win() => winners.chunks(1).map(card).collect(),
            Prize::Place(_) => winners.chunks(1).take(PODIUM).map(card).collect(),
            _ if self.count() > Players::MAX => Vec::new(),
            _ => winners
                .chunk_by(|(left, _), (right, _)| left.prize == right.prize)
                .map(card)
                .collect(),
        }
    }

    fn head(&self, summary: &Summary, room: Size, context: &Context) -> Head {
        let cards = self.cards(summary, context.lang);
        let lone = Some(&cards)
            .filter(|cards| summary.draw.prizes().few_win() && cards.len() == 1)
            .map(|cards| [cards[0].members[0].as_str()]);
        if let Some(large) = lone.and_then(|lone| {
            Large::fit(&lone, Size::new(room.width, room.height.min(17)), context.theme)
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
        let fits = size.width <= room.width
            && lines * usize::from(size.height) <= usize::from(room.height);
        if fits && (1..=MOST_CARDS).contains(&cards.len()) {
            Head::Cards { abreast: cards.len().div_ceil(lines), cards, size }
        } else {
            Head::Nothing
        }
    }

    /// `extra` are notes that the draw itself does not know.
    pub fn sheet(
        &self,
        summary: &Summary,
        extra: Option<String>,
        area: Rect,
        context: &Context,
    ) -> Sheet {
        let lang = context.lang;
        let leaders = summary.leaders_legend(lang);
        let notes: Vec<String> = [leaders, summary.reserves_note(lang), extra]
            .into_iter()
            .flatten()
            .chain(summary.notes(lang))
            .collect();
        let joined = notes.join("  ·  ");
        let notes = if surface::columns(&joined) <= area.width { vec![joined] } else { notes };
        let notes: Vec<Line> = notes
            .iter()
            .flat_map(|note| surface::wrapped(note, area.width, theme::MUTED))
            .take(usize::from(area.height / 3).max(2))
            .collect();

        let rows = area.height.saturating_sub(notes.len() as u16 + 2);
        let names = self.lines.iter().map(|(holder, _)| holder.name.as_str());
        let indent = measure::widest(names).min(usize::from(area.width / 2));
        let width = |(holder, _): &(Holder, Color)| {
            measure::width(&holder.label()).max(indent)
                + 3
                + measure::width(&self.words.shown(&holder.prize, lang))
        };
        let widest = self.lines.iter().map(width).max().unwrap_or(0);
        let grid = |height: u16| Grid::new(Rect { height, ..area }, self.count(), widest);
        // The spec's game ends with every line, so typed prizes get their rows before the head does.
        let least_rows = match summary.draw.prizes().at(0) {
            Prize::Typed(_) | Prize::TypedBlank(_) => {
                (1..=rows).find(|&rows| grid(rows).page() >= self.count())
            }
            _ => None,
        };
        // Ready-made teams and winners say each name once, so cards that fit are the whole answer.
        if let Prize::Team(_) | Prize::NamedTeam(..) | Prize::Win | Prize::Coffee =
            summary.draw.prizes().at(0)
            && let head @ Head::Cards { .. } =
                self.head(summary, Size::new(area.width, rows), context)
        {
            return Sheet { head, lines: Grid::new(area, 0, widest), indent, notes };
        }
        let kept = least_rows.unwrap_or(0).max(self.count().min(3) as u16);
        let head =
            self.head(summary, Size::new(area.width, rows.saturating_sub(1 + kept)), context);
        let lines = grid(rows.saturating_sub(head.rows()));
        Sheet { head, lines, indent, notes }
    }

    /// `shown` is a line that has to be on the page.
    pub fn render(&self, sheet: Sheet, shown: usize, surface: &mut Surface, area: Rect) {
        let lang = surface.lang;
        let rows = [1, sheet.head.rows(), sheet.lines.rows as u16, 1, sheet.notes.len() as u16];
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
                    for (card, &place) in cards.iter().zip(places.iter()) {
                        card.render(surface, place);
                    }
                }
            }
            Head::Nothing => {}
        }
        sheet.lines.within(lines).render(surface, shown, |index| {
            let (holder, colour) = &self.lines[index];
            let name = &holder.label();
            let prize = &holder.prize;
            let style = match prize {
                _ if prize.is_blank() => theme::MUTED,

                _ => theme::ink(*colour).bold(),
            };
            // The names end in one column, so that the colons stand in a line.
            let indent = " ".repeat(sheet.indent.saturating_sub(measure::width(name)));
            Line::from(Span::styled(
                indent + &result_line(name, &self.words.shown(prize, lang)),
                style,
            ))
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
