//! What the juries of twin problems share.

pub mod jugs;
pub mod knight;
pub mod search;
pub mod sliding;
