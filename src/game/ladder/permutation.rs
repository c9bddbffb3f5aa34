//! Permutations.

/// Turns "which value is at each place" into "at which place each value is".
pub fn invert(order: &[usize]) -> Vec<usize> {
    let mut places = vec![0; order.len()];
    for (place, &value) in order.iter().enumerate() {
        places[value] = place;
    }
    places
}
