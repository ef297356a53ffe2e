//! `frontier trace`: the lectures' table of a search, step by step.

use crate::study::options::{Source, Tuning};
use crate::study::pruning;
use crate::study::table::Report;
use crate::study::transcript::transcript;
use anyhow::{ensure, Context, Result};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use frontier::study::{Deadline, Strategy};
use frontier_study::record::Keep;
use itertools::Itertools;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  frontier trace fewest_hops --strategy dfs")]
pub struct Args {
    #[command(flatten)]
    source: Source,
    /// The strategy to follow [default: the solution's backtracking search, or else bfs]
    #[arg(long, value_name = "S", value_parser = strategies())]
    strategy: Option<Strategy>,
    /// Leave this rule out of a backtracking search
    #[arg(long, value_name = "RULE", conflicts_with_all = ["strategy", "all"])]
    without: Option<String>,
    /// How many steps to show; the search itself goes on to its end
    #[arg(long, value_name = "N", default_value_t = 50)]
    #[arg(value_parser = clap::value_parser!(u32).range(0..=100_000))]
    steps: u32,
    /// Go on past every goal
    #[arg(long)]
    all: bool,
    #[command(flatten)]
    tuning: Tuning,
}

fn strategies() -> impl TypedValueParser<Value = Strategy> {
    let named = |name: String| Strategy::ALL.into_iter().find(|strategy| strategy.name() == name);
    PossibleValuesParser::new(Strategy::ALL.map(Strategy::name))
        .try_map(move |name| named(name).ok_or("no such strategy"))
}

pub fn run(args: Args) -> Result<bool> {
    let (plan, steps) = (args.tuning.plan(), args.steps as usize);
    let lacks = match args.strategy.is_some() || args.all {
        true => "--strategy and --all do not apply",
        false => "there is no search to trace",
    };
    args.source.report(lacks, |case| {
        let deadline = Deadline::after(plan.budget.time);
        let partials = case.backtracking.as_ref().filter(|_| args.strategy.is_none() && !args.all);
        let rules = partials.map_or(&[][..], |partials| partials.rules);
        let without = args.without.as_deref().map(|typed| rule(typed, rules)).transpose()?;
        if let Some(partials) = partials {
            let walk = partials.walk(without, plan.budget, steps);
            let report =
                Report::new(walk, move |it, out| pruning::transcript(it, plan.budget, out));
            let subject = format!("backtracking (回溯), {}, on ", pruning::run_name(without));
            return Ok(Some(Report { subject, ..report }));
        }
        let Some(space) = &case.space else { return Ok(None) };
        let strategy = args.strategy.unwrap_or(Strategy::Bfs);
        let keep = Keep { steps, nodes: 10_000 + 10 * steps };
        let trace = match args.all {
            true => space.traverse(strategy, plan, keep),
            false => space.trace(strategy, plan, keep),
        };
        let report = Report::new(trace, move |trace, out| {
            transcript(trace, plan.budget, deadline, steps.max(100), out)
        });
        let subject = format!("{} ({}) on ", strategy.name(), strategy.name_zh());
        Ok(Some(Report { subject, ..report }))
    })
}

/// The rule of this name, or the only one whose name starts so.
fn rule(typed: &str, rules: &[&'static str]) -> Result<&'static str> {
    ensure!(!rules.is_empty(), "--without does not apply: this search has no rule to leave out");
    let wanted = typed.trim().to_lowercase().replace(['-', '_'], " ");
    let plain = |rule: &str| rule.to_lowercase().replace('-', " ");
    let exact = rules.iter().find(|rule| plain(rule) == wanted);
    let only = || rules.iter().filter(|rule| plain(rule).starts_with(&wanted)).exactly_one().ok();
    let choice = || rules.iter().map(|rule| format!("{rule:?}")).join(", ");
    let found = exact.or_else(only).copied();
    found.with_context(|| format!("{typed:?} is not one of the rules {}", choice()))
}
