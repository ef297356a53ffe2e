//! The reader's own solution and its limits, as `judge` and `stress` take them.

use crate::show::{self, BAD, BOLD};
use crate::units::{kilobytes, running_time};
use anyhow::Result;
use frontier_judge::compile::Compiled;
use frontier_judge::languages::{Allowance, Language};
use frontier_judge::runner::Limits;
use frontier_judge::submission::Submission;
use frontier_judge::verdict::Verdict;
use frontier_jury::Problem;
use serde::Serialize;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

#[derive(clap::Args)]
pub struct Entrant {
    /// Your solution as a file in C++, C, Rust, Pascal, Java or Python
    pub file: Option<PathBuf>,
    /// Or as any command, which no shell sees
    #[arg(last = true, conflicts_with = "file")]
    command: Vec<OsString>,
    /// CPU time per case in place of the problem's, such as 2.5 or 500ms
    #[arg(long, value_name = "SECONDS", value_parser = running_time)]
    time_limit: Option<Duration>,
    /// Memory in place of the problem's, such as 256 or 1GB
    #[arg(long, value_name = "MB", value_parser = kilobytes)]
    memory_limit: Option<u64>,
}

impl Entrant {
    /// Nothing if neither a file nor a command was given.
    pub fn compile(&self, problem: &'static Problem) -> Result<Option<Compiled<Submission>>> {
        Ok(match (&self.file, self.command.split_first()) {
            (Some(file), _) => Some(build(file, problem, self.memory_limit)?),
            (None, command) => command.map(|(path, rest)| Ok(Submission::command(path, rest))),
        })
    }

    pub fn limits(&self, problem: &Problem, submission: Option<&Submission>) -> Limits {
        let usual = submission.map_or(Limits::of(problem), |it| it.limits(problem));
        Limits {
            time: self.time_limit.unwrap_or(usual.time),
            memory_kb: self.memory_limit.unwrap_or(usual.memory_kb),
        }
    }

    /// Says what a slow language gets, where no option replaces that.
    pub fn allowance(&self, submission: &Submission) -> Option<String> {
        let Language { name, allowance, .. } = submission.language?;
        let Allowance { times_the_time, times_the_memory, more_memory_mb, origin } =
            allowance.as_ref()?;
        let time = format!("{times_the_time} times the time");
        let memory = format!("{times_the_memory} times the memory plus {more_memory_mb} MB");
        let time = self.time_limit.is_none().then_some(time);
        let memory = self.memory_limit.is_none().then_some(memory);
        let parts =
            time.into_iter().chain(memory).reduce(|time, memory| time + " and " + &memory)?;
        Some(format!("{name} gets {parts} ({origin})"))
    }
}

pub fn build(
    file: &Path,
    problem: &'static Problem,
    memory_kb: Option<u64>,
) -> frontier_judge::Result<Compiled<Submission>> {
    let memory_kb = memory_kb.unwrap_or(problem.info.memory_limit_kb);
    match crate::standalone(file)? {
        Ok(file) => Submission::compile(&file, problem, memory_kb),
        Err(words) => Ok(Err(words)),
    }
}

/// What is said after the verdict.
#[derive(Default, Serialize)]
pub struct Notes {
    cause: Option<String>,
    warnings: Vec<String>,
    remarks: Vec<String>,
}

impl Notes {
    pub fn on(entry: &Submission, failures: &[(Verdict, &[u8])], limits: Limits) -> Result<Self> {
        let (warnings, remarks) = (entry.findings.warnings.clone(), entry.findings.remarks.clone());
        Ok(Notes { cause: entry.explain(failures, limits)?, warnings, remarks })
    }

    pub fn text(&self) -> String {
        let Notes { cause, warnings, remarks } = self;
        let mut text = String::new();
        let kinds = [("cause", cause.as_slice()), ("compiler", warnings), ("remark", remarks)];
        for (kind, notes) in kinds {
            for note in notes {
                text += &format!("\n{BOLD}{kind}:{BOLD:#} {}", show::printable(note));
            }
        }
        text.extend((!text.is_empty()).then_some('\n'));
        text
    }
}

/// Gives the command's result, which is that not all is well.
pub fn report_compile_error(problem: &Problem, words: &str, json: bool) -> Result<bool> {
    let said = show::indent(&show::block("the compiler says", words), 5);
    match json {
        true => show::json(&serde_json::json!({
            "problem": problem.name, "passed": false, "verdict": "CE", "compiler_output": words,
        }))?,
        false => show::print(format!("{BAD}CE{BAD:#}   it does not compile\n{said}"))?,
    }
    Ok(false)
}
