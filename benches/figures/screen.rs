//! The full screen, through a pseudo-terminal.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use crate::pty::Session;
use crate::table::{DARI, alone, compared, interleaved, median, numbered};

const USUAL: (u16, u16) = (80, 24);
const LARGE: (u16, u16) = (120, 44);
/// A frame is over once nothing has followed it for this long.
const QUIET: Duration = Duration::from_millis(6);
const RIGHT: &str = "\x1b[C";

struct Program {
    words: Vec<String>,
    home: PathBuf,
}

impl Program {
    fn new(path: &str, arguments: &str, home: &Path) -> Self {
        let words =
            [path].into_iter().chain(arguments.split_whitespace()).map(String::from).collect();
        Self { words, home: home.to_owned() }
    }

    fn ladder(players: usize, home: &Path) -> Self {
        Self::new(
            DARI,
            &format!("ladder --names {0} --prizes {0} --no-save", numbered(players)),
            home,
        )
    }

    /// The running program, and the milliseconds until its first frame was complete.
    fn open(&self, size: (u16, u16)) -> (Session, f64) {
        let mut command = Session::command(&self.words[0]);
        command.args(&self.words[1..]);
        command.cwd(&self.home);
        ["HOME", "DARI_HOME"].into_iter().for_each(|name| command.env(name, &self.home));
        command.env("COLORTERM", "truecolor");
        let mut session = Session::start(command, size);
        // What comes before that is only the switch to the full screen.
        session.wait_until("a frame", |session| session.output.len() > 200);
        let time = end_of_frame(&mut session) - session.started;
        (session, time.as_secs_f64() * 1e3)
    }
}

fn end_of_frame(session: &mut Session) -> Instant {
    let mut end = Instant::now();
    while session.read(QUIET) > 0 {
        end = Instant::now();
    }
    end
}

fn key_to_frame(session: &mut Session, key: &str) -> f64 {
    let start = Instant::now();
    assert!(session.send(key).read(Duration::from_secs(30)) > 0, "{key:?} changed nothing");
    (end_of_frame(session) - start).as_secs_f64() * 1e3
}

fn cpu_milliseconds(session: &Session) -> f64 {
    let threads = fs::read_dir(format!("/proc/{}/task", session.pid())).unwrap();
    let stats =
        threads.map(|thread| fs::read_to_string(thread.unwrap().path().join("schedstat")).unwrap());
    stats.map(|stat| stat.split(' ').next().unwrap().parse::<f64>().unwrap() / 1e6).sum()
}

/// Frames, bytes, CPU milliseconds and wake-ups, each for a second, over the next `length`.
fn watch(session: &mut Session, length: Duration) -> [f64; 4] {
    let counts = |session: &Session| {
        let wake_ups = session.status_of_threads("voluntary_ctxt_switches");
        [session.output.len() as f64, cpu_milliseconds(session), wake_ups as f64]
    };
    let (start, before, mut frames) = (Instant::now(), counts(session), 0.0);
    let mut last_read = start - QUIET;
    while let Some(left) = length.checked_sub(start.elapsed()) {
        if session.read(left) > 0 {
            frames += f64::from(last_read.elapsed() >= QUIET);
            last_read = Instant::now();
        }
    }
    let after = counts(session);
    [frames, after[0] - before[0], after[1] - before[1], after[2] - before[2]]
        .map(|count| count / length.as_secs_f64())
}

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
    long_history(home.path());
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
        subjects.each_ref().map(|(session, _)| session.peak_kibibytes() as f64 / 1024.0);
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
        largest.send("q").wait_for("시드").peak_kibibytes() as f64 / 1024.0,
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
    alone("Trace at 120×44, frames", typical(0, 0), "/s");
    compared("Trace at 120×44, output", typical(0, 1), "rust-sadari-cli", typical(1, 1), "B/s");
    compared("Trace at 120×44, CPU", typical(0, 2), "rust-sadari-cli", typical(1, 2), "ms/s");
}

fn long_history(empty: &Path) {
    let full = tempfile::tempdir().unwrap();
    let games = include_str!("../../tests/fixtures/history-v1.jsonl").split_inclusive('\n');
    fs::write(full.path().join("history.jsonl"), games.cycle().take(100_000).collect::<String>())
        .unwrap();
    let mut programs = [Program::new(DARI, "", full.path()), Program::new(DARI, "", empty)];
    let [long, none] = interleaved(101, &mut programs, |program| program.open(USUAL).1);
    compared("First frame with 100,000 entries", long, "no entries", none, "ms");
    let openings = (0..7).map(|_| key_to_frame(&mut programs[0].open(USUAL).0, "3"));
    alone("History screen with 100,000 entries", median(openings.collect()), "ms");
}
