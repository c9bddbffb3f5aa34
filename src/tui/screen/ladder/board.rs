//! A ladder in a window: covered or open, with the choice and the camera.

use std::collections::{HashMap, HashSet};

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::reveal::Reveal;
use crate::game::ladder::{Covered, Draw, End, Ladder, Prize, Recipe, RuleError, Showing};
use crate::game::names::Name;
use crate::game::seed::Seed;
use crate::text::Lang;
use crate::text::prize::PrizeWords;
use crate::tui::context::Context;
use crate::tui::cursor::Motion;
use crate::tui::event::Target;
use crate::tui::surface::Surface;
use crate::tui::theme;
use crate::tui::widget::picture::ladder::{Camera, Geometry, Inside, Label, LadderPicture, Traced};

pub enum Phase {
    Covered(Box<Covered>),
    Open(Box<Reveal>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Choice {
    pub end: End,
    pub rail: usize,
}

/// What the camera keeps in the window.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Subject {
    Choice,
    Runner,
    Nothing,
}

pub struct Board {
    pub phase: Phase,
    pub words: PrizeWords,
    choice: Choice,
    /// For the language in which the labels were measured.
    geometry: Option<(Geometry, Lang)>,
    camera: Camera,
    subject: Subject,
}

pub fn label(prize: &Prize, words: &PrizeWords, lang: Lang) -> Label {
    let brief = match prize {
        Prize::Team(team) => Some(team.to_string()),
        Prize::Desk(desk) => Some(format!("{}-{}", desk.row(), desk.column())),
        _ => prize.is_blank().then(|| "·".to_owned()),
    };
    Label { text: words.shown(prize, lang).into_owned(), brief }
}

impl Board {
    fn new(phase: Phase, words: PrizeWords) -> Self {
        Self {
            phase,
            words,
            choice: Choice { end: End::Names, rail: 0 },
            geometry: None,
            camera: Camera::default(),
            subject: Subject::Choice,
        }
    }

    pub fn covered(covered: Covered, words: PrizeWords) -> Self {
        Self::new(Phase::Covered(Box::new(covered)), words)
    }

    /// `None` for a raffle with too many winners for a ladder.
    pub fn open(draw: &Draw, words: PrizeWords, context: &Context) -> Option<Self> {
        let mut reveal = Reveal::new(draw.clone(), Showing::new(Ladder::lay(draw)?), context);
        reveal.skip(context.now);
        Some(Self::new(Phase::Open(Box::new(reveal)), words))
    }

    /// Shows the draw that was under the cover. A raffle that has no ladder stays covered.
    pub fn lift(&mut self, draw: &Draw, context: &Context) {
        if let Phase::Covered(covered) = &self.phase
            && let Some(showing) = covered.lift(draw)
        {
            self.phase = Phase::Open(Box::new(Reveal::new(draw.clone(), showing, context)));
            self.geometry = None;
            self.choose(self.choice);
        }
    }

    /// The draw as it would be if the cover lifted now.
    pub fn draw(&self) -> Result<Draw, RuleError> {
        match &self.phase {
            Phase::Covered(covered) => covered.draw(),
            Phase::Open(reveal) => Ok(reveal.draw.clone()),
        }
    }

    pub fn set_tags(&mut self, tags: HashMap<Name, String>) {
        if let Some(reveal) = self.reveal_mut() {
            reveal.tags = tags;
        }
    }

    /// The ladder of `draw`, which is this one's after a forfeit. What has been seen stays seen,
    /// and the prizes that have changed hands set off for their heirs.
    pub fn amended(&self, draw: &Draw, context: &Context) -> Option<Self> {
        let before = self.reveal()?;
        let traced = (0..before.rails()).filter(|&top| before.showing.is_traced(top));
        let seen: HashSet<usize> = traced.map(|top| before.showing.player(top)).collect();
        let mut board = Self::open(draw, self.words.clone(), context)?;
        let reveal = board.reveal_mut()?;
        reveal.tags.clone_from(&before.tags);
        let mut heirs = Vec::new();
        for top in 0..reveal.rails() {
            let player = reveal.showing.player(top);
            if before.draw.prize_of(player).is_blank() && !reveal.prize(top).is_blank() {
                heirs.push(top);
            } else if seen.contains(&player) {
                reveal.showing.trace(&[top]);
            }
        }
        board.run(heirs, End::Prizes, context);
        Some(board)
    }

    pub fn reveal(&self) -> Option<&Reveal> {
        if let Phase::Open(reveal) = &self.phase { Some(reveal) } else { None }
    }

    pub fn reveal_mut(&mut self) -> Option<&mut Reveal> {
        if let Phase::Open(reveal) = &mut self.phase { Some(reveal) } else { None }
    }

    /// The labels are measured anew, since the caller may move names.
    pub fn covered_mut(&mut self) -> Option<&mut Covered> {
        let Phase::Covered(covered) = &mut self.phase else { return None };
        self.geometry = None;
        Some(covered)
    }

    pub fn seed(&self) -> &Seed {
        match &self.phase {
            Phase::Covered(covered) => covered.seed(),
            Phase::Open(reveal) => reveal.draw.seed(),
        }
    }

    pub fn recipe(&self) -> &Recipe {
        match &self.phase {
            Phase::Covered(covered) => covered.recipe(),
            Phase::Open(reveal) => reveal.draw.recipe(),
        }
    }

    pub fn rails(&self) -> usize {
        self.reveal().map_or(self.recipe().names().count(), Reveal::rails)
    }

    /// Where the prizes do not lie as typed, seeing them would give the result away.
    pub fn is_face_down(&self) -> bool {
        self.recipe().shuffles_prizes() || self.recipe().is_raffle()
    }

    pub fn name(&self, top: usize) -> &str {
        self.reveal().map_or_else(|| self.recipe().names().at(top), |reveal| reveal.name(top))
    }

    fn lying_under(&self, rail: usize) -> &Prize {
        self.reveal().map_or_else(
            || self.recipe().prizes().at(rail),
            |reveal| reveal.prize(reveal.showing.paths().top_of(rail)),
        )
    }

    /// `None` while it lies face down.
    pub fn prize_under(&self, rail: usize) -> Option<&Prize> {
        let is_turned =
            |reveal: &Reveal| reveal.is_turned_over(reveal.showing.paths().top_of(rail));
        (!self.is_face_down() || self.reveal().is_some_and(is_turned))
            .then(|| self.lying_under(rail))
    }

    pub fn choice(&self) -> Choice {
        self.choice
    }

    pub fn choose(&mut self, choice: Choice) {
        self.choice = Choice { rail: choice.rail.min(self.rails() - 1), ..choice };
        self.subject = Subject::Choice;
    }

    pub fn run(&mut self, tops: Vec<usize>, from: End, context: &Context) {
        if let Some(reveal) = self.reveal_mut() {
            reveal.start(tops, from, context);
        }
        self.subject = Subject::Runner;
    }

    /// Traces from the choice, which then moves on to the next label not yet traced.
    pub fn run_chosen(&mut self, context: &Context) {
        let Choice { end, rail } = self.choice;
        let Some(reveal) = self.reveal() else { return };
        let top_at = |rail: usize| {
            if end == End::Names { rail } else { reveal.showing.paths().top_of(rail) }
        };
        let is_left = |&other: &usize| {
            !reveal.showing.is_traced(top_at(other)) && !reveal.lit.contains(&top_at(other))
        };
        let top = top_at(rail);
        let next = (rail + 1..reveal.rails()).chain(0..rail).find(is_left);
        self.choice.rail = next.unwrap_or(rail);
        self.run(vec![top], end, context);
    }

    /// Moves the camera by hand, after which it follows nothing.
    pub fn look(&mut self, motion: Motion) {
        let Some((geometry, _)) = &self.geometry else { return };
        let y = motion.from(
            self.camera.y as usize,
            i16::MAX as usize,
            usize::from(geometry.shaft.height).saturating_sub(1),
        );
        self.camera = geometry.bounded(Camera { y: y as i32, ..self.camera });
        self.subject = Subject::Nothing;
    }

    /// Lays the picture out in `area`, and aims the camera.
    pub fn fit(&mut self, area: Rect, context: &Context) {
        let lang = context.lang;
        let rails = 0..self.rails();
        if self.reveal().is_none() && self.recipe().is_raffle() {
            return;
        }
        let geometry = match self.geometry.take() {
            Some((geometry, measured)) if geometry.area == area && measured == lang => geometry,
            _ => {
                let (names, prizes): (Vec<_>, Vec<_>) = rails
                    .map(|rail| {
                        (
                            Label::from(self.name(rail)),
                            label(self.lying_under(rail), &self.words, lang),
                        )
                    })
                    .unzip();
                let rows = self.reveal().map_or(self.recipe().height().get().min(12), |reveal| {
                    reveal.showing.ladder().rows().as_slice().len()
                });
                Geometry::new(area, context.theme, &names, &prizes, rows)
            }
        };
        self.camera = match (self.subject, self.reveal()) {
            (Subject::Runner, Some(reveal)) if !reveal.lit.is_empty() => {
                let (level, rail) = reveal.showing.paths().locate(
                    reveal.showing.ladder().rows(),
                    reveal.lit[0],
                    reveal.run(context.now),
                    geometry.rung_length(),
                );
                geometry.following(self.camera, (!reveal.everyone_runs()).then_some(rail), level)
            }
            (Subject::Nothing, _) => geometry.bounded(self.camera),
            _ => geometry.following(
                self.camera,
                Some(self.choice.rail),
                if self.choice.end == End::Names { 0 } else { usize::MAX },
            ),
        };
        self.geometry = Some((geometry, lang));
    }

    pub fn cover_area(&self) -> Rect {
        self.geometry.as_ref().map(|(geometry, _)| geometry.cover_area()).unwrap_or_default()
    }

    fn name_style(&self, top: usize) -> Style {
        match self.reveal() {
            Some(reveal)
                if reveal.showing.is_traced(top)
                    && reveal.prize(top).is_blank()
                    && reveal.lit.binary_search(&top).is_err() =>
            {
                theme::MUTED
            }
            Some(reveal) => theme::ink(reveal.colour(top)).bold(),
            None => theme::name(top),
        }
    }

    fn prize_style(&self, rail: usize) -> Style {
        let reached = self.reveal().map(|reveal| (reveal, reveal.showing.paths().top_of(rail)));
        match (reached, self.prize_under(rail)) {
            (Some((reveal, top)), _) if reveal.showing.is_traced(top) => self.name_style(top),
            (_, None) => theme::ink(theme::GLASS).bold(),
            (_, Some(prize)) if prize.is_blank() => theme::PLAIN,
            (_, Some(_)) => theme::GOLD,
        }
    }

    /// Draws it where [`Self::fit`] has put it.
    pub fn render(&self, surface: &mut Surface, shows_choice: bool) {
        let now = surface.context.now;
        let Some((geometry, _)) = &self.geometry else { return };
        let marked = |style: Style, end: End, rail: usize| {
            if shows_choice && self.choice == (Choice { end, rail }) {
                style.bold().reversed()
            } else {
                style
            }
        };
        let trails: Vec<_> = self.reveal().iter().flat_map(|reveal| reveal.trails(now)).collect();
        let trail = |top: usize| trails[top];
        let inside = match &self.phase {
            Phase::Covered(covered) => Inside::Covered(
                covered.own_rungs().map(|own| (own, self.choice.rail.min(self.rails() - 2))),
            ),
            Phase::Open(reveal) => Inside::Open(
                Traced {
                    rows: reveal.showing.ladder().rows(),
                    paths: reveal.showing.paths(),
                    trail: &trail,
                },
                reveal.lifting.progress(now),
            ),
        };
        let picture = LadderPicture {
            geometry,
            camera: self.camera,
            inside,
            name: &|top| marked(self.name_style(top), End::Names, top),
            prize: &|rail| {
                (
                    marked(self.prize_style(rail), End::Prizes, rail),
                    self.prize_under(rail).is_none(),
                )
            },
        };
        surface.show(&picture, geometry.area);
        // A label's own cells come last, so that they count where it reaches over another rail.
        for (layer, rail) in [0, 1]
            .into_iter()
            .flat_map(|layer| geometry.visible_rails(self.camera).map(move |rail| (layer, rail)))
        {
            surface.hotspot(
                geometry.label_areas(self.camera, End::Names, rail)[layer],
                Target::Name(rail),
            );
            surface.hotspot(
                geometry.label_areas(self.camera, End::Prizes, rail)
                    [if self.prize_under(rail).is_some() { layer } else { 0 }],
                Target::Prize(rail),
            );
            if layer == 0 && self.reveal().is_none() {
                surface.hotspot(geometry.gap_area(self.camera, rail), Target::Gap(rail));
            }
        }
    }
}
