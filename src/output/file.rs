//! Where a result is saved: in a file that the user names, or under a new name.

use std::fs::{self, File, OpenOptions};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use super::formats::{FileFormat, Subject};
use super::picture::Misdrawn;
use crate::disk::{self, Replacement};
use crate::environment;
use crate::text::{Explain, Lang, measure};

#[derive(Debug)]
pub enum SaveError {
    Write(PathBuf, io::Error),
    NotEmpty(PathBuf),
    /// The file there is a table that dari did not write.
    NotOurs(PathBuf),
}

/// A named file that is known to be writable. It stays as it is until the new one is whole.
pub struct OutFile {
    path: PathBuf,
    format: &'static FileFormat,
    replacement: Replacement,
}

impl OutFile {
    pub fn claim(path: &Path, format: &'static FileFormat) -> Result<Self, SaveError> {
        let unwritable = |cause| SaveError::Write(path.to_owned(), cause);
        let old = start_of(path).map_err(unwritable)?;
        if !old.is_empty() && !(format.may_replace)(&old) {
            return Err(SaveError::NotOurs(path.to_owned()));
        }
        let replacement = draft_for(path).map_err(unwritable)?;
        Ok(Self { path: path.to_owned(), format, replacement })
    }

    /// Gives what the user must be told about the file.
    pub fn write(self, subject: &Subject, lang: Lang) -> Result<Option<Misdrawn>, SaveError> {
        let written =
            self.format.bytes(subject, lang).and_then(|bytes| self.replacement.finish(&bytes));
        written.map_err(|cause| SaveError::Write(self.path, cause))?;
        Ok(self.format.caveat(subject, lang))
    }
}

/// Enough of the file to hold the largest workbook that dari writes, or nothing if it is not there.
fn start_of(path: &Path) -> io::Result<String> {
    const ENOUGH: u64 = 64 << 20;
    let mut start = Vec::new();
    if disk::exists(path)? {
        File::open(path)?.take(ENOUGH).read_to_end(&mut start)?;
    }
    Ok(String::from_utf8_lossy(&start).into_owned())
}

fn draft_for(path: &Path) -> io::Result<Replacement> {
    let path = disk::resolve(path)?;
    // A rename would replace a file that is read-only, or fail late on one that Excel holds.
    let old =
        disk::exists(&path)?.then(|| OpenOptions::new().append(true).open(&path)).transpose()?;
    let draft = path.with_file_name(format!(".dari-{}.new", std::process::id()));
    let replacement = Replacement::new(path, draft.clone(), File::create(&draft)?);
    if let Some(old) = old {
        // Some file systems have no permissions to keep.
        let _ = fs::set_permissions(&draft, old.metadata()?.permissions());
    }
    Ok(replacement)
}

/// A user's text as part of a file's name, which no system takes for anything else.
pub(super) fn file_safe(text: &str) -> String {
    let safe = |character: char| if character.is_alphanumeric() { character } else { '_' };
    text.chars().take(40).map(safe).collect()
}

/// Creates `stem`, or else the first of `stem-2`, `stem-3` and so on that is free. `create` must
/// fail on a name that is taken.
pub(super) fn create_unused<T>(
    folder: &Path,
    stem: &str,
    ending: &str,
    create: impl Fn(&Path) -> io::Result<T>,
) -> Result<(PathBuf, T), SaveError> {
    let mut path = folder.join(format!("{stem}{ending}"));
    let mut number = 1;
    loop {
        match create(&path) {
            Ok(created) => return Ok((path, created)),
            Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
            Err(error) => return Err(SaveError::Write(path, error)),
        }
        path = folder.join(format!("{stem}-{number}{ending}"));
    }
}

/// Writes into `folder` under a name that no file has, and gives that path.
pub fn write_new(
    subject: &Subject,
    format: &FileFormat,
    folder: &Path,
    lang: Lang,
) -> Result<PathBuf, SaveError> {
    let name = subject.name(lang).map(|name| file_safe(&name.replace(" · ", " ")) + "-");
    let stem = format!("dari-{}{}", name.unwrap_or_default(), environment::today().0);
    let ending = format!(".{}", format.extension);
    let (path, mut file) = create_unused(folder, &stem, &ending, |path| File::create_new(path))?;
    if let Err(cause) = format.bytes(subject, lang).and_then(|bytes| file.write_all(&bytes)) {
        let _ = fs::remove_file(&path);
        return Err(SaveError::Write(path, cause));
    }
    Ok(path)
}

impl Explain for SaveError {
    fn explain(&self, lang: Lang) -> String {
        match self {
            Self::Write(path, cause) => {
                lang.file_unwritten(&measure::path(path), &cause.to_string())
            }
            Self::NotOurs(path) => lang.out_is_not_ours(&measure::path(path)),
            Self::NotEmpty(path) => lang.folder_not_empty(&measure::path(path)),
        }
    }
}
