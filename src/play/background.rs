//! What a draw's rules need to know about its players, and no more.

use std::collections::HashSet;

use super::error::PlayError;
use super::line_up::{LineUp, Meeting};
use crate::game::group::MemberId;
use crate::game::ladder::{Background, Placement, Recipe, Switch, Values};
use crate::game::names::Name;
use crate::game::seed::Seed;

/// The draw that is being `replaced` is no part of the past.
pub fn of(
    recipe: &Recipe,
    line_up: &LineUp,
    replaced: Option<&Seed>,
) -> Result<Background, PlayError> {
    let mut background = Background::default();
    let profiles = line_up.profiles();
    for heading in recipe.rules().columns() {
        let column = profiles.column(&heading).map_err(PlayError::Column)?;
        // Judged on everyone, so that a day's absences never decide it.
        if !Values::can_be_balanced(&column.cells) {
            return Err(PlayError::AllDifferent(column.heading.clone()));
        }
        let cells = profiles.cells_for(column, recipe.names()).cells;
        background.columns.push(Values::new(recipe.names(), &cells));
    }
    if let Some(Meeting { group, routine, .. }) = &line_up.meeting
        && recipe.rules().is_on(Switch::Fresh)
    {
        let players: HashSet<&Name> = recipe.names().as_slice().iter().collect();
        let name = group.members().name_finder();
        let player = |id: &MemberId| name(id).filter(|name| players.contains(name));
        // Teams and seats that share a routine do not count against each other.
        let is_for_teams = recipe.prizes().room().is_none();
        let is_alike = |past: &&Placement<MemberId>| past.desks.is_empty() == is_for_teams;
        let mut routine = group.routine(routine.as_ref());
        if let Some(seed) = replaced {
            routine.to_mut().ledger.undo(seed);
        }
        let past = routine.ledger.now().past.iter().filter(is_alike);
        background.past = past.map(|placement| placement.map(player)).collect();
    }
    Ok(background)
}
