//! The one way in which games and groups are written, and what `--no-save` makes of it.

use super::error::StoreError;
use super::groups::GroupsFile;
use super::highlights::Highlights;
use super::history_file::HistoryFile;
use super::home::Home;
use super::index::Index;
use super::record::Record;
use crate::game::group::{self, Change, Changed, Group, GroupName};
use crate::game::ladder::Draw;
use crate::play::{DrawSeries, DrawStep, Past, PlayError};
use crate::text::Lang;

pub struct Store {
    home: Home,
    saves: bool,
    /// Under `--no-save`, changes to the groups last for the run.
    unsaved_groups: Option<Vec<Group>>,
    /// Games that the history does not hold still count for the records of this run.
    unsaved_games: Vec<Past>,
}

/// A draw that has been made. What could not be stored is told after it, never instead of it.
pub type Played = (Draw, Option<StoreError>);

impl Store {
    pub fn new(home: Home, saves: bool) -> Self {
        Self { home, saves, unsaved_groups: None, unsaved_games: Vec::new() }
    }

    pub fn saves(&self) -> bool {
        self.saves
    }

    pub fn history(&self) -> Result<HistoryFile, StoreError> {
        HistoryFile::in_home(&self.home)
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

    /// What the games need to know of the history that `index` has read, and of this run.
    pub fn highlights(&self, index: &Index) -> Highlights {
        let mut highlights = index.highlights.clone();
        for game in &self.unsaved_games {
            highlights.add(game);
        }
        highlights
    }

    pub fn keep(&mut self, game: Past, lang: Lang) -> Result<(), StoreError> {
        if !self.saves {
            self.unsaved_games.push(game);
            return Ok(());
        }
        let record = Record::now(game);
        let kept = self.history().and_then(|history| history.append(&record, lang));
        if kept.is_err() {
            self.unsaved_games.push(record.game);
        }
        kept
    }

    fn edit_groups<T>(
        &mut self,
        edit: impl FnOnce(&mut Vec<Group>) -> Result<T, StoreError>,
    ) -> Result<T, StoreError> {
        if self.saves {
            return GroupsFile::in_home(&self.home)?.edit(edit);
        }
        let mut groups = self.groups()?;
        let outcome = edit(&mut groups)?;
        self.unsaved_groups = Some(groups);
        Ok(outcome)
    }

    /// An undo that the history cannot note has still been made, and says so in the second value.
    pub fn change(&mut self, change: &Change) -> Result<(Changed, Option<StoreError>), StoreError> {
        let changed = self.edit_groups(|all| Ok(change.apply(all)?))?;
        let undone = changed.undone.as_ref().filter(|_| self.saves);
        let unnoted = undone.and_then(|undone| {
            self.history().and_then(|history| history.append_undo(undone)).err()
        });
        Ok((changed, unnoted))
    }

    /// Takes a step of a series, and stores what comes of it.
    pub fn play(
        &mut self,
        series: &mut DrawSeries,
        step: DrawStep,
        lang: Lang,
    ) -> Result<Played, PlayError> {
        let (taken, uncounted) = match series.routine() {
            None => (series.take(step), None),
            Some(key) => match self.count(&key.group, series, step.clone()) {
                Ok(taken) => (taken, None),
                // The draw goes ahead, and the series stays as the file does: without it.
                Err(error) => (series.clone().take(step), Some(error)),
            },
        };
        let (draw, record) = taken?;
        let unkept = record.and_then(|record| self.keep(record, lang).err());
        Ok((draw, uncounted.or(unkept)))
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
            let taken = followed.and_then(|()| counted.take(step));
            if let Some(group) = counted.group() {
                all[place].clone_from(group);
            }
            Ok((counted, taken))
        })?;
        *series = counted;
        Ok(taken)
    }
}
