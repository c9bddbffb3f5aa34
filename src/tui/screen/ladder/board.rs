//! A draw with its picture: the cover, the choice, and the paths traced so far.

use std::time::Instant;

use crate::game::ladder::{Draw, Method, Paths};
use crate::history::{Past, PastDraw};
use crate::text::{self, Lang, Phrase};
use crate::tui::clock::Clock;
use crate::tui::context::{Context, View};
use crate::tui::event::Effect;
use crate::tui::keymap::Hint;
use crate::tui::screen::ending::Occasion;
use crate::tui::screen::{self, Outline};
use crate::tui::widget::ladder::{Camera, Choice, Cover, End, Focus, Labels, LadderView, Traces};

const TRACE_SECONDS: f32 = 2.0;
const COVER_SECONDS: f32 = 0.35;

pub struct Board {
    draw: Draw,
    pub occasion: Occasion,
    labels: Labels,
    choice: Choice,
    camera: Camera,
    focus: Focus,
    /// `None` while the ladder is covered.
    open: Option<Open>,
}

struct Open {
    paths: Paths,
    cover: Clock,
    /// For each player, the number of the trace that showed their path, or 0.
    numbers: Vec<usize>,
    latest: Trace,
}

#[derive(Debug, Clone, Copy)]
pub struct Trace {
    number: usize,
    /// `None` when everyone runs.
    pub player: Option<usize>,
    pub start: End,
    pub clock: Clock,
}

impl Board {
    pub fn new(draw: Draw, occasion: Occasion) -> Self {
        // Shuffled prizes would give a low ladder's result away, so they start as typed.
        let labels = Labels::new(draw.names().iter(), draw.recipe().line_up.prizes().iter());
        let choice = Choice { end: End::Names, rail: 0 };
        Self {
            draw,
            occasion,
            labels,
            choice,
            camera: Camera::default(),
            focus: Focus::Choice,
            open: None,
        }
    }

    pub fn draw(&self) -> &Draw {
        &self.draw
    }

    pub fn labels(&self) -> &Labels {
        &self.labels
    }

    pub fn choice(&self) -> Choice {
        self.choice
    }

    pub fn latest(&self) -> Option<Trace> {
        self.open.as_ref().map(|open| open.latest)
    }

    pub fn is_moving(&self, now: Instant) -> bool {
        self.latest().is_some_and(|trace| !trace.clock.is_over(now))
    }

    /// Whether the latest trace is of all players at once.
    pub fn everyone_runs(&self) -> bool {
        self.latest().is_some_and(|trace| trace.player.is_none())
    }

    pub fn is_all_traced(&self) -> bool {
        self.open.as_ref().is_some_and(|open| !open.numbers.contains(&0))
    }

    pub fn choose(&mut self, choice: Choice) {
        self.choice = Choice { rail: choice.rail.min(self.labels.rails() - 1), ..choice };
        self.focus = Focus::Choice;
    }

    /// The rail `step` away from the chosen one. The ends join.
    pub fn rail_beside(&self, step: isize) -> usize {
        screen::around(self.choice.rail, step, self.labels.rails())
    }

    pub fn move_name(&mut self, step: isize) -> Result<(), Phrase> {
        if self.open.is_some() {
            return Err(Lang::cover_is_off);
        } else if self.choice.end == End::Prizes {
            return Err(Lang::prizes_stay);
        }
        let rail = self.rail_beside(step);
        self.draw.swap_names(self.choice.rail, rail);
        self.labels.swap_names(self.choice.rail, rail);
        self.choose(Choice { end: End::Names, rail });
        Ok(())
    }

    /// The camera, which from now on follows nothing.
    pub fn look(&mut self) -> &mut Camera {
        self.focus = Focus::Free;
        &mut self.camera
    }

    /// Traces from the choice, which then moves on to the next label not yet traced.
    pub fn trace_chosen(&mut self, context: &mut Context) {
        let Choice { end, mut rail } = self.choice;
        if end == End::Prizes && self.open.is_none() {
            rail = self.draw.rail_of_prize(rail);
        }
        let open = self.uncover(context);
        let player_at = |open: &Open, rail: usize| match end {
            End::Names => rail,
            End::Prizes => open.paths.arrival(rail).player(),
        };
        let player = player_at(open, rail);
        open.begin(Some(player), end, context);
        let mut onward = (rail..open.numbers.len()).chain(0..rail);
        let next = onward.find(|&rail| open.numbers[player_at(open, rail)] == 0);
        self.choice.rail = next.unwrap_or(rail);
        self.focus = Focus::Runner(Some(player));
    }

    pub fn trace_all(&mut self, context: &mut Context) {
        self.uncover(context).begin(None, End::Names, context);
        self.focus = Focus::Runner(None);
    }

    /// Ends whatever is moving.
    pub fn skip(&mut self, now: Instant) {
        if let Some(open) = &mut self.open {
            (open.cover, open.latest.clock) = (Clock::over(now), Clock::over(now));
        }
    }

    /// From here on the draw counts: it is stored, and it is what leaving prints.
    fn uncover(&mut self, context: &mut Context) -> &mut Open {
        self.open.get_or_insert_with(|| {
            let draw = &self.draw;
            if self.occasion == Occasion::Played {
                context.effects.push(Effect::Save(Past::Ladder(PastDraw::of(draw))));
            }
            let summary = text::ladder::summary(draw);
            context.keep_result(move |_| summary.clone());
            self.labels = Labels::new(draw.names().iter(), draw.foot());
            Open {
                paths: Paths::new(draw.rows(), draw.names().count()),
                cover: context.clock(COVER_SECONDS),
                numbers: vec![0; draw.names().count()],
                latest: Trace {
                    number: 0,
                    player: None,
                    start: End::Names,
                    clock: Clock::over(context.now),
                },
            }
        })
    }

    /// A traced player's name and prize.
    pub fn result_of(&self, player: usize) -> Option<(&str, &str)> {
        let foot = self.open.as_ref()?.paths.end_of(player);
        Some((self.draw.names().at(player), self.draw.prize_under(foot)))
    }

    pub fn outline(&self, hints: Vec<Hint>, view: View) -> Outline {
        let lang = view.lang;
        let is_classic = self.draw.recipe().style.method == Method::Classic;
        let marks =
            [(self.draw.seed().is_supplied(), lang.supplied_seed()), (is_classic, lang.classic())];
        let marks =
            marks.into_iter().filter(|&(applies, _)| applies).map(|(_, mark)| mark.to_owned());
        Outline {
            title: lang.ladder_title(),
            status: marks.chain([lang.players(self.labels.rails())]).collect(),
            hints,
            about: if is_classic { lang.guide_classic() } else { lang.guide_ladder() },
            is_moving: self.is_moving(view.now),
        }
    }

    /// `caption` is written on the cover.
    pub fn view<'a>(&'a self, caption: &'a [&'a str], now: Instant) -> LadderView<'a> {
        let is_upward = self.latest().is_some_and(|trace| trace.start == End::Prizes);
        let traces = self.open.as_ref().map(|open| Traces {
            rows: self.draw.rows().as_slice(),
            paths: &open.paths,
            numbers: &open.numbers,
            latest: open.latest.number,
            progress: open.latest.clock.progress(now),
            is_upward,
        });
        let lifted = self.open.as_ref().map_or(0.0, |open| open.cover.progress(now));
        LadderView {
            labels: &self.labels,
            traces,
            cover: (lifted < 1.0).then_some(Cover { caption, lifted, is_upward }),
            choice: Some(self.choice),
            camera: &self.camera,
            focus: self.focus,
        }
    }
}

impl Open {
    fn begin(&mut self, player: Option<usize>, start: End, context: &Context) {
        let number = self.latest.number + 1;
        self.latest = Trace { number, player, start, clock: context.clock(TRACE_SECONDS) };
        match player {
            Some(player) => self.numbers[player] = number,
            None => self.numbers.fill(number),
        }
    }
}
