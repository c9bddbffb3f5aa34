//! A group: a named list of people, and the draws that recur among them.
//!
//! [`Members`] says who they are. Each [`Routine`] is one recurring draw, and its [`Ledger`] is
//! what has happened in it. A [`Change`] is anything else that a user can do to a group.

mod change;
mod counted;
mod enrolment;
mod error;
mod ledger;
mod matching;
mod members;
mod name;
mod routine;
#[cfg(test)]
mod tests;
mod turn;

use std::borrow::Cow;
use std::collections::BTreeSet;

use jiff::civil::Date;

pub use change::{Change, Changed, Edit, RoutineEdit};
pub use counted::{CountedDraw, Learned};
pub use enrolment::Enrolment;
pub use error::GroupError;
pub use ledger::{Ledger, LedgerEntry, Standing};
pub use members::{MemberId, Members, Turnover};
pub use name::{GroupName, RoutineKey, RoutineName};
pub use routine::{Routine, TurnsLeft};
pub use turn::{Turn, TurnKind};

use super::ladder::{Draw, Exceptions, ListRule, Private, RuleName, Rules, Stakes, Switch};
use super::names::{Directory, Names};
use super::seed::Seed;

/// The one rule that belongs to the group, and not to a routine.
const APART: RuleName = RuleName::List(ListRule::Apart);

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Group {
    name: GroupName,
    members: Members,
    /// It holds in every routine that it suits.
    pub apart: Vec<Vec<MemberId>>,
    /// The first is the usual one. The unnamed one is here only once it has been used.
    pub routines: Vec<Routine>,
    pub absences: Option<Absences>,
}

/// Who is away. It means nothing on any other day.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Absences {
    pub day: Date,
    pub away: BTreeSet<MemberId>,
}

/// The place of the group with this name, or of the only one that differs in letter case.
pub fn find(groups: &[Group], wanted: &GroupName) -> Result<usize, GroupError> {
    let names = groups.iter().map(|group| group.name().as_str());
    Directory::new(names).find(wanted.as_str()).map_err(|_| GroupError::NoSuchGroup {
        wanted: wanted.clone(),
        known: groups.iter().map(|group| group.name().clone()).collect(),
    })
}

impl Group {
    pub fn new(name: GroupName, names: Names) -> Self {
        Self::of(name, Members::new(names))
    }

    pub fn of(name: GroupName, members: Members) -> Self {
        Self { name, members, apart: Vec::new(), routines: Vec::new(), absences: None }
    }

    pub fn name(&self) -> &GroupName {
        &self.name
    }

    pub fn members(&self) -> &Members {
        &self.members
    }

    pub fn names(&self) -> &Names {
        self.members.names()
    }

    /// The members who are away on `day`.
    pub fn away_on(&self, day: Date) -> BTreeSet<MemberId> {
        let absences = self.absences.as_ref().filter(|absences| absences.day == day);
        absences.map(|absences| &absences.away & &self.members.ids()).unwrap_or_default()
    }

    pub fn routine_names(&self) -> impl Iterator<Item = &RoutineName> {
        self.routines.iter().filter_map(|routine| routine.name.as_ref())
    }

    /// Routines cannot differ in letter case alone, so any case finds one.
    pub fn find_routine(&self, name: Option<&RoutineName>) -> Option<usize> {
        let folded = |name: Option<&RoutineName>| name.map(|name| name.as_str().to_lowercase());
        let wanted = folded(name);
        self.routines.iter().position(|routine| folded(routine.name.as_ref()) == wanted)
    }

    /// The routine as it is, or as it would begin.
    pub fn routine(&self, name: Option<&RoutineName>) -> Cow<'_, Routine> {
        match self.find_routine(name) {
            Some(place) => Cow::Borrowed(&self.routines[place]),
            None => Cow::Owned(Routine::new(name.cloned(), &self.members)),
        }
    }

    /// Refuses a name that no routine has. The unnamed one is always known.
    pub fn known_routine(
        &self,
        name: Option<&RoutineName>,
    ) -> Result<Cow<'_, Routine>, GroupError> {
        match name {
            Some(wanted) if self.find_routine(name).is_none() => Err(GroupError::NoSuchRoutine {
                wanted: wanted.clone(),
                known: self.routine_names().cloned().collect(),
            }),
            _ => Ok(self.routine(name)),
        }
    }

    pub fn last_draw(
        &self,
        name: Option<&RoutineName>,
    ) -> Result<(&Routine, &CountedDraw), GroupError> {
        self.known_routine(name)?;
        let routine = self.find_routine(name).map(|place| &self.routines[place]);
        let last = routine.and_then(|routine| Some((routine, routine.ledger.last_draw()?)));
        let others = self.routine_names().filter(|_| name.is_none());
        last.ok_or_else(|| GroupError::NoDrawYet(others.cloned().collect()))
    }

    /// With the routine's name as the group spells it.
    pub fn key(&self, routine: Option<&RoutineName>) -> RoutineKey {
        RoutineKey { group: self.name.clone(), routine: self.routine(routine).name.clone() }
    }

    /// Makes the routine if it is not there.
    fn routine_place(&mut self, name: Option<&RoutineName>) -> usize {
        self.find_routine(name).unwrap_or_else(|| {
            self.routines.push(Routine::new(name.cloned(), &self.members));
            self.routines.len() - 1
        })
    }

    /// The routine's rules and the group's, about those who are members today.
    pub fn rules_for(&self, routine: Option<&RoutineName>) -> Rules {
        let mut rules = self.stored_rules(routine).map(self.members.name_finder());
        // A list with only one member left needs no rule.
        let is_idle = |private: &Private| matches!(private, Private::List(rule, people) if rule.has_sets() && people.len() < 2);
        rules.private.retain(|private| !is_idle(private));
        rules
    }

    /// The headings of the columns that any routine balances.
    pub fn balanced_columns(&self) -> Vec<String> {
        let profiles = self.members.profiles();
        let wanted = self.routines.iter().flat_map(|routine| routine.rules.columns());
        wanted.filter_map(|wanted| Some(profiles.column(&wanted).ok()?.heading.clone())).collect()
    }

    /// Those that hold in every draw of the group that they suit.
    pub fn own_rules(&self) -> Rules {
        let mut rules = self.rules_for(None);
        rules.retain(|rule| rule == APART);
        rules
    }

    fn stored_rules(&self, routine: Option<&RoutineName>) -> Rules<MemberId> {
        let mut rules = self.routine(routine).rules.clone();
        rules.set_lists(ListRule::Apart, self.apart.clone());
        rules
    }

    /// Who is kept apart goes to the group, and the rest to the routine.
    pub fn set_rules(&mut self, routine: Option<&RoutineName>, mut rules: Rules<MemberId>) {
        self.apart = rules.lists(ListRule::Apart);
        rules.retain(|rule| rule != APART);
        if rules != self.routine(routine).rules {
            let place = self.routine_place(routine);
            self.routines[place].rules = rules;
        }
    }

    /// Remembers the stakes of a draw, and adds its rules to those that it has.
    pub fn remember(
        &mut self,
        routine: Option<&RoutineName>,
        stakes: Stakes,
        given: &Rules,
    ) -> Learned {
        let place = self.routine_place(routine);
        let is_new = self.routines[place].stakes.replace(stakes).is_none();
        let before = self.stored_rules(routine);
        let mut after = before.clone();
        let given = given.map(self.members.id_finder());
        after.add(&given);
        // If this routine keeps people apart too, an undo in another routine must not take that
        // away.
        for (_, other) in self.routines.iter_mut().enumerate().filter(|(other, _)| *other != place)
        {
            other.ledger.settle_rules(|rule| rule == APART && given.has(APART));
        }
        let mut learned = Learned { added: after.less(&before), displaced: before.less(&after) };
        // After an undo a new routine still has its prizes. It must keep No repeats too, or its
        // next draws would quietly stop going by turns.
        learned.added.retain(|rule| !(is_new && rule == RuleName::Switch(Switch::NoRepeat)));
        self.set_rules(routine, after);
        learned
    }

    /// Counts a draw among members. If it `replaces` another, undoing it later also takes back the
    /// rules that the other had added.
    pub fn count(
        &mut self,
        routine: Option<&RoutineName>,
        draw: &Draw,
        date: Date,
        learned: Learned,
        replaces: Option<&Seed>,
    ) {
        let place = self.routine_place(routine);
        let routine = &mut self.routines[place];
        let replaced = replaces.and_then(|seed| routine.ledger.undo(seed));
        let recipe = draw.recipe();
        let id = self.members.id_finder();
        let players: Vec<MemberId> = draw.names().as_slice().iter().filter_map(&id).collect();
        let has_second_turns = players.iter().any(|&player| routine.has_had_turn(player));
        let mut counted = CountedDraw {
            seed: draw.seed().clone(),
            date: Some(date),
            stakes: recipe.stakes().clone(),
            present: recipe.present(),
            height: recipe.height(),
            method: recipe.method(),
            rules: recipe.rules().map(&id),
            exceptions: Exceptions::default(),
            opens_round: recipe.rules().is_on(Switch::NoRepeat) && has_second_turns,
            places: Vec::new(),
            turns: Vec::new(),
            placement: None,
            players,
            learned: replaced.map_or(learned, |replaced| replaced.learned),
        };
        counted.store_result(draw);
        routine.ledger.push(LedgerEntry::Draw(Box::new(counted)));
    }

    /// Replaces the result of the counted draw with this seed, after a forfeit or a swap.
    pub fn amend(&mut self, routine: Option<&RoutineName>, amended: &Draw) {
        if let Some(place) = self.find_routine(routine) {
            self.routines[place].ledger.amend(amended);
        }
    }
}
