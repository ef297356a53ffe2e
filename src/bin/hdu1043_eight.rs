//! HDU 1043 Eight (八数码): slide the tiles into order, on each of very many 3 × 3 boards.
//!
//! - State: the blank's cell, and the order of the eight tiles (`puzzle::eight`).
//! - Moves: the blank goes up, down, left or right.
//! - Goal: `1 2 3 4 5 6 7 8 x`, the same for every board.
//! - Encoding: the blank's cell and the Cantor rank of the order index a table.
//! - States: 9! / 2 = 181,440; the other half has the wrong parity and is unsolvable.
//! - Shortest: breadth-first search gives each board its moves when it first reaches it.
//! - Trap: a search per board is too slow, and one from the goal finds every move backwards.
//!
//! Shortcut: all cases share the goal, and every move can be undone. So search once, from the
//! goal. A board's answer is one move, the opposite of that which reached it, and then its parent's
//! answer. At most 31 moves fit one number, so a case is one look-up, with no parents to follow.

use frontier::puzzle::eight::table::{Entry, Table};
use frontier::puzzle::eight::{self, Board, Direction, Puzzle};
use frontier::puzzle::word::{Speller, Word};
use frontier::search::bidirectional;
use frontier::{Bump, Input, Output, Result};

const GOAL: [u8; 9] = [1, 2, 3, 4, 5, 6, 7, 8, 0];
const CONNECTED: &str = "boards of one parity are connected";

/// The lecture's method for POJ 1077, once for every board.
pub fn solve_plain(input: &mut Input, out: &mut Output) -> Result<()> {
    let mut arena = Bump::new();
    read(input, |puzzle| {
        if !puzzle.is_solvable() {
            return out.text("unsolvable").end_line();
        }
        arena.reset();
        let path = bidirectional::path(puzzle, || eight::seen(&arena), &arena);
        for &direction in &path.expect(CONNECTED).moves {
            out.byte(Direction::LETTERS[direction as usize]);
        }
        out.end_line()
    })
}

/// A board's moves to the goal.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Answer(Word);

impl Entry for Answer {
    const AT_GOAL: Answer = Answer(Word::EMPTY);
    const UNSEEN: Answer = Answer(Word::NONE);

    fn one_move_earlier(self, step: Direction) -> Answer {
        Answer(self.0.with_first(step as usize))
    }
}

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let speller = Speller::new(Direction::LETTERS);
    let mut answers = Table::new(Board::new(GOAL));
    read(input, |puzzle| {
        if !puzzle.is_solvable() {
            return out.text("unsolvable").end_line();
        }
        let Answer(moves) = answers.reach(puzzle.start, u8::MAX).expect(CONNECTED);
        speller.write(moves, out).end_line()
    })
}

pub fn read(input: &mut Input, mut each: impl FnMut(&Puzzle) -> Result<()>) -> Result<()> {
    let goal = Board::new(GOAL);
    while input.has_more()? {
        each(&Puzzle { start: Board::read(input)?, goal, order: Direction::ALL })?;
    }
    Ok(())
}

fn main() {
    frontier::run(if cfg!(feature = "plain") { solve_plain } else { solve })
}
