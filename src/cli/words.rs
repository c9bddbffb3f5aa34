//! The process's arguments matched against the grammar, or the help that they ask for.

use std::ffi::OsString;
use std::path::Path;

use clap::error::{ContextKind, ErrorKind};
use clap::{ArgMatches, Error};

use super::grammar::{self, HELP};
use super::help::{self, Detail};
use crate::text::{Lang, flags, shell};

/// As with the parser itself, help and the version come back as an error.
pub fn matches(arguments: &[OsString], lang: Lang) -> Result<ArgMatches, Error> {
    let named = grammar::with_subcommands(|name| arguments.iter().any(|word| word == name), lang);
    // The advice on a mistake may come from any subcommand, so that takes the whole grammar.
    let whole = |_| grammar::dari(lang).try_get_matches_from(arguments);
    let matches = match named.try_get_matches_from(arguments).or_else(whole) {
        Ok(matches) => matches,
        Err(error) if error.kind() == ErrorKind::DisplayHelp => return help_page(arguments, lang),
        Err(error) if stopped_at_a_file(&error) => return roster(arguments, error, lang),
        Err(error) => return Err(error),
    };
    if let Some(arguments) = as_help_flag(&matches) {
        return self::matches(&arguments, lang);
    }
    if !matches.get_flag(flags::ESCAPED.name) {
        return Ok(matches);
    }
    grammar::dari(lang).try_get_matches_from(
        arguments.iter().map(|argument| shell::unescape(&argument.to_string_lossy())),
    )
}

fn help_page(arguments: &[OsString], lang: Lang) -> Result<ArgMatches, Error> {
    let is_short = arguments.iter().any(|argument| argument == "-h");
    let detail = if is_short { Detail::Common } else { Detail::All };
    help::grammar(detail, lang).try_get_matches_from(arguments)
}

/// `dari help group save` and `dari group help save` are both `dari group save --help`.
fn as_help_flag(mut matches: &ArgMatches) -> Option<Vec<OsString>> {
    let mut arguments = vec![OsString::from("dari")];
    loop {
        let (name, inner) = matches.subcommand()?;
        if name == HELP {
            let topics = inner.get_many::<String>(flags::TOPIC.name).unwrap_or_default();
            // A topic like `--` would keep the flag below from being read as one.
            arguments.extend(topics.filter(|topic| !topic.starts_with('-')).map(OsString::from));
            arguments.push(format!("--{HELP}").into());
            return Some(arguments);
        }
        arguments.push(name.into());
        matches = inner;
    }
}

/// A bare word that names no file is a mistyped subcommand. A path is a file, there or not.
fn stopped_at_a_file(error: &Error) -> bool {
    let Some(word) = error.get(ContextKind::InvalidSubcommand).map(ToString::to_string) else {
        return false;
    };
    let path = Path::new(&word);
    let has_extension = path.extension().is_some_and(|extension| !extension.is_empty());
    has_extension || word.contains(std::path::is_separator) || (word != "-" && path.is_file())
}

/// A file before a subcommand is still the `unknown` word that it was.
fn roster(arguments: &[OsString], unknown: Error, lang: Lang) -> Result<ArgMatches, Error> {
    match grammar::dari_with_roster(lang).try_get_matches_from(arguments) {
        Ok(matches) if matches.subcommand().is_some() => Err(unknown),
        Err(error) if error.kind() == ErrorKind::DisplayHelp => help_page(arguments, lang),
        parsed => parsed,
    }
}
