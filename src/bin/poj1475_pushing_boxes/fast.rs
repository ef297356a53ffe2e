//! A* over the same states, which runs an inner search only when it must.
//!
//! A push straight on needs no walk, and a turn past a free corner needs two steps. Any other walk
//! enters the heap with a guess that is never too high. Only if that node comes out on top is the
//! walk searched for; the node then goes back with its true cost.

use super::{Maze, Position, Push, FLOOR, PUSH_COST};
use frontier::{Bump, Cell, Grid, Queue};
use std::collections::BinaryHeap;

const NEVER: u16 = u16::MAX;
/// Each of the 4 × 2,500 states makes at most four nodes.
const INDEX_BITS: u32 = 16;

#[derive(Clone, Copy)]
struct Node {
    position: Position,
    cost: u64,
    parent: usize,
    push: Push,
    /// Whether `push.walks` is only a lower bound.
    is_guess: bool,
}

/// The memory of the search, kept from maze to maze.
#[derive(Default)]
pub struct Lists {
    arena: Bump,
    nodes: Vec<Node>,
    open: BinaryHeap<u64>,
}

pub fn best_pushes(maze: &Maze, Lists { arena, nodes, open }: &mut Lists) -> Option<Vec<Push>> {
    arena.reset();
    nodes.clear();
    open.clear();
    let pushes_left = pushes_left(maze, arena);
    // One number compares faster than a pair. The least bound comes first, then the newest node.
    let key = |node: &Node, index: usize| {
        let bound = node.cost + PUSH_COST * u64::from(pushes_left[node.position.box_at]);
        !bound << INDEX_BITS | index as u64
    };
    // For each cell of the box, one bit for each way of the push that brought it there.
    let mut closed = maze.grid.map(|_| 0_u8);
    let no_push = Push { way: 4, walks: 0 };
    nodes.push(Node { position: maze.start, cost: 0, parent: 0, push: no_push, is_guess: false });
    open.push(0);

    while let Some(top) = open.pop() {
        let index = (top % (1 << INDEX_BITS)) as usize;
        let Node { position, cost, parent, push, is_guess } = nodes[index];
        if closed[position.box_at] >> push.way & 1 == 1 {
            continue;
        }
        if is_guess {
            if let Some(walk) = maze.walk(nodes[parent].position, push.way) {
                let node = &mut nodes[index];
                node.cost += (walk.len() - push.walks) as u64;
                node.push.walks = walk.len();
                node.is_guess = false;
                open.push(key(node, index));
            }
            continue;
        }
        if position.box_at == maze.target {
            return Some(pushes_to(nodes, index));
        }
        closed[position.box_at] |= 1 << push.way;
        let sides = maze.grid.sides(position.box_at);
        for (way, &ahead) in sides.iter().enumerate() {
            let (behind, is_closed) = (sides[way ^ 2], closed[ahead] >> way & 1 == 1);
            if pushes_left[ahead] == NEVER || maze.grid[behind] != FLOOR || is_closed {
                continue;
            }
            let (walks, is_guess) = match push.way ^ way {
                0 => (0, false),
                1 | 3 if maze.grid[position.man + behind - position.box_at] == FLOOR => (2, false),
                1..=3 => (4, true),
                // Before the first push, the man may be anywhere.
                _ => first_walk(maze, behind),
            };
            let node = Node {
                position: Position { man: position.box_at, box_at: ahead },
                cost: cost + PUSH_COST + walks as u64,
                parent: index,
                push: Push { way, walks },
                is_guess,
            };
            open.push(key(&node, nodes.len()));
            nodes.push(node);
        }
    }
    None
}

/// The fewest pushes from each cell to the target, if the man could reach every side of the box.
/// The search pulls the box away from the target.
fn pushes_left(Maze { grid, target, .. }: &Maze, arena: &Bump) -> Grid<u16> {
    let (mut pushes, mut open) = (grid.map(|_| NEVER), Queue::new(arena));
    pushes[*target] = 0;
    open.push(*target);
    while let Some(cell) = open.pop() {
        let depth = pushes[cell] + 1;
        for before in grid.sides(cell) {
            let can_pull = (grid[before] == FLOOR) & (grid[2 * before - cell] == FLOOR);
            open.push_if(can_pull & (pushes[before] == NEVER), before);
            pushes[before] = pushes[before].min(if can_pull { depth } else { NEVER });
        }
    }
    pushes
}

/// The Manhattan distance from the man's start, and whether it is only a guess. It is exact if he
/// gets there by always stepping nearer.
fn first_walk(Maze { grid, start, .. }: &Maze, goal: Cell) -> (usize, bool) {
    let (from, to) = (grid.place(start.man), grid.place(goal));
    let ways = [if from.0 < to.0 { 0 } else { 2 }, if from.1 < to.1 { 1 } else { 3 }];
    let (mut cell, mut left) = (start.man, [from.0.abs_diff(to.0), from.1.abs_diff(to.1)]);
    let distance = left[0] + left[1];
    loop {
        let ahead = ways.map(|way| grid.sides(cell)[way]);
        let is_open = |axis: usize| grid[ahead[axis]] == FLOOR && ahead[axis] != start.box_at;
        // The longer way comes first, so that he keeps a choice for later.
        let axes = if left[0] > left[1] { [0, 1] } else { [1, 0] };
        match axes.iter().find(|&&axis| left[axis] > 0 && is_open(axis)) {
            Some(&axis) => (cell, left[axis]) = (ahead[axis], left[axis] - 1),
            None => return (distance, cell != goal),
        }
    }
}

fn pushes_to(nodes: &[Node], mut index: usize) -> Vec<Push> {
    let mut pushes = Vec::new();
    while index > 0 {
        pushes.push(nodes[index].push);
        index = nodes[index].parent;
    }
    pushes.reverse();
    pushes
}
