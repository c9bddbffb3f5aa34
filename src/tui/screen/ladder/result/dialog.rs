//! The questions that a result may ask. One is open at a time.

use super::swapper::{self, Swapper};
use super::{LadderResult, Next, View};
use crate::game::ladder::Showing;
use crate::game::names::Names;
use crate::game::profiles::{Profiles, Role};
use crate::input::value;
use crate::output::{FileFormat, Subject, Summary};
use crate::play::DrawSeries;
use crate::text::Lang;
use crate::tui::context::Context;
use crate::tui::event::{Event, Job};
use crate::tui::key::Key;
use crate::tui::keymap::Hint;
use crate::tui::screen::contract::Mode;
use crate::tui::screen::ladder::playing::Playing;
use crate::tui::screen::stakes::StakesField;
use crate::tui::surface::Surface;
use crate::tui::widget::checklist::Checklist;
use crate::tui::widget::picker::{Picked, Picker};
use crate::tui::widget::prompt::{self, Prompt, Typed};

pub enum Dialog {
    Format(Picker<&'static FileFormat>),
    /// Which of the roster's columns go into a file of this format.
    Columns(&'static FileFormat, Checklist),
    Title(Prompt),
    Forfeit(Picker<usize>),
    Swap(Swapper),
    /// Whether to make a swap that breaks a rule.
    SwapAnyway(Picker<Option<[usize; 2]>>),
    /// The series without the winners, those who remain in it, and their new prizes.
    NextRound(Box<DrawSeries>, Names, Box<StakesField>),
}

impl Dialog {
    pub fn hints(&self) -> Vec<Hint> {
        match self {
            Self::Format(picker) => picker.hints(),
            Self::Columns(_, checklist) => checklist.hints(),
            Self::Title(_) => prompt::hints(),
            Self::Forfeit(picker) => picker.hints(),
            Self::Swap(_) => swapper::hints(),
            Self::SwapAnyway(picker) => picker.hints(),
            Self::NextRound(.., stakes) => [prompt::hints(), stakes.hints()].concat(),
        }
    }

    pub fn mode(&self) -> Mode {
        match self {
            Self::Title(_) | Self::NextRound(..) => Mode::Typing,
            _ => Mode::Commanding,
        }
    }

    pub fn render(&self, summary: &Summary, surface: &mut Surface) {
        match self {
            Self::Format(picker) => picker.render(surface),
            Self::Columns(_, checklist) => checklist.render(surface),
            Self::Title(prompt) => prompt.render(surface),
            Self::Forfeit(picker) => picker.render(surface),
            Self::Swap(swapper) => swapper.render(summary, surface),
            Self::SwapAnyway(picker) => picker.render(surface),
            Self::NextRound(_, names, stakes) => {
                stakes.render_alone(&surface.lang.next_round_title(names.count()), names, surface)
            }
        }
    }
}

impl LadderResult {
    /// The dialog stays open until it is cancelled, or its answer has been taken.
    pub(super) fn answer(
        &mut self,
        mut dialog: Dialog,
        event: &Event,
        context: &mut Context,
    ) -> Option<Next> {
        if matches!(event, Event::Key(Key::ESC)) {
            return None;
        }
        match &mut dialog {
            Dialog::Format(picker) => {
                if let Picked::Entry(format) = picker.update(event, context) {
                    if format.can_hold(&self.summary) {
                        self.ask_for_columns(format, context);
                    } else {
                        context.refuse(&Lang::private_input_is_gone);
                    }
                    return None;
                }
            }
            Dialog::Columns(format, checklist) => {
                if let Picked::Entry(headings) = checklist.update(event, context) {
                    save(
                        self.summary.clone(),
                        format,
                        self.occasion.series.line_up().profiles(),
                        &headings,
                        context,
                    );
                    context.saved_columns = headings;
                    return None;
                }
            }
            Dialog::Title(prompt) => {
                // An empty answer takes the title away.
                if let Typed::Text(text) = prompt.update(event, context) {
                    match (!text.is_empty()).then(|| value::title(&text)).transpose() {
                        Ok(title) => {
                            self.summary.title.clone_from(&title);
                            self.occasion.series.set_title(title);
                            return None;
                        }
                        Err(error) => context.refuse(&error),
                    }
                }
            }
            Dialog::Forfeit(picker) => {
                if let Picked::Entry(player) = picker.update(event, context) {
                    let draw = self.occasion.forfeit(self.stage.showing()?.draw(), player, context);
                    let draw = draw.inspect_err(|error| context.refuse(error)).ok()?;
                    let playing = Playing::amended(
                        self.occasion.clone(),
                        self.stage.showing()?,
                        draw,
                        context,
                    );
                    return Some(Next::Reveal(Box::new(playing)));
                }
            }
            Dialog::Swap(swapper) => {
                if let Some(players) = swapper.update(event, &self.summary, context) {
                    return self.swap_or_ask(players, context);
                }
            }
            Dialog::SwapAnyway(picker) => {
                if let Picked::Entry(players) = picker.update(event, context) {
                    return self.swap(players?, context);
                }
            }
            Dialog::NextRound(series, names, stakes) => {
                if !matches!(event, Event::Key(Key::ENTER)) {
                    stakes.update(event, context);
                } else if let Some(stakes) = stakes.submit(names, context) {
                    match series.next_round(stakes) {
                        Ok(next) => return Some(Next::Draw(Box::new(next))),
                        Err(error) => context.refuse(&error),
                    }
                }
            }
        }
        self.dialog = Some(dialog);
        None
    }

    /// The question does not say which rule, since the class may be watching.
    fn swap_or_ask(&mut self, players: [usize; 2], context: &mut Context) -> Option<Next> {
        let (lang, draw) = (context.lang, self.stage.showing()?.draw());
        let swapped = draw.swapped(players).inspect_err(|error| context.refuse(error)).ok()?;
        if !self.occasion.series.breaks_a_rule(draw, &swapped) {
            return self.swap(players, context);
        }
        let entries =
            [(lang.keep_it().to_owned(), None), (lang.swap_anyway().to_owned(), Some(players))];
        let picker =
            Picker::new(Lang::ask_sure, entries).below(vec![lang.swap_breaks_a_rule().to_owned()]);
        self.dialog = Some(Dialog::SwapAnyway(picker));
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
            save(self.summary.clone(), format, profiles, &[], context);
        } else {
            self.dialog = Some(Dialog::Columns(format, checklist));
        }
    }
}

fn save(
    mut summary: Summary,
    format: &'static FileFormat,
    profiles: &Profiles,
    headings: &[String],
    context: &mut Context,
) {
    summary.keep(profiles, headings);
    context.ask(Job::Export(Subject::Draw(summary.into()), format, context.lang));
}
