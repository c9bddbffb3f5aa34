//! Drawing from a group's page, and the page's rarer actions with what each of them asks.

use super::form::RoutineForm;
use super::newcomers::Newcomers;
use super::screen::GroupScreen;
use super::turns::TurnsPage;
use super::view::{self, GroupView};
use crate::game::group::{
    Change, Edit, Group, GroupError, GroupName, Routine, RoutineEdit, RoutineName,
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
use crate::tui::keymap::{Binding, Hint, action};
use crate::tui::screen::contract::{Handled, RosterSource, Route, ScreenId};
use crate::tui::surface::Surface;
use crate::tui::widget::picker::{Picked, Picker};
use crate::tui::widget::prompt::{self, Prompt, Typed};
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

pub enum Dialog {
    /// The action that has asked takes the text.
    Typing(Action, Prompt),
    /// One of some changes, or none.
    Confirming(Picker<Option<Change>>),
    Choosing(Picker<Action>),
    Apart(SetsEditor),
    SettingUp(Box<RoutineForm>),
    Welcoming(Box<Newcomers>),
    Turns(TurnsPage),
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

impl Dialog {
    /// The first entry changes nothing, so a hasty Enter does no harm.
    fn confirm(change: Change, label: Phrase, subject: String, lang: Lang) -> Self {
        let entries = [(lang.keep_it().to_owned(), None), (label(lang).to_owned(), Some(change))];
        Self::Confirming(Picker::new(Lang::ask_sure, entries).below(vec![subject]))
    }

    pub fn hints(&self) -> Vec<Hint> {
        match self {
            Self::Typing(..) => prompt::hints(),
            Self::SettingUp(form) => form.hints(),
            Self::Confirming(picker) => picker.hints(),
            Self::Choosing(picker) => picker.hints(),
            Self::Apart(editor) => editor.hints(),
            Self::Welcoming(newcomers) => newcomers.hints(),
            Self::Turns(page) => page.hints(),
        }
    }

    pub fn is_typing(&self) -> bool {
        match self {
            Self::Typing(..) => true,
            Self::SettingUp(form) => form.is_typing(),
            Self::Welcoming(newcomers) => newcomers.is_typing(),
            Self::Confirming(_) | Self::Choosing(_) | Self::Apart(_) | Self::Turns(_) => false,
        }
    }

    pub fn render(&self, surface: &mut Surface) {
        match self {
            Self::Typing(_, prompt) => prompt.render(surface),
            Self::Confirming(picker) => picker.render(surface),
            Self::Choosing(picker) => picker.render(surface),
            Self::Apart(editor) => editor.render(surface),
            Self::SettingUp(form) => form.render(surface),
            Self::Welcoming(newcomers) => newcomers.render(surface),
            Self::Turns(page) => page.render(surface),
        }
    }
}

impl GroupScreen {
    pub(super) fn act(&mut self, action: Action, context: &mut Context) -> Handled {
        let Some(view) = self.view(context) else { return Handled::Consumed };
        let routine = view.key().routine;
        let today = (context.today)().0;
        let line_up = |routine| LineUp::of_group(view.group.clone(), routine, today);
        let person = vec![view.person().1.clone()];
        let edit = match action {
            // New pairs would look just like the old ones to someone who came for a lost note.
            Action::Draw if view.routine().is_some_and(Routine::has_stored_notes) => {
                let lang = context.lang;
                let entries = [
                    (lang.reopen_notes().to_owned(), Action::ReopenNotes),
                    (lang.draw_new_pairs().to_owned(), Action::DrawNewPairs),
                ];
                self.dialog = Some(Dialog::Choosing(Picker::new(Lang::santa_is_drawn, entries)));
                return Handled::Consumed;
            }
            Action::ReopenNotes => {
                return self.open_last(None, context).unwrap_or(Handled::Consumed);
            }
            Action::Draw | Action::DrawNewPairs
                if view.routine().is_some_and(|routine| routine.stakes.is_some()) =>
            {
                let series = DrawSeries::of_routine(line_up(routine.as_ref()));
                return series.map_or(Handled::Consumed, Handled::draw);
            }
            Action::Bridge => {
                return Handled::Go(Route::People(line_up(None).into(), ScreenId::Bridge));
            }
            Action::NewRoster => {
                return Handled::Go(Route::Roster(RosterSource::Update(view.key().group)));
            }
            Action::Done => RoutineEdit::Done(person, today),
            Action::Waiting => RoutineEdit::Waiting(person),
            Action::MakeUsual => {
                self.cursor.routine = 0;
                RoutineEdit::MakeUsual
            }
            Action::Turns => {
                // It must not give away a draw that is still covered.
                let mut group = view.group.clone();
                for routine in &mut group.routines {
                    if view::is_unrevealed(routine, &self.unrevealed) {
                        *routine = routine.before_last_draw();
                    }
                }
                let page = TurnsPage::new(TurnReport::of(&group, today), view.cursor.person);
                self.dialog = Some(Dialog::Turns(page));
                return Handled::Consumed;
            }
            _ => {
                self.dialog = Some(question(action, &view, context));
                return Handled::Consumed;
            }
        };
        self.edit([Edit::Routine(routine, edit)], context);
        Handled::Consumed
    }

    /// The dialog stays open until it is cancelled, or its answer has been taken.
    pub(super) fn answer(
        &mut self,
        mut dialog: Dialog,
        event: &Event,
        context: &mut Context,
    ) -> Handled {
        let closed = match &mut dialog {
            Dialog::Typing(action, prompt) => match prompt.update(event, context) {
                Typed::Nothing => None,
                Typed::Cancelled => Some(Handled::Consumed),
                Typed::Text(text) => {
                    self.apply_text(*action, &text, context).unwrap_or_else(|error| {
                        context.refuse(&error);
                        None
                    })
                }
            },
            Dialog::Confirming(picker) => match picker.update(event, context) {
                Picked::Nothing => None,
                Picked::Cancelled | Picked::Entry(None) => Some(Handled::Consumed),
                Picked::Entry(Some(change)) => {
                    context.change_groups(change);
                    Some(
                        self.view(context)
                            .map_or(Handled::Go(Route::To(ScreenId::Menu)), |_| Handled::Consumed),
                    )
                }
            },
            Dialog::Choosing(picker) => match picker.update(event, context) {
                Picked::Nothing => None,
                Picked::Cancelled => Some(Handled::Consumed),
                Picked::Entry(action) => Some(self.act(action, context)),
            },
            Dialog::SettingUp(form) => (!form.update(event, context)).then(|| {
                let group = context.group(&form.key.group);
                let place = group.and_then(|group| group.find_routine(form.key.routine.as_ref()));
                self.cursor.routine = place.unwrap_or(self.cursor.routine);
                Handled::Consumed
            }),
            Dialog::Turns(page) => (!page.update(event, context)).then_some(Handled::Consumed),
            Dialog::Welcoming(newcomers) => match newcomers.update(event, context) {
                Picked::Nothing => None,
                Picked::Cancelled => Some(Handled::Consumed),
                Picked::Entry(edits) => {
                    self.edit(edits, context);
                    Some(Handled::Consumed)
                }
            },
            Dialog::Apart(editor) => match editor.update(event, context) {
                Picked::Nothing | Picked::Cancelled => None,
                Picked::Entry(sets) => {
                    self.edit([Edit::Apart(sets)], context);
                    Some(Handled::Consumed)
                }
            },
        };
        if closed.is_none() {
            self.dialog = Some(dialog);
        }
        closed.unwrap_or(Handled::Consumed)
    }

    /// `None` if the group has refused it.
    fn apply_text(
        &mut self,
        action: Action,
        text: &str,
        context: &mut Context,
    ) -> Result<Option<Handled>, InputError> {
        let Some(view) = self.view(context) else { return Ok(Some(Handled::Consumed)) };
        let edit = match action {
            Action::Find => {
                let found =
                    label::find_after(view.group.names().labels(), view.cursor.person, text);
                match found {
                    Some(person) => self.cursor.person = person,
                    None => {
                        context.refuse(&|lang: Lang| lang.nobody_matches(&measure::excerpt(text)))
                    }
                }
                return Ok(found.map(|_| Handled::Consumed));
            }
            Action::Rename => Edit::Rename {
                old: view.person().1.clone(),
                new: Name::new(text, NameLimit::Long)?,
            },
            Action::Add => {
                let names = value::new_names(text)?;
                Names::new([view.group.names().as_slice(), &names].concat())?;
                if let Some(newcomers) = Newcomers::new(&names, view.group, context.lang) {
                    self.dialog = Some(Dialog::Welcoming(newcomers.into()));
                    return Ok(Some(Handled::Consumed));
                }
                Edit::Add(names, Vec::new())
            }
            Action::NameGroup => Edit::Name(value::group_name(text)?),
            Action::NameRoutine => {
                Edit::Routine(view.key().routine, RoutineEdit::Name(value::group_name(text)?))
            }
            _ => {
                let name = value::group_name(text)?;
                if view.group.find_routine(Some(&name)).is_some() {
                    context.refuse(&GroupError::NameTaken(name));
                    return Ok(None);
                }
                let form = RoutineForm::new(view.group, view.group.key(Some(&name)), context.lang);
                self.dialog = Some(Dialog::SettingUp(form.into()));
                return Ok(Some(Handled::Consumed));
            }
        };
        let is_taken = self.edit([edit.clone()], context);
        if let (true, Edit::Name(name)) = (is_taken, edit) {
            self.name = Some(name);
        }
        Ok(is_taken.then_some(Handled::Consumed))
    }
}

/// What an action asks before it is done. Enter without a routine asks for a new one's name.
fn question(action: Action, view: &GroupView, context: &Context) -> Dialog {
    let lang = context.lang;
    let key = view.key();
    let group = key.group.clone();
    let person = view.person().1;
    let typing = |prompt: Prompt| Dialog::Typing(action, prompt);
    let of_routine = |edit: RoutineEdit| Change::of_routine(key.clone(), edit);
    match action {
        Action::Draw | Action::SetUp if view.routine().is_some() => {
            Dialog::SettingUp(RoutineForm::new(view.group, key, lang).into())
        }
        Action::Room => {
            Dialog::SettingUp(RoutineForm::new(view.group, key, lang).at_room(view.group).into())
        }
        Action::CopyRoutines => {
            let others = context.groups.iter().map(Group::name).filter(|&other| *other != group);
            let copy = |other: &GroupName| {
                let change = Change::Edit(group.clone(), vec![Edit::RoutinesFrom(other.clone())]);
                (other.as_str().to_owned(), Some(change))
            };
            Dialog::Confirming(Picker::new(Lang::ask_routines_from, others.map(copy)))
        }
        Action::Find => typing(Prompt::new(Lang::ask_find, "")),
        Action::Rename => typing(Prompt::editing(Lang::ask_one_name, person.as_str())),
        Action::Add => typing(Prompt::new(Lang::ask_new_people, "")),
        Action::NameGroup => typing(Prompt::new(Lang::ask_new_group_name, group.as_str())),
        Action::NameRoutine => typing(Prompt::new(
            Lang::ask_routine_name,
            key.routine.as_ref().map_or("", RoutineName::as_str),
        )),
        Action::Apart => Dialog::Apart(SetsEditor::new(
            ListRule::Apart,
            view.group.names(),
            view.group.rules_for(None).lists(ListRule::Apart),
        )),
        Action::Undo => {
            // By its seed, so that a draw which another window has made since is not the one to go.
            let seed =
                view.routine().and_then(|routine| Some(routine.ledger.last_draw()?.seed.clone()));
            let subject =
                format!("{}  {}", key.title(), view.last_winners(lang).unwrap_or_default());
            Dialog::confirm(of_routine(RoutineEdit::Undo(seed)), Lang::act_undo, subject, lang)
        }
        Action::Remove => {
            let change = Change::Edit(group, vec![Edit::Remove(vec![person.clone()])]);
            Dialog::confirm(change, Lang::act_remove, person.label().to_owned(), lang)
        }
        Action::Restart => {
            Dialog::confirm(of_routine(RoutineEdit::Restart), Lang::act_restart, key.title(), lang)
        }
        Action::DeleteRoutine => Dialog::confirm(
            of_routine(RoutineEdit::Delete),
            Lang::act_delete_routine,
            key.title(),
            lang,
        ),
        Action::DeleteGroup => {
            let subject = group.as_str().to_owned();
            Dialog::confirm(Change::Remove(group), Lang::act_delete_group, subject, lang)
        }
        _ => {
            let suggestion = if view.group.routine_names().next().is_none() {
                lang.sample_routine()
            } else {
                ""
            };
            typing(Prompt::new(Lang::ask_routine_name, suggestion))
        }
    }
}
