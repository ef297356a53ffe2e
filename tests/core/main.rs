//! The core against the standard library and against plain search.

mod cantor;
mod io;
mod queue;
mod search;
