//! The draw as a GIF, which must be small and quick enough for a chat.

use std::fs;

use crate::piped::run;
use crate::table::{DARI, alone, interleaved, numbered};

pub fn measure() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("teams.gif");
    // Teams make the largest file, because every path runs.
    let draw =
        format!("draw --names {} --teams 7 --seed friday --out {}", numbered(28), file.display());
    let [time] = interleaved(21, &mut [draw], |arguments| run(DARI, arguments, "").1);
    alone("A GIF of 28 in 7 teams", time, "ms").print_with_target("< 2 s");
    let size = fs::metadata(file).unwrap().len();
    alone("The size of that GIF", size as f64 / 1024.0, "KiB").print_with_target("< 3 MB");
}
