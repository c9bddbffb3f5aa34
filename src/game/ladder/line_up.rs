//! What is settled before a ladder is drawn.

use super::{Height, PrizeError, Prizes};
use crate::game::names::Names;

/// Names from left to right, and as many prizes.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct LineUp {
    names: Names,
    prizes: Prizes,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Method {
    /// The tickets decide, and the ladder shows what they decided.
    Fair,
    /// A coin for each rung decides, which favours the prize below one's own name.
    Classic,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Style {
    pub height: Height,
    pub method: Method,
}

/// Everything that a draw needs besides its seed.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Recipe {
    pub line_up: LineUp,
    pub style: Style,
}

impl LineUp {
    pub fn new(names: Names, prizes: Prizes) -> Result<Self, PrizeError> {
        Prizes::check_count(names.count(), prizes.count())?;
        Ok(Self { names, prizes })
    }

    pub fn names(&self) -> &Names {
        &self.names
    }

    pub fn prizes(&self) -> &Prizes {
        &self.prizes
    }

    pub(super) fn swap_names(&mut self, first: usize, second: usize) {
        self.names.swap(first, second);
    }
}

impl Recipe {
    /// Without a height, the ladder takes the default for its players.
    pub fn new(line_up: LineUp, height: Option<Height>, method: Method) -> Self {
        let height = height.unwrap_or(Height::default_for(Some(line_up.names.players())));
        Self { line_up, style: Style { height, method } }
    }

    /// A fair ladder that is too low to reach every order moves the prizes instead.
    pub fn shuffles_prizes(&self) -> bool {
        self.style.method == Method::Fair
            && !self.style.height.reaches_every_order(self.line_up.names.players())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::names;

    #[test]
    fn the_counts_must_agree() {
        let refused = LineUp::new(names("a,b,c"), Prizes::from_texts(&["x", "y"]).unwrap());
        assert_eq!(refused, Err(PrizeError::Mismatch { names: 3, prizes: 2 }));
    }
}
