//! Groups after years of use.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use crate::program::{Program, USUAL};
use crate::table::{DARI, alone, compared, interleaved, numbered};

const ROUTINES: [&str; 3] =
    ["talk --winners 1 --no-repeat", "cleaning --winners 5 --no-repeat", "teams --teams 7"];

/// The output, and the milliseconds from the start to the exit.
pub fn run_in(home: &Path, arguments: &str) -> (Vec<u8>, f64) {
    let start = Instant::now();
    let output = Command::new(DARI).args(arguments.split(' ')).env("DARI_HOME", home).output();
    let output = output.unwrap();
    assert!(output.status.success(), "{arguments}");
    (output.stdout, start.elapsed().as_secs_f64() * 1e3)
}

pub fn measure() {
    let used = tempfile::tempdir().unwrap();
    let empty = tempfile::tempdir().unwrap();
    for class in 1..=5 {
        for home in [&used, &empty] {
            run_in(home.path(), &format!("group save {class} --names {}", numbered(28)));
        }
        for routine in ROUTINES.iter().cycle().take(1000) {
            run_in(used.path(), &format!("draw --group {class} --for {routine}"));
        }
    }
    let mut menus = [&used, &empty].map(|home| Program::new(DARI, "", home.path()));
    let [years, none] = interleaved(101, &mut menus, |menu| menu.open(USUAL).1);
    compared("The menu, five groups of 28 with 1,000 draws each", years, "no draws", none, "ms")
        .print_with_target("≤ 1.5");

    let mut homes = [&used, &empty].map(|home| {
        let file = home.path().join("groups.json");
        (home.path(), fs::read(&file).unwrap(), file)
    });
    let [years, none] = interleaved(101, &mut homes, |(home, groups, file)| {
        // Otherwise the empty groups would fill up.
        fs::write(file, groups).unwrap();
        run_in(home, &format!("draw --group 1 --for {}", ROUTINES[0])).1
    });
    compared("A draw in one of those groups", years, "no draws", none, "ms")
        .print_with_target("≤ 1.5");
    let [(_, groups, _), _] = homes;
    alone("The file of those groups", groups.len() as f64 / 1024.0, "KiB").print();
}
