//! Pouring between vessels that have no marks (倒水问题).

use crate::search::{DenseSeen, Seen, Space};
use crate::Bump;

/// The largest vessel that a [`Halving`] may have: time, memory and output all grow with it.
pub const LARGEST: u32 = 1_000_000;

/// What the vessels hold after one is poured into another until it is empty or the other full.
#[inline]
pub fn pour<const N: usize>(mut held: [u32; N], from: usize, to: usize, size: u32) -> [u32; N] {
    let amount = held[from].min(size - held[to]);
    held[from] -= amount;
    held[to] += amount;
    held
}

/// An empty seen-set for two cups of these `sizes`; `cups` says what they hold in a state.
///
/// Every pour leaves some vessel empty or full. So one of five things is true, and then a single
/// amount tells the rest: the table grows with the larger size, not with the product of both.
pub fn seen<'a, State>(
    arena: &'a Bump,
    sizes: [u32; 2],
    cups: impl Fn(State) -> [u32; 2] + 'a,
) -> DenseSeen<'a, impl Fn(State) -> usize> {
    DenseSeen::new(arena, 5 * (sizes[0].max(sizes[1]) as usize + 1), move |state| {
        let (kind, amount) = match cups(state) {
            [0, second] => (0, second),
            [first, 0] => (1, first),
            [first, second] if first == sizes[0] => (2, second),
            [first, second] if second == sizes[1] => (3, first),
            // Neither cup is empty or full, so the bottle is empty.
            [first, _] => (4, first),
        };
        5 * amount as usize + kind
    })
}

/// A full bottle, to be split into two halves with the help of two empty cups.
pub struct Halving {
    /// The bottle's size, then the cups'.
    pub sizes: [u32; 3],
}

impl Halving {
    pub fn seen<'a>(&self, arena: &'a Bump) -> impl Seen<[u32; 3]> + 'a {
        seen(arena, [self.sizes[1], self.sizes[2]], |held: [u32; 3]| [held[1], held[2]])
    }
}

impl Space for Halving {
    type State = [u32; 3];
    /// From which vessel into which, counted from 1.
    type Move = (u8, u8);

    fn start(&self) -> [u32; 3] {
        [self.sizes[0], 0, 0]
    }

    fn is_goal(&self, held: [u32; 3]) -> bool {
        // Doubling, unlike halving, does not round an odd bottle down.
        held.iter().filter(|&&amount| 2 * amount == self.sizes[0]).count() == 2
    }

    #[inline]
    fn moves(&self, held: [u32; 3], mut visit: impl FnMut((u8, u8), [u32; 3])) {
        for from in 0..3 {
            for to in 0..3 {
                if from != to && held[from] > 0 && held[to] < self.sizes[to] {
                    visit((from as u8 + 1, to as u8 + 1), pour(held, from, to, self.sizes[to]));
                }
            }
        }
    }
}
