//! A named list of people that keeps one tally and one round, whoever is away.

use std::collections::BTreeMap;

use super::label;
use super::ladder::{Draw, Recipe, Round, RuleError, Terms};
use super::names::{Directory, Name, NameLimit, Names};
use super::seed::Seed;

/// Any text of up to 64 characters. It is never a path.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct GroupName(String);

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Group {
    roll: (GroupName, Names),
    pub memory: Memory,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Memory {
    pub standing: Standing,
    /// The prizes and rules of the last draw.
    pub terms: Option<Terms>,
}

/// It keeps those who have left too, in case they come back.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Standing {
    pub round: Round,
    pub wins: BTreeMap<Name, usize>,
}

/// What can happen to the groups. The stored ones and a screen's copy of them both take it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Change {
    /// Creates the group, or replaces its members.
    Save(GroupName, Names),
    Restart(GroupName),
    Remove(GroupName),
    Count(GroupName, Box<(Draw, Terms)>),
    /// The second draw counts in place of the first, before which the round was this one.
    Amend(GroupName, Box<(Draw, Draw, Round)>),
}

/// The place of the group with this name, or of the only one that differs in letter case.
pub fn find(groups: &[Group], wanted: &GroupName) -> Option<usize> {
    Directory::new(groups.iter().map(|group| group.name().as_str())).find(wanted.as_str()).ok()
}

impl Change {
    pub fn group(&self) -> &GroupName {
        let (Self::Save(name, _)
        | Self::Restart(name)
        | Self::Remove(name)
        | Self::Count(name, _)
        | Self::Amend(name, _)) = self;
        name
    }

    /// `None` if there is no such group.
    pub fn apply(&self, groups: &mut Vec<Group>) -> Option<()> {
        match (self, find(groups, self.group())) {
            (Self::Save(name, members), Some(place)) if groups[place].name() == name => {
                groups[place].replace_members(members.clone())
            }
            (Self::Save(name, members), _) => {
                groups.push(Group::new(name.clone(), members.clone()))
            }
            (Self::Restart(_), place) => groups[place?].restart(),
            (Self::Remove(_), place) => drop(groups.remove(place?)),
            (Self::Count(_, counted), place) => groups[place?].count(&counted.0, counted.1.clone()),
            (Self::Amend(_, draws), place) => groups[place?].amend(&draws.0, &draws.1, &draws.2),
        }
        Some(())
    }
}

impl GroupName {
    pub const MAX_CHARACTERS: usize = NameLimit::Long as usize;

    pub fn new(text: &str) -> Option<Self> {
        let text = label::single_spaced(text);
        let text = label::clean(&text).ok().filter(|text| !label::is_invisible(text))?;
        label::fits(&text, Self::MAX_CHARACTERS).then(|| Self(text.into_owned()))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl Group {
    pub fn new(name: GroupName, members: Names) -> Self {
        Self { roll: (name, members), memory: Memory::default() }
    }

    pub fn name(&self) -> &GroupName {
        &self.roll.0
    }

    pub fn members(&self) -> &Names {
        &self.roll.1
    }

    pub fn round(&self) -> &Round {
        &self.memory.standing.round
    }

    pub fn waiting(&self) -> impl Iterator<Item = &Name> {
        self.round().waiting(self.members())
    }

    pub fn wins(&self, name: &Name) -> usize {
        self.memory.standing.wins.get(name).copied().unwrap_or(0)
    }

    /// The tally and the round go on, and the rules forget those who have left.
    pub fn replace_members(&mut self, members: Names) {
        let staying: Round = members.as_slice().iter().cloned().collect();
        if let Some(terms) = &mut self.memory.terms {
            terms.rules = terms.rules.map(|name| staying.has(name).then(|| name.clone()));
        }
        self.memory.standing.round.close_if_done(&members);
        self.roll.1 = members;
    }

    pub fn restart(&mut self) {
        self.memory.standing.round = Round::default();
    }

    /// Makes today's draw, counts it, and remembers its terms.
    pub fn draw(&mut self, everyone: &Recipe, seed: Seed, terms: Terms) -> Result<Draw, RuleError> {
        let draw = Draw::new(seed, self.round().next(everyone)?)?;
        self.count(&draw, terms);
        Ok(draw)
    }

    fn count(&mut self, draw: &Draw, terms: Terms) {
        self.record(draw);
        self.memory.terms = Some(terms);
    }

    /// After a draw without repeats: how many still wait, and how many members there are.
    pub fn turns_left(&self, draw: &Draw) -> Option<(usize, usize)> {
        draw.recipe().rules().no_repeat.then(|| (self.waiting().count(), self.members().count()))
    }

    /// Counts a draw's winners. Only a draw without repeats moves the round on. In teams, an order
    /// and Secret Santa everyone gets something, so nobody has won.
    pub fn record(&mut self, draw: &Draw) {
        if !draw.prizes().can_take_turns() {
            return;
        }
        let Standing { round, wins } = &mut self.memory.standing;
        for player in draw.winners() {
            let count = wins.entry(draw.name(player).clone()).or_default();
            *count = count.saturating_add(1);
        }
        if draw.recipe().rules().no_repeat {
            round.record(draw, &self.roll.1);
        }
    }

    /// Counts `amended` in place of `counted`, before which the round stood at `before`.
    pub fn amend(&mut self, counted: &Draw, amended: &Draw, before: &Round) {
        for player in counted.winners() {
            let wins = self.memory.standing.wins.entry(counted.name(player).clone());
            wins.and_modify(|count| *count = count.saturating_sub(1));
        }
        if amended.recipe().rules().no_repeat {
            self.memory.standing.round = before.clone();
        }
        self.record(amended);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::ladder::Stakes;
    use crate::testing::{Rule, names, ruled, rules, seed, some};

    fn class() -> Group {
        Group::new(GroupName::new("1반").unwrap(), names("a,b,c,d,e"))
    }

    fn draw(group: &Group, present: &str, winners: usize, number: usize) -> Draw {
        let everyone = ruled(present, Stakes::Winners(winners), [Rule::NoRepeat]).unwrap();
        Draw::new(seed(&number.to_string()), group.round().next(&everyone).unwrap()).unwrap()
    }

    fn wins(group: &Group) -> Vec<usize> {
        group.members().as_slice().iter().map(|name| group.wins(name)).collect()
    }

    #[test]
    fn saving_replaces_only_the_group_of_exactly_that_name() {
        let (mut groups, called) = (vec![class()], |name: &str| GroupName::new(name).unwrap());
        for (name, members) in [("Red", "a,b"), ("red", "c,d"), ("Red", "e,f")] {
            Change::Save(called(name), names(members)).apply(&mut groups).unwrap();
        }
        assert_eq!(
            Vec::from_iter(groups[1..].iter().map(|group| group.members().at(0))),
            ["e", "c"]
        );
        assert_eq!(Change::Remove(called("RED")).apply(&mut groups), None);
    }

    #[test]
    fn a_draw_is_counted_and_its_rules_keep_those_who_stay() {
        let apart = |list: &str| rules([Rule::Apart(some(list))]);
        let (mut group, everyone) =
            (class(), ruled("a,b,c,d,e", Stakes::Winners(2), [Rule::NoRepeat]).unwrap());
        let draw = group
            .draw(&everyone, seed("x"), Terms { stakes: Stakes::Winners(2), rules: apart("a,b,c") })
            .unwrap();
        assert_eq!(group.turns_left(&draw), Some((3, 5)));
        group.replace_members(names("a,c,d"));
        assert_eq!(group.memory.terms.unwrap().rules, apart("a,c"));
    }

    #[test]
    fn nobody_is_two_wins_ahead_however_many_win_at_once() {
        for winners in 1..=5 {
            let mut group = class();
            for number in 0..20 {
                let draw = draw(&group, "a,b,c,d,e", winners, number);
                assert_eq!(draw.winners().len(), winners);
                group.record(&draw);
                let wins = wins(&group);
                assert!(wins.iter().max().unwrap() - wins.iter().min().unwrap() <= 1, "{wins:?}");
                assert_eq!(group.waiting().count(), 5 - (number + 1) * winners % 5);
            }
        }
    }

    #[test]
    fn a_round_waits_for_an_absentee_only_until_the_next_draw() {
        let mut group = class();
        (0..4).for_each(|number| group.record(&draw(&group, "a,b,c,d", 1, number)));
        assert_eq!(group.waiting().map(Name::as_str).collect::<Vec<_>>(), ["e"]);
        assert_eq!(draw(&group, "a,b,c,d,e", 1, 9).winners(), [4]);
        group.record(&draw(&group, "a,b,c,d", 1, 9));
        assert_eq!(group.waiting().count(), 4);
        group.restart();
        assert_eq!((group.waiting().count(), wins(&group).iter().sum::<usize>()), (5, 5));
    }

    #[test]
    fn a_draw_with_repeats_counts_but_leaves_the_round_alone() {
        let mut group = class();
        group.record(&Draw::new(seed("x"), ruled("a,b", Stakes::Winners(1), []).unwrap()).unwrap());
        assert_eq!((group.waiting().count(), wins(&group).iter().sum::<usize>()), (5, 1));
    }

    #[test]
    fn a_forfeit_moves_the_win_and_the_turn() {
        let (mut amended, mut direct) = (class(), class());
        let first = draw(&amended, "a,b,c,d,e", 1, 0);
        let second = first.forfeited_by(first.winners()[0]).unwrap();
        amended.record(&first);
        amended.amend(&first, &second, &Round::default());
        direct.record(&second);
        assert_eq!((wins(&amended), amended.round()), (wins(&direct), direct.round()));
    }

    #[test]
    fn new_members_keep_the_tally_and_rules_forget_who_left() {
        let mut group = class();
        group.record(&draw(&group, "a,b", 2, 0));
        let apart = [Rule::Apart(names("a,e").as_slice().to_vec())];
        group.memory.terms = Some(Terms { stakes: Stakes::Teams(2), rules: rules(apart) });
        group.replace_members(names("a,b,z"));
        assert_eq!((wins(&group), group.waiting().count()), (vec![1, 1, 0], 1));
        assert!(group.memory.terms.as_ref().unwrap().rules.is_empty());
        group.replace_members(names("a,b"));
        assert_eq!(group.waiting().count(), 2);
    }

    #[test]
    fn a_groups_name_is_any_visible_text() {
        assert_eq!(GroupName::new(" ../1\u{a0}반 ").unwrap().as_str(), "../1 반");
        assert_eq!(["", "a\u{1b}", &"a".repeat(65)].map(GroupName::new), [None, None, None]);
    }
}
