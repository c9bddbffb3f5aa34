//! Groups after years of use.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use crate::program::{Program, USUAL};
use crate::table::{DARI, alone, interleaved, numbered};

const ROUTINES: [&str; 3] = [
    "talk --winners 1 --no-repeat",
    "cleaning --prizes board,floor*3,bins*2,miss* --no-repeat --fresh",
    "teams --teams 7 --leaders",
];

/// The output, and the milliseconds from the start to the exit.
pub fn run_in(home: &Path, arguments: &str) -> (Vec<u8>, f64) {
    let start = Instant::now();
    let output = Command::new(DARI).args(arguments.split(' ')).env("DARI_HOME", home).output();
    let output = output.unwrap();
    assert!(output.status.success(), "{arguments}");
    (output.stdout, start.elapsed().as_secs_f64() * 1e3)
}

pub fn measure() {
    let home = tempfile::tempdir().unwrap();
    let (home, file) = (home.path(), home.path().join("groups.json"));
    for class in 1..=5 {
        run_in(home, &format!("group save {class} --names {}", numbered(28)));
    }
    for (draws, more, target) in [(365, 365, "< 20 ms"), (3650, 3285, "")] {
        for routine in ROUTINES.iter().cycle().take(more) {
            for class in 1..=5 {
                run_in(home, &format!("draw --group {class} --for {routine}"));
            }
        }
        let label = format!("five groups of 28 with {draws} draws each");
        let [menu] =
            interleaved(51, &mut [Program::new(DARI, "", home)], |menu| menu.open(USUAL).1);
        alone(&format!("The menu, {label}"), menu, "ms").print_with_target(target);
        let groups = fs::read(&file).unwrap();
        let [draw] = interleaved(51, &mut [ROUTINES[1]], |routine| {
            fs::write(&file, &groups).unwrap();
            run_in(home, &format!("draw --group 1 --for {routine}")).1
        });
        alone("A draw of duties in one of them", draw, "ms").print_with_target(target);
        alone("Their file", groups.len() as f64 / 1024.0, "KiB").print();
    }
}
