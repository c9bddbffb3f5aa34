//! The roster screen's list of people, and what each key and click does to it.

use super::dialog::{self, Pick};
use super::draft::Draft;
use super::table;
use crate::game::group::GroupName;
use crate::input::roster::{Answer, Reason, Status};
use crate::play::LineUp;
use crate::text::Lang;
use crate::tui::context::Context;
use crate::tui::cursor::{self, Cursor, Motion};
use crate::tui::event::{Event, Target};
use crate::tui::key::Key;
use crate::tui::keymap::{Hint, InBar, Keymap, action, bind};
use crate::tui::letters;
use crate::tui::widget::dialog::Modal;
use crate::tui::widget::prompt::Prompt;

/// How the list is left.
pub enum Leave {
    With(Box<LineUp>),
    Browse,
    Back,
    Quit,
    /// These groups have been saved.
    Saved(Vec<GroupName>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Command {
    Go,
    Tick,
    TickAll,
    Strike,
    Rename,
    Add,
    Find,
    ShowCells,
    Sideways(isize),
    Sheet(isize),
    Block,
    Join,
    Identifier,
    Cells,
    Filter,
    Weights,
    Encoding,
    HiddenRows,
    SaveGroup,
    Browse,
    Back,
    Quit,
}

pub struct PeopleList {
    pub draft: Draft,
    pub cursor: Cursor,
    pub dialog: Modal<Pick>,
    /// The class may be watching, so only names and identifiers show until this is asked for.
    pub shows_all_cells: bool,
    /// The group that this is a new copy of the roster of.
    pub updates: Option<GroupName>,
}

impl PeopleList {
    pub fn new(draft: Draft, lang: Lang) -> Self {
        let mut list = Self {
            draft,
            cursor: Cursor::default(),
            dialog: Modal::default(),
            shows_all_cells: false,
            updates: None,
        };
        list.start_over(lang);
        list
    }

    /// After a new reading: on to its question, or to its first doubt, or to its first person.
    pub(super) fn start_over(&mut self, lang: Lang) {
        let first = |wanted: fn(&Status) -> bool| {
            self.draft.people().iter().position(|person| wanted(&person.status))
        };
        let chosen =
            first(|status| matches!(status, Status::Wrong(_) | Status::Odd | Status::Twin(_)))
                .or(first(|status| matches!(status, Status::In(_))));
        self.cursor = Cursor { chosen: chosen.unwrap_or(0), top: 0 };
        self.ask_about_file(lang);
    }

    pub(super) fn ask_about_file(&mut self, lang: Lang) {
        if let Some(question) = dialog::open_question(&self.draft, lang) {
            self.dialog.open(question);
        }
    }

    fn keymap(&self) -> Keymap<Command> {
        let reading = &self.draft.reading;

        let is_table = reading.headings.len() > 1;
        let has_path = self.draft.roster.path.is_some();
        let sideways = [(Key::LEFT, Command::Sideways(-1)), (Key::RIGHT, Command::Sideways(1))];
        Keymap::new([
            bind(
                if self.updates.is_some() { Lang::key_save_group } else { Lang::key_next },
                [(Key::ENTER, Command::Go)],
            )
            .meaning(Lang::means_go),
            bind(Lang::key_tick, [(Key::SPACE, Command::Tick)]).meaning(Lang::means_tick),
            bind(Lang::key_save_group, [(letters::SAVE, Command::SaveGroup)])
                .meaning(Lang::means_save_group)
                .only_if(self.updates.is_none()),
            bind(
                Lang::key_sheet,
                [(Key::TAB, Command::Sheet(1)), (Key::BACK_TAB, Command::Sheet(-1))],
            )
            .only_if(self.draft.sheets().len() > 1),
            bind(
                if self.shows_all_cells { Lang::key_hide_cells } else { Lang::key_show_cells },
                [(letters::PEEK, Command::ShowCells)],
            )
            .only_if(is_table),
            action(Lang::act_hidden_rows, Command::HiddenRows)
                .only_if(has_path && self.draft.sheet().hidden_rows > 0),
            action(Lang::ask_filter_column, Command::Filter).only_if(is_table),
            action(Lang::act_weights, Command::Weights).only_if(is_table),
            bind(Lang::act_rename, [(letters::EDIT, Command::Rename)])
                .in_bar(InBar::Actions)
                .personal(true),
            action(Lang::act_add_row, Command::Add),
            action(Lang::act_strike_row, Command::Strike).personal(true),
            action(Lang::point_at_cells, Command::Cells),
            action(Lang::ask_join, Command::Join).only_if(is_table),
            action(Lang::ask_identifier, Command::Identifier).only_if(is_table),
            action(Lang::act_block, Command::Block).only_if(reading.blocks > 1),
            action(Lang::ask_encoding, Command::Encoding).only_if(has_path),
            bind(
                Lang::act_other_file,
                [letters::OPEN, Key::control('o')].map(|key| (key, Command::Browse)),
            )
            .in_bar(InBar::Actions),
            bind(Lang::key_back, [(Key::ESC, Command::Back)]),
            bind(Lang::key_quit, [(letters::QUIT, Command::Quit)]).in_bar(InBar::Hidden),
            bind(Lang::key_column, sideways)
                .in_bar(InBar::TwoKeys)
                .meaning(Lang::means_column)
                .only_if(is_table),
            bind(Lang::ask_find, [(letters::FIND, Command::Find)]).in_bar(InBar::Hidden),
            bind(Lang::key_tick_all, [(letters::ALL, Command::TickAll)]).in_bar(InBar::Hidden),
        ])
    }

    pub fn hints(&self) -> Vec<Hint> {
        let own = || [self.keymap().hints(), Motion::keymap(InBar::Hidden).hints()].concat();
        self.dialog.hints().unwrap_or_else(own)
    }

    pub fn update(&mut self, event: &Event, context: &mut Context) -> Option<Leave> {
        let leave = if self.dialog.is_open() {
            self.dialog.update(event, context).and_then(|pick| self.apply_pick(pick, context))
        } else {
            self.browse(event, context)
        };
        self.cursor = self.cursor.fitted(self.draft.people().len(), table::page(context.area));
        leave
    }

    fn browse(&mut self, event: &Event, context: &mut Context) -> Option<Leave> {
        match (self.keymap().command(event), Motion::of(event), event) {
            (Some(command), ..) => return self.perform(command, context),
            (_, Some(motion), _) => {
                self.cursor.shift(motion, self.draft.people().len(), table::page(context.area))
            }
            (.., Event::Click(Target::Item(place))) => {
                self.cursor.chosen = *place;
                self.tick_chosen(context);
            }
            (.., Event::Click(Target::Tab(place))) => {
                self.turn_to(*self.draft.sheets().get(*place)?, context.lang)
            }
            (.., Event::Click(Target::Column(column))) => {
                _ = self.apply_pick(
                    Pick::Answer(Answer::Columns(vec![(column + 1).to_string()])),
                    context,
                )
            }
            _ => context.pass_over(event),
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
            Command::Go if self.updates.is_some() => {
                return self.apply_pick(Pick::SaveOne, context);
            }
            Command::Go => {
                return self.settled(context, Draft::line_up).map(Box::new).map(Leave::With);
            }
            Command::Browse => return Some(Leave::Browse),
            Command::Back => return Some(Leave::Back),
            Command::Quit => return Some(Leave::Quit),
            Command::Tick => self.tick_chosen(context),
            Command::TickAll => self.tick_all(),
            Command::Strike => self.draft.strike(place),
            Command::Rename => {
                let person = self.draft.people().get(place)?;
                let prompt = Prompt::editing(Lang::ask_one_name, &person.text);
                self.dialog.open_for(prompt, move |text| Pick::Name(Some(place), text));
            }
            Command::Add => self
                .dialog
                .open_for(Prompt::new(Lang::ask_one_name, ""), |text| Pick::Name(None, text)),
            Command::Find => self.dialog.open_for(Prompt::new(Lang::ask_find, ""), Pick::Find),
            Command::ShowCells => self.shows_all_cells = !self.shows_all_cells,
            Command::Sideways(step) => self.step_column(step),
            Command::Sheet(step) => self.step_sheet(step, lang),
            Command::Block => {
                self.draft.choose(|choices| choices.blocks = None);
                self.start_over(lang);
            }
            Command::Cells => return self.apply_pick(Pick::PointAtCells, context),
            Command::Identifier => self.dialog.open(dialog::identifier(&self.draft)),
            Command::Join => self.dialog.open(dialog::join(&self.draft)),
            Command::Filter => self.dialog.open(dialog::filter(&self.draft, lang)),
            Command::Weights => self.dialog.open(dialog::weights(&self.draft, lang)),
            Command::Encoding => self.dialog.open(dialog::encoding()),
            Command::HiddenRows => return self.apply_pick(Pick::HiddenRows, context),

            Command::SaveGroup if self.draft.sheets().len() > 1 => {
                self.dialog.open(dialog::save(self.draft.sheets().len(), lang))
            }
            Command::SaveGroup => return self.apply_pick(Pick::SaveOne, context),
        }
        None
    }

    fn tick_chosen(&mut self, context: &mut Context) {
        let place = self.cursor.chosen;
        let Some(person) = self.draft.people().get(place) else { return };
        let comes_in = matches!(person.status, Status::Out(_) | Status::Odd);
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
