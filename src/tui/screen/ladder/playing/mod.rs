//! A ladder in play: what each key does to it, from its cover to its last path.

pub mod view;
mod wall;
mod words;

use std::collections::HashMap;
use std::time::Instant;

use crossterm::event::{KeyCode, KeyModifiers};
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::board::{Board, Choice};
use super::room::{self, Seen};
use crate::game::ladder::{Covered, Draw, End, Query};
use crate::game::names::Name;
use crate::output::SeatMap;
use crate::text::ladder::result_line;
use crate::text::prize::PrizeWords;
use crate::text::{Lang, Phrase};
use crate::tui::clock::Clock;
use crate::tui::context::Context;
use crate::tui::cursor::{self, Motion};
use crate::tui::event::{Event, Target};
use crate::tui::hangul;
use crate::tui::key::Key;
use crate::tui::keymap::{Hint, InBar, Keymap, action, bind};
use crate::tui::letters;
use crate::tui::surface::Surface;
use crate::tui::theme;
use crate::tui::widget::field::Field;
use crate::tui::widget::moment::Moment;
use crate::tui::widget::picker::{Picked, Picker};
use view::Foot;
use words::{Ending, Words};

/// The state that follows Playing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Next {
    /// The cover is to lift, once the draw has been counted.
    Count,
    /// This player has been revealed as a winner, and is not there.
    Forfeit(usize),
    RetryPrompt,
    Result,
    Back,
    /// Q under the cover, where there is no result to show.
    Quit,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Command {
    Choose(isize),
    Jump(usize),
    Switch(End),
    Look(Motion),
    Move(isize),
    Rung,
    Words,
    Trace,
    TraceAll,
    Reveal,
    Ask,
    Forfeit,
    Go(Next),
}

/// What has the screen, or the keys, for the time being.
#[derive(Default)]
enum Aside {
    #[default]
    Nothing,
    Query(Field),
    Words(Words),
    Forfeit(Picker<usize>),
    Rolling(Clock),
    Moment(Moment),
    /// The room, with those who have been given a desk so far.
    Room(SeatMap),
}

pub struct Playing {
    pub board: Board,
    /// Once the cover is off.
    pub draw: Option<Draw>,
    aside: Aside,
    has_words: bool,
    /// Whether the players have laid a rung, moved a name or added words.
    has_changes: bool,
    /// Whether the last thing shown was a prize, and nobody has been chosen since.
    has_just_revealed: bool,
    /// What lifts the cover, and waits for the draw to be counted.
    lifting: Command,
}

impl Playing {
    pub fn new(covered: Covered, words: PrizeWords) -> Self {
        Self {
            board: Board::covered(covered, words),
            draw: None,
            aside: Aside::Nothing,
            has_words: false,
            has_changes: false,
            has_just_revealed: false,
            lifting: Command::Reveal,
        }
    }

    pub fn is_typing(&self) -> bool {
        matches!(self.aside, Aside::Query(_) | Aside::Words(_))
    }

    /// A name can be typed without `/`, unless its first letter is a command. So can one that is
    /// not on this ladder, whose later letters would otherwise run as commands.
    pub fn begins_name(&self, typed: char) -> bool {
        let key = Key::char(typed.to_ascii_lowercase());
        let is_command = self.keymap().command(&Event::Key(key)).is_some()
            || (key == letters::MORE && self.can_forfeit());
        // A lone jamo is more likely a command on a Korean keyboard.
        let is_letter = typed.is_alphabetic() && !hangul::is_jamo(typed);
        // The A of the spec's `all` has set everyone running, and its other letters are no name.
        let is_all = self.board.reveal().is_some_and(|reveal| reveal.everyone_runs());
        let begins = |top: usize| self.board.name(top).starts_with(typed);
        matches!(self.aside, Aside::Nothing | Aside::Moment(_))
            && self.has_rails()
            && !is_command
            && ((is_letter && !is_all) || (0..self.board.rails()).any(begins))
    }

    /// What to ask before the ladder is left, if anything would be lost.
    pub fn question_before_leaving(&self) -> Option<Phrase> {
        match self.draw {
            Some(_) => Some(Lang::ask_leave_draw),
            None => self.has_changes.then_some(Lang::ask_drop),
        }
    }

    /// Q ends on the result, but never lifts the cover to get one.
    fn ending(&self) -> Next {
        if self.draw.is_some() { Next::Result } else { Next::Quit }
    }

    /// A raffle has none until its finalists are known.
    fn has_rails(&self) -> bool {
        self.draw.is_some() || !self.board.recipe().is_raffle()
    }

    /// Whether nothing is left to show. After the last prize, nobody wants to see a loser run.
    fn is_done(&self) -> bool {
        self.board.reveal().is_some_and(|reveal| {
            reveal.showing.untraced().next().is_none()
                || (self.has_just_revealed
                    && !reveal.is_running()
                    && reveal.showing.next_to_reveal(&reveal.draw).is_empty())
        })
    }

    pub fn is_moving(&self, now: Instant) -> bool {
        match &self.aside {
            Aside::Rolling(_) => true,
            Aside::Moment(moment) => moment.is_moving(now),
            _ => self.board.reveal().is_some_and(|reveal| reveal.is_running()),
        }
    }

    fn keymap(&self) -> Keymap<Command> {
        let left = Key::LEFT.with(KeyModifiers::SHIFT);
        let right = Key::RIGHT.with(KeyModifiers::SHIFT);
        let ends = [
            (Key::UP, End::Names),
            (Key::DOWN, End::Prizes),
            (letters::UP, End::Names),
            (letters::DOWN, End::Prizes),
        ];
        let has_rails = self.has_rails();
        let is_covered = self.draw.is_none();
        let is_done = self.is_done();
        let until_done = |shown: InBar| if is_done { InBar::Hidden } else { shown };
        Keymap::new([
            bind(Lang::key_reveal, [(Key::SPACE, Command::Reveal)])
                .in_bar(until_done(InBar::FirstKey))
                .meaning(Lang::means_reveal),
            bind(
                Lang::key_choose,
                [(Key::LEFT, Command::Choose(-1)), (Key::RIGHT, Command::Choose(1))],
            )
            .in_bar(until_done(InBar::TwoKeys))
            .meaning(Lang::means_choose)
            .only_if(has_rails),
            bind(Lang::key_result, [(Key::ENTER, Command::Go(Next::Result))]).only_if(is_done),
            bind(Lang::cover_roll, [(Key::ENTER, Command::Trace)]).only_if(!has_rails),
            bind(Lang::key_trace, [(Key::ENTER, Command::Trace)])
                .meaning(Lang::means_trace)
                .only_if(has_rails && !is_done),
            action(Lang::act_forfeit, Command::Forfeit).only_if(self.can_forfeit()),
            bind(Lang::key_trace_all, [(letters::ALL, Command::TraceAll)])
                .in_bar(until_done(InBar::FirstKey))
                .meaning(Lang::means_trace_all),
            bind(Lang::key_back, [(Key::ESC, Command::Go(Next::Back))]).in_bar(if is_covered {
                InBar::FirstKey
            } else {
                InBar::Hidden
            }),
            bind(Lang::key_quit, [(letters::QUIT, Command::Go(self.ending()))])
                .meaning(if is_covered { Lang::means_quit_covered } else { Lang::means_result }),
            bind(Lang::key_again, [(letters::AGAIN, Command::Go(Next::RetryPrompt))])
                .in_bar(if is_covered { InBar::Hidden } else { InBar::FirstKey })
                .meaning(Lang::means_new_ladder),
            bind(Lang::key_ask, [(letters::FIND, Command::Ask)])
                .in_bar(until_done(InBar::FirstKey))
                .meaning(Lang::means_ask)
                .only_if(has_rails),
            bind(Lang::key_switch_end, ends.map(|(key, end)| (key, Command::Switch(end))))
                .in_bar(InBar::Hidden)
                .meaning(Lang::means_switch_end)
                .only_if(has_rails),
            bind(Lang::cover_words, [(letters::WORDS, Command::Words)])
                .in_bar(InBar::Hidden)
                .only_if(is_covered),
            bind(Lang::cover_rung, [(letters::RUNG, Command::Rung)])
                .in_bar(InBar::Hidden)
                .only_if(has_rails && is_covered),
            bind(
                Lang::key_move_name,
                [(Key::char('<'), -1), (Key::char('>'), 1), (left, -1), (right, 1)]
                    .map(|(key, step)| (key, Command::Move(step))),
            )
            .in_bar(InBar::Hidden)
            .only_if(has_rails && is_covered),
            bind(
                Lang::key_ends,
                [(Key::HOME, Command::Jump(0)), (Key::END, Command::Jump(usize::MAX))],
            )
            .in_bar(InBar::Hidden),
            bind(
                Lang::key_look,
                [
                    (Key::PAGE_UP, Command::Look(Motion::Pages(-1))),
                    (Key::PAGE_DOWN, Command::Look(Motion::Pages(1))),
                ],
            )
            .in_bar(InBar::Hidden),
        ])
    }

    fn asking() -> Keymap<Option<Command>> {
        Keymap::new([
            bind(Lang::key_trace, [(Key::ENTER, Some(Command::Trace))]),
            bind(Lang::key_back, [(Key::ESC, None)]),
        ])
    }

    pub fn hints(&self) -> Vec<Hint> {
        match &self.aside {
            Aside::Query(_) => Self::asking().hints(),
            Aside::Words(words) => words.hints(),
            Aside::Forfeit(picker) => picker.hints(),
            _ => self.keymap().hints(),
        }
    }

    pub fn update(&mut self, event: &Event, context: &mut Context) -> Option<Next> {
        let choice = self.board.choice();
        let was_asking = matches!(self.aside, Aside::Query(_)) || matches!(event, Event::Click(_));
        let command = self.command(event, context);
        self.has_just_revealed &= !was_asking;
        let next = command.and_then(|command| self.perform(command, context));
        self.has_just_revealed &= command == Some(Command::Reveal) || self.board.choice() == choice;
        self.board.fit(view::regions(context.area)[0], context);
        next.or_else(|| self.settle(context))
    }

    fn command(&mut self, event: &Event, context: &mut Context) -> Option<Command> {
        let begins_name = matches!(
            *event,
            Event::Key(Key { code: KeyCode::Char(typed), modifiers: KeyModifiers::NONE })
                if self.begins_name(typed)
        );
        let is_act = event.is_typed() || matches!(event, Event::Click(_));
        match (&mut self.aside, event) {
            (Aside::Words(words), _) => {
                let ending = words.update(event, context)?;
                self.end_words(ending, context);
                return None;
            }
            (Aside::Forfeit(picker), _) => {
                let command = match picker.update(event, context) {
                    Picked::Nothing => return None,
                    Picked::Cancelled => None,
                    Picked::Entry(player) => Some(Command::Go(Next::Forfeit(player))),
                };
                self.aside = Aside::Nothing;
                return command;
            }
            (Aside::Query(_), Event::Key(_) | Event::Paste(_)) => {
                return self.answer(event, context);
            }
            (_, &Event::Key(Key { code: KeyCode::Char(typed), .. })) if begins_name => {
                self.aside = Aside::Query(Field::new(typed.to_string()));
                return None;
            }
            // The key that ends the roll or the moment also does its own job.
            _ if is_act => self.aside = Aside::Nothing,
            _ => {}
        }
        let mut chosen = |end: End, rail: usize, command: Command| {
            self.board.choose(Choice { end, rail });
            Some(command)
        };
        match *event {
            Event::Click(Target::Name(rail)) => chosen(End::Names, rail, Command::Trace),
            Event::Click(Target::Prize(rail)) => chosen(End::Prizes, rail, Command::Trace),
            Event::Click(Target::Gap(rail)) => chosen(End::Names, rail, Command::Rung),
            Event::Wheel(notches) => Some(Command::Look(Motion::Rows(notches))),
            _ => self.keymap().command(event),
        }
    }

    fn end_words(&mut self, ending: Ending, context: &mut Context) {
        self.aside = Aside::Nothing;
        let Some(covered) = self.board.covered_mut() else { return };
        match ending {
            Ending::Added(words) => {
                covered.add_words(&words);
                self.has_words = true;
                context.tell(&|lang: Lang| lang.words_added(words.len()));
            }
            Ending::Cancelled => {
                covered.reseed(context.seeds.take());
                context.tell(&Lang::seed_replaced);
            }
        }
    }

    fn answer(&mut self, event: &Event, context: &mut Context) -> Option<Command> {
        let Aside::Query(field) = &mut self.aside else { return None };
        let Some(submitted) = Self::asking().command(event) else {
            field.update(event, context);
            return None;
        };
        let names = self.board.recipe().names();
        let command = match submitted
            .map(|_| Query::among(names, field.text()))
            .transpose()
            .inspect_err(|error| context.refuse(error))
            .ok()?
        {
            None => None,
            Some(Query::Everyone) => Some(Command::TraceAll),
            Some(Query::Player(player)) => {
                let Some(rail) =
                    (0..self.board.rails()).find(|&top| self.board.name(top) == names.at(player))
                else {
                    context.refuse(&Lang::not_a_finalist);
                    return None;
                };
                self.board.choose(Choice { end: End::Names, rail });
                Some(Command::Trace)
            }
        };
        self.aside = Aside::Nothing;
        command
    }

    fn perform(&mut self, command: Command, context: &mut Context) -> Option<Next> {
        let choice = self.board.choice();
        let rails = self.board.rails();
        match command {
            Command::Choose(step) => self
                .board
                .choose(Choice { rail: cursor::around(choice.rail, step, rails), ..choice }),
            Command::Jump(rail) => self.board.choose(Choice { rail, ..choice }),
            Command::Switch(end) => self.board.choose(Choice { end, ..choice }),
            Command::Look(motion) => self.board.look(motion),
            Command::Ask => self.aside = Aside::Query(Field::default()),
            Command::Forfeit => self.aside = Aside::Forfeit(self.forfeits(context.lang)?),

            Command::Move(_) | Command::Rung | Command::Words => {
                match self.change_under_cover(command) {
                    Ok(()) => self.has_changes = true,
                    Err(reason) => context.tell(&reason),
                }
            }

            Command::Trace | Command::TraceAll | Command::Reveal => {
                return self.show(command, context);
            }
            Command::Go(next) => return Some(next),
        }
        None
    }

    /// What the players may change while nothing has been seen.
    fn change_under_cover(&mut self, command: Command) -> Result<(), Phrase> {
        let Choice { end, rail } = self.board.choice();
        let rails = self.board.rails();
        let Some(covered) = self.board.covered_mut() else { return Ok(()) };
        match command {
            Command::Move(_) if end == End::Prizes => return Err(Lang::prizes_stay),
            Command::Move(step) => {
                covered.swap_names(rail, cursor::around(rail, step, rails));
                self.board.choose(Choice { end, rail: cursor::around(rail, step, rails) });
            }
            Command::Words if self.has_words => return Err(Lang::has_words),
            Command::Words => self.aside = Aside::Words(Words::default()),
            _ => covered
                .own_rungs_mut()
                .ok_or(Lang::classic_takes_no_rules as Phrase)?
                .toggle(rail.min(rails - 2))
                .then_some(())
                .ok_or(Lang::no_room_for_rung as Phrase)?,
        }
        Ok(())
    }

    /// Lifts the cover off the draw that has been counted, and does what was asked of it.
    pub fn lift(
        &mut self,
        draw: Draw,
        tags: HashMap<Name, String>,
        context: &mut Context,
    ) -> Option<Next> {
        self.board.lift(&draw, context);
        self.board.set_tags(tags);
        let rolls = draw.recipe().is_raffle();
        self.draw = Some(draw);
        if rolls {
            self.aside = Aside::Rolling(context.clock(wall::ROLL_SECONDS));
            return None;
        }
        self.show(self.lifting, context).or_else(|| self.update(&Event::Tick, context))
    }

    fn can_forfeit(&self) -> bool {
        let recipe = self.board.recipe();
        let has_winner =
            self.board.reveal().is_some_and(|reveal| !reveal.revealed_winners().is_empty());
        has_winner && recipe.can_forfeit()
    }

    fn forfeits(&self, lang: Lang) -> Option<Picker<usize>> {
        let reveal = self.board.reveal()?;
        let entry = |top: usize| {
            (
                result_line(&reveal.label(top), &self.board.words.shown(reveal.prize(top), lang)),
                reveal.showing.player(top),
            )
        };
        Some(Picker::new(Lang::ask_forfeit, reveal.revealed_winners().into_iter().map(entry)))
    }

    /// Goes on with the draw after a forfeit: the prize climbs again, and the rest stays hidden.
    pub fn amend(&mut self, draw: Draw, context: &mut Context) -> Option<Next> {
        let amended = self.board.amended(&draw, context);
        self.draw = Some(draw);
        let Some(board) = amended else { return Some(Next::Result) };
        self.board = board;
        self.update(&Event::Tick, context)
    }

    fn show(&mut self, command: Command, context: &mut Context) -> Option<Next> {
        if self.draw.is_none() {
            self.lifting = command;
            return Some(Next::Count);
        }
        self.has_just_revealed = command == Command::Reveal;
        let Some(reveal) = self.board.reveal_mut() else { return Some(Next::Result) };
        match command {
            // A second Space must not pass over the winner whom the first is about to show.
            _ if reveal.is_running() && (command == Command::Reveal || reveal.everyone_runs()) => {
                reveal.skip(context.now)
            }
            Command::Reveal => match reveal.showing.next_to_reveal(&reveal.draw) {
                tops if tops.is_empty() => return Some(Next::Result),
                tops => self.board.run(tops, End::Prizes, context),
            },
            Command::TraceAll => {
                self.board.run((0..self.board.rails()).collect(), End::Names, context)
            }
            _ => self.board.run_chosen(context),
        }
        None
    }

    /// What happens by itself once a motion is over.
    fn settle(&mut self, context: &Context) -> Option<Next> {
        if matches!(self.aside, Aside::Rolling(roll) if roll.is_over(context.now)) {
            self.aside = Aside::Nothing;
        }
        // A name that is half typed is not taken away.
        let is_free = matches!(self.aside, Aside::Nothing);
        let words = self.board.words.clone();
        let Some(reveal) = self.board.reveal_mut() else {
            return (is_free && self.draw.is_some()).then_some(Next::Result);
        };
        if reveal.arrive(context.now) && is_free && !reveal.everyone_runs() {
            self.aside = match SeatMap::of(&reveal.draw).filter(|map| room::fits(map, context.area))
            {
                Some(map) => Aside::Room(map),
                None => reveal
                    .moment(&reveal.lit, &words, context)
                    .map_or(Aside::Nothing, Aside::Moment),
            };
        }
        (is_free && reveal.everyone_runs() && !reveal.is_running()).then_some(Next::Result)
    }

    pub fn render(&self, surface: &mut Surface, area: Rect) {
        match &self.aside {
            Aside::Nothing if self.is_done() => {
                view::render_stage(&self.board, Foot::Done, surface, area)
            }
            Aside::Nothing => view::render_stage(&self.board, Foot::Choosing, surface, area),
            Aside::Query(field) => {
                view::render_stage(&self.board, Foot::Typing(field), surface, area)
            }
            Aside::Moment(moment) => moment.render(surface, area),
            Aside::Room(map) => {
                let Some(reveal) = self.board.reveal() else { return };
                let mut seen = vec![Seen::NotYet; reveal.rails()];
                for top in (0..reveal.rails()).filter(|&top| reveal.showing.is_traced(top)) {
                    seen[reveal.showing.player(top)] =
                        if reveal.lit.contains(&top) { Seen::JustNow } else { Seen::Before };
                }
                room::render(map, |player| seen[player], surface, area);
            }
            Aside::Rolling(roll) => {
                let names = self.board.recipe().names();
                let rolled = roll.progress(surface.context.now);
                wall::render(
                    surface,
                    area,
                    names,
                    rolled,
                    vec![Line::styled(surface.lang.drawing_from(names.count()), theme::GOLD)],
                );
            }
            Aside::Forfeit(picker) => {
                view::render_stage(&self.board, Foot::Watching, surface, area);
                picker.render(surface);
            }
            Aside::Words(words) => {
                view::render_stage(&self.board, Foot::Watching, surface, area);
                words.render(surface, self.board.seed());
            }
        }
    }
}
