//! Every solution, compiled into the tool as a module of its own name.

// Each has a `main` that nothing here calls, and tests a feature of its own package.
#![allow(dead_code, unexpected_cfgs)]
#![allow(
    clippy::all,
    reason = "their own package lints them, for the older compiler that it needs"
)]

use frontier::{Input, Output, Result};

include!(concat!(env!("OUT_DIR"), "/solutions.rs"));
pub(crate) use with_every_solution;

pub type Solve = fn(&mut Input, &mut Output) -> Result<()>;

pub fn solver(problem: &str) -> Option<Solve> {
    macro_rules! choose {
        ($($name:ident)*) => {
            match problem {
                $(stringify!($name) => Some($name::solve),)*
                _ => None,
            }
        };
    }
    with_every_solution!(choose)
}
