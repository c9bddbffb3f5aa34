//! Forfeits: a winner changes prizes with the next in line, and nobody else moves.

use super::recipe::Recipe;
use super::rules::RuleError;

/// Changes `places`, which has each rail's place among the prizes.
pub fn pass_on(recipe: &Recipe, ranking: &[usize], places: &mut [usize]) -> Result<(), RuleError> {
    let is_blank = |place: usize| recipe.prizes().at(place).is_blank();
    let in_line: Vec<usize> =
        ranking.iter().copied().filter(|&rail| is_blank(places[rail])).collect();
    let forfeits = &recipe.exceptions().forfeits;
    for (number, (name, rail)) in forfeits.iter().zip(recipe.rails_of(forfeits)).enumerate() {
        if is_blank(places[rail]) {
            return Err(RuleError::NotAWinner(name.clone()));
        }
        let heir = in_line.get(number).ok_or_else(|| RuleError::NoReserve(name.clone()))?;
        places.swap(rail, *heir);
    }
    Ok(())
}
