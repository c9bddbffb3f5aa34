//! What there is to tell of a draw. The screen, the text and the files all take it from here.

use std::cell::OnceCell;
use std::collections::HashSet;

use jiff::civil::Date;

use super::history_line;
use super::seat_map::SeatMap;
use crate::game::group::RoutineKey;
use crate::game::ladder::{Draw, Exceptions, Prize, PublicDraw};
use crate::game::names::Name;
use crate::game::profiles::{Column, Profiles};
use crate::play::PastDraw;
use crate::store::Fate;
use crate::text::prize::PrizeWords;
use crate::text::{Lang, listing, prize};

/// How many of a raffle's reserves are named.
const RESERVES: usize = 3;

#[derive(Debug, Clone)]
pub struct Summary {
    pub draw: PublicDraw,
    /// With its private rules. Only [`Self::record`] gives those out.
    whole: Draw,
    /// How many pairs meet again, in a fresh draw.
    pub repeats: Option<usize>,
    has_past: bool,
    pub routine: Option<RoutineKey>,
    /// Columns of the roster that the user has asked for, each with a cell for each player.
    pub kept: Vec<Column>,
    /// Those whom a reader is shown, prize by prize in the order typed, with the losers last. Among
    /// more than 500 the losers are left out.
    pub listed: Vec<Holder>,
    /// Made when it is first needed, since a raffle seldom shows everyone.
    everyone: OnceCell<Vec<Holder>>,
    /// Only a raffle names any.
    pub reserves: Vec<Name>,
    /// Whether a room is seen from the board.
    pub is_turned: bool,
    /// The day of the draw, where it is known.
    pub date: Option<Date>,
    /// What the user has called the draw.
    pub title: Option<String>,
    /// A past draw may no longer count, and must not be shared as if it did.
    pub fate: Fate,
}

#[derive(Debug, Clone)]
pub struct Holder {
    pub player: usize,
    pub name: Name,
    pub prize: Prize,
    pub is_leader: bool,
    pub weight: u8,
}

impl Holder {
    /// Their name, with a star if they lead.
    pub fn starred(&self) -> String {
        format!("{}{}", self.name.label(), if self.is_leader { "★" } else { "" })
    }
}

fn joined<'a>(names: impl IntoIterator<Item = &'a Name>) -> Option<String> {
    let names: Vec<&str> = names.into_iter().map(Name::label).collect();
    (!names.is_empty()).then(|| names.join(", "))
}

fn holders(draw: &Draw, with_blanks: bool) -> Vec<Holder> {
    let leaders: HashSet<usize> = draw.leaders().into_iter().collect();
    let weights = draw.recipe().weights();
    let holder = |player: usize| Holder {
        player,
        name: draw.name(player).clone(),
        prize: draw.prize_of(player).clone(),
        is_leader: leaders.contains(&player),
        weight: weights[player],
    };
    let players = draw.holders_of(|prize| with_blanks || !prize.is_blank());
    players.into_iter().flatten().map(holder).collect()
}

impl Summary {
    pub fn new(draw: Draw, routine: Option<RoutineKey>) -> Self {
        let listed = holders(&draw, !draw.recipe().is_raffle());
        let named = if draw.recipe().is_raffle() { RESERVES } else { 0 };
        let reserves =
            draw.reserves().take(named).map(|player| draw.name(player).clone()).collect();
        Self {
            draw: PublicDraw::of(&draw),
            repeats: draw.repeats(),
            has_past: !draw.recipe().background().past.is_empty(),
            whole: draw,
            routine,
            kept: Vec::new(),
            listed,
            everyone: OnceCell::new(),
            reserves,
            is_turned: false,
            date: None,
            title: None,
            fate: Fate::Counts,
        }
    }

    pub fn keep(&mut self, profiles: &Profiles, headings: &[String]) {
        let columns = headings.iter().filter_map(|heading| profiles.column(heading).ok());
        self.kept = columns.map(|column| profiles.cells_for(column, self.draw.names())).collect();
    }

    pub(super) fn is_whole(&self) -> bool {
        !self.whole.recipe().is_partial()
    }

    /// With the private rules, which are needed to check the draw.
    pub(super) fn record(&self) -> PastDraw {
        PastDraw::whole(&self.whole, self.routine.clone())
    }

    pub fn words(&self) -> PrizeWords {
        PrizeWords::of(self.routine.as_ref())
    }

    pub fn winners(&self) -> &[Holder] {
        &self.listed[..self.draw.prizes().winning()]
    }

    /// All players, also the losers of a large raffle.
    pub fn everyone(&self) -> &[Holder] {
        self.everyone.get_or_init(|| holders(&self.whole, true))
    }

    /// The holders of each listed prize.
    pub fn awards(&self) -> impl Iterator<Item = &[Holder]> {
        self.listed.chunk_by(|left, right| left.prize == right.prize)
    }

    pub fn leaders(&self) -> impl Iterator<Item = &Name> {
        self.listed.iter().filter(|holder| holder.is_leader).map(|holder| &holder.name)
    }

    pub fn is_changed_by_hand(&self) -> bool {
        !self.draw.recipe().exceptions().swaps.is_empty()
    }

    /// Whether it hands out duties: the typed prizes of a group's routine.
    pub fn is_rota(&self) -> bool {
        let is_typed = |prize: &Prize| matches!(prize, Prize::Typed(_));
        self.routine.is_some() && self.draw.prizes().as_slice().iter().any(is_typed)
    }

    pub fn is_weighted(&self) -> bool {
        self.draw.recipe().rules().is_weighted()
    }

    pub fn leaders_note(&self, lang: Lang) -> Option<String> {
        Some(lang.leaders_note(&joined(self.leaders())?))
    }

    pub fn leaders_legend(&self, lang: Lang) -> Option<String> {
        self.leaders().next().map(|_| format!("★ {}", lang.leader()))
    }

    pub fn reserves_note(&self, lang: Lang) -> Option<String> {
        Some(format!("{}: {}", lang.reserves(), joined(&self.reserves)?))
    }

    pub fn on(self, date: Date) -> Self {
        Self { date: Some(date), ..self }
    }

    /// Its title, or else its group and routine.
    pub fn name(&self) -> Option<String> {
        self.title.clone().or(self.routine.as_ref().map(RoutineKey::title))
    }

    /// What heads a picture and the chat text: `3-2 · 자리 · 2031-03-02`.
    pub fn heading(&self, lang: Lang) -> String {
        let kind = if self.draw.prizes().room().is_some() {
            lang.seats_heading()
        } else {
            lang.ladder_heading()
        };
        let mut heading = self.name().unwrap_or(kind.to_owned());
        if let Some(date) = self.date {
            heading = format!("{heading} · {date}");
        }
        match history_line::fate_mark(self.fate, lang) {
            Some(mark) => format!("[{mark}] {heading}"),
            None => heading,
        }
    }

    pub fn seat_map(&self) -> Option<SeatMap> {
        let map = SeatMap::of(&self.draw)?;
        Some(if self.is_turned { map.turned() } else { map })
    }

    /// What the rules did. Of private ones it can say only that there were some.
    pub fn rule_notes(&self, lang: Lang) -> Vec<String> {
        let recipe = self.draw.recipe();
        let Exceptions { outright, forfeits, swaps } = recipe.exceptions();
        let mut notes = Vec::new();
        notes.extend(self.is_weighted().then(|| lang.weighted_note().to_owned()));
        notes.extend(recipe.has_private_input().then(|| lang.rules_note().to_owned()));
        // A first draw has no past to repeat.
        notes.extend(self.repeats.filter(|_| self.has_past).map(|pairs| match pairs {
            0 => lang.no_repeats_note().to_owned(),
            pairs => lang.repeats_note(pairs),
        }));
        notes.extend(joined(outright).map(|names| lang.outright_note(&names)));
        // Any but the first may be an heir who could not inherit.
        let forfeit_note =
            if forfeits.len() > 1 { Lang::forfeits_note } else { Lang::forfeit_note };
        notes.extend(joined(forfeits).map(|names| forfeit_note(lang, &names)));
        let pairs = swaps.iter().map(|[one, other]| format!("{} ↔ {}", one.label(), other.label()));
        notes.extend((!swaps.is_empty()).then(|| lang.swaps_by_hand(&listing(pairs, lang))));
        notes
    }

    /// All that stands below a result that is shown or shared: the sum, the rules and the seed.
    pub fn notes(&self, lang: Lang) -> Vec<String> {
        let mut notes = Vec::from_iter(prize::total(self.draw.prizes().as_slice(), lang));
        if self.draw.recipe().is_classic() {
            notes.push(lang.classic_note().to_owned());
        }
        notes.extend(self.rule_notes(lang));
        notes.push(lang.seed_line(self.draw.seed().as_str()));
        notes
    }
}
