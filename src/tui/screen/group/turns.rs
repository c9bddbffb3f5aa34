//! The report of a group's turns: everyone's counts, and the chosen member's days.

use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Padding, Paragraph, Row, Table};

use crate::output::{FORMATS, FileFormat, Subject, TurnReport};
use crate::text::{Lang, group as wording, measure};
use crate::tui::context::Context;
use crate::tui::cursor::{Cursor, Motion};
use crate::tui::event::{Event, Job, Target};
use crate::tui::key::Key;
use crate::tui::keymap::{Hint, InBar, Keymap, bind};
use crate::tui::surface::{self, Surface};
use crate::tui::widget::dialog::{Dialog, Modal, Outcome};
use crate::tui::widget::list::{self, TableRows};
use crate::tui::widget::picker::Picker;
use crate::tui::{letters, theme};

const WIDEST_NAME: usize = 16;
const WIDEST_COUNT: usize = 8;

pub struct TurnsPage {
    report: TurnReport,
    cursor: Cursor,
    /// It answers with what is to be saved, and the chosen format.
    saving: Modal<(Subject, &'static FileFormat)>,
}

#[derive(Debug, Clone, Copy)]
enum Command {
    SaveOne,
    SaveAll,
    Back,
}

fn keymap() -> Keymap<Command> {
    Keymap::new([
        bind(Lang::key_save_one, [(Key::ENTER, Command::SaveOne)]),
        bind(Lang::key_save_all, [(letters::SAVE, Command::SaveAll)]),
        bind(Lang::key_back, [(Key::ESC, Command::Back)]),
    ])
}

impl TurnsPage {
    pub fn new(report: TurnReport, chosen: usize) -> Self {
        Self { report, cursor: Cursor { chosen, top: 0 }, saving: Modal::default() }
    }
}

impl Dialog for TurnsPage {
    type Answer = ();

    fn update(&mut self, event: &Event, context: &mut Context) -> Outcome<()> {
        let (lang, count) = (context.lang, self.report.members.len());
        if self.saving.is_open() {
            if let Some((report, format)) = self.saving.update(event, context) {
                context.ask(Job::Export(report, format, lang));
            }
            return Outcome::Open;
        }
        match (keymap().command(event), Motion::of(event), event) {
            (Some(Command::Back), ..) => return Outcome::Cancelled,
            (Some(command @ (Command::SaveOne | Command::SaveAll)), ..) => {
                let mut report = self.report.clone();
                if matches!(command, Command::SaveOne) {
                    report.members = vec![report.members.swap_remove(self.cursor.chosen)];
                }
                let formats = FORMATS.iter().filter(|format| format.holds_turns());
                let entries = formats.map(|format| ((format.label)(lang), format));
                let meaning = move |format| (Subject::Turns(report.clone()), format);
                self.saving.open_for(Picker::new(Lang::ask_save, entries), meaning);
            }
            (_, Some(motion), _) => {
                self.cursor.shift(motion, count, usize::from(context.area.height) - 2)
            }
            (.., &Event::Click(Target::Item(member))) => self.cursor.chosen = member.min(count - 1),
            _ => context.pass_over(event),
        }
        Outcome::Open
    }

    fn hints(&self) -> Vec<Hint> {
        let own = || [Motion::keymap(InBar::TwoKeys).hints(), keymap().hints()].concat();
        self.saving.hints().unwrap_or_else(own)
    }

    fn render(&self, surface: &mut Surface) {
        let (lang, whole) = (surface.lang, surface.context.area);
        let TurnReport { routines, members, .. } = &self.report;
        let titles = routines
            .iter()
            .map(|name| measure::clip(wording::routine_name(name.as_ref(), lang), WIDEST_COUNT));
        let name =
            measure::widest(members.iter().map(|member| member.name.label())).clamp(4, WIDEST_NAME);
        let widths =
            [name].into_iter().chain(titles.clone().map(|title| measure::width(&title).max(3)));
        let width = (widths.clone().map(|width| width + 2).sum::<usize>() + 2)
            .min(usize::from(whole.width) * 3 / 5);
        let page = surface::middle(whole, 110).inner(Margin::new(1, 0));
        let page =
            page.centered_vertically(Constraint::Length(members.len().clamp(14, 200) as u16 + 2));
        let [counts, days] =
            Layout::horizontal([Constraint::Length(width as u16), Constraint::Fill(1)])
                .spacing(2)
                .areas(page);
        let counts = Rect { height: counts.height - 1, ..counts };

        let shown = self.cursor.window(members.len(), usize::from(counts.height) - 1);
        let rows = members[shown.clone()].iter().map(|member| {
            let counts =
                member.turns.iter().map(|turns| Line::raw(turns.len().to_string()).right_aligned());
            Row::new(
                [Line::raw(measure::clip_middle(member.name.label(), name))]
                    .into_iter()
                    .chain(counts),
            )
        });
        let titles = titles.map(|title| Line::raw(title).right_aligned());
        let header = Row::new([Line::raw(lang.column_name())].into_iter().chain(titles))
            .style(theme::ACCENT);
        let table =
            Table::new(rows, widths.map(|width| width as u16)).header(header).column_spacing(2);
        surface.cover(whole);
        let rows =
            TableRows { shown, total: members.len(), chosen: self.cursor.chosen, has_header: true };
        list::render_table(surface, counts, table, rows);

        let member = &members[self.cursor.chosen];
        let card =
            surface::card(member.name.label(), theme::GOLD).padding(Padding::new(1, 1, 1, 0));
        let mut lines = Vec::new();
        for line in self.report.lines(member, lang) {
            lines.extend(surface::wrapped(&line, card.inner(days).width, theme::PLAIN));
            lines.push(Line::default());
        }
        surface.show(Paragraph::new(lines).block(card), Rect { height: counts.height, ..days });
        self.saving.render(surface);
    }
}
