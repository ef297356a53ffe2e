//! Seeded randomness for generators.

use rand::{Rng as _, SeedableRng};
use std::ops::RangeInclusive;

/// The same seed gives the same numbers on every platform.
pub type Rng = rand_pcg::Pcg64;

pub fn seeded(seed: u64) -> Rng {
    Rng::seed_from_u64(seed)
}

/// How large a generated case may be, from 0 (tiny) to 100.
#[derive(Clone, Copy, Debug)]
pub struct Size(pub usize);

impl Size {
    /// A number from the lower part of `range`: its first two at size 0, all of it at size 100.
    pub fn pick(self, rng: &mut Rng, range: RangeInclusive<usize>) -> usize {
        let (least, most) = range.into_inner();
        let reach = (most - least) * self.0.min(100).pow(2) / 10_000 + 1;
        rng.random_range(least..=most.min(least + reach))
    }
}
