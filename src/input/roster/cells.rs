//! What a cell looks like, whatever its heading says.

/// Rows of totals, averages and a gradebook's notes carry one of these.
const SUMMARY_WORDS: [&str; 26] = [
    "합계", "총계", "소계", "총원", "총점", "평균", "계", "총", "인원", "만점", "배점", "total",
    "totals", "subtotal", "grand", "sum", "average", "averages", "mean", "median", "count",
    "points", "possible", "date", "class", "반",
];
/// The line above a plain list often has one of these in it.
const TITLE_WORDS: [&str; 17] = [
    "명단",
    "목록",
    "명렬",
    "출석부",
    "참석",
    "불참",
    "참가자",
    "학생",
    "list",
    "roster",
    "participants",
    "attendees",
    "attending",
    "absent",
    "members",
    "students",
    "players",
];

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Blank,
    /// A number, a time, a date or a code like `U1042`.
    Figure,
    Address,
    Words,
}

pub fn is_address(cell: &str) -> bool {
    cell.split_once('@').is_some_and(|(user, host)| !user.is_empty() && !host.is_empty())
        && !cell.contains([' ', ','])
}

pub fn kind(cell: &str) -> Kind {
    let is_figure = || {
        let digits = cell.chars().filter(|character| character.is_numeric()).count();
        let is_wordy = |character: &char| {
            character.is_ascii_alphabetic() || (!character.is_ascii() && !character.is_numeric())
        };
        cell.chars().filter(is_wordy).nth(digits.saturating_sub(1)).is_none()
    };
    match cell {
        "" => Kind::Blank,
        _ if is_address(cell) => Kind::Address,
        _ if is_figure() => Kind::Figure,
        _ => Kind::Words,
    }
}

pub fn looks_like_a_name(cell: &str) -> bool {
    kind(cell) == Kind::Words && !cell.contains("://") && cell.split_whitespace().nth(7).is_none()
}

/// Up to three words with nothing in them but letters and the marks of names.
pub fn is_short_name(cell: &str) -> bool {
    let is_in_names = |character: char| character.is_alphabetic() || " .,-'".contains(character);
    cell.chars().all(is_in_names) && cell.split(' ').nth(3).is_none() && !cell.ends_with('.')
}

/// The name that a line may be, without a remark in words after it.
pub fn name_in(line: &str) -> Option<&str> {
    let (name, remark) = line.split_once(['(', ':']).unwrap_or((line, line));
    let name = name.trim_end();
    let is_full_name = name.is_ascii() && name.contains(' ') && !is_sentence(name);
    let is_name = is_short_name(name) && (is_full_name || !is_title(name, usize::MAX));
    (is_name && remark.contains(char::is_alphabetic)).then_some(name)
}

/// `Count me in`: only the first word has a capital.
pub fn is_sentence(cell: &str) -> bool {
    cell.starts_with(char::is_uppercase)
        && cell.rsplit_once(' ').is_some_and(|(_, last)| last.starts_with(char::is_lowercase))
}

/// Whether it is a formula or an error in place of a value, or has what is left of JSON in it.
pub fn has_syntax(cell: &str) -> bool {
    let is_error = cell.starts_with('#') && (cell == "#N/A" || cell.ends_with(['!', '?']));
    is_error
        || cell == "=?"
        || cell.starts_with("[\"")
        || cell.starts_with("{\"")
        || matches!(cell, "[" | "]" | "{" | "}")
}

pub fn words(cell: &str) -> impl Iterator<Item = &str> {
    // The general test is slow for Hangul.
    let is_letter = |letter: char| ('가'..='힣').contains(&letter) || letter.is_alphabetic();
    cell.split(move |character| !is_letter(character)).filter(|word| !word.is_empty())
}

/// Whether it is a head count like `남 14명`, or every word is a label's: `Points Possible`, `합 계`.
pub fn is_summary_label(cell: &str) -> bool {
    let is_label = |word: &str| {
        let word = word.strip_prefix('반').filter(|rest| !rest.is_empty()).unwrap_or(word);
        SUMMARY_WORDS.iter().any(|known| known.eq_ignore_ascii_case(word))
    };
    let counts =
        || cell.split_once('명').is_some_and(|(count, _)| count.ends_with(char::is_numeric));
    let is_spaced_out = || cell.contains(' ') && is_label(&String::from_iter(words(cell)));
    let is_all_labels = words(cell).all(is_label) && words(cell).next().is_some();
    let is_korean_label = !cell.is_ascii() && (counts() || is_spaced_out());
    (is_all_labels || is_korean_label) && cell.len() <= 40 && !numbers_a_class(cell)
}

fn numbers_a_class(cell: &str) -> bool {
    let unit = cell.trim_start_matches(|digit: char| digit.is_ascii_digit());
    unit.len() < cell.len() && ["반", "조", "팀", "모둠", "학년"].contains(&unit)
}

/// `Absent:`, `[Blue]`, `# Guests` or `2반`.
pub fn is_marked_as_title(line: &str) -> bool {
    let is_bracketed = [('[', ']'), ('<', '>'), ('【', '】')]
        .iter()
        .any(|&(open, close)| line.starts_with(open) && line.ends_with(close));
    is_bracketed
        || numbers_a_class(line)
        || line.ends_with([':', '：'])
        || line.starts_with("# ")
        || line.starts_with("## ")
}

/// Whether a line reads as the title of the `following` lines and not as one of them.
pub fn is_title(line: &str, following: usize) -> bool {
    let counts = line.ends_with(&format!("({following})")) && following > 2
        || line.contains(&format!("{following}명"));
    let is_in = |word: &str, title: &str| {
        word.eq_ignore_ascii_case(title) || (!title.is_ascii() && word.contains(title))
    };
    let has_word = words(line).any(|word| TITLE_WORDS.iter().any(|title| is_in(word, title)));
    let follows_digit = |(at, _): (usize, &str)| line[..at].ends_with(char::is_numeric);
    let has_class = line.match_indices(['반', '조', '팀', '학']).any(follows_digit);
    let mut numbers = line.split(|character: char| !character.is_ascii_digit());
    let has_year = numbers.any(|digits| digits.len() == 4 && digits.starts_with("20"));
    let has_number = if line.contains(' ') { has_year } else { has_class };
    is_marked_as_title(line) || counts || has_word || has_number || line.contains(": ")
}

/// Hangul syllables and Chinese characters.
pub fn is_east_asian(text: &str) -> bool {
    text.chars().all(|character| matches!(character, '가'..='힣' | '\u{4E00}'..='\u{9FFF}'))
}

/// A message from a chat, or three and more Korean names in a row.
pub fn is_more_than_a_name(cell: &str) -> bool {
    let names = cell.split(' ').filter(|word| is_east_asian(word) && word.chars().count() == 3);
    let is_message = cell.contains([':', '!']) && !cell.contains("://");
    is_message || cell.matches(" / ").count() > 1 || names.count() > 2
}
