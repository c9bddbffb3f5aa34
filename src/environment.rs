//! What the environment says about the user and the terminal.

use std::io::{self, IsTerminal};

use crate::text::Lang;

/// How many colours the terminal shows.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Colours {
    None,
    Basic,
    Indexed,
    True,
}

fn variable(name: &str) -> Option<String> {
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

pub fn has_full_screen() -> bool {
    io::stdin().is_terminal()
        && io::stdout().is_terminal()
        && variable("TERM").as_deref() != Some("dumb")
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
    if is_mono || variable("NO_COLOR").is_some() || !io::stdout().is_terminal() {
        Colours::None
    } else if matches!(variable("COLORTERM").as_deref(), Some("truecolor" | "24bit"))
        || term.ends_with("-direct")
        || (cfg!(windows) && term.is_empty())
    {
        Colours::True
    } else if term.contains("256color") {
        Colours::Indexed
    } else {
        Colours::Basic
    }
}
