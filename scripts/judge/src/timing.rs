//! Times our solution, the baseline and the floor on one input, in turns.

use crate::error::{Error, Result};
use crate::runner::{self, Ending, Limits, Program, Run};
use frontier_jury::{Generated, Problem, Spacing, Verdict};
use serde::Serialize;
use std::time::{Duration, Instant};

const LEAST_ROUNDS: usize = 3;
const MOST_ROUNDS: usize = 201;
/// Wide enough for any baseline: a benchmark measures, it does not judge.
const LIMITS: Limits = Limits { time: Duration::from_secs(600), memory_kb: 4 << 20 };
const MOST_OUTPUT: u64 = 1 << 30;

pub struct Contestants<'a> {
    pub ours: &'a Program,
    pub baseline: Option<&'a Program>,
    /// It takes the number of bytes to write as its argument.
    pub floor: &'a Program,
}

#[derive(Serialize)]
pub struct Row {
    pub problem: &'static str,
    pub workload: &'static str,
    pub rounds: usize,
    pub ours: Cost,
    pub baseline: Option<Cost>,
    pub floor: Cost,
    /// The baseline's time over ours.
    pub speedup: Option<f64>,
    /// Our time over the floor's.
    pub times_floor: f64,
}

/// The median time and the highest peak of memory.
#[derive(Clone, Copy, Serialize)]
pub struct Cost {
    pub cpu_ms: f64,
    pub memory_kb: u64,
}

impl Cost {
    fn of(runs: &mut [Run]) -> Option<Cost> {
        runs.sort_by_key(|run| run.cpu);
        let cpu_ms = runs.get(runs.len() / 2)?.cpu_ms();
        Some(Cost { cpu_ms, memory_kb: runs.iter().map(|run| run.memory_kb).max()? })
    }
}

/// Starts new rounds until `time` is up; the first also compares the answers.
pub fn row(
    problem: &'static Problem,
    workload: &Generated,
    seed: u64,
    contestants: &Contestants,
    time: Duration,
) -> Result<Row> {
    let (input, workload) = (&workload.text(seed).into_bytes(), workload.name);
    let run = |who: &str, program: &Program, runs: &mut Vec<Run>| {
        let mut run = run_to_the_end(who, program, input)?;
        let output = std::mem::take(&mut run.stdout);
        runs.push(run);
        Ok::<_, Error>(output)
    };
    let (mut ours, mut baseline, mut floor) = (Vec::new(), Vec::new(), Vec::new());
    for _ in rounds(MOST_ROUNDS, time) {
        let answer = run("our solution", contestants.ours, &mut ours)?;
        if let Some(program) = contestants.baseline {
            let other = run("the baseline", program, &mut baseline)?;
            if ours.len() == 1 {
                agree(problem, input, &answer, &other)?;
            }
        }
        let as_many_bytes = contestants.floor.clone().arguments([answer.len().to_string()]);
        run("the floor", &as_many_bytes, &mut floor)?;
    }
    let (rounds, baseline) = (ours.len(), Cost::of(&mut baseline));
    let (ours, floor) =
        Cost::of(&mut ours).zip(Cost::of(&mut floor)).expect("some rounds always run");
    let speedup = baseline.map(|baseline| baseline.cpu_ms / ours.cpu_ms);
    let times_floor = ours.cpu_ms / floor.cpu_ms;
    Ok(Row { problem: problem.name, workload, rounds, ours, baseline, floor, speedup, times_floor })
}

/// The rounds to run: a few in any case, then up to `most` until `time` is up.
pub fn rounds(most: usize, time: Duration) -> impl Iterator<Item = usize> {
    let started = Instant::now();
    (0..most).take_while(move |&round| round < LEAST_ROUNDS || started.elapsed() < time)
}

/// A run that fails has no time worth reporting.
pub fn run_to_the_end(who: &str, program: &Program, input: &[u8]) -> Result<Run> {
    let run = runner::run(program, input, LIMITS, MOST_OUTPUT)?;
    match run.ending {
        Ending::Exit(0) => Ok(run),
        ending => Err(Error::Failed(format!("{who} failed: {ending:?} {}", run.stderr))),
    }
}

/// Each answer is checked with the other as the expected one. Both must be legal, and ours as short.
fn agree(problem: &Problem, input: &[u8], ours: &[u8], baseline: &[u8]) -> Result<()> {
    let check = |expected, actual| problem.check(input, expected, actual, Spacing::Forgiving);
    match (check(ours, baseline), check(baseline, ours)) {
        (Verdict::Wrong(why), _) | (_, Verdict::Longer(why) | Verdict::Wrong(why)) => {
            Err(Error::Failed(format!("our answers and the baseline's differ: {why}")))
        }
        _ => Ok(()),
    }
}
