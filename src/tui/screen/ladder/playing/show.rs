//! The course of a reveal: what has been asked for, what runs now, and what comes next.
//!
//! Requests wait in line while a path runs. So keys that were typed ahead lose nothing, and each
//! path is shown whole, with a pause in which its prize can be read.

use std::collections::VecDeque;
use std::time::Instant;

use crate::game::ladder::{End, Prize, Showing, Stage};
use crate::game::names::Name;
use crate::tui::clock::Clock;
use crate::tui::context::Context;
use crate::tui::screen::ladder::board::Choice;
use crate::tui::screen::ladder::trace::Trace;

/// Among more people, as in a class, nobody wants to watch every blank being traced.
const MOST_BY_NAMES: usize = 12;
const COVER_SECONDS: f32 = 0.35;
const ROLL_SECONDS: f32 = 2.5;
const TRACE_SECONDS: f32 = 3.0;
/// From a winner's arrival until they fill the screen.
const LANDING_SECONDS: f32 = 0.6;
const CONFETTI_SECONDS: f32 = 2.6;
/// From an arrival until a request that was waiting has its turn.
const PAUSE_SECONDS: f32 = 1.2;
/// Enough for every name and every prize of the largest ladder. More is a stuck key.
pub const MOST_WAITING: usize = 200;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Request {
    /// Enter in the empty field. What that does is settled when its turn comes.
    Usual,
    Player(Name),
    Label(Choice),
    NextPrize,
    /// Everyone runs, and the answer follows.
    Everyone,
    /// The spec's `all`: everyone runs, and every line follows.
    All,
    Finish,
    Again,
    Quit,
}

/// How a show ends.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Answer,
    EveryLine,
    Again,
    Quit,
}

pub struct Show {
    waiting: VecDeque<Request>,
    /// `None` until the arrows or a click have chosen something.
    pub choice: Option<Choice>,
    /// The latest.
    pub trace: Option<Trace>,
    /// The cover coming off, or the names rolling before the finalists appear.
    pub lifting: Clock,
    /// While it is there, the latest winner or the room takes the ladder's place.
    pub spotlight: Option<Clock>,
    /// No request has its turn before this is over.
    pause: Clock,
    /// What follows when no request is left, once it is known that the show is over.
    pub ending: Option<Ending>,
}

impl Show {
    pub fn new(now: Instant) -> Self {
        Self {
            waiting: VecDeque::new(),
            choice: None,
            trace: None,
            lifting: Clock::over(now),
            spotlight: None,
            pause: Clock::over(now),
            ending: None,
        }
    }

    pub fn running(&self) -> Option<&Trace> {
        self.trace.as_ref().filter(|trace| trace.running.is_some())
    }

    /// Whether a new request would have to wait.
    pub fn is_busy(&self, now: Instant) -> bool {
        self.running().is_some() || !self.pause.is_over(now) || !self.waiting.is_empty()
    }

    pub fn is_moving(&self, now: Instant) -> bool {
        self.is_busy(now) || self.spotlight.is_some_and(|confetti| !confetti.is_over(now))
    }

    /// What Enter does in the empty field: it traces the choice, or does what the draw is for.
    pub fn usual(&self, stage: &Stage) -> Request {
        if self.ending.is_some() {
            return Request::Finish;
        }
        if let Some(choice) = self.choice {
            return Request::Label(choice);
        }
        let showing = stage.showing();
        let prize = stage.recipe().prizes().at(0);
        // Whoever has begun to reveal a typed list prize by prize goes on like that.
        let goes_by_names = matches!(prize, Prize::Typed(_) | Prize::TypedBlank(_))
            && stage.recipe().names().count() <= MOST_BY_NAMES
            && self.trace.as_ref().is_none_or(|trace| trace.from == End::Names);
        if goes_by_names {
            let is_open =
                |&top: &usize| showing.is_none_or(|showing| !showing.is_seen(showing.tops()[top]));
            let first = (0..stage.rails()).find(is_open);
            return first
                .map_or(Request::Finish, |rail| Request::Label(Choice { end: End::Names, rail }));
        }
        let all_get_something = matches!(
            prize,
            Prize::Team(_) | Prize::NamedTeam(..) | Prize::Desk(_) | Prize::Place(_)
        );
        if showing.is_some_and(|showing| showing.next_to_reveal().is_empty()) {
            Request::Finish
        } else if all_get_something || showing.is_some_and(|showing| showing.tops().is_empty()) {
            Request::Everyone
        } else {
            Request::NextPrize
        }
    }

    /// The cover comes off for this request. With more than 60 players the names roll first, and
    /// the finalists then wait for a key.
    pub fn lift(&mut self, request: Request, showing: &Showing, context: &Context) {
        let is_crowd = showing.draw().recipe().is_crowd();
        self.lifting = context.clock(if is_crowd { ROLL_SECONDS } else { COVER_SECONDS });
        if is_crowd {
            self.pause = self.lifting;
        }
        let only_rolls = matches!(request, Request::Usual | Request::NextPrize);
        if !(is_crowd && only_rolls && !showing.tops().is_empty()) {
            self.ask(request, showing);
        }
    }

    pub fn ask(&mut self, request: Request, showing: &Showing) {
        let is_asked = |choice: Choice| {
            let runs = |trace: &Trace| trace.players.contains(&player_at(choice, showing));
            self.waiting.contains(&Request::Label(choice)) || self.running().is_some_and(runs)
        };
        let request = match (request, self.choice) {
            // A double click is one request.
            (Request::Label(choice), _) if is_asked(choice) => return,
            // The arrows may move on before its turn comes, so the choice is taken now. A second
            // Enter on the same choice means the next one.
            (Request::Usual, Some(choice)) if !is_asked(choice) => Request::Label(choice),
            (request, _) => request,
        };
        if self.waiting.len() < MOST_WAITING {
            self.waiting.push_back(request);
        }
    }

    /// Whether it will be over once the requests so far have had their turn.
    pub fn is_leaving(&self) -> bool {
        matches!(self.waiting.back(), Some(Request::Again | Request::Quit))
    }

    pub fn forget_requests(&mut self) {
        self.waiting.clear();
    }

    /// Goes to the end of the motion that is on the screen.
    pub fn skip(&mut self, now: Instant) {
        self.lifting = Clock::over(now);
        self.pause = Clock::over(now);
        if let Some(clock) = self.trace.as_mut().and_then(|trace| trace.running.as_mut()) {
            *clock = Clock::over(now);
        }
    }

    /// Does all that is due by now. The show does not end by itself while `is_held`.
    pub fn advance(
        &mut self,
        stage: &mut Stage,
        is_held: bool,
        context: &Context,
    ) -> Option<Ending> {
        loop {
            let Stage::Revealing(showing) = stage else { return None };
            if let Some(trace) = &mut self.trace
                && trace.running.take_if(|clock| clock.is_over(context.now)).is_some()
            {
                showing.see(&trace.players);
                self.arrive(showing, context);
            }
            if self.running().is_some() || !self.pause.is_over(context.now) {
                return None;
            }
            let request = match self.waiting.pop_front() {
                None => return self.ending.filter(|_| !is_held),
                Some(Request::Usual) => self.usual(stage),
                Some(request) => request,
            };
            if let Some(ending) = self.begin(request, stage.showing()?, context) {
                return Some(ending);
            }
        }
    }

    fn begin(&mut self, request: Request, showing: &Showing, context: &Context) -> Option<Ending> {
        let names = showing.draw().names().as_slice();
        let (players, from) = match request {
            Request::Player(name) => {
                (Vec::from_iter(names.iter().position(|one| *one == name)), End::Names)
            }
            Request::Label(choice) => (vec![player_at(choice, showing)], choice.end),
            Request::NextPrize => (showing.next_to_reveal(), End::Prizes),
            Request::Everyone | Request::All => {
                self.ending =
                    Some(if request == Request::All { Ending::EveryLine } else { Ending::Answer });
                (showing.tops().to_vec(), End::Names)
            }
            Request::Again => return Some(Ending::Again),
            // After everyone has run, it is the result's Q that has been typed ahead.
            Request::Quit if self.ending.is_some() => return Some(Ending::Quit),
            Request::Quit | Request::Finish | Request::Usual => (Vec::new(), End::Names),
        };
        if players.is_empty() {
            self.ending.get_or_insert(Ending::Answer);
        } else {
            self.run(players, from, showing, context);
        }
        None
    }

    /// When only the finalists are on the ladder, the others have no path to run.
    pub fn run(&mut self, players: Vec<usize>, from: End, showing: &Showing, context: &Context) {
        let seconds = if showing.top_of(players[0]).is_some() { TRACE_SECONDS } else { 0.0 };
        self.trace = Some(Trace { players, from, running: Some(context.clock(seconds)) });
        self.spotlight = None;
    }

    fn arrive(&mut self, showing: &Showing, context: &Context) {
        let Some(Trace { players, .. }) = &self.trace else { return };
        let draw = showing.draw();
        let has_won = draw.prizes().few_win() && !draw.prize_of(players[0]).is_blank();
        let mut pause = context.clock(PAUSE_SECONDS);
        if players.len() == 1 && (has_won || draw.prizes().room().is_some()) {
            let landed = context.clock(LANDING_SECONDS).end();
            pause = Clock::new(landed, CONFETTI_SECONDS, context.speed);
            self.spotlight = Some(pause);
        }
        if !self.waiting.is_empty() || self.ending.is_some() {
            self.pause = pause;
        }
        // A choice that has had its turn moves on to the next label that is still open.
        if let Some(choice) = self.choice
            && players.contains(&player_at(choice, showing))
        {
            let rails = (choice.rail..showing.tops().len()).chain(0..choice.rail);
            let mut choices = rails.map(|rail| Choice { rail, ..choice });
            self.choice = choices.find(|&next| !showing.is_seen(player_at(next, showing)));
        }
    }
}

fn player_at(Choice { end, rail }: Choice, showing: &Showing) -> usize {
    match end {
        End::Names => showing.tops()[rail],
        End::Prizes => showing.arriving_at(rail),
    }
}
