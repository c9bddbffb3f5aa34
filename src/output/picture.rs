//! A draw as a picture for a phone: the [`Answer`] on top, and below it the [`Figure`] of the ladder
//! that gave it. The PNG and each frame of the GIF are this one drawing.

use std::io;
use std::time::Duration;

use super::answer::Answer;
use super::figure::{Colouring, Figure};
use super::film::Film;
use super::raster::{HEADING, Ink, MARGIN, NOTE, Phase, ROOM, Raster, TEXT, WIDTH, line_height};
use super::summary::Summary;
use super::turns::TurnReport;
use super::{seat_picture, typeface};
use crate::text::{Explain, Lang, glyphs, listing, measure};

/// A note that lists thousands of names is cut. The answer above it holds them too.
const MOST_NOTE_LINES: usize = 8;
const READY_TIME: Duration = Duration::from_millis(1200);
const FRAME_TIME: Duration = Duration::from_millis(40);
const FRAMES: usize = 100;
const CLOSING_TIME: Duration = Duration::from_secs(6);

/// The texts of a picture that its font cannot draw as they are written.
#[derive(Debug, PartialEq, Eq)]
pub struct Misdrawn(Vec<String>);

impl Explain for Misdrawn {
    fn explain(&self, lang: Lang) -> String {
        lang.misdrawn(&listing(self.0.iter().map(|text| measure::excerpt(text)), lang))
    }
}

pub fn misdrawn(mut texts: Vec<String>) -> Option<Misdrawn> {
    texts.retain(|text| !glyphs::can_draw(text));
    (!texts.is_empty()).then_some(Misdrawn(texts))
}

/// Seats and duties are for the wall, where the ladder would only be in the way.
pub fn png(summary: &Summary, lang: Lang) -> io::Result<Vec<u8>> {
    let colouring = (!summary.is_rota()).then_some(Colouring::ByPrize);
    Picture::new(summary, colouring, lang).finished().png()
}

/// Without a ladder it stands still.
pub fn gif(summary: &Summary, lang: Lang) -> io::Result<Vec<u8>> {
    let picture = Picture::new(summary, Some(Colouring::ByPlayer), lang);
    let Some(figure) = &picture.figure else {
        return Film::new(&picture.finished(), CLOSING_TIME)?.finish();
    };
    let mut raster = picture.drawn(Phase::Running);
    let mut film = Film::new(&raster, READY_TIME)?;
    for frame in 1..=FRAMES {
        figure.paint_paths(&mut raster, frame as f32 / FRAMES as f32);
        film.add(&raster, FRAME_TIME)?;
    }
    film.add(&picture.finished(), CLOSING_TIME)?;
    film.finish()
}

/// Each member's name, with their turns below it.
pub fn of_turns(report: &TurnReport, lang: Lang) -> io::Result<Vec<u8>> {
    const MOST_HEIGHT: usize = 30_000;
    let mut raster = Raster::new(WIDTH);
    let mut y = raster.paragraph(MARGIN, &report.heading(lang), HEADING, Ink::TEXT);
    for member in &report.members {
        if y > MOST_HEIGHT {
            y = raster.paragraph(y, lang.picture_is_cut(), TEXT, Ink::TEXT);
            break;
        }
        raster.fill((MARGIN, y + 6), (ROOM, 2), Ink::RAIL);
        y = raster.paragraph(y + 24, member.name.label(), TEXT, Ink::bright(1));
        for line in report.lines(member, lang) {
            y = raster.paragraph(y, &line, TEXT, Ink::TEXT);
        }
    }
    raster.ending_at(y + MARGIN).png()
}

struct Picture<'a> {
    summary: &'a Summary,
    /// The paper with its heading.
    headed: Raster,
    answer: Answer,
    figure: Option<Figure>,
    lang: Lang,
}

impl<'a> Picture<'a> {
    /// Without a `colouring` it has no ladder.
    fn new(summary: &'a Summary, colouring: Option<Colouring>, lang: Lang) -> Self {
        let mut headed = Raster::new(WIDTH);
        let top = headed.paragraph(MARGIN, &summary.heading(lang), HEADING, Ink::TEXT);
        let answer = Answer::new(summary, top + 12, lang);
        let below = answer.bottom() + MARGIN;
        let figure = colouring.and_then(|colouring| Figure::new(summary, colouring, below, lang));
        Self { summary, headed, answer, figure, lang }
    }

    fn finished(&self) -> Raster {
        let Self { summary, lang, .. } = *self;
        if let Some(map) = summary.seat_map() {
            return seat_picture::drawn(&map, &summary.heading(lang), &summary.notes(lang), lang);
        }
        let mut raster = self.drawn(Phase::Finished);
        if let Some(figure) = &self.figure {
            figure.paint_paths(&mut raster, 1.0);
        }
        raster
    }

    /// Everything but the paths. The notes may name a winner, so they wait for the end.
    fn drawn(&self, phase: Phase) -> Raster {
        let Self { summary, lang, .. } = *self;
        let mut raster = self.headed.clone();
        self.answer.paint(&mut raster, phase);
        let mut y = self.answer.bottom() + MARGIN;
        if let Some(figure) = &self.figure {
            figure.paint(&mut raster, phase);
            y = figure.bottom() + MARGIN;
        }
        for note in summary.leaders_legend(lang).into_iter().chain(summary.notes(lang)) {
            for line in typeface::fold(&note, ROOM, NOTE, MOST_NOTE_LINES) {
                if phase == Phase::Finished {
                    raster.text((MARGIN, y), &line, NOTE, Ink::MUTED);
                }
                y += line_height(NOTE);
            }
        }
        raster.ending_at(y + MARGIN)
    }
}
