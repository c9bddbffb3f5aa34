//! One function for each value that a front end asks for.

use encoding_rs::Encoding;

use super::error::InputError;
use super::{list, thousands};
use crate::game::bridge::{Length, Side};
use crate::game::group::GroupName;
use crate::game::label;
use crate::game::ladder::{Height, Prize, PrizeList, Room, Seat, Share, Stakes, TeamNames, Weight};
use crate::game::names::{Name, NameLimit, Names, Players};
use crate::game::seed::{Seed, Source};

/// The answer to "try again?".
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Decision {
    Retry,
    Quit,
}

/// A whole number in ASCII or full-width digits, with an optional plus.
pub fn number(text: &str) -> Option<usize> {
    if let Ok(number) = text.parse() {
        return Some(number);
    }
    let narrow = |character: char| match character {
        '０'..='９' | '＋' => char::from_u32(character as u32 - 0xFEE0),
        other => Some(other),
    };
    label::trim(text).chars().map(narrow).collect::<Option<String>>()?.parse().ok()
}

/// The place, counted from 0, of a sheet or a column that is named by its number from 1.
pub fn place(text: &str) -> Option<usize> {
    number(text)?.checked_sub(1)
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

/// A prize list as typed, before the number of players says which of its readings counts.
pub fn prize_list(text: &str) -> Result<PrizeList, InputError> {
    let share = |entry: list::Entry| {
        let (text, repeat) = entry.into_repeat()?;
        let prize = Prize::typed(&text)?;
        match repeat.as_deref() {
            None => Ok(Share::Times(prize, 1)),
            Some("") => Ok(Share::Rest(prize)),
            Some(count) => number(count)
                .filter(|times| (1..=Names::MAX).contains(times))
                .map(|times| Share::Times(prize, times))
                .ok_or_else(|| InputError::Repeat(format!("{text}*{count}"))),
        }
    };
    let readings = thousands::readings(&list::split(text)?).into_iter();
    let readings = readings.map(|entries| entries.into_iter().map(share).collect());
    // A long row of numbers is too long as one amount, and is still a list.
    let (right, wrong): (Vec<Result<Vec<Share>, InputError>>, Vec<_>) =
        readings.partition(Result::is_ok);
    let readings = if right.is_empty() { wrong } else { right };
    Ok(PrizeList::new(text, readings.into_iter().collect::<Result<_, _>>()?)?)
}

/// Names in a rule, which need not be enough for a game.
pub fn some_names(texts: &[String]) -> Result<Vec<Name>, InputError> {
    Ok(texts.iter().map(|text| Name::restore(text)).collect::<Result<_, _>>()?)
}

/// People who are to be together or apart.
pub fn set(text: &str) -> Result<Vec<Name>, InputError> {
    let names = some_names(&list::texts(text)?)?;
    if names.len() < 2 { Err(InputError::SetOfOne) } else { Ok(names) }
}

/// A spreadsheet may write 3 as `3.0`.
pub fn weight(text: &str) -> Result<Weight, InputError> {
    let whole =
        text.split_once('.').filter(|(_, decimals)| decimals.bytes().all(|digit| digit == b'0'));
    let weight = number(whole.map_or(text, |(whole, _)| whole)).and_then(Weight::new);
    weight.ok_or_else(|| InputError::Weight(text.to_owned()))
}

/// `Ann=3,Ben=2`.
pub fn weights(text: &str) -> Result<Vec<(Name, Weight)>, InputError> {
    let pair = |entry: list::Entry| {
        let (name, tickets) = entry.into_pair()?;
        let tickets =
            weight(&tickets).map_err(|_| InputError::Weight(format!("{name}={tickets}")))?;
        Ok::<_, InputError>((Name::restore(&name)?, tickets))
    };
    list::split(text)?.into_iter().map(pair).collect()
}

/// What one of the words that `flag` takes stands for.
pub fn one_of<T: Copy>(
    flag: &'static str,
    text: &str,
    words: &[(&str, T)],
) -> Result<T, InputError> {
    let found = words.iter().find(|(word, _)| word.eq_ignore_ascii_case(label::trim(text)));
    let valid = Vec::from_iter(words.iter().map(|(word, _)| *word)).join(", ");
    found.map(|&(_, meaning)| meaning).ok_or(InputError::Choice { flag, text: text.into(), valid })
}

/// The name of a sheet or a column, as it is compared.
pub fn tidy(text: &str) -> String {
    label::compose(label::trim(text)).into_owned()
}

pub fn seed(text: &str) -> Result<Seed, InputError> {
    Seed::new(text, Source::Supplied).map_err(InputError::Seed)
}

pub fn rounds(text: &str) -> Result<usize, InputError> {
    number(text).filter(|&rounds| rounds > 0).ok_or(InputError::Rounds)
}

pub fn encoding(text: &str) -> Result<&'static Encoding, InputError> {
    // Windows' own names for its East Asian code pages are not labels on the web.
    let label = match text.trim().to_ascii_lowercase().as_str() {
        "cp949" | "ms949" | "uhc" => "euc-kr",
        "cp932" => "shift_jis",
        "cp936" => "gbk",
        "cp950" => "big5",
        _ => text,
    };
    Encoding::for_label_no_replacement(label.as_bytes())
        .ok_or_else(|| InputError::Encoding(text.to_owned()))
}

/// `old=new`. An old name that has `=` in it goes in quotes.
pub fn rename(text: &str) -> Result<(Name, Name), InputError> {
    let pair = match text.strip_prefix('"') {
        Some(quoted) => quoted.split_once("\"="),
        None => text.split_once(['=', '＝']),
    };
    let (old, new) = pair.ok_or_else(|| InputError::Rename(text.to_owned()))?;
    Ok((Name::restore(old)?, Name::new(new, NameLimit::Long)?))
}

/// Names of people who are to join a group.
pub fn new_names(text: &str) -> Result<Vec<Name>, InputError> {
    let names = list::texts(text)?.into_iter().map(|text| Name::new(&text, NameLimit::Long));
    Ok(names.collect::<Result<_, _>>()?)
}

/// `2,2,2`, or with spaces or hyphens between the blocks.
pub fn room(text: &str) -> Result<Room, InputError> {
    let parts = label::trim(text).split([',', '，', '-']);
    let blocks = parts.flat_map(|part| part.trim().split(' ')).map(number).collect::<Option<_>>();
    blocks.and_then(Room::new).ok_or_else(|| InputError::Room(text.to_owned()))
}

/// `ROW-PLACE`.
pub fn seat(text: &str) -> Result<Seat, InputError> {
    let numbers =
        text.split_once(['-', '－']).and_then(|(row, place)| number(row).zip(number(place)));
    numbers
        .and_then(|(row, place)| Seat::new(row, place))
        .ok_or_else(|| InputError::Seat(text.into()))
}

/// `Ann=1-3`.
pub fn sitter(text: &str) -> Result<(Name, Seat), InputError> {
    let (name, desk) =
        text.rsplit_once(['=', '＝']).ok_or_else(|| InputError::Seat(text.into()))?;
    Ok((Name::restore(name)?, seat(desk)?))
}

/// `COLUMN=VALUE`.
pub fn cell(text: &str) -> Result<(String, String), InputError> {
    let (column, cell) =
        text.split_once(['=', '＝']).ok_or_else(|| InputError::Cell(text.into()))?;
    Ok((tidy(column), label::clean(cell)?.into_owned()))
}

/// The two who are to change places.
pub fn two(text: &str) -> Result<[Name; 2], InputError> {
    let mut texts = list::texts(text)?;
    // The same name twice is one person, and no pair of namesakes.
    if texts.len() == 2 {
        texts.dedup();
    }
    some_names(&texts)?.try_into().map_err(|_| InputError::NotTwo(text.into()))
}

/// It is text by the same rules as a group's name.
pub fn title(text: &str) -> Result<String, InputError> {
    Ok(GroupName::new(text).ok_or(InputError::Title)?.as_str().to_owned())
}

pub fn team_names(text: &str) -> Result<TeamNames, InputError> {
    Ok(TeamNames::new(&list::texts(text)?)?)
}

/// Teams by their count (`4`), by their size (`4명씩`, `4 each`), by a count and a Korean word
/// that numbers them (`4모둠`), or by their names.
pub fn teams(text: &str) -> Result<Stakes, InputError> {
    let Some((count, word)) = counted(text) else {
        let names = team_names(text)?;
        // One name alone is more likely a count that was not understood.
        return if names.iter().len() > 1 {
            Ok(Stakes::NamedTeams(names))
        } else {
            Err(InputError::Teams)
        };
    };
    match word.to_lowercase().as_str() {
        "" | "팀" | "개" | "teams" => Ok(Stakes::Teams(count)),
        // With pairs, nobody is left over alone.
        "명" | "명씩" | "each" | "people" if count == 2 => Ok(Stakes::Pairs),
        "명" | "명씩" | "each" | "people" => Ok(Stakes::TeamSize(count)),
        _ if !word.is_ascii()
            && !word.contains([' ', '명', '개'])
            && (1..=Players::MAX).contains(&count) =>
        {
            let names: Vec<String> = (1..=count).map(|number| format!("{number}{word}")).collect();
            Ok(Stakes::NamedTeams(TeamNames::new(&names)?))
        }
        _ => Err(InputError::Teams),
    }
}

/// A number and what follows it, as in `4명씩`. A list is none.
pub fn counted(text: &str) -> Option<(usize, &str)> {
    let text = label::trim(text);
    let word = text.trim_start_matches(char::is_numeric);
    let count = number(&text[..text.len() - word.len()])?;
    (!word.contains(list::is_separator)).then(|| (count, word.trim_start()))
}

pub fn group_name(text: &str) -> Result<GroupName, InputError> {
    GroupName::new(text).ok_or(InputError::GroupName)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::game::ladder::{PrizeError, Stakes};
    use crate::game::names::NameError;
    use crate::testing::{self, cases};

    fn prizes(text: &str) -> Result<Vec<String>, InputError> {
        let prizes = Stakes::Listed(prize_list(text)?).prizes(&testing::names("a,b,c,d"))?;
        Ok(testing::words(prizes.as_slice()))
    }

    #[test]
    fn an_amount_is_one_prize() {
        for (text, expected) in [
            ("30,000원,꽝*", "30,000원 꽝 꽝 꽝"),
            ("$1,000,12,500원,x*", "$1,000 12,500원 x x"),
            ("1,500,2,500,3,500,4,500", "1,500 2,500 3,500 4,500"),
            ("5,000,100,000,1,050,000,꽝", "5,000 100,000 1,050,000 꽝"),
            ("12,500원*2,$1,250.50,x", "12,500원 12,500원 $1,250.50 x"),
            ("100,200,300,400", "100 200 300 400"),
            ("100,200,300,x*", "100 200 300 x"),
            ("100,200,300,400원", "100 200 300 400원"),
            ("001,002,003,000", "001 002 003 000"),
            ("꽝,5000,꽝,3000", "꽝 5000 꽝 3000"),
            ("꽝*2,500원,1", "꽝 꽝 500원 1"),
            ("30, 000원,x,y", "30 000원 x y"),
        ] {
            assert_eq!(prizes(text).map(|prizes| prizes.join(" ")), Ok(expected.into()), "{text}");
        }
        assert_eq!(
            prizes("30,000원,x,y"),
            Err(PrizeError::Mismatch { names: 4, prizes: 3 }.into())
        );
        assert_eq!(prize_list(&["100"; 28].join(",")).unwrap().total(28), 28);
    }

    #[test]
    fn weights_are_names_with_one_to_a_hundred_tickets() {
        let pair = |name: &str, tickets: usize| {
            (Name::restore(name).unwrap(), Weight::new(tickets).unwrap())
        };
        assert_eq!(weights("\"a,b\"=3, =1+1 = 100"), Ok(vec![pair("a,b", 3), pair("=1+1", 100)]));
        for wrong in ["a", "a=0", "a=101", "a=1.5"] {
            assert_eq!(weights(wrong), Err(InputError::Weight(wrong.into())));
        }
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
        fn a_written_list_reads_back(texts in prop::collection::vec("([a1,;，\"*＊' -]|000|050|500|\\PC){1,3}", 4)) {
            if let Ok(typed) = texts.iter().map(|text| Prize::typed(text)).collect::<Result<Vec<_>, _>>() {
                let written = crate::text::prize::as_list(&typed, crate::text::Lang::English).unwrap();
                prop_assert_eq!(prizes(written.text()).unwrap(), testing::words(&typed));
            }
            if let Ok(typed) = Names::from_texts(&texts, NameLimit::Long) {
                prop_assert_eq!(names(&list::join(typed.iter(), ","), NameLimit::Long), Ok(typed));
            }
        }
    }
}
