//! The built binary, through pipes and through a pseudo-terminal.

mod arguments;
mod draw;
#[cfg(unix)]
mod fairness;
#[cfg(unix)]
mod faults;
#[cfg(unix)]
mod full_screen;
mod groups;
#[cfg(unix)]
mod history;
mod home;
#[cfg(target_os = "linux")]
mod limits;
mod name_files;
mod odds;
mod plain;
#[cfg(unix)]
#[path = "../support/pty.rs"]
mod pty;
mod results;
#[cfg(unix)]
mod terminals;
#[cfg(unix)]
mod transcripts;
