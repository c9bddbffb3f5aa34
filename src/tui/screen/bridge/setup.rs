//! The bridge's form: a length, and names for those who want to take turns.

use std::ops::ControlFlow::{self, Break, Continue};

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;

use crate::game::bridge::Length;
use crate::input::{InputError, value};
use crate::play::BridgeSeries;
use crate::request::BridgeRequest;
use crate::text::Lang;
use crate::tui::context::Context;
use crate::tui::event::{Event, Target};
use crate::tui::key::Key;
use crate::tui::keymap::{InBar, Keymap, bind};
use crate::tui::screen::contract::{Attendance, Framing, Handled, Route, ScreenId};
use crate::tui::screen::names::NamesField;
use crate::tui::surface::Surface;
use crate::tui::theme;
use crate::tui::widget::field::{Edit, Field};
use crate::tui::widget::form::{Content, Form, FormBox};
use crate::tui::widget::picture::bridge::{BridgePicture, Scene};

/// In the order of the boxes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Focus {
    Length,
    Party,
}

#[derive(Debug, Clone, Copy)]
enum Command {
    Start,
    Step(isize),
    Switch,
    Roster,
    Back,
}

pub struct Setup {
    length: Field,
    party: NamesField,
    focus: Focus,
}

impl Setup {
    pub fn new(request: &BridgeRequest) -> Self {
        let length =
            Field::new(request.length.map(|length| length.get().to_string()).unwrap_or_default());
        Self {
            length,
            party: NamesField::new(request.party.as_ref(), request.limit),
            focus: Focus::Length,
        }
    }

    pub fn take(&mut self, attendance: Attendance) {
        self.party.attendance = Some(attendance);
    }

    fn length(&self) -> Result<Length, InputError> {
        self.length.filled().map_or(Ok(Length::DEFAULT), value::length)
    }

    /// The series, unless a field is wrong. That one then gets the focus and a banner.
    pub fn submit(&mut self, context: &mut Context) -> Option<BridgeSeries> {
        self.focus = Focus::Length;
        let length = self.length().inspect_err(|error| context.refuse(error)).ok()?;
        let mut party = None;
        if !self.party.is_blank() {
            self.focus = Focus::Party;
            party = Some(self.party.submit(context)?);
        }
        Some(BridgeSeries::new(length, party, &mut context.seeds))
    }

    fn keymap(&self) -> Keymap<Command> {
        let steps = [(Key::UP, Command::Step(1)), (Key::DOWN, Command::Step(-1))];
        let steps = match self.focus {
            Focus::Length => bind(Lang::key_count, steps).meaning(Lang::means_count),
            Focus::Party => bind(Lang::key_recall, steps).meaning(Lang::means_recall),
        };
        Keymap::new([
            bind(Lang::key_start, [(Key::ENTER, Command::Start)]),
            steps.in_bar(InBar::TwoKeys),
            bind(
                Lang::key_switch_field,
                [(Key::TAB, Command::Switch), (Key::BACK_TAB, Command::Switch)],
            ),
            bind(Lang::key_menu, [(Key::ESC, Command::Back)]),
            bind(Lang::key_roster, [(Key::control('o'), Command::Roster)])
                .meaning(Lang::means_roster),
        ])
    }

    /// It breaks with the game that is to start.
    pub fn update(
        &mut self,
        event: &Event,
        context: &mut Context,
    ) -> ControlFlow<BridgeSeries, Handled> {
        match (self.keymap().command(event), self.focus, event) {
            (Some(Command::Start), ..) => {
                return self.submit(context).map_or(Continue(Handled::Consumed), Break);
            }
            (Some(Command::Back), ..) => return Continue(Handled::Go(Route::To(ScreenId::Menu))),
            (Some(Command::Roster), ..) => {
                return Continue(Handled::Go(self.party.open_roster(context.lang)));
            }
            (Some(Command::Step(step)), Focus::Party, _) => _ = self.party.recall(step, context),
            (Some(Command::Step(step)), Focus::Length, _) => {
                let length = value::number(self.length.text()).unwrap_or(Length::DEFAULT.get());
                self.length = Field::new(
                    length.saturating_add_signed(step).clamp(Length::MIN, Length::MAX).to_string(),
                );
            }
            (Some(Command::Switch), Focus::Party, _) | (None, _, Event::Click(Target::Item(0))) => {
                self.focus = Focus::Length
            }
            (Some(Command::Switch), Focus::Length, _)
            | (None, _, Event::Click(Target::Item(_))) => self.focus = Focus::Party,
            (None, Focus::Party, _) => return Continue(self.party.edit(event, context)),
            (None, Focus::Length, _)
                if self.length.update(event, context) == Edit::NotForFields =>
            {
                return Continue(Handled::Ignored);
            }
            (None, Focus::Length, _) => {}
        }
        Continue(Handled::Consumed)
    }

    pub fn framing(&self, lang: Lang) -> Framing {
        Framing {
            title: lang.bridge_title(),
            status: Vec::new(),
            hints: self.keymap().hints(),
            about: Lang::guide_bridge_setup,
        }
    }

    pub fn render(&self, surface: &mut Surface, area: Rect) {
        let lang = surface.lang;
        let length = FormBox {
            prompt: lang.ask_length(),
            content: Content::Text(&self.length, Length::DEFAULT.get().to_string()),
            note: Line::default(),
        };
        let advice = if self.focus == Focus::Length {
            lang.advise_length(Length::MIN, Length::MAX)
        } else {
            lang.advise_party().into()
        };
        let form = Form {
            boxes: vec![length, self.party.form_box(lang.ask_party(), lang)],
            focus: self.focus as usize,
            advice,
        };
        let [picture, greeting, questions] = Layout::vertical([
            Constraint::Fill(1),
            Constraint::Length(area.height.saturating_sub(form.rows(area)).min(1)),
            Constraint::Length(form.rows(area)),
        ])
        .areas(area);
        let waiting = (1..self.party.count().min(8)).map(theme::player).collect();
        let scene = Scene {
            waiting,
            ..Scene::untouched(self.length().unwrap_or(Length::DEFAULT).get(), theme::player(0))
        };
        surface.show(&BridgePicture { scene: &scene, theme: surface.context.theme }, picture);
        surface.caption(lang.bridge_starts(), theme::ACCENT, greeting);
        form.render(surface, questions, area);
    }
}
