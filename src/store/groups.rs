//! The groups' file: read whole, and replaced in one step under a lock.

use std::fs::{self, File, OpenOptions, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::error::{RecordError, StoreError};
use super::groups_format;
use super::home::{self, Home};
use crate::disk::{self, Replacement};
use crate::game::group::Group;

#[derive(Debug)]
pub struct GroupsFile {
    path: PathBuf,
}

impl GroupsFile {
    pub fn in_home(home: &Home) -> Result<Self, StoreError> {
        Ok(Self { path: home.file(home::GROUPS)? })
    }

    pub fn read(&self) -> Result<Vec<Group>, StoreError> {
        Ok(self.read_versioned()?.1)
    }

    fn read_versioned(&self) -> Result<(u64, Vec<Group>), StoreError> {
        let unread = |cause| StoreError::Read(self.path.clone(), cause);
        if !disk::exists(&self.path).map_err(unread)? {
            return Ok((groups_format::VERSION, Vec::new()));
        }
        let bytes = disk::when_free(|| fs::read(&self.path)).map_err(unread)?;
        groups_format::read(&bytes).map_err(|error| match error {
            RecordError::Damaged(cause) => StoreError::Damaged(self.path.clone(), cause),
            RecordError::Newer(version) => StoreError::Newer(self.path.clone(), version),
        })
    }

    /// Edits the groups as they are now, whatever another copy has made of them. It waits for
    /// that copy's lock for up to `patience`.
    pub fn edit<T>(
        &self,
        patience: Duration,
        edit: impl FnOnce(&mut Vec<Group>) -> Result<T, StoreError>,
    ) -> Result<T, StoreError> {
        let unwritten = |cause| StoreError::Replace(self.path.clone(), cause);
        let _lock = self.lock(patience)?;
        let (version, before) = self.read_versioned()?;
        let mut groups = before.clone();
        let outcome = edit(&mut groups)?;
        if groups != before {
            if let Some(name) = home::OLD_GROUPS.get(version as usize - 1) {
                self.keep_old(name).map_err(unwritten)?;
            }
            replace(&self.path, groups_format::write(&groups).as_bytes()).map_err(unwritten)?;
            if groups.len() < before.len() {
                self.forget_in_old(&groups).map_err(unwritten)?;
            }
        }
        Ok(outcome)
    }

    fn lock(&self, patience: Duration) -> Result<File, StoreError> {
        let file = home::lock_file(&self.path)
            .map_err(|cause| StoreError::Replace(self.path.clone(), cause))?;
        match home::lock(&file, patience) {
            Ok(()) => Ok(file),
            Err(TryLockError::WouldBlock) => Err(StoreError::Busy),
            // The file itself could be opened, so it is locks that this place lacks.
            Err(TryLockError::Error(_)) => Err(StoreError::NoLocks(self.path.clone())),
        }
    }

    /// A group that is deleted must not live on in the files of earlier versions.
    fn forget_in_old(&self, groups: &[Group]) -> io::Result<()> {
        for path in home::OLD_GROUPS.map(|name| self.path.with_file_name(name)) {
            if disk::exists(&path)?
                && let Some(rest) = groups_format::only(&fs::read(&path)?, groups)
            {
                replace(&path, rest.as_bytes())?;
            }
        }
        Ok(())
    }

    /// An older release cannot read the new file, so its own stays beside it.
    fn keep_old(&self, name: &str) -> io::Result<()> {
        replace(&self.path.with_file_name(name), &fs::read(&self.path)?)
    }
}

/// The lock is held, so the draft needs no name of its own, and a killed copy leaves at most one.
fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = disk::resolve(path)?;
    let draft = path.with_extension("new");
    let file = home::open_private(&draft, OpenOptions::new().write(true).truncate(true))?;
    Replacement::new(path, draft, file).finish(bytes)
}
