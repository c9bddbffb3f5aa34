//! A draw as anyone may be told it.

use std::ops::Deref;

use super::draw::Draw;

/// A draw without its private rules, and without the columns and earlier draws that it went by.
/// Whatever is shown, printed or added to the history is made from one of these, and so cannot give
/// any of that away.
#[derive(Debug, Clone)]
pub struct PublicDraw(Draw);

impl PublicDraw {
    pub fn of(draw: &Draw) -> Self {
        Self(draw.without_private_input())
    }
}

impl Deref for PublicDraw {
    type Target = Draw;

    fn deref(&self) -> &Draw {
        &self.0
    }
}
