//! Draws among the same people, one after the other, and what each leaves for the next.

use crate::game::group::Change;
use crate::game::ladder::{Covered, Draw, Height, Recipe, Round, RuleError, Rules};
use crate::game::names::Names;
use crate::play::{Past, PastDraw};
use crate::request::Order;
use crate::text::ladder::exit_text;
use crate::tui::context::Context;

pub struct Series {
    pub order: Order,
    /// `None` unless a height was asked for.
    height: Option<Height>,
    /// As it was before the current draw.
    round: Round,
}

impl Series {
    pub fn new(order: Order, height: Option<Height>) -> Self {
        Self {
            round: order.group.as_ref().map(|group| group.round().clone()).unwrap_or_default(),
            order,
            height,
        }
    }

    fn members(&self) -> &Names {
        self.order.group.as_ref().map_or(self.order.everyone.names(), |group| group.members())
    }

    fn takes_turns(&self) -> bool {
        self.order.everyone.rules().no_repeat
    }

    pub fn cover(&self, context: &mut Context) -> Result<Covered, RuleError> {
        let (recipe, seed) = (self.round.next(&self.order.everyone)?, context.seeds.take());
        // A supplied seed gives the ladder that it has always given. Any other fits the screen.
        let usual = if seed.is_supplied() {
            Height::default_for(recipe.names().players())
        } else {
            Height::USUAL
        };
        let covered = Covered::new(seed, recipe.with_height(self.height.unwrap_or(usual)));
        // Rules that cannot hold are refused at the form, where they can be changed.
        if !covered.recipe().rules().apart.is_empty() {
            covered.draw()?;
        }
        Ok(covered)
    }

    /// From here on the draw counts: it is stored, and it is what leaving prints.
    pub fn count(&self, draw: &Draw, context: &mut Context) {
        self.order.group_name().into_iter().for_each(|group| {
            context.change_groups(Change::Count(
                group,
                Box::new((draw.clone(), self.order.terms.clone())),
            ))
        });
        if !draw.prizes().is_santa() {
            Self::keep(draw, PastDraw::of(draw, self.order.group_name()), context);
        }
    }

    fn keep(draw: &Draw, past: PastDraw, context: &mut Context) {
        let draw = draw.clone();
        context.keep(Past::Ladder(past), move |lang| exit_text(&draw, lang));
    }

    fn recount(&self, counted: &Draw, amended: &Draw, context: &mut Context) {
        let draws = || Box::new((counted.clone(), amended.clone(), self.round.clone()));
        self.order
            .group_name()
            .into_iter()
            .for_each(|group| context.change_groups(Change::Amend(group, draws())));
    }

    pub fn forfeit(
        &self,
        draw: &Draw,
        player: usize,
        context: &mut Context,
    ) -> Result<Draw, RuleError> {
        let amended = draw.forfeited_by(player)?;
        self.recount(draw, &amended, context);
        Self::keep(&amended, PastDraw::of(&amended, self.order.group_name()).amending(), context);
        Ok(amended)
    }

    /// From this draw on, winners sit out.
    pub fn start_turns(&mut self, draw: &Draw, context: &mut Context) -> Result<(), RuleError> {
        if !self.takes_turns() {
            self.recount(draw, &Draw::new(draw.seed().clone(), in_turns(draw.recipe())?)?, context);
            self.order.everyone = in_turns(&self.order.everyone)?;
            self.order.terms.rules.no_repeat = true;
        }
        Ok(())
    }

    fn round_after(&self, draw: Option<&Draw>) -> Round {
        let mut round = self.round.clone();
        draw.filter(|_| self.takes_turns())
            .into_iter()
            .for_each(|draw| round.record(draw, self.members()));
        round
    }

    pub fn move_on(&mut self, draw: Option<&Draw>) {
        self.round = self.round_after(draw);
        let everyone = &self.order.everyone;
        if let Ok(lasting) = everyone.clone().with_rules(everyone.rules(), &Default::default()) {
            self.order.everyone = lasting;
        }
    }

    /// How many wait for their turn once `draw` is made, and how many there are.
    pub fn turns_left(&self, draw: Option<&Draw>) -> Option<(usize, usize)> {
        self.takes_turns().then(|| {
            (self.round_after(draw).waiting(self.members()).count(), self.members().count())
        })
    }
}

fn in_turns(recipe: &Recipe) -> Result<Recipe, RuleError> {
    let rules = Rules { no_repeat: true, ..recipe.rules().clone() };
    recipe.clone().with_rules(&rules, recipe.exceptions())
}
