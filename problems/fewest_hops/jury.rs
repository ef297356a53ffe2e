use crate::random::{Rng, Size};
use crate::rules::graph::{self, from_one, Graph};
use crate::rules::search::shortest_path;
use crate::{Jury, Layout, Parsed, Recipe, Tokens};
use itertools::Itertools;
use rand::Rng as _;
use std::collections::VecDeque;

pub struct Rules;

const MOST_VERTICES: usize = 200_000;
const MOST_EDGES: usize = 500_000;

impl Jury for Rules {
    type Case = Graph;

    const LAYOUT: Layout = Layout::Single;
    const LARGE: &[Recipe<Graph>] = &[
        Recipe {
            name: "longest_path",
            cases: |rng| large(rng, graph::grid(MOST_VERTICES, MOST_VERTICES).collect()),
        },
        Recipe {
            name: "max_random",
            cases: |rng| {
                let mut vertex = || rng.random_range(0..MOST_VERTICES);
                let pairs = (0..MOST_EDGES).map(|_| (vertex(), vertex())).collect();
                large(rng, pairs)
            },
        },
        // Against a stack that scans a vertex's list from the top each time it comes back to it.
        Recipe {
            name: "star",
            cases: |rng| large(rng, (1..MOST_VERTICES).map(|leaf| (0, leaf)).collect()),
        },
        // Against looking for the smallest unvisited vertex from 1 each time.
        Recipe { name: "no_edges", cases: |rng| large(rng, Vec::new()) },
    ];

    fn parse(tokens: &mut Tokens) -> Parsed<Graph> {
        let vertices = tokens.number_up_to(1..=MOST_VERTICES, 1..=10_000_000)?;
        let edges = tokens.number_up_to(0..=MOST_EDGES, 0..=100_000_000)?;
        Graph::parse_undirected(tokens, vertices, edges)
    }

    fn write(graph: &Graph) -> String {
        graph.write_undirected()
    }

    fn generate(rng: &mut Rng, size: Size) -> Graph {
        let vertices = rng.random_range(1..=4 + size.0 / 2);
        let mut graph = Graph::random(rng, vertices).flipped(rng);
        if rng.random_bool(0.3) {
            graph.to = rng.random_range(0..vertices);
        }
        graph
    }

    fn shrink(graph: &Graph) -> Vec<Graph> {
        graph.simpler()
    }

    fn picture(graph: &Graph) -> Option<String> {
        Some(graph.picture())
    }

    fn reference(graph: &Graph, _number: usize) -> String {
        let lists = graph.neighbours();
        let path = shortest_path(graph.from, |&v| lists[v].iter().copied(), |&v| v == graph.to);
        let hops = path.as_ref().map_or("-1".into(), |path| (path.len() - 1).to_string());
        let orders = [false, true].map(|deep| order(&lists, graph.from, deep));
        let lines = [path.unwrap_or_default()].into_iter().chain(orders);
        format!("{hops}\n{}\n", lines.map(|line| from_one(&line, " ")).join("\n"))
    }
}

/// Every neighbour waits, seen or not, and a vertex counts when it is first taken. It waits
/// before all the others for a depth-first order, and behind them for a breadth-first one.
fn order(lists: &[Vec<usize>], start: usize, deep: bool) -> Vec<usize> {
    let (mut order, mut seen) = (Vec::new(), vec![false; lists.len()]);
    for root in [start].into_iter().chain(0..lists.len()) {
        let mut waiting = VecDeque::from([root]);
        while let Some(vertex) = waiting.pop_front() {
            if std::mem::replace(&mut seen[vertex], true) {
                continue;
            }
            order.push(vertex);
            match deep {
                true => lists[vertex].iter().rev().for_each(|&next| waiting.push_front(next)),
                false => waiting.extend(&lists[vertex]),
            }
        }
    }
    order
}

fn large(rng: &mut Rng, pairs: Vec<(usize, usize)>) -> Vec<Graph> {
    vec![Graph::across(MOST_VERTICES, pairs).shuffled(rng).flipped(rng)]
}
