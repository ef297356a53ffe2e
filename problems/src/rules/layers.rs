//! A whole state space, sorted by the distance to one goal.

use crate::random::{Rng, Size};
use crate::shrink;
use rand::seq::IndexedRandom;
use rand::Rng as _;
use rustc_hash::FxHashMap;
use std::hash::Hash;

pub struct Layers<State> {
    layers: Vec<Vec<State>>,
    distances: FxHashMap<State, u8>,
}

impl<State: Copy + Eq + Hash> Layers<State> {
    /// `before` gives the states that reach a state in one move.
    pub fn new<Before: Iterator<Item = State>>(
        goal: State,
        before: impl Fn(State) -> Before,
    ) -> Self {
        let (mut layers, mut distances) = (Vec::new(), FxHashMap::from_iter([(goal, 0)]));
        let mut layer = vec![goal];
        while !layer.is_empty() {
            let mut next = Vec::new();
            for state in layer.iter().flat_map(|&state| before(state)) {
                distances.entry(state).or_insert_with(|| {
                    next.push(state);
                    layers.len() as u8 + 1
                });
            }
            layers.push(std::mem::replace(&mut layer, next));
        }
        Layers { layers, distances }
    }

    pub fn distance(&self, state: State) -> Option<usize> {
        self.distances.get(&state).map(|&distance| distance.into())
    }

    /// The first shortest way to the goal: always the first of `moves` that leads nearer.
    pub fn descend<Move, Moves: Iterator<Item = (Move, State)>>(
        &self,
        mut state: State,
        moves: impl Fn(State) -> Moves,
    ) -> Option<Vec<(Move, State)>> {
        let mut way = Vec::new();
        for left in (0..self.distance(state)?).rev() {
            let step = moves(state).find(|&(_, next)| self.distance(next) == Some(left))?;
            state = step.1;
            way.push(step);
        }
        Some(way)
    }

    /// Every state, the nearest first.
    pub fn states(&self) -> impl Iterator<Item = State> {
        self.layers.iter().flatten().copied()
    }

    /// A state at `distance` or beyond, all equally likely.
    pub fn at_least(&self, rng: &mut Rng, distance: usize) -> State {
        let layer = self.layers[distance..].choose_weighted(rng, Vec::len).expect("a layer");
        layer[rng.random_range(0..layer.len())]
    }

    pub fn farthest(&self, rng: &mut Rng) -> State {
        self.at_least(rng, self.layers.len() - 1)
    }

    /// Mostly every distance is as likely as any other, for the nearest and the farthest states
    /// are too few to be hit by chance. Larger sizes also take any state at all.
    pub fn generate(&self, rng: &mut Rng, size: Size) -> State {
        if rng.random_range(0..200) < size.0 {
            return self.at_least(rng, 0);
        }
        // The first few layers hold too few states to dwell on.
        let distance = Size(size.0 + 30).pick(rng, 0..=self.layers.len() - 1);
        *self.layers[distance].choose(rng).expect("a state")
    }

    /// States nearer than `state`: the very nearest, those that `moves` pass on the way, and a few
    /// of each layer, for faults that depend on the whole search and so vanish along the way.
    pub fn nearer<'a, Move, Moves: Iterator<Item = (Move, State)>>(
        &'a self,
        state: State,
        moves: impl Fn(State) -> Moves,
    ) -> Vec<State> {
        const NEAREST: usize = 40;
        const FEW: usize = 20;
        let way = self.descend(state, moves).unwrap_or_default();
        let nearest = self.layers[..way.len()].iter().flatten().copied().take(NEAREST);
        let passed = shrink::smaller(way.len(), 0).map(|left| way[way.len() - 1 - left].1);
        let few = |layer: &'a Vec<State>| layer.iter().step_by(layer.len() / FEW + 1).copied();
        nearest.chain(passed).chain(self.layers[..way.len()].iter().flat_map(few)).collect()
    }
}
