//! The ladder's form: the spec's three questions.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;

use super::{board, playing};
use crate::game::group::RoutineKey;
use crate::game::ladder::{Height, Method, Prize, Prizes, RuleError, Rules, Stakes};
use crate::game::names::{NameError, Names, Players};
use crate::input::value;
use crate::play::LineUp;
use crate::play::{DrawSeries, DrawSetup, Medium, PlayError};
use crate::request::LadderRequest;
use crate::text::Lang;
use crate::text::prize::PrizeWords;
use crate::tui::context::Context;
use crate::tui::cursor;
use crate::tui::event::{Event, Target};
use crate::tui::key::Key;
use crate::tui::keymap::{InBar, Keymap, bind};
use crate::tui::screen::contract::{Framing, Handled, Mode, Route, ScreenId};
use crate::tui::screen::names::NamesField;
use crate::tui::screen::rules::RulesPanel;
use crate::tui::screen::stakes::StakesField;
use crate::tui::surface::{self, Surface};
use crate::tui::theme;
use crate::tui::widget::field::Field;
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
    title: Option<String>,
    method: Method,
    focus: Focus,
    /// The questions that flags or the roster screen have answered, which Enter passes over.
    answered: Vec<Focus>,
}

impl Setup {
    pub fn new(request: &LadderRequest, lang: Lang) -> Self {
        let given = &request.setup;
        let line_up = request.line_up.as_ref();
        let present = line_up.and_then(|line_up| line_up.present().ok());
        let mut names = NamesField::new(present.as_ref(), request.limit);
        names.line_up = line_up.filter(|line_up| !line_up.is_bare()).cloned().or(names.line_up);
        let mut rules = Rules::default();
        if let Some((group, key)) =
            line_up.and_then(|line_up| line_up.group().zip(line_up.routine()))
            && given.recalls_rules
        {
            // The group's own rules hold whatever the form says, so it does not offer to edit them.
            rules = group.rules_for(key.routine.as_ref()).less(&group.own_rules());
        }
        rules.add(&given.rules);
        let stakes = given.stakes.as_ref().map(|stakes| StakesField::of(stakes, lang));
        let has_names = line_up.is_some();
        let has_stakes = given.stakes.is_some();
        let mut answered = Vec::new();
        // When the flags give names and prizes, the game starts at once. Whoever comes back to the
        // form wants to change them.
        if !(has_names && has_stakes) {
            answered.extend(has_names.then_some(Focus::Names));
            answered.extend(has_stakes.then_some(Focus::Prizes));
            answered.extend(given.height.map(|_| Focus::Height));
        }
        Self {
            names,
            stakes: stakes.unwrap_or_default(),
            height: Field::selected(
                given.height.map(|height| height.get().to_string()).unwrap_or_default(),
            ),
            rules: RulesPanel::new(&rules),
            title: given.title.clone(),
            method: given.method,
            focus: if has_names && !has_stakes { Focus::Prizes } else { Focus::Names },
            answered,
        }
    }

    fn routine(&self) -> Option<RoutineKey> {
        self.names.line_up.as_ref()?.routine()
    }

    /// The people of a roster, for whom only the prizes are left to ask.
    pub fn set_people(&mut self, line_up: LineUp, lang: Lang) {
        // One list's rules do not fit another.
        if self.names.line_up.as_ref().is_some_and(|before| before.title != line_up.title) {
            self.rules = RulesPanel::default();
        }
        if self.stakes.is_blank() {
            self.stakes = StakesField::of(&Medium::Screen.default_stakes(), lang);
        }
        if let Some(weights) = &line_up.weights {
            self.rules.set_weights(weights);
        }
        self.names.line_up = Some(line_up);
        self.focus = Focus::Prizes;
        self.answered = vec![Focus::Names, Focus::Height];
    }

    /// Secret Santa shows no ladder, and so has no height.
    fn next_question(&self) -> Option<Focus> {
        let is_santa = self.stakes.stakes() == Ok(Stakes::Santa);
        let is_open = |focus: &Focus| {
            !self.answered.contains(focus) && (*focus != Focus::Height || !is_santa)
        };
        ORDER.into_iter().filter(is_open).find(|focus| *focus > self.focus)
    }

    /// Checks the answers up to the next question, and gives the series after the last. A wrong
    /// answer gets the focus and a banner.
    fn submit(&mut self, context: &mut Context) -> Option<DrawSeries> {
        let next = self.next_question();
        self.focus = Focus::Names;
        let names = self.names.submit(context)?;
        self.focus = Focus::Prizes;
        if next == Some(Focus::Prizes) {
            return None;
        }
        let stakes = self.stakes.submit(&names, context)?;
        self.focus = Focus::Height;
        if next == Some(Focus::Height) {
            return None;
        }
        // As in the spec, what is typed next is a new answer.
        self.height.select();
        let height = self.height.filled().map(value::height).transpose();
        let height = height.inspect_err(|error| context.refuse(error)).ok()?;
        let series = self.series(names, stakes, height, context)?;
        self.names.select();
        self.answered = Vec::new();
        self.focus = if self.names.line_up.is_some() { Focus::Prizes } else { Focus::Names };
        Some(series)
    }

    fn series(
        &mut self,
        names: Names,
        stakes: Stakes,
        height: Option<Height>,
        context: &mut Context,
    ) -> Option<DrawSeries> {
        let Ok(rules) = self.rules.rules().inspect_err(|error| context.refuse(error)) else {
            self.open_rules();
            return None;
        };
        let setup = DrawSetup {
            title: self.title.clone(),
            rules: rules.suiting(&stakes.prizes(&names).ok()?),
            stakes: Some(stakes),
            height,
            method: self.method,
            ..DrawSetup::default()
        };
        let line_up = self.names.line_up.clone().unwrap_or_else(|| names.into());
        let mut series = DrawSeries::new(line_up, setup, Medium::Screen);
        // The form may have been left for earlier draws of its group.
        let stored = series.routine().and_then(|key| {
            context.read_groups();
            context.group(&key.group).cloned()
        });
        let followed = stored.map_or(Ok(()), |group| series.follow(group));
        let Err(error) = followed.and_then(|()| series.check()) else { return Some(series) };
        context.refuse(&error);
        match error {
            PlayError::Rule(RuleError::ClassicRaffle | RuleError::Name(NameError::Count(_))) => {
                self.focus = Focus::Names
            }
            _ => self.open_rules(),
        }
        None
    }

    fn prizes(&self) -> Option<Prizes> {
        self.stakes.stakes().ok()?.prizes(&self.names.names().ok()?).ok()
    }

    fn open_rules(&mut self) {
        self.rules.open(self.prizes().as_ref(), self.routine().is_some());
    }

    /// What an empty field for the height stands for.
    fn usual_height(&self, context: &Context) -> usize {
        Height::fitting(playing::roomy_rows(context.area), self.names.count()).get()
    }

    fn keymap(&self) -> Keymap<Command> {
        let steps = [(Key::UP, Command::Step(1)), (Key::DOWN, Command::Step(-1))];
        let moves = [(Key::TAB, Command::Move(1)), (Key::BACK_TAB, Command::Move(-1))];
        let submit = if self.next_question().is_some() { Lang::key_next } else { Lang::key_start };
        let has_names = self.focus == Focus::Names;
        Keymap::new([
            bind(submit, [(Key::ENTER, Command::Submit)]),
            bind(Lang::key_recall, steps)
                .meaning(Lang::means_recall)
                .in_bar(InBar::TwoKeys)
                .only_if(has_names),
            bind(Lang::key_count, steps)
                .meaning(Lang::means_count)
                .in_bar(InBar::TwoKeys)
                .only_if(self.focus == Focus::Height),
            bind(Lang::roster_title, [(Key::control('o'), Command::Roster)])
                .in_bar(if has_names { InBar::FirstKey } else { InBar::Hidden })
                .meaning(Lang::means_roster),
            bind(Lang::key_rules, [(Key::control('r'), Command::Rules)]).meaning(Lang::means_rules),
            bind(Lang::key_menu, [(Key::ESC, Command::Back)]),
            bind(Lang::key_switch_field, moves).meaning(Lang::means_switch_field),
        ])
    }

    pub fn update(&mut self, event: &Event, context: &mut Context) -> Handled {
        if self.rules.is_open() {
            let listed = self.names.line_up.as_ref().map(|line_up| line_up.profiles().clone());
            let people = || listed.clone().or_else(|| self.names.names().ok().map(Into::into));
            self.rules.update(event, people, &mut self.stakes, context);
            return Handled::Consumed;
        }
        match (self.keymap().command(event), self.focus, event) {
            (Some(Command::Submit), ..) => {
                return self.submit(context).map_or(Handled::Consumed, Handled::draw);
            }
            (Some(Command::Back), ..) => return Handled::Go(Route::To(ScreenId::Menu)),
            (Some(Command::Roster), ..) => {
                return Handled::Go(self.names.open_roster(context.lang));
            }
            (Some(Command::Rules), ..) => self.open_rules(),
            (Some(Command::Move(step)), ..) => {
                self.focus = ORDER[cursor::around(self.focus as usize, step, ORDER.len())]
            }
            (Some(Command::Step(step)), Focus::Names, _) => self.recall(step, context),
            (Some(Command::Step(step)), ..) => {
                let height =
                    value::number(self.height.text()).unwrap_or(self.usual_height(context));
                let height = height.saturating_add_signed(step).clamp(Height::MIN, Height::MAX);
                self.height = Field::selected(height.to_string());
            }
            (None, _, &Event::Click(Target::Item(place))) => self.focus = ORDER[place],
            (None, Focus::Prizes, _) | (None, _, Event::Click(Target::Tab(_))) => {
                self.focus = Focus::Prizes;
                self.stakes.update(event, context);
            }
            (None, Focus::Names, _) => return self.names.edit(event, context),
            (None, Focus::Height, _) => _ = self.height.update(event, context),
        }
        Handled::Consumed
    }

    /// Recalled prizes never replace those that have just been typed.
    fn recall(&mut self, step: isize, context: &mut Context) {
        if let Some(recipe) = self.names.recall(step, context)
            && !self.stakes.is_typed_in()
        {
            self.stakes = StakesField::of(recipe.stakes(), context.lang);
        }
    }

    pub fn mode(&self) -> Mode {
        if self.rules.is_open() && !self.rules.is_typing() {
            Mode::Commanding
        } else {
            Mode::Typing
        }
    }

    pub fn framing(&self, lang: Lang) -> Framing {
        let mut status = self.rules.names(|| self.prizes(), lang);
        status.extend((self.method == Method::Classic).then(|| lang.classic().into()));
        let mut hints = self.keymap().hints();
        if self.rules.is_open() {
            hints = self.rules.hints();
        } else if self.focus == Focus::Prizes {
            hints.splice(1..1, self.stakes.hints());
        }
        Framing { title: lang.ladder_title(), status, hints, about: Lang::guide_ladder_setup }
    }

    pub fn render(&self, surface: &mut Surface, area: Rect) {
        let lang = surface.lang;
        let players = self.names.count();
        let prizes = self.stakes.preview(players, self.names.names().ok().as_ref());
        let height = FormBox {
            prompt: lang.ask_height(),
            content: Content::Text(&self.height, self.usual_height(surface.context).to_string()),
            note: Line::default(),
        };
        let advice = match self.focus {
            Focus::Names if self.names.line_up.is_some() => lang.list_is_fixed(),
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
        let note = surface::line_columns(&boxes[Focus::Prizes as usize].note);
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
        let places = form.render(surface, questions, area);
        if let Some(&(_, place)) = places.iter().find(|(index, _)| *index == Focus::Prizes as usize)
        {
            self.stakes.render_kinds(note, surface, place);
        }
        if self.rules.is_open() {
            self.rules.render(surface);
        }
    }

    /// The ladder grows as the names and the prizes are typed.
    fn preview(&self, prizes: &[Prize], surface: &Surface) -> Still {
        let mut names: Vec<Label> = self
            .names
            .texts()
            .iter()
            .take(Players::MOST_SHOWN)
            .map(|name| Label::from(name.as_str()))
            .collect();
        if names.is_empty() {
            return Still::sample(surface.context.theme);
        }
        names.resize(names.len().max(Players::MIN), Label::from("?"));
        let words = PrizeWords::of(self.routine().as_ref());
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
