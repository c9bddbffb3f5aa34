//! Measures, clips, pads and wraps text by display columns, of which 꽝 takes two.

use std::borrow::Cow;

use ratatui::buffer::CellWidth;
use unicode_segmentation::UnicodeSegmentation;

use crate::game::label;

/// The characters of `text` as a reader counts them, each with its width.
pub fn glyphs(text: &str) -> impl Iterator<Item = (&str, usize)> {
    let mut rest = text;
    // Segmenting is the dearest part of a frame, and most text has nothing that could combine.
    let stands_alone = |c: char| matches!(c, ' '..='~' | '가'..='힣' | '─'..='●' | '←'..='↓' | '·');
    std::iter::from_fn(move || {
        let mut characters = rest.chars();
        let first = characters.next()?;
        let (glyph, width) = if stands_alone(first) && characters.next().is_none_or(stands_alone) {
            (&rest[..first.len_utf8()], 1 + usize::from(first >= '가'))
        } else {
            // ratatui's own measure, so that its widgets and ours agree on every cell.
            let cells = |glyph: &str| {
                if glyph.contains(char::is_control) { 0 } else { glyph.cell_width().into() }
            };
            rest.graphemes(true).next().map(|glyph| (glyph, cells(glyph)))?
        };
        rest = &rest[glyph.len()..];
        Some((glyph, width))
    })
}

pub fn width(text: &str) -> usize {
    glyphs(text).map(|(_, width)| width).sum()
}

pub fn widest<'a>(texts: impl Iterator<Item = &'a str>) -> usize {
    texts.map(width).max().unwrap_or(0)
}

/// The longest start of `text` that fits in `columns`.
fn head(text: &str, columns: usize) -> &str {
    let fitting = glyphs(text).scan(0, |used, (glyph, width)| {
        *used += width;
        (*used <= columns).then_some(glyph.len())
    });
    &text[..fitting.sum()]
}

/// Cuts `text` to `columns`, ending in `…` if something was cut.
pub fn clip(text: &str, columns: usize) -> Cow<'_, str> {
    match head(text, columns) {
        whole if whole.len() == text.len() || columns == 0 => whole.into(),
        _ => format!("{}…", head(text, columns - 1)).into(),
    }
}

/// Cuts `text` to its last `columns`, starting with `…` if something was cut.
pub fn clip_start(text: &str, columns: usize) -> Cow<'_, str> {
    let mut excess = match width(text).saturating_sub(columns) {
        0 => return text.into(),
        excess => excess + 1,
    };
    let cut = glyphs(text).map_while(|(glyph, width)| {
        (excess > 0).then(|| (excess = excess.saturating_sub(width), glyph.len()).1)
    });
    format!("…{}", &text[cut.sum()..]).into()
}

/// Keeps both ends of a label, since two names or prizes that begin alike differ at their end.
pub fn clip_middle(text: &str, columns: usize) -> Cow<'_, str> {
    if width(text) <= columns {
        return text.into();
    }
    // Half a tag would name someone else: `(17번)` must not become `7번)`.
    if let Some(open) = text.rfind(" (").filter(|_| text.ends_with(')')) {
        let tag = &text[open + 1..];
        return match columns.checked_sub(width(tag)) {
            Some(room @ 3..) => format!("{}{tag}", clip(&text[..open], room)).into(),
            _ => clip(text, columns),
        };
    }
    let start = head(text, columns / 2);
    format!("{start}{}", clip_start(&text[start.len()..], columns - width(start))).into()
}

pub fn pad(text: &str, columns: usize) -> String {
    format!("{text}{}", " ".repeat(columns.saturating_sub(width(text))))
}

/// Breaks `text` into lines at spaces, and inside a word only if it is longer than a line.
pub fn wrap(text: &str, columns: usize) -> Vec<&str> {
    wrap_by(text, |rest| head(rest, columns))
}

/// The same for another measure. `head` gives the longest start of a text that fits on a line.
pub fn wrap_by(text: &str, head: impl Fn(&str) -> &str) -> Vec<&str> {
    let mut lines = Vec::new();
    let mut rest = text;
    while let Some((first, _)) = glyphs(rest).next() {
        let fitting = head(rest).len().max(first.len());
        let ends_a_word = fitting == rest.len() || rest[fitting..].starts_with(' ');
        let space = rest[..fitting].rfind(' ').filter(|&space| space > 0 && !ends_a_word);
        let (line, after) = rest.split_at(space.unwrap_or(fitting));
        lines.push(line.trim_end());
        rest = after.trim_start_matches(' ');
    }
    lines
}

/// Spells out the characters that must not reach a terminal.
pub fn harmless(text: &str) -> String {
    let spell = |c: char| {
        if label::is_forbidden(c) { c.escape_unicode().collect() } else { String::from(c) }
    };
    text.chars().map(spell).collect()
}

pub fn path(path: &std::path::Path) -> String {
    harmless(&path.to_string_lossy())
}

/// A user's text as a message may repeat it: harmless, and short.
pub fn excerpt(text: &str) -> String {
    const CHARACTERS: usize = 48;
    let start: String = text.chars().take(CHARACTERS).collect();
    harmless(&start) + if start.len() < text.len() { "..." } else { "" }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn widths_are_display_columns() {
        assert_eq!(["꽝", "pobi", "♻️", "👨‍👩‍👧", "e\u{301}─"].map(width), [2, 4, 2, 2, 2]);
        assert_eq!((width("ｶﾞ"), width("ｺﾞﾄｳ")), (2, 4));
    }

    #[test]
    fn clipping_never_splits_a_character() {
        assert_eq!(
            [6, 5, 4, 1, 0].map(|columns| clip("가나다", columns)),
            ["가나다", "가나…", "가…", "…", ""]
        );
    }

    #[test]
    fn a_label_cut_in_the_middle_keeps_both_ends() {
        assert_eq!(clip_middle("Starbucks 50000", 11), "Starb…50000");
        assert_eq!(clip_middle("김수한무거북이", 9), "김수…북이");
        assert_eq!(clip_middle("Ann", 3), "Ann");
        assert_eq!(clip_middle("김민준 (17번)", 9), "김…(17번)");
        assert_eq!(clip_middle("김민준 (17번)", 8), "김민준 …");
    }

    #[test]
    fn wrapping_prefers_spaces() {
        assert_eq!(wrap("one two three", 7), ["one two", "three"]);
        assert_eq!(wrap("가나다라 마", 5), ["가나", "다라", "마"]);
        assert_eq!(wrap("가나", 0), ["가", "나"]);
    }

    #[test]
    fn an_excerpt_is_harmless_and_short() {
        assert_eq!(excerpt("a\x1b[2J"), "a\\u{1b}[2J");
        assert_eq!(excerpt(&"x".repeat(99)), "x".repeat(48) + "...");
    }
}
