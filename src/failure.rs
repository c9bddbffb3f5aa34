//! How a run goes wrong, and how that reaches the user.

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use crate::text::Lang;

#[derive(Debug)]
pub enum Failure {
    /// A wrong argument, already in words.
    Usage(String),
    /// The arguments were right and the run could not finish, already in words.
    Stopped(String),
    System(anyhow::Error),
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::System(error.into())
    }
}

impl From<anyhow::Error> for Failure {
    fn from(error: anyhow::Error) -> Self {
        Self::System(error)
    }
}

impl Failure {
    pub fn report(self, lang: Lang) -> ExitCode {
        let is_closed_pipe = |error: &io::Error| error.kind() == ErrorKind::BrokenPipe;
        let (message, code) = match self {
            Self::System(error) if error.downcast_ref().is_some_and(is_closed_pipe) => {
                return ExitCode::SUCCESS;
            }
            Self::System(error) => (lang.system_failure(&format!("{error:#}")), 1),
            Self::Stopped(message) => (message, 1),
            Self::Usage(message) => (message, 2),
        };
        notify(&crate::text::error_line(&message));
        ExitCode::from(code)
    }
}

/// A line on standard error. Unlike `eprintln!`, it does not panic when nobody is listening.
pub fn notify(line: &str) {
    let _ = writeln!(io::stderr(), "{line}");
}
