//! What the answers to the roster screen's dialogs do.

use super::dialog::{Dialog, Entry, Pick};
use super::draft::Draft;
use super::list::{Leave, PeopleList};
use super::saving::Saving;
use super::sheet::SheetGrid;
use crate::game::label;
use crate::game::names::NameError;
use crate::input::roster::{Doubt, Opening, Status};
use crate::input::value;
use crate::tui::event::Event;

use crate::text::{Explain, Lang};
use crate::tui::context::Context;
use crate::tui::event::Job;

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
            _ if self.draft.reading.doubts.contains(&Doubt::TooMany) => {
                context.refuse(&Doubt::TooMany)
            }
            _ if self.dialog.is_some() => {}
            None => return make(&self.draft).inspect_err(|error| context.refuse(error)).ok(),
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

    pub(super) fn apply_pick(&mut self, pick: Pick, context: &mut Context) -> Option<Leave> {
        let lang = context.lang;
        let draft = &mut self.draft;
        self.dialog = None;
        match pick {
            Pick::Nothing => {}
            Pick::Answer(answer) => {
                draft.choose(|choices| answer.give(choices));
                self.start_over(lang);
            }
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
            Pick::Identifier(column) => draft.choose(|choices| choices.identifier = Some(column)),
            Pick::WeightColumn(column) => draft.weigh_by(column),
            Pick::PointAtCells => self.dialog = Some(Dialog::Pointing(SheetGrid::new(draft))),
            Pick::Cells(ranges) => {
                draft.choose(|choices| choices.cells = ranges);
                self.start_over(lang);
            }
            Pick::FilterBy(column) => self.dialog = Some(Dialog::filter_values(draft, column)),
            Pick::Filter(None) => draft.choose(|choices| choices.filters.clear()),
            Pick::Filter(Some(filter)) => draft.choose(|choices| choices.filters.push(filter)),
            Pick::Encoding(encoding) => {
                let opening = Opening { encoding: Some(encoding), ..context.opening() };
                context.ask(Job::Open(draft.roster.path.clone()?, opening));
            }
            Pick::HiddenRows => {
                let opening = Opening { with_hidden: true, ..context.opening() };
                context.ask(Job::Open(draft.roster.path.clone()?, opening));
            }
            Pick::SaveOne => {
                let members = self.settled(context, Draft::members)?;
                let list = (self.draft.title().to_owned(), self.updates.clone(), members);
                return self.save(Saving::new([list]), context);
            }
            Pick::SaveAll => return self.save_all(context),
        }
        None
    }

    fn save(&mut self, saving: Saving, context: &mut Context) -> Option<Leave> {
        self.dialog = Some(Dialog::Saving(saving));
        self.go_on_saving(&Event::Tick, context)
    }

    /// Stops at the first sheet that needs a look, and saves nothing then.
    fn save_all(&mut self, context: &mut Context) -> Option<Leave> {
        let current = self.draft.reading.sheet;
        let mut lists = Vec::new();
        let mut sheets = self.draft.sheets();
        // The one on screen is taken as it has been answered, before the others are turned to.
        sheets.sort_by_key(|&sheet| sheet != current);
        for sheet in sheets {
            if sheet != current {
                self.turn_to(sheet, context.lang);
            }
            let members = self.settled(context, Draft::members)?;
            let title = self.draft.title().to_owned();
            let name = value::group_name(&title).ok();
            lists.push((sheet, (title, name, members)));
        }
        lists.sort_by_key(|(sheet, _)| *sheet);
        self.save(Saving::new(lists.into_iter().map(|(_, list)| list)), context)
    }

    pub(super) fn apply_entry(&mut self, entry: Entry, text: &str) -> Result<(), NameError> {
        self.cursor.chosen = match entry {
            Entry::Name(place) => self.draft.name(place, text)?,
            Entry::Find => {
                let texts = self.draft.people().iter().map(|person| &*person.text);
                label::find_after(texts, self.cursor.chosen, text)
                    .ok_or_else(|| NameError::Unknown(text.to_owned()))?
            }
        };
        self.dialog = None;
        Ok(())
    }
}
