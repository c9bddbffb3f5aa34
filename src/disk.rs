//! Replacing a file so that, whenever dari is killed or the disk fills, it is the old or the new one.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

/// A draft beside the file that it is to replace. Dropping it leaves that file as it was.
pub struct Replacement {
    path: PathBuf,
    draft: PathBuf,
    file: Option<File>,
}

impl Replacement {
    pub fn new(path: PathBuf, draft: PathBuf, file: File) -> Self {
        Self { path, draft, file: Some(file) }
    }

    pub fn finish(mut self, bytes: &[u8]) -> io::Result<()> {
        if let Some(mut file) = self.file.take() {
            file.write_all(bytes)?;
            file.sync_all()?;
        }
        when_free(|| fs::rename(&self.draft, &self.path))
    }
}

impl Drop for Replacement {
    fn drop(&mut self) {
        self.file = None;
        // After the rename there is no draft, and that is no failure.
        let _ = fs::remove_file(&self.draft);
    }
}

/// Fails for a folder, and for a pipe or a device, which could block or never end.
pub fn exists(path: &Path) -> io::Result<bool> {
    match fs::metadata(path) {
        Ok(found) if found.is_file() => Ok(true),
        Ok(_) => Err(io::Error::other("not a regular file")),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(false),
        Err(error) => Err(error),
    }
}

/// Where `path` leads, so that a link stays a link. The file need not be there, but its folder must.
pub fn resolve(path: &Path) -> io::Result<PathBuf> {
    let path = std::path::absolute(path)?;
    match (fs::canonicalize(&path), path.parent(), path.file_name()) {
        (Err(error), Some(folder), Some(name)) if error.kind() == ErrorKind::NotFound => {
            match fs::read_link(&path) {
                // A circle of links is another error, so this ends.
                Ok(target) => resolve(&folder.join(target)),
                Err(_) => Ok(fs::canonicalize(folder)?.join(name)),
            }
        }
        (resolved, ..) => resolved,
    }
}

/// Tries again for up to `longest` while `attempt` gives an outcome that `is_temporary`.
pub fn retry<T>(
    longest: Duration,
    mut attempt: impl FnMut() -> T,
    is_temporary: fn(&T) -> bool,
) -> T {
    let start = Instant::now();
    loop {
        let outcome = attempt();
        if !is_temporary(&outcome) || start.elapsed() >= longest {
            return outcome;
        }
        std::thread::sleep(Duration::from_millis(2));
    }
}

/// On Windows a file cannot be replaced while someone reads it, nor read while it is replaced.
pub fn when_free<T>(attempt: impl Fn() -> io::Result<T>) -> io::Result<T> {
    // Denied access, and the sharing and lock violations that scanners and sync clients cause.
    retry(Duration::from_secs(5), attempt, |outcome| {
        let code = outcome.as_ref().err().and_then(io::Error::raw_os_error);
        cfg!(windows) && matches!(code, Some(5 | 32 | 33))
    })
}
