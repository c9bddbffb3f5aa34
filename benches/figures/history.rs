//! The history screen on ten busy years of a class's draws.

use std::fs;
use std::path::Path;
use std::time::Instant;

use crate::program::{Program, USUAL, key_to_frame, peak_mebibytes};
use crate::table::{DARI, alone, compared, interleaved, median};

const ENTRIES: usize = 20_000;
const DOWN: &str = "\x1b[B";
const PAGE_DOWN: &str = "\x1b[6~";

pub fn measure() {
    let empty = tempfile::tempdir().unwrap();
    let full = tempfile::tempdir().unwrap();
    let record = class_record(empty.path());
    let line = |number: usize| record.replace("\"friday\"", &format!("\"day{number}\""));
    fs::write(full.path().join("history.jsonl"), String::from_iter((0..ENTRIES).map(line)))
        .unwrap();

    let mut programs = [&full, &empty].map(|home| Program::new(DARI, "", home.path()));
    let [long, none] = interleaved(101, &mut programs, |program| program.open(USUAL).1);
    compared("First frame with 20,000 entries", long, "no entries", none, "ms")
        .print_with_target("no later");
    browse(&programs[0]);
}

/// One winner among 28 with names of three syllables.
fn class_record(folder: &Path) -> String {
    let names: Vec<String> =
        ('가'..).step_by(28).take(28).map(|last| format!("김민{last}")).collect();
    let record = folder.join("draw.json");
    let arguments = format!(
        "draw --names {} --winners 1 --seed friday --out {}",
        names.join(","),
        record.display()
    );
    crate::piped::run(DARI, &arguments, "");
    fs::read_to_string(record).unwrap()
}

fn browse(program: &Program) {
    let position = format!("1/{ENTRIES}");
    let opening = |_| {
        let mut session = program.open(USUAL).0;
        let start = Instant::now();
        session.send("3").wait_for(&position);
        start.elapsed().as_secs_f64() * 1e3
    };
    alone("History of 20,000, until it is listed", median((0..7).map(opening).collect()), "ms")
        .print_with_target("< 300 ms");

    let mut session = program.open(USUAL).0;
    session.send("3").wait_for(&position);
    let keys = [DOWN, DOWN, DOWN, PAGE_DOWN].into_iter().cycle().take(400);
    let slowest = keys.map(|key| key_to_frame(&mut session, key)).fold(0.0, f64::max);
    alone("History of 20,000, slowest key", slowest, "ms").print_with_target("< 16 ms");
    alone("History of 20,000, peak memory", peak_mebibytes(&session), "MiB")
        .print_with_target("< 64 MiB");
}
