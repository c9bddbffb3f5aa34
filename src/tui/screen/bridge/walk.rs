//! What the picture of a bridge still has to show.
//!
//! Each move adds **beats**: a hop, and then perhaps a fall or a cheer. They are played one after
//! the other, so keys that were typed ahead skip none. The more there are, the faster they go.

use std::collections::VecDeque;
use std::time::Instant;

use crate::game::bridge::Status;
use crate::play::BridgeSeries;
use crate::tui::clock;
use crate::tui::context::Context;
use crate::tui::theme;
use crate::tui::widget::picture::bridge::{Act, Landscape, Scene};

const HOP_SECONDS: f32 = 0.24;
const FALL_SECONDS: f32 = 1.3;
const CHEER_SECONDS: f32 = 2.2;
/// Between two bridges of a journey, whose time runs on.
const PAUSE_SECONDS: f32 = 0.8;
/// A flood of keys leaves the picture no further behind than this.
const MOST_BEATS: usize = 100;
/// A bank has no room for more.
const MOST_WAITING: usize = 8;

pub struct Walk {
    /// The first is being played. The last stays when it is over.
    beats: VecDeque<Beat>,
    /// The seconds of the first beat that have been played, as of `time`.
    played: f32,
    time: Instant,
    slowness: f32,
    /// A past game is played out at its ease.
    hurries: bool,
}

struct Beat {
    /// As it is when the beat ends.
    scene: Scene,
    seconds: f32,
}

impl Walk {
    /// The walker stands where the game is.
    pub fn new(series: &BridgeSeries, context: &Context) -> Self {
        Self {
            beats: [Beat { scene: pose(series), seconds: 0.0 }].into(),
            played: 0.0,
            time: context.now,
            slowness: clock::slowness(context.speed),
            hurries: true,
        }
    }

    /// Every stored attempt on the series' last bridge, from the first step on.
    pub fn replay(series: &BridgeSeries, context: &Context) -> Self {
        let mut again = series.clone();
        *again.game_mut() = series.game().rewound();
        let mut walk = Self { hurries: false, ..Self::new(&again, context) };
        for moves in series.game().tries().latest() {
            again.game_mut().retry();
            walk.add_pose(&again);
            for &side in moves {
                again.game_mut().step(side);
                walk.add_step(&again);
            }
        }
        walk
    }

    /// The step that `series` has just taken.
    pub fn add_step(&mut self, series: &BridgeSeries) {
        let scene = pose(series);
        let seconds = match scene.act {
            Act::Walk => None,
            Act::Fall(_) => Some(FALL_SECONDS),
            Act::Cheer(_) if series.is_over() => Some(CHEER_SECONDS),
            Act::Cheer(_) => Some(PAUSE_SECONDS),
        };
        // The last panel and the far bank are two hops.
        for position in scene.trail.len()..=scene.position as usize {
            self.add(
                Scene { position: position as f32, act: Act::Walk, ..scene.clone() },
                HOP_SECONDS,
            );
        }
        if let Some(seconds) = seconds {
            self.add(scene, seconds);
        }
    }

    /// Puts the walker where `series` is, without a motion.
    pub fn add_pose(&mut self, series: &BridgeSeries) {
        self.add(pose(series), 0.0);
    }

    fn add(&mut self, scene: Scene, seconds: f32) {
        if self.hurries && self.beats.len() == MOST_BEATS {
            self.beats.pop_front();
        }
        self.beats.push_back(Beat { scene, seconds: seconds * self.slowness });
        self.advance(self.time);
    }

    pub fn advance(&mut self, now: Instant) {
        let mut elapsed = now.saturating_duration_since(self.time).as_secs_f32();
        self.time = now;
        loop {
            let pace = if self.hurries { self.pace() } else { 1.0 };
            let left = (self.beats[0].seconds - self.played) / pace;
            if elapsed < left || self.beats.len() == 1 {
                self.played = (self.played + elapsed * pace).min(self.beats[0].seconds);
                return;
            }
            elapsed -= left;
            self.played = 0.0;
            self.beats.pop_front();
        }
    }

    /// One move has up to three beats, which are no reason to hurry.
    fn pace(&self) -> f32 {
        let trail = &self.beats[0].scene.trail;
        let own = self.beats.iter().take(3).take_while(|beat| beat.scene.trail == *trail).count();
        (1 + 2 * (self.beats.len() - own)) as f32
    }

    pub fn is_behind(&self) -> bool {
        self.beats.len() > 1
    }

    pub fn is_moving(&self) -> bool {
        self.is_behind() || self.played < self.beats[0].seconds
    }

    pub fn scene(&self) -> Scene {
        let Beat { scene, seconds } = &self.beats[0];
        let progress = if self.played < *seconds { self.played / seconds } else { 1.0 };
        let mut scene = scene.clone();
        match &mut scene.act {
            Act::Walk => scene.position -= 1.0 - progress,
            Act::Fall(share) | Act::Cheer(share) => *share = progress,
        }
        scene
    }
}

/// The scene once all that has happened in `series` has been shown.
fn pose(series: &BridgeSeries) -> Scene {
    let game = series.game();
    let trail = game.trail();
    let shirt = |turn: usize| theme::player(series.member(game.turn() + turn));
    let stage = if let BridgeSeries::Journey(journey) = series { journey.stage() } else { 0 };
    Scene {
        length: game.plan().length.get(),
        position: (trail.len() + usize::from(game.status() == Status::Crossed)) as f32,
        trail,
        act: match game.status() {
            Status::Walking => Act::Walk,
            Status::Fallen => Act::Fall(1.0),
            Status::Crossed => Act::Cheer(1.0),
        },
        is_choosing: false,
        shirt: shirt(0),
        waiting: (1..game.queue().take(MOST_WAITING).count()).map(shirt).collect(),
        landscape: Landscape::of_stage(stage),
    }
}
