//! Iterative broadening (迭代加宽搜索): depth-first search in which a node opens only its first
//! new child, then its first two, and so on. An early mistake thus costs less than a whole subtree.
//!
//! - Complete: yes in a finite space, as the last round is a full depth-first search.
//! - Shortest: no.
//! - Time: up to b depth-first searches. Memory: that of one.

use super::dfs::{dive, Limits};
use super::{Failure, Outcome, Probe};
use crate::search::Space;

/// ```
/// use frontier::{puzzle::knight::Trip, study::{iterative_broadening, Probe}};
/// let trip = Trip { side: 8, from: (0, 0), to: (7, 7) };
/// let path = iterative_broadening::search(&trip, &mut Probe::default()).unwrap();
/// assert_eq!(path.states.last(), Some(&(7, 7)));
/// ```
pub fn search<S: Space>(space: &S, probe: &mut Probe<S>) -> Outcome<S> {
    let mut breadth = 1;
    loop {
        probe.begin(space.start(), Some(breadth as u64));
        match dive(space, probe, Limits { breadth, ..Limits::NONE }) {
            Err(Failure::GaveUp(_)) => breadth += 1,
            outcome => return outcome,
        }
    }
}
