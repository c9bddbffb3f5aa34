//! What can happen to the groups besides a draw. A change is made whole, or not at all.

use std::collections::BTreeSet;

use jiff::civil::Date;

use super::enrolment::Enrolment;
use super::error::GroupError;
use super::ledger::LedgerEntry;
use super::members::{MemberId, Turnover};
use super::name::{GroupName, RoutineKey, RoutineName};
use super::{APART, Absences, Group, Routine, find};
use crate::game::ladder::{ListRule, RuleName, Rules, Stakes, Switch};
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
    Rename {
        old: Name,
        new: Name,
    },
    /// With their cell in each of these columns, by heading.
    Add(Vec<Name>, Vec<(String, String)>),
    Remove(Vec<Name>),
    Attendance {
        day: Date,
        names: Vec<Name>,
        are_away: bool,
    },
    Apart(Vec<Vec<Name>>),
    /// Removes a rule from this routine, or from the group if it is the group's.
    Drop(Option<RoutineName>, RuleName),
    Routine(Option<RoutineName>, RoutineEdit),
    /// Copies the routines that this group lacks, without their people or their past.
    RoutinesFrom(GroupName),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum RoutineEdit {
    /// Makes the routine, or replaces its prizes and rules. The user has seen them all.
    SetUp(Stakes, Rules),
    Name(RoutineName),
    /// They have had their turn, without a draw and so without a win.
    Done(Vec<Name>, Date),
    Waiting(Vec<Name>),
    Restart,
    /// Takes back the draw of this seed, or else the last.
    Undo(Option<Seed>),
    /// Puts it first, where the group's page opens.
    MakeUsual,
    Delete,
}

/// What came of a change, for the message that reports it.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Changed {
    /// The saved group, as it is spelled.
    pub saved: Option<GroupName>,
    pub turnover: Turnover,
    pub undone: Option<Undone>,
    /// The routines that were copied, and those that were there already.
    pub copied: Vec<RoutineKey>,
    pub not_copied: Vec<RoutineKey>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Undone {
    pub routine: RoutineKey,
    pub seed: Seed,
    /// Whether it was Secret Santa, whose seed must not be told.
    pub is_secret: bool,
    pub winners: Vec<Name>,
    /// The rules that the draw had added to the routine, and that are now gone again.
    pub rules: Vec<RuleName>,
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
                let mut group = match known {
                    Some(place) => groups[place].clone(),
                    None => {
                        check_free(name, groups.iter())?;
                        Group::new(name.clone(), enrolment.profiles.names().clone())
                    }
                };
                changed.turnover = group.enrol(enrolment)?;
                if !changed.turnover.doubtful.is_empty() {
                    return Err(GroupError::OneOrTwo(changed.turnover.doubtful));
                }
                changed.saved = Some(group.name.clone());
                match known {
                    Some(place) => groups[place] = group,
                    None => groups.push(group),
                }
            }
            Self::Edit(name, edits) => {
                let place = find(groups, name)?;
                let mut group = groups[place].clone();
                for edit in edits {
                    group.edit(edit, groups, &mut changed)?;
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
    /// Takes in a new copy of the roster, and says what that has changed.
    pub fn enrol(&mut self, enrolment: &Enrolment) -> Result<Turnover, GroupError> {
        let before = self.members.ids();
        let mut turnover = self.members.enrol(enrolment)?;
        turnover.thinned = self.rules_that_name(&(&before - &self.members.ids()));
        self.note_members();
        Ok(turnover)
    }

    fn rules_that_name(&self, people: &BTreeSet<MemberId>) -> Vec<RuleName> {
        let routines = self.routines.iter().map(|routine| routine.name.as_ref());
        let mut about_them = Rules::default();
        for routine in routines.chain([None]) {
            about_them.add(&self.stored_rules(routine).map(|id| people.get(id).copied()));
        }
        about_them
            .names()
            .filter(|rule| matches!(rule, RuleName::List(_) | RuleName::Sit | RuleName::Weights))
            .collect()
    }

    fn edit(
        &mut self,
        edit: &Edit,
        all: &[Group],
        changed: &mut Changed,
    ) -> Result<(), GroupError> {
        match edit {
            Edit::Name(name) => self.name = name.clone(),
            Edit::Rename { old, new } => self.members.rename(old, new.clone())?,
            Edit::Add(names, cells) => self.add(names, cells, changed)?,
            Edit::RoutinesFrom(other) => self.copy_routines(&all[find(all, other)?], changed)?,
            Edit::Remove(names) => {
                changed
                    .turnover
                    .thinned
                    .extend(self.rules_that_name(&self.members.find_all(names)?));
                self.members.remove(names, &mut changed.turnover)?;
            }
            Edit::Attendance { day, names, are_away } => {
                let named = self.members.find_all(names)?;
                let before = self.away_on(*day);
                let away = if *are_away { &before | &named } else { &before - &named };
                self.absences = (!away.is_empty()).then_some(Absences { day: *day, away });
            }
            Edit::Apart(lists) => self.keep_apart(lists)?,
            Edit::Drop(routine, dropped) => {
                self.known_routine(routine.as_ref())?;
                let mut rules = self.stored_rules(routine.as_ref());
                if !rules.has(*dropped) {
                    return Err(GroupError::NoSuchRule(
                        *dropped,
                        self.routine_names().cloned().collect(),
                    ));
                }
                rules.retain(|rule| rule != *dropped);
                self.set_rules(routine.as_ref(), rules);
                if let Some(place) = self.find_routine(routine.as_ref()) {
                    self.routines[place].ledger.settle_rules(|rule| rule == *dropped);
                }
            }
            Edit::Routine(name, edit) => self.edit_routine(name.as_ref(), edit, changed)?,
        }
        self.note_members();
        // Without fresh, a new Secret Santa is not stored, so last year's stored pairs would be
        // shown as the latest.
        for routine in self.routines.iter_mut().filter(|own| !own.rules.is_on(Switch::Fresh)) {
            routine.ledger.forget_gifts();
        }
        Ok(())
    }

    /// Someone with no value in a column that is balanced would be balanced as a blank, so a blank
    /// too must be asked for.
    fn add(
        &mut self,
        names: &[Name],
        cells: &[(String, String)],
        changed: &mut Changed,
    ) -> Result<(), GroupError> {
        let profiles = self.members.profiles();
        let mut given = Vec::new();
        for (heading, cell) in cells {
            given.push((&profiles.column(heading).map_err(GroupError::Column)?.heading, cell));
        }
        let lacks = |heading: &String| given.iter().all(|(own, _)| *own != heading);
        if let Some(heading) = self.balanced_columns().into_iter().find(lacks) {
            return Err(GroupError::NeedsValue(heading));
        }
        Ok(self.members.add(names, &given, &mut changed.turnover)?)
    }

    fn copy_routines(&mut self, other: &Self, changed: &mut Changed) -> Result<(), GroupError> {
        let profiles = self.members.profiles();
        for Routine { name, stakes, rules, .. } in &other.routines {
            if self.find_routine(name.as_ref()).is_some() {
                changed.not_copied.push(self.key(name.as_ref()));
                continue;
            }
            if let Some(lacking) =
                rules.columns().into_iter().find(|own| profiles.column(own).is_err())
            {
                return Err(GroupError::LacksColumn(other.key(name.as_ref()), lacking));
            }
            let new = Routine::new(name.clone(), &self.members);
            self.routines.push(Routine {
                stakes: stakes.clone(),
                rules: rules.map(|_| None),
                ..new
            });
            changed.copied.push(self.key(name.as_ref()));
        }
        if other.routines.is_empty() {
            Err(GroupError::NoRoutines(other.name.clone()))
        } else {
            Ok(())
        }
    }

    fn keep_apart(&mut self, lists: &[Vec<Name>]) -> Result<(), NameError> {
        let ids = |list: &Vec<Name>| Ok(Vec::from_iter(self.members.find_all(list)?));
        self.apart = lists.iter().map(ids).collect::<Result<_, NameError>>()?;
        for routine in &mut self.routines {
            routine.ledger.settle_rules(|rule| rule == APART);
        }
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
                self.keep_apart(&rules.lists(ListRule::Apart))?;
                self.remember(name, stakes.clone(), &rules);
                self.routines[place].ledger.settle_rules(|_| true);
            }
            RoutineEdit::Name(new) => {
                let other = self.find_routine(Some(new)).filter(|&other| other != place);
                if other.is_some() {
                    return Err(GroupError::NameTaken(new.clone()));
                }
                self.routines[place].name = Some(new.clone());
            }
            RoutineEdit::Done(names, day) => {
                let done = LedgerEntry::Done(self.members.find_all(names)?, Some(*day));
                self.routines[place].ledger.push(done)
            }
            RoutineEdit::Waiting(names) => {
                self.routines[place].ledger.let_wait(self.members.find_all(names)?)
            }
            RoutineEdit::Restart => self.routines[place].ledger.push(LedgerEntry::Restart),
            RoutineEdit::Undo(seed) => changed.undone = Some(self.undo(place, seed.clone())?),
            RoutineEdit::MakeUsual => self.routines[..=place].rotate_right(1),
            RoutineEdit::Delete => drop(self.routines.remove(place)),
        }
        Ok(())
    }

    /// Takes back a draw. If it had changed the routine's prizes or added rules, that is taken back
    /// too.
    fn undo(&mut self, place: usize, seed: Option<Seed>) -> Result<Undone, GroupError> {
        let ledger = &mut self.routines[place].ledger;
        let seed = seed.or_else(|| Some(ledger.last_draw()?.seed.clone()));
        let Some(undone) = seed.and_then(|seed| ledger.undo(&seed)) else {
            return Err(GroupError::NothingToUndo(self.routine_names().cloned().collect()));
        };
        let routine = &mut self.routines[place];
        if let Some(before) = routine.ledger.last_draw()
            && routine.stakes.as_ref() == Some(&undone.stakes)
        {
            routine.stakes = Some(before.stakes.clone());
        }
        let name = routine.name.clone();
        let before = self.stored_rules(name.as_ref());
        let mut rules = before.less(&undone.learned.added);
        let taken_back = before.less(&rules).names().collect();
        rules.add(&undone.learned.displaced);
        self.set_rules(name.as_ref(), rules);
        Ok(Undone {
            routine: self.key(name.as_ref()),
            is_secret: undone.stakes == Stakes::Santa,
            winners: undone.winners().map(|id| self.members.name(id).clone()).collect(),
            seed: undone.seed,
            rules: taken_back,
        })
    }

    /// Tells each routine who the members now are, since its round ends when all of them have had a
    /// turn.
    fn note_members(&mut self) {
        let members = self.members.ids();
        for routine in &mut self.routines {
            if routine.ledger.now().members != members {
                routine.ledger.push(LedgerEntry::Members(members.clone()));
            }
        }
    }
}
