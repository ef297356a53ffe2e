//! `frontier trace`: the lectures' table of a search, step by step.

use super::options::{Source, Tuning};
use super::record::Keep;
use super::table::print;
use super::transcript::transcript;
use anyhow::Result;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use frontier::study::Strategy;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  frontier trace fewest_hops --strategy dfs")]
pub struct Args {
    #[command(flatten)]
    source: Source,
    /// The strategy to follow
    #[arg(long, value_name = "S", default_value = "bfs", value_parser = strategies())]
    strategy: Strategy,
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
    let (strategy, plan, steps) = (args.strategy, args.tuning.plan(), args.steps as usize);
    let keep = Keep { steps, nodes: 10_000 + 10 * steps };
    let (trace, title) = args.source.study(|case| match args.all {
        true => case.traverse(strategy, plan, keep),
        false => case.trace(strategy, plan, keep),
    })?;
    print(args.source.json, &trace, || {
        let (name, name_zh) = (strategy.name(), strategy.name_zh());
        let body = transcript(&trace, plan.budget, steps.max(100));
        format!("{name} ({name_zh}) on {title}\n{body}")
    })
}
