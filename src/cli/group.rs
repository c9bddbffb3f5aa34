//! The flags of `dari group`.

use super::given::Given;
use crate::environment;
use crate::failure::Failure;
use crate::game::group::{Change, Edit, Enrolment, RoutineEdit, RoutineKey, RoutineName};
use crate::output::FileFormat;
use crate::play::LineUp;
use crate::request::{GroupRequest, Out};
use crate::text::{flags, measure};

impl Given<'_> {
    pub fn group(&self, action: &str, line_up: Option<LineUp>) -> Result<GroupRequest, Failure> {
        let Some(group) = self.value(&flags::GROUP_NAME)? else {
            return Ok(GroupRequest::List(self.format()));
        };
        let key = RoutineKey { group, routine: self.value(&flags::FOR)? };
        let swaps = self.values(&flags::SWAP)?;
        Ok(GroupRequest::Change(match action {
            "last" => return Ok(GroupRequest::Last(key, self.format(), self.out()?)),
            "report" => {
                let only = self.values(&flags::ONLY)?.concat();
                return Ok(GroupRequest::Report(
                    key.group,
                    only,
                    self.format(),
                    self.report_file()?,
                ));
            }
            "edit" if !swaps.is_empty() => return Ok(GroupRequest::Swap(key, swaps)),
            "save" => Change::Save(key.group, self.enrolment(&self.required(line_up)?)?),
            "edit" => Change::Edit(key.group, self.edits(key.routine)?),
            "undo" => Change::of_routine(key, RoutineEdit::Undo(None)),
            "restart" => Change::of_routine(key, RoutineEdit::Restart),
            "remove" => Change::Remove(key.group),
            _ => return Ok(GroupRequest::Show(key, self.format())),
        }))
    }

    fn report_file(&self) -> Result<Option<Out>, Failure> {
        match self.out()? {
            None => Ok(None),
            Some(Out::File(path, format)) if format.holds_turns() => {
                Ok(Some(Out::File(path, format)))
            }
            Some(Out::File(path, _) | Out::Notes(path)) => {
                let extensions = FileFormat::extensions(FileFormat::holds_turns);
                Err(self.wrong(self.lang.wrong_extension(&measure::path(&path), &extensions)))
            }
        }
    }

    fn enrolment(&self, line_up: &LineUp) -> Result<Enrolment, Failure> {
        let names = line_up.present().map_err(|error| self.wrong(error))?;
        Ok(Enrolment {
            profiles: line_up.profiles().of(names),
            keep: self.kept(line_up.profiles())?,
            replaces_columns: false,
            renamed: self.values(&flags::RENAME)?,
            leavers: self.values(&flags::REMOVE)?.concat(),
        })
    }

    /// In an order in which each makes room for the next: a leaver's name can be given to another.
    fn edits(&self, routine: Option<RoutineName>) -> Result<Vec<Edit>, Failure> {
        let of_routine = |edit: RoutineEdit| Edit::Routine(routine.clone(), edit);
        let mut edits = Vec::new();
        edits.extend(self.values(&flags::REMOVE)?.into_iter().map(Edit::Remove));
        for (old, new) in self.values(&flags::RENAME)? {
            edits.push(Edit::Rename { old, new });
        }
        for names in self.values(&flags::ADD)? {
            edits.push(Edit::Add(names, self.values(&flags::VALUE)?));
        }
        edits.extend(self.value(&flags::ROUTINES_FROM)?.map(Edit::RoutinesFrom));
        edits.extend(
            self.values(&flags::WAITING)?.into_iter().map(RoutineEdit::Waiting).map(of_routine),
        );
        for names in self.values(&flags::DONE)? {
            edits.push(of_routine(RoutineEdit::Done(names, environment::today().0)));
        }
        edits.extend(
            self.values(&flags::DROP)?.into_iter().map(|rule| Edit::Drop(routine.clone(), rule)),
        );
        if self.is_on(&flags::DELETE) {
            edits.push(of_routine(RoutineEdit::Delete));
        }
        if let Some(name) = self.value(&flags::NEW_NAME)? {
            edits.push(if routine.is_some() {
                of_routine(RoutineEdit::Name(name))
            } else {
                Edit::Name(name)
            });
        }
        Ok(edits)
    }
}
