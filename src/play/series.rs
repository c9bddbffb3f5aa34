//! Draws among the same people, one after the other, and what each leaves for the next.

use std::collections::HashSet;

use jiff::civil::Date;

use super::error::PlayError;
use super::past::{Past, PastDraw};
use super::setup::{DrawSetup, Medium};
use crate::game::group::{Group, MemberId, RoutineKey, RoutineName, TurnsLeft};
use crate::game::ladder::{
    Background, Covered, Draw, Exceptions, Height, Placement, Prizes, PublicDraw, Recipe,
    RuleError, Rules, Stakes, Switch, Values,
};
use crate::game::names::{Name, NameError, Names};
use crate::game::profiles::Profiles;
use crate::game::seed::Seed;

#[derive(Debug, Clone)]
pub struct DrawSeries {
    /// Everyone who is present.
    names: Names,
    setup: DrawSetup,
    medium: Medium,
    /// People who take turns without a stored group have one that lasts as long as the series.
    has_stored_group: bool,
    /// Those who have forfeited, and the winners that the series has gone on without.
    left_out: HashSet<Name>,
}

/// What makes a draw count.
#[derive(Debug, Clone)]
pub enum DrawStep {
    /// A draw that nobody has seen being prepared.
    Draw(Seed),
    /// The draw under a cover, which is about to lift.
    Lift(Draw),
    /// This player of a counted draw gives up their prize.
    Forfeit(Draw, usize),
}

impl DrawSeries {
    pub fn new(names: Names, mut setup: DrawSetup, medium: Medium) -> Self {
        let has_stored_group = setup.group.is_some();
        if !has_stored_group && setup.rules.is_on(Switch::NoRepeat) {
            setup.group = Some(Group::unsaved(names.clone()));
        }
        Self { names, setup, medium, has_stored_group, left_out: HashSet::new() }
    }

    /// A routine as it is set up, on the screen, among the members who are not away on `day`.
    pub fn of_routine(
        group: &Group,
        routine: Option<RoutineName>,
        day: Date,
    ) -> Result<Self, NameError> {
        let absent = group.absent_on(day);
        let names = group.names().without(&absent)?;
        let setup = DrawSetup {
            stakes: group.routine(routine.as_ref()).stakes.clone(),
            group: Some(group.clone()),
            routine,
            absent,
            recalls_rules: true,
            ..DrawSetup::default()
        };
        Ok(Self::new(names, setup, Medium::Screen))
    }

    /// The series that goes on from a past draw of no group.
    pub fn resuming(recipe: &Recipe) -> Self {
        let setup = DrawSetup {
            stakes: Some(recipe.stakes().clone()),
            rules: recipe.rules().clone(),
            height: Some(recipe.height()),
            method: recipe.method(),
            ..DrawSetup::default()
        };
        Self::new(recipe.names().clone(), setup, Medium::Screen)
    }

    /// The routine that the store has to count its draws for.
    pub fn routine(&self) -> Option<RoutineKey> {
        let group = self.group().filter(|_| self.has_stored_group)?;
        Some(group.key(self.setup.routine.as_ref()))
    }

    /// The name of the routine, if the next draw will be the one that makes it.
    pub fn opens_routine(&self) -> Option<RoutineName> {
        let group = self.group()?;
        self.setup.routine.clone().filter(|name| group.find_routine(Some(name)).is_none())
    }

    pub fn title(&self) -> Option<String> {
        self.setup.title.clone()
    }

    pub fn set_title(&mut self, title: Option<String>) {
        self.setup.title = title;
    }

    pub fn profiles(&self) -> Profiles {
        match (self.group().filter(|_| self.has_stored_group), &self.setup.profiles) {
            (Some(group), _) => group.members().profiles(),
            (None, Some(profiles)) => profiles.clone(),
            (None, None) => self.names.clone().into(),
        }
    }

    /// Those who are present and have not been left out.
    pub fn remaining(&self) -> Result<Names, RuleError> {
        let left: Vec<Name> = self
            .names
            .as_slice()
            .iter()
            .filter(|name| !self.left_out.contains(name))
            .cloned()
            .collect();
        Names::new(left.clone()).map_err(|_| RuleError::TooFewLeft(left))
    }

    pub fn group(&self) -> Option<&Group> {
        self.setup.group.as_ref()
    }

    /// `None` unless people take turns in this draw.
    pub fn turns_left(&self, recipe: &Recipe) -> Option<TurnsLeft> {
        let group = self.group().filter(|_| recipe.rules().is_on(Switch::NoRepeat))?;
        Some(group.routine(self.setup.routine.as_ref()).turns_left())
    }

    /// Whether it starts by amending a draw that its group has counted.
    pub fn amends(&self) -> bool {
        self.has_stored_group && self.setup.amends()
    }

    pub fn stakes(&self) -> Stakes {
        self.setup.stakes.clone().unwrap_or_else(|| self.medium.default_stakes())
    }

    /// What is wrong with the set-up, as far as that shows without a seed.
    pub fn check(&self) -> Result<(), PlayError> {
        if !self.amends() {
            self.recipe(Height::USUAL)?;
        }
        Ok(())
    }

    /// The next draw: everyone present, less those who are left out or have had their turn.
    fn recipe(&self, default_height: Height) -> Result<Recipe, PlayError> {
        let DrawSetup { group, routine, exceptions, height, method, .. } = &self.setup;
        let height = height.unwrap_or(default_height);
        let plain = Recipe::new(self.names.clone(), self.stakes(), height, *method)?;
        let rules = self.rules(plain.prizes());
        let mut recipe = plain.with_rules(&rules, exceptions)?;
        if !self.left_out.is_empty() {
            recipe = recipe.among(|name| !self.left_out.contains(name))?;
        }
        if let Some(group) = group {
            let waiting = group.routine(routine.as_ref()).waiting(group.members());
            recipe = recipe.in_turn(&waiting.into_iter().collect())?;
        }
        let background = self.background(&recipe)?;
        Ok(recipe.with_background(background))
    }

    /// What the recipe's rules need to know about its players, and no more.
    fn background(&self, recipe: &Recipe) -> Result<Background, PlayError> {
        let mut background = Background::default();
        let mut balanced = HashSet::new();
        for heading in &recipe.rules().columns() {
            let profiles = self.profiles();
            let column = profiles.column(heading).map_err(PlayError::Column)?;
            if balanced.insert(column.heading.clone()) {
                // Judged on everyone, so that a day's absences never decide it.
                if !Values::new(profiles.names(), &column.cells).can_be_balanced() {
                    return Err(PlayError::AllDifferent(column.heading.clone()));
                }
                let cells = profiles.cells_for(column, recipe.names()).cells;
                background.columns.push(Values::new(recipe.names(), &cells));
            }
        }
        if let Some(group) = self.group().filter(|_| recipe.rules().is_on(Switch::Fresh)) {
            let players: HashSet<&Name> = recipe.names().as_slice().iter().collect();
            let name = group.members().name_finder();
            let player = |id: &MemberId| name(id).filter(|name| players.contains(name));
            // Teams and seats that share a routine do not count against each other.
            let is_for_teams = recipe.prizes().room().is_none();
            let is_alike = |past: &&Placement<MemberId>| past.desks.is_empty() == is_for_teams;
            let routine = group.routine(self.setup.routine.as_ref());
            let past = routine.ledger.now().past.iter().filter(is_alike);
            background.past = past.map(|placement| placement.map(player)).collect();
        }
        Ok(background)
    }

    /// Today's rules: those that are remembered and those that are given, among the present.
    fn rules(&self, prizes: &Prizes) -> Rules {
        let DrawSetup { group, routine, absent, rules: given, recalls_rules, .. } = &self.setup;
        let among = |rules: &Rules| {
            if absent.is_empty() || rules.is_empty() {
                return rules.clone();
            }
            let present: HashSet<&Name> = self.names.as_slice().iter().collect();
            let absent = crate::game::names::Directory::new(absent.iter().map(String::as_str));
            let is_away =
                |name: &Name| !present.contains(name) && absent.find(name.as_str()).is_ok();
            rules.map(|name| (!is_away(name)).then(|| name.clone()))
        };
        let given = among(given);
        let Some(group) = group.as_ref().filter(|_| *recalls_rules) else { return given };
        let mut rules = among(&group.rules_for(routine.as_ref()).suiting(prizes));
        // A name that is nobody's stays as it was typed, to be refused.
        rules.add(&given.spelled_as(&self.names).unwrap_or(given));
        rules
    }

    /// The same for any window, and for the command line.
    fn usual_height(&self) -> Height {
        Height::default_for(self.names.players())
    }

    /// The next draw under its cover, in a window that has room for so many `rows`. It counts once
    /// [`DrawStep::Lift`] is taken.
    pub fn cover(&self, seed: Seed, rows: usize) -> Result<Covered, PlayError> {
        // A supplied seed gives the same ladder everywhere.
        let height = if seed.is_supplied() {
            self.usual_height()
        } else {
            Height::fitting(rows, self.names.count())
        };
        let mut covered = Covered::new(seed, self.recipe(height)?);
        // Rules that cannot hold are refused now, while they can still be changed.
        if covered.recipe().has_private_input() {
            covered.draw()?;
        }
        Ok(covered)
    }

    /// Gives the draw that now counts, and its record if the history is to have one.
    pub fn take(&mut self, step: DrawStep) -> Result<(Draw, Option<Past>), PlayError> {
        let is_staged = !matches!(step, DrawStep::Draw(_));
        let (draw, record) = self.perform(step)?;
        Ok((draw, record.map(|past| Past::Ladder(PastDraw { is_staged, ..past }))))
    }

    fn perform(&mut self, step: DrawStep) -> Result<(Draw, Option<PastDraw>), PlayError> {
        let draw = match step {
            DrawStep::Draw(seed) if self.amends() => return self.amend_by_name(seed),
            DrawStep::Forfeit(draw, player) => {
                let counted = match self.counted(draw.seed())? {
                    Some(counted) => counted,
                    // Another window has taken it back, and an amendment must not bring it up again.
                    None if self.has_stored_group => {
                        return Err(PlayError::NotCounted(draw.seed().clone()));
                    }
                    None => draw,
                };
                return self.amend(counted, &[player]);
            }
            DrawStep::Draw(seed) => Draw::new(seed, self.recipe(self.usual_height())?)?,
            DrawStep::Lift(draw) if self.is_outdated(&draw) => return Err(PlayError::GroupChanged),
            DrawStep::Lift(draw) => draw,
        };
        self.count(&draw);
        let record = self.record(&draw);
        Ok((draw, record))
    }

    fn is_outdated(&self, draw: &Draw) -> bool {
        let is_due = |due: Recipe| {
            due.has_players_of(draw.recipe())
                && due.rules() == draw.recipe().rules()
                && due.background() == draw.recipe().background()
        };
        self.has_stored_group && !self.recipe(Height::USUAL).is_ok_and(is_due)
    }

    fn count(&mut self, draw: &Draw) {
        let stakes = self.stakes();
        let DrawSetup { group: Some(group), routine, rules, is_one_off, .. } = &mut self.setup
        else {
            return;
        };
        if !*is_one_off {
            group.remember(routine.as_ref(), stakes.clone(), rules);
        }
        // Secret Santa's seed would give every pair away.
        if stakes != Stakes::Santa {
            group.count(routine.as_ref(), draw);
        }
    }

    /// The group's own copy of a draw, which another window may have amended.
    fn counted(&self, seed: &Seed) -> Result<Option<Draw>, PlayError> {
        let Some(group) = self.group() else { return Ok(None) };
        let routine = group.routine(self.setup.routine.as_ref());
        Ok(routine.ledger.find(seed).map(|draw| draw.redraw(group.members())).transpose()?)
    }

    fn amend_by_name(&mut self, seed: Seed) -> Result<(Draw, Option<PastDraw>), PlayError> {
        let counted = self.counted(&seed)?.ok_or_else(|| PlayError::NotCounted(seed.clone()))?;
        if !self.setup.describes(counted.recipe()) {
            return Err(PlayError::OtherPrizes(seed));
        }
        let forfeits = self.setup.exceptions.forfeits.iter();
        let players = forfeits.map(|name| counted.names().find(name.as_str()));
        let players: Vec<usize> = players.collect::<Result<_, _>>()?;

        self.amend(counted, &players)
    }

    /// A forfeit that the draw has already is passed over, so a command can be repeated.
    fn amend(
        &mut self,
        counted: Draw,
        players: &[usize],
    ) -> Result<(Draw, Option<PastDraw>), PlayError> {
        let present: HashSet<&Name> = self.names.as_slice().iter().collect();
        let mut draw = counted.clone();
        for &player in players {
            let mut leaving = Some(player).filter(|&player| !draw.has_forfeited(player));
            // An heir who is away or has left the group hands the prize on at once.
            while let Some(player) = leaving {
                let heir = draw.reserves().next();
                draw = draw.forfeited_by(player)?;
                leaving = heir.filter(|&heir| !present.contains(draw.name(heir)));
            }
        }
        if draw == counted {
            return Ok((draw, None));
        }
        if let Some(group) = &mut self.setup.group {
            group.amend(self.setup.routine.as_ref(), &draw);
        }
        let record = self.record(&draw).map(PastDraw::amending);
        Ok((draw, record))
    }

    /// A script's draws would flood the history, so without a group only those on screen are kept.
    fn record(&self, draw: &Draw) -> Option<PastDraw> {
        let is_kept = self.medium == Medium::Screen || self.has_stored_group;
        (is_kept && !draw.prizes().is_santa())
            .then(|| PastDraw::of(&PublicDraw::of(draw), self.routine()))
    }

    /// The series for the draw after `last`. Whoever forfeited has left, and stays out.
    pub fn after(&self, last: Option<&Draw>) -> Self {
        let mut next = self.clone();
        next.setup.exceptions = Exceptions::default();
        if let Some(last) = last {
            next.left_out.extend(last.recipe().exceptions().forfeits.iter().cloned());
        }
        next
    }

    /// The same without the winners of `last`. The group's round and rules stay as they are.
    pub fn without_winners_of(&self, last: &Draw) -> Self {
        let mut next = self.after(Some(last));
        next.left_out.extend(last.wins().into_iter().map(|player| last.name(player).clone()));
        // After a past draw, the series may have people who were out of it already. Where people
        // take turns, the round says who is.
        if !last.recipe().rules().is_on(Switch::NoRepeat) {
            let played: HashSet<&Name> = last.names().as_slice().iter().collect();
            let others = self.names.as_slice().iter().filter(|name| !played.contains(name));
            next.left_out.extend(others.cloned());
        }
        next
    }

    /// A further round of an event: those who remain, for other `stakes`. A routine keeps its own.
    pub fn next_round(&self, stakes: Stakes) -> Result<Self, PlayError> {
        let mut next = self.clone();
        next.names = self.remaining()?;
        next.setup.absent.extend(next.left_out.drain().map(|name| name.as_str().to_owned()));
        next.setup.rules = self.setup.rules.suiting(&stakes.prizes(&next.names)?);
        next.setup.stakes = Some(stakes);
        next.setup.is_one_off = true;
        Ok(next)
    }

    /// Takes the group as it is stored now. Those who were away still are, and newcomers play.
    pub fn follow(&mut self, stored: Group) -> Result<(), PlayError> {
        let seen = self.setup.group.replace(stored.clone());
        let Some(seen) = seen.filter(|seen| seen.members() != stored.members()) else {
            return Ok(());
        };
        let id_then = seen.members().id_finder();
        let name_now = stored.members().name_finder();
        let same_person = |name: &Name| name_now(&id_then(name)?);

        let present: HashSet<&Name> = self.names.as_slice().iter().collect();
        let away = seen.names().as_slice().iter().filter(|name| !present.contains(name));
        let setup = &mut self.setup;
        setup.absent = away.filter_map(same_person).map(|name| name.as_str().to_owned()).collect();
        setup.rules = setup.rules.map(same_person);

        self.left_out = self.left_out.iter().filter_map(same_person).collect();
        self.names = stored.names().without(&setup.absent)?;
        Ok(())
    }
}
