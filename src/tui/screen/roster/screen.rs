//! Between finding a file and looking at its people.

use ratatui::layout::Rect;

use super::browser::Browser;
use super::dialog::Dialog;
use super::draft::Draft;
use super::list::{Leave, PeopleList};
use super::table;

use crate::game::group::{Change, Group};
use crate::text::Lang;
use crate::tui::context::Context;
use crate::tui::event::Event;
use crate::tui::job::{Job, Reply};
use crate::tui::screen::contract::{Framing, Handled, Mode, Opening, Route, Screen, ScreenId};
use crate::tui::surface::Surface;

#[derive(Default)]
pub struct RosterScreen {
    /// The page that it was opened from.
    origin: ScreenId,
    browser: Browser,
    list: Option<PeopleList>,
    /// The list waits behind the browser.
    is_browsing: bool,
}

impl RosterScreen {
    pub fn open(&mut self, opening: Opening, origin: ScreenId, context: &mut Context) {
        let draft = match opening {
            Opening::Again => None,
            // Back from the form, the ticks are still those of today.
            Opening::Group(name)
                if origin != ScreenId::Menu
                    && self
                        .list
                        .as_ref()
                        .is_some_and(|list| list.draft.group.as_ref() == Some(&name)) =>
            {
                None
            }
            Opening::Group(name) => context.group(&name).map(Draft::of_group),
            Opening::Read(roster) => Some(Draft::of_roster(roster)),
            Opening::Path(path) => {
                self.list = None;
                self.browser.list(context);
                if path.as_os_str() != "." {
                    context.ask(Job::Open(path, None));
                }
                None
            }
        };
        self.list = draft.map(|draft| PeopleList::new(draft, context.lang)).or(self.list.take());
        (self.origin, self.is_browsing) = (origin, false);
    }

    fn shown(&self) -> Option<&PeopleList> {
        self.list.as_ref().filter(|_| !self.is_browsing)
    }
}

impl Screen for RosterScreen {
    fn update(&mut self, event: &Event, context: &mut Context) -> Handled {
        let is_typing = self.mode() == Mode::Typing;
        let has_list = self.list.is_some();
        match (event, self.list.as_mut().filter(|_| !self.is_browsing)) {
            (Event::Reply(Reply::Opened(roster)), _) => {
                (self.list, self.is_browsing) =
                    (Some(PeopleList::new(Draft::of_roster(roster.clone()), context.lang)), false)
            }
            (Event::Paste(_), Some(_)) if !is_typing => match event.dropped_file() {
                Some(path) => context.ask(Job::Open(path, None)),
                None => return Handled::Ignored,
            },
            (_, Some(list)) => match list.update(event, context) {
                Some(Leave::With(attendance)) => {
                    // Only members can be counted, so a draw keeps the edits of its group.
                    if let Some(name) = &attendance.group
                        && let Ok(names) = list.draft.members()
                        && context.group(name).is_some_and(|group| list.draft.differs_from(group))
                    {
                        context.change_groups(Change::Save(name.clone(), names));
                    }
                    return Handled::Go(Route::People(attendance, self.origin));
                }
                Some(Leave::Back) => return Handled::Go(Route::To(self.origin)),
                Some(Leave::ToMenu) => return Handled::Go(Route::To(ScreenId::Menu)),
                Some(Leave::Browse) => {
                    self.is_browsing = true;
                    self.browser.list(context);
                }
                None => {}
            },
            (_, None) if self.browser.update(event, context) => {}
            (_, None) if has_list => self.is_browsing = false,
            (_, None) => return Handled::Go(Route::To(self.origin)),
        }
        Handled::Consumed
    }

    fn framing(&self, context: &Context) -> Framing {
        let lang = context.lang;
        let Some(list) = self.shown() else {
            return Framing {
                title: lang.open_title(),
                status: Vec::new(),
                hints: self.browser.hints(),
                about: Lang::advise_browser,
            };
        };
        let draft = &list.draft;
        let group = list.draft.group.as_ref().and_then(|name| context.group(name));
        let mut status = vec![lang.headcount(draft.reading.present().count())];
        status.extend(
            Some(draft.absent().count())
                .filter(|&count| count > 0)
                .map(|count| lang.absent_count(count)),
        );
        status.extend(
            Some(draft.reading.faults().count())
                .filter(|&count| count > 0)
                .map(|count| lang.fault_count(count)),
        );
        status.extend(
            group
                .map(Group::turns_left)
                .filter(|left| left.waiting < left.members)
                .map(|left| lang.left_in_round(left.waiting, left.members)),
        );
        Framing {
            title: if draft.roster.is_some() {
                lang.roster_title()
            } else {
                lang.attendance_title()
            },
            status,
            hints: list.hints(),
            about: Lang::guide_roster,
        }
    }

    fn render(&self, surface: &mut Surface, area: Rect) {
        let Some(list) = self.shown() else { return self.browser.render(surface, area) };
        table::render(&list.draft, list.cursor, surface, area);
        if let Some(dialog) = &list.dialog {
            dialog.render(surface);
        }
    }

    fn mode(&self) -> Mode {
        if self.shown().is_none_or(|list| matches!(list.dialog, Some(Dialog::Typing(..)))) {
            Mode::Typing
        } else {
            Mode::Commanding
        }
    }
}
