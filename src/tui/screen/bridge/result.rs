//! The bridge's result: the spec's lines, then time, luck and the records.

use std::time::Duration;

use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::Paragraph;

use super::crossing::Crossing;
use super::stage;
use crate::game::bridge::Status;
use crate::play::BridgeSeries;
use crate::store::Bests;
use crate::text::{Lang, bridge as wording};
use crate::tui::context::Context;
use crate::tui::cursor::Motion;
use crate::tui::event::Event;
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
    before: Option<Box<Bests>>,
    top: usize,
}

impl BridgeResult {
    pub fn played(crossing: Crossing, context: &mut Context) -> Self {
        let series = crossing.series.clone();
        let time = Some(crossing.watch.time());
        let before = context.history().map(|history| Box::new(history.bests()));
        context.keep(series.past(time));
        context.exit_text = Some(Box::new(move |lang| wording::exit_text(&series, time, lang)));
        Self { crossing, time, provenance: Provenance::Played, before, top: 0 }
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
        let mut facts = Vec::new();
        if let BridgeSeries::Party(game, board) = series {
            facts.push((wording::points(board, game.points(), lang), theme::PLAIN));
        }
        let past = series.past(self.time);
        facts.extend(
            self.before.iter().filter_map(|before| super::record::line(&past, before, lang)),
        );
        facts
    }
}
