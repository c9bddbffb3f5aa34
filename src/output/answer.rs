//! The top of a picture, which says who got what: banners for a few winners, cards for teams and duties,
//! columns for an order, and paragraphs for the rest.
//!
//! It is laid out before it is painted, so that the largest letters that fit can be chosen.

use super::chat::{self, Award};
use super::raster::{HEADING, Ink, MARGIN, Phase, Point, ROOM, Raster, TEXT, WIDTH, line_height};
use super::summary::{Holder, Summary};
use super::typeface;
use crate::text::Lang;

const GAP: usize = 16;
const BANNER_SIZES: [usize; 3] = [80, 64, HEADING];
const SMALLEST: usize = 18;
/// A short answer has large letters if they take no more rows of pixels than this.
const SHORT_HEIGHT: usize = 480;
/// Chats refuse a much longer picture, or shrink it until nothing can be read.
const MOST_HEIGHT: usize = 7000;

pub struct Answer {
    plates: Vec<Plate>,
    lines: Vec<Line>,
    bottom: usize,
}

struct Plate {
    corner: Point,
    size: (usize, usize),
    ink: Ink,
}

/// A team or a duty, with its texts wrapped into lines.
struct Card {
    title: Vec<String>,
    names: Vec<String>,
    people: usize,
}

struct Line {
    corner: Point,
    text: String,
    /// What stands in its place while the paths run.
    veiled: String,
    size: usize,
    ink: Ink,
}

fn ink_of(award: &Award, place: usize) -> Ink {
    if award.is_won { Ink::bright(place) } else { Ink::MUTED }
}

fn veiled(award: &Award) -> String {
    format!("{} ?", award.label)
}

/// One size for all banners, or a second prize with a short name would outshine the first.
fn banner_size(awards: &[Award]) -> usize {
    let lines: Vec<String> = awards.iter().filter(|award| award.is_won).map(Award::line).collect();
    let fits = |&size: &usize| lines.iter().all(|line| typeface::width(line, size) <= ROOM);
    BANNER_SIZES.into_iter().find(fits).unwrap_or(HEADING)
}

impl Answer {
    pub fn new(summary: &Summary, top: usize, lang: Lang) -> Self {
        if let Some(cards) = Self::cards(summary, top, lang)
            && cards.bottom <= MOST_HEIGHT
        {
            return cards;
        }
        let awards = chat::awards(summary, lang);
        let laid = |size: usize| Self::list(summary, &awards, top, size, lang);
        let large = laid(HEADING);
        if large.bottom <= top + SHORT_HEIGHT {
            return large;
        }
        let usual = laid(TEXT);
        if usual.bottom <= MOST_HEIGHT { usual } else { laid(SMALLEST).cut(lang) }
    }

    fn empty(top: usize) -> Self {
        Self { plates: Vec::new(), lines: Vec::new(), bottom: top }
    }

    pub fn bottom(&self) -> usize {
        self.bottom
    }

    pub fn paint(&self, raster: &mut Raster, phase: Phase) {
        // A banner's size follows the length of the winner's name, so it waits for the end.
        let is_finished = phase == Phase::Finished;
        for plate in self.plates.iter().filter(|plate| is_finished || plate.ink != Ink::BANNER) {
            raster.fill(plate.corner, plate.size, plate.ink);
        }
        for Line { corner, text, veiled, size, ink } in &self.lines {
            if is_finished {
                raster.text(*corner, text, *size, *ink);
            } else {
                raster.text(*corner, veiled, HEADING.min(*size), *ink);
            }
        }
    }

    /// `None` unless the draw has teams or duties. A long name wraps.
    fn cards(summary: &Summary, top: usize, lang: Lang) -> Option<Self> {
        if summary.draw.prizes().teams().is_none() && !summary.is_rota() {
            return None;
        }
        let cards = Vec::from_iter(summary.awards().filter(|holders| !holders[0].prize.is_blank()));
        let (most_abreast, size) = match cards.len() {
            _ if !summary.is_rota() => (4, TEXT + 4),
            ..=4 => (2, 64),
            _ => (3, HEADING),
        };
        // Six cards stand as three and three, and not as four and two.
        let abreast = cards.len().div_ceil(cards.len().div_ceil(most_abreast).max(1)).max(1);
        let width = (ROOM + GAP) / abreast - GAP;
        // A further line of one name is set in, or it would pass for another person.
        let wrapped = |text: &str| {
            let lines = typeface::wrap(text, width - 2 * GAP - size / 2, size).into_iter();
            let indents = std::iter::once("").chain(std::iter::repeat("  "));
            Vec::from_iter(indents.zip(lines).map(|(indent, line)| format!("{indent}{line}")))
        };
        let card = |holders: &&[Holder]| Card {
            title: wrapped(&lang.prize(&holders[0].prize)),
            names: holders.iter().flat_map(|one| wrapped(&one.starred())).collect(),
            people: holders.len(),
        };
        let cards = Vec::from_iter(cards.iter().map(card));
        let mut answer = Self::empty(top);
        for (row, in_row) in cards.chunks(abreast).enumerate() {
            // All teams' cards are as high, or a GIF's first frame would show where a long name is.
            let equally_high = if summary.is_rota() { in_row } else { &cards };
            let height = |lines: Option<usize>| lines.unwrap_or(1) * line_height(size) + GAP;
            let head = height(in_row.iter().map(|card| card.title.len()).max());
            let body = height(equally_high.iter().map(|card| card.names.len()).max()) + GAP;
            for (column, card) in in_row.iter().enumerate() {
                let corner = (MARGIN + column * (width + GAP), answer.bottom);
                let frame = Plate {
                    corner,
                    size: (width, head + body),
                    ink: Ink::bright(row * abreast + column),
                };
                answer.add_card(card, frame, head, size);
            }
            answer.bottom += head + body + GAP;
        }
        Some(answer)
    }

    /// The title takes the upper `head` pixels of the frame.
    fn add_card(&mut self, card: &Card, frame: Plate, head: usize, size: usize) {
        let Plate { corner: (left, top), size: (width, height), .. } = frame;
        let paper = Plate {
            corner: (left + 3, top + head),
            size: (width - 6, height - head - 3),
            ink: Ink::PAPER,
        };
        self.plates.extend([frame, paper]);
        let corner =
            |top: usize, nth: usize| (left + GAP, top + size / 5 + nth * line_height(size));
        for (nth, text) in card.title.iter().cloned().enumerate() {
            let (corner, veiled) = (corner(top + GAP / 2, nth), text.clone());
            self.lines.push(Line { corner, text, veiled, size, ink: Ink::PAPER });
        }
        for (nth, text) in card.names.iter().cloned().enumerate() {
            // A `?` for each line would tell which card has the long name.
            let veiled = if nth < card.people { "?" } else { "" }.to_owned();
            self.lines.push(Line {
                corner: corner(top + head + GAP, nth),
                text,
                veiled,
                size,
                ink: Ink::TEXT,
            });
        }
    }

    fn list(summary: &Summary, awards: &[Award], top: usize, size: usize, lang: Lang) -> Self {
        let mut answer = Self::empty(top);
        let small = size.min(TEXT);
        if summary.draw.prizes().few_win() {
            let large = banner_size(awards);
            for (place, award) in awards.iter().enumerate() {
                if award.is_won {
                    answer.add_banner(award, large, Ink::bright(place));
                } else {
                    answer.add_paragraph(&award.line(), veiled(award), small, Ink::MUTED);
                }
            }
        } else if !answer.add_columns(awards, size) {
            for (place, award) in awards.iter().enumerate() {
                answer.add_paragraph(&award.line(), veiled(award), size, ink_of(award, place));
                answer.bottom += size / 4;
            }
        }
        if let Some(reserves) = summary.reserves_note(lang) {
            answer.add_paragraph(&reserves, String::new(), small, Ink::MUTED);
        }
        answer
    }

    fn add_paragraph(&mut self, text: &str, mut veiled: String, size: usize, ink: Ink) {
        for line in typeface::wrap(text, ROOM, size) {
            let corner = (MARGIN, self.bottom);
            let veiled = std::mem::take(&mut veiled);
            self.lines.push(Line { corner, text: line.to_owned(), veiled, size, ink });
            self.bottom += line_height(size);
        }
    }

    fn add_banner(&mut self, award: &Award, size: usize, ink: Ink) {
        let top = self.bottom;
        self.bottom += size * 3 / 8;
        self.add_paragraph(&award.line(), veiled(award), size, ink);
        let extent = (WIDTH - MARGIN, self.bottom - top);
        self.plates.push(Plate { corner: (MARGIN / 2, top), size: extent, ink: Ink::BANNER });
        self.bottom += GAP;
    }

    /// Many short lines run down one column and then the next. Says whether these are such lines.
    fn add_columns(&mut self, awards: &[Award], size: usize) -> bool {
        const FEWEST_ROWS: usize = 4;
        let widest =
            awards.iter().map(|award| typeface::width(&award.line(), size)).max().unwrap_or(0);
        let abreast = ((ROOM + 2 * GAP) / (widest + 2 * GAP)).min(awards.len() / FEWEST_ROWS);
        if abreast < 2 {
            return false;
        }
        let rows = awards.len().div_ceil(abreast);
        let pitch = (ROOM + 2 * GAP) / abreast;
        for (place, award) in awards.iter().enumerate() {
            self.lines.push(Line {
                corner: (
                    MARGIN + place / rows * pitch,
                    self.bottom + place % rows * line_height(size),
                ),
                text: award.line(),
                veiled: veiled(award),
                size,
                ink: if award.is_won { Ink::TEXT } else { Ink::MUTED },
            });
        }
        self.bottom += rows * line_height(size);
        true
    }

    /// Keeps what a chat accepts, and says so if that is not everyone.
    fn cut(mut self, lang: Lang) -> Self {
        if self.bottom > MOST_HEIGHT {
            // Stopping at the first line that is too low leaves no gap in an order.
            let fitting = self.lines.iter().take_while(|line| line.corner.1 < MOST_HEIGHT).count();
            self.lines.truncate(fitting);
            self.bottom = MOST_HEIGHT + MARGIN;
            self.add_paragraph(lang.picture_is_cut(), String::new(), TEXT, Ink::TEXT);
        }
        self
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::ladder::Stakes;
    use crate::testing::{drawn, numbered};

    fn words(people: usize, stakes: Stakes, text: fn(&Line) -> &str) -> String {
        let summary = Summary::new(drawn(&numbered(people), stakes, []), None);
        let answer = Answer::new(&summary, 0, Lang::English);
        answer.lines.iter().map(text).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn two_thousand_people_are_each_named_once_and_more_are_not_cut_silently() {
        for stakes in [Stakes::Places, Stakes::Teams(40)] {
            let shown = words(2000, stakes, |line| &line.text);
            let mut names: Vec<&str> =
                shown.split([' ', ',']).filter(|word| word.starts_with('p')).collect();
            names.sort_unstable();
            assert!(names.len() == 2000 && names.is_sorted_by(|left, right| left < right));
        }
        assert!(words(9000, Stakes::Teams(2), |line| &line.text).contains("CSV"));
    }

    #[test]
    fn while_the_paths_run_the_prizes_wait_for_their_names() {
        assert_eq!(words(28, Stakes::Winners(1), |line| &line.veiled), "win: ?");
        assert_eq!(words(3, Stakes::Teams(2), |line| &line.veiled), "Team 1 ? ? Team 2 ?");
    }
}
