//! The questions that a result may ask. One is open at a time.

use super::{LadderResult, Next, View};
use crate::game::ladder::{Showing, Stakes};
use crate::game::names::Names;
use crate::game::profiles::Role;
use crate::input::value;
use crate::output::{FileFormat, Subject};
use crate::text::{Explain, Lang};
use crate::tui::context::Context;
use crate::tui::event::{Event, Job};
use crate::tui::keymap::Hint;
use crate::tui::screen::ladder::playing::Playing;
use crate::tui::screen::stakes::StakesField;
use crate::tui::surface::Surface;
use crate::tui::widget::checklist::Checklist;
use crate::tui::widget::dialog::{Dialog, Outcome};
use crate::tui::widget::picker::Picker;
use crate::tui::widget::prompt;

pub enum Answer {
    Format(&'static FileFormat),
    /// The headings of the roster's columns that go into a file of this format.
    Columns(&'static FileFormat, Vec<String>),
    Title(String),
    Forfeit(usize),
    Swap([usize; 2]),
    /// Whether to make a swap that breaks a rule.
    SwapAnyway(Option<[usize; 2]>),
    /// The prizes for those who have not won.
    NextRound(Stakes),
}

/// Asks what those who remain play for.
pub struct NextRound {
    pub names: Names,
    pub stakes: StakesField,
}

impl Dialog for NextRound {
    type Answer = Stakes;

    fn update(&mut self, event: &Event, context: &mut Context) -> Outcome<Stakes> {
        match prompt::keymap().command(event) {
            Some(prompt::Command::Submit) => {
                self.stakes.submit(&self.names, context).map_or(Outcome::Open, Outcome::Answered)
            }
            Some(prompt::Command::Cancel) => Outcome::Cancelled,
            None => {
                self.stakes.update(event, context);
                Outcome::Open
            }
        }
    }

    fn hints(&self) -> Vec<Hint> {
        [prompt::keymap().hints(), self.stakes.hints()].concat()
    }

    fn render(&self, surface: &mut Surface) {
        let title = surface.lang.next_round_title(self.names.count());
        self.stakes.render_alone(&title, &self.names, surface);
    }

    fn is_typing(&self) -> bool {
        true
    }
}

impl LadderResult {
    pub(super) fn apply(&mut self, answer: Answer, context: &mut Context) -> Option<Next> {
        match answer {
            Answer::Format(format) if format.can_hold(&self.summary) => {
                self.ask_for_columns(format, context)
            }
            Answer::Format(_) => context.refuse(&Lang::private_input_is_gone),
            Answer::Columns(format, headings) => {
                self.save(format, &headings, context);
                context.saved_columns = headings;
            }
            // An empty answer takes the title away.
            Answer::Title(text) => {
                match (!text.is_empty()).then(|| value::title(&text)).transpose() {
                    Ok(title) => {
                        self.summary.title.clone_from(&title);
                        self.occasion.series.set_title(title);
                    }
                    Err(error) => self.ask_again(&error, context),
                }
            }
            Answer::Forfeit(player) => {
                let playing =
                    Playing::after_forfeit(&self.occasion, self.stage.showing()?, player, context)?;
                return Some(Next::Reveal(playing.into()));
            }
            Answer::Swap(players) => return self.swap_or_ask(players, context),
            Answer::SwapAnyway(players) => return self.swap(players?, context),
            Answer::NextRound(stakes) => {
                match self.occasion.series.without_winners_of(&self.summary.draw).next_round(stakes)
                {
                    Ok(next) => return Some(Next::Draw(next.into())),
                    Err(error) => self.ask_again(&error, context),
                }
            }
        }
        None
    }

    fn ask_again(&mut self, error: &impl Explain, context: &mut Context) {
        context.refuse(error);
        self.dialog.reopen();
    }

    /// The question does not say which rule, since the class may be watching.
    fn swap_or_ask(&mut self, players: [usize; 2], context: &mut Context) -> Option<Next> {
        let (lang, draw) = (context.lang, self.stage.showing()?.draw());
        let (draw, swapped) = (&draw.clone(), draw.swapped(players));
        let swapped = swapped.inspect_err(|error| self.ask_again(error, context)).ok()?;
        if !self.occasion.series.breaks_a_rule(draw, &swapped) {
            return self.swap(players, context);
        }
        let picker =
            Picker::confirming(lang.swap_anyway(), lang.swap_breaks_a_rule(), players, lang);
        self.dialog.open_for(picker, Answer::SwapAnyway);
        None
    }

    fn swap(&mut self, players: [usize; 2], context: &mut Context) -> Option<Next> {
        let draw = self.occasion.swap(self.stage.showing()?.draw(), players, context);
        let draw = draw.inspect_err(|error| context.refuse(error)).ok()?;
        let is_turned = self.summary.is_turned;
        *self = Self::new(self.occasion.clone(), Showing::new(draw), View::Answer, context);
        self.summary.is_turned = is_turned;
        None
    }

    fn ask_for_columns(&mut self, format: &'static FileFormat, context: &mut Context) {
        let profiles = self.occasion.series.line_up().profiles();
        let offered = profiles.columns().iter().filter(|_| format.keeps_columns);
        let checklist = Checklist::of_columns(Lang::ask_columns_to_save, offered, |column| {
            column.role == Role::Identifier || context.saved_columns.contains(&column.heading)
        });
        if checklist.is_empty() {
            self.save(format, &[], context);
        } else {
            self.dialog.open_for(checklist, move |headings| Answer::Columns(format, headings));
        }
    }

    fn save(&self, format: &'static FileFormat, headings: &[String], context: &mut Context) {
        let mut summary = self.summary.clone();
        summary.keep(self.occasion.series.line_up().profiles(), headings);
        context.ask(Job::Export(Subject::Draw(summary.into()), format, context.lang));
    }
}
