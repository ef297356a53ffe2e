//! Looks for an input on which a program fails, and shrinks it.

use crate::cases::Case;
use crate::error::Result;
use crate::runner::Limits;
use crate::verdict::{Judge, Judged, Verdict};
use frontier_jury::random::{seeded, Size};
use std::collections::HashSet;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

/// The program's own time, so that a busy machine shrinks as far. Only a slow program uses it up.
const SHRINKING_TIME: Duration = Duration::from_secs(20);

/// The search ends when either is used up.
#[derive(Clone, Copy)]
pub struct Budget {
    pub time: Duration,
    pub inputs: u64,
}

pub enum Progress {
    /// The inputs that have passed, and the share of the budget that is used, from 0 to 1.
    Searching(u64, f64),
    /// The bytes of the smallest failure so far.
    Shrinking(usize),
}

pub type Report<'a> = &'a (dyn Fn(Progress) + Sync);

/// One run of the program.
pub struct Trial {
    pub input: String,
    pub expected: Vec<u8>,
    pub actual: Vec<u8>,
    pub judged: Judged,
}

#[derive(Default)]
pub struct Hunt {
    /// How many inputs passed before the first that failed, or before the budget ran out.
    pub passed: u64,
    pub failure: Option<Trial>,
    /// What was said of an answer that passed, such as that a shorter one exists.
    pub remark: Option<String>,
    slowest_ms: f64,
}

fn attempt(judge: &Judge, input: String) -> Result<Trial> {
    let expected = judge.problem.reference(input.as_bytes()).into_bytes();
    let case = Case::clean("generated", input.clone().into(), expected);
    let (judged, actual) = judge.case_with_output(&case)?;
    Ok(Trial { input, expected: case.expected, actual, judged })
}

/// Sizes grow slowly at first, and then sweep quickly from tiny to full again and again.
fn input_number(round: u64, seed: u64, judge: &Judge) -> String {
    let size = if round < 300 { round / 3 } else { round % 101 };
    let mut rng = seeded(seed.wrapping_mul(0x9e37_79b9_7f4a_7c15).wrapping_add(round));
    judge.problem.generate(&mut rng, Size(size as usize))
}

/// Every processor takes inputs in turn. The earliest failure counts, so a seed always finds the same.
pub fn search(judge: &Judge, seed: u64, budget: Budget, progress: Report) -> Result<Hunt> {
    let (started, next_round, is_over) =
        (Instant::now(), AtomicU64::new(0), AtomicBool::new(false));
    let work = || -> Result<Hunt> {
        let mut hunt = Hunt::default();
        while !is_over.load(Relaxed) {
            let round = next_round.fetch_add(1, Relaxed);
            if round >= budget.inputs {
                break;
            }
            let trial = attempt(judge, input_number(round, seed, judge))?;
            if trial.judged.verdict != Verdict::Tle {
                hunt.slowest_ms = hunt.slowest_ms.max(trial.judged.cpu_ms);
            }
            if !trial.judged.passed() {
                return Ok(Hunt { passed: round, failure: Some(trial), ..hunt });
            }
            hunt.remark = hunt.remark.or(trial.judged.message);
            let time_used = started.elapsed().div_duration_f64(budget.time);
            let inputs_used = round as f64 / budget.inputs as f64;
            progress(Progress::Searching(round, time_used.max(inputs_used)));
            is_over.fetch_or(time_used >= 1.0, Relaxed);
        }
        Ok(hunt)
    };
    let hunts = rayon::broadcast(|_| {
        let hunt = work();
        is_over.store(true, Relaxed);
        hunt
    });
    let mut all = Hunt { passed: next_round.into_inner().min(budget.inputs), ..Hunt::default() };
    for hunt in hunts {
        let hunt = hunt?;
        all.slowest_ms = all.slowest_ms.max(hunt.slowest_ms);
        all.remark = all.remark.or(hunt.remark);
        if hunt.failure.is_some() && hunt.passed < all.passed {
            (all.passed, all.failure) = (hunt.passed, hunt.failure);
        }
    }
    Ok(all)
}

impl Hunt {
    /// Replaces the failure by a simpler one until none is left, which it confirms, or time is up.
    pub fn shrink(&mut self, judge: &Judge, progress: Report) -> Result<bool> {
        let Some(found) = self.failure.take() else { return Ok(true) };
        let mut time_left = SHRINKING_TIME;
        // Waiting out the whole limit at every step would take minutes.
        let patience =
            Duration::from_millis(100 + 3 * self.slowest_ms as u64).min(judge.limits.time);
        let hasty = Judge { limits: Limits { time: patience, ..judge.limits }, ..*judge };
        let hangs = found.judged.verdict == Verdict::Tle;
        let (mut smallest, mut is_least) =
            descend(&hasty, &found.input, hangs, &mut time_left, progress)?;
        if let Some(timed_out) = smallest.take_if(|trial| trial.judged.verdict == Verdict::Tle) {
            smallest = Some(attempt(judge, timed_out.input)?);
        }
        if smallest.as_ref().is_some_and(|trial| trial.judged.passed()) {
            // It was slow rather than endless, so only the real limit can tell.
            (smallest, is_least) = descend(judge, &found.input, hangs, &mut time_left, progress)?;
        }
        self.failure = smallest.or(Some(found));
        Ok(is_least)
    }
}

/// The last of a chain of ever simpler failures, and whether the chain ended in time.
fn descend(
    judge: &Judge,
    from: &str,
    time_outs_count: bool,
    time_left: &mut Duration,
    progress: Report,
) -> Result<(Option<Trial>, bool)> {
    let mut tried = HashSet::from([from.to_owned()]);
    let (mut smallest, mut candidates) = (None, judge.problem.shrink(from));
    while let Some(input) = candidates.find(|input| tried.insert(input.clone())) {
        if time_left.is_zero() {
            return Ok((smallest, false));
        }
        let trial = attempt(judge, input)?;
        *time_left = time_left.saturating_sub(trial.judged.duration);
        if !trial.judged.passed() && (time_outs_count || trial.judged.verdict != Verdict::Tle) {
            progress(Progress::Shrinking(trial.input.len()));
            candidates = judge.problem.shrink(&trial.input);
            smallest = Some(trial);
        }
    }
    Ok((smallest, true))
}
