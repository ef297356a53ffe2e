//! River Crossing (过河问题): a man ferries a dog, a chicken and rice, one at most per trip.
//!
//! - State: the bank of each of the four, 0 for the left and 1 for the right. The boat is
//!   wherever the man is, so it needs no place of its own.
//! - Moves: he crosses with the dog, the chicken, the rice, or alone, and leaves the chicken with
//!   neither the dog nor the rice.
//! - Goal: the given state.
//! - Encoding: the four banks read as a binary number, one bit each in the seen-set.
//! - States: 16, of which 10 are safe.
//! - Shortest: breadth-first search takes every state d trips away before any d + 1 away, and
//!   those of one depth in the order of the moves, so it finds the first shortest way.
//! - Trap: always rowing back alone. The chicken has to make one trip the wrong way.

use frontier::search::{bfs, DenseSeen, Space};
use frontier::{Bump, Input, Output, Result};

/// The banks of the man, the dog, the chicken and the rice.
pub type Banks = [u8; 4];

const MAN: usize = 0;

/// Who crosses with the man, as a place in `Banks`. Alone, he is his own cargo.
#[derive(Clone, Copy, Debug)]
pub enum Cargo {
    Alone = 0,
    Dog = 1,
    Chicken = 2,
    Rice = 3,
}

pub struct Crossing {
    pub from: Banks,
    pub to: Banks,
}

impl Space for Crossing {
    type State = Banks;
    type Move = Cargo;
    const REVERSIBLE: bool = true;

    fn start(&self) -> Banks {
        self.from
    }

    fn is_goal(&self, banks: Banks) -> bool {
        banks == self.to
    }

    fn moves(&self, banks: Banks, mut visit: impl FnMut(Cargo, Banks)) {
        for &cargo in &[Cargo::Dog, Cargo::Chicken, Cargo::Rice, Cargo::Alone] {
            let (here, there) = (banks[MAN], 1 - banks[MAN]);
            let mut next = banks;
            next[MAN] = there;
            next[cargo as usize] = there;
            if banks[cargo as usize] == here && danger(next).is_none() {
                visit(cargo, next);
            }
        }
    }

    fn goal(&self) -> Option<Banks> {
        Some(self.to)
    }

    /// Each of the three that is on the wrong bank needs a trip of its own.
    fn estimate(&self, banks: Banks) -> Option<u64> {
        Some((1..4).filter(|&who| banks[who] != self.to[who]).count() as u64)
    }
}

fn danger([man, dog, chicken, rice]: Banks) -> Option<&'static str> {
    if chicken != man && chicken == dog {
        Some("the dog left with the chicken")
    } else if chicken != man && chicken == rice {
        Some("the chicken left with the rice")
    } else {
        None
    }
}

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    read(input, |crossing| {
        let arena = Bump::new();
        let binary = |banks: Banks| banks.iter().fold(0, |bits, &bank| 2 * bits + bank as usize);
        let path = bfs::path(crossing, DenseSeen::new(&arena, 16, binary), &arena);
        let states = path.expect("the ten safe states are all connected").states;
        out.number(states.len() - 1).end_line()?;
        for [man, dog, chicken, rice] in states {
            out.text("(").number(man).text(",").number(dog).text(",").number(chicken);
            out.text(",").number(rice).text(")").end_line()?;
        }
        Ok(())
    })
}

pub fn read(input: &mut Input, mut each: impl FnMut(&Crossing) -> Result<()>) -> Result<()> {
    each(&Crossing { from: read_banks(input)?, to: read_banks(input)? })
}

fn read_banks(input: &mut Input) -> Result<Banks> {
    let mut banks = [0; 4];
    input.cells("a bank, 0 or 1", &mut banks, |cell| cell.checked_sub(b'0').filter(|&b| b < 2))?;
    match danger(banks) {
        Some(danger) => Err(input.error_found("a safe state", danger)),
        None => Ok(banks),
    }
}

fn main() {
    frontier::run(solve)
}
