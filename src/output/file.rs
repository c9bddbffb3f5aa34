//! A draw as a file of one of three kinds.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use super::{picture, spreadsheet};
use crate::environment;
use crate::game::group::GroupName;
use crate::game::ladder::Draw;
use crate::play::{Past, PastDraw};
use crate::store::{self, Record};
use crate::text::{Explain, Lang, measure};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum FileKind {
    Png,
    Csv,
    Json,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Export {
    pub draw: Draw,
    pub group: Option<GroupName>,
    pub kind: FileKind,
    pub lang: Lang,
}

#[derive(Debug)]
pub enum ExportError {
    Write(PathBuf, io::Error),
    NotEmpty(PathBuf),
}

impl FileKind {
    pub const ALL: [Self; 3] = [Self::Png, Self::Csv, Self::Json];

    pub fn extension(self) -> &'static str {
        match self {
            Self::Png => "png",
            Self::Csv => "csv",
            Self::Json => "json",
        }
    }

    pub fn of(path: &Path) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| {
            path.extension()
                .is_some_and(|extension| extension.eq_ignore_ascii_case(kind.extension()))
        })
    }
}

/// A user's text as part of a file's name, which no system takes for anything else.
pub(super) fn file_safe(text: &str) -> String {
    let safe = |character: char| if character.is_alphanumeric() { character } else { '_' };
    text.chars().take(40).map(safe).collect()
}

impl Export {
    pub(super) fn bytes(&self) -> io::Result<Vec<u8>> {
        match self.kind {
            FileKind::Png => picture::png(&self.draw, self.group.as_ref(), self.lang),
            FileKind::Csv => spreadsheet::csv(&self.draw, self.lang),
            FileKind::Json => {
                let record =
                    Record::now(Past::Ladder(PastDraw::of(&self.draw, self.group.clone())));
                Ok((store::write(&record, self.lang) + "\n").into())
            }
        }
    }

    pub fn write_to(&self, path: &Path) -> Result<(), ExportError> {
        self.bytes()
            .and_then(|bytes| fs::write(path, bytes))
            .map_err(|cause| ExportError::Write(path.to_owned(), cause))
    }

    /// Writes into `folder` under a name that no file has, and gives that path.
    pub fn write_new(&self, folder: &Path) -> Result<PathBuf, ExportError> {
        let group =
            self.group.as_ref().map(|group| file_safe(group.as_str()) + "-").unwrap_or_default();
        let stem = format!("dari-{group}{}", environment::today().0);
        let attempt = |number: usize| {
            let suffix = if number == 1 { String::new() } else { format!("-{number}") };
            let path = folder.join(format!("{stem}{suffix}.{}", self.kind.extension()));
            let written = match File::create_new(&path) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => return None,
                Err(error) => Err(error),
                Ok(mut file) => self
                    .bytes()
                    .and_then(|bytes| file.write_all(&bytes))
                    .inspect_err(|_| drop(fs::remove_file(&path))),
            };
            Some(written.map(|()| path.clone()).map_err(|cause| ExportError::Write(path, cause)))
        };
        (1..).find_map(attempt).expect("a folder does not hold every number")
    }
}

impl Explain for ExportError {
    fn explain(&self, lang: Lang) -> String {
        match self {
            Self::Write(path, cause) => {
                lang.file_unwritten(&measure::path(path), &cause.to_string())
            }
            Self::NotEmpty(path) => lang.folder_not_empty(&measure::path(path)),
        }
    }
}
