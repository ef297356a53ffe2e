//! `frontier`, the tool around the solutions. Each command is a module with `Args` and `run`.

mod list;
mod names;
mod project;
mod solutions;

use clap::Parser;
use std::io::ErrorKind;
use std::process::ExitCode;

/// Learn, check and submit state-space search.
#[derive(Parser)]
#[command(name = "frontier", version)]
enum Command {
    /// List the problems
    List(list::Args),
}

/// Exits with 0 when all is well, 1 when something was judged and failed, 2 when it could not run.
fn main() -> ExitCode {
    let all_well = match Command::parse() {
        Command::List(args) => list::run(args),
    };
    match all_well {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) => {
            let cause = error.root_cause().downcast_ref::<std::io::Error>();
            if cause.is_none_or(|cause| cause.kind() != ErrorKind::BrokenPipe) {
                eprintln!("error: {error:#}");
            }
            ExitCode::from(2)
        }
    }
}
