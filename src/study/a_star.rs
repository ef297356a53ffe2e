//! A* (A* 算法, 启发式搜索): uniform-cost search on f = g + h, the cost so far plus an estimate of
//! the rest.
//!
//! - Complete: yes.
//! - Shortest: yes, in cost, if the estimate is never too high. A closed state is opened again
//!   when a cheaper way reaches it.
//! - Time and memory: every state whose f is below the answer. The better h, the fewer.

use super::uniform_cost::best_first;
use super::{needs_estimate, Outcome, Probe};
use crate::search::Space;

/// ```
/// use frontier::{puzzle::knight::Trip, study::{a_star, Probe}};
/// let trip = Trip { side: 8, from: (0, 0), to: (7, 7) };
/// let mut probe = Probe::default();
/// assert_eq!(a_star::search(&trip, &mut probe).unwrap().moves.len(), 6);
/// assert!(probe.counts().expanded < 20);
/// ```
pub fn search<S: Space>(space: &S, probe: &mut Probe<S>) -> Outcome<S> {
    needs_estimate(space)?;
    best_first(space, probe, &|state| space.estimate(state).unwrap_or(0))
}
