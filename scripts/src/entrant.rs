//! The reader's own solution and its limits, as `judge` and `stress` take them.

use crate::compile::{self, Compiled};
use crate::runner::{Limits, Program};
use crate::show::{self, BAD};
use anyhow::Result;
use frontier_jury::Problem;
use std::ffi::OsString;
use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

#[derive(clap::Args)]
pub struct Entrant {
    /// Your solution as a .cpp, .c, .rs or .py file
    pub file: Option<PathBuf>,
    /// Or as any command, which no shell sees
    #[arg(last = true, conflicts_with = "file")]
    command: Vec<OsString>,
    /// CPU time per case in place of the problem's, such as 2.5 or 500ms
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// Memory in place of the problem's, such as 256 or 1GB
    #[arg(long, value_name = "MB", value_parser = kilobytes)]
    memory_limit: Option<u64>,
}

impl Entrant {
    /// Nothing if neither a file nor a command was given.
    pub fn compile(&self) -> Result<Option<Compiled>> {
        match (&self.file, self.command.split_first()) {
            (Some(file), _) => compile::file(file).map(Some),
            (None, Some((path, rest))) => Ok(Some(Ok(Program::new(path).arguments(rest)))),
            (None, None) => Ok(None),
        }
    }

    pub fn limits(&self, problem: &Problem) -> Limits {
        let Limits { time, memory_kb } = Limits::of(problem);
        Limits {
            time: self.time_limit.unwrap_or(time),
            memory_kb: self.memory_limit.unwrap_or(memory_kb),
        }
    }
}

pub fn report_compile_error(problem: &Problem, words: &str, json: bool) -> Result<()> {
    if json {
        return show::json(&serde_json::json!({
            "problem": problem.name, "passed": false, "verdict": "CE", "compiler_output": words,
        }));
    }
    let words = show::indent(&show::block("the compiler says", words.as_bytes()), 5);
    Ok(write!(anstream::stdout(), "{BAD}CE{BAD:#}   it does not compile\n{words}")?)
}

pub fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = amount(text, &[("ms", 0.001), ("s", 1.0), ("", 1.0)]);
    let sensible = seconds.filter(|seconds| (0.001..=86_400.0).contains(seconds));
    sensible.map(Duration::from_secs_f64).ok_or("expected from 0.001 to 86400 seconds".into())
}

fn kilobytes(text: &str) -> Result<u64, String> {
    let (mb, gb) = (1024.0, 1024.0 * 1024.0);
    let kb = amount(text, &[("kb", 1.0), ("mb", mb), ("m", mb), ("gb", gb), ("g", gb), ("", mb)]);
    let sensible = kb.filter(|kb| (mb..=1024.0 * gb).contains(kb));
    sensible.map(|kb| kb as u64).ok_or("expected from 1 to 1048576 megabytes".into())
}

fn amount(text: &str, units: &[(&str, f64)]) -> Option<f64> {
    let text = text.to_lowercase();
    units.iter().find_map(|(unit, worth)| {
        Some(text.strip_suffix(unit)?.trim().parse::<f64>().ok()? * worth)
    })
}
