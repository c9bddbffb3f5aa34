//! Large rosters, and raffles among them.

use std::fs;
use std::path::{Path, PathBuf};

use crate::piped::{peak_mebibytes, run};
use crate::table::{DARI, alone, compared, interleaved};

/// It ends with the flag that takes the file.
pub const RAFFLE: &str = "draw --prizes gold,silver,bronze,pass* --seed friday --names-file";
const SCRIPT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/figures/raffle.py");

pub fn write_entrants(folder: &Path, count: usize) -> PathBuf {
    let path = folder.join(format!("entrants-{count}.csv"));
    let row = |n: usize| format!("Entrant Number {n},entrant{n}@example.com,{}\n", n % 5 + 1);
    fs::write(&path, "name,email,tickets\n".to_owned() + &(1..=count).map(row).collect::<String>())
        .unwrap();
    path
}

pub fn measure() {
    let folder = tempfile::tempdir().unwrap();
    let [large, small] =
        [100_000, 10_000].map(|count| write_entrants(folder.path(), count).display().to_string());
    let mut programs = [
        (DARI, format!("{RAFFLE} {large}")),
        (DARI, format!("{RAFFLE} {small}")),
        ("/usr/bin/python3", format!("{SCRIPT} {large}")),
    ];
    let [ours, theirs] = [0, 2].map(|program| run(programs[program].0, &programs[program].1, "").0);
    assert!(ours.starts_with(&theirs), "dari and the script name the same winners");
    let [many, few, python] =
        interleaved(21, &mut programs, |(program, arguments)| run(program, arguments, "").1);
    compared("A raffle of 100,000", many, "Python", python, "ms").print_with_target("≤ 0.4");
    compared("A raffle of 100,000", many, "10,000", few, "ms").print_with_target("≤ 15");
    alone(
        "Peak memory, a raffle of 100,000",
        peak_mebibytes(&format!("{RAFFLE} {large} --json")),
        "MiB",
    )
    .print_with_target("< 100 MiB");

    // One row as wide as the file is long, which is what a careless reader squares.
    let mut files = [208_000, 20_800].map(|rows| {
        let path = folder.path().join(format!("wide-{rows}.csv"));
        let people: String =
            (0..rows).map(|n| format!("Pupil number {n},{}\n", n % 1000)).collect();
        fs::write(&path, format!("name,class{}\n{people}", ",".repeat(rows))).unwrap();
        format!("draw --where class=1 --names-file {}", path.display())
    });
    let [wide, narrow] = interleaved(21, &mut files, |arguments| run(DARI, arguments, "").1);
    compared("A roster of 208,000 rows, one with as many commas", wide, "20,800", narrow, "ms")
        .print_with_target("≤ 15");
}
