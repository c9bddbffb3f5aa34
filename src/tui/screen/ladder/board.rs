//! A stage in a window: where its labels stand, what the camera shows, and the colour of each path.

use std::time::Instant;

use ratatui::layout::Rect;
use ratatui::style::{Color, Style};

use super::trace::Trace;
use crate::game::ladder::{End, Height, Prize, Showing, Stage};
use crate::text::Lang;
use crate::text::prize::PrizeWords;
use crate::tui::context::Context;
use crate::tui::cursor::Motion;
use crate::tui::event::Target;
use crate::tui::surface::Surface;
use crate::tui::theme;
use crate::tui::widget::picture::ladder::{
    Camera, Geometry, Inside, Label, LadderPicture, Traced, Trail,
};

/// Up to this many paths can all stay in their colours without hiding the lit ones.
const FEW_RAILS: usize = 12;

/// A name or a prize.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Choice {
    pub end: End,
    pub rail: usize,
}

#[derive(Default)]
pub struct Board {
    /// With the language in which the labels were measured.
    geometry: Option<(Geometry, Lang)>,
    camera: Camera,
}

/// What a board shows at one moment.
pub struct Sight<'a> {
    pub stage: &'a Stage,
    pub trace: Option<&'a Trace>,
    pub marked: &'a [Choice],
    /// The share of the cover that has gone.
    pub lifted: f32,
}

pub fn label(prize: &Prize, words: &PrizeWords, lang: Lang) -> Label {
    let brief = match prize {
        Prize::Team(team) => Some(team.to_string()),
        Prize::Desk(desk) => Some(format!("{}-{}", desk.seat().row(), desk.seat().place())),
        _ => prize.is_blank().then(|| "·".to_owned()),
    };
    Label { text: words.shown(prize, lang).into_owned(), brief }
}

/// A player has the colour of the rail on which they start, and once it is known, their team's.
pub fn colour(showing: &Showing, player: usize) -> Color {
    match showing.draw().prize_of(player).team() {
        Some(team) if showing.is_seen(player) => theme::player(team - 1),
        _ => theme::player(showing.top_of(player).unwrap_or(player)),
    }
}

impl Board {
    /// The labels have changed, and are to be measured anew.
    pub fn forget_labels(&mut self) {
        self.geometry = None;
    }

    /// Lays the picture out in `area`, unless it is there already.
    pub fn fit(&mut self, stage: &Stage, words: &PrizeWords, area: Rect, context: &Context) {
        let lang = context.lang;
        self.geometry.take_if(|(geometry, measured)| geometry.area != area || *measured != lang);
        if self.geometry.is_some() || stage.rails() == 0 {
            return;
        }
        let rails = 0..stage.rails();
        let names: Vec<Label> = rails.clone().map(|top| stage.name(top).label().into()).collect();
        let prizes: Vec<Label> =
            rails.map(|rail| label(stage.prize_under(rail), words, lang)).collect();
        let rows = match stage.showing() {
            Some(showing) => showing.ladder().rows().as_slice().len(),
            None => stage.recipe().height().get().min(Height::USUAL.get()),
        };
        let geometry = Geometry::new(area, context.theme, &names, &prizes, rows);
        self.camera = geometry.bounded(self.camera);
        self.geometry = Some((geometry, lang));
    }

    /// Brings a label into the window.
    pub fn follow_choice(&mut self, Choice { end, rail }: Choice) {
        let Some((geometry, _)) = &self.geometry else { return };
        let level = if end == End::Names { 0 } else { usize::MAX };
        self.camera = geometry.following(self.camera, Some(rail), level);
    }

    /// Keeps the first runner in the window. With others beside them, it only follows downward.
    pub fn follow_runner(&mut self, showing: &Showing, trace: &Trace, now: Instant) {
        let Some((geometry, _)) = &self.geometry else { return };
        let Some(top) = showing.tops().iter().position(|player| trace.players.contains(player))
        else {
            return;
        };
        let rows = showing.ladder().rows();
        let (level, rail) =
            showing.paths().locate(rows, top, trace.run(now), geometry.rung_length());
        let rail = (trace.players.len() == 1).then_some(rail);
        self.camera = geometry.following(self.camera, rail, level);
    }

    /// Moves the camera up or down by hand.
    pub fn look(&mut self, motion: Motion) {
        let Some((geometry, _)) = &self.geometry else { return };
        let page = usize::from(geometry.shaft.height).saturating_sub(1);
        let y = motion.from(self.camera.y as usize, i16::MAX as usize, page);
        self.camera = geometry.bounded(Camera { y: y as i32, ..self.camera });
    }

    pub fn cover_area(&self) -> Rect {
        self.geometry.as_ref().map(|(geometry, _)| geometry.cover_area()).unwrap_or_default()
    }

    /// Draws it where [`Self::fit`] has put it.
    pub fn render(&self, sight: &Sight, surface: &mut Surface) {
        let Some((geometry, _)) = &self.geometry else { return };
        let trails = sight.trails(surface.context.now);
        let trail = |top: usize| trails[top];
        let inside = match sight.stage {
            Stage::Covered(covered) => Inside::Covered(covered.own_rungs()),
            Stage::Revealing(showing) => {
                let rows = showing.ladder().rows();
                Inside::Open(Traced { rows, paths: showing.paths(), trail: &trail }, sight.lifted)
            }
        };
        let marked = |style: Style, end: End, rail: usize| {
            if sight.marked.contains(&Choice { end, rail }) {
                style.bold().reversed()
            } else {
                style
            }
        };
        let picture = LadderPicture {
            geometry,
            camera: self.camera,
            inside,
            name: &|top| marked(sight.name_style(top), End::Names, top),
            prize: &|rail| (marked(sight.prize_style(rail), End::Prizes, rail), sight.hides(rail)),
        };
        surface.show(&picture, geometry.area);

        // A label's own cells come last, so that they count where it reaches over another rail.
        for layer in [0, 1] {
            for rail in geometry.visible_rails(self.camera) {
                let area = |end: End| geometry.label_areas(self.camera, end, rail)[layer];
                surface.hotspot(area(End::Names), Target::Name(rail));
                if layer == 0 || !sight.hides(rail) {
                    surface.hotspot(area(End::Prizes), Target::Prize(rail));
                }
                if layer == 0 && sight.stage.showing().is_none() {
                    surface.hotspot(geometry.gap_area(self.camera, rail), Target::Gap(rail));
                }
            }
        }
    }
}

impl Sight<'_> {
    fn trace_of(&self, player: usize) -> Option<&Trace> {
        self.trace.filter(|trace| trace.players.contains(&player))
    }

    /// Whether the prize under this rail lies face down. One that is traced back from is turned.
    pub fn hides(&self, rail: usize) -> bool {
        let is_turned = |showing: &Showing| {
            let player = showing.arriving_at(rail);
            showing.is_seen(player)
                || self.trace_of(player).is_some_and(|trace| trace.from == End::Prizes)
        };
        self.stage.is_face_down() && !self.stage.showing().is_some_and(is_turned)
    }

    /// How the path from each top is shown.
    fn trails(&self, now: Instant) -> Vec<Trail> {
        let Some(showing) = self.stage.showing() else { return Vec::new() };
        let tops = showing.tops();
        let keeps_earlier =
            tops.len() <= FEW_RAILS || !tops.iter().all(|&player| showing.is_seen(player));
        let trail = |&player: &usize| match self.trace_of(player) {
            // A colour on the way up would give the winner away.
            Some(trace) if trace.running.is_some() && trace.from == End::Prizes => {
                Trail::Lit(theme::SKY, trace.run(now))
            }
            Some(trace) => Trail::Lit(colour(showing, player), trace.run(now)),
            None if keeps_earlier && showing.is_seen(player) => {
                Trail::Faint(colour(showing, player))
            }
            None => Trail::Untraced,
        };
        tops.iter().map(trail).collect()
    }

    fn name_style(&self, top: usize) -> Style {
        let Some(showing) = self.stage.showing() else { return theme::name(top) };
        let player = showing.tops()[top];
        let style = theme::ink(colour(showing, player));
        let has_lost = showing.is_seen(player) && showing.draw().prize_of(player).is_blank();
        match (has_lost && self.trace_of(player).is_none(), showing.tops().len()) {
            (false, _) => style.bold(),
            (true, ..=FEW_RAILS) => style,
            (true, _) => theme::MUTED,
        }
    }

    fn prize_style(&self, rail: usize) -> Style {
        match self.stage.showing() {
            Some(showing) if showing.is_seen(showing.arriving_at(rail)) => {
                self.name_style(showing.paths().top_of(rail))
            }
            _ if self.hides(rail) => theme::ink(theme::GLASS).bold(),
            _ if self.stage.prize_under(rail).is_blank() => theme::PLAIN,
            _ => theme::GOLD,
        }
    }
}
