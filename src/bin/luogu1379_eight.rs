//! Luogu P1379 Eight (八数码难题): the fewest moves from one 3 × 3 board to `123804765`.
//!
//! - State: the blank's cell, and the order of the eight tiles (`puzzle::eight`).
//! - Moves: the blank goes up, down, left or right.
//! - Goal: the tiles clockwise round the blank.
//! - Encoding: the blank's cell and the Cantor rank of the order; one bit each in the seen-set.
//! - States: 181,440, the farthest 30 moves away.
//! - Shortest: breadth-first search takes every board d moves away before any d + 1 away.
//! - Trap: an estimate that counts the blank is too high, and A* then misses the shortest way.
//!
//! Shortcut: A* (A* 算法) takes boards in order of f = moves made + Manhattan distance left, which
//! no solution through them can beat. A move takes one tile a step nearer home, and f stays, or a
//! step further, and f grows by 2. So two stacks do the work of a priority queue, and no board
//! needs to carry a number: when the goal is taken, the current f is the answer.

use frontier::puzzle::eight::{self, steps_between, Board, Direction, Puzzle};
use frontier::search::{bfs, Seen, Space};
use frontier::{Bump, Input, Output, Result};
use std::{array, mem};

const CONNECTED: &str = "boards of one parity are connected";

/// The lecture's method.
pub fn solve_plain(input: &mut Input, out: &mut Output) -> Result<()> {
    read(input, |puzzle| {
        let arena = Bump::new();
        out.number(bfs::distance(puzzle, eight::seen(&arena), &arena).expect(CONNECTED)).end_line()
    })
}

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    read(input, |puzzle| out.number(a_star(puzzle).expect(CONNECTED)).end_line())
}

/// Each cell's tile less one, as an octal digit. A rank does not tell at once which tile moves.
#[derive(Clone, Copy)]
struct Tiles(u32);

impl Tiles {
    fn of(board: Board) -> Tiles {
        let digits = board.cells().map(|tile| u32::from(tile.saturating_sub(1)));
        Tiles(digits.iter().rev().fold(0, |tiles, digit| tiles << 3 | digit))
    }

    /// The tile on cell `from`, and the tiles after it has slid to the empty cell `to`.
    fn slide(self, from: usize, to: usize) -> (usize, Tiles) {
        let digit = self.0 >> (3 * from) & 7;
        (digit as usize + 1, Tiles(self.0 ^ digit << (3 * from) ^ digit << (3 * to)))
    }
}

fn a_star(puzzle: &Puzzle) -> Option<u64> {
    let steps_home: [[u8; 9]; 9] =
        puzzle.goal.places().map(|home| array::from_fn(|cell| steps_between(cell as u8, home)));
    let arena = Bump::new();
    let mut closed = eight::seen(&arena);
    let mut f = puzzle.estimate(puzzle.start)?;
    // The boards at f, and those at f + 2. A stack tries the newest, which is nearest the goal.
    let mut open = [vec![(puzzle.start, Tiles::of(puzzle.start))], Vec::new()];
    while !open[0].is_empty() {
        while let Some((board, tiles)) = open[0].pop() {
            if puzzle.is_goal(board) {
                return Some(f);
            }
            // Close a board when it is taken. One that waits at f + 2 may yet be reached at f.
            if !closed.insert(board) {
                continue;
            }
            puzzle.moves(board, |_, next| {
                if !closed.contains(next) {
                    let (from, to) = (next.blank(), board.blank());
                    let (tile, tiles) = tiles.slide(from, to);
                    let further = steps_home[tile][to] > steps_home[tile][from];
                    open[usize::from(further)].push((next, tiles));
                }
            });
        }
        let [now, later] = &mut open;
        mem::swap(now, later);
        f += 2;
    }
    None
}

pub fn read(input: &mut Input, mut each: impl FnMut(&Puzzle) -> Result<()>) -> Result<()> {
    let goal = Board::new([1, 2, 3, 8, 0, 4, 7, 6, 5]);
    let puzzle = Puzzle { start: Board::read(input)?, goal, order: Direction::ALL };
    puzzle.require_solvable(input)?;
    each(&puzzle)
}

fn main() {
    frontier::run(if cfg!(feature = "plain") { solve_plain } else { solve })
}
