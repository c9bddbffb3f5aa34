//! The ladder's form: names, prizes and a height.

use ratatui::text::Span;

use super::offers::Offers;
use super::preview::Preview;
use crate::game::ladder::{Height, LineUp, Method, Recipe};
use crate::game::names::{Names, Players};
use crate::input::paste::Content;
use crate::input::{InputError, list, value};
use crate::request::LadderRequest;
use crate::text::Lang;
use crate::tui::canvas::Canvas;
use crate::tui::context::{Context, View};
use crate::tui::event::Event;
use crate::tui::screen::Outline;
use crate::tui::screen::form::{Form, Progress, Request};
use crate::tui::screen::recall::Recall;
use crate::tui::theme;
use crate::tui::widget::ladder::LadderView;
use crate::tui::widget::questions::Question;

const FIELDS: [Content; 3] = [Content::Names, Content::Prizes, Content::Value];

pub struct Setup {
    form: Form,
    method: Method,
    /// The fields that flags have answered, which Enter passes over.
    given: [bool; 3],
    recall: Recall,
    offers: Offers,
    preview: Preview,
}

impl Setup {
    pub fn new(request: &LadderRequest) -> Self {
        let mut form = Form::new(&FIELDS, request.limit);
        if let Some(names) = &request.names {
            form.set(Content::Names, list::join(names.iter(), ", "));
            form.focus = usize::from(request.prizes.is_none());
        }
        if let Some(height) = request.height {
            form.set(Content::Value, height.get().to_string());
        }
        // A complete line-up is played at once, and whoever comes back from it wants to change it.
        let is_complete = request.names.is_some() && request.prizes.is_some();
        let given = [request.names.is_some(), request.prizes.is_some(), request.height.is_some()];
        Self {
            form,
            method: request.method,
            given: given.map(|given| given && !is_complete),
            recall: Recall::default(),
            offers: Offers::new(request.prizes.clone()),
            preview: Preview::new("", ""),
        }
    }

    fn names(&self) -> Result<Names, InputError> {
        value::names(self.form.text(Content::Names), self.form.limit)
    }

    fn line_up(&self, names: Names, lang: Lang) -> Result<LineUp, InputError> {
        match (self.form.filled(Content::Prizes), &self.offers.taken) {
            // An offer that left the field empty does not suit these names, and it can say why.
            (None, Some(offer)) => offer.line_up(names, lang),
            (text, _) => value::line_up(names, text.unwrap_or_default()),
        }
    }

    /// The recipe, or the first field that is wrong.
    fn recipe(&self, lang: Lang) -> Result<Recipe, (usize, InputError)> {
        let names = self.names().map_err(|error| (0, error))?;
        let line_up = self.line_up(names, lang).map_err(|error| (1, error))?;
        let height = self.form.filled(Content::Value).map(value::height).transpose();
        Ok(Recipe::new(line_up, height.map_err(|error| (2, error))?, self.method))
    }

    fn next_question(&self) -> Option<usize> {
        (self.form.focus + 1..FIELDS.len()).find(|&field| !self.given[field])
    }

    fn submit(&mut self, context: &mut Context) -> Progress<Recipe> {
        self.offers.follow(&mut self.form, context.lang);
        match (self.recipe(context.lang), self.next_question()) {
            (Ok(recipe), None) => {
                (self.given, self.form.focus) = ([false; 3], 0);
                return Progress::Ready(recipe);
            }
            (Err((field, error)), next) if next.is_none_or(|next| field < next) => {
                self.form.focus = field;
                context.refuse(&error);
            }
            (_, next) => self.form.focus = next.unwrap_or(self.form.focus),
        }
        Progress::Open
    }

    pub fn update(&mut self, event: &Event, context: &mut Context) -> Progress<Recipe> {
        let (field, lang) = (self.form.focused(), context.lang);
        // While names are typed, their list is read again for each frame and not for each key.
        if field != Content::Names || matches!(event, Event::Tick) {
            self.offers.follow(&mut self.form, lang);
        }
        match (self.form.update(event, context), field, event) {
            (Some(Request::Submit), ..) => return self.submit(context),
            (Some(Request::Back), ..) => return Progress::Left,
            (Some(Request::Offer(step)), Content::Names, _) => self.recall.ask(step, context),
            (Some(Request::Offer(step)), Content::Prizes, _) => {
                self.offers.step(step, &mut self.form, lang)
            }
            (Some(Request::Offer(step)), Content::Value, _) => {
                let default = Height::default_for(self.form.players());
                self.form.count(step, default.get(), Height::MIN..=Height::MAX);
            }
            (Some(Request::Edited), ..) => {
                self.recall.adopt();
                self.offers.taken.take_if(|_| field == Content::Prizes);
            }
            (None, _, Event::Recalled(digest)) => {
                let is_recalled = self.recall.show(digest, &mut self.form, context);
                self.offers.taken.take_if(|_| is_recalled);
            }
            (None, _, Event::Tick) => {
                self.preview =
                    Preview::new(self.form.text(Content::Names), self.form.text(Content::Prizes));
            }
            (None, ..) => {}
        }
        Progress::Open
    }

    pub fn outline(&self, lang: Lang) -> Outline {
        let mut status = self.form.status(lang);
        status.extend((self.method == Method::Classic).then(|| lang.classic().into()));
        let enter = if self.next_question().is_some() { Lang::key_next } else { Lang::key_start };
        let (hints, about) = (self.form.hints(enter), lang.guide_ladder_setup());
        Outline { title: lang.ladder_title(), status, hints, about, is_moving: false }
    }

    fn questions(&self, lang: Lang) -> [Question; 3] {
        let Preview { names, prizes, .. } = self.preview;
        let counts = if names == prizes { theme::GOOD } else { theme::GOLD };
        let odds =
            if self.method == Method::Fair { lang.advise_height() } else { lang.advise_classic() };
        [
            Question {
                prompt: lang.ask_names(),
                placeholder: lang.sample_names().into(),
                advice: lang.advise_names().into(),
                note: (names > 0).then(|| Span::styled(lang.people(names), theme::STRONG)),
            },
            Question {
                prompt: lang.ask_prizes(),
                placeholder: lang.sample_prizes().into(),
                advice: lang.advise_prizes().into(),
                note: (names + prizes > 0)
                    .then(|| Span::styled(lang.prizes_of(prizes, names), counts)),
            },
            Question {
                prompt: lang.ask_height(),
                placeholder: Height::default_for(Players::new(names)).get().to_string(),
                advice: odds.into(),
                note: None,
            },
        ]
    }

    pub fn draw(&self, canvas: &mut Canvas, view: View) {
        let questions = self.questions(view.lang);
        let form = self.form.asking(&questions, view);
        let spare = canvas.height - form.rows(canvas);
        self.preview.draw(&mut canvas.rows(1, spare - 1));
        form.draw(canvas, if spare > LadderView::LOWEST { spare } else { spare / 2 });
    }
}
