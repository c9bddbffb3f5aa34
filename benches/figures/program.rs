//! A program in a pseudo-terminal, and the stopwatches on it.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use crate::pty::Session;
use crate::table::{DARI, numbered};

pub const USUAL: (u16, u16) = (80, 24);
pub const LARGE: (u16, u16) = (120, 44);
/// A frame is over once nothing has followed it for this long.
const QUIET: Duration = Duration::from_millis(6);

pub struct Program {
    words: Vec<String>,
    home: PathBuf,
}

impl Program {
    pub fn new(path: &str, arguments: &str, home: &Path) -> Self {
        let words =
            [path].into_iter().chain(arguments.split_whitespace()).map(String::from).collect();
        Self { words, home: home.to_owned() }
    }

    pub fn ladder(players: usize, home: &Path) -> Self {
        Self::new(
            DARI,
            &format!("ladder --names {0} --prizes {0} --no-save", numbered(players)),
            home,
        )
    }

    /// The running program, and the milliseconds until its first frame was complete.
    pub fn open(&self, size: (u16, u16)) -> (Session, f64) {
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

pub fn key_to_frame(session: &mut Session, key: &str) -> f64 {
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
pub fn watch(session: &mut Session, length: Duration) -> [f64; 4] {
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

pub fn mebibytes(session: &Session) -> f64 {
    session.peak_kibibytes() as f64 / 1024.0
}
