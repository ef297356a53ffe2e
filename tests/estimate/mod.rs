//! Holds a space's estimate against the true distances.

use frontier::search::Space;
use std::collections::{HashSet, VecDeque};

/// Walks backwards from the goal through every state that can reach it.
pub fn assert_is_a_lower_bound<S: Space>(space: &S) {
    let goal = space.goal().unwrap();
    let (mut seen, mut queue) = (HashSet::from([goal]), VecDeque::from([(goal, 0)]));
    while let Some((state, distance)) = queue.pop_front() {
        let estimate = space.estimate(state).unwrap();
        assert!(estimate <= distance, "{state:?} is {distance} moves away, not {estimate}");
        space.reverse_moves(state, |before| {
            if seen.insert(before) {
                queue.push_back((before, distance + 1));
            }
        });
    }
}
