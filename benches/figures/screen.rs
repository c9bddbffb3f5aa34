//! The full screen, against its peers.

use std::fs;
use std::path::Path;
use std::time::Duration;

use crate::program::{
    LARGE, Program, Rates, USUAL, key_to_frame, own_mebibytes, peak_mebibytes, watch,
};
use crate::table::{DARI, alone, compared, interleaved, numbered};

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
    let ttyper = peer("ttyper");
    let sadari = peer("rust-sadari-cli");
    starting(&ttyper, home.path());
    keys(&ttyper, home.path());
    tracing(&sadari, home.path());
    show(home.path());
}

fn starting(ttyper: &str, home: &Path) {
    let mut programs = [Program::new(DARI, "", home), Program::new(ttyper, "", home)];
    let [ours, theirs] = interleaved(201, &mut programs, |program| program.open(USUAL).1);
    compared("Start to first frame", ours, "ttyper", theirs, "ms").print_with_target("≤ 1.5");
}

fn keys(ttyper: &str, home: &Path) {
    let traced = |players: usize| {
        let mut session = Program::ladder(players, home).open(USUAL).0;
        // The cover lifts, and Tab skips to the end of the path or the roll.
        key_to_frame(&mut session, "\r\t");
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
    compared("Key to frame, menu", menu, "ttyper", theirs, "ms").print_with_target("≤ 1.25");
    compared("Key to frame, bridge", bridge, "ttyper", theirs, "ms").print_with_target("≤ 1.25");
    compared("Key to frame, 4 players", four, "ttyper", theirs, "ms").print_with_target("≤ 1.25");
    compared("Key to frame, 500 players", many, "4 players", four, "ms").print_with_target("≤ 2");

    let [theirs, menu, bridge, four, _] =
        subjects.each_ref().map(|(session, _)| own_mebibytes(session));
    compared(
        "Own memory, the most of menu, bridge and 4 players",
        menu.max(bridge).max(four),
        "ttyper",
        theirs,
        "MiB",
    )
    .print_with_target("≤ 1.5");
    let idle = watch(&mut subjects[3].0, Duration::from_secs(3));
    alone("Idle, wake-ups", idle.wake_ups, "/s").print_with_target("0");
    alone("Idle, output", idle.bytes, "B/s").print_with_target("0");

    let mut largest = open(
        DARI,
        &format!("ladder --names {} --winners 1 --height 1000 --no-save", numbered(500)),
    );
    alone(
        "Peak memory, 500 × 1,000 on screen",
        peak_mebibytes(largest.send(" \tq\r").wait_for("시드")),
        "MiB",
    )
    .print_with_target("< 32 MiB");
}

/// The rates in the two seconds after the keys.
fn animation(program: &Program, keys: &str) -> Rates {
    let mut session = program.open(LARGE).0;
    watch(session.send(keys), Duration::from_secs(2))
}

fn tracing(sadari: &str, home: &Path) {
    fs::write(home.join("line-up"), format!("{0}\n{0}\n", numbered(4))).unwrap();
    let dari = Program::ladder(4, home);
    let peer = Program::new(sadari, "line-up", home);
    let mut our_rounds = Vec::new();
    let mut their_rounds = Vec::new();
    for _ in 0..7 {
        our_rounds.push(animation(&dari, "\r"));
        their_rounds.push(animation(&peer, "\n"));
    }
    let ours = Rates::median(&our_rounds);
    let theirs = Rates::median(&their_rounds);
    // The peer writes without a pause, so its frames cannot be told apart.
    alone("Trace at 120×44, wake-ups", ours.wake_ups, "/s").print_with_target("60");
    alone("Trace at 120×44, frames that changed", ours.frames, "/s").print();
    compared(
        "Trace at 120×44, CPU",
        ours.cpu_milliseconds,
        "rust-sadari-cli",
        theirs.cpu_milliseconds,
        "ms/s",
    )
    .print_with_target("≤ 0.2");
}

fn show(home: &Path) {
    let class =
        Program::new(DARI, &format!("ladder --names {} --winners 1 --no-save", numbered(28)), home);
    // Tab skips the trace, and the celebration follows.
    for (measure, keys) in [("28 runners at 120×44", "all\r"), ("Celebration at 120×44", " \t")] {
        let rounds: Vec<Rates> = (0..7).map(|_| animation(&class, keys)).collect();
        let typical = Rates::median(&rounds);
        alone(&format!("{measure}, frames"), typical.frames, "/s").print_with_target("60");
        alone(&format!("{measure}, CPU"), typical.cpu_milliseconds, "ms/s").print();
    }
    let mut session = class.open(LARGE).0;
    watch(session.send(" \t"), Duration::from_secs(4));
    let after = watch(&mut session, Duration::from_secs(3));
    alone("After the celebration, wake-ups", after.wake_ups, "/s").print_with_target("0");
}
