//! One bridge, from the first step to the last attempt.

use super::log::{Log, Tries};
use super::luck::Luck;
use super::panels::{Bridge, Length, Side};
use super::party::Points;
use crate::game::names::{Name, Names};
use crate::game::seed::Seed;

/// What is settled before the bridge is built.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Plan {
    pub length: Length,
    /// Players who take turns, or `None` for a solo game.
    pub party: Option<Names>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Status {
    Walking,
    Fallen,
    Crossed,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Step {
    pub side: Side,
    pub held: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct BridgeGame {
    seed: Seed,
    plan: Plan,
    bridge: Bridge,
    log: Log,
}

impl BridgeGame {
    pub fn new(seed: Seed, plan: Plan) -> Self {
        Self::with_log(seed, plan, Log::starting_at(1))
    }

    fn with_log(seed: Seed, plan: Plan, log: Log) -> Self {
        let bridge = Bridge::build(plan.length, &mut seed.coin());
        Self { seed, plan, bridge, log }
    }

    /// A past game, or `None` if its log cannot have been played on this seed's bridge.
    /// Without `scores`, the points are those of the attempts whose moves are kept.
    pub fn restore(
        seed: Seed,
        plan: Plan,
        (tries, luck): (Tries, Luck),
        scores: Option<Vec<i64>>,
    ) -> Option<Self> {
        let mut game = Self::with_log(seed, plan, Log { tries, luck, points: Points::default() });
        if !game.is_possible() {
            return None;
        }
        let mut replayed = game.rewound();
        for moves in game.tries().latest() {
            replayed.retry();
            for &side in moves {
                replayed.step(side);
            }
        }
        let counted = replayed.log.points;
        game.log.points = match scores {
            Some(scores) => Points::restore(counted.frontier(), scores),
            None => counted,
        };
        Some(game)
    }

    fn is_possible(&self) -> bool {
        let length = self.plan().length.get();
        let guesses = self.luck().guesses;
        let last = self.tries().latest().len() - 1;
        guesses.right.saturating_add(guesses.wrong) <= length
            && self.tries().latest().enumerate().all(|(index, moves)| {
                let held = self.steps(moves).take_while(|step| step.held).count();
                let fell = moves.len() == held + 1 && held < length;
                fell || (index == last && moves.len() == held)
            })
    }

    /// The same game, just before the earliest attempt whose moves are kept.
    pub fn rewound(&self) -> Self {
        let first_kept = self.attempts() - (self.tries().latest().len() - 1);
        Self::with_log(self.seed().clone(), self.plan().clone(), Log::starting_at(first_kept))
    }

    pub fn seed(&self) -> &Seed {
        &self.seed
    }

    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    pub fn tries(&self) -> &Tries {
        &self.log.tries
    }

    pub fn attempts(&self) -> usize {
        self.tries().count()
    }

    pub fn luck(&self) -> Luck {
        self.log.luck
    }

    pub fn points(&self) -> &Points {
        &self.log.points
    }

    /// How many panels held in each attempt whose moves are kept.
    pub fn reaches(&self) -> impl ExactSizeIterator<Item = usize> {
        self.tries().latest().map(|moves| self.steps(moves).filter(|step| step.held).count())
    }

    fn steps(&self, moves: &[Side]) -> impl Iterator<Item = Step> {
        let judge = |(step, &side)| Step { side, held: self.bridge.holds(step, side) };
        moves.iter().enumerate().map(judge)
    }

    /// The steps of the current attempt.
    pub fn trail(&self) -> Vec<Step> {
        self.steps(self.tries().current()).collect()
    }

    /// How many panels have held in the current attempt.
    pub fn progress(&self) -> usize {
        self.steps(self.tries().current()).filter(|step| step.held).count()
    }

    pub fn status(&self) -> Status {
        match self.progress() {
            held if held < self.tries().current().len() => Status::Fallen,
            held if held == self.plan().length.get() => Status::Crossed,
            _ => Status::Walking,
        }
    }

    /// Steps onto the next panel. Someone who has fallen or crossed stays where they are.
    pub fn step(&mut self, side: Side) -> Status {
        if self.status() == Status::Walking {
            let step = self.tries().current().len();
            let turn = self.turn();
            let held = self.bridge.holds(step, side);
            let is_last = step + 1 == self.plan().length.get();
            let Log { tries, luck, points } = &mut self.log;
            if held {
                points.note_panel(turn, step, is_last);
            } else if luck.is_known(step) {
                points.note_slip(turn);
            }
            luck.note(step, held);
            tries.add_move(side);
        }
        self.status()
    }

    /// After a fall, starts over on the same bridge. In a party, the turn passes.
    pub fn retry(&mut self) {
        if self.status() == Status::Fallen {
            self.log.tries.begin_next();
        }
    }

    /// Whose turn it is, as a place in the party. A solo player's is 0.
    pub fn turn(&self) -> usize {
        self.plan().party.as_ref().map_or(0, |party| (self.attempts() - 1) % party.count())
    }

    /// The party, starting with whoever is on the bridge. It is empty in a solo game.
    pub fn queue(&self) -> impl Iterator<Item = &str> {
        let party = self.plan().party.iter();
        party.flat_map(|party| party.labels().cycle().skip(self.turn()).take(party.count()))
    }

    pub fn winner(&self) -> Option<&Name> {
        let party = self.plan().party.as_ref().filter(|_| self.status() == Status::Crossed)?;
        Some(&party.as_slice()[self.turn()])
    }
}

#[cfg(test)]
mod tests {
    use super::Side::{Down, Up};
    use super::*;
    use crate::game::bridge::Guesses;
    use crate::testing::{bridge_game, names, play};

    #[test]
    fn each_step_is_judged_against_the_bridge() {
        let mut game = bridge_game(None);
        assert_eq!([game.step(Up), game.step(Up)], [Status::Walking, Status::Fallen]);
        assert_eq!(game.trail(), [Step { side: Up, held: true }, Step { side: Up, held: false }]);
    }

    #[test]
    fn the_game_ends_at_the_far_side() {
        let mut game = play(bridge_game(None), "UDD");
        assert_eq!((game.status(), game.attempts()), (Status::Crossed, 1));
        let finished = game.clone();
        game.step(Down);
        game.retry();
        assert_eq!(game, finished);
    }

    #[test]
    fn a_retry_clears_the_map_and_keeps_the_bridge() {
        let game = play(bridge_game(None), "UUR");
        assert_eq!((game.trail(), game.attempts()), (vec![], 2));
        assert_eq!(play(game, "UDD").status(), Status::Crossed);
    }

    #[test]
    fn luck_and_memory_are_counted_apart() {
        let luck = play(bridge_game(None), "UURDRUURUDD").luck();
        assert_eq!(luck, Luck { guesses: Guesses { right: 2, wrong: 1 }, slips: 2 });
    }

    #[test]
    fn a_fall_passes_the_turn_and_whoever_crosses_wins() {
        let game = play(bridge_game(Some(names("a,b,c"))), "DR");
        assert_eq!(game.queue().collect::<Vec<_>>(), ["b", "c", "a"]);
        assert_eq!(game.winner(), None);
        assert_eq!(play(game, "DRDRUDD").winner().map(Name::as_str), Some("a"));
    }

    #[test]
    fn endless_retries_keep_a_bounded_log() {
        let game = play(bridge_game(None), &"DR".repeat(100_000));
        assert_eq!((game.attempts(), game.tries().latest().len()), (100_001, Tries::KEPT));
        assert_eq!(game.rewound().attempts(), 100_002 - Tries::KEPT);
    }

    #[test]
    fn an_impossible_log_is_not_restored() {
        let game = bridge_game(None);
        let restores = |latest: Vec<Vec<Side>>| {
            let log = (Tries::new(2, latest).unwrap(), Luck::default());
            BridgeGame::restore(game.seed().clone(), game.plan().clone(), log, None).is_some()
        };
        assert!(restores(vec![vec![Up, Up], vec![Up, Down, Down]]));
        assert!(!restores(vec![vec![Down, Down], vec![]]), "walked on after a fall");
        assert!(!restores(vec![vec![Up], vec![]]), "retried without a fall");
        assert!(!restores(vec![vec![Up, Down, Down, Up]]), "walked past the end");
    }
}
