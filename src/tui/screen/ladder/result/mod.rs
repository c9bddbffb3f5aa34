//! A finished draw, and what each key does to it. [`view`] lays it out, and [`dialog`] asks what
//! some of the keys need to know.

mod cards;
mod dialog;
mod listing;
mod swapper;
mod tickets;
mod view;

use ratatui::layout::Rect;

use super::board::{Board, Choice};
use super::occasion::Occasion;
use super::playing::{self, Playing};
use super::trace::Trace;
use crate::game::group::{Change, RoutineEdit};
use crate::game::ladder::{Covered, End, Showing, Stage};
use crate::output::{FORMATS, Summary, chat};
use crate::play::DrawSeries;
use crate::text::{Lang, replay};
use crate::tui::context::Context;
use crate::tui::cursor::{self, Motion};
use crate::tui::event::Event;
use crate::tui::key::Key;
use crate::tui::keymap::{InBar, Keymap, action, bind};
use crate::tui::letters;
use crate::tui::screen::contract::{Framing, Mode};
use crate::tui::screen::stakes::StakesField;
use crate::tui::widget::dialog::Modal;
use crate::tui::widget::picker::Picker;
use crate::tui::widget::prompt::Prompt;
use dialog::{Answer, NextRound};
use swapper::Swapper;

pub struct LadderResult {
    occasion: Occasion,
    summary: Summary,
    /// Everything on it has been seen.
    stage: Stage,
    board: Board,
    view: View,
    dialog: Modal<Answer>,
    /// The top whose path is lit alone.
    chosen: Option<usize>,
    /// The page that is shown, or the first ticket.
    scrolled: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum View {
    /// The winners, the teams or the room.
    Answer,
    /// The spec's `name : prize` for everyone.
    Lines,
    Ladder,
    Tickets,
}

/// How Result is left.
pub enum Next {
    Draw(Box<DrawSeries>),
    /// The same draw has something to reveal again.
    Reveal(Box<Playing>),
    Back,
}

#[derive(Debug, Clone, Copy)]
enum Command {
    Again,
    AgainWithoutWinners,
    NextRound,
    Forfeit,
    Swap,
    RevealAgain,
    Undo,
    Show(View),
    Choose(isize),
    TurnRoom,
    CopyChat,
    CopyReplay,
    Save,
    Title,
    Back,
    Quit,
}

impl LadderResult {
    pub fn new(
        mut occasion: Occasion,
        mut showing: Showing,
        view: View,
        context: &mut Context,
    ) -> Self {
        showing.see_all();
        occasion.note_shown(showing.draw(), context);
        let mut result = Self {
            summary: occasion.summary(showing.draw().clone()),
            occasion,
            stage: Stage::Revealing(showing.into()),
            board: Board::default(),
            view,
            dialog: Modal::default(),
            chosen: None,
            scrolled: 0,
        };
        result.fit(context);
        result
    }

    fn fit(&mut self, context: &Context) {
        if let Some(area) = self.page(context).ladder {
            let area = Rect { height: area.height - 1, ..area };
            self.board.fit(&self.stage, &self.occasion.words, area, context);
        }
    }

    /// The chosen path alone, or else those of the people whom the view is about.
    fn lit(&self) -> Trace {
        let tops = self.stage.showing().map_or(&[][..], Showing::tops);
        let is_shown = |player: &usize| {
            self.view == View::Lines || !self.summary.draw.prize_of(*player).is_blank()
        };
        Trace::arrived(match self.chosen {
            Some(top) => vec![tops[top]],
            None => tops.iter().copied().filter(is_shown).collect(),
        })
    }

    pub fn mode(&self) -> Mode {
        match &self.dialog {
            dialog if dialog.is_typing() => Mode::Typing,
            dialog if dialog.is_open() => Mode::Commanding,
            _ => Mode::Reading,
        }
    }

    fn keymap(&self) -> Keymap<Command> {
        let quit =
            bind(Lang::key_quit, [(letters::QUIT, Command::Quit)]).meaning(Lang::means_leave);
        if self.view == View::Tickets {
            return Keymap::new([
                bind(Lang::key_copy_replay, [(letters::COPY, Command::CopyReplay)]),
                bind(
                    Lang::key_back,
                    [Key::ESC, Key::ENTER].map(|key| (key, Command::Show(View::Answer))),
                ),
                quit,
            ]);
        }
        let recipe = self.stage.recipe();
        let has_ladder = self.stage.rails() > 0;
        let next_view = match self.view {
            View::Answer => View::Lines,
            View::Lines if has_ladder => View::Ladder,
            _ => View::Answer,
        };
        let sideways = [(Key::LEFT, Command::Choose(-1)), (Key::RIGHT, Command::Choose(1))];
        Keymap::new([
            bind(Lang::key_again, [(letters::AGAIN, Command::Again)]),
            bind(Lang::key_copy, [(letters::COPY, Command::CopyChat)]).meaning(Lang::means_chat),
            bind(Lang::key_save, [(letters::SAVE, Command::Save)]).meaning(Lang::means_save),
            bind(Lang::key_swap, [(letters::EDIT, Command::Swap)])
                .only_if(self.occasion.can_swap(recipe)),
            bind(Lang::key_turn_room, [(letters::FLIP, Command::TurnRoom)])
                .only_if(recipe.prizes().room().is_some()),
            quit,
            bind(Lang::key_back, [(Key::ESC, Command::Back)]),
            bind(Lang::key_view, [(Key::TAB, Command::Show(next_view))])
                .meaning(Lang::means_ladder_view),
            bind(Lang::means_path, sideways).in_bar(InBar::Hidden).only_if(has_ladder),
            action(Lang::means_new_ladder, Command::Again),
            action(Lang::means_without_winners, Command::AgainWithoutWinners)
                .only_if(recipe.can_forfeit()),
            action(Lang::act_next_round, Command::NextRound).only_if(recipe.can_forfeit()),
            bind(Lang::act_forfeit, [(letters::EDIT, Command::Forfeit)])
                .in_bar(InBar::Actions)
                .only_if(self.occasion.can_forfeit(recipe)),
            action(Lang::act_title, Command::Title),
            action(Lang::act_reveal_again, Command::RevealAgain),
            bind(Lang::means_tickets, [(letters::VERIFY, Command::Show(View::Tickets))])
                .in_bar(InBar::Actions)
                .only_if(!recipe.is_classic()),
            // Undo comes last, so that a hasty Enter never takes a draw back.
            action(Lang::act_undo_this, Command::Undo)
                .only_if(self.occasion.is_current && self.occasion.series.routine().is_some()),
        ])
    }

    pub fn framing(&self, context: &Context) -> Framing {
        let own = || [self.keymap().hints(), Motion::keymap(InBar::Hidden).hints()].concat();
        Framing {
            title: context.lang.ladder_title(),
            status: self.occasion.status(&self.stage, context),
            hints: self.dialog.hints().unwrap_or_else(own),
            about: Lang::guide_result,
        }
    }

    pub fn update(&mut self, event: &Event, context: &mut Context) -> Option<Next> {
        if let Event::Tick = event {
            self.fit(context);
        }
        if self.dialog.is_open() {
            let answer = self.dialog.update(event, context)?;
            return self.apply(answer, context);
        }
        match (self.keymap().command(event), Motion::of(event)) {
            (Some(command), _) => return self.perform(command, context),
            (None, Some(motion)) => self.scroll(motion, context),
            (None, None) => context.pass_over(event),
        }
        None
    }

    fn perform(&mut self, command: Command, context: &mut Context) -> Option<Next> {
        let lang = context.lang;
        let draw = &self.summary.draw;
        let series = &self.occasion.series;
        match command {
            Command::Again => {
                return Some(Next::Draw(self.occasion.again(Some(draw), context).into()));
            }
            Command::AgainWithoutWinners => {
                return Some(Next::Draw(series.without_winners_of(draw).into()));
            }
            Command::NextRound => {
                let left = series.without_winners_of(draw).remaining();
                let names = left.inspect_err(|error| context.refuse(error)).ok()?;
                let stakes = StakesField::of(&series.stakes(), lang);
                self.dialog.open_for(NextRound { names, stakes }, Answer::NextRound);
            }
            Command::Forfeit => {
                let picker = playing::forfeits(self.stage.showing()?, &self.occasion, lang);
                self.dialog.open_for(picker, Answer::Forfeit);
            }
            Command::Swap => self.dialog.open_for(Swapper::new(self.summary.clone()), Answer::Swap),
            Command::RevealAgain => {
                let stage =
                    Stage::Covered(Covered::again(self.stage.showing()?.draw().clone()).into());
                return Some(Next::Reveal(
                    Playing::new(self.occasion.clone(), stage, context).into(),
                ));
            }
            Command::Undo => {
                let undo = RoutineEdit::Undo(Some(draw.seed().clone()));
                if context.change_groups(Change::of_routine(series.routine()?, undo)) {
                    context.exit_text = None;
                    return Some(Next::Back);
                }
            }
            Command::Show(View::Tickets) if draw.recipe().is_partial() => {
                context.tell(&Lang::replay_needs_record)
            }
            Command::Show(view) => (self.view, self.scrolled, self.chosen) = (view, 0, None),
            Command::Choose(step) => self.choose(step, context),
            Command::TurnRoom => self.summary.is_turned = !self.summary.is_turned,
            Command::CopyChat => context.copy(chat::text(&self.summary, lang)),
            Command::CopyReplay => match replay::ladder(draw, lang) {
                Some(command) => context.copy(command),
                None => context.refuse(&replay::why_none(draw, lang).to_owned()),
            },
            Command::Save => {
                let entries = FORMATS.iter().map(|format| ((format.label)(lang), format));
                self.dialog.open_for(Picker::new(Lang::ask_save, entries), Answer::Format);
            }
            Command::Title => {
                let title = self.summary.title.as_deref().unwrap_or_default();
                self.dialog.open_for(Prompt::editing(Lang::ask_title, title), Answer::Title);
            }
            Command::Back => return Some(Next::Back),
            Command::Quit => context.quit(),
        }
        None
    }

    fn choose(&mut self, step: isize, context: &Context) {
        let rails = self.stage.rails();
        let first = if step > 0 { 0 } else { rails - 1 };
        let rail = self.chosen.map_or(first, |rail| cursor::around(rail, step, rails));
        self.chosen = Some(rail);
        self.board.follow_choice(Choice { end: End::Names, rail });
        if self.page(context).ladder.is_none() {
            self.view = View::Ladder;
        }
    }

    fn scroll(&mut self, motion: Motion, context: &Context) {
        let pages = self.page(context).listing.map(|(listing, _)| listing.pages());
        match (pages, self.stage.showing()) {
            (_, Some(showing)) if self.view == View::Tickets => {
                let page = tickets::page(&self.summary, showing, context.area, context.lang);
                let last = self.summary.everyone().len().saturating_sub(page);
                self.scrolled = motion.from(self.scrolled, last, page);
            }
            // Lines run down columns, so they turn by whole pages.
            (Some(pages @ 2..), _) => self.scrolled = motion.from(self.scrolled, pages - 1, 1),
            _ => self.board.look(motion),
        }
    }
}
