//! Judges programs against the jury. It returns values, and the command line prints them.
//!
//! A binary that uses this crate must also serve as the [`runner::launcher`].

pub mod cache;
pub mod cases;
pub mod compile;
mod error;
pub mod grade;
pub mod languages;
pub mod release;
pub mod runner;
mod sanitizer;
pub mod stress;
pub mod submission;
mod system;
pub mod timing;
pub mod verdict;

pub use error::{Error, Result};

fn pattern(text: &str) -> regex_lite::Regex {
    regex_lite::Regex::new(text).expect("our patterns are valid")
}
