//! The fair method: draw the outcome first, then lay rungs that lead to it.
//!
//! Every constant and every coin flip here is part of what a seed means, so none may change.

use super::{Height, Rows, RungRow};
use crate::game::coin::Coin;
use crate::game::names::Players;

/// Coin-flip rows tried for each row before the sort supplies one.
const TRIES_PER_ROW: usize = 8;
/// Trial sorts for one ladder. Each costs as much as the ladder, so this keeps the work linear.
const TRIAL_SORTS: usize = 48;
/// How often a ladder with a bare patch is laid at most.
const LAYINGS: usize = 8;

/// Rows that lead each rail to the foot `outcome[rail]`. The height must reach every order.
pub(super) fn lay(
    outcome: &[usize],
    players: Players,
    height: Height,
    coin: &mut impl Coin,
) -> Rows {
    let mut best = lay_once(outcome, players, height, coin);
    for _ in 1..LAYINGS {
        if bare_patches(&best, players) == 0 {
            break;
        }
        let again = lay_once(outcome, players, height, coin);
        if bare_patches(&again, players) < bare_patches(&best, players) {
            best = again;
        }
    }
    best
}

/// Empty rows, and neighbours with no rung between them: both make a ladder look rigged.
fn bare_patches(rows: &Rows, players: Players) -> usize {
    let rows = rows.as_slice();
    let unjoined = (0..players.get() - 1).filter(|&gap| !rows.iter().any(|row| row.rungs()[gap]));
    unjoined.count() + rows.iter().filter(|row| row.is_empty()).count()
}

fn lay_once(outcome: &[usize], players: Players, height: Height, coin: &mut impl Coin) -> Rows {
    let mut goals = Goals(outcome.iter().map(|&foot| foot as u16).collect());
    let mut rows = Vec::with_capacity(height.get());
    let mut trials = TRIAL_SORTS;
    for rows_below in (0..height.get()).rev() {
        // With a row for each player still to come, any order sorts and no trial is needed.
        let any_row_fits = rows_below >= players.get();
        if !any_row_fits && (trials == 0 || !goals.sorts_within(rows_below)) {
            break;
        }
        let fitting = (0..TRIES_PER_ROW).find_map(|_| {
            let row = non_empty_row(players, coin);
            let fits = any_row_fits || {
                trials = trials.saturating_sub(1);
                goals.after(&row).sorts_within(rows_below)
            };
            fits.then_some(row)
        });
        let row = fitting.unwrap_or_else(|| goals.sorting_row(players, goals.quickest().parity));
        goals = goals.after(&row);
        rows.push(row);
    }
    let rows_left = height.get() - rows.len();
    rows.into_iter().chain(sort_out(goals, players, rows_left)).collect()
}

/// Exactly `count` rows that bring everyone home. While rows are to spare, a row of the sort is
/// spread over two, so that the ladder does not end in empty ones.
fn sort_out(mut goals: Goals, players: Players, count: usize) -> impl Iterator<Item = RungRow> {
    let Sort { rows: needed, mut parity } = goals.quickest();
    let mut spare = count - needed;
    (0..count).map(move |_| {
        let mut row = goals.sorting_row(players, parity);
        let gaps: Vec<usize> = row.gaps().collect();
        if spare > 0 && gaps.len() > 1 {
            spare -= 1;
            row =
                RungRow::lay(players, |gap| gaps.binary_search(&gap).is_ok_and(|nth| nth % 2 == 0));
        } else {
            parity = 1 - parity;
        }
        row.carry(&mut goals.0);
        row
    })
}

fn non_empty_row(players: Players, coin: &mut impl Coin) -> RungRow {
    loop {
        let row = RungRow::flip(players, coin);
        if !row.is_empty() {
            return row;
        }
    }
}

/// For each rail, the foot that whoever is on it has to reach. Sorted, everyone is home.
#[derive(Clone)]
struct Goals(Vec<u16>);

/// An odd-even transposition sort, which orders n values in at most n rows.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Sort {
    rows: usize,
    /// Whether its first row uses the even gaps (0) or the odd ones (1).
    parity: usize,
}

impl Goals {
    fn after(&self, row: &RungRow) -> Self {
        let mut goals = self.clone();
        row.carry(&mut goals.0);
        goals
    }

    fn sorting_row(&self, players: Players, parity: usize) -> RungRow {
        RungRow::lay(players, |gap| gap % 2 == parity && self.0[gap] > self.0[gap + 1])
    }

    fn sort_from(&self, parity: usize) -> Sort {
        let mut goals = self.0.clone();
        let mut rows = 0;
        while !goals.is_sorted() {
            for pair in goals[(parity + rows) % 2..].chunks_exact_mut(2) {
                (pair[0], pair[1]) = (pair[0].min(pair[1]), pair[0].max(pair[1]));
            }
            rows += 1;
        }
        Sort { rows, parity }
    }

    fn quickest(&self) -> Sort {
        self.sort_from(0).min(self.sort_from(1))
    }

    fn sorts_within(&self, rows: usize) -> bool {
        (0..2).any(|parity| self.sort_from(parity).rows <= rows)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::ladder::tickets;
    use crate::testing::seed;

    fn ladders(players: usize, height: usize) -> impl Iterator<Item = Rows> {
        let players = Players::new(players).unwrap();
        let height = Height::new(height).unwrap();
        (0..500).map(move |number| {
            let seed = seed(&number.to_string());
            let order = tickets::ranking(&seed, &vec![1; players.get()]);
            lay(&super::super::permutation::invert(&order), players, height, &mut seed.coin())
        })
    }

    #[test]
    fn a_small_ladder_has_few_empty_rows() {
        let empty = |rows: Rows| rows.as_slice().iter().filter(|row| row.is_empty()).count();
        assert!(ladders(4, 5).map(empty).sum::<usize>() <= 500 * 5 / 100);
    }

    #[test]
    fn a_usual_ladder_has_no_bare_patch() {
        assert!(ladders(8, 12).all(|rows| bare_patches(&rows, Players::new(8).unwrap()) == 0));
    }
}
