//! What can happen to the groups besides a draw. A change is made whole, or not at all.

use jiff::civil::Date;

use super::enrolment::Enrolment;
use super::error::GroupError;
use super::ledger::LedgerEntry;
use super::members::Turnover;
use super::name::{GroupName, RoutineKey, RoutineName};
use super::{Absences, Group, find};
use crate::game::ladder::{Rules, Stakes};
use crate::game::names::{Name, NameError};
use crate::game::seed::Seed;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Change {
    /// Creates the group, or gives it a new copy of its roster.
    Save(GroupName, Enrolment),
    Edit(GroupName, Vec<Edit>),
    Remove(GroupName),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Edit {
    Name(GroupName),
    Rename { old: Name, new: Name },
    Add(Vec<Name>),
    Remove(Vec<Name>),
    Attendance { day: Date, names: Vec<Name>, are_away: bool },
    Apart(Vec<Vec<Name>>),
    Routine(Option<RoutineName>, RoutineEdit),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum RoutineEdit {
    /// Makes the routine, or replaces its prizes and rules. The user has seen them all.
    SetUp(Stakes, Rules),
    Name(RoutineName),
    /// They have had their turn, without a draw and so without a win.
    Done(Vec<Name>),
    Waiting(Vec<Name>),
    Restart,
    /// Takes back the draw of this seed, or else the last.
    Undo(Option<Seed>),
    /// Puts it first, where the group's page opens.
    MakeUsual,
    Delete,
}

/// What a change did, as far as the change itself does not say.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Changed {
    pub turnover: Turnover,
    pub undone: Option<Undone>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Undone {
    pub routine: RoutineKey,
    pub seed: Seed,
    pub winners: Vec<Name>,
}

impl Change {
    pub fn of_routine(key: RoutineKey, edit: RoutineEdit) -> Self {
        Self::Edit(key.group, vec![Edit::Routine(key.routine, edit)])
    }

    pub fn apply(&self, groups: &mut Vec<Group>) -> Result<Changed, GroupError> {
        let mut changed = Changed::default();
        match self {
            Self::Save(name, enrolment) => {
                let known = find(groups, name).ok();
                if known.is_none() {
                    check_free(name, groups.iter())?;
                    groups.push(Group::new(name.clone(), enrolment.profiles.names().clone()));
                }
                let place = known.unwrap_or(groups.len() - 1);
                changed.turnover = groups[place].members.enrol(enrolment);
                groups[place].note_members();
            }
            Self::Edit(name, edits) => {
                let place = find(groups, name)?;
                let mut group = groups[place].clone();
                for edit in edits {
                    group.edit(edit, &mut changed)?;
                }
                if group.name != groups[place].name {
                    check_free(&group.name, groups[..place].iter().chain(&groups[place + 1..]))?;
                }
                groups[place] = group;
            }
            Self::Remove(name) => {
                groups.remove(find(groups, name)?);
            }
        }
        Ok(changed)
    }
}

fn check_free<'a>(
    name: &GroupName,
    mut others: impl Iterator<Item = &'a Group>,
) -> Result<(), GroupError> {
    if others.any(|other| other.name.is_like(name)) {
        return Err(GroupError::NameTaken(name.clone()));
    }
    Ok(())
}

impl Group {
    fn edit(&mut self, edit: &Edit, changed: &mut Changed) -> Result<(), GroupError> {
        match edit {
            Edit::Name(name) => self.name = name.clone(),
            Edit::Rename { old, new } => self.members.rename(old, new.clone())?,
            Edit::Add(names) => self.members.add(names, &mut changed.turnover)?,
            Edit::Remove(names) => self.members.remove(names, &mut changed.turnover)?,
            Edit::Attendance { day, names, are_away } => {
                let named = self.members.find_all(names)?;
                let before = self.away_on(*day);
                let away = if *are_away { &before | &named } else { &before - &named };
                self.absences = (!away.is_empty()).then_some(Absences { day: *day, away });
            }
            Edit::Apart(lists) => self.keep_apart(lists)?,
            Edit::Routine(name, edit) => self.edit_routine(name.as_ref(), edit, changed)?,
        }
        self.note_members();
        Ok(())
    }

    fn keep_apart(&mut self, lists: &[Vec<Name>]) -> Result<(), NameError> {
        let ids = |list: &Vec<Name>| Ok(Vec::from_iter(self.members.find_all(list)?));
        self.apart = lists.iter().map(ids).collect::<Result<_, NameError>>()?;
        Ok(())
    }

    fn edit_routine(
        &mut self,
        name: Option<&RoutineName>,
        edit: &RoutineEdit,
        changed: &mut Changed,
    ) -> Result<(), GroupError> {
        if !matches!(edit, RoutineEdit::SetUp(..)) {
            self.known_routine(name)?;
        }
        let place = self.routine_place(name);
        match edit {
            RoutineEdit::SetUp(stakes, rules) => {
                let rules = rules.spelled_as(self.names())?;
                self.set_rules(name, Rules::default());
                self.remember(name, stakes.clone(), &rules);
            }
            RoutineEdit::Name(new) => {
                let other = self.find_routine(Some(new)).filter(|&other| other != place);
                if other.is_some() {
                    return Err(GroupError::NameTaken(new.clone()));
                }
                self.routines[place].name = Some(new.clone());
            }
            RoutineEdit::Done(names) => {
                self.routines[place].ledger.push(LedgerEntry::Done(self.members.find_all(names)?))
            }
            RoutineEdit::Waiting(names) => self.routines[place]
                .ledger
                .push(LedgerEntry::Waiting(self.members.find_all(names)?)),
            RoutineEdit::Restart => self.routines[place].ledger.push(LedgerEntry::Restart),
            RoutineEdit::Undo(seed) => {
                let undone = self.routines[place].ledger.undo(seed.as_ref());
                let undone = undone.ok_or_else(|| {
                    GroupError::NothingToUndo(self.routine_names().cloned().collect())
                })?;
                // Prizes that came with the slip go with it.
                let routine = &mut self.routines[place];
                if let Some(before) = routine.ledger.last_draw()
                    && routine.stakes.as_ref() == Some(&undone.stakes)
                {
                    routine.stakes = Some(before.stakes.clone());
                }
                changed.undone = Some(Undone {
                    routine: self.key(name),
                    seed: undone.seed,
                    winners: undone
                        .winners
                        .iter()
                        .map(|&id| self.members.name(id).clone())
                        .collect(),
                });
            }
            RoutineEdit::MakeUsual => self.routines[..=place].rotate_right(1),
            RoutineEdit::Delete => drop(self.routines.remove(place)),
        }
        Ok(())
    }

    /// Each round waits for the members as they are now.
    fn note_members(&mut self) {
        let members = self.members.ids();
        for routine in &mut self.routines {
            if routine.ledger.now().members != members {
                routine.ledger.push(LedgerEntry::Members(members.clone()));
            }
        }
    }
}
