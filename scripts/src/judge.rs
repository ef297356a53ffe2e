//! `frontier judge`: verdicts for the reader's own solution.

use crate::entrant::{self, Entrant, Notes};
use crate::{names, ours, show};
use anyhow::{bail, Result};
use frontier_judge::cases::{self, Case, ForAnyone};
use frontier_judge::runner::Limits;
use frontier_judge::verdict::{self, Judge, Judged, Standard};
use frontier_jury::{Problem, Standing};
use frontier_project::Project;
use itertools::Itertools;
use std::path::PathBuf;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  frontier judge poj1324 snake.cpp
  frontier judge 3414 Pots.java --data my-cases
  frontier judge poj1324 --time-limit 10 --memory-limit 512 -- node snake.js")]
pub struct Args {
    /// A name, its prefix, or a number such as P2730
    problem: String,
    #[command(flatten)]
    entrant: Entrant,
    /// Leave out the large, generated cases
    #[arg(long)]
    small: bool,
    /// Use your own NAME.in and NAME.out (or .ans) files in DIR instead
    #[arg(long, value_name = "DIR", conflicts_with = "small")]
    data: Option<PathBuf>,
    /// Stop at the first case that is not AC
    #[arg(long)]
    fail_fast: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result<bool> {
    let (project, problem) = (Project::find(), names::find(&args.problem)?);
    let submission = match args.entrant.compile(problem)? {
        Some(Ok(submission)) => submission,
        Some(Err(words)) => return entrant::report_compile_error(problem, &words, args.json),
        None => bail!("name your solution: a source file, or -- and a command"),
    };
    let ForAnyone { fair, harder } = gather(&project, problem, &args)?;
    let limits = args.entrant.limits(problem, Some(&submission));
    let judge =
        Judge { problem, program: &submission.program, limits, standard: Standard::Contest };

    let say = |text: String| if args.json { Ok(()) } else { show::print(text) };
    let judge_all = |cases: &[Case]| {
        let mut all = Vec::new();
        for case in cases {
            all.push(judge.case(case)?);
            say(show::case(&all[all.len() - 1], case))?;
            if args.fail_fast && !all.iter().all(Judged::passed) {
                break;
            }
        }
        anyhow::Ok(all)
    };
    let (count, memory) = (show::count(fair.len(), "case"), verdict::memory(limits.memory_kb));
    say(format!("{}: {count}, {:?} and {memory} each\n", problem.name, limits.time))?;
    let allowance = args.entrant.allowance(&submission);
    say(allowance.iter().map(|line| format!("{line}\n")).collect())?;
    let yours = judge_all(&fair)?;
    let standard = if args.data.is_some() { Standard::Foreign } else { Standard::Exact };
    let ours = judge_ours(&project, problem, &fair[..yours.len()], standard)?;
    say(format!("\n{}", show::summary("your solution", &yours)))?;
    if !ours.is_empty() {
        say(show::summary("our solution", &ours))?;
    }

    let failed = yours.iter().zip(&fair).filter(|(judged, _)| !judged.passed());
    let failures = failed.map(|(judged, case)| (judged.verdict, &case.input[..])).collect_vec();
    let notes = Notes::on(&submission, &failures, limits)?;
    say(notes.text())?;
    let (passed, mut beyond_verdict) = (failures.is_empty(), Vec::new());
    if passed && !harder.is_empty() {
        say("\nThese cases are harder than the real judge's, and do not change the verdict:\n"
            .into())?;
        beyond_verdict = judge_all(&harder)?;
    }
    if args.json {
        show::json(&serde_json::json!({
            "problem": problem.name,
            "passed": passed,
            "verdict": verdict::overall(&yours),
            "time_limit_ms": limits.time.as_millis(),
            "memory_limit_kb": limits.memory_kb,
            "allowance": allowance,
            "cases": yours,
            "harder_cases": beyond_verdict,
            "ours": ours,
            "notes": notes,
        }))?;
    }
    Ok(passed)
}

fn gather(project: &Project, problem: &Problem, args: &Args) -> Result<ForAnyone> {
    let _waiting = show::progress(1)?.with_message("preparing the cases");
    let Some(data) = &args.data else {
        return Ok(cases::for_anyone(project, problem, !args.small)?);
    };
    let folder = Some(data.join(problem.name)).filter(|it| it.is_dir()).unwrap_or(data.clone());
    let mut fair = cases::foreign(project, problem, &folder)?;
    for case in &mut fair {
        case.is_bad = false;
        if let Standing::Beyond(why) | Standing::Bad(why) = problem.standing(&case.input) {
            let warning = format!("warning: {}.in breaks the statement: {why}", case.name);
            show::aside(show::harmless(&warning));
        }
    }
    Ok(ForAnyone { fair, harder: Vec::new() })
}

fn judge_ours(
    project: &Project,
    problem: &Problem,
    cases: &[Case],
    standard: Standard,
) -> Result<Vec<Judged>> {
    let program = match ours::programs(project, &[problem]) {
        Ok(mut programs) => programs.remove(0),
        // The reader's verdict should not hang on the state of the checkout.
        Err(error) if Project::built_in().root().is_none() => {
            let instead = "showing the solution that is built into the tool";
            show::aside(format!("warning: {error:#}; {instead}"));
            ours::built_in(problem)?
        }
        Err(error) => {
            show::aside(format!("warning: {error:#}, so ours is not shown"));
            return Ok(Vec::new());
        }
    };
    let judge = Judge { problem, program: &program, limits: Limits::of(problem), standard };
    Ok(cases.iter().map(|case| judge.case(case)).try_collect()?)
}
