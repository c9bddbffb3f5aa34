//! The screen of a ladder in play: the ladder or its winner, and below it the question.

use ratatui::layout::{Constraint, Layout, Margin, Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::{BorderType, LineGauge, Padding};

use super::question::Meaning;
use super::show::Request;
use super::{Playing, wall};
use crate::game::ladder::{End, Prize, Showing};
use crate::output::{SeatMap, Spot};
use crate::text::ladder::result_line;
use crate::text::{Lang, measure};
use crate::tui::event::Target;
use crate::tui::key::Key;
use crate::tui::screen::ladder::board::{self, Choice, Sight};
use crate::tui::screen::ladder::trace::Trace;
use crate::tui::surface::{self, Surface, columns};
use crate::tui::theme;
use crate::tui::widget::buttons::{self, Buttons};
use crate::tui::widget::picture::Confetti;
use crate::tui::widget::picture::ladder::Geometry;
use crate::tui::widget::plaque::Plaque;
use crate::tui::widget::room::{self, Look};

const QUESTION_COLUMNS: u16 = 78;
/// More different prizes than this are counted instead of listed.
const LISTED: usize = 4;

/// The ladder, and the box of the question.
fn regions(area: Rect) -> [Rect; 2] {
    let gap = u16::from(area.height >= 26);
    let [ladder, question] = Layout::vertical([Constraint::Fill(1), Constraint::Length(3)])
        .spacing(gap)
        .areas(area.inner(Margin::new(0, gap)));
    [ladder, surface::middle(question, QUESTION_COLUMNS)]
}

pub fn ladder_area(area: Rect) -> Rect {
    regions(area)[0]
}

/// The most rows with which a ladder's paths are at their boldest in this window.
pub fn roomy_rows(area: Rect) -> usize {
    Geometry::roomy_rows(ladder_area(area))
}

impl Playing {
    /// `retry` takes the place of the question.
    pub fn render(&self, retry: Option<&Buttons>, surface: &mut Surface, area: Rect) {
        let [ladder, question] = regions(area);
        let now = surface.context.now;
        let is_waiting = self.question.is_empty() && !self.show.is_busy(now);
        let marked = match retry {
            Some(_) => Vec::new(),
            None if is_waiting => Vec::from_iter(self.choice()),
            None if self.question.is_empty() => Vec::from_iter(self.show.choice),
            None => self.lit_names(),
        };
        let lifted = self.show.lifting.progress(now);
        let sight =
            Sight { stage: &self.stage, trace: self.show.trace.as_ref(), marked: &marked, lifted };

        self.render_stage(&sight, surface, ladder);
        match retry {
            Some(buttons) => self.render_retry(buttons, surface, question),
            None => self.render_question(&sight, is_waiting, surface, question),
        }
        self.dialog.render(surface);
        surface.place_banner(Rect { y: question.y - 1, height: 1, ..area });
    }

    fn render_stage(&self, sight: &Sight, surface: &mut Surface, area: Rect) {
        let lang = surface.lang;
        let names = self.stage.recipe().names();
        let now = surface.context.now;
        if self.stage.recipe().is_crowd() && sight.lifted < 1.0 {
            return wall::render(
                names,
                sight.lifted,
                &lang.drawing_from(names.count()),
                surface,
                area,
            );
        }
        if let Some(confetti) = self.show.spotlight.filter(|clock| clock.has_begun(now))
            && let (Some(showing), Some(trace)) = (self.stage.showing(), sight.trace)
        {
            let player = trace.players[0];
            match SeatMap::of(showing.draw()) {
                None => {
                    return self.render_winner(
                        showing,
                        player,
                        confetti.progress(now),
                        surface,
                        area,
                    );
                }
                Some(map) if room::fits(&map, area) => {
                    let look = |spot: &Spot| match spot.sitter.as_ref().map(|sitter| sitter.player)
                    {
                        Some(sitter) if sitter == player => Look::Lit,
                        Some(sitter) if !showing.is_seen(sitter) => Look::Veiled,
                        _ => Look::Plain,
                    };
                    return room::render(&map, look, surface, area);
                }
                Some(_) => {}
            }
        }
        if self.stage.rails() == 0 {
            return wall::render(names, 0.0, &lang.entrants(names.count()), surface, area);
        }
        self.board.render(sight, surface);
        if self.stage.showing().is_none() {
            let line = lang.the_game_in_a_line();
            surface.sign(lang.covered(), line, theme::ACCENT, self.board.cover_area());
        }
    }

    fn render_winner(
        &self,
        showing: &Showing,
        player: usize,
        progress: f32,
        surface: &mut Surface,
        area: Rect,
    ) {
        let draw = showing.draw();
        let theme = surface.context.theme;
        let name = draw.name(player);
        let prize = self.occasion.words.shown(draw.prize_of(player), surface.lang);
        surface.show(Confetti { progress, theme }, area);
        match Plaque::fit(name.label(), &prize, Size::new(area.width - 2, area.height), theme) {
            Some(plaque) => plaque.render(surface, area),
            None => {
                let line = format!("★ {} ★", result_line(name.label(), &prize));
                surface.sign(surface.lang.results_heading(), &line, theme::GOLD, area);
            }
        }
    }

    fn render_retry(&self, buttons: &Buttons, surface: &mut Surface, area: Rect) {
        let lang = surface.lang;
        let has_counted = self.occasion.series.routine().is_some();
        let question = if has_counted { lang.ask_next_draw() } else { lang.ask_new_ladder() };
        let lines = buttons::prompt(question, area.width - 4);
        let rows = lines.len() as u16 + 1;
        let area = Rect { y: area.bottom() - rows - 2, height: rows + 2, ..area };
        let card = surface::card("", theme::GOLD).border_type(BorderType::Thick);
        let inside = card.inner(area);
        surface.clear(area);
        surface.show(card, area);
        buttons.render(surface, surface::row(inside, lines.len()));
        surface.centred_lines(lines, inside);
    }

    fn render_question(&self, sight: &Sight, is_waiting: bool, surface: &mut Surface, area: Rect) {
        let lang = surface.lang;
        let promise = match &self.question.meaning {
            Meaning::Empty if is_waiting => {
                Some(self.promise(&self.show.usual(&self.stage), sight, lang))
            }
            Meaning::Request(request) => Some(self.promise(request, sight, lang)),
            Meaning::Several(names) => Some(lang.so_many_begin(names.len())),
            Meaning::Empty | Meaning::Unknown => None,
        };
        let promise =
            promise.map(|text| format!(" {} ", measure::clip(&text, usize::from(area.width) - 4)));
        let promise = Line::styled(promise.unwrap_or_default(), theme::GOLD).right_aligned();
        let hidden = Some(self.hidden_prizes(lang)).filter(|hidden| {
            surface::line_columns(hidden) + surface::line_columns(&promise) + 3 <= area.width
        });
        let card = surface::card(lang.ask_whose(), theme::ACCENT)
            .border_type(BorderType::Thick)
            .padding(Padding::horizontal(1))
            .title_bottom(hidden.unwrap_or_default())
            .title_bottom(promise);
        let inside = card.inner(area);
        surface.show(card, area);
        surface.hotspot(surface::row(area, 2), Target::Key(Key::ENTER));

        let typed = columns(self.question.field.text()).saturating_add(4);
        let width = typed.max(columns(lang.name_or_all()) + 1).min(inside.width);
        let [field, latest] =
            Layout::horizontal([Constraint::Length(width), Constraint::Fill(1)]).areas(inside);
        self.question.field.render(surface, field, lang.name_or_all(), true);
        match (self.stage.showing(), sight.trace) {
            (Some(showing), Some(trace)) if trace.running.is_some() => {
                self.render_progress(showing, trace, surface, latest)
            }
            (Some(showing), Some(trace)) if !self.is_everyone(trace) => {
                self.render_arrival(showing, trace, surface, latest)
            }
            (Some(_), None) if sight.lifted >= 1.0 && self.stage.rails() > 0 => surface
                .show(Line::styled(lang.finalists_advice(), theme::GOLD).right_aligned(), latest),
            _ => {}
        }
    }

    fn is_everyone(&self, trace: &Trace) -> bool {
        trace.from == End::Names && trace.players.len() > 1
    }

    /// What Enter will do for this request.
    fn promise(&self, request: &Request, sight: &Sight, lang: Lang) -> String {
        let is_covered = self.stage.showing().is_none();
        let words = match *request {
            Request::Player(ref name) => return lang.enter_traces(name.label()),
            Request::Label(Choice { end: End::Names, rail }) => {
                return lang.enter_traces(self.stage.name(rail).label());
            }
            Request::Label(Choice { rail, .. }) if sight.hides(rail) => {
                return lang.enter_traces_back("?");
            }
            Request::Label(Choice { rail, .. }) => {
                return lang.enter_traces_back(
                    &self.occasion.words.shown(self.stage.prize_under(rail), lang),
                );
            }
            Request::NextPrize | Request::Everyone if is_covered && self.stage.rails() == 0 => {
                lang.enter_rolls()
            }
            Request::NextPrize => lang.enter_reveals(),
            Request::Everyone | Request::All => lang.enter_traces_everyone(),
            Request::Again => lang.enter_lays_anew(),
            Request::Quit if is_covered || self.show.ending.is_some() => lang.enter_quits(),
            Request::Quit | Request::Finish | Request::Usual => lang.enter_finishes(),
        };
        words.to_owned()
    }

    /// Who is running, and how far they have come.
    fn render_progress(&self, showing: &Showing, trace: &Trace, surface: &mut Surface, area: Rect) {
        let lang = surface.lang;
        let player = trace.players[0];
        let prize = self.occasion.words.shown(showing.draw().prize_of(player), lang);
        let (label, style) = match trace.from {
            _ if self.is_everyone(trace) => (lang.everyone(), theme::ACCENT),
            End::Names => (
                showing.draw().name(player).label(),
                theme::ink(board::colour(showing, player)).bold(),
            ),
            End::Prizes => (&*prize, theme::ACCENT),
        };
        let gauge = LineGauge::default()
            .label(Span::styled(measure::clip(label, usize::from(area.width / 2)), style))
            .ratio(trace.run(surface.context.now).share.clamp(0.0, 1.0).into())
            .filled_symbol("━")
            .filled_style(style.not_bold())
            .unfilled_style(theme::MUTED);
        let [_, area] = Layout::horizontal([Constraint::Fill(1), Constraint::Max(44)]).areas(area);
        surface.show(gauge, area);
        surface.hotspot(area, Target::Key(Key::TAB));
    }

    /// The spec's `name : prize`. A long one lies over the foot of the ladder rather than being cut.
    fn render_arrival(&self, showing: &Showing, trace: &Trace, surface: &mut Surface, area: Rect) {
        let lang = surface.lang;
        let draw = showing.draw();
        let names = trace.players.iter().map(|&player| draw.name(player).label().to_owned());
        let prize = self.occasion.words.shown(draw.prize_of(trace.players[0]), lang);
        let text = result_line(&names.collect::<Vec<_>>().join(", "), &prize);
        let style = theme::ink(board::colour(showing, trace.players[0])).bold();
        let heading = Span::styled(format!("{}  ", lang.results_heading()), theme::MUTED);
        let line = Line::from(vec![heading, Span::styled(text.as_str(), style)]);
        if surface::line_columns(&line) <= area.width {
            return surface.show(line.right_aligned(), area);
        }
        let [above, _] = regions(surface.context.area);
        let lines = surface::wrapped(&text, above.width, style);
        let rows = (lines.len() as u16).min(above.height);
        let above = Rect { y: above.bottom() - rows, height: rows, ..above };
        surface.clear(above);
        surface.centred_lines(lines, above);
    }

    /// The prizes that still lie face down, like `당첨 ×1  꽝 ×25`.
    fn hidden_prizes(&self, lang: Lang) -> Line<'static> {
        let is_hidden = |&rail: &usize| {
            self.stage.showing().is_none_or(|showing| !showing.is_seen(showing.arriving_at(rail)))
        };
        let rails = (0..self.stage.rails()).filter(is_hidden);
        let mut hidden: Vec<&Prize> = rails.map(|rail| self.stage.prize_under(rail)).collect();
        if !self.stage.is_face_down() || hidden.is_empty() {
            return Line::default();
        }
        // Their order on the ladder must not show.
        hidden.sort();
        let kinds: Vec<&[&Prize]> = hidden.chunk_by(PartialEq::eq).collect();
        let mut line = Line::from(Span::styled(format!(" {} ", lang.left_to_win()), theme::MUTED));
        if kinds.len() > LISTED {
            line.push_span(Span::styled(
                format!("{} ", lang.prize_count(hidden.len())),
                theme::MUTED,
            ));
            return line;
        }
        for kind in kinds {
            let style = if kind[0].is_blank() { theme::MUTED } else { theme::GOLD };
            line.push_span(Span::styled(
                format!(" {} ×{} ", self.occasion.words.shown(kind[0], lang), kind.len()),
                style,
            ));
        }
        line
    }
}
