//! The keys that were pressed when a Korean keyboard (두벌식) sent a jamo or a syllable.

use unicode_normalization::UnicodeNormalization;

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
