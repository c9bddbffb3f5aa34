//! The bridge's form: a length, and names for those who want to take turns.

use ratatui::text::Span;

use crate::game::bridge::{Length, Plan};
use crate::game::names::Names;
use crate::input::paste::Content;
use crate::input::{InputError, list, value};
use crate::request::BridgeRequest;
use crate::text::Lang;
use crate::tui::canvas::Canvas;
use crate::tui::context::{Context, View};
use crate::tui::event::Event;
use crate::tui::screen::Outline;
use crate::tui::screen::form::{Form, Progress, Request};
use crate::tui::screen::recall::Recall;
use crate::tui::theme;
use crate::tui::widget::bridge::BridgeScene;
use crate::tui::widget::questions::Question;

pub struct Setup {
    form: Form,
    recall: Recall,
}

impl Setup {
    pub fn new(request: &BridgeRequest) -> Self {
        let mut form = Form::new(&[Content::Value, Content::Names], request.limit);
        if let Some(length) = request.length {
            form.set(Content::Value, length.get().to_string());
        }
        if let Some(party) = &request.party {
            form.set(Content::Names, list::join(party.iter(), ", "));
        }
        Self { form, recall: Recall::default() }
    }

    fn length(&self) -> Result<Length, InputError> {
        self.form.filled(Content::Value).map_or(Ok(Length::DEFAULT), value::length)
    }

    fn party(&self) -> Result<Option<Names>, InputError> {
        self.form.filled(Content::Names).map(|text| value::names(text, self.form.limit)).transpose()
    }

    fn plan(&self) -> Result<Plan, (Content, InputError)> {
        Ok(Plan {
            length: self.length().map_err(|error| (Content::Value, error))?,
            party: self.party().map_err(|error| (Content::Names, error))?,
        })
    }

    pub fn update(&mut self, event: &Event, context: &mut Context) -> Progress<Plan> {
        if let Event::Recalled(digest) = event {
            self.recall.show(digest, &mut self.form, context);
        }
        match (self.form.update(event, context), self.form.focused()) {
            (Some(Request::Submit), _) => match self.plan() {
                Ok(plan) => return Progress::Ready(plan),
                Err((field, error)) => {
                    self.form.focus_on(field);
                    context.refuse(&error);
                }
            },
            (Some(Request::Back), _) => return Progress::Left,
            (Some(Request::Offer(step)), Content::Names) => self.recall.ask(step, context),
            (Some(Request::Offer(step)), _) => {
                self.form.count(step, Length::DEFAULT.get(), Length::MIN..=Length::MAX)
            }
            (Some(Request::Edited), Content::Names) => self.recall.adopt(),
            (Some(Request::Edited) | None, _) => {}
        }
        Progress::Open
    }

    pub fn outline(&self, lang: Lang) -> Outline {
        Outline {
            title: lang.bridge_title(),
            status: self.form.status(lang),
            hints: self.form.hints(Lang::key_start),
            about: lang.guide_bridge_setup(),
            is_moving: false,
        }
    }

    fn questions(&self, lang: Lang) -> [Question; 2] {
        let people = self.form.name_count();
        let length = Question {
            prompt: lang.ask_length(),
            placeholder: Length::DEFAULT.get().to_string(),
            advice: lang.advise_length(Length::MIN, Length::MAX),
            note: None,
        };
        let party = Question {
            prompt: lang.ask_party(),
            placeholder: lang.sample_names().into(),
            advice: lang.advise_party().into(),
            note: (people > 0).then(|| Span::styled(lang.people(people), theme::STRONG)),
        };
        [length, party]
    }

    pub fn draw(&self, canvas: &mut Canvas, view: View) {
        let questions = self.questions(view.lang);
        let form = self.form.asking(&questions, view);
        let top = canvas.height - form.rows(canvas);
        let length = self.length().unwrap_or(Length::DEFAULT);
        BridgeScene::waiting(length.get(), theme::player(0)).draw(&mut canvas.rows(0, top - 2));
        canvas.centred((top - 2).max(0), view.lang.bridge_starts(), theme::ACCENT);
        form.draw(canvas, top);
    }
}
