//! The same renaming and the same search, but the table holds each board's whole answer in one
//! number. So a case is a renaming, a rank and one look-up.

use super::read;
use super::table::{answers_by_rank, Ranks};
use frontier::puzzle::magic_squares::{Board, Puzzle};
use frontier::speedup::word::{Speller, Word};
use frontier::{Input, Output, Result};

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let (ranks, speller) = (Ranks::default(), Speller::new(*b"ABC?"));
    let answers = answers_by_rank(&ranks);
    // Look-ups wait for memory. Made in a batch, they all wait at the same time.
    let batch = if out.is_live() { 1 } else { 512 };
    let mut write = |waiting: &mut Vec<usize>| {
        let words: Vec<Word> = waiting.drain(..).map(|rank| answers[rank]).collect();
        words.iter().try_for_each(|&word| speller.write(word, out).end_line())
    };
    let (mut waiting, mut names) = (Vec::new(), [0; 256]);
    let outcome = read(input, |puzzle| {
        waiting.push(ranks.of(renamed_goal(puzzle, &mut names)));
        if waiting.len() == batch {
            write(&mut waiting)?;
        }
        Ok(())
    });
    // The cases before a bad one are still answered.
    outcome.and(write(&mut waiting))
}

/// The goal, once the start is called `12345678`. `names` has room for any character.
#[inline(always)]
fn renamed_goal(puzzle: &Puzzle, names: &mut [u32; 256]) -> Board {
    for (place, &digit) in (0..).zip(&puzzle.start) {
        names[usize::from(digit)] = place;
    }
    Board(puzzle.goal.iter().fold(0, |octal, &digit| 8 * octal + names[usize::from(digit)]))
}
