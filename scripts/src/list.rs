//! `frontier list`: the problems at a glance.

use crate::show;
use anyhow::Result;
use frontier_jury::{problems, Info, Problem};
use itertools::Itertools;
use serde::Serialize;
use std::io::Write;

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  frontier list\n  frontier list --json")]
pub struct Args {
    /// Print JSON, with all that each problem.toml says
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Entry {
    name: &'static str,
    #[serde(flatten)]
    info: &'static Info,
}

pub fn run(args: Args) -> Result<bool> {
    if args.json {
        let entries = problems().iter().map(|it| Entry { name: it.name, info: &it.info });
        show::json(&entries.collect_vec())?;
        return Ok(true);
    }
    let heading = ["problem", "题目", "judge", "time", "memory", "idea"].map(String::from);
    let rows = [heading].into_iter().chain(problems().iter().map(row)).collect_vec();
    let table = show::table(&rows, "<<<>><");
    let note = "A limit marked ? is unconfirmed. Any unambiguous prefix names a problem.";
    writeln!(anstream::stdout(), "{table}\n{note}")?;
    Ok(true)
}

fn row(Problem { name, info, .. }: &Problem) -> [String; 6] {
    let doubt = if info.judge.is_some() && !info.limits_confirmed { '?' } else { ' ' };
    [
        name.to_string(),
        info.title_zh.clone(),
        info.judge.as_deref().unwrap_or("-").into(),
        format!("{} s{doubt}", info.time_limit_ms as f64 / 1000.0),
        format!("{:.0} MB{doubt}", info.memory_limit_kb as f64 / 1024.0),
        info.idea.clone(),
    ]
}
