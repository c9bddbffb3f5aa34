//! Commands that mean the same to the shell of this platform as they do to us.

use std::borrow::Cow;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Shell {
    Posix,
    /// cmd and PowerShell, which agree only on double quotes around harmless text.
    Windows,
}

/// Says that the values spell awkward characters as `~` and two hexadecimal digits.
pub const ESCAPED: &str = "escaped";

/// Linux passes no argument of more than 128 KiB.
const LONGEST_POSIX_VALUE: usize = 120_000;
/// cmd takes 8,191 UTF-16 units on a line. The rest is left for the program and its folder.
const LONGEST_WINDOWS_FLAGS: usize = 7_900;

/// What cmd or PowerShell acts on even in double quotes.
fn is_awkward(character: char) -> bool {
    matches!(character, '"' | '%' | '$' | '`' | '!' | '\\' | '^' | '“' | '”' | '„')
}

fn escape(text: &str) -> String {
    let spell = |character: char| match character == '~' || is_awkward(character) {
        true => character.to_string().bytes().map(|byte| format!("~{byte:02X}")).collect(),
        false => character.to_string(),
    };
    text.chars().map(spell).collect()
}

pub fn unescape(text: &str) -> String {
    percent_encoding::percent_decode_str(&text.replace('~', "%")).decode_utf8_lossy().into_owned()
}

/// A flag, and its value if it takes one.
pub type Argument = (&'static str, Option<String>);

impl Shell {
    pub const NATIVE: Self = if cfg!(windows) { Self::Windows } else { Self::Posix };

    pub fn quote(self, value: &str) -> Cow<'_, str> {
        match self {
            Self::Posix => shlex::try_quote(value).unwrap_or_default(),
            // PowerShell would read a bare `1e3` or `007` as a number.
            Self::Windows
                if value.parse::<u16>().is_ok_and(|number| number.to_string() == value) =>
            {
                value.into()
            }
            Self::Windows => format!("\"{value}\"").into(),
        }
    }

    pub fn flags(self, flags: &[Argument]) -> String {
        let mut values = flags.iter().filter_map(|(_, value)| value.as_deref());
        let is_escaped = self == Self::Windows && values.any(|value| value.contains(is_awkward));
        let word = |(name, value): &Argument| {
            let Some(value) = value else { return format!("--{name}") };
            // Only `=` keeps a value that starts with a hyphen from looking like a flag.
            let joint = if value.starts_with('-') { '=' } else { ' ' };
            let value = if is_escaped { escape(value) } else { value.clone() };
            format!("--{name}{joint}{}", self.quote(&value))
        };
        let words = flags.iter().map(word).chain(is_escaped.then(|| format!("--{ESCAPED}")));
        words.collect::<Vec<_>>().join(" ")
    }

    /// Whether a command with these flags is short enough to reach the program whole.
    pub fn takes(self, flags: &[Argument]) -> bool {
        match self {
            Self::Posix => {
                let mut values = flags.iter().filter_map(|(_, value)| value.as_deref());
                values.all(|value| value.len() <= LONGEST_POSIX_VALUE)
            }
            Self::Windows => self.flags(flags).encode_utf16().count() <= LONGEST_WINDOWS_FLAGS,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn seed(shell: Shell, text: &str) -> String {
        shell.flags(&[("seed", Some(text.to_owned()))])
    }

    #[test]
    fn each_platform_gets_its_own_quotes() {
        assert_eq!(seed(Shell::Posix, "금요일"), "--seed '금요일'");
        assert_eq!(seed(Shell::Windows, "금요일"), "--seed \"금요일\"");
        assert_eq!(seed(Shell::Windows, "007"), "--seed \"007\"");
        assert_eq!(seed(Shell::Windows, "-a~"), "--seed=\"-a~\"");
    }

    #[test]
    fn cmd_limits_the_whole_line_and_linux_each_value() {
        let takes = |value: String, count: usize| {
            let flags = vec![("apart", Some(value)); count];
            [Shell::Windows, Shell::Posix].map(|shell| shell.takes(&flags))
        };
        assert_eq!(takes("가".repeat(7_000), 1), [true, true]);
        assert_eq!(takes("가".repeat(4_100), 2), [false, true]);
        assert_eq!(takes("😀".repeat(4_100), 1), [false, true]);
        // Each of these is spelled with three characters.
        assert_eq!(takes("%".repeat(2_800), 1), [false, true]);
        assert_eq!(takes("가".repeat(44_000), 1), [false, false]);
    }

    #[test]
    fn what_a_windows_shell_would_change_is_spelled_out_and_read_back() {
        let text = "%PATH% $a \"b\" ~41 “c” \\^!`";
        assert_eq!(seed(Shell::Windows, "50%"), "--seed \"50~25\" --escaped");
        assert!(!escape(text).contains(is_awkward));
        assert_eq!(unescape(&escape(text)), text);
    }
}
