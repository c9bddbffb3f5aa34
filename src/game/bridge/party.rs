//! A party's points, in one game and over rematches.

use std::cmp::Reverse;

use crate::game::names::Names;

const FIRST_ACROSS_A_PANEL: i64 = 1;
const CROSSING: i64 = 3;
const SLIP: i64 = -1;

/// The points of one game, in turn order.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Points {
    /// How many panels someone has crossed.
    frontier: usize,
    scores: Vec<i64>,
}

/// The points of all finished games, in the order in which the party was named.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Scoreboard {
    party: Names,
    totals: Vec<i64>,
    games: usize,
}

impl Points {
    pub fn restore(frontier: usize, scores: Vec<i64>) -> Self {
        Self { frontier, scores }
    }

    pub fn frontier(&self) -> usize {
        self.frontier
    }

    pub fn of(&self, turn: usize) -> i64 {
        self.scores.get(turn).copied().unwrap_or(0)
    }

    fn add(&mut self, turn: usize, points: i64) {
        self.scores.resize(self.scores.len().max(turn + 1), 0);
        self.scores[turn] += points;
    }

    pub(super) fn note_panel(&mut self, turn: usize, step: usize, is_last: bool) {
        if step >= self.frontier {
            self.frontier = step + 1;
            self.add(turn, FIRST_ACROSS_A_PANEL + if is_last { CROSSING } else { 0 });
        }
    }

    pub(super) fn note_slip(&mut self, turn: usize) {
        self.add(turn, SLIP);
    }
}

impl Scoreboard {
    pub fn new(party: Names) -> Self {
        let totals = vec![0; party.count()];
        Self { party, totals, games: 0 }
    }

    pub fn party(&self) -> &Names {
        &self.party
    }

    /// The number of the game that is being played, from 1.
    pub fn game_number(&self) -> usize {
        self.games + 1
    }

    /// Who takes this turn of the current game. The starter moves on by one with each rematch.
    pub fn member(&self, turn: usize) -> usize {
        (turn + self.games) % self.party().count()
    }

    pub fn turn_order(&self) -> Names {
        self.party().arranged(|names| names.rotate_left(self.member(0)))
    }

    /// A member's points, the current game included.
    pub fn total(&self, member: usize, current: &Points) -> i64 {
        let count = self.party.count();
        let turn = (member + count - self.member(0)) % count;
        self.totals[member] + current.of(turn)
    }

    /// The members by their totals, the best first.
    pub fn ranking(&self, current: &Points) -> Vec<usize> {
        let mut members: Vec<usize> = (0..self.party.count()).collect();
        members.sort_by_key(|&member| Reverse(self.total(member, current)));
        members
    }

    pub fn finish_game(&mut self, points: &Points) {
        for member in 0..self.party.count() {
            self.totals[member] = self.total(member, points);
        }
        self.games += 1;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{bridge_game, names, play};

    #[test]
    fn a_new_panel_is_one_the_crossing_three_and_a_slip_costs_one() {
        // a crosses the first panel and guesses wrong, b slips, and c takes the other two.
        let game = play(bridge_game(Some(names("a,b,c"))), "UURDRUDD");
        assert_eq!([0, 1, 2].map(|turn| game.points().of(turn)), [1, -1, 5]);
    }

    #[test]
    fn scores_run_over_rematches_and_the_starter_rotates() {
        let mut board = Scoreboard::new(names("a,b,c"));
        board.finish_game(play(bridge_game(Some(board.turn_order())), "UURUDD").points());
        assert_eq!((board.turn_order(), board.game_number()), (names("b,c,a"), 2));
        let second = play(bridge_game(Some(board.turn_order())), "UDD");
        assert_eq!([0, 1, 2].map(|member| board.total(member, second.points())), [1, 11, 0]);
        assert_eq!(board.ranking(second.points()), [1, 0, 2]);
    }
}
