//! A ladder in play, from its cover to its last path.
//!
//! The [`Stage`] owns the draw. What is typed into the [`question`], and what the [`keys`] ask for,
//! becomes a request to the [`show`], which runs one path after the other. The first request lifts
//! the cover, and that is when the draw counts. [`view`] draws it all.

mod keys;
mod question;
mod show;
mod view;
mod wall;
mod words;

use std::time::Instant;

use super::board::{Board, Choice};
use super::occasion::Occasion;
use crate::game::ladder::{End, Say, Showing, Stage};
use crate::game::seed::Word;
use crate::play::{DrawSeries, PlayError};
use crate::text::Lang;
use crate::text::ladder::result_line;
use crate::tui::context::Context;
use crate::tui::cursor::{self, Motion};
use crate::tui::event::{Event, Target};
use crate::tui::key::Key;
use crate::tui::screen::contract::Framing;
use crate::tui::widget::dialog::Modal;
use crate::tui::widget::picker::Picker;
use keys::Command;
use question::Question;
pub use show::Ending;
use show::{MOST_WAITING, Request, Show};
pub use view::roomy_rows;
use words::Words;

pub struct Playing {
    pub occasion: Occasion,
    pub stage: Stage,
    question: Question,
    show: Show,
    board: Board,
    dialog: Modal<Answer>,
    /// Keys that were typed after an `r` or a `q` that still waits. They are for the next screen.
    typed_ahead: Vec<Event>,
}

enum Answer {
    /// `None` if the players gave up.
    Words(Option<Vec<Word>>),
    Forfeit(usize),
}

/// How Playing is left.
pub enum Next {
    RetryPrompt,
    End(Ending),
    Back,
}

/// The list of the winners whom the audience knows, of whom one is to give up their prize.
pub fn forfeits(showing: &Showing, occasion: &Occasion, lang: Lang) -> Picker<usize> {
    let draw = showing.draw();
    let entry = |player: usize| {
        let prize = occasion.words.shown(draw.prize_of(player), lang);
        (result_line(draw.name(player).label(), &prize), player)
    };
    Picker::new(Lang::ask_forfeit, showing.seen_winners().into_iter().map(entry))
}

impl Playing {
    pub fn new(occasion: Occasion, stage: Stage, context: &Context) -> Self {
        let show = Show::new(context.now);
        Self {
            occasion,
            stage,
            question: Question::default(),
            show,
            board: Board::default(),
            dialog: Modal::default(),
            typed_ahead: Vec::new(),
        }
    }

    /// Goes on from `before` once `player` has given up their prize: it climbs to its heir, and no
    /// other comes out. `None` if the forfeit is refused.
    pub fn after_forfeit(
        occasion: &Occasion,
        before: &Showing,
        player: usize,
        context: &mut Context,
    ) -> Option<Self> {
        let mut occasion = occasion.clone();
        let draw = occasion.forfeit(before.draw(), player, context);
        let (showing, heirs) =
            before.amended(draw.inspect_err(|error| context.refuse(error)).ok()?);
        let mut show = Show::new(context.now);
        if !heirs.is_empty() {
            show.run(heirs, End::Prizes, &showing, context);
        }
        Some(Self { show, ..Self::new(occasion, Stage::Revealing(showing.into()), context) })
    }

    pub fn next_series(&self, context: &Context) -> DrawSeries {
        let last = match &self.stage {
            Stage::Covered(covered) => covered.counted(),
            Stage::Revealing(showing) => Some(showing.draw()),
        };
        self.occasion.again(last, context)
    }

    /// Whether the players have changed the covered ladder. A stray Esc must not undo that.
    pub fn has_changes(&self) -> bool {
        matches!(&self.stage, Stage::Covered(covered) if matches!(covered.say(), Say::Arranged | Say::Worded))
    }

    pub fn is_moving(&self, now: Instant) -> bool {
        self.show.is_moving(now)
    }

    /// The label that is lit in the empty field, from which the arrows go on.
    fn choice(&self) -> Option<Choice> {
        match self.show.usual(&self.stage) {
            Request::Label(choice) => Some(choice),
            _ => None,
        }
    }

    fn chosen_rail(&self) -> usize {
        self.choice().map_or(0, |choice| choice.rail)
    }

    pub fn chosen_name(&self) -> Option<String> {
        (self.stage.rails() > 0).then(|| self.stage.name(self.chosen_rail()).label().to_owned())
    }

    pub fn framing(&self, context: &Context) -> Framing {
        let is_classic = self.stage.recipe().is_classic();
        Framing {
            title: context.lang.ladder_title(),
            status: self.occasion.status(&self.stage, context),
            hints: self
                .dialog
                .hints()
                .unwrap_or_else(|| self.keymap(self.show.is_busy(context.now)).hints()),
            about: if is_classic { Lang::guide_classic } else { Lang::guide_ladder },
        }
    }

    pub fn update(&mut self, event: &Event, context: &mut Context) -> Option<Next> {
        let is_for_now = matches!(event, Event::Key(Key::TAB | Key::ESC)) || !event.is_typed();
        if self.dialog.is_open() {
            self.answer(event, context);
        } else if self.show.is_leaving() && !is_for_now {
            self.typed_ahead.push(event.clone());
            self.typed_ahead.truncate(MOST_WAITING);
        } else if let Some(command) = self.command(event, context)
            && let Some(next) = self.perform(command, context)
        {
            return Some(next);
        }
        self.advance(context)
    }

    fn advance(&mut self, context: &mut Context) -> Option<Next> {
        let was_running = self.show.running().is_some();
        // Half a name must not go on as the result's commands.
        let is_held = !self.question.is_empty() || self.dialog.is_open();
        let ending = self.show.advance(&mut self.stage, is_held, context);
        self.board.fit(&self.stage, &self.occasion.words, view::ladder_area(context.area), context);
        if let (Some(showing), Some(trace)) = (self.stage.showing(), &self.show.trace) {
            if was_running || trace.running.is_some() {
                self.board.follow_runner(showing, trace, context.now);
            }
            if showing.next_to_reveal().is_empty() {
                self.occasion.note_shown(showing.draw(), context);
            }
        }
        let ending = ending?;
        context.unread.append(&mut self.typed_ahead);
        Some(Next::End(ending))
    }

    /// An event that is no command goes to the field.
    fn command(&mut self, event: &Event, context: &mut Context) -> Option<Command> {
        let command = match *event {
            Event::Click(Target::Name(rail)) => {
                Some(self.clicked(Choice { end: End::Names, rail }))
            }
            Event::Click(Target::Prize(rail)) => {
                Some(self.clicked(Choice { end: End::Prizes, rail }))
            }
            Event::Click(Target::Gap(rail)) => {
                self.choose(Choice { end: End::Names, rail });
                Some(Command::Rung)
            }
            Event::Wheel(notches) => Some(Command::Look(Motion::Rows(notches))),
            Event::Key(key) if key.character().is_some_and(|typed| self.types(typed)) => None,
            _ => self.keymap(self.show.is_busy(context.now)).command(event),
        };
        if command.is_none() && self.question.edit(event, self.stage.recipe().names(), context) {
            // The ladder comes back, with the name that the text begins in the window.
            self.show.spotlight = None;
            if let Some(&choice) = self.lit_names().first() {
                self.board.follow_choice(choice);
            }
        }
        command
    }

    fn clicked(&mut self, choice: Choice) -> Command {
        self.choose(choice);
        Command::Ask(Request::Label(choice))
    }

    fn lit_names(&self) -> Vec<Choice> {
        let is_lit = |&top: &usize| self.question.meaning.names().contains(self.stage.name(top));
        (0..self.stage.rails())
            .filter(is_lit)
            .map(|rail| Choice { end: End::Names, rail })
            .collect()
    }

    fn choose(&mut self, choice: Choice) {
        let choice = Choice { rail: choice.rail.min(self.stage.rails() - 1), ..choice };
        self.show.choice = Some(choice);
        self.show.spotlight = None;
        self.board.follow_choice(choice);
    }

    fn perform(&mut self, command: Command, context: &mut Context) -> Option<Next> {
        let rails = self.stage.rails();
        let choice = self.choice();
        let Choice { end, rail } = choice.unwrap_or(Choice { end: End::Names, rail: 0 });
        match command {
            Command::Submit => {
                let request = self.question.submit(context)?;
                return self.ask(request, context);
            }
            Command::Ask(request) => return self.ask(request, context),
            Command::Skip => self.show.skip(context.now),
            Command::Clear => self.question = Question::default(),
            Command::Leave if self.stage.showing().is_none() => return Some(Next::Back),
            Command::Leave => {
                self.show.forget_requests();
                self.typed_ahead.clear();
                return Some(Next::RetryPrompt);
            }
            // Where nothing is lit, → lights the first name.
            Command::Choose(1) if choice.is_none() => self.choose(Choice { end, rail }),
            Command::Choose(step) => {
                self.choose(Choice { end, rail: cursor::around(rail, step, rails) })
            }
            Command::Jump(rail) => self.choose(Choice { end, rail }),
            Command::Switch(end) => self.choose(Choice { end, rail }),
            Command::Look(motion) => self.board.look(motion),
            Command::Move(_) if end == End::Prizes => context.tell(&Lang::prizes_stay),
            Command::Move(step) => self.move_name(rail, cursor::around(rail, step, rails)),
            Command::Rung => {
                if let Stage::Covered(covered) = &mut self.stage
                    && covered.own_rungs().is_some()
                    && !covered.toggle_rung(rail.min(rails - 2))
                {
                    context.tell(&Lang::no_room_for_rung);
                }
            }
            Command::Words => {
                self.dialog.open_for(Words::new(self.stage.seed().clone()), Answer::Words)
            }
            Command::Forfeit => {
                let picker = forfeits(self.stage.showing()?, &self.occasion, context.lang);
                self.dialog.open_for(picker, Answer::Forfeit);
            }
        }
        None
    }

    fn move_name(&mut self, from: usize, to: usize) {
        if let Stage::Covered(covered) = &mut self.stage {
            covered.swap_names(from, to);
            self.choose(Choice { end: End::Names, rail: to });
            self.board.forget_labels();
        }
    }

    /// The first request lifts the cover, unless it is to leave.
    fn ask(&mut self, request: Request, context: &mut Context) -> Option<Next> {
        if !matches!(request, Request::Usual | Request::Label(_)) {
            self.show.choice = None;
        }
        match (&mut self.stage, request) {
            (Stage::Revealing(showing), request) => self.show.ask(request, showing),
            (Stage::Covered(_), Request::Again) => return Some(Next::End(Ending::Again)),
            (Stage::Covered(_), Request::Quit) => return Some(Next::End(Ending::Quit)),
            (Stage::Covered(covered), request) => match self.occasion.lift(covered, context) {
                Ok(showing) => {
                    self.show.lift(request, &showing, context);
                    self.stage = Stage::Revealing(showing.into());
                    self.board.forget_labels();
                }
                Err(PlayError::GroupChanged) => return self.lay_anew(context),
                Err(error) => context.refuse(&error),
            },
        }
        None
    }

    /// Another window has changed who should play. The seed has not been seen, so it stays.
    fn lay_anew(&mut self, context: &mut Context) -> Option<Next> {
        match self.occasion.series.cover(self.stage.seed().clone(), roomy_rows(context.area)) {
            Ok(covered) => {
                *self = Self::new(self.occasion.clone(), Stage::Covered(covered.into()), context);
                context.tell(&PlayError::GroupChanged);
            }
            Err(error) => context.refuse(&error),
        }
        None
    }

    fn answer(&mut self, event: &Event, context: &mut Context) {
        match (self.dialog.update(event, context), &mut self.stage) {
            (Some(Answer::Words(Some(words))), Stage::Covered(covered)) => {
                covered.add_words(&words);
                context.tell(&|lang: Lang| lang.words_added(words.len()));
            }
            (Some(Answer::Words(None)), Stage::Covered(covered)) => {
                covered.reseed(context.seeds.take());
                context.tell(&Lang::seed_replaced);
            }
            (Some(Answer::Forfeit(player)), Stage::Revealing(showing)) => {
                if let Some(amended) = Self::after_forfeit(&self.occasion, showing, player, context)
                {
                    *self = amended;
                }
            }
            _ => {}
        }
    }
}
