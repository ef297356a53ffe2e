//! How many states lie at each depth: what a breadth-first search will cost.

use super::watched::Watched;
use super::{Failure, Probe};
use crate::search::{bfs, Space};
use crate::Bump;

/// The number of states at each depth from the start, goal or no goal, and the budget that ran
/// out, if one did. Only whole layers are listed.
pub fn layers<S: Space>(space: &S, probe: &mut Probe<S>) -> (Vec<u64>, Option<Failure>) {
    let watched = Watched::new(space, probe, false);
    let (mut counts, mut whole) = (Vec::new(), 0);
    bfs::explore(&watched, watched.seen_set(), &Bump::new(), |_, depth| {
        let depth = depth as usize;
        // A layer is whole if the one before was expanded to its end.
        if watched.stopped().is_none() {
            whole = depth + 1;
            counts.resize(whole, 0);
        }
        if depth < whole {
            counts[depth] += 1;
        }
        depth >= whole
    });
    (counts, watched.stopped())
}
