//! `frontier run`: our solution, on standard input or a file.

use crate::{files, names, ours, show};
use anyhow::{Context, Result};
use frontier_project::Project;
use std::os::unix::process::CommandExt;
use std::path::PathBuf;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  echo a1 h8 | frontier run poj2243")]
pub struct Args {
    /// A name or its prefix
    problem: String,
    /// The input; standard input if it is absent or -
    file: Option<PathBuf>,
}

pub fn run(args: Args) -> Result<bool> {
    let problem = names::find(&args.problem)?;
    let mut command = ours::programs(&Project::find(), &[problem])?.remove(0).command();
    match files::open(args.file.as_deref())? {
        Some(file) => _ = command.stdin(file),
        None => show::prompt(problem.name),
    }
    Err(command.exec()).context("cannot start the solution")
}
