//! The prizes of the form: typed, or a ready-made list with a number that can be changed.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Tabs;

use crate::game::ladder::{Prize, Prizes, Stakes};
use crate::game::names::Names;
use crate::input::{InputError, value};
use crate::text::{Lang, Phrase, prize};
use crate::tui::context::Context;
use crate::tui::cursor;
use crate::tui::event::{Event, Target};
use crate::tui::key::Key;
use crate::tui::surface::{self, Surface, columns};
use crate::tui::theme;
use crate::tui::widget::field::{Edit, Field};
use crate::tui::widget::form::{Content, FormBox};

struct Offer {
    /// `None` is the typed list.
    stakes: Option<Stakes>,
    title: Phrase,
}

/// What ↓ steps through.
const OFFERS: [Offer; 7] = [
    Offer { stakes: None, title: Lang::offer_typed },
    Offer { stakes: Some(Stakes::Winners(1)), title: Lang::offer_winners },
    Offer { stakes: Some(Stakes::Coffee(1)), title: Lang::offer_coffee },
    Offer { stakes: Some(Stakes::Places), title: Lang::offer_places },
    Offer { stakes: Some(Stakes::Teams(2)), title: Lang::offer_teams },
    Offer { stakes: Some(Stakes::TeamSize(4)), title: Lang::offer_team_size },
    Offer { stakes: Some(Stakes::Santa), title: Lang::santa },
];

#[derive(Default)]
pub struct StakesField {
    field: Field,
    /// An offer or a suggested list. It lies over the field, whose text comes back with the first
    /// offer.
    ready: Option<Stakes>,
    /// What has been typed over `ready`. Digits alone are its number, but they may yet turn out
    /// to be the start of a list, like `1등 TV`.
    typed: Field,
}

impl StakesField {
    pub fn set(&mut self, stakes: Stakes) {
        match stakes {
            Stakes::Listed(list) => self.write(Field::new(list.text().to_owned())),
            ready => self.cover(Some(ready)),
        }
    }

    /// Stakes that nobody has asked for: Enter takes them, and typing replaces them.
    pub fn propose(&mut self, stakes: Stakes) {
        self.set(stakes.clone());
        self.cover(Some(stakes));
    }

    /// Recalled prizes never replace what has been typed.
    pub fn suggest(&mut self, prizes: &Prizes, has_typed: bool, lang: Lang) {
        match Stakes::behind(prizes) {
            Some(ready) => self.cover(Some(ready)),
            None if has_typed => {}
            None => self.write(Field::new(prize::as_list(prizes, lang))),
        }
    }

    fn write(&mut self, field: Field) {
        self.field = field;
        self.cover(None);
    }

    fn cover(&mut self, ready: Option<Stakes>) {
        self.ready = ready;
        self.end_number();
    }

    /// The next digit starts a new number.
    pub fn end_number(&mut self) {
        self.typed = Field::default();
    }

    pub fn is_blank(&self) -> bool {
        self.ready.is_none() && self.field.filled().is_none()
    }

    pub fn has_number(&self) -> bool {
        self.ready.as_ref().is_some_and(|ready| ready.number().is_some())
    }

    pub fn stakes(&self) -> Result<Stakes, InputError> {
        self.ready
            .clone()
            .map_or_else(|| value::prize_list(self.field.text()).map(Stakes::Listed), Ok)
    }

    fn offer(&self) -> usize {
        let kind = |stakes: &Option<Stakes>| stakes.as_ref().map(std::mem::discriminant);
        OFFERS.iter().position(|offer| kind(&offer.stakes) == kind(&self.ready)).unwrap_or(0)
    }

    pub fn take_offer(&mut self, offer: usize) {
        self.cover(OFFERS[offer % OFFERS.len()].stakes.clone());
    }

    pub fn step_offer(&mut self, step: isize) {
        self.take_offer(cursor::around(self.offer(), step, OFFERS.len()));
    }

    fn set_number(&mut self, number: usize) {
        self.ready = self.ready.take().map(|ready| ready.with_number(number.min(Names::MAX)));
    }

    pub fn count(&mut self, step: isize, players: usize) {
        let number = self.ready.as_ref().and_then(Stakes::number).unwrap_or(0);
        let most = if players < 2 { Names::MAX } else { players };
        self.set_number(number.saturating_add_signed(step).clamp(1, most));
        self.end_number();
    }

    pub fn edit(&mut self, event: &Event, context: &mut Context) -> Edit {
        if self.ready.is_none() {
            return self.field.update(event, context);
        }
        match self.typed.update(event, context) {
            Edit::NotForFields => Edit::NotForFields,
            Edit::Changed => self.take_typed(),
            // A key that moves or deletes means that the suggested list is to be edited.
            Edit::Unchanged if matches!(self.ready, Some(Stakes::Listed(_))) => {
                self.cover(None);
                self.field.update(event, context)
            }
            Edit::Unchanged => {
                if matches!(event, Event::Key(Key::BACKSPACE)) {
                    self.cover(None);
                }
                Edit::Unchanged
            }
        }
    }

    /// Digits alone are the offer's number. Anything else is a list, which takes the offer's place.
    fn take_typed(&mut self) -> Edit {
        let text = self.typed.text();
        if self.has_number() && text.bytes().all(|byte| byte.is_ascii_digit()) {
            let number = if text.is_empty() { 0 } else { text.parse().unwrap_or(usize::MAX) };
            self.set_number(number);
            Edit::Unchanged
        } else {
            self.write(self.typed.clone());
            Edit::Changed
        }
    }

    /// The prizes so far, which need not be as many as the players.
    pub fn preview(&self, players: usize, names: Option<&Names>) -> Vec<Prize> {
        match (self.stakes(), names) {
            (Ok(Stakes::Listed(list)), _) => list.spread(players).take(Names::MAX).collect(),
            (Ok(ready), Some(names)) => {
                ready.prizes(names).map(|prizes| prizes.as_slice().to_vec()).unwrap_or_default()
            }
            _ => Vec::new(),
        }
    }

    pub fn form_box(&self, players: usize, prizes: &[Prize], lang: Lang) -> FormBox<'_> {
        let content = match &self.ready {
            None => Content::Text(&self.field, lang.sample_prizes().into()),
            Some(Stakes::Listed(list)) => Content::Text(&self.typed, list.text().to_owned()),
            Some(ready) => return Self::offer_box(ready, lang),
        };
        let mut notes = Vec::from_iter(prize::total(prizes, lang));
        if players + prizes.len() > 0 {
            notes.push(lang.prizes_of(prizes.len(), players));
        }
        let notes: Vec<String> = notes.iter().map(|note| format!(" {note} ")).collect();
        let style = if prizes.len() == players { theme::GOOD } else { theme::GOLD };
        FormBox { prompt: lang.ask_prizes(), content, note: Line::styled(notes.join("·"), style) }
    }

    fn offer_box(ready: &Stakes, lang: Lang) -> FormBox<'static> {
        let words = match ready {
            Stakes::Winners(_) => lang.so_many_win(),
            Stakes::Coffee(_) => lang.so_many_buy(),
            Stakes::Teams(_) => lang.so_many_teams(),
            Stakes::TeamSize(_) => lang.so_many_each(),
            Stakes::Santa => lang.santa_pitch(),
            Stakes::Places | Stakes::Listed(_) => lang.places_pitch(),
        };
        let mut line = Line::default();
        if let Some(number) = ready.number() {
            line.push_span(Span::styled("◀ ", theme::MUTED));
            line.push_span(Span::styled(number.to_string(), theme::GOLD));
            line.push_span(Span::styled(" ▶ ", theme::MUTED));
        }
        line.push_span(words);
        FormBox { prompt: lang.ask_prizes(), content: Content::Fixed(line), note: Line::default() }
    }

    /// The offers stand on the lower edge of the prizes' box, if it is wide enough.
    pub fn render_offers(&self, surface: &mut Surface, place: Rect, is_focused: bool) {
        let titles = OFFERS.map(|offer| format!(" {} ", (offer.title)(surface.lang)));
        let mut area = surface::row(place, 2);
        let width: u16 = titles.iter().map(|title| columns(title)).sum();
        if self.has_number() {
            let arrows = surface::row(place, 1);
            surface.hotspot(Rect { width: 4, ..arrows }, Target::Key(Key::LEFT));
            surface.hotspot(Rect { x: arrows.x + 5, width: 6, ..arrows }, Target::Key(Key::RIGHT));
        }
        // Under a list, that edge is for the count of its prizes.
        let is_wanted = match &self.ready {
            None => is_focused && self.is_blank(),
            Some(ready) => !matches!(ready, Stakes::Listed(_)),
        };
        if !is_wanted || width + 2 > area.width {
            return;
        }
        area = Rect { x: area.x + 1, width, ..area };
        surface.clear(area);
        surface.show(
            Tabs::new(titles.clone())
                .select(self.offer())
                .divider("")
                .padding("", "")
                .highlight_style(theme::SELECTED),
            area,
        );
        for (offer, title) in titles.iter().enumerate() {
            surface.hotspot(Rect { width: columns(title), ..area }, Target::Tab(offer));
            area.x += columns(title);
        }
    }
}
