//! What a heading says about its column.

use super::cells::words;

/// A heading is looked for this far down a block, past any title rows.
pub const TITLE_ROWS: usize = 12;

const NAME_WORDS: [&str; 7] = ["이름", "성명", "성함", "姓名", "名字", "氏名", "名前"];
const PEOPLE: [&str; 22] = [
    "학생",
    "참가자",
    "참여자",
    "참석자",
    "응모자",
    "신청자",
    "직원",
    "사원",
    "팀원",
    "회원",
    "명단",
    "student",
    "player",
    "participant",
    "member",
    "attendee",
    "guest",
    "employee",
    "entrant",
    "pupil",
    "person",
    "who",
];
/// Before "name" these still mean the person's own.
const OWN: [&str; 12] = [
    "your",
    "full",
    "real",
    "legal",
    "user",
    "the",
    "enter",
    "본인",
    "본인의",
    "당신의",
    "귀하의",
    "한글",
];
const PHONES: [&str; 6] = ["phone", "mobile", "전화", "휴대폰", "핸드폰", "연락처"];
const NUMBERS: [&str; 6] = ["id", "no", "number", "num", "순번", "연번"];
const OTHERS: [&str; 21] = [
    "email",
    "mail",
    "role",
    "team",
    "group",
    "score",
    "grade",
    "note",
    "notes",
    "status",
    "department",
    "이메일",
    "팀",
    "조",
    "비고",
    "메모",
    "부서",
    "소속",
    "성별",
    "점수",
    "역할",
];

/// How surely a column holds the people's names, the surest first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum HeadingKind {
    Name,
    FirstName,
    LastName,
    /// `Student`, `참가자`, or a nickname.
    Person,
    /// The name of something, which may not be the person: `Team name`, `보호자 성명`.
    SomeName,
}

/// What a column of numbers counts, by its heading.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Numbering {
    /// `번호`, `학번` or `Student ID`.
    People,
    /// A pupil's number counts within these.
    Classes,
    Phones,
    /// `No`, `Order ID` or `주문번호`.
    Rows,
}

/// Spreadsheets space headings out (`성 명`) and annotate them (`이름(필수)`, `Name:`).
pub fn key(cell: &str) -> String {
    let word = cell.split('(').next().unwrap_or(cell);
    word.chars()
        .filter(|character| character.is_alphanumeric())
        .flat_map(char::to_lowercase)
        .collect()
}

fn is_person(word: &str) -> bool {
    PEOPLE.contains(&word.trim_end_matches(['s', '의']))
}

pub fn says(cell: &str) -> Option<HeadingKind> {
    let key = Some(cell).filter(|cell| cell.len() < 400).map(key)?;
    if let Some(at) = NAME_WORDS.iter().filter_map(|word| key.find(word)).min() {
        // A form numbers its questions: `2.`, `Q2`.
        let owner = key[..at]
            .trim_start_matches(|character: char| character == 'q' || character.is_ascii_digit());
        let is_own = ["", "お"].contains(&owner)
            || is_person(owner)
            || OWN.iter().any(|own| owner.ends_with(own));
        return Some(if is_own { HeadingKind::Name } else { HeadingKind::SomeName });
    }
    match key.trim_end_matches(|character: char| character.is_ascii_digit()) {
        "성" | "姓" | "surname" | "lastname" | "familyname" => Some(HeadingKind::LastName),
        "名" | "firstname" | "givenname" | "forename" => Some(HeadingKind::FirstName),
        "fullname" | "realname" | "studentname" => Some(HeadingKind::Name),
        "displayname" | "nickname" | "닉네임" | "별명" => Some(HeadingKind::Person),
        key if is_person(key.trim_end_matches("명단").trim_end_matches('명')) || key == "명단" =>
        {
            // `Student #` and `Player 1` are no headings of names.
            let is_numbered = cell.contains(|mark: char| mark == '#' || mark.is_ascii_digit());
            (!is_numbered).then_some(HeadingKind::Person)
        }
        _ => says_in_english(&Vec::from_iter(words(&cell.split('(').next()?.to_lowercase()))),
    }
}

/// Whether no cell of the data would read like this.
pub fn surely_says_name(cell: &str) -> bool {
    says(cell).is_some_and(|says| says <= HeadingKind::LastName)
}

/// The words around "name" say whose it is.
fn says_in_english(words: &[&str]) -> Option<HeadingKind> {
    let at = words.iter().position(|&word| word == "name" || word == "names")?;
    let word = |offset: isize| words.get(at.checked_add_signed(offset)?).copied();
    let is_own =
        |word: Option<&str>| word.is_none_or(|word| OWN.contains(&word) || is_person(word));
    let before = if word(-1) == Some("s") { -2 } else { -1 };
    Some(match word(before) {
        _ if word(1) == Some("of") && !words.last().is_some_and(|last| is_person(last)) => {
            HeadingKind::SomeName
        }
        Some("last" | "family") if word(before - 1) == Some("and") => HeadingKind::Name,
        Some("first" | "given") if is_own(word(before - 1)) => HeadingKind::FirstName,
        Some("last" | "family") if is_own(word(before - 1)) => HeadingKind::LastName,
        owner if is_own(owner) => HeadingKind::Name,
        _ => HeadingKind::SomeName,
    })
}

pub fn numbering(cell: &str) -> Option<Numbering> {
    let key = key(cell);
    let numbered = ["id", "number", "no", "번호"].iter().find_map(|word| key.strip_suffix(word));
    let is_of_people = numbered.or(cell.contains('#').then_some(&key)).is_some_and(|owner| {
        is_person(owner) || owner.ends_with("user") || ["author", "출석"].contains(&owner)
    });
    let is_a_number = |word: &str| NUMBERS.contains(&word) || word.ends_with("번호");
    match key.as_str() {
        key if is_of_people || ["번호", "학번", "사번"].contains(&key) => {
            Some(Numbering::People)
        }
        "반" | "분반" | "학반" | "학급" | "학년" | "class" => Some(Numbering::Classes),
        key if PHONES.iter().any(|word| key.contains(word)) => Some(Numbering::Phones),
        _ if cell.contains('#') || words(&cell.to_lowercase()).any(is_a_number) => {
            Some(Numbering::Rows)
        }
        _ => None,
    }
}

/// Whether the cell is a usual heading of a column that holds no names.
pub fn is_usual(cell: &str) -> bool {
    let key = key(cell);
    let is_numbering = matches!(numbering(&key), Some(Numbering::People | Numbering::Classes));
    cell == "#" || is_numbering || [&NUMBERS[..], &PHONES, &OTHERS].concat().contains(&key.as_str())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_heading_says_whose_name_it_is() {
        let kinds: [(Option<HeadingKind>, &[&str]); 6] = [
            (
                Some(HeadingKind::Name),
                &[
                    "성 명",
                    "이름(필수)",
                    "성함을 적어주세요",
                    "학생 이름",
                    "What is your name?",
                    "Name2",
                    "Name (Original Name)",
                    "full_name",
                    "Student's name",
                    "First and last name",
                ],
            ),
            (Some(HeadingKind::FirstName), &["first_name", "Attendee first name"]),
            (Some(HeadingKind::LastName), &["Surname", "성", "Last Name"]),
            (Some(HeadingKind::Person), &["Students", "참가자 명단", "직원명", "displayname"]),
            (
                Some(HeadingKind::SomeName),
                &["Team name", "보호자 성명", "Buyer first name", "Name of your school"],
            ),
            (
                None,
                &[
                    "Username",
                    "Student #",
                    "Student ID",
                    "Player 1",
                    "Attended participants",
                    "Mira",
                ],
            ),
        ];
        for (expected, cells) in kinds {
            for cell in cells {
                assert_eq!(says(cell), expected, "{cell}");
            }
        }
    }
}
