//! What stands below the list: a picture of the chosen game, and the tally of its line-up.

use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Padding, Paragraph, Row, Table};

use crate::game::ladder::Height;
use crate::output::history_line;
use crate::play::{BridgeSeries, Past};
use crate::store::{Gain, Skimmed, Tally, TallyKey};
use crate::text::measure;
use crate::text::prize::PrizeWords;
use crate::tui::context::Context;
use crate::tui::job::Job;
use crate::tui::screen::bridge::Crossing;
use crate::tui::screen::ladder::Board;
use crate::tui::surface::{self, Surface};
use crate::tui::theme;
use crate::tui::widget::picture::bridge::BridgePicture;

/// A row of the tally names this many prizes.
const MOST_GAINS: usize = 30;

#[derive(Default)]
pub struct Detail {
    /// The ladder of the record of this age, if it is small enough to be laid on every key.
    ladder: Option<(usize, Option<Board>)>,
    asked: Option<TallyKey>,
    tally: Option<(TallyKey, Tally)>,
}

fn key(record: Option<&Skimmed>) -> Option<TallyKey> {
    TallyKey::of(record?.game()?)
}

/// The picture and the tally. A game without a tally has the whole width.
fn regions(record: &Skimmed, area: Rect) -> [Rect; 2] {
    Layout::horizontal([
        Constraint::Fill(1),
        Constraint::Percentage(if key(Some(record)).is_some() { 50 } else { 0 }),
    ])
    .areas(area)
}

impl Detail {
    pub fn tally_of(&self, record: Option<&Skimmed>) -> Option<&Tally> {
        self.tally.as_ref().filter(|(known, _)| Some(*known) == key(record)).map(|(_, tally)| tally)
    }

    pub fn take(&mut self, key: TallyKey, tally: Tally) {
        self.tally = Some((key, tally));
    }

    /// A tally is given up for any job that comes after it, so it is then asked for again.
    pub fn forget_asking(&mut self) {
        self.asked = None;
    }

    pub fn follow(
        &mut self,
        record: Option<&Skimmed>,
        age: usize,
        area: Rect,
        context: &mut Context,
    ) {
        if let Some(key) =
            key(record).filter(|&key| self.tally_of(record).is_none() && self.asked != Some(key))
        {
            context.ask(Job::Tally(*self.asked.insert(key)));
        }
        let Some(record) = record else { return };
        let place = regions(record, area)[0];
        if self.ladder.as_ref().is_none_or(|(known, _)| *known != age) {
            let board = match record.game() {
                Some(Past::Ladder(past))
                    if past.recipe.names().count() <= usize::from(place.width / 3)
                        && past.recipe.height().get() <= 3 * Height::USUAL.get()
                        && !past.recipe.rules().are_private() =>
                {
                    let words = PrizeWords::of(past.routine.as_ref());
                    past.redraw().ok().and_then(|draw| Board::open(&draw, words, context))
                }
                _ => None,
            };
            self.ladder = Some((age, board));
        }
        if let Some((_, Some(board))) = &mut self.ladder {
            if let Some(reveal) = board.reveal_mut() {
                reveal.light(
                    (0..reveal.rails()).filter(|&top| !reveal.prize(top).is_blank()).collect(),
                    context.now,
                );
            }
            board.fit(place, context);
        }
    }

    pub fn render(&self, record: &Skimmed, surface: &mut Surface, area: Rect) {
        let [picture, tally] = regions(record, area);
        let context = surface.context;
        let series = match record.game() {
            Some(Past::Bridge(past)) => Some(BridgeSeries::single(past.game.clone(), past.daily)),
            Some(Past::Journey(past)) => Some(BridgeSeries::Journey(past.journey.clone())),
            _ => None,
        };
        match (series, &self.ladder) {
            (Some(series), _) => surface.show(
                &BridgePicture {
                    scene: &Crossing::new(series, context.now).scene(context.now),
                    theme: context.theme,
                },
                picture,
            ),
            (None, Some((_, Some(board)))) => board.render(surface, false),
            (None, _) => {
                let place = picture.inner(Margin::new(2, 0));
                let lang = surface.lang;
                let lines = [
                    (history_line::outcome(record, lang), theme::STRONG),
                    (lang.seed_line(record.seed().as_str()), theme::MUTED),
                ];
                surface.show(
                    Paragraph::new(
                        lines
                            .iter()
                            .flat_map(|(text, style)| surface::wrapped(text, place.width, *style))
                            .collect::<Vec<_>>(),
                    ),
                    place,
                );
            }
        }
        if let Some(counted) = self.tally_of(Some(record)) {
            render_tally(counted, 0, surface, tally);
        }
    }
}

pub fn render_tally(tally: &Tally, top: usize, surface: &mut Surface, area: Rect) {
    let words = PrizeWords::of(tally.routine.as_ref());
    let lang = surface.lang;
    let people = tally.rows();
    let frame = surface::card(&lang.tally_heading(tally.games), theme::ACCENT)
        .padding(Padding::horizontal(1));
    let page = usize::from(frame.inner(area).height);
    let inside = frame.inner(area);
    let top = top.min(people.len().saturating_sub(page));
    let gain = |&(gain, times): &(&Gain, usize)| match gain {
        Gain::Prize(prize) => Span::styled(
            format!("{} ×{times}  ", words.shown(prize, lang)),
            if prize.is_blank() { theme::MUTED } else { theme::GOLD },
        ),
        Gain::BridgeWin => Span::styled(format!("{} ×{times}  ", lang.bridge_win()), theme::GOLD),
    };
    let rows = people.iter().skip(top).take(page).map(|(name, gains)| {
        Row::new([
            Line::styled(*name, theme::STRONG),
            gains.iter().take(MOST_GAINS).map(gain).collect(),
        ])
    });
    let names =
        (measure::widest(people.iter().map(|(name, _)| *name)) as u16).min(inside.width / 2);
    surface.show(
        Table::new(rows, [Constraint::Length(names), Constraint::Fill(1)])
            .column_spacing(2)
            .block(frame),
        area,
    );
    surface.scrollbar(area.inner(Margin::new(0, 1)), top, page, people.len());
}
