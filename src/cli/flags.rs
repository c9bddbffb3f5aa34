//! The flags of one subcommand, and the language in which to complain about them.

use std::path::{Path, PathBuf};

use clap::ArgMatches;

use crate::failure::Failure;
use crate::game::names::NameLimit;
use crate::request::Format;
use crate::store::Home;
use crate::text::{Explain, Lang};

pub struct Flags<'a> {
    pub matches: &'a ArgMatches,
    pub lang: Lang,
    pub home: &'a Home,
}

impl Flags<'_> {
    /// A flag that this subcommand does not have was not given.
    pub fn texts(&self, flag: &str) -> impl Iterator<Item = &str> {
        self.matches
            .try_get_many::<String>(flag)
            .ok()
            .flatten()
            .into_iter()
            .flatten()
            .map(String::as_str)
    }

    pub fn text(&self, flag: &str) -> Option<&str> {
        self.texts(flag).last()
    }

    pub fn path(&self, flag: &str) -> Option<&Path> {
        self.matches.try_get_one::<PathBuf>(flag).ok().flatten().map(PathBuf::as_path)
    }

    pub fn is_on(&self, flag: &str) -> bool {
        matches!(self.matches.try_get_one(flag), Ok(Some(true)))
    }

    pub fn wrong(&self, error: impl Explain) -> Failure {
        Failure::usage(&error, self.lang)
    }

    pub fn values<T, E: Explain>(
        &self,
        flag: &str,
        read: impl Fn(&str) -> Result<T, E>,
    ) -> Result<Vec<T>, Failure> {
        self.texts(flag).map(read).collect::<Result<_, _>>().map_err(|error| self.wrong(error))
    }

    pub fn value<T, E: Explain>(
        &self,
        flag: &str,
        read: impl Fn(&str) -> Result<T, E>,
    ) -> Result<Option<T>, Failure> {
        Ok(self.values(flag, read)?.pop())
    }

    pub fn format(&self) -> Format {
        if self.is_on("json") { Format::Json } else { Format::Text }
    }

    /// For the names that are typed at a question.
    pub fn limit(&self) -> NameLimit {
        if self.is_on("long-names") { NameLimit::Long } else { NameLimit::Short }
    }
}
