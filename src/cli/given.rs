//! The flags that one subcommand was given, and the language in which to complain about them.

use std::path::{Path, PathBuf};

use clap::ArgMatches;

use crate::failure::Failure;
use crate::game::names::NameLimit;
use crate::request::Format;
use crate::store::Home;
use crate::text::flags::Flag;
use crate::text::{Explain, Lang, flags};

pub struct Given<'a> {
    pub matches: &'a ArgMatches,
    pub lang: Lang,
    pub home: &'a Home,
}

impl Given<'_> {
    /// Each value as it was typed. A flag that this subcommand does not have was not given.
    pub fn texts<T>(&self, flag: &Flag<T>) -> Vec<&str> {
        match self.matches.try_get_many::<String>(flag.name) {
            Ok(Some(texts)) => texts.map(String::as_str).collect(),
            Ok(None) | Err(_) => Vec::new(),
        }
    }

    pub fn path(&self, flag: &Flag<PathBuf>) -> Option<&Path> {
        self.matches.try_get_one::<PathBuf>(flag.name).ok().flatten().map(PathBuf::as_path)
    }

    pub fn is_on(&self, flag: &Flag<()>) -> bool {
        matches!(self.matches.try_get_one(flag.name), Ok(Some(true)))
    }

    pub fn wrong(&self, error: impl Explain) -> Failure {
        Failure::usage(&error, self.lang)
    }

    pub fn values<T>(&self, flag: &Flag<T>) -> Result<Vec<T>, Failure> {
        let values = self.texts(flag).into_iter().map(flag.read);
        values.collect::<Result<_, _>>().map_err(|error| self.wrong(error))
    }

    pub fn value<T>(&self, flag: &Flag<T>) -> Result<Option<T>, Failure> {
        Ok(self.values(flag)?.pop())
    }

    pub fn format(&self) -> Format {
        if self.is_on(&flags::JSON) { Format::Json } else { Format::Text }
    }

    /// For the names that are typed at a question.
    pub fn limit(&self) -> NameLimit {
        if self.is_on(&flags::LONG_NAMES) { NameLimit::Long } else { NameLimit::Short }
    }
}
