//! Finding and opening the user's rosters.

use std::path::Path;
use std::sync::Arc;
use std::{fs, io};

use crate::game::label;
use crate::input::roster::{Choices, Document, FileError, Opening};
use crate::request::Roster;
use crate::text::{Explain, measure};
use crate::tui::banner::Banner;
use crate::tui::event::{Listed, Reply};

/// A folder's listing shows files of these kinds. Any other opens by its path.
const ROSTER_KINDS: [&str; 9] = ["csv", "tsv", "txt", "xlsx", "xlsm", "xls", "ods", "json", "md"];

/// Opens a file or lists a folder. `path` starts at `folder`.
pub fn open(folder: &Path, path: &Path, opening: Opening) -> Reply {
    try_open(folder, path, opening).unwrap_or_else(|error| {
        Reply::Told(Banner::error(&|lang| {
            format!("{}: {}", measure::path(path), error.explain(lang))
        }))
    })
}

fn try_open(folder: &Path, path: &Path, opening: Opening) -> Result<Reply, FileError> {
    let at_home =
        path.strip_prefix("~").ok().and_then(|rest| Some(std::env::home_dir()?.join(rest)));
    let path = std::path::absolute(at_home.unwrap_or_else(|| folder.join(path)))?;
    let found = fs::metadata(&path)?;
    if found.is_dir() {
        return Ok(Reply::Folder(path.clone(), listing(&path)?));
    }
    // A pipe could hold up every job behind this one.
    if !found.is_file() {
        return Err(io::Error::other("not a regular file").into());
    }
    let document = Arc::new(Document::open(&path, opening)?);
    Ok(Reply::Opened(Box::new(Roster::of_file(&path, document, Choices::default()))))
}

fn listing(folder: &Path) -> io::Result<Vec<Listed>> {
    let is_roster = |path: &Path| {
        path.extension()
            .is_some_and(|kind| ROSTER_KINDS.iter().any(|known| kind.eq_ignore_ascii_case(known)))
    };
    let listed = |entry: fs::DirEntry| {
        let name = label::compose(&measure::path(entry.file_name().as_ref())).into_owned();
        Listed { is_file: !entry.path().is_dir(), name, path: entry.path() }
    };
    // Excel leaves a `~$` file beside each workbook that is open.
    let is_shown = |entry: &Listed| {
        !entry.name.starts_with(['.', '~']) && (!entry.is_file || is_roster(&entry.path))
    };
    let mut entries: Vec<Listed> =
        fs::read_dir(folder)?.flatten().map(listed).filter(is_shown).collect();
    entries.extend(folder.parent().map(|parent| Listed {
        is_file: false,
        name: "..".to_owned(),
        path: parent.to_owned(),
    }));
    entries.sort();
    Ok(entries)
}
