//! What the answers to the roster screen's dialogs do.

use super::dialog::{self, Pick};
use super::draft::Draft;
use super::list::{Leave, PeopleList};
use super::saving::Saving;
use super::sheet::SheetGrid;
use crate::game::label;
use crate::game::names::NameError;
use crate::input::roster::{Doubt, Opening, Status};
use crate::input::value;
use crate::text::{Explain, Lang};
use crate::tui::context::Context;
use crate::tui::event::{Event, Job};

impl PeopleList {
    /// What `make` gives of a draft in which nothing is left to answer or to mend.
    pub(super) fn settled<T>(
        &mut self,
        context: &mut Context,
        make: impl FnOnce(&Draft) -> Result<T, NameError>,
    ) -> Option<T> {
        self.ask_about_file(context.lang);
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
            _ if self.dialog.is_open() => {}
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
            Pick::PointAtCells => self.dialog.open_for(SheetGrid::new(draft), Pick::Cells),
            Pick::Cells(ranges) => {
                draft.choose(|choices| choices.cells = ranges);
                self.start_over(lang);
            }
            Pick::FilterBy(column) => self.dialog.open(dialog::filter_values(draft, column)),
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
            Pick::Saved(names) => return Some(Leave::Saved(names)),
            Pick::Name(place, text) => {
                let named = draft.name(place, &text);
                self.go_to(named, context);
            }
            Pick::Find(text) => {
                let texts = draft.people().iter().map(|person| &*person.text);
                let found = label::find_after(texts, self.cursor.chosen, &text);
                self.go_to(found.ok_or(NameError::Unknown(text)), context);
            }
        }
        None
    }

    fn save(&mut self, saving: Saving, context: &mut Context) -> Option<Leave> {
        self.dialog.open_for(saving, Pick::Saved);
        self.update(&Event::Tick, context)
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

    /// To the person whom a typed answer has named, or else back to the question.
    fn go_to(&mut self, place: Result<usize, NameError>, context: &mut Context) {
        match place {
            Ok(place) => self.cursor.chosen = place,
            Err(error) => {
                context.refuse(&error);
                self.dialog.reopen();
            }
        }
    }
}
