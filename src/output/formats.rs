//! The kinds of file that a draw can be saved as. `--out` and the screen both read this table.

use std::io;
use std::path::Path;

use super::picture::Misdrawn;
use super::summary::Summary;
use super::{picture, spreadsheet};
use crate::play::Past;
use crate::store::{self, Record};
use crate::text::{Lang, Phrase};

#[derive(Debug)]
pub struct FileFormat {
    pub extension: &'static str,
    pub label: Phrase,
    /// Whether it has room for further columns of the roster.
    pub keeps_columns: bool,
    /// Whether its text is drawn with our font, and not left to the reader's program.
    is_drawn: bool,
    /// Whether an existing file that starts like this may be replaced. A table may be a roster.
    pub(super) may_replace: fn(&str) -> bool,
    pub(super) bytes: fn(&Summary, Lang) -> io::Result<Vec<u8>>,
}

pub const FORMATS: &[FileFormat] = &[
    FileFormat {
        extension: "png",
        label: Lang::save_picture,
        keeps_columns: false,
        is_drawn: true,
        may_replace: |_| true,
        bytes: picture::png,
    },
    FileFormat {
        extension: "csv",
        label: Lang::save_table,
        keeps_columns: true,
        is_drawn: false,
        may_replace: spreadsheet::is_ours,
        bytes: spreadsheet::csv,
    },
    FileFormat {
        extension: "json",
        label: Lang::save_record,
        keeps_columns: false,
        is_drawn: false,
        may_replace: |_| true,
        bytes: record,
    },
    FileFormat {
        extension: "gif",
        label: Lang::save_film,
        keeps_columns: false,
        is_drawn: true,
        may_replace: |_| true,
        bytes: picture::gif,
    },
];

impl FileFormat {
    pub fn of(path: &Path) -> Option<&'static Self> {
        let extension = path.extension()?;
        FORMATS.iter().find(|format| extension.eq_ignore_ascii_case(format.extension))
    }

    /// A draw from the history has no record if that would need its private input.
    pub fn can_hold(&self, summary: &Summary) -> bool {
        self.extension != "json" || summary.is_whole()
    }

    /// What whoever saves this result in this format must be told.
    pub fn caveat(&self, summary: &Summary, lang: Lang) -> Option<Misdrawn> {
        if self.is_drawn { picture::misdrawn(summary, lang) } else { None }
    }

    /// `.png, .csv, …`
    pub fn extensions() -> String {
        let dotted = FORMATS.iter().map(|format| format!(".{}", format.extension));
        dotted.collect::<Vec<_>>().join(", ")
    }
}

fn record(summary: &Summary, lang: Lang) -> io::Result<Vec<u8>> {
    let past = Past::Ladder(summary.record());
    Ok((store::write(&Record::now(past), lang) + "\n").into())
}
