//! What the juries of twin problems share.

pub mod knight;
pub mod search;
pub mod sliding;
