//! The one way in which games and groups are written, and what `--no-save` makes of it.

use std::time::Duration;

use super::error::StoreError;
use super::format;
use super::groups::GroupsFile;
use super::history::History;
use super::history_file::HistoryFile;
use super::home::Home;
use super::record::Record;
use crate::game::group::{self, Change, Changed, Group, GroupName};
use crate::game::ladder::Draw;
use crate::game::seed::Seed;
use crate::play::{DrawSeries, DrawStep, Past, PlayError};
use crate::text::Lang;

/// How long a change waits for the groups' lock. Many scripts may stand in line for it.
const PATIENCE: Duration = Duration::from_secs(5);
/// With the wait for the history's lock, a screen then stands still for a second at most.
const PATIENCE_ON_SCREEN: Duration = Duration::from_millis(700);

pub struct Store {
    home: Home,
    saves: bool,
    patience: Duration,
    /// Under `--no-save`, changes to the groups last for the run.
    unsaved_groups: Option<Vec<Group>>,
    /// Lines that the file has not taken are part of the history for the run, too.
    unsaved_lines: Vec<String>,
}

/// A draw that has been made. What could not be stored is told after it, never instead of it.
pub type Played = (Draw, Option<StoreError>);

impl Store {
    pub fn new(home: Home, saves: bool) -> Self {
        Self { home, saves, patience: PATIENCE, unsaved_groups: None, unsaved_lines: Vec::new() }
    }

    pub fn on_screen(self) -> Self {
        Self { patience: PATIENCE_ON_SCREEN, ..self }
    }

    pub fn saves(&self) -> bool {
        self.saves
    }

    pub fn history(&self) -> Result<History, StoreError> {
        let mut history = HistoryFile::in_home(&self.home)?.read()?;
        for line in &self.unsaved_lines {
            history.add(line);
        }
        Ok(history)
    }

    pub fn clear_history(&self) -> Result<(), StoreError> {
        if !self.saves {
            return Ok(());
        }
        HistoryFile::in_home(&self.home)?.clear()
    }

    /// In the order in which they were created, which keeps each one's key on the menu.
    pub fn groups(&self) -> Result<Vec<Group>, StoreError> {
        match &self.unsaved_groups {
            Some(groups) => Ok(groups.clone()),
            None => GroupsFile::in_home(&self.home)?.read(),
        }
    }

    pub fn group(&self, name: &GroupName) -> Result<Group, StoreError> {
        let mut all = self.groups()?;
        Ok(all.swap_remove(group::find(&all, name)?))
    }

    pub fn keep(&mut self, game: Past, lang: Lang) -> Result<(), StoreError> {
        self.append(format::write(&Record::now(game), lang))
    }

    /// Notes that a draw has reached its result, so the history may name its winners. It is the
    /// `nth` with this seed, or else the latest.
    pub fn note_shown(&mut self, seed: &Seed, nth: Option<usize>) -> Result<(), StoreError> {
        self.append(format::write_shown(seed, nth))
    }

    fn append(&mut self, line: String) -> Result<(), StoreError> {
        if !self.saves {
            self.unsaved_lines.push(line);
            return Ok(());
        }
        let appended = HistoryFile::in_home(&self.home).and_then(|file| file.append(&line));
        if appended.is_err() {
            self.unsaved_lines.push(line);
        }
        appended
    }

    fn edit_groups<T>(
        &mut self,
        edit: impl FnOnce(&mut Vec<Group>) -> Result<T, StoreError>,
    ) -> Result<T, StoreError> {
        if self.saves {
            return GroupsFile::in_home(&self.home)?.edit(self.patience, edit);
        }
        let mut groups = self.groups()?;
        let outcome = edit(&mut groups)?;
        self.unsaved_groups = Some(groups);
        Ok(outcome)
    }

    /// An undo that the history cannot note has still been made, and says so in the second value.
    pub fn change(&mut self, change: &Change) -> Result<(Changed, Option<StoreError>), StoreError> {
        let changed = self.edit_groups(|all| Ok(change.apply(all)?))?;
        let undone = changed.undone.as_ref().filter(|undone| !undone.is_secret);
        let line = undone.map(|undone| format::write_undo(&undone.routine, &undone.seed));
        let unnoted = line.and_then(|line| self.append(line).err());
        Ok((changed, unnoted))
    }

    /// Performs a step of a series, and stores what comes of it.
    pub fn play(
        &mut self,
        series: &mut DrawSeries,
        step: DrawStep,
        lang: Lang,
    ) -> Result<Played, PlayError> {
        let replaced = series.routine().zip(series.replaces().cloned());
        let (taken, uncounted) = match series.routine() {
            None => (series.perform(step), None),
            Some(key) => match self.count(&key.group, series, step.clone()) {
                Ok(taken) => (taken, None),
                // The draw goes ahead, but it was not stored, so the series must forget it too.
                Err(error) => (series.clone().perform(step), Some(error)),
            },
        };
        let (draw, record) = taken?;
        let undo = replaced
            .filter(|_| uncounted.is_none())
            .map(|(key, seed)| format::write_undo(&key, &seed));
        let unnoted = undo.and_then(|line| self.append(line).err());
        let unkept = record.and_then(|record| self.keep(record, lang).err());
        Ok((draw, uncounted.or(unnoted).or(unkept)))
    }

    /// The step is taken under the lock, against the group as it is stored then, so that two
    /// windows cannot both pick from the same round.
    fn count(
        &mut self,
        name: &GroupName,
        series: &mut DrawSeries,
        step: DrawStep,
    ) -> Result<Result<(Draw, Option<Past>), PlayError>, StoreError> {
        let (counted, taken) = self.edit_groups(|all| {
            let place = group::find(all, name)?;
            let followed = series.follow(all[place].clone());
            let mut counted = series.clone();
            let taken = followed.and_then(|()| counted.perform(step));
            if let Some(group) = counted.line_up().group() {
                all[place].clone_from(group);
            }
            Ok((counted, taken))
        })?;
        *series = counted;
        Ok(taken)
    }
}
