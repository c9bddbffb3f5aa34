//! What the everyday keys do on a group's page.

use ratatui::layout::Rect;

use super::actions::{Action, Answer};
use super::last::LastResult;
use super::view::{self, Cursor, GroupView};
use crate::game::group::{Change, Edit, Group, GroupName};
use crate::game::names::Name;
use crate::game::seed::Seed;
use crate::play;
use crate::store::Fate;
use crate::text::{Lang, Phrase};
use crate::tui::context::Context;
use crate::tui::cursor;
use crate::tui::event::{Event, Target};
use crate::tui::key::Key;
use crate::tui::keymap::{InBar, Keymap, bind};
use crate::tui::letters;
use crate::tui::screen::contract::{Framing, Handled, Mode, Reopened, Route, Screen, ScreenId};
use crate::tui::surface::Surface;
use crate::tui::widget::dialog::Modal;
use crate::tui::widget::grid;

#[derive(Debug, Clone, Copy)]
enum Command {
    Tick,
    TickAll,
    Routine(isize),
    OpenLast(Option<Key>),
    Back,
    Quit,
    Act(Action),
}

#[derive(Default)]
pub struct GroupScreen {
    pub(super) name: Option<GroupName>,
    pub(super) cursor: Cursor,
    pub(super) dialog: Modal<Answer>,
    /// The seeds of the draws that count and have not been revealed.
    pub(super) unrevealed: Vec<Seed>,
    last: Option<LastResult>,
    /// The group and the routine that `last` was made of.
    last_of: Option<(Group, usize)>,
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
        self.last_of = None;
    }

    fn refresh_last(&mut self, context: &Context) {
        let Some(view) = self.view(context) else { return };
        let shown = (view.group, view.cursor.routine);
        if self.last_of.as_ref().is_none_or(|(group, routine)| (group, *routine) != shown) {
            let last = |routine| {
                LastResult::of(view.group, routine, view::is_unrevealed(routine, &self.unrevealed))
            };
            self.last = view.routine().and_then(last);
            self.last_of = Some((view.group.clone(), view.cursor.routine));
        }
    }

    /// Opens the last result on the ladder's screen, which takes `then` as its first key.
    pub(super) fn open_last(&self, then: Option<Key>, context: &mut Context) -> Option<Handled> {
        let view = self.view(context)?;
        let routine = view.routine()?;
        let counted = routine.ledger.last_draw()?;
        let past = Reopened {
            draw: play::bring_back(view.group, routine, counted).ok()?,
            routine: Some(view.key()),
            date: counted.date,
            fate: Fate::Counts,
            is_current: true,
            is_unrevealed: view::is_unrevealed(routine, &self.unrevealed),
            nth: None,
        };
        context.unread.extend(then.map(Event::Key));
        Some(Handled::Go(Route::PastDraw(past.into())))
    }

    pub(super) fn view<'a>(&self, context: &'a Context) -> Option<GroupView<'a>> {
        Some(GroupView::new(
            context.group(self.name.as_ref()?)?,
            self.cursor,
            (context.today)().0,
            &self.unrevealed,
        ))
    }

    fn keymap(&self, view: &GroupView, context: &Context) -> Keymap<Command> {
        let last = self.last.as_ref();
        let with_last = |label: Phrase, key: Key, applies: fn(&LastResult) -> bool| {
            let then = Some(key).filter(|&key| key != letters::LARGE);
            bind(label, [(key, Command::OpenLast(then))])
                .in_bar(InBar::Hidden)
                .only_if(last.is_some_and(applies))
        };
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
            bind(Lang::turns_heading, [(letters::TURNS, Command::Act(Action::Turns))]),
            with_last(Lang::key_large, letters::LARGE, |_| true),
            with_last(Lang::key_change, letters::EDIT, LastResult::can_be_changed),
            with_last(Lang::key_save, letters::SAVE, LastResult::can_be_saved),
            bind(Lang::key_menu, [(Key::ESC, Command::Back)]),
            bind(Lang::key_quit, [(letters::QUIT, Command::Quit)]),
            bind(Lang::key_ask, [(letters::FIND, Command::Act(Action::Find))])
                .meaning(Lang::ask_find)
                .in_bar(InBar::Hidden),
            bind(Lang::key_tick_all, [(letters::ALL, Command::TickAll)]).in_bar(InBar::Hidden),
        ];
        let actions = Action::bindings(view, context.groups.len() > 1, Command::Act);
        Keymap::new(keys.into_iter().chain(actions).chain(others))
    }

    fn browse(&mut self, event: &Event, context: &mut Context) -> Handled {
        // Another window may have deleted or renamed the group.
        let Some(view) = self.view(context) else { return Handled::Go(Route::To(ScreenId::Menu)) };
        self.cursor = view.cursor;
        let entries = view.group.routines.len() + 1;
        let moved = view.grid(context.area).moved(event, self.cursor.person);
        match (self.keymap(&view, context).command(event), moved, event) {
            (Some(Command::Act(action)), ..) => return self.act(action, context),
            (Some(Command::OpenLast(then)), ..) => {
                return self.open_last(then, context).unwrap_or(Handled::Consumed);
            }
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
            (_, Some(person), _) => self.cursor.person = person,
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
        self.edit([Edit::Attendance { day, names, are_away }], context);
    }

    /// Says whether the group has taken it.
    pub(super) fn edit(&self, edits: impl Into<Vec<Edit>>, context: &mut Context) -> bool {
        self.name
            .clone()
            .is_some_and(|name| context.change_groups(Change::Edit(name, edits.into())))
    }
}

impl Screen for GroupScreen {
    fn update(&mut self, event: &Event, context: &mut Context) -> Handled {
        let handled = if self.dialog.is_open() {
            self.answer(event, context)
        } else {
            self.browse(event, context)
        };
        self.refresh_last(context);
        handled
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
            let own = || [self.keymap(&view, context).hints(), grid::hints(InBar::Hidden)];
            framing.hints = self.dialog.hints().unwrap_or_else(|| own().concat());
        }
        framing
    }

    fn render(&self, surface: &mut Surface, area: Rect) {
        let Some(view) = self.view(surface.context) else { return };
        view.render(self.last.as_ref(), surface, area);
        self.dialog.render(surface);
    }

    fn chosen_person(&self, context: &Context) -> Option<String> {
        Some(self.view(context)?.person().1.label().to_owned())
    }

    fn mode(&self) -> Mode {
        if self.dialog.is_typing() { Mode::Typing } else { Mode::Commanding }
    }
}
