//! Chinese Rings (九连环): take all N rings off the bar in the fewest moves, and list them.
//!
//! - State: which rings are on the bar.
//! - Moves: ring 1, or the ring just above the lowest that is on (`puzzle::rings`).
//! - Goal: no ring is on.
//! - Encoding: ring k is bit k - 1 of a number, which is its own index in the seen-set.
//! - States: 2ᴺ, about a million; the answer passes through two thirds of them.
//! - Shortest: no state has more than two moves, so the states lie on one line. Only one path
//!   repeats no state, and so even depth-first search finds the shortest.
//! - Trap: always starting with ring 1. With an even N that leads away from the goal. And a
//!   recursive search goes 699,050 calls deep.
//!
//! Shortcut: the line is the Gray code, in which the state p moves from the goal is p ^ (p >> 1).
//! The move from p to p - 1 changes the ring of p's lowest set bit. So count down, and print.

use frontier::puzzle::rings::{Bar, Rings};
use frontier::search::{Seen, Space};
use frontier::{Bump, Input, Output, Result};

/// Each further ring doubles the output.
const MOST_RINGS: u32 = 22;

/// The lecture's method: depth-first search with a stack, which always holds the path so far.
pub fn solve_plain(input: &mut Input, out: &mut Output) -> Result<()> {
    read(input, |rings| {
        let arena = Bump::new();
        let mut seen = rings.seen(&arena);
        let mut stack = vec![rings.start()];
        seen.insert(rings.start());
        while let Some(&top) = stack.last().filter(|&&top| !rings.is_goal(top)) {
            let mut unseen = None;
            rings.moves(top, |_, next| {
                if unseen.is_none() && seen.insert(next) {
                    unseen = Some(next);
                }
            });
            match unseen {
                Some(next) => stack.push(next),
                None => stack.truncate(stack.len() - 1),
            }
        }
        let changed = |pair: &[Bar]| (pair[0].0 ^ pair[1].0).trailing_zeros();
        write(out, rings, stack.windows(2).map(changed))
    })
}

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    read(input, |rings| {
        let places = 1..rings.from.place() as u32 + 1;
        write(out, rings, places.rev().map(u32::trailing_zeros))
    })
}

pub fn read(input: &mut Input, mut each: impl FnMut(&Rings) -> Result<()>) -> Result<()> {
    let count = input.number("the number of rings", 1..=MOST_RINGS)?;
    each(&Rings { count, from: Bar((1 << count) - 1), to: Bar(0) })
}

/// `moves` gives the bit that each move changes. The row is kept as text and changed in place.
fn write(out: &mut Output, rings: &Rings, moves: impl ExactSizeIterator<Item = u32>) -> Result<()> {
    out.number(moves.len()).end_line()?;
    let mut row = vec![b'1'; rings.count as usize];
    for bit in moves {
        let cell = &mut row[bit as usize];
        *cell ^= b'0' ^ b'1';
        out.text(if *cell == b'1' { "on " } else { "off " });
        out.number(bit + 1).byte(b' ').text(&row).end_line()?;
    }
    Ok(())
}

fn main() {
    frontier::run(if cfg!(feature = "plain") { solve_plain } else { solve })
}
