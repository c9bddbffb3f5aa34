//! The history's file: only ever appended to, a whole line at a time.

use std::fs::{self, File, OpenOptions};
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::error::StoreError;
use super::format::MAX_RECORD_BYTES;
use super::history::History;
use super::home::{self, Home};
use crate::disk;
use crate::game::label;
use crate::input::line::{self, NextLine};

/// A copy that is stopped while it holds the lock must not stop this one's game.
const LONGEST_WAIT: Duration = Duration::from_millis(300);

#[derive(Debug)]
pub struct HistoryFile {
    path: PathBuf,
}

impl HistoryFile {
    pub fn in_home(home: &Home) -> Result<Self, StoreError> {
        Ok(Self { path: home.file(home::HISTORY)? })
    }

    pub fn append(&self, line: &str) -> Result<(), StoreError> {
        append(&self.path, format!("{line}\n"))
            .map_err(|cause| StoreError::Append(self.path.clone(), cause))
    }

    pub fn read(&self) -> Result<History, StoreError> {
        read(&self.path).map_err(|cause| StoreError::Read(self.path.clone(), cause))
    }

    /// Deletes the file itself, also where the history's name is a link to it.
    pub fn clear(&self) -> Result<(), StoreError> {
        let delete = |exists: bool| {
            if exists { fs::remove_file(fs::canonicalize(&self.path)?) } else { Ok(()) }
        };
        disk::exists(&self.path)
            .and_then(delete)
            .map_err(|cause| StoreError::Delete(self.path.clone(), cause))
    }
}

fn read(path: &Path) -> io::Result<History> {
    let mut history = History::default();
    if !disk::exists(path)? {
        return Ok(history);
    }
    let mut file = BufReader::with_capacity(1 << 16, File::open(path)?);
    let mut buffer = Vec::new();
    loop {
        match line::read(&mut file, MAX_RECORD_BYTES, &mut buffer)? {
            NextLine::End => return Ok(history),
            NextLine::Whole(bytes) => match str::from_utf8(bytes) {
                Ok(text) => history.add(label::trim(text)),
                Err(_) => history.skipped += 1,
            },
            NextLine::TooLong => {
                file.skip_until(b'\n')?;
                history.skipped += 1;
            }
        }
    }
}

fn append(path: &Path, mut line: String) -> io::Result<()> {
    let mut file = home::open_private(path, OpenOptions::new().read(true).append(true))?;
    // Without the lock, one appending write still cannot overwrite another.
    let lock = home::lock_file(path).ok().filter(|file| home::lock(file, LONGEST_WAIT).is_ok());
    let length = file.metadata()?.len();
    if length > 0 && !ends_in_newline(&mut file)? {
        // Otherwise this record would be lost with the torn line before it.
        line.insert(0, '\n');
    }
    file.write_all(line.as_bytes()).inspect_err(|_| {
        // Windows cannot shorten a file through a handle that appends. A half line that stays
        // behind is skipped, so a failure here loses nothing.
        if lock.is_some() {
            let _ = OpenOptions::new().write(true).open(path).and_then(|file| file.set_len(length));
        }
    })
}

fn ends_in_newline(file: &mut File) -> io::Result<bool> {
    let mut last = [0];
    file.seek(SeekFrom::End(-1))?;
    file.read_exact(&mut last)?;
    Ok(last == *b"\n")
}
