//! Vessels without marks.

use super::search::shortest_path;
use crate::shrink;
use itertools::{iproduct, Itertools};

/// The largest size that the solutions take for a bottle or a cup.
pub const LARGEST: usize = 1_000_000;

/// The states along the first shortest way to halve the first vessel, which starts full.
pub fn halve(sizes: [usize; 3]) -> Option<Vec<[usize; 3]>> {
    let pours = |&held: &[usize; 3]| {
        iproduct!(0..3, 0..3).filter(|(from, to)| from != to).map(move |(from, to)| {
            let (mut next, both) = (held, held[from] + held[to]);
            next[to] = both.min(sizes[to]);
            next[from] = both - next[to];
            next
        })
    };
    let is_halved = |&[a, b, c]: &[usize; 3]| {
        [(a, b, c), (a, c, b), (b, c, a)].iter().any(|&(x, y, rest)| x == y && rest == 0)
    };
    shortest_path([sizes[0], 0, 0], pours, is_halved)
}

pub fn write(numbers: &[usize; 3]) -> String {
    numbers.iter().join(" ") + "\n"
}

/// Three smaller numbers. A failure hangs on how they divide each other, which a small step
/// seldom keeps, so all tiny triples are tried first.
pub fn shrink(numbers: [usize; 3]) -> Vec<[usize; 3]> {
    let sum = |numbers: &[usize; 3]| numbers.iter().sum::<usize>();
    let tiny = iproduct!(1..=8, 1..=8, 1..=8).map(<[usize; 3]>::from).sorted_by_key(sum);
    // Lowering the first with one of the others keeps it their sum.
    let directions = [[1, 1, 0], [1, 0, 1], [1, 0, 0], [0, 1, 0], [0, 0, 1]];
    let lowered = directions.into_iter().flat_map(|direction| {
        let room = (0..3).filter(|&i| direction[i] == 1).map(|i| numbers[i]).min().unwrap_or(0);
        shrink::smaller(room, 1)
            .map(move |less| [0, 1, 2].map(|i| numbers[i] - direction[i] * (room - less)))
    });
    tiny.filter(|triple| sum(triple) < sum(&numbers)).chain(lowered).collect()
}
