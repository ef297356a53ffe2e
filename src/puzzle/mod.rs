//! Rules that two or more problems share.

pub mod jugs;
pub mod knight;
pub mod rings;
