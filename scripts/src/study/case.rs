//! One case of any problem, and what can be measured on it.

use super::encodings::{self, Measured};
use super::erased::Erased;
use super::record::{Keep, Recorder, Trace};
use super::stopwatch::timed;
use frontier::search::{Path, Space};
use frontier::study::{self, Budget, Failure, Probe, Resource, Settings, Strategy};
use itertools::{chain, Itertools};
use serde::Serialize;
use std::time::{Duration, Instant};

#[derive(Clone, Copy, Default)]
pub struct Plan {
    pub budget: Budget,
    pub settings: Settings,
}

pub trait Case {
    /// The size of one state in the solution.
    fn state_bytes(&self) -> usize;

    /// The labels of the start and, if there is just one, of the goal.
    fn ends(&self) -> (String, Option<String>);

    /// What the problem's view says that all its drawings share; null without a view.
    fn scene(&self) -> serde_json::Value;

    fn run(&self, strategy: Strategy, plan: Plan) -> Row;

    /// Runs the whole search, and records its beginning and its path.
    fn trace(&self, strategy: Strategy, plan: Plan, keep: Keep) -> Trace;

    /// Like `trace`, but it goes on past every goal. An outcome of `exhausted` says that it has
    /// been everywhere. Only a strategy without a closed list takes every route to a state.
    fn traverse(&self, strategy: Strategy, plan: Plan, keep: Keep) -> Trace;

    fn layers(&self, budget: Budget) -> Layers;

    fn encodings(&self, budget: Budget) -> Vec<Measured>;

    /// A row for every strategy. A time limit is for all of them together.
    fn compare(&self, plan: Plan) -> Vec<Row> {
        use Strategy::*;
        // Those that can do most with the time go first, and may have more than an even share.
        let promising = [IdaStar, AStar, Beam, Bidirectional, Bfs, UniformCost];
        let started = Instant::now();
        let row = |(done, strategy): (usize, Strategy)| {
            let shares = (Strategy::ALL.len() - done).min(5) as u32;
            let share = |time: Duration| time.saturating_sub(started.elapsed()) / shares;
            let budget = Budget { time: plan.budget.time.map(share), ..plan.budget };
            (strategy, self.run(strategy, Plan { budget, ..plan }))
        };
        let rows = chain(promising, Strategy::ALL).unique().enumerate().map(row);
        rows.sorted_by_key(|&(strategy, _)| strategy).map(|(_, row)| row).collect()
    }
}

/// How one strategy did. `frontier::study::Counts` says what each count counts.
#[derive(Serialize)]
pub struct Row {
    pub strategy: &'static str,
    /// `solved`, `no-solution`, `budget`, `gave-up` or `not-applicable`.
    pub outcome: &'static str,
    /// Why, for the last three.
    pub reason: Option<&'static str>,
    /// The path's number of moves, and the sum of their costs.
    pub length: Option<usize>,
    pub cost: Option<u64>,
    pub expanded: u64,
    pub generated: u64,
    pub duplicates: u64,
    pub peak_frontier: u64,
    pub bytes: u64,
    pub seconds: f64,
}

impl Row {
    /// Whether the strategy applied. Any search generates its start.
    pub fn ran(&self) -> bool {
        self.generated > 0
    }
}

#[derive(Serialize)]
pub struct Layers {
    /// The number of states at each depth; whole layers only.
    pub counts: Vec<u64>,
    /// Why deeper layers are missing, if they may be.
    pub cut: Option<&'static str>,
}

impl<const N: usize> Case for Erased<'_, N> {
    fn state_bytes(&self) -> usize {
        self.rules.state_bytes()
    }

    fn ends(&self) -> (String, Option<String>) {
        let label = |state| self.rules.state_label(&state);
        (label(self.start()), self.goal().map(label))
    }

    fn scene(&self) -> serde_json::Value {
        self.rules.scene()
    }

    fn run(&self, strategy: Strategy, plan: Plan) -> Row {
        self.search(strategy, plan.settings, self.probe(plan.budget)).0
    }

    fn trace(&self, strategy: Strategy, plan: Plan, keep: Keep) -> Trace {
        let mut recorder = Recorder::new(self, strategy, keep);
        let mut watcher = |event| recorder.note(event);
        let probe = self.probe(plan.budget).watched_by(&mut watcher);
        let (row, path) = self.search(strategy, plan.settings, probe);
        recorder.finish(row, path)
    }

    fn traverse(&self, strategy: Strategy, plan: Plan, keep: Keep) -> Trace {
        let mut trace = Erased { has_goals: false, ..*self }.trace(strategy, plan, keep);
        if trace.result.outcome == describe(Failure::NoSolution).0 {
            trace.result.outcome = "exhausted";
        }
        trace
    }

    fn encodings(&self, budget: Budget) -> Vec<Measured> {
        let for_any_space = || encodings::measure(self, self.state_bytes(), Vec::new(), budget);
        self.rules.own_encodings(budget).unwrap_or_else(for_any_space)
    }

    fn layers(&self, budget: Budget) -> Layers {
        let (counts, failure) = study::layers(self, &mut self.probe(budget));
        Layers { counts, cut: failure.and_then(|failure| describe(failure).1) }
    }
}

impl<const N: usize> Erased<'_, N> {
    fn probe<'p>(&self, budget: Budget) -> Probe<'p, Self> {
        Probe::new(budget).counting_states_as(self.state_bytes())
    }

    fn search(
        &self,
        strategy: Strategy,
        settings: Settings,
        mut probe: Probe<Self>,
    ) -> (Row, Option<Path<Self>>) {
        let admitted = self.rules.admits(strategy);
        let (found, seconds) =
            timed(|| admitted.and_then(|()| strategy.run(self, &mut probe, settings)));
        let counts = probe.counts();
        let (outcome, reason) =
            found.as_ref().map_or_else(|&why| describe(why), |_| ("solved", None));
        let path = found.ok();
        let cost = |path: &Path<Self>| {
            let steps = path.states.iter().zip(&path.moves);
            steps.map(|(&from, &step)| self.cost(from, step)).fold(0, u64::saturating_add)
        };
        let row = Row {
            strategy: strategy.name(),
            outcome,
            reason,
            length: path.as_ref().map(|path| path.moves.len()),
            cost: path.as_ref().map(cost),
            expanded: counts.expanded,
            generated: counts.generated,
            duplicates: counts.duplicates,
            peak_frontier: counts.peak_frontier,
            bytes: counts.bytes,
            seconds,
        };
        (row, path)
    }
}

/// The outcome and its reason.
pub(super) fn describe(failure: Failure) -> (&'static str, Option<&'static str>) {
    match failure {
        Failure::NoSolution => ("no-solution", None),
        Failure::Budget(Resource::Nodes) => ("budget", Some("out of nodes")),
        Failure::Budget(Resource::Memory) => ("budget", Some("out of memory")),
        Failure::Budget(Resource::Time) => ("budget", Some("out of time")),
        Failure::GaveUp(why) => ("gave-up", Some(why)),
        Failure::NotApplicable(why) => ("not-applicable", Some(why)),
    }
}
