//! The history's file: only ever appended to, a whole line at a time.

use std::fs::{self, File, OpenOptions};
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::ops::{ControlFlow, Range};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::error::StoreError;
use super::format::{self, Line, MAX_RECORD_BYTES};
use super::home::{self, Home};
use super::record::Record;
use crate::disk;
use crate::game::group::Undone;
use crate::game::label;
use crate::input::line::{self, NextLine};
use crate::text::Lang;

/// A copy that is stopped while it holds the lock must not stop this one's game.
const LONGEST_WAIT: Duration = Duration::from_millis(300);

#[derive(Debug)]
pub struct HistoryFile {
    path: PathBuf,
}

/// A line that could be read, with its place in the file.
pub struct Found<'a> {
    pub line: Line,
    pub text: &'a str,
    pub bytes: Range<u64>,
}

/// How far a scan has come, and how many lines it could not read.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Scanned {
    pub end: u64,
    pub skipped: usize,
}

impl HistoryFile {
    pub fn in_home(home: &Home) -> Result<Self, StoreError> {
        Ok(Self { path: home.file(home::HISTORY)? })
    }

    pub(super) fn append(&self, record: &Record, lang: Lang) -> Result<(), StoreError> {
        self.append_line(format::write(record, lang))
    }

    /// The draw stays in the file, and this line says that it counts no more.
    pub(super) fn append_undo(&self, undone: &Undone) -> Result<(), StoreError> {
        self.append_line(format::write_undo(undone))
    }

    fn append_line(&self, line: String) -> Result<(), StoreError> {
        append(&self.path, line + "\n")
            .map_err(|cause| StoreError::Append(self.path.clone(), cause))
    }

    fn reading<T: Default>(
        &self,
        read: impl FnOnce(File) -> io::Result<T>,
    ) -> Result<T, StoreError> {
        let opened = disk::exists(&self.path).and_then(|exists| {
            if exists { read(File::open(&self.path)?) } else { Ok(T::default()) }
        });
        opened.map_err(|cause| StoreError::Read(self.path.clone(), cause))
    }

    pub(super) fn length(&self) -> Result<u64, StoreError> {
        self.reading(|file| Ok(file.metadata()?.len()))
    }

    /// Visits each record from the byte `start` on, oldest first, until `visit` breaks.
    pub fn scan(
        &self,
        start: u64,
        mut visit: impl FnMut(Found) -> ControlFlow<()>,
    ) -> Result<Scanned, StoreError> {
        self.reading(|mut file| {
            file.seek(SeekFrom::Start(start))?;
            let mut file = BufReader::with_capacity(1 << 16, file);
            let mut buffer = Vec::new();
            let mut scanned = Scanned { end: start, skipped: 0 };
            loop {
                let bytes = match line::read(&mut file, MAX_RECORD_BYTES, &mut buffer)? {
                    NextLine::End => return Ok(scanned),
                    NextLine::Whole(bytes) => bytes,
                    NextLine::TooLong => {
                        file.skip_until(b'\n')?;
                        scanned =
                            Scanned { end: file.stream_position()?, skipped: scanned.skipped + 1 };
                        continue;
                    }
                };
                let start = scanned.end;
                let text = str::from_utf8(bytes).map_or("?", label::trim);
                scanned.end += bytes.len() as u64;
                match format::skim(text)
                    .map(|line| visit(Found { line, text, bytes: start..scanned.end }))
                {
                    Ok(ControlFlow::Break(())) => return Ok(scanned),
                    Ok(ControlFlow::Continue(())) => {}
                    // Another copy may still be writing this line, so the next scan starts with it.
                    Err(_) if !bytes.ends_with(b"\n") => {
                        return Ok(Scanned {
                            end: start,
                            skipped: scanned.skipped + usize::from(!text.is_empty()),
                        });
                    }
                    Err(_) => scanned.skipped += usize::from(!text.is_empty()),
                }
            }
        })
    }

    /// Gives `visit` the text of each of these lines, until it breaks.
    pub(super) fn read_lines(
        &self,
        places: impl Iterator<Item = Range<u64>>,
        mut visit: impl FnMut(&str) -> ControlFlow<()>,
    ) -> Result<(), StoreError> {
        self.reading(|mut file| {
            let mut buffer = Vec::new();
            for bytes in places {
                buffer.resize((bytes.end - bytes.start) as usize, 0);
                file.seek(SeekFrom::Start(bytes.start))?;
                file.read_exact(&mut buffer)?;
                if visit(str::from_utf8(&buffer).map_or("", label::trim)).is_break() {
                    break;
                }
            }
            Ok(())
        })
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
