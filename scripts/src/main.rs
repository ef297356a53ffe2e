//! `frontier`, the tool around the solutions. Each command is a module with `Args` and `run`.

mod cache;
mod cases;
mod check;
mod list;
mod names;
mod project;
mod release;
mod runner;
mod show;
mod solutions;
mod study;
mod verdict;

use clap::Parser;
use std::io::ErrorKind;
use std::process::ExitCode;

/// Learn, check and submit state-space search.
#[derive(Parser)]
#[command(name = "frontier", version)]
enum Command {
    /// List the problems
    List(list::Args),
    /// Run every search strategy on one case, and count what each costs
    Compare(study::compare::Args),
    /// Judge our solutions on all their cases, under each problem's limits
    Check(check::Args),
}

/// Exits with 0 when all is well, 1 when something was judged and failed, 2 when it could not run.
fn main() -> ExitCode {
    if std::env::args_os().nth(1).is_some_and(|first| first == runner::launcher::ARGUMENT) {
        return runner::launcher::serve().map_or(ExitCode::from(2), |()| ExitCode::SUCCESS);
    }
    let all_well = match Command::parse() {
        Command::List(args) => list::run(args),
        Command::Compare(args) => study::compare::run(args),
        Command::Check(args) => check::run(args),
    };
    runner::end();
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
