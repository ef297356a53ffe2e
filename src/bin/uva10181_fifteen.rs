//! UVa 10181 15-Puzzle Problem (十五数码): a shortest way to put each 4 x 4 board in order.
//!
//! - State: the board.
//! - Moves: the blank trades places with a neighbour: `U`, `L`, `R`, `D` (`puzzle::fifteen`).
//! - Goal: 1 to 15 in order, then the blank.
//! - Encoding: sixteen cells. There is no seen-set: IDA* keeps only the path that it is on.
//! - States: 16!/2, about 10¹³, which no queue can hold.
//! - Shortest: a round tries every path that may end within its bound, and the bounds rise.
//! - Trap: the parity rule of the eight puzzle. With an even side the blank's row counts too.
//!
//! Shortcut: the same search with a better estimate. Pattern databases know how tiles get in each
//! other's way, which Manhattan distance does not. The program computes them when the boards so
//! far have been hard enough to pay for it (`puzzle::fifteen::Solver`).

use frontier::puzzle::fifteen::{Puzzle, Solver};
use frontier::search::ida_star;
use frontier::{Input, Output, Result};

/// IDA* on Manhattan distance. On an unsolvable board it would never end, so parity comes first.
pub fn solve_plain(input: &mut Input, out: &mut Output) -> Result<()> {
    read(input, |puzzle| {
        let path = if puzzle.is_solvable() { ida_star::path(puzzle) } else { None };
        write(out, path.map(|path| path.moves))
    })
}

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let mut solver = Solver::default();
    read(input, |puzzle| write(out, solver.moves(puzzle)))
}

pub fn read(input: &mut Input, mut each: impl FnMut(&Puzzle) -> Result<()>) -> Result<()> {
    for _ in 0..input.case_count()? {
        each(&Puzzle::read(input)?)?;
    }
    Ok(())
}

fn write(out: &mut Output, moves: Option<Vec<char>>) -> Result<()> {
    match moves {
        Some(moves) => moves.iter().fold(out, |out, &letter| out.byte(letter as u8)).end_line(),
        None => out.text("This puzzle is not solvable.").end_line(),
    }
}

fn main() {
    frontier::run(if cfg!(feature = "plain") { solve_plain } else { solve })
}
