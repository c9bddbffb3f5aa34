//! An `[ERROR]` or a notice.

use crate::text::{self, Explain, Lang};

/// Worded in both languages at once, so that it follows a change of language.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Banner {
    korean: String,
    english: String,
    pub is_error: bool,
}

impl Banner {
    pub fn error(error: &impl Explain) -> Self {
        Self { is_error: true, ..Self::notice(&|lang| text::error_line(&error.explain(lang))) }
    }

    pub fn notice(notice: &impl Explain) -> Self {
        Self {
            korean: notice.explain(Lang::Korean),
            english: notice.explain(Lang::English),
            is_error: false,
        }
    }

    pub fn text(&self, lang: Lang) -> &str {
        if lang == Lang::Korean { &self.korean } else { &self.english }
    }
}
