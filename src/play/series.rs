//! Draws among the same people, one after the other, and what each leaves for the next.

use std::collections::HashSet;

use super::error::PlayError;
use super::line_up::{LineUp, Meeting};
use super::past::{Past, PastDraw};
use super::setup::{DrawSetup, Medium};
use super::{background, forfeit};
use crate::game::group::{Group, Learned, RoutineKey, RoutineName, TurnsLeft};
use crate::game::ladder::{
    Covered, Draw, Exceptions, Height, Prize, PublicDraw, Recipe, RuleError, Rules, Stakes, Switch,
};
use crate::game::names::{Name, NameError, Names};
use crate::game::seed::Seed;

#[derive(Debug, Clone)]
pub struct DrawSeries {
    line_up: LineUp,
    setup: DrawSetup,
    medium: Medium,
    /// Those who have forfeited, and the winners that the series has gone on without.
    sitting_out: HashSet<Name>,
    /// The counted draw whose place the next one takes.
    replaces: Option<Seed>,
    /// Whether it goes on from a draw whose private rules nobody has kept.
    has_lost_rules: bool,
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
    /// Each two of these players of counted teams or seats change places.
    Swap(Draw, Vec<[usize; 2]>),
}

impl DrawSeries {
    pub fn new(line_up: LineUp, setup: DrawSetup, medium: Medium) -> Self {
        Self {
            line_up,
            setup,
            medium,
            sitting_out: HashSet::new(),
            replaces: None,
            has_lost_rules: false,
        }
    }

    /// A group's routine as it is set up, on the screen.
    pub fn of_routine(line_up: LineUp) -> Option<Self> {
        let setup = DrawSetup::default().recalling(&line_up).ok()?;
        Some(Self::new(line_up, setup, Medium::Screen))
    }

    /// The series that goes on from a past draw of no group.
    pub fn resuming(recipe: &Recipe) -> Self {
        let mut rules = recipe.rules().clone();
        rules.retain(|rule| !rule.definition().needs_group);
        let setup = DrawSetup {
            stakes: Some(recipe.stakes().clone()),
            rules,
            height: Some(recipe.height()),
            method: recipe.method(),
            ..DrawSetup::default()
        };
        let series = Self::new(recipe.names().clone().into(), setup, Medium::Screen);
        Self { has_lost_rules: recipe.is_partial(), ..series }
    }

    pub fn line_up(&self) -> &LineUp {
        &self.line_up
    }

    /// The routine that the store has to count its draws for.
    pub fn routine(&self) -> Option<RoutineKey> {
        self.line_up.routine()
    }

    /// The name of the routine, if the next draw will be the one that makes it.
    pub fn opens_routine(&self) -> Option<RoutineName> {
        let Meeting { group, routine, .. } = self.line_up.meeting.as_ref()?;
        routine.clone().filter(|name| group.find_routine(Some(name)).is_none())
    }

    pub fn replaces(&self) -> Option<&Seed> {
        self.replaces.as_ref()
    }

    pub fn title(&self) -> Option<String> {
        self.setup.title.clone()
    }

    pub fn set_title(&mut self, title: Option<String>) {
        self.setup.title = title;
    }

    /// Those who are present and do not sit out.
    pub fn remaining(&self) -> Result<Names, RuleError> {
        let mut left = self.line_up.present()?.as_slice().to_vec();
        left.retain(|name| !self.sitting_out.contains(name));
        Names::new(left.clone()).map_err(|_| RuleError::TooFewLeft(left))
    }

    /// `None` unless people take turns in this draw.
    pub fn turns_left(&self, recipe: &Recipe) -> Option<TurnsLeft> {
        let Meeting { group, routine, .. } = self.line_up.meeting.as_ref()?;
        recipe.rules().is_on(Switch::NoRepeat).then(|| group.routine(routine.as_ref()).turns_left())
    }

    /// Whether it starts with a forfeit in a draw that its group has counted.
    pub fn amends(&self) -> bool {
        self.setup.amends(&self.line_up)
    }

    pub fn stakes(&self) -> Stakes {
        self.setup.stakes.clone().unwrap_or_else(|| self.medium.default_stakes())
    }

    /// What is wrong with the set-up, as far as that shows without a seed.
    pub fn check(&self) -> Result<(), PlayError> {
        if !self.amends() {
            self.recipe(None)?;
        }
        Ok(())
    }

    /// The next draw, without those who sit out or have had their turn. Unless the set-up has a
    /// height, it fits into `rows`, or else is the same for any window and for the command line.
    fn recipe(&self, rows: Option<usize>) -> Result<Recipe, PlayError> {
        if self.has_lost_rules {
            return Err(RuleError::Partial.into());
        }
        let DrawSetup { exceptions, height, method, .. } = &self.setup;
        let players = self.line_up.players(&self.stakes())?;
        self.check_namesakes()?;
        let height = height.unwrap_or_else(|| match rows {
            Some(rows) => Height::fitting(rows, players.count()),
            None => Height::default_for(players.players()),
        });
        let plain = Recipe::new(players, self.stakes(), height, *method)?;
        let rules = self.rules(&plain);
        let mut recipe =
            plain.with_rules(&rules, exceptions).map_err(|error| self.discreet(error))?;
        // Stored draws of this kind must still open, so only a new one is refused.
        if recipe.rules().is_weighted()
            && !recipe.prizes().as_slice().is_sorted_by_key(Prize::is_blank)
        {
            return Err(RuleError::WeightedBlankFirst.into());
        }
        if !self.sitting_out.is_empty() {
            recipe = recipe.among(|name| !self.sitting_out.contains(name))?;
        }
        let Some(Meeting { group, routine, .. }) = &self.line_up.meeting else {
            let background = background::of(&recipe, self.line_up.profiles(), None)?;
            return Ok(recipe.with_background(background));
        };
        let mut routine = group.routine(routine.as_ref());
        recipe = recipe.in_turn(&routine.waiting(group.members()).into_iter().collect())?;
        // The draw that is being replaced is no part of the past.
        if let Some(seed) = &self.replaces {
            routine.to_mut().ledger.undo(seed);
        }
        let earlier = Some((group.members(), routine.ledger.now()));
        let background = background::of(&recipe, self.line_up.profiles(), earlier)?;
        Ok(recipe.with_background(background))
    }

    /// A rule for a group is remembered, so it must not fall on the wrong one of two namesakes.
    fn check_namesakes(&self) -> Result<(), NameError> {
        let Some(group) = self.line_up.group() else { return Ok(()) };
        let Exceptions { outright, forfeits, .. } = &self.setup.exceptions;
        group.names().check_told_apart(self.setup.rules.people().chain(outright).chain(forfeits))
    }

    fn discreet(&self, error: RuleError) -> RuleError {
        let Some(Meeting { group, routine, .. }) = &self.line_up.meeting else { return error };
        error.marking_remembered(&group.rules_for(routine.as_ref()).private)
    }

    /// Today's rules: the group's, those that the routine remembers, and those that are given.
    fn rules(&self, plain: &Recipe) -> Rules {
        let mut rules = Rules::default();
        if let Some(Meeting { group, routine, .. }) = &self.line_up.meeting {
            let remembered = if self.setup.recalls_rules {
                group.rules_for(routine.as_ref())
            } else {
                group.own_rules()
            };
            rules = self.line_up.rules_among(&remembered.suiting(plain.prizes()), plain.names());
        }
        let given = self.line_up.rules_among(&self.setup.rules, plain.names());
        // A name that is nobody's stays as it was typed, to be refused.
        rules.add(&given.spelled_as(plain.names()).unwrap_or(given));
        rules
    }

    /// The next draw under its cover, in a window that has room for so many `rows`. It counts once
    /// [`DrawStep::Lift`] is performed.
    pub fn cover(&self, seed: Seed, rows: usize) -> Result<Covered, PlayError> {
        // A supplied seed gives the same ladder everywhere.
        let recipe = self.recipe(Some(rows).filter(|_| !seed.is_supplied()))?;
        let mut covered = Covered::new(seed, recipe);
        // Rules that cannot hold are refused now, while they can still be changed.
        if covered.recipe().has_private_input() {
            covered.draw()?;
        }
        Ok(covered)
    }

    /// Gives the draw that now counts, and its record if the history is to have one.
    pub fn perform(&mut self, step: DrawStep) -> Result<(Draw, Option<Past>), PlayError> {
        let is_staged = matches!(step, DrawStep::Lift(_) | DrawStep::Forfeit(..));
        let draw = match step {
            DrawStep::Draw(seed) if self.amends() => {
                self.check_namesakes()?;
                let (counted, players) = forfeit::by_name(&self.line_up, &self.setup, seed)?;
                let amended = forfeit::amended(&self.line_up, &counted, &players)?;
                return Ok(self.amend(&counted, amended, is_staged));
            }
            DrawStep::Forfeit(draw, player) => {
                // Another window may have amended the group's copy, or taken it back.
                let counted = forfeit::counted(&self.line_up, draw.seed())?.unwrap_or(draw);
                let amended = forfeit::amended(&self.line_up, &counted, &[player])?;
                return Ok(self.amend(&counted, amended, is_staged));
            }
            DrawStep::Swap(draw, pairs) => {
                let counted = forfeit::counted(&self.line_up, draw.seed())?.unwrap_or(draw);
                let swapped =
                    pairs.iter().try_fold(counted.clone(), |draw, &two| draw.swapped(two))?;
                return Ok(self.amend(&counted, swapped, is_staged));
            }
            DrawStep::Draw(seed) => {
                Draw::new(seed, self.recipe(None)?).map_err(|error| self.discreet(error))?
            }
            DrawStep::Lift(draw) if self.is_outdated(&draw) => return Err(PlayError::GroupChanged),
            DrawStep::Lift(draw) => draw,
        };
        self.count(&draw);
        let record = self.record(&draw).map(|past| Past::Ladder(PastDraw { is_staged, ..past }));
        Ok((draw, record))
    }

    fn is_outdated(&self, draw: &Draw) -> bool {
        let is_due = |due: Recipe| {
            due.has_players_of(draw.recipe())
                && due.rules() == draw.recipe().rules()
                && due.background() == draw.recipe().background()
        };
        self.line_up.meeting.is_some() && !self.recipe(None).is_ok_and(is_due)
    }

    fn count(&mut self, draw: &Draw) {
        let replaces = self.replaces.take();
        let Some(Meeting { group, routine, day, .. }) = &mut self.line_up.meeting else { return };
        let mut learned = Learned::default();
        if !self.setup.is_one_off {
            learned =
                group.remember(routine.as_ref(), draw.recipe().stakes().clone(), &self.setup.rules);
        }
        // Secret Santa's seed gives every pair away, so it is kept only where fresh needs them.
        if !draw.prizes().is_santa() || draw.recipe().rules().is_on(Switch::Fresh) {
            group.count(routine.as_ref(), draw, *day, learned, replaces.as_ref());
        }
    }

    fn amend(&mut self, counted: &Draw, draw: Draw, is_staged: bool) -> (Draw, Option<Past>) {
        if draw == *counted {
            return (draw, None);
        }
        if let Some(Meeting { group, routine, .. }) = &mut self.line_up.meeting {
            group.amend(routine.as_ref(), &draw);
        }
        let amending = |past: PastDraw| Past::Ladder(PastDraw { amends: true, is_staged, ..past });
        let record = self.record(&draw).map(amending);
        (draw, record)
    }

    /// Whether a private rule holds less well after the swaps that make `swapped` of `draw`. A group's
    /// rules count as they are today.
    pub fn breaks_a_rule(&self, draw: &Draw, swapped: &Draw) -> bool {
        let recipe = draw.recipe();
        let mut rules = recipe.rules().clone();
        if let Some(Meeting { group, routine, .. }) = &self.line_up.meeting {
            let speller = draw.names().speller();
            let player = |name: &Name| speller.spell_all([name]).ok()?.pop();
            rules.add(&group.rules_for(routine.as_ref()).suiting(draw.prizes()).map(player));
        }
        let today = recipe.clone().with_rules(&rules, recipe.exceptions()).ok().and_then(|today| {
            let background = background::of(&today, self.line_up.profiles(), None).ok()?;
            (today.prizes() == draw.prizes()).then(|| today.with_background(background))
        });
        swapped.is_worse_than(draw, today.as_ref().unwrap_or(recipe))
    }

    /// Whether the group will keep who gives to whom, which the user must be told first.
    pub fn keeps_pairs(&self) -> bool {
        let is_fresh = |recipe: Recipe| recipe.rules().is_on(Switch::Fresh);
        self.stakes() == Stakes::Santa && self.recipe(None).is_ok_and(is_fresh)
    }

    /// A script's draws would flood the history, so without a group only those on screen are kept.
    fn record(&self, draw: &Draw) -> Option<PastDraw> {
        let is_kept = self.medium == Medium::Screen || self.line_up.meeting.is_some();
        (is_kept && !draw.prizes().is_santa())
            .then(|| PastDraw::of(&PublicDraw::of(draw), self.routine()))
    }

    /// The series for the draw after `last`. Whoever forfeited has left, and stays out.
    pub fn after(&self, last: Option<&Draw>) -> Self {
        let mut next = self.clone();
        next.setup.exceptions = Exceptions::default();
        next.sitting_out
            .extend(last.into_iter().flat_map(|last| forfeit::leavers(&self.line_up, last)));
        next
    }

    /// The series for drawing again on the day of `last`. Where everyone gets something, as in
    /// teams, the new draw replaces `last` and does not count as a further one.
    pub fn instead_of(&self, last: &Draw) -> Self {
        let replaces = (!last.prizes().can_take_turns()).then(|| last.seed().clone());
        Self { replaces, ..self.after(Some(last)) }
    }

    /// The series without the winners of `last`. The group's round and rules stay as they are.
    pub fn without_winners_of(&self, last: &Draw) -> Self {
        let mut next = self.after(Some(last));
        next.sitting_out.extend(last.wins().into_iter().map(|player| last.name(player).clone()));
        // After a past draw, the series may have people who were out of it already. Where people
        // take turns, the round says who is.
        if !last.recipe().rules().is_on(Switch::NoRepeat) {
            let played: HashSet<&Name> = last.names().as_slice().iter().collect();
            let everyone = self.line_up.profiles().names().as_slice().iter();
            next.sitting_out.extend(everyone.filter(|name| !played.contains(name)).cloned());
        }
        next
    }

    /// A further round of an event: those who remain, for other `stakes`. A routine keeps its own.
    pub fn next_round(&self, stakes: Stakes) -> Result<Self, PlayError> {
        let prizes = stakes.prizes(&self.remaining()?)?;
        let mut next = self.clone();
        next.line_up.strike(&std::mem::take(&mut next.sitting_out))?;
        next.setup.rules = self.setup.rules.suiting(&prizes);
        next.setup.stakes = Some(stakes);
        next.setup.is_one_off = true;
        Ok(next)
    }

    /// Takes the group as it is stored now, where people may have other names.
    pub fn follow(&mut self, stored: Group) -> Result<(), PlayError> {
        if let Some(seen) = self.line_up.group().filter(|seen| seen.members() != stored.members()) {
            let id_then = seen.members().id_finder();
            let name_now = stored.members().name_finder();
            let same_person = |name: &Name| name_now(&id_then(name)?);
            self.setup.rules = self.setup.rules.map(same_person);
            self.sitting_out = self.sitting_out.iter().filter_map(same_person).collect();
        }
        Ok(self.line_up.follow(stored)?)
    }
}
