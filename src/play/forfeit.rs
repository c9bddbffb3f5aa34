//! Who inherits the prize that a winner gives up.

use std::collections::HashSet;

use super::counted::bring_back;
use super::error::PlayError;
use super::line_up::{LineUp, Meeting};
use super::setup::DrawSetup;
use crate::game::ladder::{Draw, RuleError, Switch};
use crate::game::names::Name;
use crate::game::seed::Seed;

/// The group's own copy of a draw. `None` without a group.
pub fn counted(line_up: &LineUp, seed: &Seed) -> Result<Option<Draw>, PlayError> {
    let Some(Meeting { group, routine, .. }) = &line_up.meeting else { return Ok(None) };
    let routine = group.routine(routine.as_ref());
    let counted = routine.ledger.find(seed).ok_or_else(|| PlayError::NotCounted(seed.clone()))?;
    Ok(Some(bring_back(group, &routine, counted)?))
}

/// The counted draw of this seed, and the players whom the set-up names as giving up.
pub fn by_name(
    line_up: &LineUp,
    setup: &DrawSetup,
    seed: Seed,
) -> Result<(Draw, Vec<usize>), PlayError> {
    let counted = counted(line_up, &seed)?.filter(|counted| setup.describes(counted.recipe()));
    let counted = counted.ok_or(PlayError::OtherPrizes(seed))?;
    let players = setup.exceptions.forfeits.iter().map(|name| counted.names().find(name.as_str()));
    let players = players.collect::<Result<_, _>>()?;
    Ok((counted, players))
}

/// Those who have had their turn in the round of this draw, if it went by turns.
fn had_turn(line_up: &LineUp, draw: &Draw) -> HashSet<Name> {
    match &line_up.meeting {
        Some(Meeting { group, routine, .. }) if draw.recipe().rules().is_on(Switch::NoRepeat) => {
            let turns = group.routine(routine.as_ref()).ledger.turns_around(draw.seed());
            turns.iter().filter_map(group.members().name_finder()).collect()
        }
        _ => HashSet::new(),
    }
}

/// The draw after these `players` have given up. A forfeit that it has already changes nothing, so
/// a command can be repeated.
pub fn amended(line_up: &LineUp, counted: &Draw, players: &[usize]) -> Result<Draw, RuleError> {
    let present = line_up.present()?;
    let had_turn = had_turn(line_up, counted);
    let can_inherit: HashSet<&Name> =
        present.as_slice().iter().filter(|name| !had_turn.contains(name)).collect();
    let mut draw = counted.clone();
    for &player in players {
        let mut leaving = Some(player).filter(|&player| !draw.has_forfeited(player));
        // An heir who cannot inherit hands the prize on at once.
        while let Some(holder) = leaving {
            let heir = draw.reserves().next();
            draw = draw.forfeited_by(holder).map_err(|error| match error {
                RuleError::NoReserve(_) => RuleError::NoReserve(counted.name(player).clone()),
                other => other,
            })?;
            leaving = heir.filter(|&heir| !can_inherit.contains(draw.name(heir)));
        }
    }
    Ok(draw)
}

/// Those who gave a prize up, without the heirs who were passed over for having had their turn.
pub fn leavers(line_up: &LineUp, draw: &Draw) -> Vec<Name> {
    let had_turn = had_turn(line_up, draw);
    let mut leavers = draw.recipe().exceptions().forfeits.clone();
    leavers.retain(|name| !had_turn.contains(name));
    leavers
}
