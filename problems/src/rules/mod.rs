//! What the juries of twin problems share.

pub mod eight;
pub mod jugs;
pub mod knight;
pub mod layers;
pub mod magic_squares;
pub mod search;
pub mod sliding;
