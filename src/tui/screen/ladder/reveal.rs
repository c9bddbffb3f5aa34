//! The animation of an uncovered ladder: which paths are running, and which have been seen.

use std::collections::HashMap;
use std::time::Instant;

use ratatui::style::Color;

use crate::game::ladder::{Draw, End, Prize, Run, Showing};
use crate::game::names::Name;
use crate::output::tagged;
use crate::text::prize::PrizeWords;
use crate::tui::clock::Clock;
use crate::tui::context::Context;
use crate::tui::theme;
use crate::tui::widget::moment::{Moment, Winner};
use crate::tui::widget::picture::ladder::Trail;

const TRACE_SECONDS: f32 = 3.0;
const COVER_SECONDS: f32 = 0.35;

pub struct Reveal {
    pub draw: Draw,
    pub showing: Showing,
    /// What tells namesakes apart.
    pub tags: HashMap<Name, String>,
    /// The tops of the paths of the latest trace.
    pub lit: Vec<usize>,
    pub from: End,
    pub clock: Clock,
    pub lifting: Clock,
    /// Until the runners have arrived, the picture must not know who they are.
    is_running: bool,
}

/// Teams have one colour each. Otherwise a player has that of the rail on which they start.
pub fn colour_of(prize: &Prize, top: usize) -> Color {
    theme::player(prize.team().map_or(top, |team| team - 1))
}

impl Reveal {
    pub fn new(draw: Draw, showing: Showing, context: &Context) -> Self {
        Self {
            draw,
            showing,
            tags: HashMap::new(),
            lit: Vec::new(),
            from: End::Names,
            clock: Clock::over(context.now),
            lifting: context.clock(COVER_SECONDS),
            is_running: false,
        }
    }

    pub fn rails(&self) -> usize {
        self.showing.ladder().tops().len()
    }

    pub fn name(&self, top: usize) -> &str {
        self.draw.name(self.showing.player(top)).as_str()
    }

    pub fn label(&self, top: usize) -> String {
        let name = self.draw.name(self.showing.player(top));
        tagged(name.as_str(), self.tags.get(name))
    }

    /// The tops of the winners whom the audience has seen, the latest first.
    pub fn revealed_winners(&self) -> Vec<usize> {
        let mut tops: Vec<usize> = (0..self.rails())
            .filter(|&top| self.showing.is_traced(top) && !self.prize(top).is_blank())
            .collect();
        tops.sort_by_key(|top| !self.lit.contains(top));
        tops
    }

    pub fn prize(&self, top: usize) -> &Prize {
        self.draw.prize_of(self.showing.player(top))
    }

    pub fn colour(&self, top: usize) -> Color {
        if self.showing.is_traced(top) {
            colour_of(self.prize(top), top)
        } else {
            theme::player(top)
        }
    }

    pub fn is_running(&self) -> bool {
        self.is_running
    }

    pub fn everyone_runs(&self) -> bool {
        self.lit.len() == self.rails() && self.from == End::Names
    }

    pub fn start(&mut self, tops: Vec<usize>, from: End, context: &Context) {
        self.showing.trace(&self.lit);
        self.lit = tops;
        self.from = from;
        self.clock = context.clock(TRACE_SECONDS);
        self.is_running = true;
    }

    pub fn skip(&mut self, now: Instant) {
        self.clock = Clock::over(now);
        self.lifting = Clock::over(now);
    }

    /// Shows these paths alone, on a ladder that has no secrets left.
    pub fn light(&mut self, tops: Vec<usize>, now: Instant) {
        self.showing.trace(&Vec::from_iter(0..self.rails()));
        self.skip(now);
        self.lit = tops;
        self.from = End::Names;
        self.is_running = false;
    }

    /// True once for each trace, when its runners have arrived.
    pub fn arrive(&mut self, now: Instant) -> bool {
        let arrives = self.is_running && self.clock.is_over(now);
        if arrives {
            self.showing.trace(&self.lit);
            self.is_running = false;
        }
        arrives
    }

    /// A runner sets off fast and slows before the last rungs.
    pub fn run(&self, now: Instant) -> Run {
        let left = 1.0 - self.clock.progress(now);
        Run { from: self.from, share: 1.0 - 0.3 * left - 0.7 * left * left * left }
    }

    /// For each top, how its path is shown. Earlier winners stay faintly while others are to come.
    pub fn trails(&self, now: Instant) -> impl Iterator<Item = Trail> {
        let run = self.run(now);
        let goes_on = self.showing.untraced().next().is_some();
        (0..self.rails()).map(move |top| match self.lit.binary_search(&top) {
            // A colour on the way up would give the winner away.
            Ok(_) if self.is_running && self.from == End::Prizes => Trail::Lit(theme::SKY, run),
            Ok(_) => Trail::Lit(self.colour(top), run),
            Err(_) if self.showing.is_traced(top) && !self.prize(top).is_blank() && goes_on => {
                Trail::Faint(self.colour(top))
            }
            Err(_) => Trail::Untraced,
        })
    }

    pub fn is_turned_over(&self, top: usize) -> bool {
        self.showing.is_traced(top)
            || (self.from == End::Prizes && self.lit.binary_search(&top).is_ok())
    }

    /// The moment of these paths' winners, where few win.
    pub fn moment(&self, tops: &[usize], words: &PrizeWords, context: &Context) -> Option<Moment> {
        let mut tops: Vec<usize> = tops
            .iter()
            .copied()
            .filter(|&top| !self.prize(top).is_blank() && self.draw.prizes().few_win())
            .collect();
        tops.sort_by_key(|&top| self.draw.places()[self.showing.player(top)]);
        let winner = |&top: &usize| Winner {
            name: self.name(top).to_owned(),
            label: self.label(top),
            prize: self.prize(top).clone(),
        };
        (!tops.is_empty())
            .then(|| Moment::new(tops.iter().map(winner).collect(), words.clone(), context))
    }
}
