//! `frontier encodings`: one breadth-first search, run again with each kind of seen-set.

mod puzzles;
mod tables;

use self::tables::{HashSet, List, Table};
use super::case::describe;
use super::options::{Source, Spending};
use super::stopwatch::timed;
use super::table::{advice, grouped, heading, microseconds, print, without_blank_columns};
use anyhow::Result;
use frontier::search::{bfs, Seen, Space};
use frontier::study::{Budget, Failure, Resource};
use frontier::Bump;
use serde::Serialize;
use std::cell::Cell;
use std::time::Instant;

pub use self::puzzles::{Measure, NoEncodings};

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  frontier encodings poj1077\n  frontier encodings nkoj1688")]
pub struct Args {
    #[command(flatten)]
    source: Source,
    #[command(flatten)]
    spending: Spending,
}

#[derive(Serialize)]
pub struct Measured {
    encoding: &'static str,
    description: &'static str,
    /// `solved`, `no-solution` or `budget`.
    outcome: &'static str,
    reason: Option<&'static str>,
    length: Option<u32>,
    states: u64,
    lookups: u64,
    /// For a string hash: the states whose bucket was already taken.
    collisions: Option<u64>,
    /// The whole table, used or not; none if that is 2⁶⁴ or more.
    bytes: Option<u64>,
    seconds: f64,
}

pub fn run(args: Args) -> Result<bool> {
    let budget = args.spending.budget();
    let (rows, title) = args.source.study(|case| case.encodings(budget))?;
    print(args.source.json, &rows, || {
        let titles = ["encoding", "outcome", "length", "states", "look-ups", "collisions"];
        let more_titles = ["bytes", "time", "per look-up", ""];
        let mut lines = vec![heading(&[&titles[..], &more_titles].concat())];
        lines.extend(rows.iter().map(cells));
        let table = without_blank_columns(&lines, "<<>>>>>>><");
        let explain = |row: &Measured| format!("{:11}  {}\n", row.encoding, row.description);
        format!(
            "{title}\n{table}\n{}\n\
             Each row is the same breadth-first search. Bytes are the seen-set's, empty places included.\n{}",
            rows.iter().map(explain).collect::<String>(),
            advice(budget, rows.iter().filter_map(|row| row.reason))
        )
    })
}

fn cells(row: &Measured) -> Vec<String> {
    let counts = [row.length.map(u64::from), Some(row.states), Some(row.lookups), row.collisions];
    let mut cells = heading(&[row.encoding, row.outcome]);
    cells.extend(counts.map(|count| count.map_or("-".into(), grouped)));
    cells.push(row.bytes.map_or("2^64 or more".into(), grouped));
    let each = ((row.seconds * 1e9) as u64).checked_div(row.lookups);
    cells.push(microseconds(row.seconds));
    cells.push(each.map_or("-".into(), |nanoseconds| grouped(nanoseconds) + " ns"));
    cells.push(row.reason.unwrap_or_default().into());
    cells
}

pub struct Encoding<State> {
    name: &'static str,
    description: &'static str,
    table: Box<dyn Table<State>>,
}

impl<State> Encoding<State> {
    fn new(name: &'static str, table: impl Table<State> + 'static, about: &'static str) -> Self {
        Encoding { name, description: about, table: Box::new(table) }
    }
}

/// Measures the puzzle's `own` encodings between the two that suit any space.
pub fn measure<S: Space<State: 'static>>(
    space: &S,
    state_bytes: usize,
    own: Vec<Encoding<S::State>>,
    budget: Budget,
) -> Vec<Measured> {
    let about = "compares a state with every earlier one (顺序查找)";
    let mut all = vec![Encoding::new("linear-scan", List::new(state_bytes), about)];
    all.extend(own);
    let about = "the states themselves, in a hash table that grows (哈希表)";
    all.push(Encoding::new("hash-set", HashSet::new(state_bytes), about));
    let share = Budget { time: budget.time.map(|time| time / all.len() as u32), ..budget };
    all.into_iter().map(|encoding| search(space, encoding, share)).collect()
}

fn search<S: Space>(space: &S, encoding: Encoding<S::State>, budget: Budget) -> Measured {
    let Encoding { name, description, table } = encoding;
    let (spent, started) = (Cell::new(None), Instant::now());
    let mut seen = Metered { table, budget, started, states: 0, lookups: 0, spent: &spent };
    let stop = |state, _| spent.get().is_some() || space.is_goal(state);
    let (length, seconds) = timed(|| bfs::explore(space, &mut seen, &Bump::new(), stop));
    let (outcome, reason) = match (spent.get(), length) {
        (Some(resource), _) => describe(Failure::Budget(resource)),
        (None, Some(_)) => ("solved", None),
        (None, None) => describe(Failure::NoSolution),
    };
    Measured {
        encoding: name,
        description,
        outcome,
        reason,
        length: length.filter(|_| spent.get().is_none()),
        states: seen.states,
        lookups: seen.lookups,
        collisions: seen.table.collisions(),
        bytes: seen.table.bytes(),
        seconds,
    }
}

/// Keeps the budget look-up by look-up: one node's children can take a linear scan minutes.
struct Metered<'a, State> {
    table: Box<dyn Table<State>>,
    budget: Budget,
    started: Instant,
    states: u64,
    lookups: u64,
    spent: &'a Cell<Option<Resource>>,
}

impl<State> Metered<'_, State> {
    fn overdrawn(&self) -> Option<Resource> {
        let is_late = |time| self.lookups.is_multiple_of(256) && self.started.elapsed() >= time;
        if self.lookups >= self.budget.nodes {
            Some(Resource::Nodes)
        } else if self.table.bytes().is_none_or(|bytes| bytes > self.budget.bytes) {
            Some(Resource::Memory)
        } else {
            self.budget.time.is_some_and(is_late).then_some(Resource::Time)
        }
    }
}

impl<State> Seen<State> for &mut Metered<'_, State> {
    fn insert(&mut self, state: State) -> bool {
        self.spent.set(self.spent.get().or_else(|| self.overdrawn()));
        if self.spent.get().is_some() {
            return false;
        }
        let new = self.table.insert(state);
        self.lookups += 1;
        self.states += u64::from(new);
        new
    }

    fn contains(&self, _: State) -> bool {
        unreachable!("breadth-first search only inserts")
    }
}
