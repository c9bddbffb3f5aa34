//! A finished draw: which of its views is shown, and what each key does there.

mod listing;
mod tickets;

use std::time::Instant;

use ratatui::layout::{Constraint, Layout, Rect};

use super::board::{Board, Choice};
use super::room::{self, Seen};
use crate::game::group::TurnsLeft;
use crate::game::ladder::End;
use crate::game::profiles::{Profiles, Role};
use crate::input::value;
use crate::output::{FORMATS, FileFormat, Holder, SeatMap, Summary, chat};
use crate::text::ladder::{result_line, turns_left};
use crate::text::{Lang, replay};
use crate::tui::context::Context;
use crate::tui::cursor::{self, Motion};
use crate::tui::event::Event;
use crate::tui::event::Job;
use crate::tui::key::Key;
use crate::tui::keymap::{Hint, InBar, Keymap, action, bind};
use crate::tui::letters;
use crate::tui::screen::contract::{Mode, Provenance};
use crate::tui::surface::Surface;
use crate::tui::theme;
use crate::tui::widget::checklist::Checklist;
use crate::tui::widget::moment::Moment;
use crate::tui::widget::picker::{Picked, Picker};
use crate::tui::widget::prompt::{Prompt, Typed};
use listing::{Listing, Sheet};

/// The least that the answer needs beside a ladder, and a ladder above the answer.
const ANSWER_COLUMNS: u16 = 56;
const LADDER_ROWS: u16 = 16;
/// The columns in which a rail has room for its name.
const ROOMY_RAIL: usize = 14;

#[derive(Debug, Clone, Copy)]
pub enum Next {
    Again,
    AgainWithoutWinners,
    NewRound,
    Undo,
    Forfeit(usize),
    Back,
}

#[derive(Debug, Clone, Copy)]
enum Command {
    Go(Next),
    Show(View),
    Choose(isize),
    TurnRoom,
    CopyChat,
    CopyReplay,
    Save,
    Title,
    Forfeit,
    Quit,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum View {
    Listing,
    Ladder,
    Tickets,
}

#[derive(Debug, Clone, Copy)]
enum Pick {
    Save(&'static FileFormat),
    Forfeit(usize),
}

pub struct LadderResult {
    pub summary: Summary,
    board: Option<Board>,
    listing: Listing,
    room: Option<SeatMap>,
    provenance: Provenance,
    pub turns_left: Option<TurnsLeft>,
    pub moment: Option<Moment>,
    /// What the roster says about the players.
    pub profiles: Option<Profiles>,
    view: View,
    picker: Option<Picker<Pick>>,
    /// While the columns for a file of this format are being chosen.
    columns: Option<(&'static FileFormat, Checklist)>,
    /// While a title is being typed.
    title: Option<Prompt>,
    /// The rail whose path is lit alone.
    chosen: Option<usize>,
    /// The first line or ticket that is shown.
    top: usize,
}

impl LadderResult {
    pub fn new(
        summary: Summary,
        board: Option<Board>,
        provenance: Provenance,
        context: &Context,
    ) -> Self {
        let board = board.filter(|board| board.reveal().is_some());
        let listing = Listing::new(
            &summary,
            board
                .as_ref()
                .and_then(Board::reveal)
                .map_or(&[], |reveal| reveal.showing.ladder().tops()),
        );
        let mut result = Self {
            room: summary.seat_map(),
            summary,
            board,
            listing,
            provenance,
            turns_left: None,
            moment: None,
            profiles: None,
            columns: None,
            title: None,
            view: View::Listing,
            picker: None,
            chosen: None,
            top: 0,
        };
        result.light(context.now);
        result
    }

    /// Lights the chosen path alone, or else the winners'.
    fn light(&mut self, now: Instant) {
        let Some(reveal) = self.board.as_mut().and_then(Board::reveal_mut) else { return };
        let lit: Vec<usize> = (0..reveal.rails())
            .filter(|&top| {
                self.chosen.map_or(!reveal.prize(top).is_blank(), |chosen| chosen == top)
            })
            .collect();
        let rail = lit.first().copied().unwrap_or(0);
        reveal.light(lit, now);
        if let Some(board) = &mut self.board {
            board.choose(Choice { end: End::Names, rail });
        }
    }

    /// Opens with the moment of those who pass `is_new`, where few win.
    pub fn celebrate(&mut self, is_new: impl Fn(usize) -> bool, context: &Context) {
        let Some(reveal) = self.board.as_ref().and_then(Board::reveal) else { return };
        self.moment = reveal.moment(
            &Vec::from_iter((0..reveal.rails()).filter(|&top| is_new(reveal.showing.player(top)))),
            &self.summary.words(),
            context,
        );
    }

    pub fn mode(&self) -> Mode {
        if self.title.is_some() {
            Mode::Typing
        } else if self.picker.is_some() || self.columns.is_some() {
            Mode::Commanding
        } else {
            Mode::Reading
        }
    }

    pub fn is_moving(&self, now: Instant) -> bool {
        self.moment.as_ref().is_some_and(|moment| moment.is_moving(now))
    }

    fn keymap(&self) -> Keymap<Command> {
        let is_played = self.provenance == Provenance::Played;
        let recipe = self.summary.draw.recipe();
        let has_turns = is_played && recipe.can_forfeit();
        let has_ladder = self.board.is_some();
        let quit =
            bind(Lang::key_quit, [(letters::QUIT, Command::Quit)]).meaning(Lang::means_leave);
        let enter = bind(
            Lang::key_result,
            [Key::ENTER, Key::SPACE].map(|key| (key, Command::Show(View::Listing))),
        )
        .only_if(self.moment.is_some() || self.view != View::Listing);
        if self.view == View::Tickets {
            let back = bind(Lang::key_back, [(Key::ESC, Command::Show(View::Listing))]);
            return Keymap::new([
                bind(Lang::key_copy_replay, [(letters::COPY, Command::CopyReplay)]),
                back,
                quit,
                enter.in_bar(InBar::Hidden),
            ]);
        }
        let other = if self.view == View::Listing { View::Ladder } else { View::Listing };
        let sideways = [(Key::LEFT, Command::Choose(-1)), (Key::RIGHT, Command::Choose(1))];
        let leads_to_menu = is_played && self.summary.routine.is_none();
        Keymap::new([
            enter,
            bind(
                if is_played { Lang::key_again } else { Lang::key_replay },
                [(letters::AGAIN, Command::Go(Next::Again))],
            ),
            bind(Lang::key_copy, [(letters::COPY, Command::CopyChat)]).meaning(Lang::means_chat),
            bind(Lang::key_save, [(letters::SAVE, Command::Save)]).meaning(Lang::means_save),
            bind(Lang::key_turn_room, [(letters::FLIP, Command::TurnRoom)])
                .only_if(self.room.is_some()),
            action(Lang::means_without_winners, Command::Go(Next::AgainWithoutWinners))
                .only_if(has_turns),
            action(Lang::act_next_round, Command::Go(Next::NewRound)).only_if(has_turns),
            action(Lang::act_forfeit, Command::Forfeit).only_if(has_turns),
            action(Lang::act_title, Command::Title),
            bind(Lang::means_ladder_view, [(Key::TAB, Command::Show(other))])
                .in_bar(InBar::Actions)
                .only_if(has_ladder),
            bind(Lang::means_tickets, [(letters::VERIFY, Command::Show(View::Tickets))])
                .in_bar(InBar::Actions)
                .only_if(!recipe.is_classic()),
            // Undo comes last, so that M and a hasty Enter never take a draw back.
            action(Lang::act_undo_this, Command::Go(Next::Undo))
                .only_if(is_played && self.summary.routine.is_some()),
            bind(
                if leads_to_menu { Lang::key_menu } else { Lang::key_back },
                [(Key::ESC, Command::Go(Next::Back))],
            ),
            quit,
            bind(Lang::means_path, sideways).in_bar(InBar::Hidden).only_if(has_ladder),
        ])
    }

    pub fn hints(&self) -> Vec<Hint> {
        if let Some(prompt) = &self.title {
            return prompt.hints();
        }
        if let Some((_, checklist)) = &self.columns {
            return checklist.hints();
        }
        self.picker.as_ref().map_or_else(
            || [self.keymap().hints(), Motion::keymap(InBar::Hidden).hints()].concat(),
            Picker::hints,
        )
    }

    pub fn update(&mut self, event: &Event, context: &mut Context) -> Option<Next> {
        let next = match self.picker.as_mut().map(|picker| picker.update(event, context)) {
            None if self.title.is_some() => {
                self.type_title(event, context);
                None
            }
            None if self.columns.is_some() => {
                self.choose_columns(event, context);
                None
            }
            None => self.perform(event, context),
            Some(Picked::Nothing) => None,
            Some(picked) => self.take_pick(picked, context),
        };
        let (ladder, _) = self.regions(context);
        if let (Some(board), Some(area)) = (&mut self.board, ladder) {
            board.fit(area, context);
        }
        next
    }

    fn take_pick(&mut self, picked: Picked<Pick>, context: &mut Context) -> Option<Next> {
        self.picker = None;
        match picked {
            Picked::Entry(Pick::Forfeit(player)) => return Some(Next::Forfeit(player)),
            Picked::Entry(Pick::Save(format)) => {
                let offered = self
                    .profiles
                    .iter()
                    .filter(|_| format.keeps_columns)
                    .flat_map(Profiles::columns);
                let checklist =
                    Checklist::of_columns(Lang::ask_columns_to_save, offered, |column| {
                        column.role == Role::Identifier
                            || context.saved_columns.contains(&column.heading)
                    });
                if checklist.is_empty() {
                    self.save(format, &[], context);
                } else {
                    self.columns = Some((format, checklist));
                }
            }
            Picked::Nothing | Picked::Cancelled => {}
        }
        None
    }

    /// An empty answer takes the title away.
    fn type_title(&mut self, event: &Event, context: &mut Context) {
        let Some(prompt) = &mut self.title else { return };
        match prompt.update(event, context) {
            Typed::Nothing => return,
            Typed::Cancelled => {}
            Typed::Text(text) if text.is_empty() => self.summary.title = None,
            Typed::Text(text) => match value::title(&text) {
                Ok(title) => self.summary.title = Some(title),
                Err(error) => return context.refuse(&error),
            },
        }
        self.title = None;
    }

    fn choose_columns(&mut self, event: &Event, context: &mut Context) {
        let Some((format, checklist)) = &mut self.columns else { return };
        let format = *format;
        match checklist.update(event, context) {
            Picked::Nothing => return,
            Picked::Cancelled => {}
            Picked::Entry(headings) => {
                self.save(format, &headings, context);
                context.saved_columns = headings;
            }
        }
        self.columns = None;
    }

    fn save(&self, format: &'static FileFormat, headings: &[String], context: &mut Context) {
        let mut summary = self.summary.clone();
        if let Some(profiles) = &self.profiles {
            summary.keep(profiles, headings);
        }
        context.ask(Job::Export(Box::new(summary), format, context.lang));
    }

    fn perform(&mut self, event: &Event, context: &mut Context) -> Option<Next> {
        let lang = context.lang;
        let command = self.keymap().command(event);
        self.moment.take_if(|_| event.is_typed());
        match (command, Motion::of(event)) {
            (Some(Command::Go(next)), _) => return Some(next),
            (Some(Command::Show(view)), _) => (self.view, self.top) = (view, 0),
            (Some(Command::Choose(step)), _) => self.choose(step, context),
            (Some(Command::TurnRoom), _) => {
                self.summary.is_turned = !self.summary.is_turned;
                self.room = self.summary.seat_map();
            }
            (Some(Command::CopyChat), _) => context.copy(chat::text(&self.summary, lang)),
            (Some(Command::CopyReplay), _) => match replay::ladder(&self.summary.draw, lang) {
                Some(command) => context.copy(command),
                None => context.refuse(&replay::why_none(&self.summary.draw, lang).to_owned()),
            },
            (Some(Command::Save), _) => {
                let entries = FORMATS
                    .iter()
                    .map(|format| ((format.label)(lang).to_owned(), Pick::Save(format)));
                self.picker = Some(Picker::new(Lang::ask_save, entries));
            }
            (Some(Command::Title), _) => {
                let title = self.summary.title.as_deref().unwrap_or_default();
                self.title = Some(Prompt::editing(Lang::ask_title, title));
            }
            (Some(Command::Forfeit), _) => {
                let words = self.summary.words();
                let entry = |holder: &Holder| {
                    let line = result_line(&holder.label(), &words.shown(&holder.prize, lang));
                    (line, Pick::Forfeit(holder.player))
                };
                self.picker =
                    Some(Picker::new(Lang::ask_forfeit, self.summary.winners().iter().map(entry)));
            }
            (Some(Command::Quit), _) => context.quit(),
            (None, Some(motion)) => self.scroll(motion, context),
            (None, None) => {}
        }
        None
    }

    fn choose(&mut self, step: isize, context: &Context) {
        let rails = self.board.as_ref().map_or(1, Board::rails);
        self.chosen = Some(self.chosen.map_or(if step > 0 { 0 } else { rails - 1 }, |rail| {
            cursor::around(rail, step, rails)
        }));
        self.light(context.now);
        if self.regions(context).0.is_none() {
            self.view = View::Ladder;
        }
    }

    fn scroll(&mut self, motion: Motion, context: &Context) {
        match (self.view, self.regions(context).1) {
            (View::Tickets, _) => {
                let page = tickets::page(&self.summary, context.area, context.lang);
                self.top = motion.from(
                    self.top,
                    self.summary.draw.names().count().saturating_sub(page),
                    page,
                );
            }
            (_, Some(area)) => {
                // The lines run down columns, so they turn by whole pages.
                let page = self.sheet(area, context).lines.page();
                self.top = page
                    * motion.from(
                        self.top / page,
                        self.listing.count().saturating_sub(1) / page,
                        1,
                    );
            }
            (_, None) => {
                if let Some(board) = &mut self.board {
                    board.look(motion);
                }
            }
        }
    }

    fn extra_note(&self, lang: Lang) -> Option<String> {
        let is_event =
            self.provenance == Provenance::Played && self.summary.draw.recipe().is_raffle();
        match self.turns_left {
            Some(left) => Some(turns_left(left, lang)),
            None => is_event.then(|| lang.offer_next_round().to_owned()),
        }
    }

    fn sheet(&self, area: Rect, context: &Context) -> Sheet {
        self.listing.sheet(&self.summary, self.extra_note(context.lang), area, context)
    }

    /// The places of the ladder and of the answer. A large window has both at once.
    fn regions(&self, context: &Context) -> (Option<Rect>, Option<Rect>) {
        let area = context.area;
        let rails = self.board.as_ref().map(Board::rails);
        let pair = |[ladder, answer]: [Rect; 2]| {
            (Some(Rect { height: ladder.height - 1, ..ladder }), Some(answer))
        };
        match (self.view, rails) {
            _ if self.moment.is_some() => (None, None),
            (View::Tickets, _) => (None, None),
            (View::Ladder, Some(_)) => (Some(Rect { height: area.height - 1, ..area }), None),
            _ if self.room.is_some() => (None, Some(area)),
            (_, Some(rails))
                if area.height > LADDER_ROWS
                    && usize::from(area.width.saturating_sub(ANSWER_COLUMNS))
                        >= (rails * 5).max(24) =>
            {
                // A few rails leave more of the width to the winner's large letters.
                let fifths =
                    if rails * ROOMY_RAIL <= usize::from(area.width) * 2 / 5 { 3 } else { 2 };
                let answer = Constraint::Length(ANSWER_COLUMNS.max(area.width / 5 * fifths));
                pair(Layout::horizontal([Constraint::Fill(1), answer]).areas(area))
            }
            (_, Some(_)) if area.height > 2 * LADDER_ROWS => {
                match self.sheet(Rect { height: area.height - LADDER_ROWS - 1, ..area }, context) {
                    sheet if sheet.lines.page() >= self.listing.count() => pair(
                        Layout::vertical([Constraint::Fill(1), Constraint::Length(sheet.rows())])
                            .areas(area),
                    ),
                    _ => (None, Some(area)),
                }
            }
            _ => (None, Some(area)),
        }
    }

    pub fn render(&self, surface: &mut Surface, area: Rect) {
        let context = surface.context;
        let (ladder, answer) = self.regions(context);
        if let Some(moment) = &self.moment {
            return moment.render(surface, area);
        } else if self.view == View::Tickets {
            tickets::render(&self.summary, self.top, surface, area);
        }
        if let (Some(board), Some(ladder)) = (&self.board, ladder) {
            board.render(surface, self.chosen.is_some());
            let (words, style) = match self.chosen.zip(board.reveal()) {
                Some((top, reveal)) => (
                    result_line(
                        reveal.name(top),
                        &board.words.shown(reveal.prize(top), context.lang),
                    ),
                    theme::ink(reveal.colour(top)).bold(),
                ),
                None => (context.lang.advise_path().to_owned(), theme::MUTED),
            };
            surface.caption(&words, style, Rect { y: ladder.bottom(), height: 1, ..ladder });
        }
        if let Some(area) = answer {
            let [desks, notes] =
                Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]).areas(area);
            match self.room.as_ref().filter(|map| room::fits(map, desks)) {
                Some(map) => {
                    room::render(map, |_| Seen::Before, surface, desks);
                    surface.caption(
                        &self.summary.notes(context.lang).join("  ·  "),
                        theme::MUTED,
                        notes,
                    );
                }
                None => self.listing.render(self.sheet(area, context), self.top, surface, area),
            }
        }
        if let Some((_, checklist)) = &self.columns {
            checklist.render(surface);
        }
        if let Some(picker) = &self.picker {
            picker.render(surface);
        }
        if let Some(prompt) = &self.title {
            prompt.render(surface);
        }
    }
}
