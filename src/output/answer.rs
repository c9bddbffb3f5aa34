//! The top of a picture, which says who got what: banners for a few winners, cards for teams,
//! columns for an order, and paragraphs for the rest.
//!
//! It is laid out before it is painted, so that the largest letters that fit can be chosen.

use super::chat::{self, Award};
use super::raster::{self, Ink, MARGIN, Phase, ROOM, Raster, SCALE, WIDTH, line_height};
use super::summary::Summary;
use crate::text::{Lang, glyphs};

const GAP: usize = 16;
const MOST_ABREAST: usize = 4;
const BANNER_SCALE: usize = 5;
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
    corner: (usize, usize),
    size: (usize, usize),
    ink: Ink,
}

struct Line {
    corner: (usize, usize),
    text: String,
    /// What stands in its place while the paths run.
    veiled: String,
    scale: usize,
    ink: Ink,
}

fn ink_of(award: &Award, place: usize) -> Ink {
    if award.is_won { Ink::bright(place) } else { Ink::MUTED }
}

fn veiled(award: &Award) -> String {
    format!("{} ?", award.label)
}

/// One size for all banners, or a second prize with a short name would outshine the first.
fn banner_scale(awards: &[Award]) -> usize {
    let lines: Vec<String> = awards.iter().filter(|award| award.is_won).map(Award::line).collect();
    let fits = |&scale: &usize| lines.iter().all(|line| raster::wrapped(line, scale).len() == 1);
    (SCALE + 1..=BANNER_SCALE).rfind(fits).unwrap_or(SCALE + 1)
}

impl Answer {
    pub fn new(summary: &Summary, top: usize, lang: Lang) -> Self {
        if let Some(cards) = Self::cards(summary, top, lang)
            && cards.bottom <= MOST_HEIGHT
        {
            return cards;
        }
        let awards = chat::awards(summary, lang);
        let laid = |scale: usize| Self::list(summary, &awards, top, scale, lang);
        let large = laid(SCALE + 1);
        if large.bottom <= top + SHORT_HEIGHT {
            return large;
        }
        let usual = laid(SCALE);
        if usual.bottom <= MOST_HEIGHT { usual } else { laid(1).cut(lang) }
    }

    fn empty(top: usize) -> Self {
        Self { plates: Vec::new(), lines: Vec::new(), bottom: top }
    }

    pub fn bottom(&self) -> usize {
        self.bottom
    }

    pub fn paint(&self, raster: &mut Raster, phase: Phase) {
        for plate in &self.plates {
            raster.fill(plate.corner, plate.size, plate.ink);
        }
        for line in &self.lines {
            let text = if phase == Phase::Finished { &line.text } else { &line.veiled };
            raster.text(line.corner, text, line.scale, line.ink);
        }
    }

    /// `None` unless the draw has teams that cards can hold.
    fn cards(summary: &Summary, top: usize, lang: Lang) -> Option<Self> {
        const LINE: usize = line_height(SCALE);
        summary.draw.prizes().teams()?;
        let mut cards: Vec<Vec<String>> = Vec::new();
        for holders in summary.awards() {
            let mut card = vec![lang.prize(&holders[0].prize).into_owned()];
            for holder in holders {
                card.push(
                    holder.name.label().to_owned() + if holder.is_leader { " ★" } else { "" },
                );
            }
            cards.push(card);
        }
        let widest = cards.iter().flatten().map(|line| glyphs::width(line) * SCALE).max()?;
        let fitting = ((ROOM + GAP) / (widest + 3 * GAP)).min(MOST_ABREAST);
        if fitting == 0 {
            return None;
        }
        // Six cards stand as three and three, and not as four and two.
        let rows = cards.len().div_ceil(fitting);
        let abreast = cards.len().div_ceil(rows);
        let pitch = (ROOM + GAP) / abreast;
        let height = cards.iter().map(Vec::len).max()? * LINE + 2 * GAP;
        let mut answer = Self::empty(top + rows * (height + GAP) - GAP);
        for (place, card) in cards.into_iter().enumerate() {
            let left = MARGIN + place % abreast * pitch;
            let top = top + place / abreast * (height + GAP);
            let ink = Ink::bright(place);
            answer.plates.push(Plate { corner: (left, top), size: (pitch - GAP, height), ink });
            answer.plates.push(Plate {
                corner: (left + 3, top + LINE + 4),
                size: (pitch - GAP - 6, height - LINE - 7),
                ink: Ink::PAPER,
            });
            for (row, text) in card.into_iter().enumerate() {
                answer.lines.push(if row == 0 {
                    let corner = (left + GAP, top + 8);
                    Line { corner, veiled: text.clone(), text, scale: SCALE, ink: Ink::PAPER }
                } else {
                    let corner = (left + GAP, top + row * LINE + GAP + 4);
                    Line { corner, veiled: "?".to_owned(), text, scale: SCALE, ink: Ink::TEXT }
                });
            }
        }
        Some(answer)
    }

    fn list(summary: &Summary, awards: &[Award], top: usize, scale: usize, lang: Lang) -> Self {
        let mut answer = Self::empty(top);
        let small = scale.min(SCALE);
        if summary.draw.prizes().few_win() {
            let large = banner_scale(awards);
            for (place, award) in awards.iter().enumerate() {
                if award.is_won {
                    answer.add_banner(award, large, Ink::bright(place));
                } else {
                    answer.add_paragraph(&award.line(), veiled(award), small, Ink::MUTED);
                }
            }
        } else if !answer.add_columns(awards, scale) {
            for (place, award) in awards.iter().enumerate() {
                answer.add_paragraph(&award.line(), veiled(award), scale, ink_of(award, place));
                answer.bottom += 4 * scale;
            }
        }
        if let Some(reserves) = summary.reserves_note(lang) {
            answer.add_paragraph(&reserves, String::new(), small, Ink::MUTED);
        }
        answer
    }

    fn add_paragraph(&mut self, text: &str, mut veiled: String, scale: usize, ink: Ink) {
        for line in raster::wrapped(text, scale) {
            let corner = (MARGIN, self.bottom);
            let veiled = std::mem::take(&mut veiled);
            self.lines.push(Line { corner, text: line.to_owned(), veiled, scale, ink });
            self.bottom += line_height(scale);
        }
    }

    fn add_banner(&mut self, award: &Award, scale: usize, ink: Ink) {
        let top = self.bottom;
        self.bottom += 6 * scale;
        self.add_paragraph(&award.line(), veiled(award), scale, ink);
        let size = (WIDTH - MARGIN, self.bottom - top);
        self.plates.push(Plate { corner: (MARGIN / 2, top), size, ink: Ink::BANNER });
        self.bottom += GAP;
    }

    /// Many short lines run down one column and then the next. Says whether these are such lines.
    fn add_columns(&mut self, awards: &[Award], scale: usize) -> bool {
        const FEWEST_ROWS: usize = 4;
        let widest = awards.iter().map(|award| glyphs::width(&award.line())).max().unwrap_or(0);
        let abreast =
            ((ROOM + 2 * GAP) / (widest * scale + 2 * GAP)).min(awards.len() / FEWEST_ROWS);
        if abreast < 2 {
            return false;
        }
        let rows = awards.len().div_ceil(abreast);
        let pitch = (ROOM + 2 * GAP) / abreast;
        for (place, award) in awards.iter().enumerate() {
            self.lines.push(Line {
                corner: (
                    MARGIN + place / rows * pitch,
                    self.bottom + place % rows * line_height(scale),
                ),
                text: award.line(),
                veiled: veiled(award),
                scale,
                ink: if award.is_won { Ink::TEXT } else { Ink::MUTED },
            });
        }
        self.bottom += rows * line_height(scale);
        true
    }

    /// Keeps what a chat accepts, and says so if that is not everyone.
    fn cut(mut self, lang: Lang) -> Self {
        if self.bottom > MOST_HEIGHT {
            // Stopping at the first line that is too low leaves no gap in an order.
            let fitting = self.lines.iter().take_while(|line| line.corner.1 < MOST_HEIGHT).count();
            self.lines.truncate(fitting);
            self.bottom = MOST_HEIGHT + MARGIN;
            self.add_paragraph(lang.picture_is_cut(), String::new(), SCALE, Ink::TEXT);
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
