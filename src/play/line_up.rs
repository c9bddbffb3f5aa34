//! Who plays: a list of people, or a group on one day.
//!
//! Someone who is taken off a list is in no draw. A member who is only away misses the draws of
//! the day, and still gets a desk and a Secret Santa.

use std::collections::{BTreeSet, HashSet};

use jiff::civil::Date;

use crate::game::group::{Group, MemberId, RoutineKey, RoutineName};
use crate::game::ladder::{Rules, Stakes, Weight};
use crate::game::names::{Directory, Name, NameError, Names};
use crate::game::profiles::Profiles;

#[derive(Debug, Clone)]
pub struct LineUp {
    /// What a form calls it. A typed list has none.
    pub title: String,
    /// Those that its file gives.
    pub weights: Option<Vec<(Name, Weight)>>,
    /// The rows of its file that were left out. Rules may name them, and hold without them.
    pub left_out: Vec<String>,
    /// Everyone, with the other columns of their roster.
    profiles: Profiles,
    /// Those of them who are still on the list.
    listed: Names,
    pub(super) meeting: Option<Meeting>,
}

/// A group that meets for one of its routines.
#[derive(Debug, Clone)]
pub(super) struct Meeting {
    /// As it was last seen.
    pub group: Group,
    /// `None` is the unnamed one.
    pub routine: Option<RoutineName>,
    pub day: Date,
    /// Those who are away besides the ones that the group has marked.
    also_away: BTreeSet<MemberId>,
}

impl From<Profiles> for LineUp {
    fn from(profiles: Profiles) -> Self {
        Self {
            title: String::new(),
            weights: None,
            left_out: Vec::new(),
            listed: profiles.names().clone(),
            profiles,
            meeting: None,
        }
    }
}

impl From<Names> for LineUp {
    fn from(names: Names) -> Self {
        Profiles::from(names).into()
    }
}

impl LineUp {
    pub fn of_group(group: Group, routine: Option<&RoutineName>, day: Date) -> Self {
        let key = group.key(routine);
        let mut line_up = Self::from(group.members().profiles());
        line_up.title = key.title();
        line_up.meeting =
            Some(Meeting { group, routine: key.routine, day, also_away: BTreeSet::new() });
        line_up
    }

    /// Members of a group are then away, and anyone else is off the list.
    pub fn without(mut self, names: &[String]) -> Result<Self, NameError> {
        match &mut self.meeting {
            None => self.listed = self.listed.without(names)?,
            Some(meeting) => {
                let names = names.iter().map(|name| Name::restore(name));
                let names: Vec<Name> = names.collect::<Result<_, _>>()?;
                meeting.also_away.extend(meeting.group.members().find_all(&names)?);
            }
        }
        Ok(self)
    }

    /// Takes these people off the list, also in a group.
    pub(super) fn strike(&mut self, gone: &HashSet<Name>) -> Result<(), NameError> {
        self.listed = self.listed.only(|name| !gone.contains(name))?;
        Ok(())
    }

    /// Whether the names say all that there is to it, so that they can be edited as text.
    pub fn is_bare(&self) -> bool {
        self.meeting.is_none()
            && self.left_out.is_empty()
            && self.profiles.columns().is_empty()
            && self.listed == *self.profiles.names()
    }

    pub fn profiles(&self) -> &Profiles {
        &self.profiles
    }

    pub fn group(&self) -> Option<&Group> {
        Some(&self.meeting.as_ref()?.group)
    }

    pub fn routine(&self) -> Option<RoutineKey> {
        let meeting = self.meeting.as_ref()?;
        Some(meeting.group.key(meeting.routine.as_ref()))
    }

    pub fn away(&self) -> Vec<Name> {
        let Some(Meeting { group, day, also_away, .. }) = &self.meeting else { return Vec::new() };
        let away = &group.away_on(*day) | also_away;
        away.iter().filter_map(group.members().name_finder()).collect()
    }

    pub fn present(&self) -> Result<Names, NameError> {
        let away: HashSet<Name> = self.away().into_iter().collect();
        if away.is_empty() {
            Ok(self.listed.clone())
        } else {
            self.listed.only(|name| !away.contains(name))
        }
    }

    pub fn players(&self, stakes: &Stakes) -> Result<Names, NameError> {
        if stakes.outlasts_the_day() { Ok(self.listed.clone()) } else { self.present() }
    }

    /// The rules without those who do not play. A name that is nobody's stays, to be refused.
    pub(super) fn rules_among(&self, rules: &Rules, players: &Names) -> Rules {
        if rules.is_empty() {
            return Rules::default();
        }
        let players: HashSet<&Name> = players.as_slice().iter().collect();
        let others = self.profiles.names().as_slice().iter().filter(|name| !players.contains(name));
        let out = Directory::of(others);
        let left_out = Directory::new(self.left_out.iter().map(String::as_str));
        let is_out = |name: &Name| {
            !players.contains(name)
                && out.find(name.as_str()).or(left_out.find(name.as_str())).is_ok()
        };
        rules.map(|name| (!is_out(name)).then(|| name.clone()))
    }

    /// Takes the group as it is stored now, whose newcomers play too.
    pub(super) fn follow(&mut self, stored: Group) -> Result<(), NameError> {
        let Some(meeting) = &mut self.meeting else { return Ok(()) };
        let seen = std::mem::replace(&mut meeting.group, stored);
        let (then, now) = (seen.members(), meeting.group.members());
        if then != now {
            let listed: HashSet<&Name> = self.listed.as_slice().iter().collect();
            let struck = then.iter().filter(|(_, name)| !listed.contains(name));
            let name_now = now.name_finder();
            let struck: HashSet<Name> = struck.filter_map(|(id, _)| name_now(&id)).collect();
            self.listed = now.names().only(|name| !struck.contains(name))?;
            self.profiles = now.profiles();
        }
        Ok(())
    }
}
