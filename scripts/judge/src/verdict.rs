//! Judges one run of a program on one case.

use crate::cases::Case;
use crate::error::Result;
use crate::runner::{self, Ending, Limits, Program, Run};
use crate::system;
use frontier_jury::{Problem, Spacing};
use serde::Serialize;
use std::fmt;
use std::path::PathBuf;
use std::time::Duration;

const NO_FINAL_NEWLINE: &str = "the output has no final newline, and UVa rejects that";

#[derive(Clone, Copy, PartialEq, Eq, Debug, Serialize)]
#[serde(rename_all = "UPPERCASE")]
pub enum Verdict {
    Ac,
    Wa,
    Tle,
    Mle,
    Re,
    Ole,
}

impl fmt::Display for Verdict {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(&format!("{self:?}").to_uppercase())
    }
}

/// What is asked of a program.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Standard {
    /// Ours on our data: exact bytes, shortest answers, and `bad_*` cases refused.
    Exact,
    /// Ours on other people's data: the same, but white space is forgiven.
    Foreign,
    /// What the real judge asks: white space and, where it takes them, longer answers pass.
    Contest,
}

pub struct Judge<'a> {
    pub problem: &'a Problem,
    pub program: &'a Program,
    pub limits: Limits,
    pub standard: Standard,
}

#[derive(Serialize)]
pub struct Judged {
    pub name: String,
    pub verdict: Verdict,
    pub cpu_ms: f64,
    pub memory_kb: u64,
    /// Why it failed, or a remark on an AC.
    pub message: Option<String>,
    /// The end of standard error.
    pub stderr: String,
    /// Where the input can be found.
    pub input_file: Option<PathBuf>,
    /// CPU time and time asleep.
    #[serde(skip)]
    pub duration: Duration,
}

impl Judged {
    pub fn passed(&self) -> bool {
        self.verdict == Verdict::Ac
    }
}

/// The first failure's verdict, or else AC.
pub fn overall(all: &[Judged]) -> Verdict {
    all.iter().find(|judged| !judged.passed()).map_or(Verdict::Ac, |judged| judged.verdict)
}

impl Judge<'_> {
    pub fn case(&self, case: &Case) -> Result<Judged> {
        Ok(self.case_with_output(case)?.0)
    }

    pub fn case_with_output(&self, case: &Case) -> Result<(Judged, Vec<u8>)> {
        let run = runner::run(self.program, &case.input, self.limits, most_output(case))?;
        let (verdict, message) = self.decide(case, &run);
        let (cpu_ms, duration) = (run.cpu_ms(), run.cpu + run.asleep);
        let (name, input_file) = (case.name.clone(), case.file.clone());
        let Run { memory_kb, stderr, stdout, .. } = run;
        let judged =
            Judged { name, verdict, cpu_ms, memory_kb, message, stderr, input_file, duration };
        Ok((judged, stdout))
    }

    fn decide(&self, case: &Case, run: &Run) -> (Verdict, Option<String>) {
        let Limits { time, memory_kb } = self.limits;
        let (verdict, why) = match run.ending {
            Ending::Exit(0) if !case.is_bad => return self.decide_output(case, &run.stdout),
            Ending::Exit(2) if case.is_bad && is_one_error(&run.stderr) => {
                return self.decide_output(case, &run.stdout);
            }
            Ending::Exit(status @ (0 | 2)) if case.is_bad => {
                let wanted = "bad input must get one error line and exit status 2";
                (Verdict::Wa, format!("{wanted}; the status was {status}"))
            }
            Ending::OutOfTime => (Verdict::Tle, format!("over {time:?} of CPU time")),
            Ending::Asleep => {
                (Verdict::Tle, format!("asleep or waiting for over {:?}", self.limits.sleep()))
            }
            Ending::OutOfMemory => (Verdict::Mle, format!("over {}", memory(memory_kb))),
            Ending::TooMuchOutput => {
                let most = memory(most_output(case) / 1024);
                (Verdict::Ole, format!("over {most} of output"))
            }
            _ if was_refused_memory(&run.stderr) => {
                (Verdict::Mle, "it asked for more memory than the system would give".into())
            }
            Ending::Exit(status) => (Verdict::Re, format!("exit status {status}")),
            Ending::Signal(signal) => (Verdict::Re, killed_by(signal) + &self.stack_hint(run)),
        };
        (verdict, Some(why))
    }

    /// Says so if the stack was full, and the system allowed less than a judge would.
    fn stack_hint(&self, run: &Run) -> String {
        let highest_kb = system::highest_stack_bytes() / 1024;
        if highest_kb >= self.limits.stack_bytes() / 1024 || run.memory_kb < highest_kb * 3 / 4 {
            return String::new();
        }
        let highest = memory(highest_kb);
        format!("; this system lets the stack grow only to {highest} (`ulimit -Hs`), and a judge may allow more")
    }

    fn decide_output(&self, case: &Case, output: &[u8]) -> (Verdict, Option<String>) {
        use frontier_jury::Verdict::{Longer, Right, Wrong};
        let check = |spacing| self.problem.check(&case.input, &case.expected, output, spacing);
        let info = &self.problem.info;
        let is_strict_on_newline =
            info.judge.iter().chain(&info.also).any(|it| it.starts_with("UVa"));
        match (self.standard, check(Spacing::Exact)) {
            (_, Right) => (Verdict::Ac, None),
            (Standard::Exact, Longer(why) | Wrong(why)) => (Verdict::Wa, Some(why)),
            (Standard::Foreign, _) => match check(Spacing::Forgiving) {
                Right => (Verdict::Ac, None),
                Longer(why) | Wrong(why) => (Verdict::Wa, Some(why)),
            },
            (Standard::Contest, Longer(remark)) => (Verdict::Ac, Some(remark)),
            (Standard::Contest, Wrong(strictly)) => match check(Spacing::Forgiving) {
                Right if is_strict_on_newline && !output.ends_with(b"\n") => {
                    (Verdict::Ac, Some(NO_FINAL_NEWLINE.into()))
                }
                Right => {
                    let remark = format!("a strict judge may object to white space: {strictly}");
                    (Verdict::Ac, Some(remark))
                }
                Longer(remark) => (Verdict::Ac, Some(remark)),
                Wrong(why) if str::from_utf8(output).is_err() => {
                    (Verdict::Wa, Some(why + " (the output is not UTF-8)"))
                }
                Wrong(why) => (Verdict::Wa, Some(why)),
            },
        }
    }
}

pub fn memory(kb: u64) -> String {
    format!("{:.1} MB", kb as f64 / 1024.0)
}

fn most_output(case: &Case) -> u64 {
    4 * case.expected.len() as u64 + (1 << 20)
}

fn is_one_error(stderr: &str) -> bool {
    let mut lines = stderr.lines().filter(|line| !line.starts_with("warning: "));
    lines.next().is_some_and(|line| line.starts_with("error: ")) && lines.next().is_none()
}

/// A request that is too large to be granted at all never shows as memory in use, so the last
/// words of C++, Rust, Python, Java and Go have to tell.
fn was_refused_memory(stderr: &str) -> bool {
    let last_words = ["std::bad_alloc", "memory allocation of", "MemoryError", "out of memory"];
    last_words.iter().any(|words| stderr.contains(words))
}

fn killed_by(signal: i32) -> String {
    let hint = match signal {
        libc::SIGSEGV | libc::SIGBUS => " (a bad index or pointer, or a stack overflow)",
        libc::SIGFPE => " (a division by zero?)",
        _ => "",
    };
    match signal_hook::low_level::signal_name(signal) {
        Some(name) => format!("killed by {name}{hint}"),
        None => format!("killed by signal {signal}"),
    }
}
