//! What there is to tell of a draw. The screen, the text and the files all take it from here.

use std::collections::HashSet;

use crate::game::group::GroupName;
use crate::game::ladder::{Draw, Exceptions, Prize, Rules};
use crate::game::names::Name;
use crate::text::{Lang, prize};

/// How many of a raffle's reserves are named.
const RESERVES: usize = 3;

#[derive(Debug, Clone)]
pub struct Summary {
    pub draw: Draw,
    pub group: Option<GroupName>,
    /// Everyone, prize by prize in the order typed, but with the blanks last.
    pub holders: Vec<Holder>,
    /// Only a raffle names any.
    pub reserves: Vec<Name>,
}

#[derive(Debug, Clone)]
pub struct Holder {
    pub player: usize,
    pub name: Name,
    pub prize: Prize,
    pub is_leader: bool,
    pub weight: u8,
}

fn joined<'a>(names: impl IntoIterator<Item = &'a Name>) -> Option<String> {
    let names: Vec<&str> = names.into_iter().map(Name::as_str).collect();
    (!names.is_empty()).then(|| names.join(", "))
}

impl Summary {
    pub fn new(draw: Draw, group: Option<GroupName>) -> Self {
        let leaders: HashSet<usize> = draw.leaders().into_iter().collect();
        let weights = draw.recipe().weights();
        let holder = |player: usize| Holder {
            player,
            name: draw.name(player).clone(),
            prize: draw.prize_of(player).clone(),
            is_leader: leaders.contains(&player),
            weight: weights[player],
        };
        let holders = draw.by_prize().into_iter().flatten().map(holder).collect();
        let named = if draw.recipe().is_raffle() { RESERVES } else { 0 };
        let reserves =
            draw.reserves().take(named).map(|player| draw.name(player).clone()).collect();
        Self { draw, group, holders, reserves }
    }

    pub fn winners(&self) -> &[Holder] {
        &self.holders[..self.draw.prizes().winning()]
    }

    /// Those whom a reader is shown. A raffle's blanks give way to its reserves.
    pub fn listed(&self) -> &[Holder] {
        if self.draw.recipe().is_raffle() { self.winners() } else { &self.holders }
    }

    /// The holders of each listed prize.
    pub fn awards(&self) -> impl Iterator<Item = &[Holder]> {
        self.listed().chunk_by(|left, right| left.prize == right.prize)
    }

    pub fn leaders(&self) -> impl Iterator<Item = &Name> {
        self.holders.iter().filter(|holder| holder.is_leader).map(|holder| &holder.name)
    }

    pub fn is_weighted(&self) -> bool {
        self.draw.recipe().rules().is_weighted()
    }

    pub fn leaders_note(&self, lang: Lang) -> Option<String> {
        Some(lang.leaders_note(&joined(self.leaders())?))
    }

    pub fn reserves_note(&self, lang: Lang) -> Option<String> {
        Some(format!("{}: {}", lang.reserves(), joined(&self.reserves)?))
    }

    /// What the rules did. It says that people were kept apart, and never who.
    pub fn rule_notes(&self, lang: Lang) -> Vec<String> {
        // Leaders are marked where they stand, and those who sat out are simply not there.
        let Rules { no_repeat: _, leaders: _, apart, weights: _ } = self.draw.recipe().rules();
        let Exceptions { outright, forfeits } = self.draw.recipe().exceptions();
        let mut notes = Vec::new();
        if self.is_weighted() {
            notes.push(lang.weighted_note().to_owned());
        }
        if !apart.is_empty() {
            notes.push(lang.apart_note().to_owned());
        }
        notes.extend(joined(outright).map(|names| lang.outright_note(&names)));
        notes.extend(joined(forfeits).map(|names| lang.forfeit_note(&names)));
        notes
    }

    /// All that stands below a result: the sum, the rules and, last, the seed.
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
