//! A draw that a group has counted, brought back to be shown, saved or amended.

use super::background;
use crate::game::group::{CountedDraw, Group, Routine};
use crate::game::ladder::{Draw, RuleError};

/// The whole draw, worked out again so that its record can be saved. If the group's columns have
/// changed since and give another result, this is the stored result alone.
pub fn bring_back(
    group: &Group,
    routine: &Routine,
    counted: &CountedDraw,
) -> Result<Draw, RuleError> {
    let members = group.members();
    let result = counted.result(members)?;
    if !result.recipe().is_partial() {
        return Ok(result);
    }
    let recipe = counted.recipe(members)?;
    let earlier = routine.ledger.before(&counted.seed);
    let Ok(background) = background::of(&recipe, &members.profiles(), Some((members, &earlier)))
    else {
        return Ok(result);
    };
    let mut recipe = recipe.with_background(background);
    // Only version 2 of the groups kept no date.
    if counted.date.is_none() {
        recipe = recipe.keeping_deal();
    }
    let whole = Draw::new(counted.seed.clone(), recipe).ok();
    Ok(whole.filter(|whole| whole.places() == result.places()).unwrap_or(result))
}
