//! A program in a pseudo-terminal, and the screen that a terminal would show of it.

#![allow(dead_code, reason = "the tests and the benchmark each use a part of this")]

use std::ffi::OsStr;
use std::io::{Read, Write};
use std::num::NonZero;
use std::time::{Duration, Instant};

use filedescriptor::{POLLIN, poll, pollfd};
use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(30);

pub struct Session {
    /// `None` once the window is closed.
    window: Option<Window>,
    child: Box<dyn Child + Send + Sync>,
    parser: vt100::Parser,
    /// Every byte that the program has written.
    pub output: Vec<u8>,
    /// How much of the output the parser has seen. The benchmark must not pay for parsing.
    parsed: usize,
    modes_before: String,
    pub started: Instant,
}

struct Window {
    master: Box<dyn MasterPty + Send>,
    reader: Box<dyn Read + Send>,
    writer: Box<dyn Write + Send>,
}

fn pty_size((cols, rows): (u16, u16)) -> PtySize {
    PtySize { rows, cols, ..PtySize::default() }
}

impl Session {
    /// A command with nothing from the tester's environment but the path.
    pub fn command(program: impl AsRef<OsStr>) -> CommandBuilder {
        let mut command = CommandBuilder::new(program);
        command.env_clear();
        command.env("PATH", std::env::var_os("PATH").unwrap_or_default());
        command.env("TERM", "xterm-256color");
        command.env("LANG", "C.UTF-8");
        command
    }

    pub fn start(command: CommandBuilder, size: (u16, u16)) -> Self {
        let pair = native_pty_system().openpty(pty_size(size)).unwrap();
        let modes_before = modes(&*pair.master);
        let (reader, writer) =
            (pair.master.try_clone_reader().unwrap(), pair.master.take_writer().unwrap());
        let started = Instant::now();
        let child = pair.slave.spawn_command(command).unwrap();
        let window = Some(Window { master: pair.master, reader, writer });
        let parser = vt100::Parser::new(cells(size.1), cells(size.0), 0);
        Self { window, child, parser, output: Vec::new(), parsed: 0, modes_before, started }
    }

    fn window(&mut self) -> &mut Window {
        self.window.as_mut().expect("the window is open")
    }

    pub fn pid(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    /// Reads once, and gives the number of bytes: 0 after `patience` of silence, or at the end.
    pub fn read(&mut self, patience: Duration) -> usize {
        let fd = self.window().master.as_raw_fd().unwrap();
        // A signal from another test's child may interrupt the wait.
        let wait = || poll(&mut [pollfd { fd, events: POLLIN, revents: 0 }], Some(patience));
        if std::iter::repeat_with(wait).find_map(Result::ok) == Some(0) {
            return 0;
        }
        let mut buffer = [0; 8192];
        let count = self.window().reader.read(&mut buffer).unwrap_or(0);
        self.output.extend(&buffer[..count]);
        count
    }

    /// Reads between the pieces of a long input, so that neither side waits for the other.
    pub fn send(&mut self, input: impl AsRef<[u8]>) -> &mut Self {
        for (index, piece) in input.as_ref().chunks(1024).enumerate() {
            while index > 0 && self.read(Duration::ZERO) > 0 {}
            self.window().writer.write_all(piece).unwrap();
        }
        self
    }

    pub fn screen(&mut self) -> &vt100::Screen {
        self.parser.process(&self.output[self.parsed..]);
        self.parsed = self.output.len();
        self.parser.screen()
    }

    pub fn text(&mut self) -> String {
        self.screen().contents()
    }

    #[track_caller]
    pub fn wait_until(
        &mut self,
        what: &str,
        mut holds: impl FnMut(&mut Self) -> bool,
    ) -> &mut Self {
        let start = Instant::now();
        while !holds(self) {
            assert!(start.elapsed() < PATIENCE, "waited in vain for {what}:\n{}", self.text());
            self.read(Duration::from_millis(20));
        }
        self
    }

    #[track_caller]
    pub fn wait_for(&mut self, text: &str) -> &mut Self {
        self.wait_until(text, |session| session.text().contains(text))
    }

    pub fn resize(&mut self, size: (u16, u16)) -> &mut Self {
        self.screen();
        // A terminal may garble its screen on a resize, and this one forgets all of it.
        self.parser.process(b"\x1b[2J");
        self.parser.screen_mut().set_size(cells(size.1), cells(size.0));
        self.window().master.resize(pty_size(size)).unwrap();
        self
    }

    pub fn close_window(&mut self) {
        self.window = None;
    }

    /// Waits for the program to end, and reads what it has left.
    #[track_caller]
    pub fn exit_code(&mut self) -> u32 {
        if self.window.is_some() {
            self.wait_until("the exit", |session| session.child.try_wait().unwrap().is_some());
            while self.read(Duration::ZERO) > 0 {}
        }
        self.exit_code_unread()
    }

    /// Waits for the program to end, and reads nothing meanwhile.
    #[track_caller]
    pub fn exit_code_unread(&mut self) -> u32 {
        let start = Instant::now();
        loop {
            if let Some(status) = self.child.try_wait().unwrap() {
                return status.exit_code();
            }
            assert!(start.elapsed() < PATIENCE, "the program did not end");
            std::thread::yield_now();
        }
    }

    /// Whether the terminal is as a shell needs it.
    pub fn is_restored(&mut self) -> bool {
        let is_cooked = modes(&*self.window().master) == self.modes_before;
        let screen = self.screen();
        let has_mouse = screen.mouse_protocol_mode() != vt100::MouseProtocolMode::None;
        is_cooked
            && !(screen.alternate_screen()
                || screen.hide_cursor()
                || screen.bracketed_paste()
                || has_mouse)
    }

    #[track_caller]
    pub fn assert_restored(&mut self) {
        assert!(self.is_restored(), "the terminal was left broken:\n{}", self.text());
    }

    /// A figure from Linux's status of the process, summed over its threads.
    pub fn status_of_threads(&self, field: &str) -> u64 {
        let threads = std::fs::read_dir(format!("/proc/{}/task", self.pid())).unwrap();
        threads.map(|thread| status_field(&thread.unwrap().path(), field)).sum()
    }

    /// The most memory that the process has held so far, on Linux.
    pub fn peak_kibibytes(&self) -> u64 {
        status_field(format!("/proc/{}", self.pid()).as_ref(), "VmHWM")
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        if matches!(self.child.try_wait(), Ok(None)) {
            let pid = rustix::process::Pid::from_raw(self.pid() as i32).unwrap();
            let _ = rustix::process::kill_process(pid, rustix::process::Signal::KILL);
            self.window = None;
            let _ = self.child.wait();
        }
    }
}

fn modes(master: &dyn MasterPty) -> String {
    let modes = master.get_termios().unwrap();
    format!("{:?} {:?} {:?}", modes.input_flags, modes.output_flags, modes.local_flags)
}

pub fn status_field(process: &std::path::Path, field: &str) -> u64 {
    let status = std::fs::read_to_string(process.join("status")).unwrap();
    let value = status.lines().find_map(|line| line.strip_prefix(field)?.strip_prefix(':'));
    value.unwrap().split_whitespace().next().unwrap().parse().unwrap()
}

/// The parser needs room for a wide character, even when the program is told that there is none.
fn cells(count: u16) -> NonZero<u16> {
    NonZero::new(count.max(2)).unwrap()
}
