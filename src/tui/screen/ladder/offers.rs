//! The ready-made lists that the prize field offers.

use crate::game::names::Players;
use crate::input::paste::Content;
use crate::text::{Lang, PrizeList};
use crate::tui::screen::{self, form::Form};

pub struct Offers {
    /// The list that stands in the field. It follows the names and the language until it is edited.
    pub taken: Option<PrizeList>,
    /// The typed prizes, kept while an offer stands in their place.
    draft: String,
}

impl Offers {
    pub fn new(taken: Option<PrizeList>) -> Self {
        Self { taken, draft: String::new() }
    }

    /// An offer that does not suit the players leaves the field empty.
    pub fn follow(&self, form: &mut Form, lang: Lang) {
        let Some(offer) = &self.taken else { return };
        let text = offer.text(form.players().unwrap_or(Players::SAMPLE), lang).unwrap_or_default();
        // Setting the same text again would move the caret.
        if text != form.text(Content::Prizes) {
            form.set(Content::Prizes, text);
        }
    }

    /// Steps around the offers that suit the players, with the typed text as one more stop.
    pub fn step(&mut self, step: isize, form: &mut Form, lang: Lang) {
        let players = form.players().unwrap_or(Players::SAMPLE);
        let offers =
            PrizeList::OFFERS.into_iter().filter(|offer| offer.text(players, lang).is_ok());
        let stops: Vec<Option<PrizeList>> = [None].into_iter().chain(offers.map(Some)).collect();
        let place = stops.iter().position(|stop| *stop == self.taken).unwrap_or(0);
        if place == 0 {
            self.draft = form.text(Content::Prizes).to_owned();
        }
        self.taken = stops[screen::around(place, -step, stops.len())].clone();
        form.set(Content::Prizes, self.draft.clone());
        self.follow(form, lang);
    }
}
