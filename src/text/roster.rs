//! What reading a roster has found, put into words that name no flag.

use super::explain::{Explain, listing};
use super::lang::Lang;
use super::measure::excerpt;
use crate::input::roster::{Fault, FileError, MAX_FILE_BYTES, MAX_ROWS, Notice, Question, Reason};

impl Explain for FileError {
    fn explain(&self, lang: Lang) -> String {
        match self {
            Self::Unreadable(cause) => lang.file_unreadable(cause),
            Self::TooBig => lang.file_too_big(MAX_FILE_BYTES >> 20),
            Self::TooManyRows => lang.too_many_rows(MAX_ROWS),
            Self::LongLine(line) => lang.on_line(*line, lang.line_too_long()),
            Self::Markup => lang.file_is_markup().into(),
            Self::Binary => lang.file_is_binary().into(),
            Self::Encoding(line, encoding) => lang.on_line(*line, &lang.not_in_encoding(encoding)),
            Self::BrokenWorkbook => lang.broken_workbook().into(),
            Self::Encrypted => lang.encrypted_workbook().into(),
            Self::Sprawling => lang.sprawling_workbook().into(),
            Self::Empty => lang.no_names().into(),
            Self::Syntax(line, error) => lang.on_line(*line, &error.explain(lang)),
        }
    }
}

impl Explain for Fault {
    fn explain(&self, lang: Lang) -> String {
        match self {
            Self::Value(error) => error.explain(lang),
            Self::Overflow => lang.too_many_rows(MAX_ROWS),
            Self::ExtraCells => lang.extra_cells().into(),
            Self::Twin(line) => lang.twin(*line),
        }
    }
}

impl Explain for Reason {
    fn explain(&self, lang: Lang) -> String {
        match self {
            Self::Title => lang.out_title().into(),
            Self::Heading => lang.out_heading().into(),
            Self::Summary => lang.out_summary().into(),
            Self::NoName => lang.out_no_name().into(),
            Self::Aside => lang.out_aside().into(),
            Self::Filtered => lang.out_filtered().into(),
            Self::Repeat(line) => lang.out_repeat(*line),
            Self::Absent => lang.out_absent().into(),
        }
    }
}

impl Explain for Question {
    fn explain(&self, lang: Lang) -> String {
        match self {
            Self::Sheet { wanted: None, .. } => lang.which_sheet().into(),
            Self::Sheet { wanted: Some(wanted), .. } => lang.no_such_sheet(&excerpt(wanted)),
            Self::Block { wanted: None, .. } => lang.which_block().into(),
            Self::Block { wanted: Some(wanted), .. } => lang.no_such_block(*wanted),
            Self::Column(_) => lang.which_column().into(),
            Self::NoSuchColumn { wanted, headings } => {
                let columns = headings
                    .iter()
                    .zip(1..)
                    .map(|(cell, number)| format!("{number} '{}'", excerpt(cell)));
                lang.no_such_column(&excerpt(wanted), &listing(columns, lang))
            }
            Self::Absentee(error) => error.explain(lang),
        }
    }
}

impl Explain for Notice {
    fn explain(&self, lang: Lang) -> String {
        let quoted = |rows: &[(usize, String)]| {
            listing(rows.iter().map(|(line, text)| lang.quoted_row(*line, &excerpt(text))), lang)
        };
        match self {
            Self::GuessedEncoding("EUC-KR") => lang.guessed_encoding("CP949 (EUC-KR)"),
            Self::GuessedEncoding(encoding) => lang.guessed_encoding(encoding),
            Self::HiddenRows(count) => lang.hidden_rows(*count),
            Self::Skipped(rows) => lang.skipped_rows(&quoted(rows)),
            Self::Doubtful(rows) => {
                // Each of them could win, so each is named.
                let rows: Vec<String> = rows
                    .iter()
                    .map(|(line, text)| lang.quoted_row(*line, &excerpt(text)))
                    .collect();
                lang.doubtful_rows(&rows.join(", "))
            }
            Self::Merged(rows) => lang.merged_rows(&quoted(rows)),
            Self::Numbered(rows) => lang.numbered_rows(&quoted(rows)),
            Self::NoHeading(first) => lang.no_heading(&excerpt(first)),
            Self::UnusedExclusion(value) => lang.unused_exclusion(&excerpt(value)),
            Self::DroppedMarkers => lang.dropped_markers().into(),
        }
    }
}
