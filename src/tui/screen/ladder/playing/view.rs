//! The screen while a ladder is in play: the ladder, the latest result, and the question.

use std::collections::HashMap;

use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{LineGauge, Paragraph};

use super::wall;
use crate::game::ladder::{End, Prize};
use crate::text::ladder::result_line;
use crate::text::prize::PrizeWords;
use crate::text::{Lang, Phrase, measure};
use crate::tui::event::Target;
use crate::tui::key::Key;
use crate::tui::letters;
use crate::tui::screen::ladder::board::Board;
use crate::tui::screen::ladder::reveal::Reveal;
use crate::tui::surface::{self, Surface, columns};
use crate::tui::theme;
use crate::tui::widget::buttons::{self, Buttons};
use crate::tui::widget::field::Field;

/// Shown beside the gauge and not in the key bar, which would jump with every trace.
pub const SKIP: Key = Key::SPACE;
const GAUGE_COLUMNS: u16 = 44;
const FIELD_COLUMNS: u16 = 24;
/// More different prizes than this are counted instead of listed.
const LISTED: usize = 6;

/// What stands below the ladder.
#[derive(Clone, Copy)]
pub enum Foot<'a> {
    Choosing,
    /// Every prize has been revealed, and Enter goes on to the result.
    Done,
    Typing(&'a Field),
    Asking(Phrase, &'a Buttons),
    Watching,
}

/// The ladder, the latest result, the question, and what is left to win.
pub fn regions(area: Rect) -> [Rect; 4] {
    let gap = u16::from(area.height >= 26);
    let rows = [
        Constraint::Length(gap),
        Constraint::Fill(1),
        Constraint::Length(gap),
        Constraint::Length(1),
        Constraint::Length(1),
        Constraint::Length(u16::from(area.height >= 14)),
    ];
    let [_, ladder, _, latest, prompt, left] = Layout::vertical(rows).areas(area);
    [ladder, latest, prompt, left]
}

pub fn render_stage(board: &Board, foot: Foot, surface: &mut Surface, area: Rect) {
    let [ladder, latest, prompt, left] = regions(area);
    let lang = surface.lang;
    // While a prize climbs, a marked name would look like its winner.
    let has_all_eyes = |reveal: &Reveal| {
        reveal.everyone_runs()
            || (reveal.is_running()
                && reveal.from == End::Prizes
                && board.choice().end == End::Names)
    };
    let is_choosing = matches!(foot, Foot::Choosing) && !board.reveal().is_some_and(has_all_eyes);
    board.render(surface, is_choosing);
    match board.reveal() {
        Some(reveal) => render_latest(reveal, &board.words, surface, latest),
        None if board.recipe().is_raffle() => {
            let names = board.recipe().names();
            let keys = advice(
                &[(Key::ENTER, Lang::cover_roll), (letters::WORDS, Lang::cover_words)],
                lang,
            );
            wall::render(
                surface,
                ladder,
                names,
                0.0,
                [Line::styled(lang.entrants(names.count()), theme::GOLD)]
                    .into_iter()
                    .chain(keys)
                    .collect(),
            );
        }
        None => {
            render_cover(surface, board.cover_area(), is_choosing, board.recipe().is_classic());
            surface.caption(lang.the_game_in_a_line(), theme::PLAIN, latest);
        }
    }
    if board.is_face_down() {
        surface.centred(left_to_win(board, lang), left);
    }
    match foot {
        Foot::Choosing
            if is_choosing && (board.reveal().is_some() || !board.recipe().is_raffle()) =>
        {
            render_choice(board, surface, prompt)
        }
        Foot::Typing(field) => {
            let question = format!("{} ▶ ", lang.ask_whose());
            let [words, entry] = Layout::horizontal([
                Constraint::Length(columns(&question)),
                Constraint::Max(FIELD_COLUMNS),
            ])
            .flex(Flex::Center)
            .areas(prompt);
            surface.show(Span::styled(question, theme::STRONG), words);
            field.render(surface, entry, lang.name_or_all(), true);
        }
        Foot::Asking(question, answers) => {
            let lines = buttons::prompt(question(lang), area.width - 4);
            let inside = surface.popup("", (columns(question(lang)), lines.len() as u16 + 2));
            answers.render(surface, surface::row(inside, lines.len() + 1));
            surface.centred_lines(lines, inside);
        }
        Foot::Done => _ = surface.caption(lang.all_traced(), theme::STRONG, prompt),
        Foot::Choosing | Foot::Watching => {}
    }
}

/// Keys with what they do, all as wide as the widest.
fn advice(keys: &[(Key, Phrase)], lang: Lang) -> Vec<Line<'static>> {
    let width = measure::widest(keys.iter().map(|(_, does)| does(lang)));
    keys.iter()
        .map(|(key, does)| {
            Line::from(vec![
                Span::styled(measure::pad(&key.cap(), 7), theme::ACCENT),
                measure::pad(does(lang), width).into(),
            ])
        })
        .collect()
}

fn render_cover(surface: &mut Surface, cover: Rect, has_advice: bool, is_classic: bool) {
    let keys: [(Key, Phrase); 5] = [
        (Key::SPACE, Lang::cover_reveal),
        (Key::ENTER, Lang::cover_trace),
        (letters::ALL, Lang::cover_all),
        (letters::WORDS, Lang::cover_words),
        (letters::RUNG, Lang::cover_rung),
    ];
    let shown = if has_advice {
        usize::from(cover.height).saturating_sub(2).min(keys.len() - usize::from(is_classic))
    } else {
        0
    };
    let lines = advice(&keys[..shown], surface.lang);
    let width = lines
        .iter()
        .map(surface::line_columns)
        .max()
        .unwrap_or(0)
        .max(columns(surface.lang.covered()));
    let place = cover.centered(Constraint::Length(width + 6), Constraint::Length(shown as u16 + 2));
    let card = surface::card(surface.lang.covered(), theme::ACCENT)
        .padding(ratatui::widgets::Padding::horizontal(2));
    let inside = card.inner(place);
    surface.clear(place);
    surface.show(Paragraph::new(lines).block(card), place);
    for (row, (key, _)) in inside.rows().zip(keys) {
        surface.hotspot(row, Target::Key(key));
    }
}

/// Who is running and how far, and then `name : prize` in full.
fn render_latest(reveal: &Reveal, words: &PrizeWords, surface: &mut Surface, area: Rect) {
    let lang = surface.lang;
    let Some(&top) = reveal.lit.first() else {
        surface.caption(surface.lang.finalists_advice(), theme::GOLD, area);
        return;
    };
    let prize = words.shown(reveal.prize(top), lang);
    if reveal.is_running() {
        let (label, style) = match reveal.from {
            _ if reveal.everyone_runs() => (lang.everyone(), theme::ACCENT),
            End::Names => (reveal.name(top), theme::name(top)),
            End::Prizes => (&*prize, theme::ACCENT),
        };
        let skip = format!("{} {}", SKIP.cap(), lang.key_skip());
        let [bar, hint] = Layout::horizontal([
            Constraint::Max(GAUGE_COLUMNS),
            Constraint::Length(columns(&skip)),
        ])
        .flex(Flex::Center)
        .spacing(2)
        .areas(area);
        let gauge = LineGauge::default()
            .label(Span::styled(measure::clip(label, usize::from(bar.width / 2)), style))
            .ratio(reveal.run(surface.context.now).share.clamp(0.0, 1.0).into());
        surface.show(
            gauge.filled_symbol("━").filled_style(style.not_bold()).unfilled_style(theme::MUTED),
            bar,
        );
        surface.show(Span::styled(skip, theme::MUTED), hint);
        surface.hotspot(area, Target::Key(SKIP));
    } else if !reveal.everyone_runs() {
        let names = reveal.lit.iter().map(|&top| reveal.label(top)).collect::<Vec<_>>().join(", ");
        let heading = format!("{}  ", lang.results_heading());
        let line = result_line(&names, &prize);
        let lines = surface::wrapped(
            &line,
            area.width.saturating_sub(columns(&heading)),
            theme::ink(reveal.colour(top)).bold(),
        );
        // A long one lies over the foot of the ladder rather than being cut.
        let rows = (lines.len() as u16).min(area.y - surface.context.area.y + 1);
        let area = Rect { y: area.bottom() - rows, height: rows, ..area };
        let headed =
            lines.into_iter().zip([heading].into_iter().chain(std::iter::repeat(String::new())));
        surface.clear(area);
        surface.centred_lines(
            headed.map(|(line, heading)| {
                Line::from(vec![
                    Span::styled(heading, theme::MUTED),
                    Span::styled(line.to_string(), line.style),
                ])
            }),
            area,
        );
    }
}

/// The question, answered by the chosen label in full, since the ladder may have cut it.
fn render_choice(board: &Board, surface: &mut Surface, area: Rect) {
    let choice = board.choice();
    let lang = surface.lang;
    let (question, label) = match choice.end {
        End::Names => (lang.ask_whose(), board.name(choice.rail).into()),
        End::Prizes => (
            lang.ask_which_prize(),
            board
                .prize_under(choice.rail)
                .map_or("?".into(), |prize| board.words.shown(prize, lang)),
        ),
    };
    // The question stays put while the labels change, unless one needs its room.
    let label = measure::pad(
        &measure::clip(&label, usize::from(area.width.saturating_sub(columns(question) + 3))),
        12,
    );
    surface.centred(
        vec![
            Span::styled(question, theme::STRONG),
            Span::styled(format!(" ▶ {label}"), theme::ACCENT),
        ],
        area,
    );
}

/// The prizes that still lie face down, like `당첨 ×1 · 꽝 ×25`.
fn left_to_win(board: &Board, lang: Lang) -> Line<'static> {
    let prizes = board.recipe().prizes().as_slice();
    let hidden: Vec<(&Prize, usize)> = match board.reveal() {
        Some(reveal) => reveal.showing.untraced().map(|top| (reveal.prize(top), 1)).collect(),
        None => prizes.chunk_by(Prize::eq).map(|run| (&run[0], run.len())).collect(),
    };
    let mut left: HashMap<&Prize, usize> = HashMap::new();
    for &(prize, count) in &hidden {
        *left.entry(prize).or_default() += count;
        if left.len() > LISTED {
            break;
        }
    }
    let kinds = left.len();
    let total = hidden.iter().map(|(_, count)| count).sum();
    let mut line = Line::from(Span::styled(format!("{}  ", lang.left_to_win()), theme::MUTED));
    match kinds {
        0 => return Line::default(),
        1..=LISTED => {
            for (prize, count) in
                prizes.iter().filter_map(|prize| left.remove_entry(prize)).take(kinds)
            {
                line.push_span(Span::styled(
                    format!("{} ×{count}  ", board.words.shown(prize, lang)),
                    if prize.is_blank() { theme::MUTED } else { theme::GOLD },
                ));
            }
        }
        _ => line.push_span(Span::styled(lang.prize_count(total), theme::GOLD)),
    }
    line
}
