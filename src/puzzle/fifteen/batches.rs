//! A round of IDA* on the pattern databases.
//!
//! It is the depth-first search of `manhattan`, but goes down with a **batch** of boards at a
//! time. That lets their look-ups overlap, brings together boards that were reached in two ways,
//! and lets the most promising go first, which ends the last round sooner.

use super::tables::{Node, Tables};
use super::{Board, LETTERS};

const BATCH: usize = 256;
const RECENT_BITS: u32 = 14;

pub struct Batches {
    tables: Tables,
    /// Boards met lately, each with the moves that it had left. A newcomer takes over its slot.
    recent: Vec<(u64, u8)>,
    /// Lists that are kept from call to call only for their memory.
    children: Vec<Node>,
    by_slack: [Vec<u16>; 5],
    spare_layers: Vec<Vec<Node>>,
    nodes: u64,
}

impl Batches {
    pub fn new(tables: Tables) -> Self {
        Batches {
            tables,
            recent: vec![(0, 0); 1 << RECENT_BITS],
            children: Vec::new(),
            by_slack: Default::default(),
            spare_layers: Vec::new(),
            nodes: 0,
        }
    }

    /// Given that no fewer moves solve `board`: says whether `bound` do, and if so puts them in
    /// `path`, the last first. Also returns the number of nodes that it took.
    pub fn round(&mut self, board: &Board, bound: u8, path: &mut Vec<char>) -> (bool, u64) {
        let root = self.tables.root(board);
        if root.estimate() > bound {
            return (false, 0);
        }
        self.nodes = 0;
        self.recent.fill((0, 0));
        (self.descend(&[root], bound, path).is_some(), self.nodes)
    }

    /// The place in `batch` of a board that `left` moves solve. No estimate in it exceeds `left`.
    fn descend(&mut self, batch: &[Node], left: u8, path: &mut Vec<char>) -> Option<usize> {
        if left == 0 {
            return Some(0);
        }
        let mut layer = self.spare_layers.pop().unwrap_or_default();
        self.tables.expand(batch, &mut self.children);
        self.nodes += self.children.len() as u64;
        self.select(left - 1, &mut layer);

        let solved = layer.chunks(BATCH).find_map(|batch| {
            let node = batch[self.descend(batch, left - 1, path)?];
            path.push(LETTERS[usize::from(node.way)]);
            Some(usize::from(node.parent))
        });
        self.spare_layers.push(layer);
        solved
    }

    /// Fills `layer` with the children that may yet succeed, those with most moves to spare first.
    fn select(&mut self, left: u8, layer: &mut Vec<Node>) {
        // List 0 takes the hopeless, list 1 those with no move to spare, list 2 those with two...
        self.by_slack.iter_mut().for_each(Vec::clear);
        for (place, child) in self.children.iter().enumerate() {
            let slack = (left + 2 - child.estimate()) / 2;
            self.by_slack[usize::from(slack.min(4))].push(place as u16);
        }
        layer.clear();
        for &place in self.by_slack[1..].iter().rev().flatten() {
            let child = &self.children[usize::from(place)];
            let hash = child.board.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (64 - RECENT_BITS);
            let (board, had_left) = &mut self.recent[hash as usize];
            // Whatever this visit could find, one with as many moves left finds too.
            if *board != child.board || *had_left < left {
                (*board, *had_left) = (child.board, left);
                layer.push(*child);
            }
        }
    }
}
