//! How many pairs meet again over a season of fresh teams, and how long such a draw takes.

use std::fs;

use crate::groups::run_in;
use crate::table::alone;

const SEASONS: usize = 5;

/// The repeats of all weeks together, and the milliseconds of the last week's draw.
fn season(people: usize, flags: &str, weeks: usize, number: usize) -> (f64, f64) {
    let home = tempfile::tempdir().unwrap();
    let roster = home.path().join("class.csv");
    let rows: String = (0..people).map(|n| format!("p{n},{}\n", ["F", "M"][n % 2])).collect();
    fs::write(&roster, format!("name,gender\n{rows}")).unwrap();
    run_in(
        home.path(),
        &format!("group save c --names-file {} --column name --keep gender", roster.display()),
    );
    let mut repeats = 0.0;
    let mut last = 0.0;
    for week in 0..weeks {
        let arguments = format!("draw --group c {flags} --fresh --json --seed {number}-{week}");
        let (output, time) = run_in(home.path(), &arguments);
        let json: serde_json::Value = serde_json::from_slice(&output).unwrap();
        repeats += json["repeats"].as_f64().unwrap();
        last = time;
    }
    (repeats, last)
}

pub fn measure() {
    for (label, people, flags, weeks, target) in [
        ("28 in 7 teams, 9 weeks", 28, "--teams 7", 9, "≤ 31"),
        ("30 in 6 teams, 6 weeks", 30, "--teams 6", 6, "≤ 15"),
        ("20 in pairs, 19 weeks", 20, "--pairs", 19, "≤ 2"),
        ("28 in 7 balanced teams, 5 weeks", 28, "--teams 7 --balance gender", 5, "≤ 1"),
    ] {
        let repeats: f64 = (0..SEASONS).map(|number| season(people, flags, weeks, number).0).sum();
        alone(&format!("Repeats, {label}"), repeats / SEASONS as f64, "pairs")
            .print_with_target(target);
    }
    let flags = "--teams 7 --balance gender";
    alone("A fresh, balanced draw of 28, week 9", season(28, flags, 9, 0).1, "ms")
        .print_with_target("< 50 ms");
    alone("The same for 500, week 3", season(500, flags, 3, 0).1, "ms").print_with_target("< 2 s");
}
