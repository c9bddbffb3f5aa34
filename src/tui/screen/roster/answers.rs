//! What the answers to the roster screen's dialogs do.

use super::dialog::{Dialog, Entry, Pick};
use super::draft::Draft;
use super::list::{Leave, PeopleList};
use crate::game::group::{Change, GroupName};
use crate::game::label;
use crate::game::names::{NameError, Names};
use crate::input::roster::{Fault, Status};
use crate::input::{InputError, value};
use crate::text::measure;
use crate::text::{Explain, Lang};
use crate::tui::context::Context;
use crate::tui::job::Job;
use crate::tui::widget::field::Field;

impl PeopleList {
    /// What `make` gives of a draft in which nothing is left to answer or to mend.
    pub(super) fn settled<T>(
        &mut self,
        context: &mut Context,
        make: impl FnOnce(&Draft) -> Result<T, NameError>,
    ) -> Option<T> {
        self.dialog = Dialog::open_question(&self.draft, context.lang);
        let wrong = self.draft.people().iter().enumerate().find_map(|(place, person)| {
            if let Status::Wrong(fault) = &person.status {
                Some((place, person.line, fault))
            } else {
                None
            }
        });
        match wrong {
            _ if self.dialog.is_some() => {}
            None => return make(&self.draft).inspect_err(|error| context.refuse(error)).ok(),
            Some((place, _, Fault::Twin(_))) => {
                (self.cursor.chosen, self.dialog) = (place, Some(Dialog::twins(context.lang)))
            }
            Some((place, line, fault)) => {
                self.cursor.chosen = place;
                context.refuse(&|lang: Lang| {
                    format!(
                        "{} {}",
                        lang.on_line(line, &fault.explain(lang)),
                        lang.advise_mending()
                    )
                });
            }
        }
        None
    }

    pub(super) fn take_pick(&mut self, pick: Pick, context: &mut Context) -> Option<Leave> {
        let lang = context.lang;
        let draft = &mut self.draft;
        self.dialog = None;
        match pick {
            Pick::Nothing => {}
            Pick::Column(column) => draft.choose(|choices| choices.columns = vec![column]),
            Pick::Join(column) => {
                let columns = draft
                    .reading
                    .columns
                    .iter()
                    .map(|column| (column + 1).to_string())
                    .chain([column])
                    .collect();
                draft.choose(|choices| choices.columns = columns);
            }
            Pick::Blocks(blocks) => {
                draft.choose(|choices| choices.blocks = Some(blocks));
                self.start_over(lang);
            }
            Pick::Duplicates(answer) => draft.choose(|choices| choices.duplicates = Some(answer)),
            Pick::WeightColumn(column) => draft.choose(|choices| choices.weight_column = column),
            Pick::FilterBy(column) => self.dialog = Some(Dialog::filter_values(draft, column)),
            Pick::Filter(None) => draft.choose(|choices| choices.filters.clear()),
            Pick::Filter(Some(filter)) => draft.choose(|choices| choices.filters.push(filter)),
            Pick::Encoding(encoding) => {
                context.ask(Job::Open(draft.roster.as_ref()?.path.clone()?, Some(encoding)))
            }
            Pick::SaveOne => {
                self.settled(context, Draft::members)?;
                self.dialog = Some(Dialog::Typing(
                    Entry::GroupName,
                    Field::new(measure::harmless(self.draft.title())),
                ));
            }
            Pick::SaveAll => return self.save_all(context),
            Pick::Restart => context.change_groups(Change::Restart(draft.group.clone()?)),
            Pick::Remove => {
                context.change_groups(Change::Remove(draft.group.clone()?));
                return Some(Leave::ToMenu);
            }
        }
        None
    }

    /// Stops at the first sheet that needs a look, and saves nothing then.
    fn save_all(&mut self, context: &mut Context) -> Option<Leave> {
        let current = self.draft.reading.sheet;
        let mut groups = Vec::<(GroupName, Names)>::new();
        let mut sheets = self.draft.sheets();
        // The one on screen is taken as it has been answered, before the others are turned to.
        sheets.sort_by_key(|&sheet| sheet != current);
        for sheet in sheets.iter().copied() {
            if sheet != current {
                self.turn_to(sheet, context.lang);
            }
            self.draft.group = None;
            if self
                .draft
                .reading
                .people
                .iter()
                .any(|person| matches!(person.status, Status::Doubtful(_)))
            {
                context.refuse(&Lang::sheet_needs_a_look);
                return None;
            }
            let members = self.settled(context, Draft::members)?;
            groups.push((
                value::group_name(self.draft.title())
                    .inspect_err(|error| context.refuse(error))
                    .ok()?,
                members,
            ));
        }
        let mut groups: Vec<_> = sheets.into_iter().zip(groups).collect();
        groups.sort_by_key(|(sheet, _)| *sheet);
        let count = groups.len();
        for (_, (name, members)) in groups {
            context.change_groups(Change::Save(name, members));
        }
        context.tell(&|lang: Lang| lang.groups_saved(count));
        Some(Leave::ToMenu)
    }

    pub(super) fn take_entry(
        &mut self,
        entry: Entry,
        text: &str,
        context: &mut Context,
    ) -> Result<(), InputError> {
        match entry {
            Entry::Name(place) => self.cursor.chosen = self.draft.name(place, text)?,
            Entry::Find => {
                let wanted = label::compose(text.trim()).to_lowercase();
                let people = self.draft.people();
                let from = self.cursor.chosen + 1;
                let found = (from..people.len())
                    .chain(0..from.min(people.len()))
                    .find(|&place| people[place].text.to_lowercase().contains(&wanted));
                self.cursor.chosen = found.ok_or_else(|| NameError::Unknown(text.to_owned()))?;
            }
            Entry::GroupName => {
                let name = value::group_name(text)?;
                context.change_groups(Change::Save(name.clone(), self.draft.members()?));
                self.draft.group = Some(name);
            }
        }
        self.dialog = None;
        Ok(())
    }
}
