//! The flags that say who plays: a list, a file or a group, less those who are away.

use std::collections::HashSet;
use std::path::Path;
use std::sync::Arc;

use super::advice;
use super::given::Given;
use crate::environment;
use crate::failure::Failure;
use crate::game::label;
use crate::game::names::{Directory, Name, NameError, Names};
use crate::game::profiles::Profiles;
use crate::input::roster::{
    Choices, Document, Doubt, FileError, Filter, Notice, Opening, Reading, questions,
};
use crate::play::LineUp;
use crate::request::Roster;
use crate::store::Store;
use crate::text::shell::Argument;
use crate::text::{Explain, flags, listing, measure};

pub const STANDARD_INPUT: &str = "-";

/// What the flags have given: who plays, a file that needs a look first, or neither.
#[derive(Default)]
pub struct Found {
    pub line_up: Option<LineUp>,
    pub doubtful: Option<Roster>,
    pub notices: Vec<Notice>,
}

/// Everyone in the file, if some are namesakes and `--without` may name one of them by their tag.
fn with_tags(document: &Document, choices: &Choices, reading: &Reading) -> Option<Profiles> {
    if choices.without.is_empty() || !reading.has_namesakes() {
        return None;
    }
    let everyone = Reading::new(document, &Choices { without: Vec::new(), ..choices.clone() });
    everyone.has_namesakes().then(|| everyone.present_profiles(document).ok())?
}

/// The typed names as they stand in a [`Reading`], which knows no tags.
/// The bare name of namesakes is refused.
fn untagged(typed: &[String], everyone: &Names) -> Result<Vec<String>, NameError> {
    everyone
        .check_told_apart(&Vec::from_iter(typed.iter().flat_map(|text| Name::restore(text))))?;
    let directory = Directory::of(everyone.as_slice());
    let spelled = |text: &String| {
        directory.find(text).map_or(text.clone(), |place| everyone.at(place).to_owned())
    };
    Ok(typed.iter().map(spelled).collect())
}

impl Given<'_> {
    fn absent(&self) -> Result<Vec<String>, Failure> {
        Ok(self.values(&flags::WITHOUT)?.concat())
    }

    /// With `can_ask`, a doubtful file is left for the roster screen.
    pub fn people(&self, can_ask: bool, needs_columns: bool) -> Result<Found, Failure> {
        if let Some(path) = self.path(&flags::NAMES_FILE) {
            return self.people_in(path, can_ask, needs_columns);
        }
        let line_up = match (self.value(&flags::NAMES)?, self.value(&flags::GROUP)?) {
            (Some(names), _) => LineUp::from(names),
            (None, Some(name)) => {
                let group = Store::new(self.home.clone(), false).group(&name);
                let group = group.map_err(|error| Failure::stored(&error, self.lang))?;
                LineUp::of_group(group, self.value(&flags::FOR)?.as_ref(), environment::today().0)
            }
            (None, None) => return Ok(Found::default()),
        };
        let line_up = line_up.without(&self.absent()?).map_err(|error| self.wrong(error))?;
        Ok(Found { line_up: Some(line_up), ..Found::default() })
    }

    /// For a command whose grammar asks for people.
    pub fn required(&self, line_up: Option<LineUp>) -> Result<LineUp, Failure> {
        line_up.ok_or_else(|| self.wrong(NameError::Count(0)))
    }

    /// The headings of the columns that `--keep` names.
    pub fn kept(&self, profiles: &Profiles) -> Result<Vec<String>, Failure> {
        let mut headings = Vec::new();
        for wanted in self.values(&flags::KEEP)? {
            let column = profiles.column(&wanted).map_err(|error| self.wrong(error))?;
            if !headings.contains(&column.heading) {
                headings.push(column.heading.clone());
            }
        }
        Ok(headings)
    }

    fn choices(&self) -> Result<Choices, Failure> {
        Ok(Choices {
            sheet: self.value(&flags::SHEET)?,
            cells: self.values(&flags::CELLS)?,
            blocks: self.value(&flags::BLOCK)?,
            columns: self.values(&flags::COLUMN)?,
            weight_column: self.value(&flags::WEIGHT_COLUMN)?,
            duplicates: self.value(&flags::DUPLICATES)?,
            odd_rows: self.value(&flags::ODD_ROWS)?,
            without: self.absent()?,
            filters: self.values(&flags::WHERE)?,
            identifier: None,
        })
    }

    fn people_in(&self, path: &Path, can_ask: bool, needs_columns: bool) -> Result<Found, Failure> {
        let lang = self.lang;
        let mut choices = self.choices()?;
        let opening = Opening {
            encoding: self.value(&flags::ENCODING)?,
            with_hidden: self.is_on(&flags::WITH_HIDDEN),
            ..Opening::usual(lang)
        };
        let about_file = |cause: String| format!("{}: {cause}", measure::path(path));
        let document = Document::open(path, opening).map_err(|error| match error {
            FileError::Syntax(..) => Failure::Usage(vec![about_file(error.explain(lang))]),
            FileError::Encoding(..) => Failure::Stopped(about_file(format!(
                "{} {}",
                error.explain(lang),
                lang.advise_encoding()
            ))),
            _ => Failure::Stopped(about_file(error.explain(lang))),
        })?;
        let mut reading = Reading::new(&document, &choices);
        let everyone = with_tags(&document, &choices, &reading);
        if let Some(everyone) = &everyone {
            let without =
                untagged(&choices.without, everyone.names()).map_err(|error| self.wrong(error))?;
            if without != choices.without {
                choices.without = without;
                reading = Reading::new(&document, &choices);
            }
        }
        let is_about_the_file = |doubt: &Doubt| {
            matches!(doubt, Doubt::Column | Doubt::Sheet(None) | Doubt::Block(None))
        };
        let needs_a_look = !reading.is_settled() || document.sheets[reading.sheet].hidden_rows > 0;
        if can_ask && needs_a_look && reading.doubts.iter().all(is_about_the_file) {
            let doubtful = Some(Roster::of_file(path, Arc::new(document), choices));
            return Ok(Found { doubtful, ..Found::default() });
        }
        if !reading.is_settled() {
            return Err(Failure::Usage(
                advice::problems(&reading, &questions(&document, &choices, &reading), lang)
                    .into_iter()
                    .map(about_file)
                    .collect(),
            ));
        }
        if reading.people.is_empty() && !choices.cells.is_empty() {
            let ranges: Vec<String> = choices.cells.iter().map(ToString::to_string).collect();
            return Err(Failure::Usage(vec![about_file(lang.cells_are_empty(&ranges.join(", ")))]));
        }
        if let Some(Filter { column, .. }) = choices.filters.first()
            && reading.present().nth(1).is_none()
        {
            let values = listing(
                reading.values_in(&document, column).into_iter().map(measure::excerpt),
                lang,
            );
            let cause = lang.filter_leaves_too_few(
                reading.present().count(),
                &measure::excerpt(column),
                &values,
            );
            return Err(Failure::Usage(vec![about_file(cause)]));
        }
        if reading.present().next().is_none() && choices.without.is_empty() {
            return Err(Failure::Stopped(about_file(FileError::Empty.explain(lang))));
        }
        let names = reading
            .names()
            .map_err(|error| Failure::Usage(vec![about_file(error.explain(lang))]))?;
        let line_up = match everyone {
            // A namesake who is away still makes the bare name stand for two.
            Some(everyone) => {
                let known: HashSet<&str> = everyone.names().iter().collect();
                let away = choices.without.iter().filter(|name| known.contains(name.as_str()));
                LineUp::from(everyone.clone()).without(&Vec::from_iter(away.cloned()))
            }
            None if needs_columns || names.have_namesakes() => {
                reading.present_profiles(&document).map(LineUp::from)
            }
            None => Ok(names.into()),
        };
        let mut line_up = line_up.map_err(|error| self.wrong(error))?;
        line_up.weights = Some(reading.weights());
        line_up.left_out = choices.without;
        Ok(Found { line_up: Some(line_up), doubtful: None, notices: reading.notices() })
    }

    /// The flags that give the same people and weights again, if they come from a file that stays.
    pub fn file_flags(&self) -> Option<Vec<Argument>> {
        let path = self
            .path(&flags::NAMES_FILE)?
            .to_str()
            .filter(|path| *path != STANDARD_INPUT && label::check(path).is_ok())?;
        let arguments = [
            vec![flags::NAMES_FILE.with(path)],
            self.arguments(&flags::SHEET),
            self.arguments(&flags::BLOCK),
            self.arguments(&flags::COLUMN),
            self.arguments(&flags::CELLS),
            self.arguments(&flags::WEIGHT_COLUMN),
            self.arguments(&flags::WHERE),
            self.arguments(&flags::DUPLICATES),
            self.arguments(&flags::ODD_ROWS),
            self.arguments(&flags::ENCODING),
            if self.is_on(&flags::WITH_HIDDEN) {
                vec![flags::WITH_HIDDEN.on()]
            } else {
                Vec::new()
            },
            self.arguments(&flags::WITHOUT),
            self.arguments(&flags::WEIGHTS),
        ];
        Some(arguments.concat())
    }

    fn arguments<T>(&self, flag: &flags::Flag<T>) -> Vec<Argument> {
        self.texts(flag).into_iter().map(|text| flag.with(text)).collect()
    }
}
