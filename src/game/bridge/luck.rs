//! A game's falls and steps, counted apart: guesses are luck, and slips are lapses of memory.

/// First steps onto panels that nobody had seen.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Guesses {
    pub right: usize,
    pub wrong: usize,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Luck {
    pub guesses: Guesses,
    /// Falls at steps whose safe side was already known.
    pub slips: usize,
}

impl Guesses {
    pub fn total(self) -> usize {
        self.right + self.wrong
    }

    /// The exact chance that a fair coin gets at least this many right.
    pub fn chance_of_as_many(self) -> f64 {
        self.chance_of_at_least(self.right)
    }

    /// The same for at least this many wrong.
    pub fn chance_of_as_few(self) -> f64 {
        self.chance_of_at_least(self.wrong)
    }

    fn chance_of_at_least(self, count: usize) -> f64 {
        let total = self.total();
        let ways: u64 = (count..=total).map(|hits| choose(total, hits)).sum();
        ways as f64 / (1_u64 << total) as f64
    }
}

fn choose(from: usize, count: usize) -> u64 {
    (0..count).fold(1, |ways, taken| ways * (from - taken) as u64 / (taken + 1) as u64)
}

impl Luck {
    /// Steps are uncovered in order, one for each guess, so the first unseen one is their total.
    pub(super) fn is_known(self, step: usize) -> bool {
        step < self.guesses.total()
    }

    pub(super) fn note(&mut self, step: usize, held: bool) {
        match (self.is_known(step), held) {
            (true, true) => {}
            (true, false) => self.slips += 1,
            (false, true) => self.guesses.right += 1,
            (false, false) => self.guesses.wrong += 1,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_chance_is_the_binomial_tail() {
        let chance = |right, wrong| Guesses { right, wrong }.chance_of_as_many();
        assert_eq!(chance(3, 0), 1.0 / 8.0);
        assert_eq!(chance(6, 2), 37.0 / 256.0);
        assert_eq!(chance(0, 20), 1.0);
        assert_eq!(chance(20, 0), 1.0 / 1_048_576.0);
    }
}
