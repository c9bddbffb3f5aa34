//! Typed errors and notices put into words.

use super::Lang;
use super::measure::{excerpt, harmless};
use crate::game::bridge::Length;
use crate::game::label::Forbidden;
use crate::game::ladder::{Height, Prize, PrizeError};
use crate::game::names::{NameError, NameLimit, Players};
use crate::game::seed::SeedError;
use crate::history::HistoryError;
use crate::input::InputError;
use crate::input::roster::{Notice, Problem, RosterError};

/// How many columns or skipped lines a message lists.
const LISTED: usize = 8;

pub trait Explain {
    fn explain(&self, lang: Lang) -> String;
}

impl Explain for Forbidden {
    fn explain(&self, lang: Lang) -> String {
        lang.forbidden(self.0.into())
    }
}

impl Explain for SeedError {
    fn explain(&self, lang: Lang) -> String {
        match self {
            Self::Empty => lang.empty_seed().into(),
            Self::Forbidden(character) => character.explain(lang),
        }
    }
}

impl Explain for NameError {
    fn explain(&self, lang: Lang) -> String {
        let (short, long) = (NameLimit::Short as usize, NameLimit::Long as usize);
        match self {
            Self::Empty => lang.empty_name().into(),
            Self::Forbidden(character) => character.explain(lang),
            Self::TooLong(name, NameLimit::Short) => {
                lang.name_needs_long(&excerpt(name), short, long)
            }
            Self::TooLong(name, NameLimit::Long) => lang.name_too_long(&excerpt(name), long),
            Self::Reserved(name) => lang.reserved_name(name),
            Self::Duplicate(name) => lang.duplicate_name(name),
            Self::Count(count) => lang.name_count(Players::MIN, Players::MAX, *count),
            Self::Unknown(name) => lang.unknown_name(&excerpt(name)),
            Self::Ambiguous(name) => lang.ambiguous_name(&excerpt(name)),
        }
    }
}

impl Explain for PrizeError {
    fn explain(&self, lang: Lang) -> String {
        match self {
            Self::Empty => lang.empty_prize().into(),
            Self::Forbidden(character) => character.explain(lang),
            Self::TooLong(prize) => lang.prize_too_long(&excerpt(prize), Prize::MAX_CHARACTERS),
            Self::TwoRests => lang.two_rests().into(),
            Self::Mismatch { names, prizes } => lang.count_mismatch(*names, *prizes),
        }
    }
}

impl Explain for InputError {
    fn explain(&self, lang: Lang) -> String {
        match self {
            Self::Length => lang.wrong_length(Length::MIN, Length::MAX),
            Self::Height => lang.wrong_height(Height::MIN, Height::MAX),
            Self::Players => lang.wrong_players(Players::MIN, Players::MAX),
            Self::Winners(most) => lang.wrong_winners(*most),
            Self::Teams(most) => lang.wrong_teams(*most),
            Self::Move => lang.wrong_move().into(),
            Self::Retry => lang.wrong_retry().into(),
            Self::Lowercase(capital) => lang.needs_capital(*capital),
            Self::Game => lang.wrong_game().into(),
            Self::EmptyEntry(place) => lang.empty_entry(*place),
            Self::UnclosedQuote => lang.unclosed_quote().into(),
            Self::AfterQuote(text) => lang.after_quote(&excerpt(text)),
            Self::Repeat(entry) => lang.wrong_repeat(&excerpt(entry), Players::MAX),
            Self::Forbidden(character) => character.explain(lang),
            Self::Name(error) => error.explain(lang),
            Self::Prize(error) => error.explain(lang),
            Self::NotUtf8 => lang.not_utf8().into(),
            Self::TooBig => lang.input_too_big().into(),
            Self::FieldFull(bytes) => lang.field_full(bytes >> 10),
        }
    }
}

impl Explain for RosterError {
    fn explain(&self, lang: Lang) -> String {
        let columns = |samples: &[String]| {
            listing(
                samples
                    .iter()
                    .zip(1..)
                    .map(|(cell, number)| format!("{number} '{}'", excerpt(cell))),
                lang,
            )
        };
        let cause = match &self.problem {
            Problem::TooBig => lang.file_too_big().into(),
            Problem::Workbook => lang.file_is_workbook().into(),
            Problem::Binary => lang.file_is_binary().into(),
            Problem::Encoding => lang.unknown_encoding().into(),
            Problem::Empty => lang.no_names().into(),
            Problem::NeedsColumn { samples, .. } => lang.needs_column(&columns(samples)),
            Problem::NoSuchColumn { wanted, samples } => {
                lang.no_such_column(&excerpt(wanted), &columns(samples))
            }
            Problem::ExtraCells => lang.extra_cells().into(),
            Problem::Value(error) => error.explain(lang),
        };
        self.line.map_or(cause.clone(), |line| lang.on_line(line, &cause))
    }
}

impl Explain for Notice {
    fn explain(&self, lang: Lang) -> String {
        match self {
            Self::GuessedEncoding(encoding) => lang.guessed_encoding(encoding),
            Self::Skipped(rows) => {
                let rows = rows.iter().map(|row| lang.skipped_row(row.line, &excerpt(&row.text)));
                lang.skipped_rows(&listing(rows, lang))
            }
            Self::NoHeading(first) => lang.no_heading(&excerpt(first)),
            Self::DroppedMarkers => lang.dropped_markers().into(),
        }
    }
}

impl Explain for HistoryError {
    fn explain(&self, lang: Lang) -> String {
        let shown = |path: &std::path::Path| harmless(&path.to_string_lossy());
        match self {
            Self::NoHome => lang.no_home().into(),
            Self::Read(path, cause) => lang.history_unread(&shown(path), &cause.to_string()),
            Self::Write(path, cause) => lang.history_unwritten(&shown(path), &cause.to_string()),
        }
    }
}

fn listing(items: impl Iterator<Item = String>, lang: Lang) -> String {
    let mut items: Vec<String> = items.collect();
    if items.len() > LISTED {
        let more = items.split_off(LISTED).len();
        items.push(lang.and_more(more));
    }
    items.join(", ")
}

pub fn error_line(message: &str) -> String {
    format!("[ERROR] {message}")
}

/// A message that needs no type of its own, like `Lang::no_home`.
impl<S: Into<String>, F: Fn(Lang) -> S> Explain for F {
    fn explain(&self, lang: Lang) -> String {
        self(lang).into()
    }
}
