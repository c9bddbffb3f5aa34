//! The box in which a form asks what is drawn: one of six kinds of prize, and a text for that kind.

use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};

use crate::game::ladder::{Prize, PrizeError, Room, Stakes};
use crate::game::names::Names;
use crate::input::{InputError, list, value};
use crate::text::{self, Lang, Phrase, prize};
use crate::tui::context::Context;
use crate::tui::cursor;
use crate::tui::event::{Event, Target};
use crate::tui::key::Key;
use crate::tui::keymap::{Hint, InBar, Keymap, bind};
use crate::tui::surface::{self, Surface, columns};
use crate::tui::theme;
use crate::tui::widget::field::{Edit, Field};
use crate::tui::widget::form::{Content, Form, FormBox};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Kind {
    Typed,
    Winners,
    Order,
    Teams,
    Seats,
    Santa,
}

/// In the order in which ↓ steps through them.
const KINDS: [(Kind, Phrase); 6] = [
    (Kind::Typed, Lang::offer_typed),
    (Kind::Winners, Lang::offer_winners),
    (Kind::Order, Lang::offer_places),
    (Kind::Teams, Lang::offer_teams),
    (Kind::Seats, Lang::offer_seats),
    (Kind::Santa, Lang::santa_short),
];

/// What a Korean classroom calls its teams.
const MODUM: &str = "모둠";

/// A new routine that has one of these words in its name starts as that kind.
const ROUTINE_WORDS: [(Kind, &[&str]); 4] = [
    (Kind::Order, &["순서", "order"]),
    (Kind::Teams, &[MODUM, "팀", "team"]),
    (Kind::Seats, &["자리", "seat"]),
    (Kind::Santa, &["마니또", "santa"]),
];

#[derive(Debug, Clone, Copy)]
enum Command {
    Kind(isize),
    Count(isize),
}

pub struct StakesField {
    kind: Kind,
    /// Each kind keeps its text while another is chosen.
    texts: [Field; KINDS.len()],
    /// What a bare count of teams is a count of: `6` may mean `6모둠`.
    team_word: String,
    /// The room as it was last set up on its map, which the text cannot hold.
    room: Room,
    /// Whether the last thing that happened was that too few prizes were refused.
    has_warned: bool,
}

impl Default for StakesField {
    fn default() -> Self {
        let room = prize::room(&Room::usual());
        let texts = ["", "1", "", "2", &room, ""].map(|text| Field::selected(text.to_owned()));
        Self {
            kind: Kind::Typed,
            texts,
            team_word: String::new(),
            room: Room::usual(),
            has_warned: false,
        }
    }
}

impl StakesField {
    /// Enter takes these stakes, and typing replaces them.
    pub fn of(stakes: &Stakes, lang: Lang) -> Self {
        let mut field = Self::default();
        let (kind, text) = match stakes {
            Stakes::Listed(list) => (Kind::Typed, list.text().to_owned()),
            Stakes::Coffee(1) => (Kind::Typed, prize::with_blanks(lang.coffee(), lang)),
            Stakes::Coffee(count) => {
                (Kind::Typed, prize::with_blanks(&format!("{}*{count}", lang.coffee()), lang))
            }
            Stakes::Winners(count) => (Kind::Winners, count.to_string()),
            Stakes::Places => (Kind::Order, String::new()),
            Stakes::Teams(count) => (Kind::Teams, count.to_string()),
            Stakes::TeamSize(size) => (Kind::Teams, lang.teams_of(*size)),
            Stakes::Pairs => (Kind::Teams, lang.teams_of(2)),
            // Numbered teams are spelled by the name of the last.
            Stakes::NamedTeams(names) => match names.iter().last() {
                Some(last) if value::teams(last).as_ref() == Ok(stakes) => {
                    field.team_word = last.trim_start_matches(char::is_numeric).to_owned();
                    (Kind::Teams, last.to_owned())
                }
                _ => (Kind::Teams, list::join(names.iter(), ", ")),
            },
            Stakes::Seats(room) => {
                field.room = room.clone();
                (Kind::Seats, prize::room(room))
            }
            Stakes::Santa => (Kind::Santa, String::new()),
        };
        field.kind = kind;
        *field.field_mut() = Field::selected(text);
        field
    }

    /// For a new routine of this name, among so many people.
    pub fn suiting(name: &str, people: usize) -> Self {
        let name = name.to_lowercase();
        let called =
            ROUTINE_WORDS.iter().find(|(_, words)| words.iter().any(|word| name.contains(word)));
        let mut field =
            Self { kind: called.map_or(Kind::Winners, |(kind, _)| *kind), ..Self::default() };
        if name.contains(MODUM) {
            field.team_word = MODUM.to_owned();
        }
        field.texts[Kind::Teams as usize] =
            Field::selected(format!("{}{}", (people / 4).max(2), field.team_word));
        field
    }

    pub fn set_room(&mut self, room: &Room) {
        self.texts[Kind::Seats as usize] = Field::selected(prize::room(room));
        self.room = room.clone();
    }

    fn field(&self) -> &Field {
        &self.texts[self.kind as usize]
    }

    fn field_mut(&mut self) -> &mut Field {
        &mut self.texts[self.kind as usize]
    }

    pub fn is_blank(&self) -> bool {
        self.kind == Kind::Typed && self.field().filled().is_none()
    }

    /// Whether prizes have been typed here since it was last filled or played.
    pub fn is_typed_in(&self) -> bool {
        !self.is_blank() && !self.field().is_selected()
    }

    pub fn stakes(&self) -> Result<Stakes, InputError> {
        let text = self.field().text();
        match self.kind {
            Kind::Typed => value::prize_list(text).map(Stakes::Listed),
            // A wrong number is refused once the players are known, with the numbers that would do.
            Kind::Winners => Ok(Stakes::Winners(value::number(text).unwrap_or(0))),
            Kind::Order => Ok(Stakes::Places),
            Kind::Teams if value::number(text).is_some() => {
                value::teams(&format!("{text}{}", self.team_word))
            }
            Kind::Teams => value::teams(text),
            Kind::Seats => Ok(Stakes::Seats(value::room(text)?.with_empty_of(&self.room))),
            Kind::Santa => Ok(Stakes::Santa),
        }
    }

    /// The stakes on Enter, if they suit these names. A typed list that is too short is refused,
    /// and filled with blanks by a second Enter in a row.
    pub fn submit(&mut self, names: &Names, context: &mut Context) -> Option<Stakes> {
        // As in the spec, what is typed next is a new answer.
        self.field_mut().select();
        let stakes = self.stakes().inspect_err(|error| context.refuse(error)).ok()?;
        match stakes.prizes(names) {
            Ok(_) => return Some(stakes),
            Err(PrizeError::Mismatch { names: players, prizes })
                if (1..players).contains(&prizes) =>
            {
                self.has_warned = !self.has_warned;
                if !self.has_warned {
                    *self.field_mut() =
                        Field::new(prize::with_blanks(self.field().text(), context.lang));
                    return self.submit(names, context);
                }
                context.refuse(&|lang: Lang| lang.prizes_need_enter(players, prizes));
            }
            Err(error) => context.refuse(&error),
        }
        None
    }

    /// The number that ← and → change, and the word after it.
    fn count(&self) -> Option<(usize, &str)> {
        value::counted(self.field().text())
            .filter(|_| matches!(self.kind, Kind::Winners | Kind::Teams))
    }

    fn keymap(&self) -> Keymap<Command> {
        let kinds = [(Key::UP, Command::Kind(-1)), (Key::DOWN, Command::Kind(1))];
        let counts = [(Key::LEFT, Command::Count(-1)), (Key::RIGHT, Command::Count(1))];
        Keymap::new([
            bind(Lang::key_offers, kinds).meaning(Lang::means_offers).in_bar(InBar::TwoKeys),
            bind(Lang::key_count, counts).in_bar(InBar::TwoKeys).only_if(self.count().is_some()),
        ])
    }

    pub fn hints(&self) -> Vec<Hint> {
        self.keymap().hints()
    }

    pub fn update(&mut self, event: &Event, context: &mut Context) {
        self.has_warned &= !event.is_typed();
        match (self.keymap().command(event), event) {
            (Some(Command::Kind(step)), _) => {
                self.kind = KINDS[cursor::around(self.kind as usize, step, KINDS.len())].0
            }
            (Some(Command::Count(step)), _) => {
                let Some((count, word)) = self.count() else { return };
                let count = count.saturating_add_signed(step).clamp(1, Names::MAX);
                let gap = if word.starts_with(|first: char| first.is_ascii()) { " " } else { "" };
                *self.field_mut() = Field::selected(format!("{count}{gap}{word}"));
            }
            (None, &Event::Click(Target::Tab(place))) => self.kind = KINDS[place].0,
            (None, _) => {
                if self.field_mut().update(event, context) == Edit::Changed {
                    self.follow_text();
                }
            }
        }
    }

    /// Text that its kind has no use for is the start of a list, like `1등 TV`.
    fn follow_text(&mut self) {
        let is_list = match self.kind {
            Kind::Winners => !self.field().text().chars().all(char::is_numeric),
            Kind::Order | Kind::Santa => true,
            Kind::Typed | Kind::Teams | Kind::Seats => false,
        };
        if is_list {
            let usual = Self::default().texts[self.kind as usize].clone();
            self.texts[Kind::Typed as usize] = std::mem::replace(self.field_mut(), usual);
            self.kind = Kind::Typed;
        }
    }

    pub fn advice(&self, lang: Lang) -> &'static str {
        match self.kind {
            Kind::Winners => lang.advise_number(),
            Kind::Teams => lang.advise_teams(),
            Kind::Seats => lang.advise_room(),
            Kind::Typed | Kind::Order | Kind::Santa => lang.advise_prizes(),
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
        let typed = |sample: &str| Content::Text(self.field(), sample.to_owned());
        let (prompt, content) = match self.kind {
            Kind::Typed => (lang.ask_prizes(), typed(lang.sample_prizes())),
            Kind::Winners => (lang.ask_winners(), typed("")),
            Kind::Order => (lang.ask_which_kind(), Content::Fixed(lang.places_pitch().into())),
            Kind::Teams => (lang.ask_teams(), typed("")),
            Kind::Seats => (lang.ask_room(), typed("")),
            Kind::Santa => (lang.ask_which_kind(), Content::Fixed(lang.santa_pitch().into())),
        };
        let mut notes = Vec::from_iter(prize::total(prizes, lang));
        match (self.kind, self.stakes()) {
            (Kind::Typed, _) if players + prizes.len() > 0 => {
                notes.push(lang.prizes_of(prizes.len(), players))
            }
            (Kind::Teams, Ok(Stakes::NamedTeams(names))) => {
                notes.push(lang.makes_teams(names.iter().len()))
            }
            (Kind::Winners | Kind::Teams, Ok(stakes)) => {
                notes.push(text::group::stakes(&stakes, lang))
            }
            _ => {}
        }
        let notes: Vec<String> = notes.iter().map(|note| format!(" {note} ")).collect();
        let style = if prizes.len() == players { theme::GOOD } else { theme::GOLD };
        FormBox { prompt, content, note: Line::styled(notes.join("·"), style) }
    }

    /// The kinds stand on the lower edge of the box. If its note leaves no room, the chosen one does.
    pub fn render_kinds(&self, note: u16, surface: &mut Surface, place: Rect) {
        let mut edge = surface::row(place, 2).inner(Margin::new(1, 0));
        let titles = KINDS.map(|(kind, title)| (kind, format!(" {} ", title(surface.lang))));
        let all_fit =
            titles.iter().map(|(_, title)| columns(title)).sum::<u16>() + note <= edge.width;
        for (kind, title) in titles.into_iter().filter(|(kind, _)| all_fit || *kind == self.kind) {
            let tab = Rect { width: columns(&title), ..edge };
            let style = if kind == self.kind { theme::SELECTED } else { theme::MUTED };
            surface.clear(tab);
            surface.show(Span::styled(title, style), tab);
            surface.hotspot(tab, Target::Tab(kind as usize));
            edge.x += tab.width;
        }
    }

    /// The box alone, over the screen, for people who are settled already.
    pub fn render_alone(&self, title: &str, names: &Names, surface: &mut Surface) {
        let lang = surface.lang;
        let whole = surface.context.area;
        let own = self.form_box(names.count(), &self.preview(names.count(), Some(names)), lang);
        let note = surface::line_columns(&own.note);
        let form = Form { boxes: vec![own], focus: 0, advice: self.advice(lang).to_owned() };
        let inside = surface.popup(title, (74, form.rows(whole) + 1));
        let inside = Rect { y: inside.y + 1, height: inside.height - 1, ..inside };
        for (_, place) in form.render(surface, inside, whole) {
            self.render_kinds(note, surface, place);
        }
    }
}
