//! Breadth-first search (广度优先搜索): the core's own, counted.
//!
//! - Complete: yes.
//! - Shortest: yes, in moves.
//! - Time and memory: every state nearer than the goal, about bᵈ for b moves and depth d.

use super::watched::Watched;
use super::{Outcome, Probe};
use crate::search::{bfs, Space};
use crate::Bump;

/// ```
/// use frontier::{puzzle::knight::Trip, study::{bfs, Probe}};
/// let trip = Trip { side: 8, from: (0, 0), to: (7, 7) };
/// let mut probe = Probe::default();
/// assert_eq!(bfs::search(&trip, &mut probe).unwrap().moves.len(), 6);
/// assert!(probe.counts().expanded < 64);
/// ```
pub fn search<S: Space>(space: &S, probe: &mut Probe<S>) -> Outcome<S> {
    let watched = Watched::new(space, probe, true);
    watched.outcome(bfs::path(&watched, watched.seen_set(), &Bump::new()))
}
