//! The system's clipboard. A terminal is asked to copy too, but never says whether it has.

use crate::text::{Lang, Phrase};

/// Gives the words for what is known to have happened.
#[cfg(windows)]
pub fn copy(text: &str) -> Phrase {
    match clipboard_win::set_clipboard_string(&text.replace('\n', "\r\n")) {
        Ok(()) => Lang::copied,
        Err(_) => Lang::copy_asked,
    }
}

/// Gives the words for what is known to have happened. The system's own programs do the copying,
/// since under X11 and Wayland someone must hold the text after dari has ended.
#[cfg(unix)]
pub fn copy(text: &str) -> Phrase {
    let is_set = |name: &str| crate::environment::variable(name).is_some();
    // Over SSH, a Mac's clipboard is not that of the person at the keys.
    let is_own_mac = cfg!(target_os = "macos") && !is_set("SSH_CONNECTION");
    let ways: [(bool, &str, &[&str], Phrase); 5] = [
        (is_own_mac, "pbcopy", &[], Lang::copied),
        (is_set("WAYLAND_DISPLAY"), "wl-copy", &[], Lang::copied),
        (is_set("DISPLAY"), "xclip", &["-selection", "clipboard"], Lang::copied),
        (is_set("DISPLAY"), "xsel", &["--clipboard", "--input"], Lang::copied),
        (is_set("TMUX"), "tmux", &["load-buffer", "-w", "-"], Lang::copied_to_tmux),
    ];
    let mut possible = ways.into_iter().filter(|&(applies, ..)| applies);
    let taken =
        possible.find(|(_, program, arguments, _)| feed(program, arguments, text) == Some(true));
    taken.map_or(Lang::copy_asked, |(.., words)| words)
}

/// Whether the program has taken the text, if it could be run.
#[cfg(unix)]
fn feed(program: &str, arguments: &[&str], text: &str) -> Option<bool> {
    use std::io::Write;
    use std::process::{Command, Stdio};

    /// Saving and leaving wait for it.
    const LONGEST_WAIT: std::time::Duration = std::time::Duration::from_secs(1);

    let mut command = Command::new(program);
    // pbcopy reads Hangul rightly only in a UTF-8 locale.
    command.args(arguments).env("LC_ALL", "en_US.UTF-8");
    command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
    let mut child = command.spawn().ok()?;
    let (mut input, text) = (child.stdin.take()?, text.to_owned());
    let writer =
        std::thread::Builder::new().spawn(move || input.write_all(text.as_bytes())).ok()?;
    let ended =
        crate::disk::retry(LONGEST_WAIT, || child.try_wait(), |ended| matches!(ended, Ok(None)));
    let Ok(Some(status)) = ended else {
        return child.kill().and_then(|()| child.wait()).ok().map(|_| false);
    };
    Some(status.success() && writer.join().ok()?.is_ok())
}
