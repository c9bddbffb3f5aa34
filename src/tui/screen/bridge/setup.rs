//! The bridge's form: a length, names for those who want to take turns, and the two set courses.

use std::ops::ControlFlow::{self, Break, Continue};

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};

use crate::game::bridge::Length;
use crate::input::{InputError, value};
use crate::play::BridgeSeries;
use crate::play::LineUp;
use crate::request::{BridgeRequest, Course};
use crate::text::{Lang, Phrase, measure};
use crate::tui::context::Context;
use crate::tui::cursor;
use crate::tui::event::{Event, Target};
use crate::tui::key::Key;
use crate::tui::keymap::{InBar, Keymap, bind};
use crate::tui::screen::contract::{Framing, Handled, Route, ScreenId};
use crate::tui::screen::names::NamesField;
use crate::tui::surface::{self, Surface};
use crate::tui::theme;
use crate::tui::widget::field::Field;
use crate::tui::widget::form::{Content, Form, FormBox};
use crate::tui::widget::picture::bridge::{BridgePicture, Scene};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Focus {
    Length,
    Party,
    Daily,
    Journey,
}

/// From the top of the form.
const ORDER: [Focus; 4] = [Focus::Length, Focus::Party, Focus::Daily, Focus::Journey];

/// Each with its name, and the line that says what it is.
const COURSES: [(Focus, Phrase, Phrase); 2] = [
    (Focus::Daily, Lang::daily_title, Lang::daily_pitch),
    (Focus::Journey, Lang::journey_title, Lang::journey_pitch),
];

#[derive(Debug, Clone, Copy)]
enum Command {
    Start,
    Step(isize),
    Move(isize),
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
            focus: match request.course {
                Course::Single => Focus::Length,
                Course::Daily => Focus::Daily,
                Course::Journey => Focus::Journey,
            },
        }
    }

    pub fn set_party(&mut self, line_up: LineUp) {
        self.party.line_up = Some(line_up);
    }

    fn length(&self) -> Result<Length, InputError> {
        self.length.filled().map_or(Ok(Length::DEFAULT), value::length)
    }

    /// The series, unless a field is wrong. That one then gets the focus and a banner.
    pub fn submit(&mut self, context: &mut Context) -> Option<BridgeSeries> {
        match self.focus {
            Focus::Daily => return Some(BridgeSeries::of_day((context.today)())),
            Focus::Journey => return Some(BridgeSeries::journey(&mut context.seeds)),
            Focus::Length | Focus::Party => self.focus = Focus::Length,
        }
        // As in the spec, what is typed next is a new answer.
        self.length.select();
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
            Focus::Daily | Focus::Journey => bind(Lang::key_move, steps),
        };
        let mut moves = vec![(Key::TAB, Command::Move(1)), (Key::BACK_TAB, Command::Move(-1))];
        if self.focus != Focus::Party || self.party.is_blank() {
            moves.extend([(Key::RIGHT, Command::Move(1)), (Key::LEFT, Command::Move(-1))]);
        }
        Keymap::new([
            bind(Lang::key_start, [(Key::ENTER, Command::Start)]),
            steps.in_bar(InBar::TwoKeys),
            bind(Lang::key_switch_field, moves).meaning(Lang::means_switch_field),
            bind(Lang::key_menu, [(Key::ESC, Command::Back)]),
            bind(Lang::roster_title, [(Key::control('o'), Command::Roster)])
                .meaning(Lang::means_roster),
        ])
    }

    fn move_focus(&mut self, step: isize) {
        self.focus = ORDER[cursor::around(self.focus as usize, step, ORDER.len())];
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
                let length = length.saturating_add_signed(step).clamp(Length::MIN, Length::MAX);
                self.length = Field::selected(length.to_string());
            }
            (Some(Command::Step(step)), ..) => self.move_focus(-step),
            (Some(Command::Move(step)), ..) => self.move_focus(step),
            (None, _, &Event::Click(Target::Item(place))) => self.focus = ORDER[place],
            (None, Focus::Party, _) => return Continue(self.party.edit(event, context)),
            (None, Focus::Length, _) => _ = self.length.update(event, context),
            (None, Focus::Daily | Focus::Journey, _) => {}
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
        let advice = match self.focus {
            Focus::Length => lang.advise_length(Length::MIN, Length::MAX),
            Focus::Party => lang.advise_party().into(),
            Focus::Daily | Focus::Journey => lang.advise_course().into(),
        };
        let form = Form {
            boxes: vec![length, self.party.form_box(lang.ask_party(), lang)],
            focus: self.focus as usize,
            advice,
        };
        let rows = form.rows(area);
        let [picture, greeting, questions, courses] = Layout::vertical([
            Constraint::Fill(1),
            Constraint::Length(1),
            Constraint::Length(rows),
            Constraint::Length(COURSES.len() as u16 + u16::from(area.height >= 20)),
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
        self.render_courses(surface, surface::middle(courses, 72));
    }

    fn render_courses(&self, surface: &mut Surface, area: Rect) {
        let lang = surface.lang;
        for ((focus, name, pitch), row) in COURSES.into_iter().zip(area.rows()) {
            let (mark, style) =
                if focus == self.focus { ('▶', theme::SELECTED) } else { (' ', theme::STRONG) };
            let name = Span::styled(format!("{mark} {}", measure::pad(name(lang), 13)), style);
            let pitch = measure::clip(pitch(lang), usize::from(row.width) - 17);
            surface.show(Line::from(vec![name, Span::raw(format!("  {pitch}"))]), row);
            surface.hotspot(row, Target::Item(focus as usize));
        }
    }
}
