//! Rules that two or more problems share.

pub mod eight;
pub mod jugs;
pub mod knight;
pub mod rings;
pub mod adjacency;
pub mod knight;
pub mod leapfrog;
pub mod routes;
