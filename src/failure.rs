//! How a run goes wrong, and how that reaches the user.

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use crate::store::StoreError;
use crate::text::{Explain, Lang, error_line};

#[derive(Debug)]
pub enum Failure {
    /// Wrong arguments or open questions, already in words.
    Usage(Vec<String>),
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
    pub fn usage(error: &impl Explain, lang: Lang) -> Self {
        Self::Usage(vec![error.explain_with_flags(lang)])
    }

    pub fn stopped(error: &impl Explain, lang: Lang) -> Self {
        Self::Stopped(error.explain(lang))
    }

    /// A change that a group cannot take is a wrong argument. The other troubles of the files are not.
    pub fn stored(error: &StoreError, lang: Lang) -> Self {
        if matches!(error, StoreError::Group(_)) {
            Self::usage(error, lang)
        } else {
            Self::stopped(error, lang)
        }
    }

    pub fn report(self, lang: Lang) -> ExitCode {
        let is_closed_pipe = |error: &io::Error| error.kind() == ErrorKind::BrokenPipe;
        let (messages, code) = match self {
            Self::System(error) if error.downcast_ref().is_some_and(is_closed_pipe) => {
                return ExitCode::SUCCESS;
            }
            Self::System(error) => (vec![lang.system_failure(&format!("{error:#}"))], 1),
            Self::Stopped(message) => (vec![message], 1),
            Self::Usage(messages) => (messages, 2),
        };
        for message in &messages {
            notify(&error_line(message));
        }
        ExitCode::from(code)
    }
}

/// Keeps open a window that would close with dari, and take the error with it.
pub fn wait_until_read(lang: Lang) {
    notify(&format!("\n{}", lang.enter_closes_window()));
    // If nothing can be read, there is nobody to wait for.
    let _ = io::stdin().read_line(&mut String::new());
}

/// A line on standard error. Unlike `eprintln!`, it does not panic when nobody is listening.
pub fn notify(line: &str) {
    if cfg!(test) {
        // Only this way does the test harness keep it out of its report.
        eprintln!("{line}");
    } else {
        let _ = writeln!(io::stderr(), "{line}");
    }
}
