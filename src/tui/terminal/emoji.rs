//! The characters whose width differs from one terminal to the next.

use std::num::NonZero;

use ratatui::buffer::{Cell, CellDiffOption, CellWidth};

/// The columns of a family of four, on a terminal that draws each member.
pub const WIDEST: usize = 8;

/// Terminals agree on Hangul, and on single characters up to the geometric shapes.
pub fn has_sure_width(cell: &Cell) -> bool {
    matches!(cell.symbol().parse(), Ok(..='◿' | '가'..='힣'))
}

/// Keeps the row straight, however wide the terminal draws the cell at `column`: its place is
/// erased first, and afterwards the cursor is put where ratatui expects it.
///
/// `shown` has the cells that it replaces. tmux loses the glyph if half of a wide one stays beside it.
pub fn pin(cell: &mut Cell, column: u16, shown: &[Cell], is_multiplexed: bool) {
    let width = NonZero::new(cell.cell_width()).unwrap_or(NonZero::<u16>::MIN);
    let glyph = if is_multiplexed { base_emoji(cell.symbol()) } else { cell.symbol() };
    let last = shown.get(usize::from(width.get()) - 1);
    let erased = width.get() + u16::from(last.is_some_and(|old| old.cell_width() > 1));
    let symbol = format!("\x1b[{erased}X{glyph}\x1b[{}G", column + width.get() + 1);
    cell.set_symbol(&symbol).set_diff_option(CellDiffOption::ForcedWidth(width));
}

/// tmux and screen place the cursor by their own idea of width, which we cannot correct. They
/// agree with the terminal around them on an emoji without its joiner, selector or skin tone.
fn base_emoji(symbol: &str) -> &str {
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
