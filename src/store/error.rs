//! Why something stored cannot be read or written.

use std::io;
use std::path::PathBuf;

use crate::game::group::GroupError;
use crate::text::{Explain, Lang, measure};

#[derive(Debug)]
pub enum StoreError {
    NoHome,
    Read(PathBuf, io::Error),
    Append(PathBuf, io::Error),
    Delete(PathBuf, io::Error),
    Replace(PathBuf, io::Error),
    Busy,
    Damaged(PathBuf, String),
    Newer(PathBuf, u64),
    /// The folder is on a file system that has no locks.
    NoLocks(PathBuf),
    Group(GroupError),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum RecordError {
    /// What the parser says, or the field that is against the games' rules.
    Damaged(String),
    Newer(u64),
}

impl From<GroupError> for StoreError {
    fn from(error: GroupError) -> Self {
        Self::Group(error)
    }
}

impl From<serde_json::Error> for RecordError {
    fn from(error: serde_json::Error) -> Self {
        Self::Damaged(error.to_string())
    }
}

/// The value of `field`, unless the games' rules have refused it.
pub(super) fn valid<T>(field: &str, value: Option<T>) -> Result<T, RecordError> {
    value.ok_or_else(|| RecordError::Damaged(format!("`{field}`")))
}

impl Explain for StoreError {
    fn explain_with_flags(&self, lang: Lang) -> String {
        if let Self::Group(error) = self {
            error.explain_with_flags(lang)
        } else {
            self.explain(lang)
        }
    }

    fn explain(&self, lang: Lang) -> String {
        let shown = measure::path;
        match self {
            Self::NoHome => lang.no_home().into(),
            Self::Read(path, cause) => lang.store_unread(&shown(path), &cause.to_string()),
            Self::Append(path, cause) => lang.history_unwritten(&shown(path), &cause.to_string()),
            Self::Delete(path, cause) => lang.history_undeleted(&shown(path), &cause.to_string()),
            Self::Replace(path, cause) => lang.groups_unwritten(&shown(path), &cause.to_string()),
            Self::Busy => lang.groups_busy().into(),
            Self::Damaged(path, cause) => {
                lang.groups_damaged(&shown(path), &measure::excerpt(cause))
            }
            Self::Newer(path, version) => lang.groups_newer(&shown(path), *version),
            Self::NoLocks(path) => lang.no_locks(&shown(path)),
            Self::Group(error) => error.explain(lang),
        }
    }
}

impl Explain for RecordError {
    fn explain(&self, lang: Lang) -> String {
        match self {
            Self::Damaged(cause) => lang.record_damaged(&measure::excerpt(cause)),
            Self::Newer(version) => lang.record_newer(*version),
        }
    }
}
