//! The private folder of the stored files, and the locks on them.

use std::fs::{DirBuilder, File, OpenOptions, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use etcetera::BaseStrategy;

use super::error::StoreError;
use crate::disk;

pub const GROUPS: &str = "groups.json";
/// Where a file of each earlier version is kept, from version 1.
pub const OLD_GROUPS: [&str; 2] = ["groups.v1.json", "groups.v2.json"];
pub const HISTORY: &str = "history.jsonl";

/// `None` on a machine that names no folder, which is an error only once a file is needed.
#[derive(Debug, Clone)]
pub struct Home(Option<PathBuf>);

impl Home {
    pub fn locate() -> Self {
        let chosen = std::env::var_os("DARI_HOME").filter(|home| !home.is_empty());
        let native = || {
            Some(etcetera::base_strategy::choose_native_strategy().ok()?.data_dir().join("dari"))
        };
        Self(chosen.map(PathBuf::from).or_else(native))
    }

    #[cfg(test)]
    pub fn at(folder: &Path) -> Self {
        Self(Some(folder.to_owned()))
    }

    /// Whether `path`, with its links resolved, is one of the stored files.
    pub fn owns(&self, path: &Path) -> bool {
        let owned = |name: &str| disk::resolve(&self.file(name).ok()?).ok();
        [GROUPS, HISTORY].into_iter().chain(OLD_GROUPS).filter_map(owned).any(|own| own == path)
    }

    pub(super) fn file(&self, name: &str) -> Result<PathBuf, StoreError> {
        self.0.as_ref().map(|folder| folder.join(name)).ok_or(StoreError::NoHome)
    }
}

/// Creates the file and its folder if need be, for the owner alone.
pub(super) fn open_private(path: &Path, options: &mut OpenOptions) -> io::Result<File> {
    let mut folders = DirBuilder::new();
    #[cfg(unix)]
    {
        use std::os::unix::fs::{DirBuilderExt, OpenOptionsExt};
        folders.mode(0o700);
        options.mode(0o600);
    }
    path.parent().map_or(Ok(()), |folder| folders.recursive(true).create(folder))?;
    disk::exists(path)?;
    options.create(true).open(path)
}

/// The lock of `path` is a file of its own, because on Windows others cannot read a locked file.
pub(super) fn lock_file(path: &Path) -> io::Result<File> {
    open_private(&path.with_extension("lock"), OpenOptions::new().write(true))
}

/// Holds the lock until the file is dropped. It waits for another holder for up to `longest`.
pub(super) fn lock(file: &File, longest: Duration) -> Result<(), TryLockError> {
    disk::retry(
        longest,
        || file.try_lock(),
        |locked| matches!(locked, Err(TryLockError::WouldBlock)),
    )
}
