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
use frontier::{cantor, Bump, Input, Output, Queue, Result};
use std::array;

/// A row is four octal digits.
const ROWS: usize = 8 * 8 * 8 * 8;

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
    let (ranks, speller) = (Ranks::new(), Speller::new(*b"ABC?"));
    let answers = answers_by_rank(&ranks);
    // Look-ups wait for memory. Made in a batch, they all wait at the same time.
    let mut write = |waiting: &mut Vec<usize>| {
        let words: Vec<Word> = waiting.drain(..).map(|rank| answers[rank]).collect();
        words.iter().try_for_each(|&word| speller.write(word, out).end_line())
    };
    let mut waiting = Vec::new();
    let outcome = read(input, |puzzle| {
        waiting.push(ranks.of(renamed_goal(puzzle)));
        if waiting.len() == 512 {
            write(&mut waiting)?;
        }
        Ok(())
    });
    // The cases before a bad one are still answered.
    outcome.and(write(&mut waiting))
}

/// The goal, once the start is called `12345678`.
#[inline(always)]
fn renamed_goal(puzzle: &Puzzle) -> Board {
    let mut names = [0; 8];
    for (place, &colour) in (0..).zip(&puzzle.start.colours()) {
        names[usize::from(colour)] = place;
    }
    Board::new(puzzle.goal.colours().map(|colour| names[usize::from(colour)]))
}

/// Breadth-first search from `12345678` to the end. The table of answers is its seen-set.
fn answers_by_rank(ranks: &Ranks) -> Vec<Word> {
    let mut answers = vec![Word::NONE; BOARDS];
    let arena = Bump::new();
    let mut open = Queue::new(&arena);
    answers[ranks.of(Board::ORDERED)] = Word::EMPTY;
    open.push(Board::ORDERED);
    while let Some(board) = open.pop() {
        let moves = answers[ranks.of(board)];
        for &step in &Move::ALL {
            let next = board.after(step);
            let answer = &mut answers[ranks.of(next)];
            if *answer == Word::NONE {
                *answer = moves.with_last(step as usize);
                open.push(next);
            }
        }
    }
    answers
}

/// The Cantor rank in two look-ups. In dictionary order, the 24 boards with one top row stand
/// together, and the bottom row's own rank says which of them it is.
struct Ranks {
    first_with_top: [u16; ROWS],
    of_bottom: [u8; ROWS],
}

impl Ranks {
    fn new() -> Ranks {
        let (mut first_with_top, mut colours) = ([0; ROWS], [0; 8]);
        for rank in (0..BOARDS).step_by(24) {
            cantor::unrank(rank, &mut colours);
            first_with_top[Board::new(colours).0 as usize / ROWS] = rank as u16;
        }
        let of_bottom = array::from_fn(|row| cantor::rank(&Board(row as u32).colours()[4..]) as u8);
        Ranks { first_with_top, of_bottom }
    }

    #[inline(always)]
    fn of(&self, Board(digits): Board) -> usize {
        let (top, bottom) = (digits as usize / ROWS, digits as usize % ROWS);
        usize::from(self.first_with_top[top]) + usize::from(self.of_bottom[bottom])
    }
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
