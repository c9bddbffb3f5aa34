//! What a draw counts for, and what is stored of it. A draw from the history has one like any other.

use jiff::civil::Date;

use crate::game::group::{Group, RoutineKey};
use crate::game::ladder::{Covered, Draw, Recipe, Showing, Stage};
use crate::output::{Summary, history_line, lines};
use crate::play::{DrawSeries, DrawStep, LineUp, PlayError};
use crate::store::Fate;
use crate::text::prize::PrizeWords;
use crate::text::rules;
use crate::tui::context::Context;
use crate::tui::screen::contract::Reopened;

#[derive(Clone)]
pub struct Occasion {
    pub series: DrawSeries,
    pub words: PrizeWords,
    routine: Option<RoutineKey>,
    /// A group may not have kept that of an old draw.
    date: Option<Date>,
    /// Which of this run's draws it is, so that no re-roll goes unseen. A past draw is none.
    number: Option<usize>,
    fate: Fate,
    /// Whether a forfeit or an undo can still change it.
    pub is_current: bool,
    /// Whether the history has it as not revealed yet.
    is_unrevealed: bool,
    /// Which of the history's draws with its seed it is. `None` is the latest.
    nth: Option<usize>,
}

impl Occasion {
    pub fn new(series: DrawSeries, context: &Context) -> Self {
        let routine = series.routine();
        Self {
            words: PrizeWords::of(routine.as_ref()),
            date: Some((context.today)().0),
            number: Some(context.draws.get(&routine).unwrap_or(&0) + 1),
            fate: Fate::Counts,
            is_current: true,
            is_unrevealed: false,
            nth: None,
            routine,
            series,
        }
    }

    /// A routine's draw goes on with today's members and rules. If the routine is gone, the draw
    /// can no longer be changed.
    pub fn reopen(past: &Reopened, context: &Context) -> Self {
        let recipe = past.draw.recipe();
        let of_routine = routine_of(past, context).and_then(|(group, key)| {
            let line_up =
                LineUp::of_group(group.clone(), key.routine.as_ref(), (context.today)().0);
            let series = DrawSeries::of_routine(line_up)?;
            // It keeps its own prizes, and leaves the routine's as they are.
            Some(series.next_round(recipe.stakes().clone()).unwrap_or(series))
        });
        let has_lost_routine = past.routine.is_some() && of_routine.is_none();
        let series = of_routine.unwrap_or_else(|| DrawSeries::resuming(recipe));
        Self {
            words: PrizeWords::of(past.routine.as_ref()),
            routine: past.routine.clone(),
            date: past.date,
            number: None,
            fate: past.fate,
            is_current: past.is_current && !has_lost_routine,
            is_unrevealed: past.is_unrevealed,
            nth: past.nth,
            ..Self::new(series, context)
        }
    }

    /// Counts the draw under the cover, unless it counts already, and takes the cover off.
    pub fn lift(
        &mut self,
        covered: &mut Covered,
        context: &mut Context,
    ) -> Result<Showing, PlayError> {
        let mut draw = covered.draw()?;
        if covered.counted().is_none() {
            draw = context.play(&mut self.series, DrawStep::Lift(draw))?;
            *context.draws.entry(self.series.routine()).or_default() += 1;
            self.note_stored(context);
        }
        Ok(Showing::lifting(covered, draw))
    }

    /// The draw after `player` has given up their prize.
    pub fn forfeit(
        &mut self,
        draw: &Draw,
        player: usize,
        context: &mut Context,
    ) -> Result<Draw, PlayError> {
        let amended = context.play(&mut self.series, DrawStep::Forfeit(draw.clone(), player))?;
        self.note_stored(context);
        Ok(amended)
    }

    /// The draw after two players have changed places. It has nothing more to reveal.
    pub fn swap(
        &mut self,
        draw: &Draw,
        players: [usize; 2],
        context: &mut Context,
    ) -> Result<Draw, PlayError> {
        let swapped =
            context.play(&mut self.series, DrawStep::Swap(draw.clone(), vec![players]))?;
        self.print_on_leaving(&swapped, context);
        Ok(swapped)
    }

    /// The history has a new row for the draw, and an earlier result is no longer the last word.
    fn note_stored(&mut self, context: &mut Context) {
        self.is_unrevealed = true;
        self.nth = None;
        context.exit_text = None;
    }

    /// Once no winner is hidden, the history may name them all, and leaving prints the result.
    pub fn note_shown(&mut self, draw: &Draw, context: &mut Context) {
        if std::mem::take(&mut self.is_unrevealed) {
            context.note_shown(draw.seed(), self.nth);
            if self.fate == Fate::Counts {
                self.print_on_leaving(draw, context);
            }
        }
    }

    pub fn print_on_leaving(&self, draw: &Draw, context: &mut Context) {
        let (draw, routine) = (draw.clone(), self.routine.clone());
        context.exit_text = Some(Box::new(move |lang| {
            lines::exit_text(&Summary::new(draw.clone(), routine.clone()), lang)
        }));
    }

    /// What R leads to. It replaces a draw of today, but one of an earlier day has been used, and
    /// stays counted.
    pub fn again(&self, last: Option<&Draw>, context: &Context) -> DrawSeries {
        match last {
            Some(last) if self.is_current && self.date == Some((context.today)().0) => {
                self.series.instead_of(last)
            }
            _ => self.series.after(last),
        }
    }

    pub fn is_live(&self) -> bool {
        self.number.is_some()
    }

    pub fn can_forfeit(&self, recipe: &Recipe) -> bool {
        self.is_current && recipe.can_forfeit()
    }

    pub fn can_swap(&self, recipe: &Recipe) -> bool {
        self.is_current && recipe.can_swap()
    }

    pub fn summary(&self, draw: Draw) -> Summary {
        let mut summary = Summary::new(draw, self.routine.clone());
        summary.date = self.date;
        summary.title = self.series.title();
        summary.fate = self.fate;
        summary
    }

    /// What the line above the screen says, the most important first.
    pub fn status(&self, stage: &Stage, context: &Context) -> Vec<String> {
        let lang = context.lang;
        let recipe = stage.recipe();
        let mut status = Vec::from_iter(history_line::fate_mark(self.fate, lang).map(String::from));
        let day = self.date.map(|date| date.to_string());
        status.extend(self.number.map(|number| lang.draw_number(number)).or(day));
        // Once the draw has been counted, the round may have moved on.
        if matches!(stage, Stage::Covered(covered) if covered.counted().is_none()) {
            let left = self.series.turns_left(recipe);
            status.extend(left.map(|left| lang.left_in_round(left.waiting, left.members)));
        }
        status.extend(self.series.title().or(self.routine.as_ref().map(RoutineKey::title)));
        status.extend(stage.seed().is_supplied().then(|| lang.supplied_seed().to_owned()));
        status.extend(recipe.is_classic().then(|| lang.classic().to_owned()));
        status.push(lang.players(recipe.names().count()));
        status.extend(rules::names(recipe.rules(), lang));
        status.extend(recipe.is_partial().then(|| lang.has_rules().to_owned()));
        status
    }
}

/// The routine by its name, or else, since names can change, by the seed that it has counted.
fn routine_of<'a>(past: &Reopened, context: &'a Context) -> Option<(&'a Group, RoutineKey)> {
    let key = past.routine.as_ref()?;
    let named = context.group(&key.group);
    if let Some(group) = named.filter(|group| group.find_routine(key.routine.as_ref()).is_some()) {
        return Some((group, key.clone()));
    }
    context.groups.iter().find_map(|group| {
        let mut routines = group.routines.iter();
        let routine = routines.find(|routine| routine.ledger.find(past.draw.seed()).is_some())?;
        Some((group, group.key(routine.name.as_ref())))
    })
}
