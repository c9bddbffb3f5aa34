//! The ladder's form: the spec's three questions.

use std::ops::ControlFlow::{self, Break, Continue};

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;

use super::board;
use crate::game::group::{Change, RoutineEdit, RoutineKey};
use crate::game::ladder::{Height, Method, Prize, Prizes, RuleError, Rules};
use crate::game::names::{NameError, Names, Players};
use crate::input::value;
use crate::play::{DrawSeries, DrawSetup, Medium, PlayError};
use crate::request::LadderRequest;
use crate::text::prize::PrizeWords;
use crate::text::{Explain, Lang};
use crate::tui::banner::Banner;
use crate::tui::context::Context;
use crate::tui::cursor;
use crate::tui::event::{Event, Target};
use crate::tui::key::Key;
use crate::tui::keymap::{InBar, Keymap, bind};
use crate::tui::screen::contract::{Attendance, Framing, Handled, Mode, Route, ScreenId};
use crate::tui::screen::names::NamesField;
use crate::tui::screen::rules::{self, RulesPanel};
use crate::tui::screen::stakes::StakesField;
use crate::tui::surface::Surface;
use crate::tui::theme;
use crate::tui::widget::field::{Edit, Field};
use crate::tui::widget::form::{Content, Form, FormBox};
use crate::tui::widget::picture::ladder::{Label, Still};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Focus {
    Names,
    Prizes,
    Height,
}

const ORDER: [Focus; 3] = [Focus::Names, Focus::Prizes, Focus::Height];

#[derive(Debug, Clone, Copy)]
enum Command {
    Submit,
    /// ↑ is 1 and ↓ is -1.
    Step(isize),
    Count(isize),
    Move(isize),
    Roster,
    Rules,
    Back,
}

pub struct Setup {
    names: NamesField,
    stakes: StakesField,
    height: Field,
    rules: RulesPanel,
    shows_rules: bool,
    /// Whether the panel was filled with what a routine remembers, so that it may replace that.
    edits_routine: bool,
    is_further_round: bool,
    title: Option<String>,
    method: Method,
    focus: Focus,
    /// The questions that flags or the roster screen have answered, which Enter passes over.
    answered: Vec<Focus>,
    /// Whether the prizes were typed here, and so must not be replaced by recalled ones.
    has_typed_prizes: bool,
}

/// What is wrong with the form, and where.
struct Mistake {
    /// `None` is in the rules.
    field: Option<Focus>,
    banner: Banner,
}

impl Mistake {
    fn new(field: Option<Focus>, error: &impl Explain) -> Self {
        Self { field, banner: Banner::error(error) }
    }

    fn of(error: &PlayError) -> Self {
        let field = match error {
            PlayError::Rule(RuleError::ClassicRaffle | RuleError::Name(NameError::Count(_))) => {
                Some(Focus::Names)
            }
            PlayError::Rule(RuleError::Prize(_))
            | PlayError::NotCounted(_)
            | PlayError::OtherPrizes(_) => Some(Focus::Prizes),
            PlayError::Rule(_) | PlayError::Column(_) | PlayError::GroupChanged => None,
        };
        Self::new(field, error)
    }
}

impl Setup {
    pub fn new(request: &LadderRequest) -> Self {
        let given = &request.setup;
        let mut names = NamesField::new(request.names.as_ref(), request.limit);
        let has_details =
            given.profiles.as_ref().is_some_and(|profiles| !profiles.columns().is_empty());
        if let Some(present) = &request.names
            && (given.group.is_some() || !given.absent.is_empty() || has_details)
        {
            let routine = given.group.as_ref().map(|group| group.key(given.routine.as_ref()));
            names.attendance = Some(Attendance {
                title: routine.as_ref().map(RoutineKey::title).unwrap_or_default(),
                absent: given.absent.clone(),
                profiles: given.profiles.clone(),
                routine,
                ..present.clone().into()
            });
        }
        let mut rules = Rules::default();
        if let Some(group) = given.group.as_ref().filter(|_| given.recalls_rules) {
            rules = group.rules_for(given.routine.as_ref());
        }
        rules.add(&given.rules);
        let mut stakes = StakesField::default();
        if let Some(given) = &given.stakes {
            stakes.set(given.clone());
        }
        let has_names = request.names.is_some();
        let has_stakes = given.stakes.is_some();
        let mut answered = Vec::new();
        // A complete line-up is played at once, and whoever comes back from it wants to change it.
        if !(has_names && has_stakes) {
            answered.extend(has_names.then_some(Focus::Names));
            answered.extend(has_stakes.then_some(Focus::Prizes));
            answered.extend(given.height.map(|_| Focus::Height));
        }
        Self {
            names,
            stakes,
            height: Field::new(
                given.height.map(|height| height.get().to_string()).unwrap_or_default(),
            ),
            rules: RulesPanel::new(&rules),
            shows_rules: false,
            edits_routine: false,
            is_further_round: false,
            title: given.title.clone(),
            method: given.method,
            focus: if has_names && !has_stakes { Focus::Prizes } else { Focus::Names },
            answered,
            has_typed_prizes: false,
        }
    }

    /// The form of a routine, as that is set up. Starting it saves what has been changed.
    pub fn of_routine(key: &RoutineKey, context: &Context) -> Self {
        let mut form = Self { edits_routine: true, ..Self::new(&LadderRequest::default()) };
        if let Some(group) = context.group(&key.group) {
            let mut rules = group.rules_for(key.routine.as_ref());
            match &group.routine(key.routine.as_ref()).stakes {
                Some(stakes) => form.stakes.propose(stakes.clone()),
                None => rules.add(&Medium::Screen.default_routine_rules()),
            }
            form.rules = RulesPanel::new(&rules);
        }
        form
    }

    pub fn routine(&self) -> Option<&RoutineKey> {
        self.names.attendance.as_ref()?.routine.as_ref()
    }

    /// Gives the series at once, if these people draw as they did last time.
    pub fn take(&mut self, attendance: Attendance, context: &mut Context) -> Option<DrawSeries> {
        let draws_at_once = attendance.draws_at_once && !self.stakes.is_blank();
        // One list's rules do not fit another.
        if self.names.attendance.as_ref().is_some_and(|before| before.title != attendance.title) {
            self.rules = RulesPanel::default();
        }
        if self.stakes.is_blank() {
            self.stakes.set(Medium::Screen.default_stakes());
        }
        if let Some(weights) = &attendance.weights {
            self.rules.set_weights(weights);
        }
        self.names.attendance = Some(attendance);
        self.ask_for_prizes();
        if draws_at_once { self.submit(context) } else { None }
    }

    fn ask_for_prizes(&mut self) {
        self.focus = Focus::Prizes;
        self.answered = vec![Focus::Names, Focus::Height];
    }

    /// The next round of an event: the same list, of which only those who are `left` play.
    pub fn next_round(&mut self, left: Names, series: &DrawSeries) {
        let everyone = self.names.attendance.take().unwrap_or_else(|| left.clone().into());
        let profiles = Some(series.profiles());
        self.names.attendance =
            Some(Attendance { names: left, absent: series.sitting_out(), profiles, ..everyone });
        self.stakes.propose(series.stakes());
        self.is_further_round = true;
        self.ask_for_prizes();
    }

    fn save_routine(&self, series: &DrawSeries, context: &mut Context) {
        let (Some(key), Ok(rules)) = (
            series.routine().filter(|_| self.edits_routine && !self.is_further_round),
            self.rules.rules(),
        ) else {
            return;
        };
        let is_unchanged = series.group().is_some_and(|group| {
            group.routine(key.routine.as_ref()).stakes == Some(series.stakes())
                && group.rules_for(key.routine.as_ref()) == rules
        });
        if !is_unchanged {
            context
                .change_groups(Change::of_routine(key, RoutineEdit::SetUp(series.stakes(), rules)));
        }
    }

    fn series(&self, names: Names, context: &Context) -> Result<DrawSeries, Mistake> {
        let in_prizes = Some(Focus::Prizes);
        let stakes = self.stakes.stakes().map_err(|error| Mistake::new(in_prizes, &error))?;
        let prizes = stakes.prizes(&names).map_err(|error| Mistake::new(in_prizes, &error))?;
        let height = self.height.filled().map(value::height).transpose();
        let height = height.map_err(|error| Mistake::new(Some(Focus::Height), &error))?;
        let rules = self.rules.rules().map_err(|error| Mistake::new(None, &error))?;
        let attendance = self.names.attendance.as_ref();
        let group = self.routine().and_then(|key| context.group(&key.group));
        if let Some(group) = group {
            // A rule that does not suit today is remembered all the same, so it must name members.
            rules.spelled_as(group.names()).map_err(|error| Mistake::new(None, &error))?;
        }
        let setup = DrawSetup {
            absent: attendance.map(|attendance| attendance.absent.clone()).unwrap_or_default(),
            stakes: Some(stakes),
            rules: rules.suiting(&prizes),
            recalls_rules: false,
            title: self.title.clone(),
            is_one_off: self.is_further_round,
            routine: self.routine().and_then(|key| key.routine.clone()),
            profiles: attendance.and_then(|attendance| attendance.profiles.clone()),
            group: group.cloned(),
            exceptions: Default::default(),
            height,
            method: self.method,
        };
        let series = DrawSeries::new(names, setup, Medium::Screen);
        series.check().map_err(|error| Mistake::of(&error))?;
        Ok(series)
    }

    fn next_question(&self) -> Option<Focus> {
        ORDER.into_iter().find(|focus| *focus > self.focus && !self.answered.contains(focus))
    }

    fn submit(&mut self, context: &mut Context) -> Option<DrawSeries> {
        let Some(names) = self.names.submit(context) else {
            self.focus = Focus::Names;
            return None;
        };
        if self.focus >= Focus::Prizes && self.stakes.hold_back_short_list(&names, context) {
            self.focus = Focus::Prizes;
            return None;
        }
        match (self.series(names, context), self.next_question()) {
            (Ok(series), None) => {
                self.save_routine(&series, context);
                self.stakes.end_number();
                self.answered = Vec::new();
                self.focus =
                    if self.names.attendance.is_some() { Focus::Prizes } else { Focus::Names };
                return Some(series);
            }
            // What is still to be asked cannot be wrong yet.
            (Err(mistake), Some(next)) if mistake.field.is_some_and(|field| field < next) => {
                self.point_at(mistake, context)
            }
            (Err(mistake), None) => self.point_at(mistake, context),
            (_, Some(next)) => self.focus = next,
        }
        None
    }

    fn point_at(&mut self, mistake: Mistake, context: &mut Context) {
        match mistake.field {
            Some(field) => self.focus = field,
            None => self.open_rules(),
        }
        context.banner = Some(mistake.banner);
    }

    fn prizes(&self) -> Option<Prizes> {
        self.stakes.stakes().ok()?.prizes(&self.names.names().ok()?).ok()
    }

    fn open_rules(&mut self) {
        self.rules.offer(self.prizes().as_ref(), self.routine().is_some());
        self.shows_rules = true;
    }

    pub fn refuse(&mut self, error: &PlayError, context: &mut Context) {
        self.point_at(Mistake::of(error), context);
    }

    fn keymap(&self) -> Keymap<Command> {
        let steps = [(Key::UP, Command::Step(1)), (Key::DOWN, Command::Step(-1))];
        let steps = match self.focus {
            Focus::Names => bind(Lang::key_recall, steps).meaning(Lang::means_recall),
            Focus::Prizes => bind(Lang::key_offers, steps).meaning(Lang::means_offers),
            Focus::Height => bind(Lang::key_count, steps).meaning(Lang::means_count),
        };
        let for_names = if self.focus == Focus::Names { InBar::FirstKey } else { InBar::Hidden };
        Keymap::new([
            bind(
                if self.next_question().is_some() { Lang::key_next } else { Lang::key_start },
                [(Key::ENTER, Command::Submit)],
            ),
            steps.in_bar(InBar::TwoKeys),
            bind(
                Lang::key_count,
                [(Key::LEFT, Command::Count(-1)), (Key::RIGHT, Command::Count(1))],
            )
            .in_bar(InBar::TwoKeys)
            .only_if(self.focus == Focus::Prizes && self.stakes.has_number()),
            bind(Lang::key_roster, [(Key::control('o'), Command::Roster)])
                .in_bar(for_names)
                .meaning(Lang::means_roster),
            bind(Lang::key_rules, [(Key::control('r'), Command::Rules)]).meaning(Lang::means_rules),
            bind(
                if self.routine().is_some() { Lang::key_back } else { Lang::key_menu },
                [(Key::ESC, Command::Back)],
            ),
            bind(
                Lang::key_switch_field,
                [(Key::TAB, Command::Move(1)), (Key::BACK_TAB, Command::Move(-1))],
            )
            .meaning(Lang::means_switch_field),
        ])
    }

    /// It breaks with the series that is to start.
    pub fn update(
        &mut self,
        event: &Event,
        context: &mut Context,
    ) -> ControlFlow<DrawSeries, Handled> {
        if self.shows_rules {
            let routine = self.routine().cloned();
            let people = |context: &Context| match &routine {
                Some(key) => Some(context.group(&key.group)?.members().profiles()),
                None => {
                    let known =
                        self.names.attendance.as_ref().and_then(|list| list.profiles.clone());
                    known.or_else(|| self.names.names().ok().map(Into::into))
                }
            };
            self.shows_rules = self.rules.update(event, people, context);
            return Continue(Handled::Consumed);
        }
        match (self.keymap().command(event), self.focus, event) {
            (Some(Command::Submit), ..) => {
                return self.submit(context).map_or(Continue(Handled::Consumed), Break);
            }
            (Some(Command::Back), ..) => return Continue(Handled::Go(Route::To(ScreenId::Menu))),
            (Some(Command::Roster), ..) => {
                return Continue(Handled::Go(self.names.open_roster(context.lang)));
            }
            (Some(Command::Rules), ..) => self.open_rules(),
            (Some(Command::Move(step)), ..) => {
                self.stakes.end_number();
                self.focus = ORDER[cursor::around(self.focus as usize, step, ORDER.len())]
            }
            (Some(Command::Count(step)), ..) => self.stakes.count(step, self.names.count()),
            (Some(Command::Step(step)), Focus::Names, _) => {
                if let Some(line_up) = self.names.recall(step, context) {
                    let has_typed = self.has_typed_prizes && !self.stakes.is_blank();
                    self.stakes.suggest(line_up.prizes(), has_typed, context.lang);
                }
            }
            (Some(Command::Step(step)), Focus::Prizes, _) => {
                self.stakes.step_offer(-step, context.lang)
            }
            (Some(Command::Step(step)), Focus::Height, _) => {
                let height = value::number(self.height.text()).unwrap_or(Height::USUAL.get());
                self.height = Field::new(
                    height.saturating_add_signed(step).clamp(Height::MIN, Height::MAX).to_string(),
                );
            }
            (None, _, Event::Click(Target::Item(place))) => self.focus = ORDER[place % ORDER.len()],
            (None, _, Event::Click(Target::Tab(offer))) => {
                self.focus = Focus::Prizes;
                self.stakes.take_offer(*offer, context.lang);
            }
            (None, Focus::Names, _) => return Continue(self.names.edit(event, context)),
            (None, focus, _) => match if focus == Focus::Prizes {
                self.stakes.edit(event, context)
            } else {
                self.height.update(event, context)
            } {
                Edit::NotForFields => return Continue(Handled::Ignored),
                edit => self.has_typed_prizes |= edit == Edit::Changed && focus == Focus::Prizes,
            },
        }
        Continue(Handled::Consumed)
    }

    pub fn mode(&self) -> Mode {
        if self.shows_rules && !self.rules.is_typing() { Mode::Commanding } else { Mode::Typing }
    }

    pub fn framing(&self, lang: Lang) -> Framing {
        let rules = self.rules.rules().ok().filter(|rules| !rules.is_empty());
        let mut status = rules
            .map(|rules| {
                rules::rule_names(
                    &self.prizes().map_or(rules.clone(), |prizes| rules.suiting(&prizes)),
                    lang,
                )
            })
            .unwrap_or_default();
        status.extend((self.method == Method::Classic).then(|| lang.classic().into()));
        let hints = if self.shows_rules { self.rules.hints() } else { self.keymap().hints() };
        Framing { title: lang.ladder_title(), status, hints, about: Lang::guide_ladder_setup }
    }

    pub fn render(&self, surface: &mut Surface, area: Rect) {
        let lang = surface.lang;
        let players = self.names.count();
        let prizes = self.stakes.preview(players, self.names.names().ok().as_ref());
        let height = FormBox {
            prompt: lang.ask_height(),
            content: Content::Text(&self.height, Height::USUAL.get().to_string()),
            note: Line::default(),
        };
        let advice = match self.focus {
            Focus::Names if self.names.attendance.is_some() => lang.list_is_fixed(),
            Focus::Names => lang.advise_names(),
            Focus::Prizes => self.stakes.advice(lang),
            Focus::Height if self.method == Method::Classic => lang.advise_classic(),
            Focus::Height => lang.advise_height(),
        };
        let boxes = vec![
            self.names.form_box(lang.ask_names(), lang),
            self.stakes.form_box(players, &prizes, lang),
            height,
        ];
        let form = Form { boxes, focus: self.focus as usize, advice: advice.into() };
        let [picture, pitch, questions] = Layout::vertical([
            Constraint::Fill(1),
            Constraint::Length(area.height.saturating_sub(form.rows(area)).min(2)),
            Constraint::Length(form.rows(area)),
        ])
        .areas(area);
        surface.show(
            &self.preview(&prizes, surface),
            picture.centered_vertically(Constraint::Max(22)),
        );
        surface.caption(lang.the_game_in_a_line(), theme::MUTED, pitch);
        let banner = surface.banner.take_if(|_| self.shows_rules);
        let places = form.render(surface, questions, area);
        if let Some(&(_, place)) = places.iter().find(|(index, _)| *index == Focus::Prizes as usize)
        {
            self.stakes.render_offers(surface, place, self.focus == Focus::Prizes);
        }
        if self.shows_rules {
            surface.banner = banner;
            self.rules.render(surface);
        }
    }

    /// The ladder grows as the names and the prizes are typed.
    fn preview(&self, prizes: &[Prize], surface: &Surface) -> Still {
        let mut names: Vec<Label> = self
            .names
            .texts()
            .iter()
            .take(Players::MAX)
            .map(|name| Label::from(name.as_str()))
            .collect();
        if names.is_empty() {
            return Still::sample(surface.context.theme);
        }
        names.resize(names.len().max(Players::MIN), Label::from("?"));
        let words = PrizeWords::of(self.routine());
        let label = |rail: usize| {
            prizes
                .get(rail)
                .filter(|prize| !matches!(prize, Prize::Recipient(_)))
                .map_or(Label::from("?"), |prize| board::label(prize, &words, surface.lang))
        };
        Still {
            prizes: (0..names.len()).map(label).collect(),
            names,
            is_traced: false,
            theme: surface.context.theme,
        }
    }
}
