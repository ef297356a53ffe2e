//! HDU 1430 Magic Squares (魔板): the first shortest way between two 2 × 4 boards, for many pairs.
//!
//! - State: the eight colours, clockwise from the top left (`puzzle::magic_squares`).
//! - Moves: A swaps the rows, B shifts both to the right, C turns the middle four clockwise.
//! - Goal: the case's second board.
//! - Encoding: the Cantor rank.
//! - States: 8! = 40,320, all within 22 moves.
//! - Shortest: breadth-first search that tries A, B, C in order finds the first shortest path.
//! - Trap: renaming the wrong way round gives the moves from the target to the start.
//!
//! Shortcut: moves shift places and never look at colours. Rename each colour after its place on
//! the start, and the start becomes `12345678` while every string of moves does what it did. So one
//! search from `12345678` answers all 40,320² questions. It stores each board's whole answer in one
//! number, so a case is a renaming, a rank and one look-up.

use frontier::puzzle::magic_squares::{self, Board, Move, Puzzle, BOARDS};
use frontier::puzzle::word::{Speller, Word};
use frontier::search::bfs;
use frontier::{Bump, Input, Output, Queue, Result};

/// The lecture's method: one search per case.
pub fn solve_plain(input: &mut Input, out: &mut Output) -> Result<()> {
    let mut arena = Bump::new();
    read(input, |puzzle| {
        arena.reset();
        let path = bfs::path(puzzle, magic_squares::seen(&arena), &arena);
        for step in path.expect("every board can be reached").moves {
            out.byte(step.letter());
        }
        out.end_line()
    })
}

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let (answers, speller) = (answers_by_rank(), Speller::new(*b"ABC?"));
    read(input, |puzzle| {
        speller.write(answers[renamed_goal(puzzle).rank()], out);
        out.end_line()
    })
}

/// The goal, once the start is called `12345678`.
fn renamed_goal(puzzle: &Puzzle) -> Board {
    let mut names = [0; 8];
    for (place, &colour) in (0..).zip(&puzzle.start.0) {
        names[usize::from(colour)] = place;
    }
    Board(puzzle.goal.0.map(|colour| names[usize::from(colour)]))
}

/// Breadth-first search from `12345678` to the end. The table of answers is its seen-set.
fn answers_by_rank() -> Vec<Word> {
    let mut answers = vec![Word::NONE; BOARDS];
    let arena = Bump::new();
    let mut open = Queue::new(&arena);
    answers[Board::ORDERED.rank()] = Word::EMPTY;
    open.push((Board::ORDERED, Word::EMPTY));
    while let Some((board, moves)) = open.pop() {
        for &step in &Move::ALL {
            let next = board.after(step);
            let answer = &mut answers[next.rank()];
            if *answer == Word::NONE {
                *answer = moves.with_last(step as usize);
                open.push((next, *answer));
            }
        }
    }
    answers
}

pub fn read(input: &mut Input, mut each: impl FnMut(&Puzzle) -> Result<()>) -> Result<()> {
    while input.has_more()? {
        each(&Puzzle { start: Board::read(input)?, goal: Board::read(input)? })?;
    }
    Ok(())
}

fn main() {
    frontier::run(if cfg!(feature = "plain") { solve_plain } else { solve })
}
