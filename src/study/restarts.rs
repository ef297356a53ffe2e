//! Repeated search (重复式搜索): a depth-first search in random order that is soon abandoned and
//! begun afresh, each time with twice the allowance. One unlucky turn cannot hold it for long.
//!
//! - Complete: yes in a finite space, once the allowance covers it.
//! - Shortest: no.
//! - Time: the abandoned rounds together get less than the last. Memory: that of one round.

use super::dfs::{dive, Limits};
use super::dice::Dice;
use super::{Failure, Outcome, Probe};
use crate::search::Space;

/// ```
/// use frontier::{puzzle::knight::Trip, study::{restarts, Probe}};
/// let trip = Trip { side: 8, from: (0, 0), to: (7, 7) };
/// let run = |seed| restarts::search(&trip, &mut Probe::default(), seed).unwrap().states;
/// assert_eq!(run(1), run(1));
/// assert_ne!(run(1), run(2));
/// ```
pub fn search<S: Space>(space: &S, probe: &mut Probe<S>, seed: u64) -> Outcome<S> {
    let (mut dice, mut expansions) = (Dice(seed), 4);
    loop {
        probe.begin(space.start(), Some(expansions as u64));
        match dive(space, probe, Limits { expansions, dice: Some(&mut dice), ..Limits::NONE }) {
            Err(Failure::GaveUp(_)) => expansions *= 2,
            outcome => return outcome,
        }
    }
}
