//! The prizes of the form: typed, or a ready-made list with a number that can be changed.

use crossterm::event::KeyCode;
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

/// What ↓ steps through. The first is the typed list.
const OFFERS: [(Option<Stakes>, Phrase); 7] = [
    (None, Lang::offer_typed),
    (Some(Stakes::Winners(1)), Lang::offer_winners),
    (Some(Stakes::Coffee(1)), Lang::offer_coffee),
    (Some(Stakes::Places), Lang::offer_places),
    (Some(Stakes::Teams(2)), Lang::offer_teams),
    (Some(Stakes::TeamSize(4)), Lang::offer_team_size),
    (Some(Stakes::Santa), Lang::santa),
];

#[derive(Default)]
pub struct StakesField {
    field: Field,
    /// It lies over the typed text, which comes back with the first offer.
    ready: Option<Stakes>,
    /// Whether a digit goes behind the number, instead of in its place.
    is_typing_number: bool,
}

impl StakesField {
    pub fn set(&mut self, stakes: Stakes) {
        match stakes {
            Stakes::Listed(list) => {
                (self.field, self.ready) = (Field::new(list.text().to_owned()), None)
            }
            ready => self.ready = Some(ready),
        }
    }

    /// Recalled prizes never replace what has been typed.
    pub fn suggest(&mut self, prizes: &Prizes, has_typed: bool, lang: Lang) {
        match Stakes::behind(prizes) {
            Some(ready) => self.ready = Some(ready),
            None if has_typed => {}
            None => (self.field, self.ready) = (Field::new(prize::as_list(prizes, lang)), None),
        }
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
        OFFERS.iter().position(|(offer, _)| kind(offer) == kind(&self.ready)).unwrap_or(0)
    }

    pub fn take_offer(&mut self, offer: usize) {
        (self.ready, self.is_typing_number) = (OFFERS[offer % OFFERS.len()].0.clone(), false);
    }

    pub fn step_offer(&mut self, step: isize) {
        self.take_offer(cursor::around(self.offer(), step, OFFERS.len()));
    }

    fn renumber(&mut self, number: impl FnOnce(usize) -> usize) {
        self.ready = self.ready.take().map(|ready| {
            ready.clone().with_number(number(ready.number().unwrap_or(0)).min(Names::MAX))
        });
    }

    pub fn count(&mut self, step: isize, players: usize) {
        self.is_typing_number = false;
        self.renumber(|number| {
            number
                .saturating_add_signed(step)
                .clamp(1, if players < 2 { Names::MAX } else { players })
        });
    }

    pub fn edit(&mut self, event: &Event, context: &mut Context) -> Edit {
        match *event {
            Event::Key(key @ Key { code: KeyCode::Char(digit @ '0'..='9'), .. })
                if self.has_number() && key == Key::char(digit) =>
            {
                let kept = if std::mem::replace(&mut self.is_typing_number, true) { 10 } else { 0 };
                self.renumber(|number| number * kept + usize::from(digit as u8 - b'0'));
            }
            Event::Key(Key::BACKSPACE)
                if self.is_typing_number
                    && self.ready.as_ref().and_then(Stakes::number) > Some(0) =>
            {
                self.renumber(|number| number / 10)
            }
            Event::Key(Key::BACKSPACE) if self.ready.is_some() => self.take_offer(0),
            _ => {
                let edit = self.field.update(event, context);
                self.ready.take_if(|_| edit == Edit::Changed);
                return edit;
            }
        }
        Edit::Unchanged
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
        let Some(ready) = &self.ready else {
            let counts =
                (players + prizes.len() > 0).then(|| lang.prizes_of(prizes.len(), players));
            let note = prize::total(prizes, lang)
                .into_iter()
                .chain(counts)
                .map(|note| format!(" {note} "))
                .collect::<Vec<_>>()
                .join("·");
            let note =
                Line::styled(note, if prizes.len() == players { theme::GOOD } else { theme::GOLD });
            return FormBox {
                prompt: lang.ask_prizes(),
                content: Content::Text(&self.field, lang.sample_prizes().into()),
                note,
            };
        };
        let words = match ready {
            Stakes::Winners(_) => lang.so_many_win(),
            Stakes::Coffee(_) => lang.so_many_buy(),
            Stakes::Teams(_) => lang.so_many_teams(),
            Stakes::TeamSize(_) => lang.so_many_each(),
            Stakes::Santa => lang.santa_pitch(),
            Stakes::Places | Stakes::Listed(_) => lang.places_pitch(),
        };
        let number = ready.number().into_iter().flat_map(|number| {
            [
                Span::styled("◀ ", theme::MUTED),
                Span::styled(number.to_string(), theme::GOLD),
                Span::styled(" ▶ ", theme::MUTED),
            ]
        });
        FormBox {
            prompt: lang.ask_prizes(),
            content: Content::Fixed(number.chain([words.into()]).collect()),
            note: Line::default(),
        }
    }

    /// The offers stand on the lower edge of the prizes' box, if it is wide enough.
    pub fn render_offers(&self, surface: &mut Surface, place: Rect, is_focused: bool) {
        let (titles, mut area) =
            (OFFERS.map(|(_, title)| format!(" {} ", title(surface.lang))), surface::row(place, 2));
        let width: u16 = titles.iter().map(|title| columns(title)).sum();
        if self.has_number() {
            let arrows = surface::row(place, 1);
            surface.hotspot(Rect { width: 4, ..arrows }, Target::Key(Key::LEFT));
            surface.hotspot(Rect { x: arrows.x + 5, width: 6, ..arrows }, Target::Key(Key::RIGHT));
        }
        if width + 2 > area.width
            || !(is_focused && self.field.filled().is_none() || self.ready.is_some())
        {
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
