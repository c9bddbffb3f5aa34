//! The bridge's result: the spec's lines, then time, luck and the records.

use std::time::Duration;

use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::Paragraph;

use super::crossing::Crossing;
use super::stage;
use crate::game::bridge::{Distance, RecordComparison, Status};
use crate::play::{BridgeSeries, Past, PastBridge};
use crate::store::Highlights;
use crate::text::{Lang, bridge as wording};
use crate::tui::context::Context;
use crate::tui::cursor::Motion;
use crate::tui::event::Event;
use crate::tui::job::{Job, Reply};
use crate::tui::key::Key;
use crate::tui::keymap::{Keymap, bind};
use crate::tui::letters;
use crate::tui::screen::contract::{Framing, Provenance};
use crate::tui::surface::{self, Surface};
use crate::tui::theme;
use crate::tui::widget::picture::bridge::BridgePicture;
use crate::tui::widget::picture::bridge::{Map, Scene};

const COLUMN_GAP: u16 = 4;

type Fact = (String, Style);

#[derive(Debug, Clone, Copy)]
pub enum Next {
    Again,
    Back,
}

#[derive(Debug, Clone, Copy)]
enum Command {
    Go(Next),
    Copy,
    Quit,
}

pub struct BridgeResult {
    pub crossing: Crossing,
    time: Option<Duration>,
    provenance: Provenance,
    /// The history from before this game, once it has answered.
    before: Option<Box<Highlights>>,
    top: usize,
}

/// What a record's line says, given how its scores are worded.
fn record_line<T: Ord>(
    score: Option<T>,
    record: Option<T>,
    worded: impl Fn(&T) -> String,
    lang: Lang,
) -> Option<Fact> {
    Some(match RecordComparison::new(score, record) {
        RecordComparison::NoRecord => return None,
        RecordComparison::First(score) => (lang.first_record(&worded(&score)), theme::GOLD),
        RecordComparison::Broke { new, old } => {
            (lang.broke_record(&worded(&new), &worded(&old)), theme::GOLD)
        }
        RecordComparison::Tied(record) => (lang.tied_record(&worded(&record)), theme::PLAIN),
        RecordComparison::Stands(record) => (lang.record_stands(&worded(&record)), theme::PLAIN),
    })
}

impl BridgeResult {
    pub fn played(crossing: Crossing, context: &mut Context) -> Self {
        let series = crossing.series.clone();
        let time = Some(crossing.watch.time());
        // The records are asked for first, so that they are those from before this game.
        context.ask(Job::Recall);
        context.keep(series.past(time), move |lang| wording::exit_text(&series, time, lang));
        Self { crossing, time, provenance: Provenance::Played, before: None, top: 0 }
    }

    pub fn replayed(crossing: Crossing, time: Option<Duration>) -> Self {
        Self { crossing, time, provenance: Provenance::Replayed, before: None, top: 0 }
    }

    fn keymap(&self) -> Keymap<Command> {
        let is_played = self.provenance == Provenance::Played;
        Keymap::new([
            bind(
                if is_played { Lang::key_again } else { Lang::key_replay },
                [(letters::AGAIN, Command::Go(Next::Again))],
            ),
            bind(Lang::key_copy, [(letters::COPY, Command::Copy)]).meaning(Lang::means_share),
            bind(
                if is_played { Lang::key_menu } else { Lang::key_back },
                [(Key::ESC, Command::Go(Next::Back))],
            ),
            bind(Lang::key_quit, [(letters::QUIT, Command::Quit)]).meaning(Lang::means_leave),
        ])
    }

    pub fn update(&mut self, event: &Event, context: &mut Context) -> Option<Next> {
        match (self.keymap().command(event), Motion::of(event), event) {
            (Some(Command::Go(next)), ..) => return Some(next),
            (Some(Command::Copy), ..) => {
                context.copy(wording::shared_series(&self.crossing.series, self.time, context.lang))
            }
            (Some(Command::Quit), ..) => context.quit(),

            (_, Some(motion), _) => {
                let page = usize::from(context.area.height);
                self.top = motion.from(
                    self.top,
                    self.narrow_lines(context.area.width, context.lang).len().saturating_sub(page),
                    page,
                );
            }
            (.., Event::Reply(Reply::Recalled(before)))
                if self.provenance == Provenance::Played =>
            {
                self.before = Some(before.clone())
            }
            _ => context.pass_over(event),
        }
        None
    }

    pub fn framing(&self, lang: Lang) -> Framing {
        Framing {
            about: Lang::guide_bridge_result,
            ..self.crossing.framing(self.keymap().hints(), lang)
        }
    }

    pub fn render(&self, surface: &mut Surface, area: Rect) {
        let lang = surface.lang;
        let scene = self.crossing.scene(surface.context.now);
        let lines = |facts: Vec<Fact>| -> Vec<Line> {
            facts.into_iter().map(|(text, style)| Line::styled(text, style)).collect()
        };
        let width = |lines: &[Line]| lines.iter().map(surface::line_columns).max().unwrap_or(0);
        let verdict = lines(self.verdict(lang));
        let analysis = lines(self.analysis(lang));
        let widths = [width(&verdict), width(&analysis)];
        // As high as it will be once the records have come, so that the scene does not jump.
        let rows = verdict.len().max(analysis.len()).max(4) as u16;
        if widths[0] + COLUMN_GAP + widths[1] > area.width || area.height < Scene::FULL + rows + 3 {
            return self.render_narrow(surface, area, &scene);
        }
        let below = [u16::from(area.height >= 26), 1, rows, 1].map(Constraint::Length);
        let [picture, _, heading, facts, _] =
            Layout::vertical([Constraint::Fill(1)].into_iter().chain(below)).areas(area);
        stage::render_scene(surface, picture, &scene, true);
        surface.caption(lang.final_result(), theme::ACCENT, heading);
        let [left, right] = Layout::horizontal(widths.map(Constraint::Length))
            .flex(Flex::Center)
            .spacing(COLUMN_GAP)
            .areas(facts);
        surface.show(Paragraph::new(verdict), left);
        surface.show(Paragraph::new(analysis), right);
    }

    fn render_narrow(&self, surface: &mut Surface, area: Rect, scene: &Scene) {
        let lines = self.narrow_lines(area.width, surface.lang);
        let total = lines.len();
        let width = lines.iter().map(surface::line_columns).max().unwrap_or(0);
        let [picture, sheet] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(total as u16)]).areas(area);
        surface.show(&BridgePicture { scene, theme: surface.context.theme }, picture);
        let top = self.top.min(total.saturating_sub(sheet.height.into()));
        surface.show(Paragraph::new(lines).scroll((top as u16, 0)), surface::middle(sheet, width));
        surface.scrollbar(sheet, top, sheet.height.into(), total);
    }

    fn narrow_lines(&self, width: u16, lang: Lang) -> Vec<Line<'static>> {
        let trail = self.crossing.series.game().trail();
        let mut lines = vec![Line::styled(lang.final_result(), theme::ACCENT)];
        lines.extend(Map::new(trail.len().max(1), width - 2).lines(&trail));
        lines.extend(
            [self.verdict(lang), self.analysis(lang)]
                .concat()
                .iter()
                .flat_map(|(text, style)| surface::wrapped(text, width - 2, *style)),
        );
        lines
    }

    fn verdict(&self, lang: Lang) -> Vec<Fact> {
        let series = &self.crossing.series;
        let game = self.crossing.series.game();
        let outcome = if series.is_over() && game.status() == Status::Crossed {
            theme::GOOD
        } else {
            theme::BAD
        };
        let (lines, seed) = match series {
            BridgeSeries::Journey(journey) => {
                (vec![wording::distance(journey, lang)], journey.seed())
            }
            _ => (wording::verdict(game, lang), game.seed()),
        };
        let mut facts: Vec<Fact> = lines
            .into_iter()
            .zip([outcome, theme::STRONG, theme::name(series.member(game.turn()))])
            .collect();
        facts.extend(
            self.time.map(|time| (lang.time_line(&wording::time(time, lang)), theme::STRONG)),
        );
        facts.push((lang.seed_line(seed.as_str()), theme::MUTED));
        facts
    }

    fn analysis(&self, lang: Lang) -> Vec<Fact> {
        let series = &self.crossing.series;
        let game = self.crossing.series.game();
        let mut facts = match series {
            BridgeSeries::Journey(journey) => {
                vec![lang.slips(journey.bridges().map(|game| game.luck().slips).sum())]
            }
            _ => wording::luck(game, lang)
                .into_iter()
                .chain([lang.slips(game.luck().slips)])
                .collect(),
        };
        if let BridgeSeries::Party(game, board) = series {
            facts.insert(0, wording::points(board, game.points(), lang));
        }
        let records = self.before.iter().flat_map(|before| self.records(before, lang));
        facts.into_iter().map(|fact| (fact, theme::PLAIN)).chain(records).collect()
    }

    fn records(&self, before: &Highlights, lang: Lang) -> Vec<Fact> {
        let past = self.crossing.series.past(self.time);
        let mut records = match &past {
            &Past::Bridge(PastBridge { daily: Some(day), .. }) => {
                let mut after = before.clone();
                after.add(&past);
                let is_practice = before
                    .streak
                    .has_played(day)
                    .then(|| (lang.daily_is_practice().to_owned(), theme::MUTED));
                return [(lang.streak_line(after.streak.days_until(day)), theme::GOLD)]
                    .into_iter()
                    .chain(is_practice)
                    .collect();
            }
            Past::Bridge(bridge) => {
                let length = bridge.game.plan().length;
                let attempts = record_line(
                    bridge.attempts_score(),
                    before.fewest_attempts.get(&length).copied(),
                    |&attempts| lang.attempts_score(attempts),
                    lang,
                );
                let time = record_line(
                    bridge.time_score(),
                    before.best_times.get(&length).copied(),
                    |&time| wording::time(time, lang),
                    lang,
                );
                attempts.into_iter().chain(time).collect()
            }
            Past::Journey(past) => {
                let worded = |distance: &Distance| {
                    format!(
                        "{}, {}",
                        lang.steps(distance.steps.0),
                        wording::time(distance.time, lang)
                    )
                };
                Vec::from_iter(record_line(
                    past.journey.score(past.time),
                    before.farthest,
                    worded,
                    lang,
                ))
            }
            Past::Ladder(_) => Vec::new(),
        };
        if records.is_empty() && past.seed().is_supplied() {
            records.push((lang.sets_no_record().to_owned(), theme::MUTED));
        }
        records
    }
}
