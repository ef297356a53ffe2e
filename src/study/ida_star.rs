//! IDA* (迭代加深 A*): iterative deepening on f = g + h. Each round's bound is the least f that
//! the round before had to cut.
//!
//! - Complete: yes, though to prove that there is no path it must try every path.
//! - Shortest: yes, in cost, if the estimate is never too high.
//! - Time: every path whose f stays within the answer. Memory: b·d.

use super::backtrack::{deepen, Measure};
use super::{needs_estimate, Outcome, Probe};
use crate::search::Space;

/// ```
/// use frontier::{puzzle::knight::Trip, study::{ida_star, Probe}};
/// let trip = Trip { side: 8, from: (0, 0), to: (7, 7) };
/// let path = ida_star::search(&trip, &mut Probe::default()).unwrap();
/// assert_eq!(path.moves.len(), 6);
/// ```
pub fn search<S: Space>(space: &S, probe: &mut Probe<S>) -> Outcome<S> {
    needs_estimate(space)?;
    deepen(space, probe, Measure::CostAndEstimate, space.estimate(space.start()).unwrap_or(0))
}
