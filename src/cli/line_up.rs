//! The flags that `ladder` and `draw` share.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::Flags;
use crate::failure::Failure;
use crate::game::label;
use crate::game::ladder::{Method, Recipe, Share};
use crate::game::names::{NameError, NameLimit, Names, Players};
use crate::input::roster::{self, Notice, Problem, RosterError};
use crate::input::{InputError, MAX_BYTES, list, value};
use crate::request::LadderRequest;
use crate::text::measure::harmless;
use crate::text::{Explain, PrizeList};

const STANDARD_INPUT: &str = "-";

impl Flags<'_> {
    pub(super) fn limit(&self) -> NameLimit {
        if self.matches.get_flag("long-names") { NameLimit::Long } else { NameLimit::Short }
    }

    fn names_file(&self) -> Option<&Path> {
        self.matches.get_one::<PathBuf>("names-file").map(PathBuf::as_path)
    }

    pub(super) fn reads_stdin(&self) -> bool {
        self.names_file() == Some(Path::new(STANDARD_INPUT))
    }

    pub(super) fn ladder(&self, notices: &mut Vec<Notice>) -> Result<LadderRequest, Failure> {
        let height = self.value("height", value::height)?;
        let names = self.present_names(notices)?;
        let prizes = self.prizes(names.as_ref().map_or(Players::MAX, Names::count))?;
        if let (Some(names), Some(prizes)) = (&names, &prizes) {
            prizes.line_up(names.clone(), self.lang).map_err(|error| self.wrong(error))?;
        }
        let method = if self.matches.get_flag("classic") { Method::Classic } else { Method::Fair };
        Ok(LadderRequest { names, prizes, height, limit: self.limit(), method })
    }

    pub(super) fn recipe(&self, notices: &mut Vec<Notice>) -> Result<Recipe, Failure> {
        let request = self.ladder(notices)?;
        let names = request.names.ok_or_else(|| self.wrong(NameError::Count(0)))?;
        let line_up = request.prizes.unwrap_or(PrizeList::Places).line_up(names, self.lang);
        Ok(Recipe::new(line_up.map_err(|error| self.wrong(error))?, request.height, request.method))
    }

    fn present_names(&self, notices: &mut Vec<Notice>) -> Result<Option<Names>, Failure> {
        let names = match self.names_file() {
            Some(path) => Some(self.names_in(path, notices)?),
            None => self.value("names", |text| value::names(text, self.limit()))?,
        };
        let lists = self.matches.get_many::<String>("without").into_iter().flatten();
        let absent: Result<Vec<Vec<String>>, InputError> =
            lists.map(|text| list::texts(text)).collect();
        let absent = absent.map_err(|error| self.wrong(error))?.concat();
        names.map(|names| names.without(&absent)).transpose().map_err(|error| self.wrong(error))
    }

    fn names_in(&self, path: &Path, notices: &mut Vec<Notice>) -> Result<Names, Failure> {
        let about_file = |cause: String| format!("{}: {cause}", harmless(&path.to_string_lossy()));
        let refuse = |error: RosterError| {
            let message = about_file(error.explain(self.lang));
            match error.problem {
                Problem::TooBig
                | Problem::Workbook
                | Problem::Binary
                | Problem::Encoding
                | Problem::Empty => Failure::Stopped(message),
                _ => Failure::Usage(message),
            }
        };
        let bytes = self.read_past_limit(path).map_err(|cause| {
            Failure::Stopped(about_file(self.lang.file_unreadable(&cause.to_string())))
        })?;
        let column = self.text("column").map(|column| label::compose(label::trim(column)));
        let roster = roster::from_bytes(&bytes, column.as_deref()).map_err(refuse)?;
        let names = roster.names(self.limit()).map_err(refuse)?;
        notices.extend(roster.notices);
        Ok(names)
    }

    /// Reads one byte more than is allowed, which is enough to refuse an endless file.
    fn read_past_limit(&self, path: &Path) -> io::Result<Vec<u8>> {
        let source: Box<dyn Read> =
            if self.reads_stdin() { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
        let mut bytes = Vec::new();
        source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    /// `most` is the number of players, or the most that there can be while they are unknown.
    fn prizes(&self, most: usize) -> Result<Option<PrizeList>, Failure> {
        let typed = self.value("prizes", |text| {
            Share::total(&value::shares(text)?, most)?;
            Ok::<_, InputError>(PrizeList::Typed(text.to_owned()))
        })?;
        let winners =
            self.value("winners", |text| PrizeList::winners(value::number(text), most))?;
        let teams = self.value("teams", |text| PrizeList::teams(value::number(text), most))?;
        Ok(typed.or(winners).or(teams))
    }
}
