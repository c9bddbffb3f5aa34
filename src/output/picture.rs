//! A draw as a picture for a phone: the [`Answer`] on top, and below it the [`Figure`] of the ladder
//! that gave it. The PNG and each frame of the GIF are this one drawing.

use std::io;
use std::time::Duration;

use super::answer::Answer;
use super::figure::Figure;
use super::film::Film;
use super::raster::{self, Ink, MARGIN, Phase, Raster, SCALE, WIDTH};
use super::seat_picture;
use super::summary::Summary;
use super::turns::TurnReport;
use crate::text::{Explain, Lang, glyphs, listing, measure};

const HEADING_SCALE: usize = 3;
/// A note that lists thousands of names is cut. The answer above it holds them too.
const MOST_NOTE_LINES: usize = 8;
const MOST_FRAMES: usize = 30;
const OPENING_TIME: Duration = Duration::from_millis(1500);
const READY_TIME: Duration = Duration::from_millis(700);
const RUNNING_TIME: Duration = Duration::from_millis(3600);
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

pub fn png(summary: &Summary, lang: Lang) -> io::Result<Vec<u8>> {
    Picture::new(summary, lang).finished().png()
}

/// It opens with the result too, because a chat shows the first frame until it is tapped.
pub fn gif(summary: &Summary, lang: Lang) -> io::Result<Vec<u8>> {
    let picture = Picture::new(summary, lang);
    let finished = picture.finished();
    let mut film = Film::new(&finished, OPENING_TIME)?;
    if let Some(figure) = &picture.figure {
        let mut raster = picture.drawn(Phase::Running);
        film.add(&raster, READY_TIME)?;
        let steps = figure.steps();
        let frames = steps.min(MOST_FRAMES);
        for frame in 1..=frames {
            figure.paint_paths(&mut raster, frame * steps / frames, Phase::Running);
            film.add(&raster, RUNNING_TIME / frames as u32)?;
        }
        film.add(&finished, CLOSING_TIME)?;
    }
    film.finish()
}

/// Each member's name, with their turns below it.
pub fn of_turns(report: &TurnReport, lang: Lang) -> io::Result<Vec<u8>> {
    const MOST_HEIGHT: usize = 30_000;
    let mut raster = Raster::new(WIDTH);
    let mut y = paragraph(&mut raster, MARGIN, &report.heading(lang), HEADING_SCALE, Ink::TEXT);
    for member in &report.members {
        if y > MOST_HEIGHT {
            y = paragraph(&mut raster, y, lang.picture_is_cut(), SCALE, Ink::TEXT);
            break;
        }
        raster.fill((MARGIN, y + 6), (WIDTH - 2 * MARGIN, 2), Ink::RAIL);
        y = paragraph(&mut raster, y + 20, member.name.label(), SCALE, Ink::bright(1));
        for line in report.lines(member, lang) {
            y = paragraph(&mut raster, y, &line, SCALE, Ink::TEXT);
        }
    }
    raster.ending_at(y + MARGIN).png()
}

struct Picture<'a> {
    summary: &'a Summary,
    answer: Answer,
    figure: Option<Figure>,
    lang: Lang,
}

impl<'a> Picture<'a> {
    fn new(summary: &'a Summary, lang: Lang) -> Self {
        let heading_lines = raster::wrapped(&summary.heading(lang), HEADING_SCALE).len();
        let top = MARGIN + heading_lines * raster::line_height(HEADING_SCALE) + 12;
        let answer = Answer::new(summary, top, lang);
        let figure = Figure::new(summary, answer.bottom() + MARGIN, lang);
        Self { summary, answer, figure, lang }
    }

    fn finished(&self) -> Raster {
        let Self { summary, lang, .. } = *self;
        if let Some(map) = summary.seat_map() {
            return seat_picture::drawn(&map, &summary.heading(lang), &summary.notes(lang), lang);
        }
        let mut raster = self.drawn(Phase::Finished);
        if let Some(figure) = &self.figure {
            figure.paint_paths(&mut raster, figure.steps(), Phase::Finished);
        }
        raster
    }

    /// Everything but the paths.
    fn drawn(&self, phase: Phase) -> Raster {
        let Self { summary, lang, .. } = *self;
        let mut raster = Raster::new(WIDTH);
        paragraph(&mut raster, MARGIN, &summary.heading(lang), HEADING_SCALE, Ink::TEXT);
        self.answer.paint(&mut raster, phase);
        let mut y = self.answer.bottom() + MARGIN;
        if let Some(figure) = &self.figure {
            figure.paint(&mut raster, phase);
            y = figure.bottom() + MARGIN;
        }
        for note in summary.leaders_legend(lang).into_iter().chain(summary.notes(lang)) {
            let note = measure::clip(&note, MOST_NOTE_LINES * WIDTH / (glyphs::COLUMN * SCALE));
            y = paragraph(&mut raster, y, &note, SCALE, Ink::MUTED);
        }
        raster.ending_at(y + MARGIN)
    }
}

/// Gives the row below the text.
fn paragraph(raster: &mut Raster, top: usize, text: &str, scale: usize, ink: Ink) -> usize {
    let mut y = top;
    for line in raster::wrapped(text, scale) {
        raster.text((MARGIN, y), line, scale, ink);
        y += raster::line_height(scale);
    }
    y
}
