//! A bridge's length, and which of the two panels holds at each step.

use crate::game::coin::Coin;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Up,
    Down,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Up, Self::Down];

    pub fn letter(self) -> char {
        match self {
            Self::Up => 'U',
            Self::Down => 'D',
        }
    }

    pub fn from_letter(letter: char) -> Option<Self> {
        Self::BOTH.into_iter().find(|side| side.letter() == letter)
    }
}

/// From 3 to 20 steps.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Length(usize);

impl Length {
    pub const MIN: usize = 3;
    pub const MAX: usize = 20;
    pub const DEFAULT: Self = Self(8);
    pub const DAILY: Self = Self(12);
    pub const JOURNEY: [Self; 6] = [Self(3), Self(5), Self(8), Self(12), Self(16), Self(20)];

    pub fn new(steps: usize) -> Option<Self> {
        (Self::MIN..=Self::MAX).contains(&steps).then_some(Self(steps))
    }

    pub fn get(self) -> usize {
        self.0
    }
}

/// The side that holds at each step.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Bridge(Vec<Side>);

impl Bridge {
    pub fn build(length: Length, coin: &mut impl Coin) -> Self {
        Self((0..length.0).map(|_| if coin.flip() { Side::Up } else { Side::Down }).collect())
    }

    pub fn holds(&self, step: usize, side: Side) -> bool {
        self.0.get(step) == Some(&side)
    }
}

#[cfg(test)]
mod tests {
    use super::Side::{Down, Up};
    use super::*;
    use crate::testing::seed;

    #[test]
    fn length_runs_from_three_to_twenty() {
        let accepted: Vec<usize> = (0..30).filter_map(Length::new).map(Length::get).collect();
        assert_eq!(accepted, (3..=20).collect::<Vec<_>>());
    }

    #[test]
    fn one_is_up_and_zero_is_down() {
        assert_eq!(Bridge::build(Length(3), &mut [1, 0, 0].iter()).0, [Up, Down, Down]);
        assert_eq!(Bridge::build(Length(3), &mut [1, 0, 1].iter()).0, [Up, Down, Up]);
    }

    #[test]
    fn a_bridge_is_as_long_as_asked() {
        for steps in Length::MIN..=Length::MAX {
            assert_eq!(Bridge::build(Length(steps), &mut seed("x").coin()).0.len(), steps);
        }
    }

    #[test]
    fn one_panel_holds_at_each_step() {
        let bridge = Bridge(vec![Up, Down, Down]);
        assert!(bridge.holds(0, Up) && !bridge.holds(0, Down));
        assert!(bridge.holds(1, Down) && !bridge.holds(1, Up));
    }
}
