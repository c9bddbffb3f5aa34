//! Drawing from a group's page, and the page's rarer actions with what each of them asks.

use jiff::civil::Date;

use super::form::RoutineForm;
use super::newcomers::Newcomers;
use super::screen::GroupScreen;
use super::turns::TurnsPage;
use super::view::{self, GroupView};
use crate::game::group::{
    Change, Edit, Group, GroupError, Routine, RoutineEdit, RoutineKey, RoutineName,
};
use crate::game::label;
use crate::game::ladder::{ListRule, Stakes};
use crate::game::names::{Name, NameLimit, Names};
use crate::input::{InputError, value};
use crate::output::TurnReport;
use crate::play::{DrawSeries, LineUp};
use crate::text::{Lang, Phrase, measure};
use crate::tui::context::Context;
use crate::tui::event::Event;
use crate::tui::keymap::{Binding, action};
use crate::tui::screen::contract::{Handled, RosterSource, Route, ScreenId};
use crate::tui::widget::picker::Picker;
use crate::tui::widget::prompt::Prompt;
use crate::tui::widget::sets::SetsEditor;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Draw,
    DrawNewPairs,
    ReopenNotes,
    Find,
    Turns,
    Undo,
    SetUp,
    Room,
    Done,
    Waiting,
    Rename,
    Remove,
    Add,
    Apart,
    NewRoutine,
    CopyRoutines,
    Restart,
    NameRoutine,
    MakeUsual,
    DeleteRoutine,
    NewRoster,
    Bridge,
    NameGroup,
    DeleteGroup,
}

/// What a dialog of the page has been told.
pub enum Answer {
    Nothing,
    Act(Action),
    Change(Change),
    Edits(Vec<Edit>),
    /// This routine has been set up.
    Routine(RoutineKey),
    Find(String),
    Rename(String),
    Add(String),
    NameGroup(String),
    NameRoutine(String),
    NewRoutine(String),
}

impl Action {
    /// The most used first.
    pub fn bindings<C>(
        view: &GroupView,
        has_others: bool,
        command: fn(Self) -> C,
    ) -> Vec<Binding<C>> {
        let routine = view.routine();
        let has_routine = routine.is_some();
        let has_had_turn = routine.is_some_and(|routine| routine.has_had_turn(view.person().0));
        let has_drawn = routine.is_some_and(|routine| routine.ledger.last_draw().is_some());
        let has_room =
            routine.is_some_and(|routine| matches!(routine.stakes, Some(Stakes::Seats(_))));
        let actions: [(Self, Phrase, bool); 19] = [
            (Self::Undo, Lang::act_undo, has_drawn),
            (Self::SetUp, Lang::act_set_up, has_routine),
            (Self::Room, Lang::act_room, has_room),
            (Self::Done, Lang::act_done, has_routine),
            (Self::Waiting, Lang::act_waiting, has_had_turn),
            (Self::Rename, Lang::act_rename, true),
            (Self::Remove, Lang::act_remove, true),
            (Self::Add, Lang::act_add, true),
            (Self::Apart, Lang::act_apart, true),
            (Self::NewRoutine, Lang::new_routine, true),
            (Self::CopyRoutines, Lang::act_routines_from, has_others),
            (Self::Restart, Lang::act_restart, has_routine),
            (Self::NameRoutine, Lang::act_name_routine, has_routine),
            (Self::MakeUsual, Lang::act_make_usual, has_routine && view.cursor.routine > 0),
            (Self::DeleteRoutine, Lang::act_delete_routine, has_routine),
            (Self::NewRoster, Lang::act_new_roster, true),
            (Self::Bridge, Lang::act_bridge, true),
            (Self::NameGroup, Lang::act_name_group, true),
            (Self::DeleteGroup, Lang::act_delete_group, true),
        ];
        actions
            .into_iter()
            .map(|(one, label, applies)| {
                let is_personal =
                    matches!(one, Self::Done | Self::Waiting | Self::Rename | Self::Remove);
                action(label, command(one)).only_if(applies).personal(is_personal)
            })
            .collect()
    }
}

impl GroupScreen {
    pub(super) fn act(&mut self, action: Action, context: &mut Context) -> Handled {
        let Some(view) = self.view(context) else { return Handled::Consumed };
        let (lang, today) = (context.lang, (context.today)().0);
        let (group, key, routine) = (view.group, view.key(), view.routine());
        let name = group.name().clone();
        let person = view.person().1.clone();
        let of_routine = |edit: RoutineEdit| Change::of_routine(key.clone(), edit);
        let line_up = |routine| LineUp::of_group(group.clone(), routine, today);
        let form = || RoutineForm::new(group, key.clone(), lang);
        match action {
            // New pairs would look just like the old ones to someone who came for a lost note.
            Action::Draw if routine.is_some_and(Routine::has_stored_notes) => {
                let entries = [
                    (lang.reopen_notes(), Action::ReopenNotes),
                    (lang.draw_new_pairs(), Action::DrawNewPairs),
                ];
                self.dialog.open_for(Picker::new(Lang::santa_is_drawn, entries), Answer::Act);
            }
            Action::Draw | Action::DrawNewPairs
                if routine.is_some_and(|own| own.stakes.is_some()) =>
            {
                let series = DrawSeries::of_routine(line_up(key.routine.as_ref()));
                return series.map_or(Handled::Consumed, Handled::draw);
            }
            Action::Draw | Action::SetUp if routine.is_some() => {
                self.dialog.open_for(form(), Answer::Routine)
            }
            Action::Draw | Action::DrawNewPairs | Action::SetUp | Action::NewRoutine => {
                let is_first = group.routine_names().next().is_none();
                let suggestion = if is_first { lang.sample_routine() } else { "" };
                self.ask(Lang::ask_routine_name, suggestion, Answer::NewRoutine);
            }
            Action::ReopenNotes => {
                return self.open_last(None, context).unwrap_or(Handled::Consumed);
            }
            Action::Bridge => {
                return Handled::Go(Route::People(line_up(None).into(), ScreenId::Bridge));
            }
            Action::NewRoster => return Handled::Go(Route::Roster(RosterSource::Update(name))),
            Action::Done => {
                _ = context.change_groups(of_routine(RoutineEdit::Done(vec![person], today)))
            }
            Action::Waiting => {
                _ = context.change_groups(of_routine(RoutineEdit::Waiting(vec![person])))
            }
            Action::MakeUsual => {
                self.cursor.routine = 0;
                context.change_groups(of_routine(RoutineEdit::MakeUsual));
            }
            Action::Turns => self.open_turns(group.clone(), today),
            Action::Room => self.dialog.open_for(form().at_room(group), Answer::Routine),
            Action::Apart => {
                let lists = group.rules_for(None).lists(ListRule::Apart);
                let editor = SetsEditor::new(ListRule::Apart, group.names(), lists);
                self.dialog.open_for(editor, |sets| Answer::Edits(vec![Edit::Apart(sets)]));
            }
            Action::CopyRoutines => {
                let others = context.groups.iter().map(Group::name).filter(|&other| *other != name);
                let entries =
                    others.map(|other| (other.as_str(), vec![Edit::RoutinesFrom(other.clone())]));
                self.dialog.open_for(Picker::new(Lang::ask_routines_from, entries), Answer::Edits);
            }
            Action::Find => self.ask(Lang::ask_find, "", Answer::Find),
            Action::Add => self.ask(Lang::ask_new_people, "", Answer::Add),
            Action::Rename => self
                .dialog
                .open_for(Prompt::editing(Lang::ask_one_name, person.as_str()), Answer::Rename),
            Action::NameGroup => {
                self.ask(Lang::ask_new_group_name, name.as_str(), Answer::NameGroup)
            }
            Action::NameRoutine => {
                let old = key.routine.as_ref().map_or("", RoutineName::as_str);
                self.ask(Lang::ask_routine_name, old, Answer::NameRoutine);
            }
            Action::Undo => {
                // By its seed, so that a draw which another window has made since is not the one to go.
                let seed =
                    routine.and_then(|routine| Some(routine.ledger.last_draw()?.seed.clone()));
                let subject =
                    format!("{}  {}", key.title(), view.last_winners(lang).unwrap_or_default());
                self.confirm(lang.act_undo(), &subject, of_routine(RoutineEdit::Undo(seed)), lang);
            }
            Action::Remove => {
                let change = Change::Edit(name, vec![Edit::Remove(vec![person.clone()])]);
                self.confirm(lang.act_remove(), person.label(), change, lang);
            }
            Action::Restart => self.confirm(
                lang.act_restart(),
                &key.title(),
                of_routine(RoutineEdit::Restart),
                lang,
            ),
            Action::DeleteRoutine => {
                let change = of_routine(RoutineEdit::Delete);
                self.confirm(lang.act_delete_routine(), &key.title(), change, lang);
            }
            Action::DeleteGroup => self.confirm(
                lang.act_delete_group(),
                group.name().as_str(),
                Change::Remove(name),
                lang,
            ),
        }
        Handled::Consumed
    }

    fn ask(&mut self, question: Phrase, suggestion: &str, meaning: fn(String) -> Answer) {
        self.dialog.open_for(Prompt::new(question, suggestion), meaning);
    }

    fn confirm(&mut self, label: &str, subject: &str, change: Change, lang: Lang) {
        let picker = Picker::confirming(label, subject, change, lang);
        self.dialog.open_for(picker, |change| change.map_or(Answer::Nothing, Answer::Change));
    }

    /// The report must not give away a draw that is still covered.
    fn open_turns(&mut self, mut group: Group, today: Date) {
        for routine in &mut group.routines {
            if view::is_unrevealed(routine, &self.unrevealed) {
                *routine = routine.before_last_draw();
            }
        }
        let page = TurnsPage::new(TurnReport::of(&group, today), self.cursor.person);
        self.dialog.open_for(page, |()| Answer::Nothing);
    }

    pub(super) fn answer(&mut self, event: &Event, context: &mut Context) -> Handled {
        let Some(answer) = self.dialog.update(event, context) else { return Handled::Consumed };
        match self.apply(answer, context) {
            Ok(Some(handled)) => return handled,
            Ok(None) => {}
            Err(error) => context.refuse(&error),
        }
        self.dialog.reopen();
        Handled::Consumed
    }

    /// Text that cannot be read is an error. `None` means that the group has refused it, and said why.
    fn apply(
        &mut self,
        answer: Answer,
        context: &mut Context,
    ) -> Result<Option<Handled>, InputError> {
        let Some(view) = self.view(context) else { return Ok(Some(Handled::Consumed)) };
        let (group, lang) = (view.group, context.lang);
        let mut is_taken = true;
        match answer {
            Answer::Nothing => {}
            Answer::Act(action) => return Ok(Some(self.act(action, context))),
            Answer::Change(change) => {
                context.change_groups(change);
                if self.view(context).is_none() {
                    return Ok(Some(Handled::Go(Route::To(ScreenId::Menu))));
                }
            }
            Answer::Edits(edits) => _ = self.edit(edits, context),
            Answer::Routine(key) => {
                self.cursor.routine = group.find_routine(key.routine.as_ref()).unwrap_or(0)
            }
            Answer::Find(text) => {
                let found = label::find_after(group.names().labels(), view.cursor.person, &text);
                let Some(person) = found else {
                    context.refuse(&|lang: Lang| lang.nobody_matches(&measure::excerpt(&text)));
                    return Ok(None);
                };
                self.cursor.person = person;
            }
            Answer::Rename(text) => {
                let (old, new) = (view.person().1.clone(), Name::new(&text, NameLimit::Long)?);
                is_taken = self.edit([Edit::Rename { old, new }], context);
            }
            Answer::Add(text) => {
                let names = value::new_names(&text)?;
                Names::new([group.names().as_slice(), &names].concat())?;
                match Newcomers::new(&names, group, lang) {
                    Some(newcomers) => self.dialog.open_for(newcomers, Answer::Edits),
                    None => is_taken = self.edit([Edit::Add(names, Vec::new())], context),
                }
            }
            Answer::NameGroup(text) => {
                let name = value::group_name(&text)?;
                is_taken = self.edit([Edit::Name(name.clone())], context);
                if is_taken {
                    self.name = Some(name);
                }
            }
            Answer::NameRoutine(text) => {
                let edit = RoutineEdit::Name(value::group_name(&text)?);
                is_taken = context.change_groups(Change::of_routine(view.key(), edit));
            }
            Answer::NewRoutine(text) => {
                let name = value::group_name(&text)?;
                if group.find_routine(Some(&name)).is_some() {
                    context.refuse(&GroupError::NameTaken(name));
                    return Ok(None);
                }
                self.dialog.open_for(
                    RoutineForm::new(group, group.key(Some(&name)), lang),
                    Answer::Routine,
                );
            }
        }
        Ok(is_taken.then_some(Handled::Consumed))
    }
}
