//! The characters whose width differs from one terminal to the next.

use ratatui::buffer::Cell;

/// The columns of a family of four, on a terminal that draws each member.
pub const WIDEST_EMOJI: u16 = 8;

/// Terminals agree on Hangul, and on single characters up to the geometric shapes.
pub fn has_sure_width(cell: &Cell) -> bool {
    matches!(cell.symbol().parse(), Ok(..='◿' | '가'..='힣'))
}

/// tmux and screen place the cursor by their own idea of width, which we cannot correct. They
/// agree with the terminal around them on an emoji without its joiner, selector or skin tone.
pub fn base_emoji(symbol: &str) -> &str {
    let is_addition = |c: char| matches!(c, '\u{200D}' | '\u{FE0F}' | '\u{1F3FB}'..='\u{1F3FF}');
    match symbol.split_once(is_addition) {
        Some((base, _)) if !base.is_empty() && !base.starts_with(char::is_alphabetic) => base,
        _ => symbol,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_multiplexer_gets_the_base_of_a_joined_emoji() {
        assert_eq!(
            ["👨‍👩‍👧", "♻️", "👍🏽", "🇰🇷", "e\u{331}"].map(base_emoji),
            ["👨", "♻", "👍", "🇰🇷", "e\u{331}"]
        );
    }
}
