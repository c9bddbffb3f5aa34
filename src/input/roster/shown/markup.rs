//! What a file's syntax puts around a name, and is no part of it.

use crate::game::label;

/// Whether a spreadsheet could run the cell. A plain number with a sign is harmless.
pub fn could_be_formula(cell: &str) -> bool {
    cell.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
        && !cell.parse().is_ok_and(f64::is_finite)
}

/// Whether an apostrophe before the cell is there to keep a spreadsheet from changing it.
fn needs_apostrophe(cell: &str) -> bool {
    let is_numeric = |character: char| character.is_ascii_digit() || "+-/:.eE".contains(character);
    could_be_formula(cell) || (cell.chars().all(is_numeric) && cell.contains(char::is_numeric))
}

/// A cell of a text file without its quotes, its spreadsheet apostrophe, and Markdown's link and bold.
pub fn bare(cell: &str) -> &str {
    let cell = unquoted(cell);
    match cell.strip_prefix('\'') {
        Some(guarded) if needs_apostrophe(guarded) => guarded,
        _ => unbolded(unlinked(unbolded(cell))),
    }
}

/// Drops the quotes that the CSV reader leaves on ` "a"` and on Excel's `="a"`.
fn unquoted(cell: &str) -> &str {
    let trimmed = label::trim(cell);
    let opened = trimmed.strip_prefix(if trimmed.len() == cell.len() { "=\"" } else { "\"" });
    opened.and_then(|rest| rest.strip_suffix('"')).unwrap_or(trimmed)
}

fn unbolded(cell: &str) -> &str {
    let inside = cell.strip_prefix("**").and_then(|rest| rest.strip_suffix("**"));
    inside.filter(|text| !text.is_empty() && !text.contains('*')).unwrap_or(cell)
}

fn unlinked(cell: &str) -> &str {
    let link = cell.strip_prefix('[').and_then(|rest| rest.strip_suffix(')')?.split_once("]("));
    let is_target = |target: &str| target.contains([':', '/']) && !target.contains(' ');
    link.filter(|(_, target)| is_target(target)).map_or(cell, |(text, _)| text)
}

/// `청팀 :` and `한도윤` for `청팀 : 한도윤`. A time or a web address has no label.
pub fn labelled(cell: &str) -> Option<(&str, &str)> {
    let (label, rest) = cell.split_once([':', '：'])?;
    let is_label = label.contains(char::is_alphabetic)
        && !rest.starts_with(|first: char| first == '/' || first.is_ascii_digit())
        && (rest.starts_with(' ') || !label.is_ascii());
    (is_label && !rest.trim().is_empty()).then(|| (&cell[..cell.len() - rest.len()], rest.trim()))
}
