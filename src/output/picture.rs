//! A draw as a picture for a phone: the answer on top, and the ladder that gave it below. The PNG
//! and each frame of the GIF are this one drawing.

use std::io;
use std::time::Duration;

use super::film::Film;
use super::raster::{Ink, Raster};
use super::summary::{Holder, Summary};
use super::{chat, seat_picture};

use crate::game::ladder::Ladder;
use crate::text::{Lang, glyphs, measure};

const WIDTH: usize = 1080;
const MARGIN: usize = 40;
const SCALE: usize = 2;
const LINE: usize = glyphs::HEIGHT * SCALE + 12;
/// The answer is cut after this many lines. The CSV holds everyone.
const MOST_LINES: usize = 600;
/// With more people a ladder cannot be read on a phone, and the answer stands alone.
const MOST_RAILS: usize = 60;
const FRAMES: usize = 20;
const FRAME_TIME: Duration = Duration::from_millis(140);

/// Where the rails and the rows are. Too many rails for the width lie on their side, one a line.
struct Grid {
    is_upright: bool,
    left: usize,
    top: usize,
    rail_pitch: usize,
    row_pitch: usize,
}

impl Grid {
    /// Step 0 is at the names, and step `n` on the `n`th row.
    fn point(&self, rail: usize, step: usize) -> (usize, usize) {
        let across = rail * self.rail_pitch;
        let along = step * self.row_pitch;
        if self.is_upright {
            (self.left + across, self.top + along)
        } else {
            (self.left + along, self.top + across)
        }
    }
}

fn text_width(text: &str) -> usize {
    glyphs::width(text) * SCALE
}

pub fn png(summary: &Summary, lang: Lang) -> io::Result<Vec<u8>> {
    Picture::new(summary, lang).finished().png()
}

/// It opens with the result too, because a chat shows the first frame until it is tapped.
pub fn gif(summary: &Summary, lang: Lang) -> io::Result<Vec<u8>> {
    let picture = Picture::new(summary, lang);
    let finished = picture.finished();
    let mut film = Film::new(&finished, Duration::from_secs(1))?;
    if picture.figure.is_some() {
        for frame in 0..=FRAMES {
            film.add(&picture.drawn(Some(frame as f32 / FRAMES as f32)), FRAME_TIME)?;
        }
        film.add(&finished, Duration::from_secs(6))?;
    }
    film.finish()
}

struct Picture<'a> {
    summary: &'a Summary,
    figure: Option<Figure>,
    lang: Lang,
}

impl<'a> Picture<'a> {
    fn new(summary: &'a Summary, lang: Lang) -> Self {
        let draw = &summary.draw;
        let has_ladder = draw.names().count() <= MOST_RAILS && draw.prizes().room().is_none();
        let ladder = if has_ladder { Ladder::lay(draw) } else { None };
        Self { summary, figure: ladder.map(|ladder| Figure::new(summary, ladder, lang)), lang }
    }

    fn finished(&self) -> Raster {
        self.drawn(None)
    }

    /// `running` is how much of its way each path has come. Until they arrive, there is no answer.
    fn drawn(&self, running: Option<f32>) -> Raster {
        let Self { summary, figure, lang } = self;
        let lang = *lang;
        if let Some(map) = summary.seat_map() {
            return seat_picture::drawn(&map, &summary.heading(lang), &summary.notes(lang), lang);
        }
        let mut raster = Raster::new(figure.as_ref().map_or(WIDTH, Figure::width));
        let top = paragraph(&mut raster, MARGIN, &summary.heading(lang), SCALE, Ink::TEXT) + 12;
        let mut y = match team_cards(&mut raster, top, summary, lang) {
            Some(bottom) => bottom + MARGIN,
            None => answer(&mut raster, top, summary, lang) + MARGIN,
        };
        if running.is_some() {
            raster.fill((0, top), (WIDTH, y - top), Ink::PAPER);
        }
        if let Some(figure) = figure {
            y = figure.paint(&mut raster, y, running) + MARGIN;
        }
        for note in summary.leaders_legend(lang).into_iter().chain(summary.notes(lang)) {
            y = paragraph(&mut raster, y, &note, SCALE, Ink::MUTED);
        }
        raster.ending_at(y + MARGIN)
    }
}

fn wrapped(text: &str, scale: usize) -> Vec<&str> {
    measure::wrap(text, (WIDTH - 2 * MARGIN) / (glyphs::COLUMN * scale))
}

/// Gives the row below the text.
fn paragraph(raster: &mut Raster, top: usize, text: &str, scale: usize, ink: Ink) -> usize {
    wrapped(text, scale).into_iter().take(MOST_LINES).fold(top, |y, line| {
        raster.text((MARGIN, y), line, scale, ink);
        y + glyphs::HEIGHT * scale + 12
    })
}

/// Gives the row below them, or `None` unless the draw has teams that cards can hold.
fn team_cards(raster: &mut Raster, top: usize, summary: &Summary, lang: Lang) -> Option<usize> {
    const GAP: usize = 16;
    summary.draw.prizes().teams().filter(|_| !summary.draw.recipe().is_raffle())?;
    let card = |holders: &[Holder]| {
        let member = |holder: &Holder| holder.label() + if holder.is_leader { " ★" } else { "" };
        [lang.prize(&holders[0].prize).into_owned()]
            .into_iter()
            .chain(holders.iter().map(member))
            .collect()
    };
    let cards: Vec<Vec<String>> = summary.awards().map(card).collect();
    let widest = cards.iter().flatten().map(|line| text_width(line)).max()?;
    let abreast = ((WIDTH - 2 * MARGIN + GAP) / (widest + 3 * GAP)).min(4).min(cards.len());
    let pitch = (WIDTH - 2 * MARGIN + GAP).checked_div(abreast)?;
    let height = cards[0].len() * LINE + 2 * GAP;
    for (place, lines) in cards.iter().enumerate() {
        let left = MARGIN + place % abreast * pitch;
        let top = top + place / abreast * (height + GAP);
        raster.fill((left, top), (pitch - GAP, height), Ink::bright(place));
        raster.fill((left + 3, top + LINE + 4), (pitch - GAP - 6, height - LINE - 7), Ink::PAPER);
        raster.text((left + GAP, top + 8), &lines[0], SCALE, Ink::PAPER);
        for (row, name) in lines.iter().enumerate().skip(1) {
            raster.text((left + GAP, top + row * LINE + GAP + 4), name, SCALE, Ink::TEXT);
        }
    }
    Some(top + cards.len().div_ceil(abreast) * (height + GAP))
}

fn answer(raster: &mut Raster, top: usize, summary: &Summary, lang: Lang) -> usize {
    let lines = chat::lines(summary, lang);
    let few_win = summary.draw.prizes().few_win();
    let winning = summary.awards().filter(|holders| !holders[0].prize.is_blank()).count();
    let mut y = top;
    for (place, line) in lines.iter().enumerate() {
        if y > MOST_LINES * LINE {
            return paragraph(raster, y, &lang.and_more(lines.len() - place), SCALE, Ink::MUTED);
        }
        y = match (place < winning, few_win) {
            (true, true) => {
                let height = wrapped(line, 2 * SCALE).len() * (2 * LINE - 12) + 20;
                raster.fill((MARGIN / 2, y), (WIDTH - MARGIN, height), Ink::BANNER);
                paragraph(raster, y + 16, line, 2 * SCALE, Ink::bright(place)) + 16
            }
            (true, false) => paragraph(raster, y, line, SCALE, Ink::bright(place)),
            (false, _) => paragraph(raster, y, line, SCALE, Ink::MUTED),
        };
    }
    y
}

/// A ladder with what is written at both ends of each rail.
struct Figure {
    ladder: Ladder,
    names: Vec<String>,
    prizes: Vec<String>,
    /// For each player, the ink of their prize. A blank has none.
    inks: Vec<Option<Ink>>,
}

impl Figure {
    fn new(summary: &Summary, ladder: Ladder, lang: Lang) -> Self {
        let draw = &summary.draw;
        let mut inks = vec![None; draw.names().count()];
        for (place, holders) in summary.awards().enumerate() {
            for holder in holders.iter().filter(|holder| !holder.prize.is_blank()) {
                inks[holder.player] = Some(Ink::bright(place));
            }
        }
        let names =
            ladder.tops().iter().map(|&player| draw.name(player).as_str().to_owned()).collect();
        let prizes = ladder
            .feet()
            .into_iter()
            .map(|player| lang.prize(draw.prize_of(player)).into_owned())
            .collect();
        let mut figure = Self { ladder, names, prizes, inks };
        // On its side, a prize stands across from a stranger's name, so it says whose it is.
        if !figure.grid(0).is_upright {
            for (prize, player) in figure.prizes.iter_mut().zip(figure.ladder.feet()) {
                *prize = format!("{prize}: {}", draw.name(player).as_str());
            }
        }
        figure
    }

    fn steps(&self) -> usize {
        self.ladder.rows().as_slice().len() + 1
    }

    /// The room of the names and of the prizes.
    fn label_widths(&self) -> [usize; 2] {
        [&self.names, &self.prizes]
            .map(|labels| labels.iter().map(|label| text_width(label)).max().unwrap_or(0) + 16)
    }

    fn grid(&self, top: usize) -> Grid {
        let [names, prizes] = self.label_widths();
        let room = WIDTH - 2 * MARGIN;
        let rail_pitch = room / self.names.len();
        if rail_pitch >= names.max(prizes) {
            Grid {
                is_upright: true,
                left: MARGIN + rail_pitch / 2,
                top: top + LINE,
                rail_pitch,
                row_pitch: (600 / self.steps()).clamp(14, 60),
            }
        } else {
            let row_pitch = (room.saturating_sub(names + prizes).max(WIDTH / 3) / self.steps())
                .max(if self.steps() > 100 { 4 } else { 14 });
            Grid {
                is_upright: false,
                left: MARGIN + names,
                top: top + LINE / 2,
                rail_pitch: LINE,
                row_pitch,
            }
        }
    }

    fn width(&self) -> usize {
        let grid = self.grid(0);
        if grid.is_upright {
            WIDTH
        } else {
            WIDTH.max(grid.point(0, self.steps()).0 + self.label_widths()[1] + MARGIN)
        }
    }

    /// Gives the row below it.
    fn paint(&self, raster: &mut Raster, top: usize, running: Option<f32>) -> usize {
        let grid = self.grid(top);
        let steps = self.steps();
        let feet = self.ladder.feet();
        let thickness = (grid.row_pitch / 4).clamp(2, 8);
        let mut trace = |start: usize, steps: usize, thickness: usize, ink: Ink| {
            let mut rail = start;
            for step in 0..steps {
                let next =
                    self.ladder.rows().as_slice().get(step).map_or(rail, |row| row.follow(rail));
                raster.bar(grid.point(rail, step), grid.point(rail, step + 1), thickness, ink);
                raster.bar(grid.point(rail, step + 1), grid.point(next, step + 1), thickness, ink);
                rail = next;
            }
        };
        // Everyone's paths together are the whole ladder.
        for start in 0..feet.len() {
            trace(start, steps, thickness.div_ceil(2), Ink::RAIL);
        }
        // On the way each has a colour of their own, since their prize's would give it away.
        let ink_of = |player: usize| {
            if running.is_some() { Some(Ink::bright(player)) } else { self.inks[player] }
        };
        let gone = running.map_or(steps, |share| (share * steps as f32) as usize);
        for (start, &player) in self.ladder.tops().iter().enumerate() {
            if let Some(ink) = ink_of(player) {
                trace(start, gone, thickness, ink);
            }
        }
        for (rail, (name, prize)) in self.names.iter().zip(&self.prizes).enumerate() {
            let (x, y) = grid.point(rail, 0);
            let (end_x, end_y) = grid.point(rail, steps);
            let half = glyphs::HEIGHT * SCALE / 2;
            let (name_at, prize_at) = if grid.is_upright {
                ((x - text_width(name) / 2, y - LINE), (end_x - text_width(prize) / 2, end_y + 12))
            } else {
                ((x - text_width(name) - 14, y - half), (end_x + 14, end_y - half))
            };
            raster.text(
                name_at,
                name,
                SCALE,
                ink_of(self.ladder.tops()[rail]).unwrap_or(Ink::TEXT),
            );
            match running {
                None => {
                    raster.text(prize_at, prize, SCALE, self.inks[feet[rail]].unwrap_or(Ink::MUTED))
                }
                Some(_) if grid.is_upright => raster.text(prize_at, prize, SCALE, Ink::MUTED),
                Some(_) => raster.text(prize_at, "?", SCALE, Ink::MUTED),
            }
        }
        grid.point(feet.len() - 1, steps).1 + if grid.is_upright { LINE } else { LINE / 2 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{numbered_draw, spec_draw};

    /// Reads the picture as a person would: along a colour, from a name to a prize.
    #[test]
    fn each_winners_colour_runs_along_their_path_and_ends_at_their_prize() {
        for draw in [spec_draw(), numbered_draw("a", 4, 4), numbered_draw("b", 30, 12)] {
            let summary = Summary::new(draw, None);
            let figure = Figure::new(&summary, Ladder::lay(&summary.draw).unwrap(), Lang::English);
            let mut raster = Raster::new(figure.width());
            figure.paint(&mut raster, 0, None);
            let grid = figure.grid(0);
            for holder in summary.winners() {
                let ink = figure.inks[holder.player];
                let is_on_path = |rail: usize, step: usize| {
                    let ((x, y), (next_x, next_y)) =
                        (grid.point(rail, step), grid.point(rail, step + 1));
                    Some(raster.ink_at(x.midpoint(next_x), y.midpoint(next_y))) == ink
                };
                let mut rail = holder.player;
                for (step, row) in figure.ladder.rows().as_slice().iter().enumerate() {
                    assert!(is_on_path(rail, step), "{holder:?} at step {step}");
                    rail = row.follow(rail);
                }
                assert!(is_on_path(rail, figure.steps() - 1), "{holder:?} at the foot");

                let mut prize = Lang::English.prize(&holder.prize).into_owned();
                if !grid.is_upright {
                    prize += &format!(": {}", holder.name.as_str());
                }
                let (x, y) = grid.point(rail, figure.steps());
                let (left, top) = if grid.is_upright {
                    (x - text_width(&prize) / 2, y + 12)
                } else {
                    (x + 14, y - glyphs::HEIGHT)
                };
                let is_inked =
                    |(x, y)| Some(raster.ink_at(left + x * SCALE, top + y * SCALE)) == ink;
                assert!(glyphs::pixels(&prize).all(is_inked), "the prize of {holder:?}");
            }
        }
    }
}
