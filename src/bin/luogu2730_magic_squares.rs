//! Luogu P2730 Magic Squares (魔板): the first shortest way from `12345678` to a given 2 × 4 board.
//!
//! - State: the eight colours, clockwise from the top left (`puzzle::magic_squares`).
//! - Moves: A swaps the rows, B shifts both to the right, C turns the middle four clockwise.
//! - Goal: the given board.
//! - Encoding: the Cantor rank, one bit each in the seen-set: 8! bits rather than 8⁸.
//! - States: 8! = 40,320, all within 22 moves.
//! - Shortest: breadth-first search takes every board d moves away before any d + 1 away.
//! - Trap: the input runs clockwise, so its last four numbers are the bottom row from the right.
//!
//! Dictionary order comes free. If one layer stands in the queue in the order of its answers, and
//! each board adds its children in the order A, B, C, then so does the next layer. The first way
//! by which a board is reached is thus the first of its shortest.

use frontier::puzzle::magic_squares::{self, read_digits, Puzzle, ORDERED};
use frontier::search::bfs;
use frontier::{Bump, Input, Output, Result};

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    read(input, |puzzle| {
        let arena = Bump::new();
        let path = bfs::path(puzzle, magic_squares::seen(&arena), &arena);
        let moves = path.expect("every board can be reached").moves;
        out.number(moves.len()).end_line()?;
        for step in moves {
            out.byte(step.letter());
        }
        out.end_line()
    })
}

pub fn read(input: &mut Input, mut each: impl FnMut(&Puzzle) -> Result<()>) -> Result<()> {
    each(&Puzzle { start: ORDERED, goal: read_digits(input)? })
}

fn main() {
    frontier::run(solve)
}
