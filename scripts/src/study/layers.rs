//! `frontier layers`: how many states lie at each depth, as a bar chart.

use super::options::{Source, Spending};
use super::table::{columns, grouped, heading, print};
use super::Layers;
use crate::show::count;
use anyhow::Result;

const LONGEST_BAR: u64 = 50;
const MOST_BARS: usize = 100;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  echo 12345678x | frontier layers poj1077 -")]
pub struct Args {
    #[command(flatten)]
    source: Source,
    #[command(flatten)]
    spending: Spending,
}

pub fn run(args: Args) -> Result<bool> {
    let (layers, title) = args.source.study(|case| case.layers(args.spending.budget()))?;
    if args.source.json && layers.cut.is_some() {
        eprintln!("warning: {}", summary(&layers));
    }
    print(args.source.json, &layers.counts, || {
        format!("{title}\n{}\n{}\n", chart(&layers.counts), summary(&layers))
    })
}

/// A bar for each depth or, in a very deep space, for each run of depths.
fn chart(counts: &[u64]) -> String {
    let run = counts.len().div_ceil(MOST_BARS).max(1);
    let totals: Vec<u64> = counts.chunks(run).map(|depths| depths.iter().sum()).collect();
    let most = totals.iter().copied().max().unwrap_or(1);
    let mut rows = vec![heading(&["depth", "states", ""])];
    for (&total, first) in totals.iter().zip((0..).step_by(run)) {
        let last = counts.len().min(first + run) - 1;
        let depths = if first == last { first.to_string() } else { format!("{first}-{last}") };
        let bar = "#".repeat((total * LONGEST_BAR).div_ceil(most) as usize);
        rows.push(vec![depths, grouped(total), bar]);
    }
    columns(">><", &rows)
}

fn summary(Layers { counts, cut }: &Layers) -> String {
    let total: u64 = counts.iter().sum();
    let states = format!("{} state{}", grouped(total), if total == 1 { "" } else { "s" });
    let layers = count(counts.len(), "layer");
    match cut {
        None => format!("{states} in all, in {layers}."),
        Some(why) => format!("Cut short by the budget ({why}): {states} in the first {layers}."),
    }
}
