//! The groups' file: read whole, and replaced in one step under a lock.

use std::fs::{self, OpenOptions};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::error::{RecordError, StoreError};
use super::groups_format;
use super::home::{self, Home};
use crate::game::group::{self, Change, Group, GroupName};

/// A change takes milliseconds. A copy that holds the lock this long has been stopped.
const LOCK_PATIENCE: Duration = Duration::from_secs(5);

#[derive(Debug)]
pub struct Groups {
    path: PathBuf,
}

fn unknown(groups: &[Group], wanted: &GroupName) -> StoreError {
    let known = groups.iter().map(|group| group.name().as_str().to_owned()).collect();
    StoreError::NoSuchGroup { wanted: wanted.as_str().to_owned(), known }
}

fn find_group(groups: &[Group], wanted: &GroupName) -> Result<usize, StoreError> {
    group::find(groups, wanted).ok_or_else(|| unknown(groups, wanted))
}

impl Groups {
    pub fn in_home(home: &Home) -> Result<Self, StoreError> {
        Ok(Self { path: home.file("groups.json")? })
    }

    /// In the order in which they were created, which keeps each one's key on the menu.
    pub fn read(&self) -> Result<Vec<Group>, StoreError> {
        let unread = |cause| StoreError::Read(self.path.clone(), cause);
        if !home::exists(&self.path).map_err(unread)? {
            return Ok(Vec::new());
        }
        let bytes = patiently(|| fs::read(&self.path)).map_err(unread)?;
        let text = str::from_utf8(&bytes).map_err(|error| RecordError::Damaged(error.to_string()));
        text.and_then(|text| groups_format::read(text.trim_start_matches('\u{FEFF}'))).map_err(
            |error| match error {
                RecordError::Damaged(cause) => StoreError::Damaged(self.path.clone(), cause),
                RecordError::Newer(version) => StoreError::Newer(self.path.clone(), version),
            },
        )
    }

    pub fn find(&self, name: &GroupName) -> Result<Group, StoreError> {
        let mut groups = self.read()?;
        Ok(groups.swap_remove(find_group(&groups, name)?))
    }

    /// Edits the groups as they are now, whatever another copy has made of them.
    fn edit(
        &self,
        edit: impl FnOnce(&mut Vec<Group>) -> Result<(), StoreError>,
    ) -> Result<(), StoreError> {
        let unwritten = |cause| StoreError::Replace(self.path.clone(), cause);
        let _lock =
            home::lock(&self.path, LOCK_PATIENCE).map_err(unwritten)?.ok_or(StoreError::Busy)?;
        let mut groups = self.read()?;
        edit(&mut groups)?;
        replace(&self.path, &groups_format::write(&groups)).map_err(unwritten)
    }

    pub fn edit_one(
        &self,
        name: &GroupName,
        edit: impl FnOnce(&mut Group),
    ) -> Result<(), StoreError> {
        self.edit(|groups| find_group(groups, name).map(|place| edit(&mut groups[place])))
    }

    pub fn apply(&self, change: &Change) -> Result<(), StoreError> {
        self.edit(|groups| change.apply(groups).ok_or_else(|| unknown(groups, change.group())))
    }
}

/// On Windows a file cannot be replaced while someone reads it, nor read while it is replaced.
fn patiently<T>(attempt: impl Fn() -> io::Result<T>) -> io::Result<T> {
    let start = Instant::now();
    loop {
        match attempt() {
            Err(error)
                if cfg!(windows)
                    && error.kind() == ErrorKind::PermissionDenied
                    && start.elapsed() < LOCK_PATIENCE =>
            {
                std::thread::sleep(Duration::from_millis(5))
            }
            outcome => return outcome,
        }
    }
}

/// Whenever this is killed, the file is the old one or the new one.
fn replace(path: &Path, text: &str) -> io::Result<()> {
    // A link stays a link.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let draft = path.with_extension("new");
    let mut file = home::open_private(&draft, OpenOptions::new().write(true).truncate(true))?;
    let written = file.write_all(text.as_bytes()).and_then(|()| file.sync_all());
    drop(file);
    written
        .and_then(|()| patiently(|| fs::rename(&draft, &path)))
        .inspect_err(|_| drop(fs::remove_file(&draft)))
}
