//! Directed graphs with odd cycles, on which a careless bidirectional search goes wrong.

use frontier::search::{bfs, bidirectional, DenseSeen, HashedSeen, Path, Space};
use frontier::Bump;
use frontier_jury::random::seeded;
use rand::Rng;

struct Graph {
    size: usize,
    edges: Vec<(usize, usize)>,
    from: usize,
    to: usize,
}

impl Space for Graph {
    type State = usize;
    /// The index of an edge.
    type Move = usize;
    const REVERSIBLE: bool = true;

    fn start(&self) -> usize {
        self.from
    }

    fn is_goal(&self, vertex: usize) -> bool {
        vertex == self.to
    }

    fn goal(&self) -> Option<usize> {
        Some(self.to)
    }

    fn moves(&self, vertex: usize, mut visit: impl FnMut(usize, usize)) {
        let leaving = self.edges.iter().enumerate().filter(|(_, edge)| edge.0 == vertex);
        leaving.for_each(|(index, edge)| visit(index, edge.1));
    }

    fn reverse_moves(&self, vertex: usize, visit: impl FnMut(usize)) {
        self.edges.iter().filter(|edge| edge.1 == vertex).map(|edge| edge.0).for_each(visit);
    }
}

impl Graph {
    fn random(seed: u64) -> Self {
        let mut rng = seeded(seed);
        let size = rng.random_range(1..40);
        let count = rng.random_range(0..3 * size);
        let mut pair = || (rng.random_range(0..size), rng.random_range(0..size));
        let mut edges: Vec<_> = (0..count).map(|_| pair()).collect();
        if seed % 2 == 0 {
            edges.extend(edges.clone().iter().map(|&(a, b)| (b, a)));
        }
        let (from, to) = pair();
        Graph { size, edges, from, to }
    }

    /// The first shortest list of edges, by relaxing every edge until nothing changes.
    fn best_moves(&self) -> Option<Vec<usize>> {
        let mut best: Vec<Option<Vec<usize>>> = vec![None; self.size];
        best[self.from] = Some(Vec::new());
        loop {
            let before = best.clone();
            for (index, &(from, to)) in self.edges.iter().enumerate() {
                let longer = best[from].as_ref().map(|moves| [&moves[..], &[index]].concat());
                let both = longer.into_iter().chain(best[to].take());
                best[to] = both.min_by_key(|moves| (moves.len(), moves.clone()));
            }
            if best == before {
                return best.swap_remove(self.to);
            }
        }
    }

    fn legal_length(&self, path: Path<Graph>) -> usize {
        assert_eq!((path.states[0], path.states[path.moves.len()]), (self.from, self.to));
        let steps = path.states.windows(2).map(|pair| (pair[0], pair[1]));
        assert!(steps.eq(path.moves.iter().map(|&index| self.edges[index])));
        path.moves.len()
    }
}

#[test]
fn every_exact_search_finds_the_true_distance() {
    for graph in (0..3000).map(Graph::random) {
        let (arena, best) = (Bump::new(), graph.best_moves());
        let dense = || DenseSeen::new(&arena, graph.size, |vertex| vertex);
        let length = best.as_ref().map(Vec::len);
        let distance = bfs::distance(&graph, HashedSeen::default(), &arena);
        assert_eq!(distance.map(|distance| distance as usize), length);
        assert_eq!(bfs::path(&graph, dense(), &arena).map(|path| path.moves), best);
        for met in [
            bidirectional::path(&graph, dense, &arena),
            bidirectional::path(&graph, HashedSeen::default, &arena),
        ] {
            assert_eq!(met.map(|path| graph.legal_length(path)), length);
        }
    }
}
