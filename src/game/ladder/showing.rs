//! A draw before its audience: covered, or with some of its players' prizes revealed.
//!
//! A **top** is a place above a rail, counted from the left. It is not the same as a player's
//! number, because own rungs shuffle the players, and of a crowd only the finalists are shown.

use super::covered::Covered;
use super::draw::Draw;
use super::laid::Ladder;
use super::own_rungs::OwnRungs;
use super::paths::Paths;
use super::prizes::Prize;
use super::recipe::Recipe;
use crate::game::names::Name;
use crate::game::seed::Seed;

#[derive(Debug, Clone)]
pub enum Stage {
    Covered(Box<Covered>),
    Revealing(Box<Showing>),
}

#[derive(Debug, Clone)]
pub struct Showing {
    draw: Draw,
    /// It has no rails if even the winners are too many to be shown on one ladder.
    ladder: Ladder,
    paths: Paths,
    own_rungs: Option<OwnRungs>,
    /// For each player, whether the audience knows their prize.
    seen: Vec<bool>,
}

impl Stage {
    pub fn showing(&self) -> Option<&Showing> {
        if let Self::Revealing(showing) = self { Some(showing) } else { None }
    }

    pub fn seed(&self) -> &Seed {
        match self {
            Self::Covered(covered) => covered.seed(),
            Self::Revealing(showing) => showing.draw.seed(),
        }
    }

    pub fn recipe(&self) -> &Recipe {
        match self {
            Self::Covered(covered) => covered.recipe(),
            Self::Revealing(showing) => showing.draw.recipe(),
        }
    }

    /// With more than 60 players there are none until the finalists are known.
    pub fn rails(&self) -> usize {
        match self {
            Self::Covered(covered) if covered.recipe().is_crowd() => 0,
            Self::Covered(covered) => covered.recipe().names().count(),
            Self::Revealing(showing) => showing.tops().len(),
        }
    }

    pub fn name(&self, top: usize) -> &Name {
        let player = self.showing().map_or(top, |showing| showing.tops()[top]);
        &self.recipe().names().as_slice()[player]
    }

    /// Where the prizes do not lie as typed, seeing them would give the result away.
    pub fn is_face_down(&self) -> bool {
        self.recipe().shuffles_prizes() || self.recipe().is_crowd()
    }

    pub fn prize_under(&self, rail: usize) -> &Prize {
        match self {
            Self::Covered(covered) => covered.recipe().prizes().at(rail),
            Self::Revealing(showing) => showing.draw.prize_of(showing.arriving_at(rail)),
        }
    }
}

impl Showing {
    pub fn new(draw: Draw) -> Self {
        Self::below(None, draw)
    }

    /// Takes the cover off its draw. The own rungs stay on top of the ladder.
    pub fn lifting(covered: &Covered, draw: Draw) -> Self {
        Self::below(covered.own_rungs(), draw)
    }

    fn below(own_rungs: Option<&OwnRungs>, draw: Draw) -> Self {
        let mut ladder = Ladder::for_audience(&draw).unwrap_or_default();
        if let Some(own) = own_rungs {
            ladder = ladder.below(own);
        }
        let paths = Paths::new(ladder.rows(), ladder.tops().len());
        Self {
            seen: vec![false; draw.names().count()],
            draw,
            ladder,
            paths,
            own_rungs: own_rungs.cloned(),
        }
    }

    /// The same show after a forfeit, and the players who have inherited a prize. Those are
    /// hidden again, and what else has been seen stays seen.
    pub fn amended(&self, draw: Draw) -> (Self, Vec<usize>) {
        let is_heir = |&player: &usize| self.draw.prize_of(player).is_blank();
        let heirs: Vec<usize> = draw.winners().into_iter().filter(is_heir).collect();
        let mut amended =
            Self { seen: self.seen.clone(), ..Self::below(self.own_rungs.as_ref(), draw) };
        for &heir in &heirs {
            amended.seen[heir] = false;
        }
        (amended, heirs)
    }

    pub fn draw(&self) -> &Draw {
        &self.draw
    }

    pub fn ladder(&self) -> &Ladder {
        &self.ladder
    }

    pub fn paths(&self) -> &Paths {
        &self.paths
    }

    /// The player on each top.
    pub fn tops(&self) -> &[usize] {
        self.ladder.tops()
    }

    pub fn top_of(&self, player: usize) -> Option<usize> {
        self.tops().iter().position(|&other| other == player)
    }

    /// The player whose path ends at the foot of `rail`.
    pub fn arriving_at(&self, rail: usize) -> usize {
        self.tops()[self.paths.top_of(rail)]
    }

    pub fn is_seen(&self, player: usize) -> bool {
        self.seen[player]
    }

    pub fn see(&mut self, players: &[usize]) {
        for &player in players {
            self.seen[player] = true;
        }
    }

    pub fn see_all(&mut self) {
        self.seen.fill(true);
    }

    /// The winners whom the audience knows, from the first prize to the last.
    pub fn seen_winners(&self) -> Vec<usize> {
        self.draw.winners().into_iter().filter(|&player| self.seen[player]).collect()
    }

    /// Who holds the last prize that is still hidden: one winner, a whole team, or nobody.
    pub fn next_to_reveal(&self) -> Vec<usize> {
        let prize = |player: usize| self.draw.prize_of(player);
        let unseen = (0..self.seen.len()).filter(|&player| !self.seen[player]);
        let hidden = unseen.clone().filter(|&player| !prize(player).is_blank());
        match hidden.max_by_key(|&player| self.draw.places()[player]) {
            Some(last) if prize(last).is_team() => {
                unseen.filter(|&player| prize(player) == prize(last)).collect()
            }
            last => last.into_iter().collect(),
        }
    }
}
