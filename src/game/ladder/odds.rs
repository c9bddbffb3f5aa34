//! The exact odds of the classic coin-flip ladder.

use super::Height;
use crate::game::names::Players;

/// For each starting rail, the chance of ending on each rail.
#[derive(Debug, Clone, PartialEq)]
pub struct Odds(Vec<Vec<f64>>);

/// One cell of the table: its starting and ending rail, and its probability.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Chance {
    pub rails: (usize, usize),
    pub probability: f64,
}

impl Odds {
    /// Rows are independent, so one path is a Markov chain that crosses a gap as often as the gap
    /// has a rung.
    pub fn classic(players: Players, height: Height) -> Self {
        // A gap has a rung if the gap before it has none and the coin says so.
        let rung_chances = std::iter::successors(Some(0.5), |before| Some((1.0 - before) / 2.0));
        let rung_chances: Vec<f64> = rung_chances.take(players.get() - 1).collect();
        Self((0..players.get()).map(|start| descend(start, &rung_chances, height)).collect())
    }

    pub fn rows(&self) -> &[Vec<f64>] {
        &self.0
    }

    /// What every cell would be on a fair ladder.
    pub fn fair(&self) -> f64 {
        1.0 / self.0.len() as f64
    }

    pub fn best(&self) -> Chance {
        self.first_where(|candidate, best| candidate > best)
    }

    pub fn worst(&self) -> Chance {
        self.first_where(|candidate, worst| candidate < worst)
    }

    fn first_where(&self, beats: impl Fn(f64, f64) -> bool) -> Chance {
        let cells = self.0.iter().enumerate().flat_map(|(start, ends)| {
            let cell = move |(end, &probability)| Chance { rails: (start, end), probability };
            ends.iter().enumerate().map(cell)
        });
        let first = Chance { rails: (0, 0), probability: self.0[0][0] };
        cells.fold(
            first,
            |held, cell| if beats(cell.probability, held.probability) { cell } else { held },
        )
    }
}

fn descend(start: usize, rung_chances: &[f64], height: Height) -> Vec<f64> {
    let mut on_rail = vec![0.0; rung_chances.len() + 1];
    on_rail[start] = 1.0;
    // What flows rightward into each rail, with nothing through the two outer walls.
    let mut inflow = vec![0.0; on_rail.len() + 1];
    for _ in 0..height.get() {
        let gaps = on_rail.iter().zip(&on_rail[1..]).zip(rung_chances);
        for (flow, ((left, right), chance)) in inflow[1..].iter_mut().zip(gaps) {
            *flow = chance * (left - right);
        }
        for (here, (entering, leaving)) in on_rail.iter_mut().zip(inflow.iter().zip(&inflow[1..])) {
            *here += entering - leaving;
        }
    }
    on_rail
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::ladder::Rows;

    fn odds(players: usize, height: usize) -> Odds {
        Odds::classic(Players::new(players).unwrap(), Height::new(height).unwrap())
    }

    #[test]
    fn the_first_of_four_on_five_rows() {
        let percent: Vec<String> =
            odds(4, 5).rows()[0].iter().map(|p| format!("{:.3}", p * 100.0)).collect();
        assert_eq!(percent, ["37.695", "33.105", "17.920", "11.279"]);
        assert_eq!(odds(4, 5).fair(), 0.25);
    }

    #[test]
    fn the_odds_are_those_of_every_possible_run_of_coins() {
        let mut counted = vec![vec![0.0; 5]; 5];
        for coins in 0..1_u32 << 12 {
            let flips: Vec<u8> = (0..12).map(|bit| (coins >> bit & 1) as u8).collect();
            let rows =
                Rows::flip(Players::new(5).unwrap(), Height::new(3).unwrap(), &mut flips.iter());
            (0..5).for_each(|start| counted[start][rows.follow(start)] += 1.0 / 4096.0);
        }
        assert_eq!(odds(5, 3).0, counted);
    }

    #[test]
    fn the_extremes_of_twelve_on_twelve_rows() {
        let odds = odds(12, 12);
        let percents = [odds.0[0][0], odds.best().probability, odds.worst().probability];
        assert_eq!(
            percents.map(|chance| format!("{:.3}", chance * 100.0)),
            ["26.861", "26.976", "0.003"]
        );
    }
}
