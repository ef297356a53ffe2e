//! AOJ ALDS1_13_C 15 Puzzle (十五数码): the fewest moves that put one 4 x 4 board in order.
//!
//! - State: the board.
//! - Moves: the blank trades places with a neighbour (`puzzle::fifteen`).
//! - Goal: 1 to 15 in order, then the blank.
//! - Encoding: sixteen cells. There is no seen-set: IDA* keeps only the path that it is on.
//! - States: 16!/2, about 10¹³, a good tenth of them within the promised 45 moves.
//! - Shortest: a round tries every path that may end within its bound, and the bounds rise.
//! - Trap: counting the blank in the estimate, which then overestimates.
//!
//! Shortcut: most boards are done before a table could be built, so `puzzle::fifteen::Solver`
//! starts on Manhattan distance too, updated move by move. Only when that drags on does it compute
//! pattern databases, and goes on from the bound that it had reached.

use frontier::puzzle::fifteen::{Puzzle, Solver};
use frontier::search::ida_star;
use frontier::{Input, Output, Result};

/// IDA* on Manhattan distance.
pub fn solve_plain(input: &mut Input, out: &mut Output) -> Result<()> {
    read(input, |puzzle| {
        let path = ida_star::path(puzzle).expect("the board is solvable");
        out.number(path.moves.len()).end_line()
    })
}

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    read(input, |puzzle| {
        let moves = Solver::default().moves(puzzle).expect("the board is solvable");
        out.number(moves.len()).end_line()
    })
}

pub fn read(input: &mut Input, mut each: impl FnMut(&Puzzle) -> Result<()>) -> Result<()> {
    let puzzle = Puzzle::read(input)?;
    if !puzzle.is_solvable() {
        return Err(input.error_found("a board that can be solved", "one of the wrong parity"));
    }
    each(&puzzle)
}

fn main() {
    frontier::run(if cfg!(feature = "plain") { solve_plain } else { solve })
}
