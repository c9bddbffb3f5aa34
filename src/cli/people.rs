//! The flags that say who plays: a list, a file or a group, less those who are away.

use std::path::Path;
use std::sync::Arc;

use super::advice;
use super::flags::Flags;
use crate::failure::Failure;
use crate::game::group::Group;
use crate::game::label;
use crate::game::ladder::Weight;
use crate::game::names::{Name, NameLimit, Names};
use crate::input::roster::{
    Blocks, Choices, Document, Duplicates, FileError, Notice, Question, Reading,
};
use crate::input::{list, value};
use crate::request::Roster;
use crate::store::Store;
use crate::text::shell::Flag;
use crate::text::{Explain, Lang, measure};

pub const STANDARD_INPUT: &str = "-";
/// Those that say how a file is read.
const FILE_FLAGS: [&str; 8] =
    ["sheet", "block", "column", "weight-column", "where", "duplicates", "encoding", "without"];

#[derive(Default)]
pub struct People {
    pub names: Option<Names>,
    pub group: Option<Group>,
    pub doubtful: Option<Roster>,
    pub weights: Vec<(Name, Weight)>,
    pub notices: Vec<Notice>,
}

impl Flags<'_> {
    pub fn absent(&self) -> Result<Vec<String>, Failure> {
        Ok(self.values("without", list::texts)?.concat())
    }

    /// With `can_ask`, a doubtful file is left for the roster screen.
    pub fn people(&self, can_ask: bool) -> Result<People, Failure> {
        if let Some(path) = self.path("names-file") {
            return self.people_in(path, can_ask);
        }
        let find = |name| Store::new(self.home.clone(), false).group(&name);
        let group = self
            .value("group", value::group_name)?
            .map(find)
            .transpose()
            .map_err(|error| Failure::stored(&error, self.lang))?;
        let listed = self.value("names", |text| value::names(text, NameLimit::Long))?;
        let (everyone, absent) =
            (listed.or_else(|| group.as_ref().map(|group| group.names().clone())), self.absent()?);
        let names = everyone
            .map(|names| names.without(&absent))
            .transpose()
            .map_err(|error| self.wrong(error))?;
        Ok(People { names, group, ..People::default() })
    }

    fn choices(&self) -> Result<Choices, Failure> {
        let tidy = |text: &str| label::compose(label::trim(text)).into_owned();
        let blocks = |text: &str| match value::number(text) {
            Some(number) => Ok(Blocks::Only(number)),
            None if text == "all" => Ok(Blocks::All),
            None => Err(self.wrong(|lang: Lang| {
                lang.wrong_choice("block", &measure::excerpt(text), "1, 2, ..., all")
            })),
        };
        Ok(Choices {
            sheet: self.text("sheet").map(tidy),
            blocks: self.text("block").map(blocks).transpose()?,
            columns: self.texts("column").map(tidy).collect(),
            weight_column: self.text("weight-column").map(tidy),
            filters: self.values("where", value::filter)?,
            duplicates: self
                .text("duplicates")
                .map(|answer| if answer == "merge" { Duplicates::Merge } else { Duplicates::Keep }),
            without: self.absent()?,
        })
    }

    fn people_in(&self, path: &Path, can_ask: bool) -> Result<People, Failure> {
        let (lang, choices, encoding) =
            (self.lang, self.choices()?, self.value("encoding", value::encoding)?);
        let about_file = |cause: String| format!("{}: {cause}", measure::path(path));
        let document = Document::open(path, encoding).map_err(|error| match error {
            FileError::Syntax(..) => Failure::Usage(vec![about_file(error.explain(lang))]),
            FileError::Encoding(..) => Failure::Stopped(about_file(format!(
                "{} {}",
                error.explain(lang),
                lang.advise_encoding()
            ))),
            _ => Failure::Stopped(about_file(error.explain(lang))),
        })?;
        let reading = Reading::new(&document, &choices);
        let is_about_a_flag = |question: &Question| {
            !matches!(
                question,
                Question::Column(_)
                    | Question::Sheet { wanted: None, .. }
                    | Question::Block { wanted: None, .. }
            )
        };
        if can_ask && reading.is_doubtful() && !reading.questions.iter().any(is_about_a_flag) {
            let doubtful = Some(Roster::of_file(path, Arc::new(document), choices));
            return Ok(People { doubtful, ..People::default() });
        }
        if !reading.is_settled() {
            return Err(Failure::Usage(
                advice::problems(&reading, lang).into_iter().map(about_file).collect(),
            ));
        }
        if reading.present().next().is_none()
            && choices.filters.is_empty()
            && choices.without.is_empty()
        {
            return Err(Failure::Stopped(about_file(FileError::Empty.explain(lang))));
        }
        let names = reading
            .names()
            .map_err(|error| Failure::Usage(vec![about_file(error.explain(lang))]))?;
        Ok(People {
            names: Some(names),
            weights: reading.weights(),
            notices: reading.notices(),
            ..People::default()
        })
    }

    /// The flags that give the same people and weights again, if they come from a file that stays.
    pub fn file_flags(&self) -> Option<Vec<Flag>> {
        let path = self
            .path("names-file")?
            .to_str()
            .filter(|path| *path != STANDARD_INPUT && label::check(path).is_ok())?;
        let given = FILE_FLAGS
            .into_iter()
            .chain(["weights"])
            .flat_map(|flag| self.texts(flag).map(move |text| (flag, Some(text.to_owned()))));
        Some([("names-file", Some(path.to_owned()))].into_iter().chain(given).collect())
    }
}
