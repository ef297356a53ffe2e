//! The Chinese rings (九连环).
//!
//! No state has more than two moves, so the states lie on one line, with "all off" at its end.
//! In that order they are the Gray code (格雷码): step `p` of the line is the state `p ^ (p >> 1)`.

use crate::search::{DenseSeen, Seen, Space};
use crate::Bump;
use std::fmt;

/// The rings that are on the bar: ring k is bit k - 1.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Bar(pub u128);

impl Bar {
    /// How many moves lie between this state and "all off". Each bit of that number is the xor
    /// of the state's bits from there upwards, which undoes the Gray code.
    pub fn place(self) -> u128 {
        [1, 2, 4, 8, 16, 32, 64].iter().fold(self.0, |bits, shift| bits ^ (bits >> shift))
    }
}

impl fmt::Debug for Bar {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_set().entries((1..=128).filter(|k| self.0 >> (k - 1) & 1 == 1)).finish()
    }
}

/// A ring, counted from 1, and which way it goes.
#[derive(Clone, Copy, Debug)]
pub enum Step {
    On(u32),
    Off(u32),
}

pub struct Rings {
    pub count: u32,
    pub from: Bar,
    pub to: Bar,
}

impl Rings {
    /// An empty seen-set with a bit for each of the 2ⁿ states, so only for few rings.
    pub fn seen<'a>(&self, arena: &'a Bump) -> impl Seen<Bar> + 'a {
        DenseSeen::new(arena, 1 << self.count, |bar: Bar| bar.0 as usize)
    }
}

impl Space for Rings {
    type State = Bar;
    type Move = Step;
    const REVERSIBLE: bool = true;

    fn start(&self) -> Bar {
        self.from
    }

    fn is_goal(&self, bar: Bar) -> bool {
        bar == self.to
    }

    /// Ring 1 may always move, and so may the ring just above the lowest that is on.
    fn moves(&self, Bar(on): Bar, mut visit: impl FnMut(Step, Bar)) {
        for &ring in &[1, on.trailing_zeros() + 2] {
            if ring <= self.count {
                let bit = 1 << (ring - 1);
                visit(if on & bit == 0 { Step::On(ring) } else { Step::Off(ring) }, Bar(on ^ bit));
            }
        }
    }

    fn goal(&self) -> Option<Bar> {
        Some(self.to)
    }

    /// A move changes one ring.
    fn estimate(&self, bar: Bar) -> Option<u64> {
        Some((bar.0 ^ self.to.0).count_ones().into())
    }
}
