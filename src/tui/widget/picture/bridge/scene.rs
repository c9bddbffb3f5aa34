//! What there is to see on a bridge at one moment.

use ratatui::style::Color;

use super::landscape::Landscape;
use crate::game::bridge::Step;

/// The part of a fall in which the panel cracks and still holds.
pub const CRACK_ENDS: f32 = 0.3;

/// What the walker does once they have arrived, and how far along it is, from 0 to 1.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Act {
    Walk,
    Fall(f32),
    Cheer(f32),
}

#[derive(Clone)]
pub struct Scene {
    pub length: usize,
    pub trail: Vec<Step>,
    /// 0 is the near cliff, 1 the first panel, and a fraction is a hop between two.
    pub position: f32,
    pub act: Act,
    /// Whether the next two panels are offered.
    pub is_choosing: bool,
    pub shirt: Color,
    /// The shirts of those who wait for their turn, the next first.
    pub waiting: Vec<Color>,
    pub landscape: Landscape,
}

impl Scene {
    /// The fewest rows on which the scene still shows both lanes.
    pub const LOWEST: u16 = 3;
    /// The fewest rows for the scene with its landscape.
    pub const FULL: u16 = 9;

    /// A bridge on which nobody has set foot.
    pub fn untouched(length: usize, shirt: Color) -> Self {
        Self {
            length,
            trail: Vec::new(),
            position: 0.0,
            act: Act::Walk,
            is_choosing: false,
            shirt,
            waiting: Vec::new(),
            landscape: Landscape::Meadow,
        }
    }
}
