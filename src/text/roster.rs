//! What reading a roster has found, put into words that name no flag.

use super::explain::{Explain, listing};
use super::lang::Lang;
use super::measure::excerpt;
use crate::input::roster::{
    Blocks, Cause, Doubt, Fault, FileError, MAX_FILE_BYTES, MAX_ROWS, Notice, Offer, Reason,
};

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
            Self::OtherFormat => lang.other_format().into(),
            Self::Encrypted => lang.encrypted_workbook().into(),
            Self::Sprawling => lang.sprawling_workbook().into(),
            Self::Empty => lang.no_names().into(),
            Self::Syntax(line, error) => lang.on_line(*line, &error.explain(lang)),
        }
    }
}

impl Explain for Fault {
    fn explain_with_flags(&self, lang: Lang) -> String {
        if let Self::Value(error) = self {
            error.explain_with_flags(lang)
        } else {
            self.explain(lang)
        }
    }

    fn explain(&self, lang: Lang) -> String {
        match self {
            Self::Value(error) => error.explain(lang),
            Self::ExtraCells => lang.extra_cells().into(),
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
            Self::Odd => lang.out_odd().into(),
            Self::Filtered => lang.out_filtered().into(),
            Self::Repeat(line) => lang.out_repeat(*line),
            Self::Absent => lang.out_absent().into(),
        }
    }
}

fn quoted(rows: &[(usize, String)], lang: Lang) -> String {
    listing(rows.iter().map(|(line, text)| lang.quoted_row(*line, &excerpt(text))), lang)
}

/// `28 people: Ann, Ben, Cho, ...`
pub fn preview(offer: &Offer, lang: Lang) -> String {
    let separator = if offer.first.iter().any(|name| name.contains(',')) { " / " } else { ", " };
    let first = Vec::from_iter(offer.first.iter().map(|name| excerpt(name))).join(separator);
    match offer.count {
        Some(count) if count <= offer.first.len() => format!("{}: {first}", lang.headcount(count)),
        Some(count) => format!("{}: {first}, ...", lang.headcount(count)),
        None => format!("{first}, ..."),
    }
}

impl Explain for Cause {
    fn explain(&self, lang: Lang) -> String {
        match self {
            Self::Doubt(doubt) => doubt.explain(lang),
            Self::OddRows(rows) => lang.odd_rows(&quoted(rows, lang)),
            Self::Twins(rows) => lang.twins(&quoted(rows, lang)),
        }
    }
}

impl Explain for Doubt {
    fn explain(&self, lang: Lang) -> String {
        match self {
            Self::Sheet(None) => lang.which_sheet().into(),
            Self::Sheet(Some(wanted)) => lang.no_such_sheet(&excerpt(wanted)),
            Self::Block(Some(Blocks::Only(wanted))) => lang.no_such_block(*wanted),
            Self::Block(_) => lang.which_block().into(),
            Self::Column => lang.which_column().into(),
            Self::TooMany => lang.too_many_rows(MAX_ROWS),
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
        match self {
            Self::GuessedEncoding("EUC-KR") => lang.guessed_encoding("CP949 (EUC-KR)"),
            Self::GuessedEncoding(encoding) => lang.guessed_encoding(encoding),
            Self::HiddenRows(count) => lang.hidden_rows(*count),
            Self::Skipped(rows) => lang.skipped_rows(&quoted(rows, lang)),
            Self::Merged(rows) => lang.merged_rows(&quoted(rows, lang)),
            Self::Numbered(rows) => lang.numbered_rows(&quoted(rows, lang)),
            Self::UnusedExclusion(value) => lang.unused_exclusion(&excerpt(value)),
        }
    }
}
