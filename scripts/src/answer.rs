//! `frontier answer`: what the jury's slow reference says, for instance to make a `.out` file.

use crate::names;
use anyhow::{Context, Result};
use frontier_jury::Standing;
use std::fs;
use std::io::{stdin, stdout, Read, Write};
use std::path::PathBuf;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  frontier answer poj2243 corner.in > corner.out")]
pub struct Args {
    /// A name or its prefix
    problem: String,
    /// The input; standard input if it is absent or -
    file: Option<PathBuf>,
}

/// More than any statement allows.
const MOST_BYTES: u64 = 64 << 20;

pub fn run(args: Args) -> Result<bool> {
    let problem = names::find(&args.problem)?;
    let source: Box<dyn Read> = match args.file.filter(|file| file != "-") {
        Some(file) => Box::new(
            fs::File::open(&file).with_context(|| format!("cannot read {}", file.display()))?,
        ),
        None => Box::new(stdin()),
    };
    let mut input = Vec::new();
    source.take(MOST_BYTES + 1).read_to_end(&mut input).context("cannot read the input")?;
    anyhow::ensure!(input.len() as u64 <= MOST_BYTES, "the input is over {} MB", MOST_BYTES >> 20);

    let standing = problem.standing(&input);
    if let Standing::Beyond(why) = &standing {
        eprintln!("warning: the input breaks the statement: {}", why.escape_debug());
    }
    stdout().write_all(problem.reference(&input).as_bytes())?;
    if let Standing::Bad(why) = &standing {
        anyhow::bail!("bad input: {}; the cases before it are answered", why.escape_debug());
    }
    Ok(true)
}
