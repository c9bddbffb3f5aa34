//! What a cell looks like, whatever its heading says.

/// Rows of totals, averages and a gradebook's notes carry one of these.
const SUMMARY_WORDS: [&str; 26] = [
    "합계", "총계", "소계", "총원", "총점", "평균", "계", "총", "인원", "만점", "배점", "total",
    "totals", "subtotal", "grand", "sum", "average", "averages", "mean", "median", "count",
    "points", "possible", "date", "class", "반",
];
/// The line above a plain list often has one of these in it.
const TITLE_WORDS: [&str; 16] = [
    "명단",
    "목록",
    "명렬",
    "출석부",
    "참석",
    "불참",
    "참가자",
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

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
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

pub fn words(cell: &str) -> impl Iterator<Item = String> {
    cell.split(|character: char| !character.is_alphabetic())
        .filter(|word| !word.is_empty())
        .map(str::to_lowercase)
}

/// Whether it is a head count like `남 14명`, or every word is a label's: `Points Possible`, `합 계`.
pub fn is_summary_label(cell: &str) -> bool {
    let is_label = |word: &str| SUMMARY_WORDS.contains(&word);
    let ends_in_digit =
        |(count, _): (&str, &str)| count.ends_with(|last: char| last.is_ascii_digit());
    if !cell.is_ascii() && cell.split_once('명').is_some_and(ends_in_digit) {
        return true;
    }
    // Nearly every cell is a name, and this passes those without copying them.
    let first = cell.chars().next().map_or(' ', |first| first.to_ascii_lowercase());
    if cell.len() > 40 || !SUMMARY_WORDS.iter().any(|word| word.starts_with(first)) {
        return false;
    }
    let words: Vec<String> = words(cell).collect();
    let spaced_out = words.concat();
    is_label(&spaced_out)
        || spaced_out.strip_prefix('반').is_some_and(is_label)
        || words.iter().all(|word| is_label(word))
}

/// Whether a line reads as the title of the `following` lines and not as one of them.
pub fn is_title(line: &str, following: usize) -> bool {
    let is_marked =
        line.ends_with([':', '：']) || line.starts_with("# ") || line.starts_with("## ");
    let is_bracketed = [('[', ']'), ('<', '>'), ('【', '】')]
        .iter()
        .any(|&(open, close)| line.starts_with(open) && line.ends_with(close));
    let counts = line.ends_with(&format!("({following})")) && following > 2
        || line.contains(&format!("{following}명"));
    let has_word = words(line).any(|word| {
        TITLE_WORDS
            .iter()
            .any(|title| word == *title || (!title.is_ascii() && word.contains(title)))
    });
    let pairs = || line.chars().zip(line.chars().skip(1));
    let numbers_a_class = pairs()
        .any(|(digit, unit)| digit.is_ascii_digit() && matches!(unit, '반' | '조' | '팀' | '학'))
        && !line.contains(' ');
    let is_dated = line
        .split(|character: char| !character.is_ascii_digit())
        .any(|digits| digits.len() == 4 && digits.starts_with("20"))
        && line.contains(' ');
    is_marked
        || is_bracketed
        || counts
        || has_word
        || numbers_a_class
        || is_dated
        || line.contains(": ")
}
