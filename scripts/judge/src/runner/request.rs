//! What the launcher is asked, and what it answers.

use frontier_jury::Problem;
use serde::{Deserialize, Serialize};
use std::ffi::{OsStr, OsString};
use std::process::Command;
use std::time::Duration;

/// A command and its arguments, which no shell ever sees.
#[derive(Clone, Deserialize, Serialize)]
pub struct Program {
    path: OsString,
    arguments: Vec<OsString>,
    /// Changes to the environment. A variable without a value is removed.
    variables: Vec<(OsString, Option<OsString>)>,
    folder: Option<OsString>,
}

impl Program {
    pub fn new(path: impl AsRef<OsStr>) -> Self {
        Program::from(&Command::new(path))
    }

    pub fn arguments(mut self, more: impl IntoIterator<Item: Into<OsString>>) -> Self {
        self.arguments.extend(more.into_iter().map(Into::into));
        self
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.path);
        command.args(&self.arguments);
        for (name, value) in &self.variables {
            match value {
                Some(value) => command.env(name, value),
                None => command.env_remove(name),
            };
        }
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        command
    }
}

impl From<&Command> for Program {
    fn from(command: &Command) -> Self {
        let variables =
            command.get_envs().map(|(name, value)| (name.into(), value.map(Into::into)));
        Program {
            path: command.get_program().into(),
            arguments: command.get_args().map(Into::into).collect(),
            variables: variables.collect(),
            folder: command.get_current_dir().map(Into::into),
        }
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

    /// Room for deep recursion, as on most judges, yet an endless one crashes before it is MLE.
    pub fn stack_bytes(&self) -> u64 {
        self.memory_kb * 768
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

impl Run {
    pub fn succeeded(&self) -> bool {
        self.ending == Ending::Exit(0)
    }

    pub fn cpu_ms(&self) -> f64 {
        self.cpu.as_micros() as f64 / 1000.0
    }
}

/// Where standard error goes.
#[derive(Deserialize, Serialize)]
pub enum Errors {
    /// Its end is kept in [`Run::stderr`]. This is for a program that is judged or timed.
    Tail,
    File(OsString),
    Shown,
}

#[derive(Deserialize, Serialize)]
pub struct Request {
    pub program: Program,
    pub limits: Limits,
    pub most_output: u64,
    pub input: OsString,
    pub output: OsString,
    pub errors: Errors,
}
