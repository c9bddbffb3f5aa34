//! The keys that were pressed when a Korean keyboard (두벌식) sent a jamo or a syllable.

use std::time::{Duration, Instant};

use unicode_normalization::UnicodeNormalization;

use super::event::Event;

/// An arrow that follows a letter this closely is what made the input method let go of it.
const TOGETHER: Duration = Duration::from_millis(25);

const LEADS: [&str; 19] =
    ["r", "r", "s", "e", "e", "f", "a", "q", "q", "t", "t", "d", "w", "w", "c", "z", "x", "v", "g"];
const VOWELS: [&str; 21] = [
    "k", "o", "i", "o", "j", "p", "u", "p", "h", "hk", "ho", "hl", "y", "n", "nj", "np", "nl", "b",
    "m", "ml", "l",
];
const TAILS: [&str; 27] = [
    "r", "r", "rt", "s", "sw", "sg", "e", "f", "fr", "fa", "fq", "ft", "fx", "fv", "fg", "a", "q",
    "qt", "t", "t", "d", "w", "c", "z", "x", "v", "g",
];

/// An input method holds each letter back until the next key. If that is an arrow, the user has
/// given up on the letter, and it must not make a second move.
#[derive(Debug, Default)]
pub struct HeldLetter {
    held: Option<(char, Instant)>,
    has_advised: bool,
}

impl HeldLetter {
    pub fn hold(&mut self, letter: char, now: Instant) {
        self.held = Some((letter, now));
    }

    pub fn is_waiting(&self) -> bool {
        self.held.is_some()
    }

    /// The letter, if `next` shows that it was meant.
    pub fn release(&mut self, next: &Event, now: Instant) -> Option<char> {
        let is_fresh = now < self.held?.1 + TOGETHER;
        match next {
            Event::Tick | Event::Reply(_) if is_fresh => None,
            Event::Key(key) if is_fresh && key.is_arrow() => self.held.take().and(None),
            _ => self.held.take().map(|(letter, _)| letter),
        }
    }

    /// True once in a run.
    pub fn should_advise(&mut self) -> bool {
        !std::mem::replace(&mut self.has_advised, true)
    }
}

pub fn is_jamo(character: char) -> bool {
    matches!(character, 'ㄱ'..='ㅣ')
}

pub fn is_hangul(character: char) -> bool {
    is_jamo(character) || matches!(character, '가'..='힣')
}

/// The Latin letters behind a character, in lower case. An input method joins D and U into 여,
/// so there may be several. Anything that is not Hangul stands for itself.
pub fn keystrokes(character: char) -> Vec<char> {
    let keys = |jamo: char| {
        let pick = |table: &[&'static str], first: u32| {
            table.get((jamo as u32).checked_sub(first)? as usize).copied()
        };
        pick(&LEADS, 0x1100).or(pick(&VOWELS, 0x1161)).or(pick(&TAILS, 0x11A8))
    };
    let letters: Option<String> = std::iter::once(character).nfkd().map(keys).collect();
    letters
        .map_or_else(|| vec![character.to_ascii_lowercase()], |letters| letters.chars().collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn jamo_and_syllables_give_their_keys() {
        let typed: String = "ㅕㅇㄱㅂㅁㅊㄴㅃ 여 역 U?".chars().flat_map(keystrokes).collect();
        assert_eq!(typed, "udrqacsq du dur u?");
    }
}
