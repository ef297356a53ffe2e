//! Magic board (魔板): turn one board of two rows of three digits into another.
//!
//! - State: the six digits, which may repeat.
//! - Moves: a swaps the rows, b shifts both to the right, c turns the left four clockwise.
//! - Goal: the target board.
//! - Encoding: the digits as one number in base 9; a Cantor rank would need them all different.
//! - States: at most 6! = 720 of the 9⁶ numbers, for moves only rearrange the start's digits.
//! - Shortest: breadth-first search that tries a, b, c in order finds the first shortest path.
//! - Trap: with repeated digits, different arrangements of the pieces are the same board. Numbering
//!   the pieces and aiming for one arrangement can miss a nearer one.
//!
//! The queue runs empty after at most 720 boards, so `No solution !` needs no test of its own.

use frontier::search::{bfs, DenseSeen, Space};
use frontier::{Bump, Input, Output, Result};

/// The top row and the bottom row.
pub type Board = [[u8; 3]; 2];

#[derive(Clone, Copy, Debug)]
pub enum Move {
    A,
    B,
    C,
}

pub struct Puzzle {
    pub start: Board,
    pub goal: Board,
}

impl Space for Puzzle {
    type State = Board;
    type Move = Move;
    const REVERSIBLE: bool = true;

    fn start(&self) -> Board {
        self.start
    }

    fn is_goal(&self, board: Board) -> bool {
        board == self.goal
    }

    fn moves(&self, [[a, b, c], [d, e, f]]: Board, mut visit: impl FnMut(Move, Board)) {
        visit(Move::A, [[d, e, f], [a, b, c]]);
        visit(Move::B, [[c, a, b], [f, d, e]]);
        visit(Move::C, [[d, a, c], [e, b, f]]);
    }

    /// Swap the rows, shift to the left, turn anticlockwise.
    fn reverse_moves(&self, [[a, b, c], [d, e, f]]: Board, mut visit: impl FnMut(Board)) {
        visit([[d, e, f], [a, b, c]]);
        visit([[b, c, a], [e, f, d]]);
        visit([[b, e, c], [a, d, f]]);
    }

    fn goal(&self) -> Option<Board> {
        Some(self.goal)
    }
}

fn in_base_nine(board: Board) -> usize {
    board.iter().flatten().fold(0, |number, &digit| number * 9 + usize::from(digit - 1))
}

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    read(input, |puzzle| {
        let arena = Bump::new();
        let seen = DenseSeen::new(&arena, 9_usize.pow(6), in_base_nine);
        let path = match bfs::path(puzzle, seen, &arena) {
            Some(path) => path,
            None => return out.text("No solution !").end_line(),
        };
        write_board(out, puzzle.start)?;
        out.end_line()?;
        for (&step, &board) in path.moves.iter().zip(&path.states[1..]) {
            out.text("Oprate : ").byte(b'a' + step as u8).end_line()?;
            write_board(out, board)?;
        }
        Ok(())
    })
}

pub fn read(input: &mut Input, mut each: impl FnMut(&Puzzle) -> Result<()>) -> Result<()> {
    let mut rows = [[0; 3]; 4];
    for row in &mut rows {
        input.cells("a row of three digits from 1 to 9", row, |digit| {
            Some(digit.wrapping_sub(b'0')).filter(|digit| (1..=9).contains(digit))
        })?;
    }
    each(&Puzzle { start: [rows[0], rows[1]], goal: [rows[2], rows[3]] })
}

fn write_board(out: &mut Output, board: Board) -> Result<()> {
    board.iter().try_for_each(|row| out.text(row.map(|digit| b'0' + digit)).end_line())
}

fn main() {
    frontier::run(solve)
}
