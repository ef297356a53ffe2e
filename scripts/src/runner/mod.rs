//! Runs a program on one input under limits, and measures it. This is not a sandbox.
//!
//! The system charges a new process with the memory of the one that started it, and the tool is
//! large. So programs are started by a [`launcher`]: a fresh copy of the tool that does nothing
//! else. When its line to the tool closes, however the tool ended, it kills all that it started.

pub mod launcher;
mod session;
mod tree;

pub use session::{end, scratch};

use anyhow::{Context, Result};
use frontier_jury::Problem;
use serde::{Deserialize, Serialize};
use std::ffi::OsString;
use std::io::{Read, Write};
use std::time::Duration;
use tempfile::NamedTempFile;

/// A command and its arguments, which no shell ever sees.
#[derive(Clone, Deserialize, Serialize)]
pub struct Program {
    path: OsString,
    arguments: Vec<OsString>,
}

impl Program {
    pub fn new(path: impl Into<OsString>) -> Self {
        Program { path: path.into(), arguments: Vec::new() }
    }

    pub fn arguments(mut self, more: impl IntoIterator<Item: Into<OsString>>) -> Self {
        self.arguments.extend(more.into_iter().map(Into::into));
        self
    }

    pub fn command(&self) -> std::process::Command {
        let mut command = std::process::Command::new(&self.path);
        command.args(&self.arguments);
        command
    }
}

#[derive(Clone, Copy, Deserialize, Serialize)]
pub struct Limits {
    /// CPU time, user and system, of the program and its children.
    pub time: Duration,
    /// Resident memory.
    pub memory_kb: u64,
}

impl Limits {
    pub fn of(problem: &Problem) -> Self {
        let time = Duration::from_millis(problem.info.time_limit_ms);
        Limits { time, memory_kb: problem.info.memory_limit_kb }
    }

    /// The wall-clock cap. Only time asleep counts, so that a busy machine fails nobody.
    pub fn sleep(&self) -> Duration {
        self.time + Duration::from_secs(1)
    }
}

/// How a run ended. A limit that was passed outranks the exit status.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub enum Ending {
    Exit(i32),
    Signal(i32),
    OutOfTime,
    Asleep,
    OutOfMemory,
    TooMuchOutput,
}

#[derive(Deserialize, Serialize)]
pub struct Run {
    pub ending: Ending,
    pub cpu: Duration,
    pub asleep: Duration,
    pub memory_kb: u64,
    /// Only its last few kilobytes.
    pub stderr: String,
    #[serde(skip)]
    pub stdout: Vec<u8>,
}

#[derive(Deserialize, Serialize)]
struct Request {
    program: Program,
    limits: Limits,
    most_output: u64,
    input: OsString,
    output: OsString,
}

/// Runs `program`, which may write `most_output` bytes. Any number of threads may call this.
pub fn run(program: &Program, input: &[u8], limits: Limits, most_output: u64) -> Result<Run> {
    let folder = scratch()?;
    let temporary = || NamedTempFile::new_in(&folder).context("cannot make a temporary file");
    let (mut input_file, output_file) = (temporary()?, temporary()?);
    input_file.write_all(input).context("cannot write a temporary file")?;
    let mut run = session::ask(&Request {
        program: program.clone(),
        limits,
        most_output,
        input: input_file.path().into(),
        output: output_file.path().into(),
    })?;
    output_file.as_file().take(most_output).read_to_end(&mut run.stdout)?;
    Ok(run)
}
