//! `frontier list`: the problems at a glance.

use anyhow::Result;
use frontier_jury::problems;
use std::io::{stdout, Write};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  frontier list")]
pub struct Args {}

pub fn run(_args: Args) -> Result<bool> {
    for problem in problems() {
        writeln!(stdout(), "{:26} {}", problem.name, problem.info.idea)?;
    }
    Ok(true)
}
