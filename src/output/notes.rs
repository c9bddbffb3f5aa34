//! Secret Santa by files: one note for each giver, to be handed on unread.

use std::fs;
use std::path::{Path, PathBuf};

use super::file::{SaveError, create_unused, file_safe};
use crate::environment;
use crate::game::ladder::Draw;
use crate::text::Lang;

/// Makes the folder if need be. It must be empty, so that two draws' notes are never mixed.
pub fn claim_folder(folder: &Path) -> Result<(), SaveError> {
    let mut present = fs::create_dir_all(folder)
        .and_then(|()| fs::read_dir(folder))
        .map_err(|cause| SaveError::Write(folder.to_owned(), cause))?;
    if present.next().is_some() { Err(SaveError::NotEmpty(folder.to_owned())) } else { Ok(()) }
}

/// Writes the notes into a new folder inside `parent`, and gives that folder.
pub fn write_new_notes(draw: &Draw, parent: &Path, lang: Lang) -> Result<PathBuf, SaveError> {
    let stem = format!("dari-santa-{}", environment::today().0);
    let (folder, ()) = create_unused(parent, &stem, "", |path| fs::create_dir(path))?;
    if let Err(error) = write_notes(draw, &folder, lang) {
        let _ = fs::remove_dir(&folder);
        return Err(error);
    }
    Ok(folder)
}

/// Every note is as long as the longest, so that a listing of the folder gives nobody away.
pub fn write_notes(draw: &Draw, folder: &Path, lang: Lang) -> Result<Vec<PathBuf>, SaveError> {
    let longest = draw.names().labels().map(str::len).max().unwrap_or(0);
    let digits = draw.names().count().to_string().len().max(2);
    let mut written = Vec::new();
    for ((giver, &recipient), number) in draw.names().labels().zip(draw.places()).zip(1..) {
        let path = folder.join(format!("{number:0digits$}-{}.txt", file_safe(giver)));
        let recipient = draw.name(recipient).label();
        let padding = " ".repeat(longest - recipient.len());
        let note =
            format!("{}\n{}{padding}\n", lang.gives_to(giver, recipient), lang.keep_secret());
        written.push(path.clone());
        if let Err(cause) = fs::write(&path, note) {
            // Half a set of notes must not be handed out.
            for path in &written {
                let _ = fs::remove_file(path);
            }
            return Err(SaveError::Write(path, cause));
        }
    }
    Ok(written)
}
