//! The textbook breadth-first search that most references use.

use std::collections::{HashMap, VecDeque};
use std::hash::Hash;

/// The states from `start` to a goal along the first shortest path in the order of `neighbours`.
pub fn shortest_path<State: Clone + Eq + Hash, Next: IntoIterator<Item = State>>(
    start: State,
    neighbours: impl Fn(&State) -> Next,
    is_goal: impl Fn(&State) -> bool,
) -> Option<Vec<State>> {
    let mut parents = HashMap::from([(start.clone(), None)]);
    let mut queue = VecDeque::from([start]);
    while let Some(state) = queue.pop_front() {
        if is_goal(&state) {
            let back = std::iter::successors(Some(state), |state| parents[state].clone());
            let mut path: Vec<State> = back.collect();
            path.reverse();
            return Some(path);
        }
        for next in neighbours(&state) {
            parents.entry(next.clone()).or_insert_with(|| {
                queue.push_back(next);
                Some(state.clone())
            });
        }
    }
    None
}
