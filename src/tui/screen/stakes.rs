//! The prizes of the form: typed, or a ready-made list with a number that can be changed.

use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};

use crate::game::ladder::{Prize, PrizeError, Prizes, Room, Stakes, TeamNames};
use crate::game::names::Names;
use crate::input::{InputError, list, value};
use crate::text::{Lang, Phrase, prize};
use crate::tui::context::Context;
use crate::tui::cursor;
use crate::tui::event::{Event, Target};
use crate::tui::key::Key;
use crate::tui::surface::{self, Surface, columns};
use crate::tui::theme;
use crate::tui::widget::field::{Edit, Field};
use crate::tui::widget::form::{Content, FormBox};

/// What ↓ steps through.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
enum Offer {
    #[default]
    Typed,
    Winners,
    Coffee,
    Places,
    Teams,
    /// Teams by the word that a Korean classroom has for them.
    Modum,
    TeamSize,
    Pairs,
    TeamNames,
    Seats,
    Santa,
}

const OFFERS: [(Offer, Phrase); 11] = [
    (Offer::Typed, Lang::offer_typed),
    (Offer::Winners, Lang::offer_winners),
    (Offer::Coffee, Lang::offer_coffee),
    (Offer::Places, Lang::offer_places),
    (Offer::Teams, Lang::offer_teams),
    (Offer::Modum, Lang::offer_modum),
    (Offer::TeamSize, Lang::offer_team_size),
    (Offer::Pairs, Lang::offer_pairs),
    (Offer::TeamNames, Lang::offer_team_names),
    (Offer::Seats, Lang::offer_seats),
    (Offer::Santa, Lang::santa),
];

#[derive(Default)]
pub struct StakesField {
    field: Field,
    offer: Offer,
    /// An offer or a suggested list. It lies over the field, whose text comes back with the first
    /// offer.
    ready: Option<Stakes>,
    /// What has been typed over `ready`. Digits alone are its number, but they may yet turn out
    /// to be the start of a list, like `1등 TV`. For team names and a room, it is they.
    typed: Field,
    /// Whether the last thing that happened was that too few prizes were refused.
    has_warned: bool,
}

fn modum(count: usize) -> Result<Stakes, InputError> {
    let names: Vec<String> = (1..=count).map(|number| Lang::Korean.modum(number)).collect();
    Ok(Stakes::NamedTeams(TeamNames::new(&names)?))
}

impl Offer {
    fn of(stakes: &Stakes) -> Self {
        match stakes {
            Stakes::Listed(_) => Self::Typed,
            Stakes::Winners(_) => Self::Winners,
            Stakes::Coffee(_) => Self::Coffee,
            Stakes::Places => Self::Places,
            Stakes::Teams(_) => Self::Teams,
            Stakes::TeamSize(_) => Self::TeamSize,
            Stakes::Pairs => Self::Pairs,
            Stakes::NamedTeams(names) if modum(names.iter().len()).as_ref() == Ok(stakes) => {
                Self::Modum
            }
            Stakes::NamedTeams(_) => Self::TeamNames,
            Stakes::Seats(_) => Self::Seats,
            Stakes::Santa => Self::Santa,
        }
    }

    /// What it gives until something is typed.
    fn stakes(self, lang: Lang) -> Option<Stakes> {
        match self {
            Self::Typed => None,
            Self::Winners => Some(Stakes::Winners(1)),
            Self::Coffee => Some(Stakes::Coffee(1)),
            Self::Places => Some(Stakes::Places),
            Self::Teams => Some(Stakes::Teams(2)),
            Self::Modum => modum(2).ok(),
            Self::TeamSize => Some(Stakes::TeamSize(4)),
            Self::Pairs => Some(Stakes::Pairs),
            Self::TeamNames => {
                value::team_names(lang.sample_team_names()).ok().map(Stakes::NamedTeams)
            }
            Self::Seats => Some(Stakes::Seats(Room::usual())),
            Self::Santa => Some(Stakes::Santa),
        }
    }

    fn takes_text(self) -> bool {
        matches!(self, Self::TeamNames | Self::Seats)
    }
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
        self.offer = ready.as_ref().map_or(Offer::Typed, Offer::of);
        self.ready = match ready {
            // Only their number is edited.
            Some(Stakes::NamedTeams(names)) if self.offer == Offer::Modum => {
                Some(Stakes::Teams(names.iter().len()))
            }
            other => other,
        };
        self.typed = Field::default();
        self.has_warned = false;
    }

    pub fn end_number(&mut self) {
        self.has_warned = false;
        if !self.offer.takes_text() {
            self.typed = Field::default();
        }
    }

    pub fn is_blank(&self) -> bool {
        self.ready.is_none() && self.field.filled().is_none()
    }

    pub fn has_number(&self) -> bool {
        self.ready.as_ref().is_some_and(|ready| ready.number().is_some())
    }

    pub fn stakes(&self) -> Result<Stakes, InputError> {
        match (self.offer, self.typed.filled(), &self.ready) {
            (Offer::TeamNames, Some(text), _) => value::team_names(text).map(Stakes::NamedTeams),
            (Offer::Seats, Some(text), _) => value::room(text).map(Stakes::Seats),
            (Offer::Modum, _, Some(Stakes::Teams(count @ 1..))) => modum(*count),
            (.., Some(ready)) => Ok(ready.clone()),
            (.., None) => value::prize_list(self.field.text()).map(Stakes::Listed),
        }
    }

    /// Refuses a typed list with some prizes but fewer than there are players, and says whether it
    /// did. A second Enter in a row fills the list with blanks instead.
    pub fn hold_back_short_list(&mut self, names: &Names, context: &mut Context) -> bool {
        let Ok(stakes @ Stakes::Listed(list)) = &self.stakes() else { return false };
        let Err(PrizeError::Mismatch { names, prizes }) = stakes.prizes(names) else {
            return false;
        };
        if !(1..names).contains(&prizes) {
            return false;
        }
        if std::mem::take(&mut self.has_warned) {
            self.write(Field::new(prize::with_blanks(list.text(), context.lang)));
            return false;
        }
        self.has_warned = true;
        context.refuse(&|lang: Lang| lang.prizes_need_enter(names, prizes));
        true
    }

    pub fn advice(&self, lang: Lang) -> &'static str {
        match self.offer {
            Offer::TeamNames => lang.advise_team_names(),
            Offer::Seats => lang.advise_room(),
            _ if self.has_number() => lang.advise_number(),
            _ => lang.advise_prizes(),
        }
    }

    /// The offers in this language, and the place of the chosen one among them.
    fn offers(&self, lang: Lang) -> (Vec<(Offer, Phrase)>, usize) {
        let is_offered =
            |offer: Offer| offer != Offer::Modum || lang == Lang::Korean || offer == self.offer;
        let offers: Vec<_> = OFFERS.into_iter().filter(|(offer, _)| is_offered(*offer)).collect();
        let chosen = offers.iter().position(|(offer, _)| *offer == self.offer).unwrap_or(0);
        (offers, chosen)
    }

    pub fn take_offer(&mut self, place: usize, lang: Lang) {
        let (offers, _) = self.offers(lang);
        self.cover(offers[place % offers.len()].0.stakes(lang));
    }

    pub fn step_offer(&mut self, step: isize, lang: Lang) {
        let (offers, chosen) = self.offers(lang);
        self.take_offer(cursor::around(chosen, step, offers.len()), lang);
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
        self.has_warned &= !event.is_typed();
        if self.ready.is_none() {
            return self.field.update(event, context);
        }
        if self.offer.takes_text() {
            return self.typed.update(event, context);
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
            Some(ready) => return self.offer_box(ready, lang),
        };
        let mut notes = Vec::from_iter(prize::total(prizes, lang));
        if players + prizes.len() > 0 {
            notes.push(lang.prizes_of(prizes.len(), players));
        }
        let notes: Vec<String> = notes.iter().map(|note| format!(" {note} ")).collect();
        let style = if prizes.len() == players { theme::GOOD } else { theme::GOLD };
        FormBox { prompt: lang.ask_prizes(), content, note: Line::styled(notes.join("·"), style) }
    }

    fn offer_box(&self, ready: &Stakes, lang: Lang) -> FormBox<'_> {
        let typed_over = |prompt: &'static str, suggestion: String| FormBox {
            prompt,
            content: Content::Text(&self.typed, suggestion),
            note: Line::default(),
        };
        let words = match ready {
            Stakes::Winners(_) => lang.so_many_win(),
            Stakes::Coffee(_) => lang.so_many_buy(),
            Stakes::Teams(_) if self.offer == Offer::Modum => lang.so_many_modum(),
            Stakes::Teams(_) => lang.so_many_teams(),
            Stakes::TeamSize(_) => lang.so_many_each(),
            Stakes::Pairs => lang.pairs_pitch(),
            Stakes::NamedTeams(names) => {
                return typed_over(lang.ask_team_names(), list::join(names.iter(), ", "));
            }
            Stakes::Seats(room) => return typed_over(lang.ask_room(), prize::room(room)),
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
        FormBox {
            prompt: lang.ask_which_kind(),
            content: Content::Fixed(line),
            note: Line::default(),
        }
    }

    /// The offers stand on the lower edge of the prizes' box.
    pub fn render_offers(&self, surface: &mut Surface, place: Rect, is_focused: bool) {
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
        if !is_wanted {
            return;
        }
        let (offers, chosen) = self.offers(surface.lang);
        let titles: Vec<String> =
            offers.iter().map(|(_, title)| format!(" {} ", title(surface.lang))).collect();
        let edge = surface::row(place, 2).inner(Margin::new(1, 0));
        // They scroll, so that the one after the chosen one is in view.
        let width = |shown: &[String]| shown.iter().map(|title| columns(title)).sum::<u16>();
        let wanted = (chosen + 2).min(titles.len());
        let first = (0..chosen)
            .find(|&first| width(&titles[first..wanted]) + 2 <= edge.width)
            .unwrap_or(chosen);
        let mut rest = edge;
        surface.clear(Rect { width: width(&titles[first..]).min(edge.width), ..edge });
        for (offer, title) in titles.iter().enumerate().skip(first) {
            if columns(title) + 2 > rest.width {
                return surface.show(Span::styled(" ▶", theme::MUTED), rest);
            }
            let tab = Rect { width: columns(title), ..rest };
            surface.show(
                Span::styled(title, if offer == chosen { theme::SELECTED } else { theme::PLAIN }),
                tab,
            );
            surface.hotspot(tab, Target::Tab(offer));
            rest = Rect { x: tab.right(), width: rest.width - tab.width, ..rest };
        }
    }
}
