//! Groups after years of use.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use serde_json::{Value, json};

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

/// Five copies of one class, each with its year's turns so many times over.
fn five_classes(year: &Value, years: usize) -> Value {
    let mut class = year["groups"][0].clone();
    for routine in class["routines"].as_array_mut().unwrap() {
        let turns = routine["ledger"]["turns"].as_array_mut().unwrap();
        *turns = vec![turns.clone(); years].concat();
    }
    let named = |number: usize| {
        class["name"] = number.to_string().into();
        class.clone()
    };
    json!({ "v": year["v"], "groups": Vec::from_iter((1..=5).map(named)) })
}

pub fn measure() {
    let home = tempfile::tempdir().unwrap();
    let (home, file) = (home.path(), home.path().join("groups.json"));
    run_in(home, &format!("group save 1 --names {}", numbered(28)));
    for routine in ROUTINES.iter().cycle().take(365) {
        run_in(home, &format!("draw --group 1 --for {routine}"));
    }
    let year: Value = serde_json::from_slice(&fs::read(&file).unwrap()).unwrap();
    for (years, target) in [(1, "< 20 ms"), (10, "")] {
        let draws = 365 * years;
        fs::write(&file, five_classes(&year, years).to_string()).unwrap();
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
