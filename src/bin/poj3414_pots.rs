//! POJ 3414 Pots (倒水问题): measure C litres with two pots, a tap and a drain, and say how.
//!
//! - State: what the two pots hold.
//! - Moves: fill a pot, empty it, or pour it into the other until it is empty or the other full.
//! - Goal: either pot holds exactly C.
//! - Encoding: which pot is empty or full, and what the other holds (`puzzle::jugs`).
//! - States: at most 2 × (A + B) ≤ 400, since every move leaves some pot empty or full.
//! - Shortest: breadth-first search takes every state d moves away before any d + 1 away. Each
//!   node points to its parent, and those pointers lead from the goal back to the start.
//! - Trap: printing the moves as the pointers give them, last first; or looking for C in one
//!   pot only.
//!
//! The answer itself can be 196 lines long, so no formula would save anything over the search.

use frontier::puzzle::jugs;
use frontier::search::{bfs, Space};
use frontier::{Bump, Input, Output, Result};

/// An answer can be twice this many lines long, and the search keeps twice as many states again.
const LARGEST: u32 = 100_000;

/// Pots are counted from 1, as in the output.
#[derive(Clone, Copy, Debug)]
pub enum Operation {
    Fill(u8),
    Drop(u8),
    Pour(u8, u8),
}

pub struct Pots {
    pub sizes: [u32; 2],
    pub wanted: u32,
}

impl Space for Pots {
    type State = [u32; 2];
    type Move = Operation;

    fn start(&self) -> [u32; 2] {
        [0, 0]
    }

    fn is_goal(&self, held: [u32; 2]) -> bool {
        held.contains(&self.wanted)
    }

    fn moves(&self, held: [u32; 2], mut visit: impl FnMut(Operation, [u32; 2])) {
        let ([first, second], sizes) = (held, self.sizes);
        let outcomes = [
            (Operation::Fill(1), [sizes[0], second]),
            (Operation::Fill(2), [first, sizes[1]]),
            (Operation::Drop(1), [0, second]),
            (Operation::Drop(2), [first, 0]),
            (Operation::Pour(1, 2), jugs::pour(held, 0, 1, sizes[1])),
            (Operation::Pour(2, 1), jugs::pour(held, 1, 0, sizes[0])),
        ];
        for &(operation, next) in &outcomes {
            if next != held {
                visit(operation, next);
            }
        }
    }
}

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    read(input, |pots| {
        let arena = Bump::new();
        let seen = jugs::seen(&arena, pots.sizes, |held| held);
        let operations = match bfs::path(pots, seen, &arena) {
            Some(path) => path.moves,
            None => return out.text("impossible").end_line(),
        };
        out.number(operations.len()).end_line()?;
        for operation in operations {
            match operation {
                Operation::Fill(pot) => out.text("FILL(").number(pot),
                Operation::Drop(pot) => out.text("DROP(").number(pot),
                Operation::Pour(from, to) => out.text("POUR(").number(from).text(",").number(to),
            };
            out.text(")").end_line()?;
        }
        Ok(())
    })
}

pub fn read(input: &mut Input, mut each: impl FnMut(&Pots) -> Result<()>) -> Result<()> {
    let first = input.number("the size of the first pot", 1..=LARGEST)?;
    let second = input.number("the size of the second pot", 1..=LARGEST)?;
    let wanted = input.number("the amount wanted", 0..=LARGEST)?;
    each(&Pots { sizes: [first, second], wanted })
}

fn main() {
    frontier::run(solve)
}
