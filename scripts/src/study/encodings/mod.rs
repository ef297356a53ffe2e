//! `frontier encodings`: one breadth-first search, run again with each kind of seen-set.

mod puzzles;
mod tables;

use self::tables::{HashSet, List, Table};
use super::case::describe;
use super::options::{Source, Spending};
use super::table::{columns, grouped, heading, milliseconds, print};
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
    let (rows, title) = args.source.study(|case| case.encodings(args.spending.budget()))?;
    print(args.source.json, &rows, || {
        let titles = ["encoding", "outcome", "length", "states", "look-ups", "collisions"];
        let mut lines = vec![heading(&[&titles[..], &["bytes", "time", ""]].concat())];
        lines.extend(rows.iter().map(cells));
        let note = "Bytes: the seen-set alone, empty places included. Time: the whole search.";
        format!("{title}\n{}\n{note}\n", columns("<<>>>>>><", &lines))
    })
}

fn cells(row: &Measured) -> Vec<String> {
    let counts = [row.length.map(u64::from), Some(row.states), Some(row.lookups), row.collisions];
    let mut cells = heading(&[row.encoding, row.outcome]);
    cells.extend(counts.map(|count| count.map_or("-".into(), grouped)));
    cells.push(row.bytes.map_or("2^64 or more".into(), grouped));
    cells.extend([milliseconds(row.seconds), row.reason.unwrap_or_default().into()]);
    cells
}

type Named<State> = (&'static str, Box<dyn Table<State>>);

/// Measures the puzzle's `own` encodings between the two that suit any space.
pub fn measure<S: Space<State: 'static>>(
    space: &S,
    state_bytes: usize,
    own: Vec<Named<S::State>>,
    budget: Budget,
) -> Vec<Measured> {
    let mut tables: Vec<Named<_>> = vec![("linear-scan", Box::new(List::new(state_bytes)))];
    tables.extend(own);
    tables.push(("hash-set", Box::new(HashSet::new(state_bytes))));
    let share = Budget { time: budget.time.map(|time| time / tables.len() as u32), ..budget };
    tables.into_iter().map(|table| search(space, table, share)).collect()
}

fn search<S: Space>(space: &S, (encoding, table): Named<S::State>, budget: Budget) -> Measured {
    let (spent, started) = (Cell::new(None), Instant::now());
    let mut seen = Metered { table, budget, started, states: 0, lookups: 0, spent: &spent };
    let stop = |state, _| spent.get().is_some() || space.is_goal(state);
    let length = bfs::explore(space, &mut seen, &Bump::new(), stop);
    let (outcome, reason) = match (spent.get(), length) {
        (Some(resource), _) => describe(Failure::Budget(resource)),
        (None, Some(_)) => ("solved", None),
        (None, None) => describe(Failure::NoSolution),
    };
    Measured {
        encoding,
        outcome,
        reason,
        length: length.filter(|_| spent.get().is_none()),
        states: seen.states,
        lookups: seen.lookups,
        collisions: seen.table.collisions(),
        bytes: seen.table.bytes(),
        seconds: started.elapsed().as_secs_f64(),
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
