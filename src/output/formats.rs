//! The kinds of file that a draw or a report can be saved as. `--out` and the screen both read this table.

use std::io;
use std::path::Path;

use super::picture::Misdrawn;
use super::summary::Summary;
use super::turns::TurnReport;
use super::{picture, spreadsheet, workbook};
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
    of_draw: Writer<Summary>,
    of_turns: Option<Writer<TurnReport>>,
}

type Writer<T> = fn(&T, Lang) -> io::Result<Vec<u8>>;

/// What can be saved.
#[derive(Debug)]
pub enum Subject {
    Draw(Box<Summary>),
    Turns(TurnReport),
}

pub const FORMATS: &[FileFormat] = &[
    FileFormat {
        extension: "png",
        label: Lang::save_picture,
        keeps_columns: false,
        is_drawn: true,
        may_replace: |_| true,
        of_draw: picture::png,
        of_turns: Some(picture::of_turns),
    },
    FileFormat {
        extension: "xlsx",
        label: Lang::save_workbook,
        keeps_columns: true,
        is_drawn: false,
        may_replace: workbook::is_ours,
        of_draw: workbook::of_draw,
        of_turns: Some(workbook::of_turns),
    },
    FileFormat {
        extension: "csv",
        label: Lang::save_table,
        keeps_columns: true,
        is_drawn: false,
        may_replace: spreadsheet::is_ours,
        of_draw: spreadsheet::csv,
        of_turns: Some(TurnReport::csv),
    },
    FileFormat {
        extension: "json",
        label: Lang::save_record,
        keeps_columns: false,
        is_drawn: false,
        may_replace: |_| true,
        of_draw: record,
        of_turns: Some(|report, lang| Ok(format!("{}\n", report.json(lang)).into())),
    },
    FileFormat {
        extension: "gif",
        label: Lang::save_film,
        keeps_columns: false,
        is_drawn: true,
        may_replace: |_| true,
        of_draw: picture::gif,
        of_turns: None,
    },
];

impl FileFormat {
    pub fn of(path: &Path) -> Option<&'static Self> {
        let extension = path.extension()?;
        FORMATS.iter().find(|format| extension.eq_ignore_ascii_case(format.extension))
    }

    /// A draw from the history cannot be saved as a record if it had private rules, which the
    /// history lacks.
    pub fn can_hold(&self, summary: &Summary) -> bool {
        self.extension != "json" || summary.is_whole()
    }

    pub fn holds_turns(&self) -> bool {
        self.of_turns.is_some()
    }

    pub(super) fn bytes(&self, subject: &Subject, lang: Lang) -> io::Result<Vec<u8>> {
        match subject {
            Subject::Draw(summary) => (self.of_draw)(summary, lang),
            Subject::Turns(report) => {
                self.of_turns.ok_or(io::ErrorKind::Unsupported)?(report, lang)
            }
        }
    }

    /// What whoever saves this in this format must be told.
    pub fn caveat(&self, subject: &Subject, lang: Lang) -> Option<Misdrawn> {
        if self.is_drawn { picture::misdrawn(subject.texts(lang)) } else { None }
    }

    /// `.png, .csv, …`
    pub fn extensions(is_wanted: fn(&Self) -> bool) -> String {
        let dotted = FORMATS
            .iter()
            .filter(|format| is_wanted(format))
            .map(|format| format!(".{}", format.extension));
        dotted.collect::<Vec<_>>().join(", ")
    }
}

impl Subject {
    /// What its file is called after.
    pub(super) fn name(&self, lang: Lang) -> Option<String> {
        match self {
            Self::Draw(summary) => summary.name(),
            Self::Turns(report) => {
                let subject = match &report.members[..] {
                    [only] => only.name.label(),
                    _ => lang.turns_heading(),
                };
                Some(format!("{} {subject}", report.group.as_str()))
            }
        }
    }

    /// The user's own texts in it.
    fn texts(&self, lang: Lang) -> Vec<String> {
        let summary = match self {
            Self::Draw(summary) => summary,
            Self::Turns(report) => return report.text(lang).lines().map(String::from).collect(),
        };
        let words = summary.words();
        let mut texts = vec![summary.heading(lang), summary.draw.seed().as_str().to_owned()];
        for holders in summary.awards() {
            texts.push(words.shown(&holders[0].prize, lang).into_owned());
            texts.extend(holders.iter().map(|holder| holder.name.label().to_owned()));
        }
        texts.extend(summary.reserves.iter().map(|name| name.label().to_owned()));
        texts
    }
}

fn record(summary: &Summary, lang: Lang) -> io::Result<Vec<u8>> {
    let past = Past::Ladder(summary.record());
    Ok((store::write(&Record::now(past), lang) + "\n").into())
}
