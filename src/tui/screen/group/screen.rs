//! What the everyday keys do on a group's page.

use ratatui::layout::Rect;

use super::actions::{Action, Dialog};
use super::view::{Cursor, GroupView};
use crate::game::group::{Change, Edit, GroupName};
use crate::game::names::Name;
use crate::game::seed::Seed;
use crate::text::Lang;
use crate::tui::context::Context;
use crate::tui::cursor::{self, Motion};
use crate::tui::event::{Event, Target};
use crate::tui::key::Key;
use crate::tui::keymap::{InBar, Keymap, bind};
use crate::tui::letters;
use crate::tui::screen::contract::{Framing, Handled, Mode, Route, Screen, ScreenId};
use crate::tui::surface::Surface;

#[derive(Debug, Clone, Copy)]
enum Command {
    Tick,
    TickAll,
    Routine(isize),
    Column(isize),
    Back,
    Quit,
    Act(Action),
}

#[derive(Default)]
pub struct GroupScreen {
    pub(super) name: Option<GroupName>,
    pub(super) cursor: Cursor,
    pub(super) dialog: Option<Dialog>,
    /// The seeds of the draws that count and have not been revealed.
    unrevealed: Vec<Seed>,
}

impl GroupScreen {
    pub fn new(name: GroupName) -> Self {
        Self { name: Some(name), ..Self::default() }
    }

    pub fn read(&mut self, context: &mut Context) {
        context.read_groups();
        let rows = context.history().unwrap_or_default().rows.into_iter();
        let hidden = rows.filter(|row| row.is_unrevealed && row.routine.is_some());
        self.unrevealed = hidden.map(|row| row.seed).collect();
    }

    pub(super) fn view<'a>(&self, context: &'a Context) -> Option<GroupView<'a>> {
        Some(GroupView::new(
            context.group(self.name.as_ref()?)?,
            self.cursor,
            (context.today)().0,
            &self.unrevealed,
        ))
    }

    fn keymap(view: &GroupView) -> Keymap<Command> {
        let enter = if view.routine().is_some() { Lang::key_draw } else { Lang::new_routine };
        let keys = [
            bind(enter, [(Key::ENTER, Command::Act(Action::Draw))]),
            bind(Lang::key_attendance, [(Key::SPACE, Command::Tick)]).meaning(Lang::means_tick),
            bind(
                Lang::key_routine,
                [(Key::TAB, Command::Routine(1)), (Key::BACK_TAB, Command::Routine(-1))],
            ),
        ];
        let others = [
            bind(Lang::key_menu, [(Key::ESC, Command::Back)]),
            bind(Lang::key_quit, [(letters::QUIT, Command::Quit)]),
            bind(Lang::key_ask, [(letters::FIND, Command::Act(Action::Find))])
                .meaning(Lang::ask_find)
                .in_bar(InBar::Hidden),
            bind(Lang::key_tick_all, [(letters::ALL, Command::TickAll)]).in_bar(InBar::Hidden),
            bind(
                Lang::key_move,
                [(Key::LEFT, Command::Column(-1)), (Key::RIGHT, Command::Column(1))],
            )
            .in_bar(InBar::Hidden),
        ];
        Keymap::new(keys.into_iter().chain(Action::bindings(view, Command::Act)).chain(others))
    }

    fn browse(&mut self, event: &Event, context: &mut Context) -> Handled {
        // Another window may have deleted or renamed the group.
        let Some(view) = self.view(context) else { return Handled::Go(Route::To(ScreenId::Menu)) };
        self.cursor = view.cursor;
        let last = view.group.names().count() - 1;
        let entries = view.group.routines.len() + 1;
        let grid = view.grid(context.area);
        match (Self::keymap(&view).command(event), Motion::of(event), event) {
            (Some(Command::Act(action)), ..) => return self.act(action, context),
            (Some(Command::Back), ..) => return Handled::Go(Route::To(ScreenId::Menu)),
            (Some(Command::Quit), ..) => context.quit(),
            (Some(Command::Tick), ..) => self.tick(context),
            (Some(Command::TickAll), ..) => {
                let everyone = view.group.names().as_slice().to_vec();
                self.note_attendance(everyone, view.away_count() == 0, context);
            }
            (Some(Command::Routine(step)), ..) => {
                self.cursor.routine = cursor::around(self.cursor.routine, step, entries)
            }
            (Some(Command::Column(step)), ..) => {
                self.cursor.person = Motion::Pages(step).from(self.cursor.person, last, grid.rows)
            }
            (_, Some(motion), _) => {
                self.cursor.person = motion.from(self.cursor.person, last, grid.page())
            }
            (.., Event::Click(Target::Tab(routine))) => self.cursor.routine = *routine,
            (.., Event::Click(Target::Item(person))) => {
                self.cursor.person = *person;
                self.tick(context);
            }
            _ => return Handled::Ignored,
        }
        Handled::Consumed
    }

    fn tick(&self, context: &mut Context) {
        let Some(view) = self.view(context) else { return };
        let (id, name) = view.person();
        self.note_attendance(vec![name.clone()], !view.is_away(id), context);
    }

    fn note_attendance(&self, names: Vec<Name>, are_away: bool, context: &mut Context) {
        let day = (context.today)().0;
        self.edit(Edit::Attendance { day, names, are_away }, context);
    }

    /// Says whether the group has taken it.
    pub(super) fn edit(&self, edit: Edit, context: &mut Context) -> bool {
        self.name.clone().is_some_and(|name| context.change_groups(Change::Edit(name, vec![edit])))
    }
}

impl Screen for GroupScreen {
    fn update(&mut self, event: &Event, context: &mut Context) -> Handled {
        match self.dialog.take() {
            Some(dialog) => self.answer(dialog, event, context),
            None => self.browse(event, context),
        }
    }

    fn framing(&self, context: &Context) -> Framing {
        let lang = context.lang;
        let mut framing = Framing {
            title: lang.groups_title(),
            status: Vec::new(),
            hints: Vec::new(),
            about: Lang::guide_group,
        };
        if let Some(view) = self.view(context) {
            framing.status = view.status(lang);
            framing.hints = match &self.dialog {
                Some(dialog) => dialog.hints(),
                None => {
                    [Self::keymap(&view).hints(), Motion::keymap(InBar::Hidden).hints()].concat()
                }
            };
        }
        framing
    }

    fn render(&self, surface: &mut Surface, area: Rect) {
        let Some(view) = self.view(surface.context) else { return };
        view.render(surface, area);
        if let Some(dialog) = &self.dialog {
            dialog.render(surface);
        }
    }

    fn chosen_person(&self, context: &Context) -> Option<String> {
        Some(self.view(context)?.person().1.label().to_owned())
    }

    fn mode(&self) -> Mode {
        if self.dialog.as_ref().is_some_and(Dialog::is_typing) {
            Mode::Typing
        } else {
            Mode::Commanding
        }
    }
}
