//! What the command line asks of a front end: checked values, with gaps where a flag was left out.

use crate::game::bridge::Length;
use crate::game::ladder::{Height, Method, Recipe};
use crate::game::names::{NameLimit, Names};
use crate::text::{Lang, PrizeList};

#[derive(Debug, Clone)]
pub enum Game {
    Menu,
    Bridge(BridgeRequest),
    Ladder(LadderRequest),
}

#[derive(Debug, Clone)]
pub struct BridgeRequest {
    pub length: Option<Length>,
    pub party: Option<Names>,
    pub limit: NameLimit,
}

#[derive(Debug, Clone)]
pub struct LadderRequest {
    pub names: Option<Names>,
    /// Known to fit `names`, if those are given.
    pub prizes: Option<PrizeList>,
    pub height: Option<Height>,
    pub limit: NameLimit,
    pub method: Method,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Speed {
    Slow,
    Normal,
    Fast,
    Instant,
}

impl LadderRequest {
    /// The recipe, if the flags give both names and prizes.
    pub fn recipe(&self, lang: Lang) -> Option<Recipe> {
        let line_up = self.prizes.as_ref()?.line_up(self.names.clone()?, lang).ok()?;
        Some(Recipe::new(line_up, self.height, self.method))
    }
}

impl Default for BridgeRequest {
    fn default() -> Self {
        Self { length: None, party: None, limit: NameLimit::Short }
    }
}

impl Default for LadderRequest {
    fn default() -> Self {
        Self {
            names: None,
            prizes: None,
            height: None,
            limit: NameLimit::Short,
            method: Method::Fair,
        }
    }
}
