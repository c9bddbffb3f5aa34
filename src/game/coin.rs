//! The only source of chance in a bridge, a rung or a swap.

use rand::rngs::ChaCha20Rng;
use rand::{Rng, SeedableRng};

pub trait Coin {
    /// `true` is 1 and `false` is 0.
    fn flip(&mut self) -> bool;
}

/// The lowest bit of each 32-bit word of a ChaCha20 key stream.
///
/// Only raw output is used, because rand's distributions change between its releases and a seed
/// must give the same game for good.
pub struct KeyedCoin(ChaCha20Rng);

impl KeyedCoin {
    pub fn new(key: [u8; 32]) -> Self {
        Self(ChaCha20Rng::from_seed(key))
    }

    /// The next word's remainder. For a few hundred people it is even to one part in millions.
    pub fn below(&mut self, count: usize) -> usize {
        self.0.next_u32() as usize % count
    }
}

impl Coin for KeyedCoin {
    fn flip(&mut self) -> bool {
        self.0.next_u32() & 1 == 1
    }
}

/// A test feeds its flips as `[1, 0, 0].iter()`.
#[cfg(test)]
impl Coin for std::slice::Iter<'_, u8> {
    fn flip(&mut self) -> bool {
        *self.next().expect("the test feeds enough flips") == 1
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn flips_are_the_low_bits_of_the_standard_key_stream() {
        // ChaCha20's words for a zero key start with the bytes 76, a0, 40, 53, bd, a0, a8, 8b.
        let mut coin = KeyedCoin::new([0; 32]);
        let flips: Vec<u8> = (0..8).map(|_| u8::from(coin.flip())).collect();
        assert_eq!(flips, [0, 0, 0, 1, 1, 0, 0, 1]);
    }
}
