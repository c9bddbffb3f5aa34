//! The history screen on a long file.

use std::fs;
use std::path::Path;
use std::time::Instant;

use crate::program::{Program, USUAL, key_to_frame, peak_mebibytes};
use crate::rosters::{RAFFLE, write_entrants};
use crate::table::{DARI, alone, compared, interleaved, median};

const DOWN: &str = "\x1b[B";
const PAGE_DOWN: &str = "\x1b[6~";

pub fn measure() {
    let empty = tempfile::tempdir().unwrap();
    let full = tempfile::tempdir().unwrap();
    let games = include_str!("../../tests/fixtures/history-v1.jsonl").split_inclusive('\n');
    let history: String = games.cycle().take(100_000).collect();
    fs::write(full.path().join("history.jsonl"), &history).unwrap();

    let mut programs = [&full, &empty].map(|home| Program::new(DARI, "", home.path()));
    let [long, none] = interleaved(101, &mut programs, |program| program.open(USUAL).1);
    compared("First frame with 100,000 entries", long, "no entries", none, "ms")
        .print_with_target("no later");
    browse("History of 100,000", &programs[0], "1/100000");

    fs::write(full.path().join("history.jsonl"), history + &raffle_record(empty.path())).unwrap();
    browse("The same and a raffle of 100,000", &programs[0], "1/100001");
}

fn raffle_record(folder: &Path) -> String {
    let entrants = write_entrants(folder, 100_000);
    let record = folder.join("raffle.json");
    crate::piped::run(
        DARI,
        &format!("{RAFFLE} {} --out {}", entrants.display(), record.display()),
        "",
    );
    fs::read_to_string(record).unwrap()
}

fn browse(measure: &str, program: &Program, position: &str) {
    let opening = |_| {
        let mut session = program.open(USUAL).0;
        let start = Instant::now();
        session.send("3").wait_for(position);
        start.elapsed().as_secs_f64() * 1e3
    };
    alone(&format!("{measure}, until it is listed"), median((0..7).map(opening).collect()), "ms")
        .print_with_target("< 1 s");

    let mut session = program.open(USUAL).0;
    // The first two keys come while the file is still being read.
    let mut times = Vec::from(["3", "\x0c"].map(|key| key_to_frame(&mut session, key)));
    session.wait_for(position);
    times.extend(
        [DOWN, DOWN, DOWN, PAGE_DOWN]
            .iter()
            .cycle()
            .take(400)
            .map(|key| key_to_frame(&mut session, key)),
    );
    alone(&format!("{measure}, slowest key"), times.iter().copied().fold(0.0, f64::max), "ms")
        .print_with_target("< 16 ms");
    alone(&format!("{measure}, peak memory"), peak_mebibytes(&session), "MiB")
        .print_with_target("< 32 MiB");
}
