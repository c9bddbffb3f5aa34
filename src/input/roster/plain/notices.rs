//! What a reading tells besides its people. None of it is a doubt, and a plain file has none.

/// Each row stands with its line.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Notice {
    GuessedEncoding(&'static str),
    /// How many rows were left out because the sheet hides them.
    HiddenRows(usize),
    Skipped(Vec<(usize, String)>),
    Merged(Vec<(usize, String)>),
    /// Namesakes, as they are now called.
    Numbered(Vec<(usize, String)>),
    /// No row has this value that was to be left out, so it may be mistyped.
    UnusedExclusion(String),
}
