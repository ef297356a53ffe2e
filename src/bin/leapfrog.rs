//! Leapfrog (跳棋): a ones and b zeros change sides through one gap; show every position.
//!
//! - State: the row.
//! - Moves: a 1 slides, a 0 slides, a 1 jumps, a 0 jumps, never backwards (`puzzle::leapfrog`).
//! - Goal: the zeros, the gap, the ones.
//! - Encoding: two words, with a bit for each cell that holds a 1 and for each that holds a 0.
//! - States: 92,007 can be reached with 12 of each, and nearly all are dead ends.
//! - Shortest: every solution is. Each 1 passes each 0 by one jump, and what is left of their
//!   ways takes a + b slides, so the total is always ab + a + b.
//! - Trap: the gap is a blank, and stays one at the end of a line.
//!
//! Shortcut: two equal pieces in a row are a wall that the other kind cannot jump, so while they
//! pass each other the kinds must alternate. After the first move only one way keeps that up:
//! the kinds take turns, and in its turn a kind jumps as often as it can, then slides if it can.

use frontier::puzzle::leapfrog::Hop::{OneJumps, OneSlides, ZeroJumps, ZeroSlides};
use frontier::puzzle::leapfrog::{Game, Row, MOST_PIECES};
use frontier::search::{bfs, HashedSeen, Space};
use frontier::{Bump, Input, Output, Result};

/// The lecture's method: breadth-first search, then back along the parent pointers.
pub fn solve_plain(input: &mut Input, out: &mut Output) -> Result<()> {
    read(input, |game| {
        let path = bfs::path(game, HashedSeen::default(), &Bump::new());
        write(out, &path.expect("the pieces can always change sides").states)
    })
}

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    read(input, |game| write(out, &take_turns(game)))
}

fn take_turns(game: &Game) -> Vec<Row> {
    let mut row = game.start();
    let mut rows = vec![row];
    while !game.is_goal(row) {
        for &(jump, slide) in &[(OneJumps, OneSlides), (ZeroJumps, ZeroSlides)] {
            while let Some(next) = row.after(jump) {
                row = next;
                rows.push(row);
            }
            if let Some(next) = row.after(slide) {
                row = next;
                rows.push(row);
            }
        }
    }
    rows
}

pub fn read(input: &mut Input, mut each: impl FnMut(&Game) -> Result<()>) -> Result<()> {
    let ones = input.number("the number of ones", 1..=MOST_PIECES)?;
    let zeros = input.number("the number of zeros", 1..=MOST_PIECES)?;
    each(&Game { ones, zeros, order: [OneSlides, ZeroSlides, OneJumps, ZeroJumps] })
}

fn write(out: &mut Output, rows: &[Row]) -> Result<()> {
    for (step, row) in rows.iter().enumerate() {
        out.text("No.").padded(step, 2).text(" : ");
        for cell in row.cells(b' ') {
            out.byte(cell);
        }
        out.end_line()?;
    }
    Ok(())
}

fn main() {
    frontier::run(if cfg!(feature = "plain") { solve_plain } else { solve })
}
