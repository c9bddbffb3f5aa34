//! The full screen, against its peers.

use std::fs;
use std::path::Path;
use std::time::Duration;

use crate::program::{LARGE, Program, USUAL, key_to_frame, mebibytes, watch};
use crate::table::{DARI, alone, compared, interleaved, median, numbered};

const RIGHT: &str = "\x1b[C";

fn peer(name: &str) -> String {
    let folders = std::env::var_os("PATH").unwrap_or_default();
    let found =
        std::env::split_paths(&folders).map(|folder| folder.join(name)).find(|path| path.is_file());
    let Some(path) = found else {
        eprintln!("[ERROR] {name} is not on the path. Run: cargo install ttyper rust-sadari-cli");
        std::process::exit(1);
    };
    path.display().to_string()
}

pub fn measure() {
    let home = tempfile::tempdir().unwrap();
    let (ttyper, sadari) = (peer("ttyper"), peer("rust-sadari-cli"));
    starting(&ttyper, home.path());
    keys(&ttyper, home.path());
    tracing(&sadari, home.path());
    show(home.path());
}

fn starting(ttyper: &str, home: &Path) {
    let mut programs = [Program::new(DARI, "", home), Program::new(ttyper, "", home)];
    let [ours, theirs] = interleaved(201, &mut programs, |program| program.open(USUAL).1);
    compared("Start to first frame", ours, "ttyper", theirs, "ms");
}

fn keys(ttyper: &str, home: &Path) {
    let traced = |players: usize| {
        let mut session = Program::ladder(players, home).open(USUAL).0;
        key_to_frame(&mut session, "\rs");
        session
    };
    let open = |path: &str, arguments: &str| Program::new(path, arguments, home).open(USUAL).0;
    let mut subjects = [
        (open(ttyper, ""), ["x", "\x7f"]),
        (open(DARI, ""), ["\x1b[B"; 2]),
        (open(DARI, "bridge --length 8 --seed friday --speed instant --no-save"), ["u", "r"]),
        (traced(4), [RIGHT; 2]),
        (traced(500), [RIGHT; 2]),
    ];
    let [theirs, menu, bridge, four, many] = interleaved(401, &mut subjects, |(session, keys)| {
        keys.reverse();
        key_to_frame(session, keys[1])
    });
    compared("Key to frame, menu", menu, "ttyper", theirs, "ms");
    compared("Key to frame, bridge", bridge, "ttyper", theirs, "ms");
    compared("Key to frame, 4 players", four, "ttyper", theirs, "ms");
    compared("Key to frame, 500 players", many, "4 players", four, "ms");

    let [theirs, menu, bridge, four, _] =
        subjects.each_ref().map(|(session, _)| mebibytes(session));
    compared(
        "Peak memory, the most of menu, bridge and 4 players",
        menu.max(bridge).max(four),
        "ttyper",
        theirs,
        "MiB",
    );
    let [_, bytes, _, wake_ups] = watch(&mut subjects[3].0, Duration::from_secs(3));
    alone("Idle, wake-ups", wake_ups, "/s");
    alone("Idle, output", bytes, "B/s");

    let mut largest = open(
        DARI,
        &format!("ladder --names {} --winners 1 --height 1000 --no-save", numbered(500)),
    );
    alone(
        "Peak memory, 500 × 1,000 on screen",
        mebibytes(largest.send("q").wait_for("시드")),
        "MiB",
    );
}

fn tracing(sadari: &str, home: &Path) {
    fs::write(home.join("line-up"), format!("{0}\n{0}\n", numbered(4))).unwrap();
    let programs =
        [(Program::ladder(4, home), "\r"), (Program::new(sadari, "line-up", home), "\n")];
    let trace = |(program, enter): &(Program, &str)| {
        let mut session = program.open(LARGE).0;
        watch(session.send(enter), Duration::from_secs(2))
    };
    let rounds: Vec<[[f64; 4]; 2]> = (0..7).map(|_| programs.each_ref().map(trace)).collect();
    let typical = |program: usize, count: usize| {
        median(rounds.iter().map(|round| round[program][count]).collect())
    };
    // The peer writes without a pause, so its frames cannot be told apart.
    alone("Trace at 120×44, wake-ups", typical(0, 3), "/s");
    alone("Trace at 120×44, frames that changed", typical(0, 0), "/s");
    compared("Trace at 120×44, output", typical(0, 1), "rust-sadari-cli", typical(1, 1), "B/s");
    compared("Trace at 120×44, CPU", typical(0, 2), "rust-sadari-cli", typical(1, 2), "ms/s");
}

fn show(home: &Path) {
    let class =
        Program::new(DARI, &format!("ladder --names {} --winners 1 --no-save", numbered(28)), home);
    // The second Space skips the trace, and the celebration follows.
    for (measure, keys) in [("28 runners at 120×44", "a"), ("Celebration at 120×44", "  ")] {
        let rounds: Vec<[f64; 4]> =
            (0..7).map(|_| watch(class.open(LARGE).0.send(keys), Duration::from_secs(2))).collect();
        let typical = |count: usize| median(rounds.iter().map(|round| round[count]).collect());
        alone(&format!("{measure}, frames"), typical(0), "/s");
        alone(&format!("{measure}, CPU"), typical(2), "ms/s");
    }
    let mut session = class.open(LARGE).0;
    watch(session.send("  "), Duration::from_secs(3));
    alone("After the celebration, wake-ups", watch(&mut session, Duration::from_secs(3))[3], "/s");
}
