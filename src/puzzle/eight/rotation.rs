//! Moves up and down, made on the Cantor rank itself, without unranking and ranking again.
//!
//! Such a move rotates three tiles that follow each other in the order. A digit of the rank counts
//! the smaller tiles further on, so only those three tiles' digits change, and their new values
//! follow from their old ones. One small table holds the change of rank for every three digits.

/// For the three digits from each place on: the weight of the last, and the values they can take.
const WEIGHT: [u32; 6] = [120, 24, 6, 2, 1, 1];
const VALUES: [u32; 6] = [8 * 7 * 6, 7 * 6 * 5, 6 * 5 * 4, 5 * 4 * 3, 4 * 3 * 2, 3 * 2];

struct Table {
    /// Where each place's part of `forth` and `back` begins.
    offset: [u32; 7],
    /// 2³² / (weight × values), rounded up.
    reciprocal: [u32; 6],
    forth: [u16; 756],
    back: [u16; 756],
}

static TABLE: Table = table();

/// The rank after the tiles `a b c` from `place` on have become `c a b`.
#[inline(always)]
pub fn last_to_first(rank: u16, place: usize) -> u16 {
    rank.wrapping_add(TABLE.forth[entry(rank, place)])
}

/// The rank after `c a b` have become `a b c` again.
#[inline(always)]
pub fn first_to_last(rank: u16, place: usize) -> u16 {
    rank.wrapping_sub(TABLE.back[entry(rank, place)])
}

/// The three digits are `rank / weight % values`. Multiplying is faster: the wrapped product is
/// the fraction of `rank / (weight × values)`, and the digits are that fraction of `values`.
#[inline(always)]
fn entry(rank: u16, place: usize) -> usize {
    let fraction = u32::from(rank).wrapping_mul(TABLE.reciprocal[place]);
    let digits = (u64::from(fraction) * u64::from(VALUES[place])) >> 32;
    TABLE.offset[place] as usize + digits as usize
}

const fn table() -> Table {
    let mut table = Table { offset: [0; 7], reciprocal: [0; 6], forth: [0; 756], back: [0; 756] };
    let mut place = 0;
    while place < 6 {
        let (offset, base_b, base_c) = (table.offset[place], 7 - place as u32, 6 - place as u32);
        let mut old = 0;
        while old < VALUES[place] {
            let (a, b, c) = (old / base_c / base_b, old / base_c % base_b, old % base_c);
            let (c, b) = swapped(b, c);
            let (c, a) = swapped(a, c);
            let new = (c * base_b + a) * base_c + b;
            let change = (new * WEIGHT[place]).wrapping_sub(old * WEIGHT[place]) as u16;
            table.forth[(offset + old) as usize] = change;
            table.back[(offset + new) as usize] = change;
            old += 1;
        }
        table.offset[place + 1] = offset + VALUES[place];
        table.reciprocal[place] = u32::MAX / (WEIGHT[place] * VALUES[place]) + 1;
        place += 1;
    }
    table
}

/// The digits of two neighbours after they have changed places. Only the larger tile's changes.
const fn swapped(left: u32, right: u32) -> (u32, u32) {
    if left > right {
        (right, left - 1)
    } else {
        (right + 1, left)
    }
}
