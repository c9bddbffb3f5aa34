//! The text from which a whole game follows.

use rand::rngs::ChaCha20Rng;
use rand::{Rng, SeedableRng};
use sha2::{Digest, Sha256};

use super::coin::KeyedCoin;
use super::label::{self, Forbidden};

/// Crockford's base 32, which leaves out the letters that are misread: i, l, o and u.
const ALPHABET: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Seed {
    text: String,
    source: Source,
    /// A further part that is never shown, used only by a draw with private rules. Without it,
    /// anyone could try lists of people on the seed until one gave the result.
    secret: Option<String>,
}

/// Whoever supplies a seed can know the game in advance, so a seed remembers where it came from.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Source {
    Supplied,
    Random,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum SeedError {
    Empty,
    Forbidden(Forbidden),
}

/// What one player adds to a seed.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Word(String);

impl Word {
    /// Whoever typed the only word would know the whole seed.
    pub const FEWEST: usize = 2;
    pub const MAX_CHARACTERS: usize = 20;

    /// A `+` would let one word pass for two.
    pub fn new(text: &str) -> Option<Self> {
        let word =
            label::clean(text).ok().filter(|word| !word.is_empty() && !word.contains('+'))?;
        label::fits(&word, Self::MAX_CHARACTERS).then(|| Self(word.into_owned()))
    }
}

impl Seed {
    pub fn new(text: &str, source: Source) -> Result<Self, SeedError> {
        let text = label::clean(text).map_err(SeedError::Forbidden)?.into_owned();
        if text.is_empty() {
            return Err(SeedError::Empty);
        }
        Ok(Self { text, source, secret: None })
    }

    /// A stored seed, if both of its parts are harmless. One that was supplied has no secret.
    pub fn restore(text: &str, source: Source, secret: Option<String>) -> Option<Self> {
        label::check(secret.as_deref().unwrap_or_default()).ok()?;
        let seed = Self::new(text, source).ok()?;
        (secret.is_none() || !seed.is_supplied()).then(|| seed.with_secret(secret))
    }

    /// Spells 60 bits so that they can be read aloud, like `7kq2-m9xd-4tfa`.
    fn spell(bits: u64) -> Self {
        let letter = |index: u32| char::from(ALPHABET[(bits >> (5 * index)) as usize % 32]);
        let groups = [0..4, 4..8, 8..12].map(|group| group.map(letter).collect::<String>());
        Self { text: groups.join("-"), source: Source::Random, secret: None }
    }

    pub fn as_str(&self) -> &str {
        &self.text
    }

    pub fn secret(&self) -> Option<&str> {
        self.secret.as_deref()
    }

    pub fn with_secret(self, secret: Option<String>) -> Self {
        Self { secret, ..self }
    }

    /// What the tickets are made from: `seed/secret`, or else the seed.
    pub fn in_full(&self) -> Self {
        let text = [Some(self.as_str()), self.secret()]
            .into_iter()
            .flatten()
            .collect::<Vec<_>>()
            .join("/");
        Self { text, source: self.source, secret: None }
    }

    pub fn is_supplied(&self) -> bool {
        self.source == Source::Supplied
    }

    pub fn coin(&self) -> KeyedCoin {
        KeyedCoin::new(Sha256::digest(&self.text).into())
    }

    /// The seed that everyone has had a hand in: `seed+word+word`.
    pub fn with_words(&self, words: &[Word]) -> Self {
        let text = words.iter().fold(self.text.clone(), |text, word| text + "+" + &word.0);
        // A part that they cannot see would take that from them.
        Self { text, source: self.source, secret: None }
    }

    /// The seed of what is left to chance once people have been swapped: `seed#swapped`.
    pub fn after_swaps(&self) -> Self {
        Self { text: format!("{}#swapped", self.text), ..self.clone() }
    }

    /// The seed of a draw's attempt or a journey's stage: itself first, and then `seed#2`.
    pub fn nth(&self, number: usize) -> Self {
        match number {
            ..=1 => self.clone(),
            _ => Self { text: format!("{}#{number}", self.text), ..self.clone() },
        }
    }
}

/// The seeds of one run: the supplied one first, if any, and then fresh ones.
pub struct Seeds {
    supplied: Option<Seed>,
    fresh: ChaCha20Rng,
    secrets: ChaCha20Rng,
}

impl Seeds {
    pub fn new(supplied: Option<Seed>, entropy: [u8; 32]) -> Self {
        let secrets = ChaCha20Rng::from_seed(Sha256::digest(entropy).into());
        Self { supplied, fresh: ChaCha20Rng::from_seed(entropy), secrets }
    }

    pub fn take(&mut self) -> Seed {
        self.supplied.take().unwrap_or_else(|| {
            let secret = Seed::spell(self.secrets.next_u64()).text;
            Seed::spell(self.fresh.next_u64()).with_secret(Some(secret))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::seed;

    #[test]
    fn a_seed_is_trimmed_composed_and_never_empty() {
        assert_eq!(seed(" \u{1100}\u{1161} ").as_str(), "가");
        assert_eq!(Seed::new("  ", Source::Supplied), Err(SeedError::Empty));
    }

    #[test]
    fn words_and_attempts_extend_a_seed() {
        let words = [" 사과 ", "pear"].map(|word| Word::new(word).unwrap());
        assert_eq!(seed("x").with_words(&words), seed("x+사과+pear"));
        assert_eq!([1, 2].map(|number| seed("x").nth(number)), [seed("x"), seed("x#2")]);
        assert_eq!(["", "a+b", &"a".repeat(21)].map(Word::new), [None, None, None]);
    }

    #[test]
    fn a_seed_that_people_have_chosen_has_no_secret() {
        let random = Seeds::new(None, [7; 32]).take();
        assert!(random.secret().is_some_and(|secret| secret != random.as_str()));
        assert_eq!(random.with_words(&[Word::new("pear").unwrap()]).secret(), None);
        assert_eq!(Seed::restore("x", Source::Supplied, Some("y".into())), None);
    }

    #[test]
    fn a_fresh_seed_spells_sixty_bits() {
        assert_eq!(Seed::spell(1).as_str(), "1000-0000-0000");
        assert_eq!(Seed::spell((1 << 60) - 1).as_str(), "zzzz-zzzz-zzzz");
    }

    #[test]
    fn a_supplied_seed_serves_the_first_game_only() {
        let mut seeds = Seeds::new(Some(seed("friday")), [7; 32]);
        assert_eq!(seeds.take(), seed("friday"));
        let second = seeds.take();
        let third = seeds.take();
        assert!(!second.is_supplied());
        assert_ne!(second, third);
    }
}
