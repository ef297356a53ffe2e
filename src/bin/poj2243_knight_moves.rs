//! POJ 2243 Knight Moves (骑士移动): the fewest knight moves between two chessboard squares.
//!
//! - State: the knight's square.
//! - Moves: the eight jumps that stay on the board (`puzzle::knight`).
//! - Goal: the target square.
//! - Encoding: column × 8 + row, one bit each in the seen-set.
//! - States: 64.
//! - Shortest: breadth-first search takes every square d jumps away before any d + 1 away.
//! - Trap: a formula for an open board. The corner is in the way, so `a1 b2` takes 4, not 2.
//!
//! Shortcut: there are only 64 × 64 questions. One search from a square, run to the end instead
//! of stopping at the goal, answers all 64 that start there, and each case becomes a look-up.

use frontier::puzzle::knight::{Square, Trip};
use frontier::search::bfs;
use frontier::{Bump, Input, Output, Result};

/// The lecture's method: one search per case.
pub fn solve_plain(input: &mut Input, out: &mut Output) -> Result<()> {
    let mut arena = Bump::new();
    read(input, |trip| {
        arena.reset();
        let moves = bfs::distance(trip, trip.seen(&arena), &arena);
        write(out, trip, moves.expect("a knight reaches every square") as u8)
    })
}

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let mut distances = [None; 64];
    read(input, |trip| {
        let row = distances[index(trip.from)].get_or_insert_with(|| distances_from_start(trip));
        write(out, trip, row[index(trip.to)])
    })
}

fn distances_from_start(trip: &Trip) -> [u8; 64] {
    let arena = Bump::new();
    let mut distances = [0; 64];
    bfs::explore(trip, trip.seen(&arena), &arena, |square, depth| {
        distances[index(square)] = depth as u8;
        false
    });
    distances
}

fn index((column, row): Square) -> usize {
    (column * 8 + row) as usize
}

pub fn read(input: &mut Input, mut each: impl FnMut(&Trip) -> Result<()>) -> Result<()> {
    while input.has_more()? {
        each(&Trip { side: 8, from: read_square(input)?, to: read_square(input)? })?;
    }
    Ok(())
}

#[inline(always)]
fn read_square(input: &mut Input) -> Result<Square> {
    const SQUARE: &str = "a square from a1 to h8";
    if let [letter, digit] = *input.token(SQUARE)? {
        let column = letter.to_ascii_lowercase().wrapping_sub(b'a');
        let row = digit.wrapping_sub(b'1');
        if column < 8 && row < 8 {
            return Ok((column.into(), row.into()));
        }
    }
    Err(input.error(SQUARE))
}

fn write(out: &mut Output, trip: &Trip, moves: u8) -> Result<()> {
    let name = |(column, row): Square| [b'a' + column as u8, b'1' + row as u8];
    out.text("To get from ").text(name(trip.from)).text(" to ").text(name(trip.to));
    // No trip takes more than 6 moves, so one digit is enough.
    out.text(" takes ").byte(b'0' + moves).text(" knight moves.").end_line()
}

fn main() {
    frontier::run(if cfg!(feature = "plain") { solve_plain } else { solve })
}
