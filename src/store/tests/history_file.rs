//! The history's file.

use std::fs;
use std::path::PathBuf;

use tempfile::TempDir;

use super::coffee;
use crate::play::Past;
use crate::store::history_file::HistoryFile;
use crate::store::*;
use crate::text::Lang;

pub struct Stored {
    pub history: HistoryFile,
    pub path: PathBuf,
    folder: TempDir,
}

impl Stored {
    pub fn new(games: impl IntoIterator<Item = Past>) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let home = folder.path().join("new/dari");
        let stored = Self {
            history: HistoryFile::in_home(&Home::at(&home)).unwrap(),
            path: home.join("history.jsonl"),
            folder,
        };
        games.into_iter().for_each(|game| stored.add(game));
        stored
    }

    pub fn add(&self, game: Past) {
        self.history.append(&write(&Record::now(game), Lang::Korean)).unwrap();
    }

    /// The games, and how many lines were skipped.
    fn games(&self) -> (Vec<Past>, usize) {
        let history = self.history.read().unwrap();
        (history.rows.iter().filter_map(Row::game).collect(), history.skipped)
    }
}

#[test]
fn torn_foreign_and_newer_lines_are_skipped_and_kept() {
    let stored = Stored::new([coffee("a,b")]);
    let good = fs::read_to_string(&stored.path).unwrap();
    let newer = good.replace("\"v\":4", "\"v\":5");
    let before =
        [good.as_bytes(), newer.as_bytes(), b"\n\xff\n[]\n", &good.as_bytes()[..40]].concat();
    fs::write(&stored.path, &before).unwrap();
    assert_eq!(stored.games(), (vec![coffee("a,b")], 4));
    stored.add(coffee("c,d"));
    assert_eq!(stored.games(), (vec![coffee("a,b"), coffee("c,d")], 4));
    assert!(fs::read(&stored.path).unwrap().starts_with(&before));
}

#[test]
fn a_write_cut_at_any_byte_loses_no_other_entry() {
    let stored = Stored::new([coffee("가,나")]);
    let line = fs::read(&stored.path).unwrap();
    for cut in 1..line.len() - 1 {
        fs::write(&stored.path, [&line, &line[..cut]].concat()).unwrap();
        stored.add(coffee("c,d"));
        assert_eq!(stored.games(), (vec![coffee("가,나"), coffee("c,d")], 1));
    }
}

#[cfg(unix)]
#[test]
fn a_device_or_a_path_through_a_file_is_an_error_and_no_empty_history() {
    let stored = Stored::new([coffee("a,b")]);
    std::os::unix::fs::symlink("/dev/null", stored.folder.path().join("history.jsonl")).unwrap();
    for home in [stored.folder.path(), &stored.path] {
        let scanned = HistoryFile::in_home(&Home::at(home)).unwrap().read();
        assert!(matches!(scanned, Err(StoreError::Read(..))), "{home:?}");
    }
}

#[test]
fn a_lock_that_is_never_released_does_not_lose_the_entry() {
    let stored = Stored::new([coffee("a,b")]);
    let holder = fs::File::create(stored.path.with_extension("lock")).unwrap();
    holder.lock().unwrap();
    stored.add(coffee("c,d"));
    assert_eq!(stored.games().0.len(), 2);
}

#[test]
fn a_missing_history_is_empty_and_a_folder_in_its_place_is_not_deleted() {
    let stored = Stored::new([]);
    assert_eq!(stored.games(), (Vec::new(), 0));
    stored.history.clear().unwrap();
    fs::create_dir_all(&stored.path).unwrap();
    assert!(matches!(stored.history.clear(), Err(StoreError::Delete(..))));
    assert!(matches!(stored.history.read(), Err(StoreError::Read(..))));
    assert!(stored.path.starts_with(stored.folder.path()) && stored.path.is_dir());
}

#[cfg(unix)]
#[test]
fn clearing_deletes_the_file_that_a_link_points_to() {
    let stored = Stored::new([coffee("a,b")]);
    let target = stored.folder.path().join("elsewhere");
    fs::rename(&stored.path, &target).unwrap();
    std::os::unix::fs::symlink(&target, &stored.path).unwrap();
    stored.history.clear().unwrap();
    assert!(!target.exists());
}
