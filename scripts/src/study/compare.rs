//! `frontier compare`: every strategy on one case, a row each.

use super::options::{Source, Tuning};
use super::table::{advice, grouped, heading, microseconds, print, without_blank_columns};
use super::{Plan, Row};
use anyhow::Result;
use frontier::study::Settings;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  echo a1 h8 | frontier compare poj2243 -")]
pub struct Args {
    #[command(flatten)]
    source: Source,
    #[command(flatten)]
    tuning: Tuning,
}

pub fn run(args: Args) -> Result<bool> {
    let plan = args.tuning.plan();
    let ((rows, state_bytes), title) =
        args.source.study(|case| (case.compare(plan), case.state_bytes()))?;
    print(args.source.json, &rows, || {
        format!("{title}\n{}\n{}", table(&rows), notes(&rows, plan, state_bytes))
    })
}

fn table(rows: &[Row]) -> String {
    let titles = ["strategy", "outcome", "length", "cost", "expanded", "generated"];
    let more_titles = ["duplicates", "frontier", "bytes", "time", ""];
    let mut lines = vec![heading(&[&titles[..], &more_titles].concat())];
    // Where every move costs 1, the cost only repeats the length.
    let weighted = rows.iter().any(|row| row.cost != row.length.map(|length| length as u64));
    lines.extend(rows.iter().map(|row| cells(row, weighted)));
    // A strategy that did not run has its reason in place of the figures.
    let excuses = rows.iter().map(|row| row.reason.filter(|_| !row.ran()));
    let line = |(line, excuse): (&str, Option<&str>)| match excuse {
        Some(excuse) => format!("{}  {excuse}\n", anstream::adapter::strip_str(line)),
        None => format!("{line}\n"),
    };
    let table = without_blank_columns(&lines, "<<>>>>>>>><");
    table.lines().zip([None].into_iter().chain(excuses)).map(line).collect()
}

fn cells(row: &Row, weighted: bool) -> Vec<String> {
    let mut cells = heading(&[row.strategy, row.outcome]);
    if row.ran() {
        let path = [row.length.map(|length| length as u64), row.cost.filter(|_| weighted)];
        cells.extend(path.map(|number| number.map_or("-".into(), grouped)));
        let counts = [row.expanded, row.generated, row.duplicates, row.peak_frontier, row.bytes];
        cells.extend(counts.map(grouped));
        cells.extend([microseconds(row.seconds), row.reason.unwrap_or_default().into()]);
    }
    cells.resize(11, String::new());
    cells
}

fn notes(rows: &[Row], plan: Plan, state_bytes: usize) -> String {
    let Settings { seed, depth, width } = plan.settings;
    format!(
        "Frontier: the most open nodes. Bytes: the most held at once, at {state_bytes} for a state.\n\
         Settings: --depth {depth} for depth-limited, --width {width} for beam, \
         --seed {seed} for random and restarts.\n{}",
        advice(plan.budget, rows.iter().filter_map(|row| row.reason))
    )
}
