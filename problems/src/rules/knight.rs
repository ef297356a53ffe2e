//! A knight on a square board.

use super::search::shortest_path;
use itertools::{iproduct, Itertools};

/// A column and a row, from 0.
pub type Square = (usize, usize);

pub fn distance(side: usize, from: Square, to: Square) -> usize {
    let jumps = iproduct!(-2..=2, -2..=2).filter(|(dx, dy)| dx * dx + dy * dy == 5).collect_vec();
    let neighbours = |&(x, y): &Square| {
        let landings = jumps
            .iter()
            .map(move |&(dx, dy)| (x.wrapping_add_signed(dx), y.wrapping_add_signed(dy)));
        landings.filter(move |&(x, y)| x < side && y < side)
    };
    let path = shortest_path(from, neighbours, |&square| square == to);
    path.expect("a knight reaches every square of a board from 4 x 4 up").len() - 1
}

/// The board with row 0 at the bottom, `N` for the knight and `*` for its target.
pub fn picture(side: usize, from: Square, to: Square) -> String {
    let mark = |square| match square {
        _ if square == from => 'N',
        _ if square == to => '*',
        _ => '.',
    };
    (0..side).rev().map(|y| (0..side).map(|x| mark((x, y))).join(" ") + "\n").collect()
}
