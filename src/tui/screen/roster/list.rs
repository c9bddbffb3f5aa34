//! The roster screen's list of people, and what each key and click does to it.

use super::dialog::{Dialog, Entry, Pick, Reply};
use super::draft::Draft;
use super::table;
use crate::input::roster::{Reason, Status};
use crate::text::Lang;
use crate::text::measure;
use crate::tui::context::Context;
use crate::tui::cursor::{self, Cursor, Motion};
use crate::tui::event::{Event, Target};
use crate::tui::key::Key;
use crate::tui::keymap::{Hint, InBar, Keymap, bind};
use crate::tui::screen::contract::Attendance;
use crate::tui::widget::field::Field;
use crate::tui::widget::picker::Picked;

/// How the list is left.
pub enum Leave {
    With(Attendance),
    Browse,
    Back,
    ToMenu,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Command {
    Go,
    ToPrizes,
    Tick,
    TickAll,
    Strike,
    Rename,
    Add,
    Find,
    Sideways(isize),
    Sheet(isize),
    Block,
    Join,
    Filter,
    Weights,
    Encoding,
    SaveGroup,
    Manage,
    Browse,
    Back,
}

pub struct PeopleList {
    pub draft: Draft,
    pub cursor: Cursor,
    pub dialog: Option<Dialog>,
}

impl PeopleList {
    pub fn new(draft: Draft, lang: Lang) -> Self {
        let mut list = Self { draft, cursor: Cursor::default(), dialog: None };
        list.start_over(lang);
        list
    }

    /// After a new reading: on to its question, or to its first doubt, or to its first person.
    pub(super) fn start_over(&mut self, lang: Lang) {
        let first = |wanted: fn(&Status) -> bool| {
            self.draft.people().iter().position(|person| wanted(&person.status))
        };
        let chosen = first(|status| matches!(status, Status::Wrong(_) | Status::Doubtful(_)))
            .or(first(|status| matches!(status, Status::In(_))));
        self.cursor = Cursor { chosen: chosen.unwrap_or(0), top: 0 };
        self.dialog = Dialog::open_question(&self.draft, lang);
    }

    fn keymap(&self) -> Keymap<Command> {
        let reading = &self.draft.reading;
        let is_file = self.draft.roster.is_some();
        let is_table = reading.headings.len() > 1;
        let has_path = self.draft.roster.as_ref().is_some_and(|roster| roster.path.is_some());
        let letter =
            |label, letter: char, command: Command| bind(label, [(Key::char(letter), command)]);
        let sideways = [(Key::LEFT, Command::Sideways(-1)), (Key::RIGHT, Command::Sideways(1))];
        Keymap::new([
            bind(
                if is_file { Lang::key_next } else { Lang::key_draw },
                [(Key::ENTER, Command::Go)],
            )
            .meaning(Lang::means_go),
            bind(Lang::key_tick, [(Key::SPACE, Command::Tick)]).meaning(Lang::means_tick),
            letter(Lang::key_prizes, 'p', Command::ToPrizes)
                .meaning(Lang::means_prizes)
                .only_if(!is_file),
            bind(
                Lang::key_sheet,
                [(Key::TAB, Command::Sheet(1)), (Key::BACK_TAB, Command::Sheet(-1))],
            )
            .only_if(self.draft.sheets().len() > 1),
            letter(Lang::key_save_group, 'g', Command::SaveGroup)
                .meaning(Lang::means_save_group)
                .in_bar(if is_file { InBar::FirstKey } else { InBar::Hidden }),
            bind(Lang::key_column, sideways)
                .in_bar(InBar::TwoKeys)
                .meaning(Lang::means_column)
                .only_if(is_table),
            bind(Lang::key_move, sideways).in_bar(InBar::Hidden).only_if(!is_file),
            letter(Lang::key_rename, 'e', Command::Rename),
            bind(Lang::key_back, [(Key::ESC, Command::Back)]),
            letter(Lang::key_ask, '/', Command::Find).meaning(Lang::ask_find),
            letter(Lang::key_add, 'n', Command::Add),
            bind(
                Lang::key_strike,
                [(Key::char('x'), Command::Strike), (Key::DELETE, Command::Strike)],
            )
            .meaning(Lang::means_strike),
            letter(Lang::key_tick_all, 'a', Command::TickAll).in_bar(InBar::Hidden),
            letter(Lang::key_filter, 'f', Command::Filter)
                .meaning(Lang::ask_filter_column)
                .only_if(is_table),
            letter(Lang::rule_weights, 'w', Command::Weights)
                .meaning(Lang::ask_weight_column)
                .only_if(is_table),
            letter(Lang::ask_join, 'j', Command::Join).in_bar(InBar::Hidden).only_if(is_table),
            letter(Lang::ask_block, 'b', Command::Block)
                .in_bar(InBar::Hidden)
                .only_if(reading.blocks > 1),
            letter(Lang::ask_encoding, 'c', Command::Encoding)
                .in_bar(InBar::Hidden)
                .only_if(has_path),
            letter(Lang::key_manage, 'm', Command::Manage)
                .meaning(Lang::means_manage)
                .only_if(!is_file),
            bind(
                Lang::open_title,
                [(Key::char('o'), Command::Browse), (Key::control('o'), Command::Browse)],
            ),
        ])
    }

    pub fn hints(&self) -> Vec<Hint> {
        self.dialog.as_ref().map_or_else(
            || [self.keymap().hints(), Motion::keymap(InBar::Hidden).hints()].concat(),
            Dialog::hints,
        )
    }

    pub fn update(&mut self, event: &Event, context: &mut Context) -> Option<Leave> {
        let leave = match &mut self.dialog {
            Some(Dialog::Picking(picker)) => match picker.update(event, context) {
                Picked::Nothing => None,
                Picked::Cancelled => self.take_pick(Pick::Nothing, context),
                Picked::Entry(pick) => self.take_pick(pick, context),
            },
            Some(Dialog::Typing(entry, field)) => {
                let entry = *entry;
                let text = field.text().to_owned();
                match Dialog::typing_keymap().command(event) {
                    Some(Reply::Submit) => self
                        .take_entry(entry, &text, context)
                        .unwrap_or_else(|error| context.refuse(&error)),
                    Some(Reply::Cancel) => self.dialog = None,
                    None => _ = field.update(event, context),
                }
                None
            }
            None => self.browse(event, context),
        };
        self.cursor =
            self.cursor.fitted(self.draft.people().len(), table::page(&self.draft, context.area));
        leave
    }

    fn browse(&mut self, event: &Event, context: &mut Context) -> Option<Leave> {
        match (self.keymap().command(event), Motion::of(event), event) {
            (Some(command), ..) => return self.perform(command, context),
            (_, Some(motion), _) => self.cursor.shift(
                motion,
                self.draft.people().len(),
                table::page(&self.draft, context.area),
            ),
            (.., Event::Click(Target::Item(place))) => {
                self.cursor.chosen = *place;
                self.tick_chosen(context);
            }
            (.., Event::Click(Target::Tab(sheet))) => self.turn_to(*sheet, context.lang),
            (.., Event::Click(Target::Column(column))) => {
                _ = self.take_pick(Pick::Column((column + 1).to_string()), context)
            }
            _ if event.is_typed() => context.refuse(&Lang::no_such_key),
            _ => {}
        }
        None
    }

    pub(super) fn turn_to(&mut self, sheet: usize, lang: Lang) {
        self.draft.turn_to(sheet);
        self.start_over(lang);
    }

    fn perform(&mut self, command: Command, context: &mut Context) -> Option<Leave> {
        let lang = context.lang;
        let place = self.cursor.chosen;
        match command {
            Command::Go => return self.go_on(self.draft.roster.is_none(), context),
            Command::ToPrizes => return self.go_on(false, context),
            Command::Browse => return Some(Leave::Browse),
            Command::Back => return Some(Leave::Back),
            Command::Tick => self.tick_chosen(context),
            Command::TickAll => self.tick_all(),
            Command::Strike => self.draft.strike(place),
            Command::Rename => {
                let person = self.draft.people().get(place)?;
                self.dialog = Some(typing(Entry::Name(Some(place)), &person.text));
            }
            Command::Add => self.dialog = Some(typing(Entry::Name(None), "")),
            Command::Find => self.dialog = Some(typing(Entry::Find, "")),
            Command::Sideways(step) if self.draft.roster.is_none() => {
                self.step_in_grid(step, context)
            }
            Command::Sideways(step) => self.step_column(step),
            Command::Sheet(step) => self.step_sheet(step, lang),
            Command::Block => {
                self.draft.choose(|choices| choices.blocks = None);
                self.start_over(lang);
            }
            Command::Join => self.dialog = Some(Dialog::join(&self.draft)),
            Command::Filter => self.dialog = Some(Dialog::filter(&self.draft, lang)),
            Command::Weights => self.dialog = Some(Dialog::weights(&self.draft, lang)),
            Command::Encoding => self.dialog = Some(Dialog::encoding()),
            Command::Manage => self.dialog = Some(Dialog::manage(lang)),
            Command::SaveGroup if self.draft.sheets().len() > 1 => {
                self.dialog = Some(Dialog::save(self.draft.sheets().len(), lang))
            }
            Command::SaveGroup => return self.take_pick(Pick::SaveOne, context),
        }
        None
    }

    /// Leaves with those who are present, unless something is still to be answered or mended.
    fn go_on(&mut self, is_routine: bool, context: &mut Context) -> Option<Leave> {
        self.settled(context, |draft| draft.attendance(is_routine)).map(Leave::With)
    }

    fn tick_chosen(&mut self, context: &mut Context) {
        let place = self.cursor.chosen;
        let Some(person) = self.draft.people().get(place) else { return };
        let comes_in = matches!(person.status, Status::Out(_));
        if let Err(error) = self.draft.tick(place, comes_in) {
            context.refuse(&error);
        }
    }

    /// Brings back all who are absent or, if nobody is, makes everyone absent.
    fn tick_all(&mut self) {
        let come_in = self.draft.absent().next().is_some();
        for place in 0..self.draft.people().len() {
            let changes = match self.draft.people()[place].status {
                Status::Out(Reason::Absent) => come_in,
                Status::In(_) => !come_in,
                _ => false,
            };
            if changes {
                // Someone whose text is no name stays out.
                let _ = self.draft.tick(place, come_in);
            }
        }
    }

    fn step_in_grid(&mut self, step: isize, context: &Context) {
        let [_, people, _] = table::regions(context.area);
        let rows = table::grid(&self.draft, people).rows;
        let last = self.draft.people().len() - 1;
        self.cursor.chosen = Motion::Pages(step).from(self.cursor.chosen, last, rows);
    }

    /// Reads the names from the next column. An empty one is no answer, so it is passed over.
    fn step_column(&mut self, step: isize) {
        let count = self.draft.reading.headings.len();
        let from = self.draft.reading.columns.first().copied().unwrap_or(0);
        for steps in 1..=count as isize {
            let column = cursor::around(from, step * steps, count);
            self.draft.choose(|choices| choices.columns = vec![(column + 1).to_string()]);
            if self.draft.reading.columns == [column] {
                break;
            }
        }
    }

    fn step_sheet(&mut self, step: isize, lang: Lang) {
        let sheets = self.draft.sheets();
        if let Some(current) = sheets.iter().position(|&sheet| sheet == self.draft.reading.sheet) {
            self.turn_to(sheets[cursor::around(current, step, sheets.len())], lang);
        }
    }
}

fn typing(entry: Entry, text: &str) -> Dialog {
    Dialog::Typing(entry, Field::new(measure::harmless(text)))
}
