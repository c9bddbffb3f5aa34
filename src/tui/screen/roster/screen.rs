//! Between finding a file and looking at its people.

use ratatui::layout::Rect;

use super::browser::Browser;
use super::draft::Draft;
use super::list::{Leave, PeopleList};
use super::table;
use crate::game::group::GroupName;
use crate::text::{Lang, measure};
use crate::tui::context::Context;
use crate::tui::event::{Event, Reply};
use crate::tui::screen::contract::{Framing, Handled, Mode, RosterSource, Route, Screen, ScreenId};
use crate::tui::surface::Surface;

#[derive(Default)]
pub struct RosterScreen {
    /// The page that it was opened from.
    origin: ScreenId,
    browser: Browser,
    list: Option<PeopleList>,
    /// The list waits behind the browser.
    is_browsing: bool,
    /// The group whose new roster is being looked for.
    updates: Option<GroupName>,
}

impl RosterScreen {
    pub fn open(&mut self, source: RosterSource, origin: ScreenId, context: &mut Context) {
        self.origin = origin;
        self.is_browsing = false;
        self.updates = None;
        match source {
            RosterSource::Again => {}
            RosterSource::Read(roster) => self.show(Draft::new(*roster), context.lang),
            RosterSource::Update(group) => {
                self.list = None;
                self.updates = Some(group);
                self.browser.list(context);
            }
            RosterSource::Path(path) => {
                self.list = None;
                self.browser.list(context);
                if path.as_os_str() != "." {
                    context.open(path);
                }
            }
        }
    }

    fn show(&mut self, mut draft: Draft, lang: Lang) {
        let own_sheet = self.updates.as_ref().and_then(|group| draft.sheet_called(group.as_str()));
        if let Some(sheet) = own_sheet.filter(|_| draft.roster.choices.sheet.is_none()) {
            draft.turn_to(sheet);
        }
        let mut list = PeopleList::new(draft, lang);
        list.updates.clone_from(&self.updates);
        self.list = Some(list);
        self.is_browsing = false;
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
            (Event::Reply(Reply::Opened(roster)), list) => {
                let draft = match list.filter(|list| list.draft.roster.path == roster.path) {
                    Some(list) => list.draft.read_again(*roster.clone()),
                    None => Draft::new(*roster.clone()),
                };
                self.show(draft, context.lang);
            }
            (Event::Paste(_), Some(_)) if !is_typing => match event.dropped_file() {
                Some(path) => context.open(path),
                None => return Handled::Ignored,
            },
            (_, Some(list)) => match list.update(event, context) {
                Some(Leave::With(line_up)) => {
                    return Handled::Go(Route::People(line_up, self.origin));
                }
                Some(Leave::Back) => return Handled::Go(Route::To(self.origin)),
                Some(Leave::Quit) if list.draft.is_edited() => {
                    return Handled::Go(Route::AskToQuit(Lang::ask_quit_roster));
                }
                Some(Leave::Quit) => context.quit(),
                Some(Leave::Saved(names)) => {
                    return Handled::Go(match names.as_slice() {
                        [only] => Route::Group(only.clone()),
                        _ => Route::To(ScreenId::Menu),
                    });
                }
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

    fn is_at_stake(&self) -> bool {
        self.list.as_ref().is_some_and(|list| list.draft.is_edited())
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
        Framing {
            title: lang.roster_title(),
            status,
            hints: list.hints(),
            about: Lang::guide_roster,
        }
    }

    fn render(&self, surface: &mut Surface, area: Rect) {
        let Some(list) = self.shown() else { return self.browser.render(surface, area) };
        table::render(&list.draft, list.cursor, list.shows_all_cells, surface, area);
        list.dialog.render(surface);
    }

    fn chosen_person(&self, _context: &Context) -> Option<String> {
        let list = self.shown()?;
        Some(measure::harmless(&list.draft.people().get(list.cursor.chosen)?.text))
    }

    fn mode(&self) -> Mode {
        if self.shown().is_none_or(|list| list.dialog.is_typing()) {
            Mode::Typing
        } else {
            Mode::Commanding
        }
    }
}
