//! Iterative-deepening A* (迭代加深 A*, IDA*).
//!
//! Complete, and cheapest if the estimate never overestimates. Each round searches depth-first
//! and turns back where cost so far plus estimate exceeds a bound; the next round raises the bound
//! to the least sum that was turned back. It remembers only the current path, so it needs almost
//! no memory, and pays by visiting a state again on every way that leads to it.

use super::{Path, Space};

/// Of the cheapest paths, the first in the order in which the space lists its moves.
///
/// ```
/// use frontier::{puzzle::knight::Trip, search::ida_star};
/// let trip = Trip { side: 8, from: (0, 0), to: (7, 7) };
/// assert_eq!(ida_star::path(&trip).unwrap().moves.len(), 6);
/// ```
pub fn path<S: Space>(space: &S) -> Option<Path<S>> {
    let path = Path { states: vec![space.start()], moves: Vec::new() };
    let mut round = Round { space, path, bound: 0, next_bound: 0 };
    round.next_bound = space.estimate(space.start()).unwrap_or(0);
    while round.next_bound != u64::MAX {
        round.bound = std::mem::replace(&mut round.next_bound, u64::MAX);
        if round.reaches_goal(space.start(), 0) {
            return Some(round.path);
        }
    }
    None
}

struct Round<'a, S: Space> {
    space: &'a S,
    path: Path<S>,
    bound: u64,
    next_bound: u64,
}

impl<S: Space> Round<'_, S> {
    /// Extends the path, which ends at `state`, to a goal; or leaves it as it was.
    fn reaches_goal(&mut self, state: S::State, spent: u64) -> bool {
        let space = self.space;
        let before = self.path.states.iter().rev().nth(1).copied();
        let mut found = space.is_goal(state);
        space.moves(state, |step, next| {
            if found || Some(next) == before {
                return;
            }
            let spent = spent + space.cost(state, step);
            let least = spent + space.estimate(next).unwrap_or(0);
            if least > self.bound {
                self.next_bound = self.next_bound.min(least);
            } else if !self.path.states.contains(&next) {
                self.path.states.push(next);
                self.path.moves.push(step);
                found = self.reaches_goal(next, spent);
                if !found {
                    self.path.states.pop();
                    self.path.moves.pop();
                }
            }
        });
        found
    }
}
