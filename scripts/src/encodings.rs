//! `frontier encodings`: one breadth-first search, run again with each kind of seen-set.

use crate::show::heading;
use crate::study::options::{Source, Spending};
use crate::study::table::{advice, grouped, microseconds, without_blank_columns, Report};
use anyhow::Result;
use frontier::study::Budget;
use frontier_study::encodings::Measured;

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  frontier encodings poj1077\n  frontier encodings nkoj1688")]
pub struct Args {
    #[command(flatten)]
    source: Source,
    #[command(flatten)]
    spending: Spending,
}

pub fn run(args: Args) -> Result<bool> {
    let budget = args.spending.budget();
    args.source.report("it has no seen-set to measure", |case| {
        let Some(space) = &case.space else { return Ok(None) };
        let rows = space.encodings(budget);
        Ok(Some(Report::new(rows, move |rows, out| write!(out, "{}", text(rows, budget)))))
    })
}

fn text(rows: &[Measured], budget: Budget) -> String {
    let titles =
        "encoding, outcome, length, states, look-ups, collisions, bytes, time, per look-up,";
    let mut lines = vec![heading(titles)];
    lines.extend(rows.iter().map(cells));
    let table = without_blank_columns(&lines, "<<>>>>>>><");
    let explain = |row: &Measured| format!("{:11}  {}\n", row.encoding, row.description);
    format!(
            "{table}\n{}\n\
         Each row is the same breadth-first search. Bytes are the seen-set's, empty places included.\n{}",
            rows.iter().map(explain).collect::<String>(),
            advice(budget, rows.iter().filter_map(|row| row.outcome.spent()))
        )
}

fn cells(row: &Measured) -> Vec<String> {
    let counts = [row.length.map(u64::from), Some(row.states), Some(row.lookups), row.collisions];
    let mut cells = vec![row.encoding.clone(), row.outcome.name().into()];
    cells.extend(counts.map(|count| count.map_or("-".into(), grouped)));
    cells.push(row.bytes.map_or("2^64 or more".into(), grouped));
    let each = ((row.seconds * 1e9) as u64).checked_div(row.lookups);
    cells.push(microseconds(row.seconds));
    cells.push(each.map_or("-".into(), |nanoseconds| grouped(nanoseconds) + " ns"));
    cells.push(row.outcome.reason().unwrap_or_default().into());
    cells
}
