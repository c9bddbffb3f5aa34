//! The ladder's form: names, prizes and a height.

use crossterm::event::{KeyCode, KeyModifiers};
use ratatui::text::Span;

use super::preview::Preview;
use crate::game::ladder::{Height, LineUp, Method, Recipe};
use crate::game::names::{Names, Players};
use crate::input::paste::Content;
use crate::input::{InputError, list, value};
use crate::request::LadderRequest;
use crate::text::{Lang, PrizeList};
use crate::tui::canvas::Canvas;
use crate::tui::context::{Context, View};
use crate::tui::event::Event;
use crate::tui::keymap::Key;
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
    /// The ready-made list in the prize field. It follows the number of names until it is edited.
    offer: Option<PrizeList>,
    /// The typed prizes, kept while an offer stands in their place.
    draft: String,
    preview: Preview,
    /// Whether the offer and the preview have yet to follow an edit.
    is_stale: bool,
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
            offer: request.prizes.clone(),
            draft: String::new(),
            preview: Preview::new("", ""),
            is_stale: true,
        }
    }

    fn players(&self) -> Option<Players> {
        Players::new(list::split(self.form.text(Content::Names)).ok()?.len())
    }

    fn refresh(&mut self, lang: Lang) {
        if !std::mem::take(&mut self.is_stale) {
            return;
        }
        if let Some(offer) = &self.offer {
            let text = offer.text(self.players().unwrap_or(Players::SAMPLE), lang);
            self.form.set(Content::Prizes, text.unwrap_or_default());
        }
        self.preview =
            Preview::new(self.form.text(Content::Names), self.form.text(Content::Prizes));
    }

    fn names(&self) -> Result<Names, InputError> {
        value::names(self.form.text(Content::Names), self.form.limit)
    }

    fn line_up(&self, names: Names, lang: Lang) -> Result<LineUp, InputError> {
        match (self.form.filled(Content::Prizes), &self.offer) {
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

    /// Steps around the offers that suit the names, with the typed text as one more stop.
    fn step_offer(&mut self, step: isize, lang: Lang) {
        let players = self.players().unwrap_or(Players::SAMPLE);
        let offers =
            PrizeList::OFFERS.into_iter().filter(|offer| offer.text(players, lang).is_ok());
        let stops: Vec<Option<PrizeList>> = [None].into_iter().chain(offers.map(Some)).collect();
        let place = stops.iter().position(|stop| *stop == self.offer).unwrap_or(0);
        if place == 0 {
            self.draft = self.form.text(Content::Prizes).to_owned();
        }
        self.offer =
            stops[(place as isize - step).rem_euclid(stops.len() as isize) as usize].clone();
        self.form.set(Content::Prizes, self.draft.clone());
    }

    pub fn update(&mut self, event: &Event, context: &mut Context) -> Progress<Recipe> {
        // Not for each letter of a burst, which would read the whole list again every time.
        let is_letter = matches!(
            event,
            Event::Key(Key { code: KeyCode::Char(_), modifiers: KeyModifiers::NONE })
        );
        if !is_letter || (self.form.focused() == Content::Prizes && self.offer.is_some()) {
            self.refresh(context.lang);
        }
        match (self.form.update(event, context), self.form.focused(), event) {
            (Some(Request::Submit), ..) => return self.submit(context),
            (Some(Request::Back), ..) => return Progress::Left,
            (Some(Request::Offer(step)), Content::Names, _) => self.recall.ask(step, context),
            (Some(Request::Offer(step)), Content::Prizes, _) => self.step_offer(step, context.lang),
            (Some(Request::Offer(step)), Content::Value, _) => {
                self.form.count(
                    step,
                    Height::default_for(self.players()).get(),
                    Height::MIN..=Height::MAX,
                );
            }
            (Some(Request::Edited), field, _) => {
                self.recall.adopt();
                self.offer.take_if(|_| field == Content::Prizes);
            }
            (None, _, Event::Recalled(digest)) => {
                let is_recalled = self.recall.show(digest, &mut self.form, context);
                self.offer.take_if(|_| is_recalled);
            }
            (None, ..) => return Progress::Open,
        }
        self.is_stale = true;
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
