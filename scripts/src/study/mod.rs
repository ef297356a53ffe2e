//! Studying a problem through the `Space` of its solution: `compare`, `trace`, `layers` and
//! `encodings`, and the same as data for the page.
//!
//! [`with_case`] reads an input with the solution's own parser and lends one [`Case`] of it:
//!
//! ```ignore
//! let (rows, trace) = study::with_case("poj2243_knight_moves", &b"a1 h8"[..], 1, |case| {
//!     let plan = Plan::default();
//!     (case.compare(plan), case.trace(Strategy::Bfs, plan, Keep { steps: 200, nodes: 2000 }))
//! })?.value;
//! ```
//!
//! With no time limit in the plan, all but the `seconds` of a [`Row`] is the same on every run.

mod case;
pub mod compare;
pub mod encodings;
mod erased;
pub mod layers;
mod load;
pub mod options;
mod packed;
pub mod record;
mod stopwatch;
mod table;
mod task;
pub mod trace;
mod transcript;
pub mod views;

pub use case::{Case, Layers, Plan, Row};
pub use load::with_case;
