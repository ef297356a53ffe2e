//! `frontier compare`: every strategy on one case, or a backtracking search without each rule.

use crate::show::heading;
use crate::study::options::{Source, Tuning};
use crate::study::pruning;
use crate::study::table::{advice, grouped, microseconds, without_blank_columns, Report};
use anyhow::Result;
use frontier::study::{Budget, Settings};
use frontier_study::pruning::Tally;
use frontier_study::{Outcome, Plan, Row};
use itertools::{chain, Itertools};

const TITLES: &str =
    "strategy, outcome, length, cost, expanded, generated, duplicates, frontier, bytes, time,";

#[derive(clap::Args)]
#[command(after_help = "Example:\n  echo a1 h8 | frontier compare poj2243 -")]
pub struct Args {
    #[command(flatten)]
    source: Source,
    #[command(flatten)]
    tuning: Tuning,
}

/// The JSON is one array: the rows of the strategies, and then those of the rules.
#[derive(serde::Serialize)]
#[serde(untagged)]
enum AnyRow {
    Strategy(Row),
    Rule(Tally),
}

pub fn run(args: Args) -> Result<bool> {
    let plan = args.tuning.plan();
    args.source.report("there is nothing to compare", |case| {
        let (space, partials) = (case.space.as_ref(), case.backtracking.as_ref());
        let kinds = u32::from(space.is_some()) + u32::from(partials.is_some());
        let budget =
            Budget { time: plan.budget.time.map(|time| time / kinds.max(1)), ..plan.budget };
        let rows = space.map(|space| space.compare(Plan { budget, ..plan })).unwrap_or_default();
        let tallies = partials.map(|partials| partials.compare(budget)).unwrap_or_default();

        let spent =
            chain(rows.iter().map(|row| row.outcome), tallies.iter().map(|row| row.outcome));
        let advice = advice(plan.budget, spent.filter_map(Outcome::spent));
        let strategies =
            space.map(|space| format!("{}\n{}", table(&rows), notes(plan, space.state_bytes())));
        let text =
            chain(strategies, partials.map(|_| pruning::comparison(&tallies))).join("\n") + &advice;
        let all =
            chain(rows.into_iter().map(AnyRow::Strategy), tallies.into_iter().map(AnyRow::Rule));
        Ok((kinds > 0).then(|| Report::new(all.collect_vec(), move |_, out| write!(out, "{text}"))))
    })
}

fn table(rows: &[Row]) -> String {
    let mut lines = vec![heading(TITLES)];
    // Where every move costs 1, the cost only repeats the length.
    let weighted = rows.iter().any(|row| row.cost != row.length.map(|length| length as u64));
    lines.extend(rows.iter().map(|row| cells(row, weighted)));
    // A strategy that did not run has its reason in place of the figures.
    let excuses = rows.iter().map(|row| row.outcome.reason().filter(|_| !row.ran()));
    let line = |(line, excuse): (&str, Option<&str>)| match excuse {
        Some(excuse) => format!("{}  {excuse}\n", anstream::adapter::strip_str(line)),
        None => format!("{line}\n"),
    };
    let table = without_blank_columns(&lines, "<<>>>>>>>><");
    table.lines().zip([None].into_iter().chain(excuses)).map(line).collect()
}

fn cells(row: &Row, weighted: bool) -> Vec<String> {
    let mut cells = vec![row.strategy.into(), row.outcome.name().into()];
    if row.ran() {
        let path = [row.length.map(|length| length as u64), row.cost.filter(|_| weighted)];
        cells.extend(path.map(|number| number.map_or("-".into(), grouped)));
        let counts = [row.expanded, row.generated, row.duplicates, row.peak_frontier, row.bytes];
        cells.extend(counts.map(grouped));
        cells.extend([microseconds(row.seconds), row.outcome.reason().unwrap_or_default().into()]);
    }
    cells.resize(11, String::new());
    cells
}

fn notes(plan: Plan, state_bytes: usize) -> String {
    let Settings { seed, depth, width } = plan.settings;
    format!(
        "Frontier: the most open nodes. Bytes: the most held at once, at {state_bytes} for a state.\n\
         Settings: --depth {depth} for depth-limited, --width {width} for beam, \
         --seed {seed} for random and restarts.\n"
    )
}
