//! Turns a solution into the one file that a judge takes: Rust that needs no crates, or C.

mod c;
mod error;
mod rust;
mod rustc;
mod solution;
#[cfg(test)]
mod stand_ins;
#[cfg(test)]
mod testing;
mod wasm_to_c;

pub use self::c::{to_c, MOST_C_BYTES};
pub use self::error::{Error, Result};
pub use self::rust::Bundle;
pub use self::rustc::{Rustc, WASM};
pub use self::solution::Solution;
pub use self::wasm_to_c::translate;
