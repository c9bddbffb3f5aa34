//! The two languages.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Lang {
    Korean,
    English,
}

/// A message without arguments, before its language is known.
pub type Phrase = fn(Lang) -> &'static str;

impl Lang {
    pub fn from_code(code: &str) -> Option<Self> {
        match code.trim().to_ascii_lowercase().as_str() {
            "ko" => Some(Self::Korean),
            "en" => Some(Self::English),
            _ => None,
        }
    }

    /// Korean is also the language of a machine that states no preference.
    pub fn from_locale(locale: &str) -> Self {
        match locale.split(['_', '-', '.', '@']).next() {
            None | Some("ko" | "C" | "POSIX" | "") => Self::Korean,
            Some(_) => Self::English,
        }
    }

    pub fn code(self) -> &'static str {
        match self {
            Self::Korean => "ko",
            Self::English => "en",
        }
    }

    pub fn headcount(self, count: usize) -> String {
        if count == 1 { self.one_person().to_owned() } else { self.several_people(count) }
    }

    pub fn other(self) -> Self {
        match self {
            Self::Korean => Self::English,
            Self::English => Self::Korean,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_locale_picks_the_language() {
        for korean in ["ko", "ko_KR.UTF-8", "ko-KR", "C", "C.UTF-8", "POSIX", ""] {
            assert_eq!(Lang::from_locale(korean), Lang::Korean, "{korean}");
        }
        for english in ["en_US.UTF-8", "ja_JP", "kok_IN"] {
            assert_eq!(Lang::from_locale(english), Lang::English, "{english}");
        }
    }
}
