//! Ways to run `dari`, each with a history folder of its own.

use std::path::PathBuf;

use assert_cmd::Command;
use tempfile::TempDir;

pub const DARI: &str = env!("CARGO_BIN_EXE_dari");

pub struct Home(TempDir);

#[derive(Debug, PartialEq, Eq)]
pub struct Run {
    pub code: i32,
    pub out: String,
    pub err: String,
}

/// Runs `dari` on pipes, with arguments that are split at spaces.
pub fn dari(arguments: &str, input: &str) -> Run {
    Home::new().run(arguments, input)
}

/// `p1,p2,…` up to `count`.
pub fn numbered(count: usize) -> String {
    (1..=count).map(|number| format!("p{number}")).collect::<Vec<_>>().join(",")
}

pub fn finish(command: &mut Command) -> Run {
    let output = command.timeout(std::time::Duration::from_secs(60)).output().unwrap();
    let text = |bytes: Vec<u8>| String::from_utf8(bytes).unwrap();
    Run { code: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

impl Run {
    pub fn json(&self) -> serde_json::Value {
        assert_eq!(self.code, 0, "{}", self.err);
        serde_json::from_str(&self.out).unwrap()
    }

    #[track_caller]
    pub fn assert_refused(&self, code: i32, cause: &str) {
        assert_eq!((self.code, self.out.as_str()), (code, ""), "{}", self.err);
        assert!(
            self.err.starts_with("[ERROR] ") && self.err.contains(cause),
            "{cause}: {}",
            self.err
        );
    }
}

impl Home {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.0.path()).env("DARI_HOME", self.0.path()).env("LC_ALL", "C");
        command.env_remove("DARI_LANG").env_remove("NO_COLOR");
        command
    }

    pub fn run(&self, arguments: &str, input: &str) -> Run {
        finish(self.command(DARI).args(arguments.split_whitespace()).write_stdin(input))
    }
}

#[cfg(unix)]
impl Home {
    fn search_path() -> String {
        let folder = std::path::Path::new(DARI).parent().unwrap();
        format!("{}:{}", folder.display(), std::env::var("PATH").unwrap())
    }

    /// Runs a shell script, in which `dari` is the built binary.
    pub fn shell(&self, script: &str) -> Run {
        finish(self.command("sh").env("PATH", Self::search_path()).args(["-c", script]))
    }

    /// Runs a shell script in an 80×24 terminal.
    pub fn shell_in_terminal(&self, script: &str) -> crate::pty::Session {
        let mut command = crate::pty::Session::command("sh");
        command.args(["-c", script]);
        command.cwd(self.0.path());
        command.env("PATH", Self::search_path());
        command.env("DARI_HOME", self.0.path());
        // No test may reach the clipboard of whoever runs it.
        ["DISPLAY", "WAYLAND_DISPLAY", "TMUX"]
            .into_iter()
            .for_each(|name| command.env_remove(name));
        command.env("SSH_CONNECTION", "test");
        crate::pty::Session::start(command, (80, 24))
    }

    /// Opens `dari` in an 80×24 terminal, and waits for its first frame.
    pub fn open(&self, arguments: &str) -> crate::pty::Session {
        let mut session = self.shell_in_terminal(&format!("exec dari {arguments}"));
        session.wait_for("도움말");
        session
    }
}
