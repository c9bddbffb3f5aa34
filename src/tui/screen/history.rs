//! The list of past games, newest first.

use jiff::tz::TimeZone;
use ratatui::layout::{Constraint, Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{self, HighlightSpacing, Table};

use crate::output::history_line::{self, HistoryLine};
use crate::play::{BridgeSeries, Past};
use crate::store::{History, Row};
use crate::text::{Lang, measure};
use crate::tui::context::Context;
use crate::tui::cursor::{Cursor, Motion};
use crate::tui::event::{Event, Target};
use crate::tui::key::Key;
use crate::tui::keymap::{InBar, Keymap, bind};
use crate::tui::letters;
use crate::tui::screen::contract::{Framing, Handled, Reopened, Route, Screen, ScreenId};
use crate::tui::surface::Surface;
use crate::tui::theme;
use crate::tui::widget::list::{self, TableRows};

/// From this width on, a row has the whole date and the time.
const WIDE: u16 = 70;
const KIND_COLUMNS: u16 = 7;

#[derive(Debug, Clone, Copy)]
enum Command {
    Open,
    Back,
    Quit,
}

#[derive(Default)]
pub struct HistoryScreen {
    history: History,
    /// It counts from the newest row.
    cursor: Cursor,
}

fn keymap() -> Keymap<Command> {
    Keymap::new([
        bind(Lang::key_open_file, [(Key::ENTER, Command::Open)]),
        bind(Lang::key_menu, [(Key::ESC, Command::Back)]),
        bind(Lang::key_quit, [(letters::QUIT, Command::Quit)]),
    ])
}

fn list_area(area: Rect) -> Rect {
    area.inner(Margin::new(1, 1))
}

impl HistoryScreen {
    pub fn read(&mut self, context: &mut Context) {
        // The old rows go first, so that a long history is never in memory twice.
        let known = std::mem::take(&mut self.history).rows.len();
        self.history = context.history().unwrap_or_default();
        if self.history.rows.len() != known {
            self.cursor = Cursor::default();
        }
        let skipped = self.history.skipped;
        if skipped > 0 {
            context.tell(&|lang: Lang| lang.lines_skipped(skipped));
        }
    }

    fn open(&self, context: &mut Context) -> Handled {
        let Some(place) = self.history.rows.len().checked_sub(self.cursor.chosen + 1) else {
            return Handled::Consumed;
        };
        let Some(route) = self.route_to(place, context) else {
            context.refuse(&Lang::cannot_replay);
            return Handled::Consumed;
        };
        Handled::Go(route)
    }

    /// `None` if the row is damaged, or its result is not what its seed gives.
    fn route_to(&self, place: usize, context: &Context) -> Option<Route> {
        let row = &self.history.rows[place];
        Some(match row.game()? {
            Past::Bridge(past) => {
                Route::PastBridge(BridgeSeries::single(past.game, past.daily).into(), past.time)
            }
            Past::Journey(past) => {
                Route::PastBridge(BridgeSeries::Journey(past.journey).into(), Some(past.time))
            }
            Past::Ladder(past) => Route::PastDraw(Box::new(Reopened {
                draw: past.open()?,
                routine: past.routine,
                date: Some((context.zone)().to_datetime(row.time).date()),
                fate: row.fate,
                is_current: self.history.is_current(place),
                is_unrevealed: row.is_unrevealed,
                nth: self.history.nth_of_seed(place),
            })),
        })
    }
}

impl Screen for HistoryScreen {
    fn update(&mut self, event: &Event, context: &mut Context) -> Handled {
        let page = usize::from(list_area(context.area).height);
        match (keymap().command(event), Motion::of(event), event) {
            (Some(Command::Open), ..) => return self.open(context),
            (Some(Command::Back), ..) => {
                *self = Self::default();
                return Handled::Go(Route::To(ScreenId::Menu));
            }
            (Some(Command::Quit), ..) => context.quit(),
            (_, Some(motion), _) => self.cursor.shift(motion, self.history.rows.len(), page),
            (.., &Event::Click(Target::Item(age))) => {
                self.cursor.chosen = age;
                return self.open(context);
            }
            _ => return Handled::Ignored,
        }
        Handled::Consumed
    }

    fn framing(&self, context: &Context) -> Framing {
        let total = self.history.rows.len();
        let position = (total > 0).then(|| format!("{}/{total}", self.cursor.chosen + 1));
        Framing {
            title: context.lang.history_title(),
            status: position.into_iter().collect(),
            hints: [Motion::keymap(InBar::TwoKeys).hints(), keymap().hints()].concat(),
            about: Lang::guide_history,
        }
    }

    fn render(&self, surface: &mut Surface, area: Rect) {
        let lang = surface.lang;
        let area = list_area(area);
        let total = self.history.rows.len();
        if total == 0 {
            return surface.say(lang.no_history(), theme::MUTED, area);
        }
        let zone = (surface.context.zone)();
        let shown = self.cursor.window(total, area.height.into());
        let rows = shown.clone().map(|age| &self.history.rows[total - 1 - age]);
        let widths = [time_columns(area.width), KIND_COLUMNS].map(Constraint::Length);
        let table = Table::new(
            rows.map(|row| table_row(row, &zone, area.width, lang)),
            [widths[0], widths[1], Constraint::Fill(1)],
        );
        let table = table.highlight_symbol("▶ ").highlight_spacing(HighlightSpacing::Always);
        let rows = TableRows { shown, total, chosen: self.cursor.chosen, has_header: false };
        list::render_table(surface, area, table, rows);
    }
}

/// A narrow window shows only the month and the day.
fn time_columns(width: u16) -> u16 {
    if width >= WIDE { 16 } else { 5 }
}

fn table_row(row: &Row, zone: &TimeZone, width: u16, lang: Lang) -> widgets::Row<'static> {
    let mut time = history_line::time(row, zone);
    if width < WIDE {
        time = time.chars().skip(5).take(5).collect();
    }
    let time = Line::styled(time, theme::MUTED);
    let Some(line) = HistoryLine::of(row, lang) else {
        let words = Line::styled(lang.row_is_damaged(), theme::MUTED);
        return widgets::Row::new([time, Line::default(), words]);
    };
    let marks: String = line.marks.iter().map(|mark| format!(" [{mark}]")).collect();
    let taken = usize::from(time_columns(width) + KIND_COLUMNS) + 5 + measure::width(&marks);
    let room = usize::from(width).saturating_sub(taken).max(12);
    let style = if row.is_unrevealed { theme::GOLD } else { theme::PLAIN };
    let outcome = Span::styled(measure::clip(&line.outcome, room).into_owned(), style);
    widgets::Row::new([
        time,
        Line::styled(line.kind, theme::ACCENT),
        Line::from(vec![outcome, Span::styled(marks, theme::MUTED)]),
    ])
}
