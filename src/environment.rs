//! What the environment says about the user and the terminal.

use std::io::{self, IsTerminal};
use std::sync::LazyLock;

use jiff::Timestamp;
use jiff::tz::TimeZone;

use crate::game::bridge::Daily;
use crate::text::Lang;

/// These show 256 colours without saying so in `TERM`, and ssh and sudo drop their `COLORTERM`.
const COLOURFUL: [&str; 6] = ["256color", "kitty", "alacritty", "foot", "wezterm", "ghostty"];

/// How many colours the terminal shows.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Colours {
    None,
    Basic,
    Indexed,
    True,
}

pub fn variable(name: &str) -> Option<String> {
    std::env::var_os(name)
        .filter(|value| !value.is_empty())
        .map(|value| value.to_string_lossy().into_owned())
}

pub fn chosen_lang() -> Option<Lang> {
    Lang::from_code(&variable("DARI_LANG")?)
}

pub fn locale_lang() -> Lang {
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(variable);
    Lang::from_locale(&locale.or_else(sys_locale::get_locale).unwrap_or_default())
}

/// The local time zone. Asked for the system's, jiff first lists all 600 zones, which takes a third
/// of a short run and a seventh of its memory. Only a zone that `TZ` names needs that list.
pub fn zone() -> TimeZone {
    static ZONE: LazyLock<TimeZone> = LazyLock::new(|| {
        let file =
            std::fs::read("/etc/localtime").ok().filter(|_| std::env::var_os("TZ").is_none());
        file.and_then(|file| TimeZone::tzif("local", &file).ok()).unwrap_or_else(TimeZone::system)
    });
    ZONE.clone()
}

pub fn today() -> Daily {
    Daily(zone().to_datetime(Timestamp::now()).date())
}

pub fn has_full_screen() -> bool {
    io::stdin().is_terminal()
        && io::stdout().is_terminal()
        && variable("TERM").as_deref() != Some("dumb")
        && has_console()
}

/// mintty without ConPTY counts as a terminal, and gives no keys.
#[cfg(windows)]
fn has_console() -> bool {
    winapi_util::console::mode(winapi_util::HandleRef::stdin()).is_ok()
}

#[cfg(not(windows))]
fn has_console() -> bool {
    true
}

/// Whether the user sees dari in a window that closes with it, as after a double click on Windows.
pub fn has_own_window() -> bool {
    io::stdin().is_terminal()
        && io::stdout().is_terminal()
        && io::stderr().is_terminal()
        && is_alone_in_console()
}

/// A shell that starts dari shares its console with it.
#[cfg(windows)]
fn is_alone_in_console() -> bool {
    // The list is padded with zeros, which are no process's id.
    win32console::console::WinConsole::get_process_list()
        .is_ok_and(|ids| ids.iter().filter(|&&id| id != 0).count() == 1)
}

#[cfg(not(windows))]
fn is_alone_in_console() -> bool {
    false
}

/// The old Windows console has escape codes off until this asks for them.
fn takes_escape_codes() -> bool {
    #[cfg(windows)]
    return crossterm::ansi_support::supports_ansi();
    #[cfg(not(windows))]
    true
}

/// The window's size, for a line that reports none.
pub fn stated_size() -> (u16, u16) {
    let number = |name: &str| variable(name)?.parse().ok().filter(|&number| number > 0);
    (number("COLUMNS").unwrap_or(80), number("LINES").unwrap_or(24))
}

/// With the signal caught, a write past the limit fails and says so, instead of killing dari.
pub fn survive_file_size_limit() {
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default());
}

/// Whether tmux or screen stands between us and the terminal.
pub fn is_multiplexed() -> bool {
    variable("TERM").is_some_and(|term| term.starts_with("tmux") || term.starts_with("screen"))
}

/// The colours of standard output. The terminal is never asked, because an answer may not come.
pub fn colours() -> Colours {
    let term = variable("TERM").unwrap_or_default();
    let is_mono = term == "dumb"
        || term.starts_with("vt1")
        || term.starts_with("vt2")
        || term.ends_with("-mono");
    if is_mono
        || variable("NO_COLOR").is_some()
        || !io::stdout().is_terminal()
        || !takes_escape_codes()
    {
        Colours::None
    } else if matches!(variable("COLORTERM").as_deref(), Some("truecolor" | "24bit"))
        || term.ends_with("-direct")
        || (cfg!(windows) && term.is_empty())
    {
        Colours::True
    } else if COLOURFUL.iter().any(|name| term.contains(name)) {
        Colours::Indexed
    } else {
        Colours::Basic
    }
}
