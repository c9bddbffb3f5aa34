//! A program in a pseudo-terminal, and the stopwatches on it.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use crate::pty::{Session, status_field};
use crate::table::{DARI, median, numbered};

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
        command.env("HOME", &self.home);
        command.env("DARI_HOME", &self.home);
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

/// What a program does in a second.
pub struct Rates {
    pub frames: f64,
    pub bytes: f64,
    pub cpu_milliseconds: f64,
    pub wake_ups: f64,
}

impl Rates {
    pub fn median(rounds: &[Self]) -> Self {
        let typical = |rate: fn(&Self) -> f64| median(rounds.iter().map(rate).collect());
        Self {
            frames: typical(|round| round.frames),
            bytes: typical(|round| round.bytes),
            cpu_milliseconds: typical(|round| round.cpu_milliseconds),
            wake_ups: typical(|round| round.wake_ups),
        }
    }
}

fn wake_ups(session: &Session) -> f64 {
    session.status_of_threads("voluntary_ctxt_switches") as f64
}

/// The program's rates over the next `length`.
pub fn watch(session: &mut Session, length: Duration) -> Rates {
    let start = Instant::now();
    let bytes_before = session.output.len();
    let cpu_before = cpu_milliseconds(session);
    let wake_ups_before = wake_ups(session);
    let mut frames = 0.0;
    let mut last_read = start - QUIET;
    while let Some(left) = length.checked_sub(start.elapsed()) {
        if session.read(left) > 0 {
            frames += f64::from(last_read.elapsed() >= QUIET);
            last_read = Instant::now();
        }
    }
    let seconds = length.as_secs_f64();
    Rates {
        frames: frames / seconds,
        bytes: (session.output.len() - bytes_before) as f64 / seconds,
        cpu_milliseconds: (cpu_milliseconds(session) - cpu_before) / seconds,
        wake_ups: (wake_ups(session) - wake_ups_before) / seconds,
    }
}

/// The most memory that the process has held, its code included.
pub fn peak_mebibytes(session: &Session) -> f64 {
    session.peak_kibibytes() as f64 / 1024.0
}

/// The memory that is the process's alone. Pages of code are shared, and can be dropped.
pub fn own_mebibytes(session: &Session) -> f64 {
    let process = PathBuf::from(format!("/proc/{}", session.pid()));
    status_field(&process, "RssAnon") as f64 / 1024.0
}
