//! The core against the standard library and against plain search.

mod cantor;
mod grid;
mod io;
mod queue;
mod rows;
mod search;
