//! The file: only ever appended to, a whole line at a time.

use std::fs::{self, DirBuilder, File, OpenOptions, TryLockError};
use std::io::{self, BufRead, BufReader, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use etcetera::BaseStrategy;
use jiff::Timestamp;

use super::{Entry, Past, format};
use crate::game::label;
use crate::input::line::{self, Line};

/// More than the longest line that 500 names, 500 prizes and a seed can make.
const MAX_LINE: usize = 8 << 20;
/// A copy that is stopped while it holds the lock must not stop this one's game.
const LOCK_PATIENCE: Duration = Duration::from_millis(300);

#[derive(Debug)]
pub struct Store {
    path: PathBuf,
}

#[derive(Debug)]
pub enum HistoryError {
    NoHome,
    Read(PathBuf, io::Error),
    Write(PathBuf, io::Error),
}

impl Store {
    pub fn locate() -> Result<Self, HistoryError> {
        let folder = match std::env::var_os("DARI_HOME").filter(|home| !home.is_empty()) {
            Some(home) => PathBuf::from(home),
            None => {
                let platform = etcetera::base_strategy::choose_native_strategy();
                platform.map_err(|_| HistoryError::NoHome)?.data_dir().join("dari")
            }
        };
        Ok(Self::in_folder(&folder))
    }

    pub fn in_folder(folder: &Path) -> Self {
        Self { path: folder.join("history.jsonl") }
    }

    pub fn append(&self, game: Past) -> Result<(), HistoryError> {
        self.try_append(game).map_err(|cause| HistoryError::Write(self.path.clone(), cause))
    }

    fn try_append(&self, game: Past) -> io::Result<()> {
        let time =
            Timestamp::from_second(Timestamp::now().as_second()).map_err(io::Error::other)?;
        let mut line = format::write(&Entry { time, game })? + "\n";
        let mut file = self.open_private()?;
        let is_locked = lock(&file);
        let length = file.metadata()?.len();
        if length > 0 && !ends_in_newline(&mut file)? {
            // Otherwise this entry would be lost with the torn line before it.
            line.insert(0, '\n');
        }
        file.write_all(line.as_bytes()).inspect_err(|_| {
            if is_locked {
                // A half line that stays behind is skipped, so a failure here loses nothing.
                let _ = file.set_len(length);
            }
        })
    }

    fn open_private(&self) -> io::Result<File> {
        let (mut folders, mut options) = (DirBuilder::new(), OpenOptions::new());
        #[cfg(unix)]
        {
            use std::os::unix::fs::{DirBuilderExt, OpenOptionsExt};
            folders.mode(0o700);
            options.mode(0o600);
        }
        self.path.parent().map_or(Ok(()), |folder| folders.recursive(true).create(folder))?;
        self.exists()?;
        options.read(true).append(true).create(true).open(&self.path)
    }

    /// Fails for a pipe or a device, which could block or never end.
    fn exists(&self) -> io::Result<bool> {
        match fs::metadata(&self.path) {
            Ok(found) if found.is_file() => Ok(true),
            Ok(_) => Err(io::Error::other("not a regular file")),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(false),
            Err(error) => Err(error),
        }
    }

    /// Visits each entry with its stored text, oldest first, and counts the lines that it skips.
    pub fn scan(&self, visit: impl FnMut(Entry, &str)) -> Result<usize, HistoryError> {
        self.try_scan(visit).map_err(|cause| HistoryError::Read(self.path.clone(), cause))
    }

    fn try_scan(&self, mut visit: impl FnMut(Entry, &str)) -> io::Result<usize> {
        if !self.exists()? {
            return Ok(0);
        }
        let mut file = BufReader::with_capacity(1 << 16, File::open(&self.path)?);
        let (mut buffer, mut skipped) = (Vec::new(), 0);
        loop {
            match line::read(&mut file, MAX_LINE, &mut buffer)? {
                Line::End => return Ok(skipped),
                Line::TooLong => skipped += file.skip_until(b'\n').map(|_| 1)?,
                Line::Whole(bytes) => {
                    let text = str::from_utf8(bytes).map(label::trim);
                    match text.map(|text| (format::read(text), text)) {
                        Ok((Some(entry), text)) => visit(entry, text),
                        Ok((None, "")) => {}
                        _ => skipped += 1,
                    }
                }
            }
        }
    }

    pub fn clear(&self) -> Result<(), HistoryError> {
        match fs::remove_file(&self.path) {
            Err(cause) if cause.kind() != ErrorKind::NotFound => {
                Err(HistoryError::Write(self.path.clone(), cause))
            }
            _ => Ok(()),
        }
    }
}

/// Whether the lock was had. Without it, one appending write still cannot overwrite another.
fn lock(file: &File) -> bool {
    let start = Instant::now();
    loop {
        match file.try_lock() {
            Err(TryLockError::WouldBlock) if start.elapsed() < LOCK_PATIENCE => {
                std::thread::sleep(Duration::from_millis(2));
            }
            outcome => return outcome.is_ok(),
        }
    }
}

fn ends_in_newline(file: &mut File) -> io::Result<bool> {
    let mut last = [0];
    file.seek(SeekFrom::End(-1))?;
    file.read_exact(&mut last)?;
    Ok(last == *b"\n")
}
