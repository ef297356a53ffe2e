//! The lectures' twelve strategies over any [`Space`], counted, traced and held to a budget.
//!
//! Nothing here goes into a submission. Each strategy is a function of a space and a [`Probe`];
//! [`Strategy`] picks one by name.

pub mod a_star;
mod backtrack;
pub mod beam;
pub mod bfs;
pub mod bidirectional;
pub mod depth_limited;
pub mod dfs;
mod dice;
pub mod ida_star;
pub mod iterative_broadening;
pub mod iterative_deepening;
mod layers;
mod probe;
pub mod random;
pub mod restarts;
mod strategy;
mod tree;
pub mod uniform_cost;
mod watched;

pub use self::layers::layers;
pub use self::probe::{Budget, Counts, Event, Fate, Probe, Resource, Side};
pub use self::strategy::{Order, Settings, Strategy};
use crate::search::{seen::MultiplyHasher, Path, Space};
use std::hash::BuildHasherDefault;

pub type Outcome<S> = Result<Path<S>, Failure>;

/// Why a search ended without a path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    /// It has proved that there is none.
    NoSolution,
    Budget(Resource),
    /// It left part of the space unsearched, for this reason, so a path may still exist.
    GaveUp(&'static str),
    /// The space lacks this, and the strategy needs it.
    NotApplicable(&'static str),
}

type FastHash = BuildHasherDefault<MultiplyHasher>;

fn needs_estimate<S: Space>(space: &S) -> Result<(), Failure> {
    space.estimate(space.start()).map(drop).ok_or(Failure::NotApplicable("no heuristic"))
}
