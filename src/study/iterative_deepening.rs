//! Iterative deepening (迭代加深搜索): depth-limited search with the limits 0, 1, 2, ...
//!
//! - Complete: yes, though to prove that there is no path it must try every path.
//! - Shortest: yes, in moves: the round before found nothing.
//! - Time: about bᵈ paths, most of them in the last round. Memory: b·d.

use super::backtrack::{deepen, Measure};
use super::{Outcome, Probe};
use crate::search::Space;

/// ```
/// use frontier::{puzzle::knight::Trip, study::{iterative_deepening, Probe}};
/// let trip = Trip { side: 8, from: (0, 0), to: (7, 7) };
/// let mut probe = Probe::default();
/// assert_eq!(iterative_deepening::search(&trip, &mut probe).unwrap().moves.len(), 6);
/// assert!(probe.counts().expanded > 64, "it expands squares again and again");
/// ```
pub fn search<S: Space>(space: &S, probe: &mut Probe<S>) -> Outcome<S> {
    deepen(space, probe, Measure::Depth, 0)
}
