//! One function for each value that a front end asks for.

use super::{InputError, list};
use crate::game::bridge::{Length, Side};
use crate::game::label;
use crate::game::ladder::{Height, LineUp, Prize, Prizes, Share};
use crate::game::names::{NameLimit, Names, Players};

/// The answer to "try again?".
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Decision {
    Retry,
    Quit,
}

/// A whole number in ASCII or full-width digits, with an optional plus.
pub fn number(text: &str) -> Option<usize> {
    let narrow = |character: char| match character {
        '０'..='９' | '＋' => char::from_u32(character as u32 - 0xFEE0),
        other => Some(other),
    };
    label::trim(text).chars().map(narrow).collect::<Option<String>>()?.parse().ok()
}

pub fn length(text: &str) -> Result<Length, InputError> {
    number(text).and_then(Length::new).ok_or(InputError::Length)
}

pub fn height(text: &str) -> Result<Height, InputError> {
    number(text).and_then(Height::new).ok_or(InputError::Height)
}

pub fn players(text: &str) -> Result<Players, InputError> {
    number(text).and_then(Players::new).ok_or(InputError::Players)
}

pub fn side(text: &str) -> Result<Side, InputError> {
    capital(text, Side::from_letter, InputError::Move)
}

pub fn decision(text: &str) -> Result<Decision, InputError> {
    let from_letter = |letter| match letter {
        'R' => Some(Decision::Retry),
        'Q' => Some(Decision::Quit),
        _ => None,
    };
    capital(text, from_letter, InputError::Retry)
}

fn capital<T>(
    text: &str,
    meaning: impl Fn(char) -> Option<T>,
    wrong: InputError,
) -> Result<T, InputError> {
    let Ok(letter) = label::trim(text).parse::<char>() else {
        return Err(wrong);
    };
    let capital = letter.to_ascii_uppercase();
    match meaning(capital) {
        Some(value) if capital == letter => Ok(value),
        Some(_) => Err(InputError::Lowercase(capital)),
        None => Err(wrong),
    }
}

pub fn names(text: &str, limit: NameLimit) -> Result<Names, InputError> {
    Ok(Names::from_texts(&list::texts(text)?, limit)?)
}

/// A prize list as typed, before the number of players says what "the rest" is.
pub fn shares(text: &str) -> Result<Vec<Share>, InputError> {
    let share = |entry: list::Entry| {
        let (text, repeat) = entry.into_repeat()?;
        let prize = Prize::new(&text)?;
        match repeat {
            None => Ok(Share::Times(prize, 1)),
            Some("") => Ok(Share::Rest(prize)),
            Some(count) => number(count)
                .filter(|times| (1..=Players::MAX).contains(times))
                .map(|times| Share::Times(prize, times))
                .ok_or_else(|| InputError::Repeat(format!("{text}*{count}"))),
        }
    };
    list::split(text)?.into_iter().map(share).collect()
}

pub fn line_up(names: Names, prizes: &str) -> Result<LineUp, InputError> {
    let prizes = Prizes::share_out(&shares(prizes)?, names.players())?;
    Ok(LineUp::new(names, prizes)?)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::game::ladder::PrizeError;
    use crate::game::names::NameError;
    use crate::testing::{self, cases};

    fn prizes(text: &str) -> Result<Vec<String>, InputError> {
        let line_up = line_up(testing::names("a,b,c,d"), text)?;
        Ok(line_up.prizes().iter().map(String::from).collect())
    }

    #[test]
    fn numbers_as_people_type_them() {
        for three in ["3", "03", "+3", "３", "＋３", " 3\r", "\u{FEFF}3"] {
            assert_eq!(length(three).map(Length::get), Ok(3), "{three}");
        }
        for wrong in ["", "2", "21", "3.5", "1e1", "0x3", "-1", "99999999999999", &"9".repeat(30)] {
            assert_eq!(length(wrong), Err(InputError::Length), "{wrong}");
        }
        assert_eq!(height("abc"), Err(InputError::Height));
    }

    #[test]
    fn moves_and_answers_are_capitals() {
        assert_eq!((side("U"), side(" D\r")), (Ok(Side::Up), Ok(Side::Down)));
        assert_eq!(side("u"), Err(InputError::Lowercase('U')));
        assert_eq!((side("UD"), side("R")), (Err(InputError::Move), Err(InputError::Move)));
        assert_eq!((decision("R"), decision("Q")), (Ok(Decision::Retry), Ok(Decision::Quit)));
        assert_eq!(decision("U"), Err(InputError::Retry));
    }

    #[test]
    fn names_as_people_type_them() {
        let read = |text| names(text, NameLimit::Short);
        assert_eq!(read("pobi, honux"), Ok(testing::names("pobi,honux")));
        assert_eq!(read("a,b,"), Ok(testing::names("a,b")));
        assert_eq!(read("민수,민수,지영"), Err(NameError::Duplicate("민수".into()).into()));
        assert_eq!(read("all,b"), Err(NameError::Reserved("all".into()).into()));
        assert_eq!(read(""), Err(NameError::Count(0).into()));
    }

    #[test]
    fn a_star_repeats_a_prize_outside_quotes() {
        assert_eq!(prizes("커피*2,꽝*").unwrap(), ["커피", "커피", "꽝", "꽝"]);
        assert_eq!(prizes(r#""a*2","5,000" * ２,a*b"#).unwrap(), ["a*2", "5,000", "5,000", "a*b"]);
    }

    #[test]
    fn wrong_prizes_say_what_is_wrong() {
        assert_eq!(prizes("a,b"), Err(PrizeError::Mismatch { names: 4, prizes: 2 }.into()));
        assert_eq!(prizes(""), Err(PrizeError::Mismatch { names: 4, prizes: 0 }.into()));
        for wrong in ["x*0", "x*-1", "x*99999999999"] {
            assert_eq!(prizes(wrong), Err(InputError::Repeat(wrong.into())));
        }
    }

    proptest! {
        #![proptest_config(cases(500))]

        #[test]
        fn a_number_is_digits_and_nothing_else(text in "[0-9０-９+＋ .ex-]{0,24}|.{0,6}") {
            let digits = label::trim(&text).trim_start_matches(['+', '＋']);
            prop_assert!(number(&text).is_none() || digits.chars().all(char::is_numeric));
        }

        #[test]
        fn any_text_gives_clean_values_or_an_error(text in "([a가1,;、\"*\t\r\n ]|.){0,24}") {
            if let Ok(names) = names(&text, NameLimit::Long) {
                prop_assert!(names.iter().all(|name| label::clean(name).as_deref() == Ok(name)));
            }
            prop_assert!(prizes(&text).ok().is_none_or(|prizes| prizes.len() == 4));
        }

        #[test]
        fn a_written_list_reads_back(texts in prop::collection::vec("([a1,;，\"*＊' -]|\\PC){1,4}", 4)) {
            if let Ok(typed) = Prizes::from_texts(&texts) {
                prop_assert_eq!(prizes(&list::join_runs(typed.iter(), ",")).unwrap(), typed.iter().collect::<Vec<_>>());
            }
            if let Ok(typed) = Names::from_texts(&texts, NameLimit::Long) {
                prop_assert_eq!(names(&list::join(typed.iter(), ","), NameLimit::Long), Ok(typed));
            }
        }
    }
}
