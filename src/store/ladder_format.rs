//! The fields of a draw's record.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet, HashMap};

use serde::{Deserialize, Serialize};

use super::background_format::StoredBackground;
use super::error::{RecordError, valid};
use super::record::NamedPrize;
use super::rules_format::{self, StoredRules};
use crate::game::group::{GroupName, RoutineKey};
use crate::game::ladder::{
    Background, Height, Method, Prize, Prizes, Recipe, Seat, Stakes, Switch, TeamNames,
};
use crate::game::names::{Name, Names};
use crate::game::profiles;
use crate::game::seed::Seed;
use crate::play::PastDraw;
use crate::text::{Lang, prize};

/// Text that is borrowed from the line where it can be, which serde does only for a field.
#[derive(PartialEq, Serialize, Deserialize)]
struct StoredText<'a>(#[serde(borrow)] Cow<'a, str>);

impl AsRef<str> for StoredText<'_> {
    fn as_ref(&self) -> &str {
        &self.0
    }
}

/// The roles of the prizes, whose words are those of the day's language.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Roles {
    Listed,
    Winners,
    Coffee,
    Places,
    Teams,
    NamedTeams,
    Seats,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct RaffleSummary {
    pub entrants: usize,
    pub winning: usize,
    pub weighted: bool,
    /// The first winners, each as a name and a prize.
    pub first: Vec<(String, String)>,
}

#[derive(Serialize, Deserialize)]
pub struct StoredDraw<'a> {
    #[serde(borrow)]
    names: Vec<StoredText<'a>>,
    /// The identifiers of namesakes, by name.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    tags: BTreeMap<String, String>,
    #[serde(borrow)]
    prizes: Vec<StoredText<'a>>,
    height: usize,
    classic: bool,
    #[serde(borrow)]
    results: Vec<NamedPrize<'a>>,
    stakes: Option<Roles>,
    /// The places of the blanks that are neither 꽝 nor miss: from the first up to the second.
    #[serde(skip_serializing_if = "Option::is_none")]
    rest: Option<(usize, usize)>,
    #[serde(default, skip_serializing_if = "StoredRules::is_empty")]
    rules: StoredRules,
    /// How many desks stand across in each block.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    room: Vec<usize>,
    /// The desks at which nobody was to sit, and the spare ones before a fixed desk.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    empty: Vec<String>,
    #[serde(default, skip_serializing_if = "StoredBackground::is_empty")]
    background: StoredBackground,
    /// Whether private input has been left out. `places` then says what the seed alone cannot.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    private: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    places: Vec<usize>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    keeps_deal: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    attempt: Option<usize>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    leaders: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    raffle: Option<RaffleSummary>,
    #[serde(skip_serializing_if = "Option::is_none")]
    group: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    routine: Option<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    amends: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    staged: bool,
}

pub fn routine_key(
    group: Option<&str>,
    routine: Option<&str>,
) -> Result<Option<RoutineKey>, RecordError> {
    let Some(group) = group else { return Ok(None) };
    let group = valid("group", GroupName::new(group))?;
    let routine = routine.map(|name| valid("routine", GroupName::new(name))).transpose()?;
    Ok(Some(RoutineKey { group, routine }))
}

/// With these empty, a room gives the same desks without the rule that fixed some of them.
fn empty_seats(prizes: &Prizes) -> Option<BTreeSet<Seat>> {
    let (room, taken) = (prizes.room()?, prizes.desks());
    let last = *taken.last()?;
    let passed_over = (0..last).filter(|desk| taken.binary_search(desk).is_err());
    let mut empty = room.empty().clone();
    empty.extend(passed_over.map(|desk| room.seat(desk)));
    // A room is read as ending in the row of its last empty desk. One more, behind the last person,
    // keeps the fixed desks inside it.
    if empty != *room.empty() {
        empty.insert(room.seat(last + 1));
    }
    Some(empty)
}

impl RaffleSummary {
    /// The history lists a raffle by its summary alone, so that must say what the record does.
    /// Only a redraw can tell whether the names are right.
    fn agrees_with(&self, recipe: &Recipe, words: &[StoredText]) -> bool {
        let Self { entrants, winning, weighted, first } = self;
        let worded = recipe.prizes().as_slice().iter().zip(words);
        let won = worded.filter(|(prize, _)| !prize.is_blank()).map(|(_, text)| text.as_ref());
        recipe.is_raffle()
            && *entrants == recipe.names().count()
            && *winning == recipe.prizes().winning()
            && *weighted == recipe.rules().is_weighted()
            && won.take(first.len()).eq(first.iter().map(|(_, prize)| prize.as_str()))
    }

    fn of(draw: &PastDraw, lang: Lang) -> Self {
        let names = draw.recipe.names();
        let prizes = draw.recipe.prizes();
        let winning = prizes.as_slice().iter().filter(|prize| !prize.is_blank());
        let first = draw
            .first
            .iter()
            .cloned()
            .zip(winning.map(|prize| lang.prize(prize).into_owned()))
            .collect();
        Self {
            entrants: names.count(),
            winning: prizes.winning(),
            weighted: draw.recipe.rules().is_weighted(),
            first,
        }
    }
}

impl<'a> StoredDraw<'a> {
    pub fn of(draw: &'a PastDraw, lang: Lang) -> Self {
        let recipe = &draw.recipe;
        let prizes = recipe.prizes().as_slice();
        let is_rest = |prize: &Prize| matches!(prize, Prize::TypedBlank(text) if Prize::typed(text).as_ref() != Ok(prize));
        let tag = |name: &Name| {
            let tag = name.tag().filter(|tag| !profiles::is_masked(tag))?;
            Some((name.as_str().to_owned(), tag.to_owned()))
        };
        Self {
            names: recipe.names().iter().map(|name| StoredText(name.into())).collect(),
            tags: recipe.names().as_slice().iter().filter_map(tag).collect(),
            prizes: prizes.iter().map(|prize| StoredText(lang.prize(prize))).collect(),
            height: recipe.height().get(),
            classic: recipe.is_classic(),
            results: draw.results().map(|result| NamedPrize::new(result, lang)).collect(),
            stakes: Some(match recipe.stakes() {
                Stakes::Listed(_) | Stakes::Santa => Roles::Listed,
                Stakes::Winners(_) => Roles::Winners,
                Stakes::Coffee(_) => Roles::Coffee,
                Stakes::Places => Roles::Places,
                Stakes::Teams(_) | Stakes::TeamSize(_) | Stakes::Pairs => Roles::Teams,
                Stakes::NamedTeams(_) => Roles::NamedTeams,
                Stakes::Seats(_) => Roles::Seats,
            }),
            rest: prizes.iter().position(is_rest).map(|start| {
                (start, start + prizes[start..].iter().take_while(|prize| is_rest(prize)).count())
            }),
            rules: StoredRules::of(recipe.rules(), recipe.exceptions()),
            room: recipe.prizes().room().map(|room| room.blocks().to_vec()).unwrap_or_default(),
            empty: rules_format::seats(&empty_seats(recipe.prizes()).unwrap_or_default()),
            background: StoredBackground::of(recipe.background(), recipe.names()),
            private: recipe.is_partial(),
            places: draw.places.clone(),
            keeps_deal: recipe.keeps_deal(),
            attempt: draw.attempt,
            leaders: draw.leaders.clone(),
            raffle: recipe.is_raffle().then(|| RaffleSummary::of(draw, lang)),
            group: draw.routine.as_ref().map(|key| key.group.as_str().to_owned()),
            routine: draw
                .routine
                .as_ref()
                .and_then(|key| Some(key.routine.as_ref()?.as_str().to_owned())),
            amends: draw.amends,
            staged: draw.is_staged,
        }
    }

    fn ready_made(&self, roles: Roles, names: &Names) -> Option<Stakes> {
        let mut runs = self.prizes.chunk_by(StoredText::eq);
        let stakes = match roles {
            Roles::Listed => return None,
            Roles::Winners => Stakes::Winners(runs.next()?.len()),
            Roles::Coffee => Stakes::Coffee(runs.next()?.len()),
            Roles::Places => Stakes::Places,
            Roles::Teams => Stakes::Teams(runs.count()),
            Roles::NamedTeams => {
                Stakes::NamedTeams(TeamNames::new(&Vec::from_iter(runs.map(|run| &run[0]))).ok()?)
            }
            Roles::Seats => Stakes::Seats(rules_format::room(self.room.clone(), &self.empty)?),
        };
        let prizes = stakes.prizes(names).ok()?;
        let is_worded_in = |lang: Lang| {
            let words = prizes.as_slice().iter().map(|prize| lang.prize(prize));
            words.eq(self.prizes.iter().map(StoredText::as_ref))
        };
        (is_worded_in(Lang::Korean) || is_worded_in(Lang::English)).then_some(stakes)
    }

    fn stakes(&self, names: &Names) -> Option<Stakes> {
        // Without the field, a ready-made list is known by its words.
        let known = self
            .stakes
            .map_or(vec![Roles::Winners, Roles::Coffee, Roles::Places, Roles::Teams], |roles| {
                vec![roles]
            });
        if let Some(stakes) = known.into_iter().find_map(|roles| self.ready_made(roles, names)) {
            return Some(stakes);
        }
        let mut prizes = Vec::with_capacity(self.prizes.len());
        for run in self.prizes.chunk_by(StoredText::eq) {
            prizes.extend(std::iter::repeat_n(Prize::typed(&run[0].0).ok()?, run.len()));
        }
        let (start, end) = self.rest.unwrap_or_default();
        for prize in prizes.get_mut(start..end)? {
            *prize = prize.clone().into_blank();
        }
        // Typed prizes have the same words in either language.
        prize::as_list(&prizes, Lang::English).map(Stakes::Listed)
    }

    pub fn check(self, version: u64, seed: Seed) -> Result<PastDraw, RecordError> {
        let mut names = valid("names", Names::restore(&self.names).ok())?;
        if !self.tags.is_empty() {
            names = names.tagged(|_, name| self.tags.get(name.as_str()).map(String::as_str));
        }
        let stakes = self.stakes(&names).filter(|_| self.prizes.len() == names.count());
        let stakes = valid("prizes", stakes)?;
        let height = valid("height", Height::new(self.height))?;
        let method = if self.classic { Method::Classic } else { Method::Fair };
        let (rules, exceptions) = valid("rules", self.rules.check())?;
        let recipe = Recipe::new(names, stakes, height, method)
            .and_then(|plain| plain.with_rules(&rules, &exceptions));
        let recipe = valid("rules", recipe.ok())?;
        let is_called_for = |background: &Background| {
            background.columns.len() <= rules.columns().len()
                && background.columns.is_empty() == rules.columns().is_empty()
                && (rules.is_on(Switch::Fresh) || background.past.is_empty())
        };
        let background =
            valid("background", self.background.check(recipe.names()).filter(is_called_for))?;
        let mut recipe = recipe.with_background(background);
        if self.private {
            recipe = recipe.into_partial();
        } else if self.keeps_deal || (version <= 3 && recipe.has_private_input()) {
            recipe = recipe.keeping_deal();
        }

        let roles: HashMap<&str, &Prize> =
            self.prizes.iter().map(StoredText::as_ref).zip(recipe.prizes().as_slice()).collect();
        let role = |result: &NamedPrize| {
            roles
                .get(&*result.prize)
                .map_or_else(|| Prize::typed(&result.prize).ok(), |&prize| Some(prize.clone()))
        };
        let is_in_order = self
            .results
            .iter()
            .map(|result| &*result.name)
            .eq(self.names.iter().map(StoredText::as_ref));
        let won = valid(
            "results",
            self.results.iter().map(role).collect::<Option<_>>().filter(|_| is_in_order),
        )?;
        let routine = routine_key(self.group.as_deref(), self.routine.as_deref())?;
        if let Some(raffle) = &self.raffle {
            valid("raffle", raffle.agrees_with(&recipe, &self.prizes).then_some(()))?;
        }
        let first =
            self.raffle.into_iter().flat_map(|raffle| raffle.first).map(|(name, _)| name).collect();
        Ok(PastDraw {
            seed,
            recipe,
            routine,
            amends: self.amends,
            is_staged: self.staged,
            won,
            places: self.places,
            attempt: self.attempt,
            leaders: self.leaders,
            first,
        })
    }
}
