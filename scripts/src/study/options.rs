//! The arguments that the study commands share.

use super::table::Report;
use crate::show::{aside, harmless, prompt};
use crate::{files, names};
use anyhow::Result;
use clap::builder::RangedU64ValueParser;
use frontier::study::{Budget, Settings};
use frontier_project::Project;
use frontier_study::{with_case, Case, Plan, Studied};
use std::io::{stdin, stdout, BufWriter, Cursor, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

/// Which case to study.
#[derive(clap::Args)]
pub struct Source {
    /// The problem's name, or the start of it
    problem: String,
    /// An input in the problem's format, or - for standard input [default: the sample]
    file: Option<PathBuf>,
    /// Which case of the input, from 1
    #[arg(long, value_name = "K", default_value_t = 1, value_parser = positive())]
    case: usize,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
}

impl Source {
    /// Prints what `study` makes of the case. A case that gives it nothing to do gets one line,
    /// which says what it `lacks`.
    pub fn report(
        &self,
        lacks: &str,
        study: impl FnOnce(&Case) -> Result<Option<Report>>,
    ) -> Result<bool> {
        let problem = names::find(&self.problem)?.name;
        let input = open(problem, self.file.as_deref())?;
        let Studied { value: (report, task, backtracks), cases } =
            with_case(problem, input, self.case, |case| {
                (study(case), task(case), case.backtracking.is_some())
            })?;
        let how = if backtracks { "backtracks and keeps no states" } else { "has no state space" };
        let excuse = format!("{problem} {how}, so {lacks}.");
        match report? {
            Some(Report { print, .. }) if self.json => {
                let mut out = BufWriter::new(stdout().lock());
                print(true, &mut out).and_then(|()| out.flush())?
            }
            Some(Report { subject, print }) => {
                let mut out = BufWriter::new(anstream::stdout().lock());
                writeln!(out, "{subject}{problem}, case {} of {cases}\n{task}", self.case)?;
                print(false, &mut out).and_then(|()| out.flush())?
            }
            None if self.json => {
                aside(&excuse);
                writeln!(stdout(), "[]")?
            }
            None => writeln!(stdout(), "{excuse}")?,
        }
        Ok(true)
    }
}

/// The lines that say what is searched for.
fn task(case: &Case) -> String {
    let ends = case.space.iter().map(|space| match space.ends() {
        (start, None) => format!("From {}", harmless(&start)),
        (start, Some(goal)) => {
            let gap = if start.len() + goal.len() > 90 { "\n  " } else { " " };
            format!("From {}{gap}to {}", harmless(&start), harmless(&goal))
        }
    });
    ends.chain(case.remark.map(String::from)).map(|line| line + "\n").collect()
}

/// The file, standard input for `-`, or else the problem's sample.
pub fn open(problem: &str, file: Option<&Path>) -> Result<Box<dyn Read>> {
    Ok(match files::open(file)? {
        Some(file) => Box::new(file),
        None if file.is_some() => {
            prompt(problem);
            Box::new(stdin())
        }
        None => {
            Box::new(Cursor::new(Project::find().read(&format!("testdata/{problem}/sample.in"))?))
        }
    })
}

#[derive(clap::Args)]
#[command(next_help_heading = "Budget")]
pub struct Spending {
    /// The most nodes that a search may generate [default: 5000000]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=4_000_000_000))]
    nodes: Option<u64>,
    /// The most that a search's lists may hold, in MB
    #[arg(long, value_name = "MB", default_value_t = Budget::default().bytes >> 20)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=1 << 20))]
    memory: u64,
    /// The most time for all the searching [default: 8, or no limit with --nodes]
    #[arg(long, value_name = "S", value_parser = crate::units::seconds)]
    seconds: Option<Duration>,
}

impl Spending {
    pub fn budget(&self) -> Budget {
        Budget {
            nodes: self.nodes.unwrap_or(Budget::default().nodes),
            bytes: self.memory << 20,
            time: self.seconds.or(self.nodes.is_none().then_some(Duration::from_secs(8))),
        }
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = "Strategies")]
pub struct Tuning {
    /// The seed of random and restarts
    #[arg(long, value_name = "N", default_value_t = Settings::default().seed)]
    seed: u64,
    /// The limit of depth-limited
    #[arg(long, value_name = "N", default_value_t = Settings::default().depth)]
    depth: u64,
    /// How many states of a layer beam keeps
    #[arg(long, value_name = "N", default_value_t = Settings::default().width)]
    #[arg(value_parser = positive())]
    width: usize,
    #[command(flatten)]
    spending: Spending,
}

impl Tuning {
    pub fn plan(&self) -> Plan {
        let settings = Settings { seed: self.seed, depth: self.depth, width: self.width };
        Plan { budget: self.spending.budget(), settings }
    }
}

pub fn positive() -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(1..=u32::MAX.into())
}
