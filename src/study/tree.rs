//! The search tree (搜索树): nodes with parent pointers, from which a path is read backwards.

use crate::search::{Path, Space};

/// The size of a parent pointer or a depth, and of a cost.
pub const POINTER: usize = 4;
pub const COST: usize = 8;

/// The parent of the root.
pub const NOBODY: u32 = u32::MAX;

pub struct Tree<State>(Vec<(State, u32)>);

impl<State: Copy + Eq> Tree<State> {
    pub fn new() -> Self {
        Tree(Vec::new())
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn add(&mut self, state: State, parent: u32) -> u32 {
        self.0.push((state, parent));
        self.0.len() as u32 - 1
    }

    pub fn state(&self, node: u32) -> State {
        self.0[node as usize].0
    }

    pub fn path_to<S: Space<State = State>>(&self, space: &S, mut node: u32) -> Path<S> {
        let mut states = Vec::new();
        while let Some(&(state, parent)) = self.0.get(node as usize) {
            states.push(state);
            node = parent;
        }
        states.reverse();
        path_through(space, states)
    }
}

/// The path through `states`, by the cheapest move wherever several join two of them.
pub fn path_through<S: Space>(space: &S, states: Vec<S::State>) -> Path<S> {
    let mut moves = Vec::new();
    for pair in states.windows(2) {
        let mut best = None;
        let cost = |step| space.cost(pair[0], step);
        space.moves(pair[0], |step, next| {
            if next == pair[1] && best.map_or(true, |best| cost(step) < cost(best)) {
                best = Some(step);
            }
        });
        moves.extend(best);
    }
    Path { states, moves }
}
