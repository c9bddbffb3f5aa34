//! What a draw's rules need to know about its players, and no more.

use std::collections::HashSet;

use super::error::PlayError;
use crate::game::group::{MemberId, Members, Standing};
use crate::game::ladder::{Background, Recipe, Switch, Values};
use crate::game::names::Name;
use crate::game::profiles::Profiles;

/// `earlier` is how the routine stands before the draw, if it is a group's.
pub fn of(
    recipe: &Recipe,
    profiles: &Profiles,
    earlier: Option<(&Members, &Standing)>,
) -> Result<Background, PlayError> {
    let mut background = Background::default();
    for heading in recipe.rules().columns() {
        let column = profiles.column(&heading).map_err(PlayError::Column)?;
        // Judged on everyone, so that a day's absences never decide it.
        if !Values::can_be_balanced(&column.cells) {
            return Err(PlayError::AllDifferent(column.heading.clone()));
        }
        let cells = profiles.cells_for(column, recipe.names()).cells;
        background.columns.push(Values::new(recipe.names(), &cells));
    }
    if let Some((members, standing)) = earlier.filter(|_| recipe.rules().is_on(Switch::Fresh)) {
        let players: HashSet<&Name> = recipe.names().as_slice().iter().collect();
        let name = members.past_name_finder();
        let player = |id: &MemberId| name(id).filter(|name| players.contains(name));
        let past = standing.past.iter().filter(|past| past.bears_on(recipe.prizes()));
        background.past = past.map(|placement| placement.map(player)).collect();
    }
    Ok(background)
}
