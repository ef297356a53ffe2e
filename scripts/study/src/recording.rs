//! What the player plays: every strategy's search of one case. The site's `types.js` reads it.

use crate::pruning::Walk;
use crate::record::{Keep, Trace};
use crate::{Case, Listing, Plan, Searches};
use frontier::study::{Budget, Settings, Strategy};
use serde::Serialize;
use serde_json::Value;

/// How much of a long search is shown.
const OPENING: Keep = Keep { steps: 300, nodes: 1500 };
/// A search that ends within this is worth seeing to its end.
const WHOLE: Keep = Keep { steps: 1000, nodes: 4000 };
/// Twelve runs of this size and the spare room leave a megabyte of a page's five for the rest.
const BYTES_PER_RUN: usize = 230_000;
const SPARE_BYTES: usize = 1_000_000;
const MOST_LAYERS: usize = 50_000;
/// A node's time grows with its state, so a search over states of more bytes gets fewer nodes.
const USUAL_NODES: u64 = 1_000_000;
const SMALL_STATE: u64 = 16;

/// The names and ideas of the runs that are not plain strategies.
const BACKTRACKING: [&str; 3] = [
    "all-routes",
    "回溯法",
    "Dives, backs up and tries the next road, never into a dead end. Each leaf is a route.",
];
const ROUND_ROBIN: [&str; 3] = [
    "round-robin",
    "时间片轮转",
    "The job at the head runs for one turn. If it is not done, it joins the tail.",
];

#[derive(Default, Serialize)]
pub struct Recording {
    scene: Value,
    pub runs: Vec<Run>,
    /// The number of states at each depth, and whether there may be deeper ones.
    layers: Vec<u64>,
    layers_cut: bool,
    budget: u64,
    /// The backtracking search with all its rules and without each, and how it is drawn.
    pub walks: Vec<Walk>,
    walk_scene: Value,
    remark: Option<&'static str>,
}

#[derive(Serialize)]
pub struct Run {
    name: &'static str,
    name_zh: &'static str,
    idea: &'static str,
    /// Set for a run that does not stop at a goal.
    listing: Option<Listing>,
    /// How many goals the last round of the whole search took.
    goals: u64,
    /// The size of the queue's ring, where that is fixed.
    slots: Option<usize>,
    #[serde(flatten)]
    trace: Trace,
}

impl Recording {
    /// Each search may generate so many `nodes`, or else as many as suit the size of a state.
    pub fn of(case: &Case, nodes: Option<u64>) -> Self {
        let bytes = case.space.as_ref().map_or(0, |space| space.state_bytes() as u64);
        let nodes = nodes.unwrap_or(USUAL_NODES * SMALL_STATE / bytes.max(SMALL_STATE));
        // A limit on time would end a search at a different place on every run.
        let budget = Budget { nodes, time: None, ..Budget::default() };
        let mut recording = Recording { budget: nodes, ..Self::default() };
        if let Some(partials) = &case.backtracking {
            let walk = |without| fitting_walk(partials.walk(without, budget, OPENING.steps));
            recording.walks = partials.omissions().map(walk).collect();
            // Some cases are answered before the search begins.
            if recording.walks.iter().any(|walk| walk.steps.is_empty()) {
                recording.walks.clear();
            }
            (recording.walk_scene, recording.remark) = (partials.scene.clone(), partials.remark);
        }
        let Some(space) = case.space.as_deref() else { return recording };
        let mut runs = runs(space, case.listing, Plan { budget, ..Plan::default() });
        let mut spare = SPARE_BYTES;
        runs.iter_mut().for_each(|run| fit(&mut run.trace, &mut spare));
        let mut layers = space.layers(Budget { nodes: 5 * nodes, ..budget });
        let layers_cut = layers.cut.is_some() || layers.counts.len() > MOST_LAYERS;
        layers.counts.truncate(MOST_LAYERS);
        let (scene, layers) = (case.scene.clone(), layers.counts);
        Recording { scene, runs, layers, layers_cut, ..recording }
    }

    /// Whether some search gets somewhere, so that the case is worth showing.
    pub fn finds_something(&self) -> bool {
        let finds = |run: &Run| run.trace.result.length.unwrap_or(run.goals as usize) > 0;
        !self.walks.is_empty() || self.runs.iter().any(finds)
    }

    /// The files of `web/player/drawings/` that draw the states and the partial answers.
    pub fn drawings(&self) -> [&str; 2] {
        [&self.scene, &self.walk_scene].map(|scene| scene["kind"].as_str().unwrap_or("plain"))
    }
}

fn runs(space: &dyn Searches, listing: Option<Listing>, plan: Plan) -> Vec<Run> {
    let named = |[name, name_zh, idea]: [&'static str; 3], strategy, plan| {
        let trace = match listing {
            Some(_) => space.traverse(strategy, plan, WHOLE),
            None => space.trace(strategy, plan, WHOLE),
        };
        Run { name, name_zh, idea, listing, goals: trace.goals, slots: None, trace }
    };
    let run = |it: Strategy| named([it.name(), it.name_zh(), it.idea()], it, plan);
    match listing {
        None => Strategy::ALL.map(run).into(),
        Some(Listing::Jobs) => vec![without_root(named(ROUND_ROBIN, Strategy::Bfs, plan))],
        Some(Listing::Routes) => {
            let plan = Plan { settings: Settings { depth: u64::MAX, ..plan.settings }, ..plan };
            let mut dive = named(BACKTRACKING, Strategy::DepthLimited, plan);
            dive.trace.limit_on = None;
            let others = [Strategy::Bfs, Strategy::IterativeDeepening, Strategy::Random];
            [dive].into_iter().chain(others.map(run)).collect()
        }
    }
}

/// The root of a simulation only hands out the jobs. They are in the queue from the beginning.
fn without_root(mut run: Run) -> Run {
    let round = &mut run.trace.rounds[0];
    let arrival = round.steps.remove(0);
    run.slots = Some(arrival.children.len() + arrival.omitted);
    round.roots = arrival.children;
    for node in &mut run.trace.nodes {
        node.parent = node.parent.filter(|&parent| parent != arrival.node);
        node.depth = node.depth.saturating_sub(1);
    }
    run
}

/// JSON that can stand inside a `<script>`: without a `<`, no text in it can end the element.
pub fn script_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("every key is a string").replace('<', "\\u003c")
}

/// As many steps of the opening as fit a run's share of the page.
fn fitting_walk(mut walk: Walk) -> Walk {
    walk.result.seconds = 0.0;
    while script_json(&walk).len() > BYTES_PER_RUN && walk.steps.len() > 1 {
        walk.steps.truncate(walk.steps.len() * 3 / 4);
        walk.cut = true;
    }
    walk
}

/// Keeps the whole run if it is short and the page has room, else as much as fits the run's share.
fn fit(trace: &mut Trace, spare: &mut usize) {
    // A page shows no times, so that it is the same on every run.
    trace.result.seconds = 0.0;
    if !trace.cut {
        let over = script_json(trace).len().saturating_sub(BYTES_PER_RUN);
        if over <= *spare {
            *spare -= over;
            return;
        }
    }
    let mut keep = OPENING;
    loop {
        trace.shorten(keep);
        let bytes = script_json(trace).len();
        if bytes <= BYTES_PER_RUN || keep.nodes == 2 {
            return;
        }
        keep.nodes = (keep.nodes * BYTES_PER_RUN / bytes * 4 / 5).max(2);
    }
}
