//! Rules that two or more problems share.

pub mod knight;
