//! `frontier compare`: every strategy on one case, a row each.

use super::options::{Source, Tuning};
use super::table::{columns, grouped, heading, milliseconds, print};
use super::Row;
use anyhow::Result;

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
        format!(
            "{title}\n{}\nBytes: the most that the lists and the seen-set held, at {state_bytes} a state.\n",
            table(&rows)
        )
    })
}

fn table(rows: &[Row]) -> String {
    let titles = ["strategy", "outcome", "length", "cost", "expanded", "generated"];
    let more_titles = ["duplicates", "frontier", "bytes", "time", ""];
    let mut lines = vec![heading(&[&titles[..], &more_titles].concat())];
    lines.extend(rows.iter().map(cells));
    let mut alignment = String::from("<<>>>>>>>><");
    // Where every move costs 1, the cost only repeats the length.
    if rows.iter().all(|row| row.cost == row.length.map(|length| length as u64)) {
        alignment.remove(3);
        lines.iter_mut().for_each(|line| drop(line.remove(3)));
    }
    columns(&alignment, &lines)
}

fn cells(row: &Row) -> Vec<String> {
    let ran = row.generated > 0;
    let counts = [row.expanded, row.generated, row.duplicates, row.peak_frontier, row.bytes];
    let numbers = [row.length.map(|length| length as u64), row.cost].into_iter();
    let numbers = numbers.chain(counts.map(|count| ran.then_some(count)));
    let figures = numbers.map(|number| number.map(grouped));
    let figures = figures.chain([ran.then(|| milliseconds(row.seconds))]);
    let mut cells = heading(&[row.strategy, row.outcome]);
    cells.extend(figures.map(|figure| figure.unwrap_or("-".into())));
    cells.push(row.reason.unwrap_or_default().into());
    cells
}
