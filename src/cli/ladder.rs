//! The flags that `ladder` and `draw` share: what is drawn, and by which rules.

use super::flags::Flags;
use super::people::People;
use crate::failure::Failure;
use crate::game::ladder::{Exceptions, Method, Rules, Stakes, Weight};
use crate::game::names::{Name, NameError, Names};
use crate::input::{InputError, list, value};
use crate::output::FileKind;
use crate::request::{DrawRequest, LadderRequest, Out};
use crate::text::{Lang, measure};

impl Flags<'_> {
    pub fn ladder(&self, people: People) -> Result<LadderRequest, Failure> {
        let People { names, group, doubtful, weights, .. } = people;
        if self.is_on("no-repeat") && group.is_none() {
            return Err(self.wrong(Lang::no_repeat_needs_group));
        }
        let request = LadderRequest {
            height: self.value("height", value::height)?,
            stakes: self.stakes(names.as_ref().map_or(Names::MAX, Names::count))?,
            rules: self.rules(weights)?,
            exceptions: self.exceptions()?,
            absent: self.absent()?,
            method: if self.is_on("classic") { Method::Classic } else { Method::Fair },
            limit: self.limit(),
            names,
            group,
            doubtful,
        };
        if let (Some(names), Some(stakes)) = (&request.names, &request.stakes) {
            request.order(names.clone(), stakes.clone()).map_err(|error| self.wrong(error))?;
        }
        Ok(request)
    }

    pub fn draw(&self, people: People) -> Result<DrawRequest, Failure> {
        let mut request = self.ladder(people)?;
        let names = request.names.take().ok_or_else(|| self.wrong(NameError::Count(0)))?;
        let stakes = request.stakes.take().unwrap_or(Stakes::Places);
        let out = self.path("out").map(|path| match (FileKind::of(path), &stakes) {
            (None, Stakes::Santa) => Ok(Out::Notes(path.to_owned())),
            (Some(_), Stakes::Santa) => Err(self.wrong(Lang::santa_needs_folder)),
            (Some(kind), _) => Ok(Out::File(path.to_owned(), kind)),
            (None, _) => Err(self.wrong(|lang: Lang| lang.wrong_extension(&measure::path(path)))),
        });
        let order = request.order(names, stakes).map_err(|error| self.wrong(error))?;
        Ok(DrawRequest {
            order,
            format: self.format(),
            out: out.transpose()?,
            file_flags: self.file_flags(),
        })
    }

    /// `most` is the number of players, or the most that there can be while they are unknown.
    fn stakes(&self, most: usize) -> Result<Option<Stakes>, Failure> {
        let numbered = |flag: &str, stakes: fn(usize) -> Stakes| {
            self.value(flag, |text| {
                let stakes = stakes(value::number(text).unwrap_or(0));
                stakes.check(most).map(|()| stakes)
            })
        };
        let given = [
            self.value("prizes", value::prize_list)?.map(Stakes::Listed),
            numbered("winners", Stakes::Winners)?,
            numbered("teams", Stakes::Teams)?,
            numbered("team-size", Stakes::TeamSize)?,
            self.is_on("santa").then_some(Stakes::Santa),
        ];
        Ok(given.into_iter().flatten().next())
    }

    fn rules(&self, weights_in_file: Vec<(Name, Weight)>) -> Result<Rules, Failure> {
        Ok(Rules {
            no_repeat: self.is_on("no-repeat"),
            leaders: self.is_on("leaders"),
            apart: self.values("apart", some_names)?,
            weights: self.value("weights", value::weights)?.unwrap_or(weights_in_file),
        })
    }

    fn exceptions(&self) -> Result<Exceptions, Failure> {
        Ok(Exceptions {
            outright: self.value("outright", some_names)?.unwrap_or_default(),
            forfeits: self.values("forfeit", Name::restore)?,
        })
    }
}

fn some_names(text: &str) -> Result<Vec<Name>, InputError> {
    value::some_names(&list::texts(text)?)
}
