//! Permutations.

/// Turns "which value is at each place" into "at which place each value is".
pub fn invert(order: &[usize]) -> Vec<usize> {
    let mut places = vec![0; order.len()];
    order.iter().enumerate().for_each(|(place, &value)| places[value] = place);
    places
}
