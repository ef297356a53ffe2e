//! Both knight problems on every pair of squares.

mod common;
#[allow(dead_code)]
#[path = "../src/bin/poj2243_knight_moves.rs"]
mod poj2243;

#[test]
fn every_pair_on_the_chessboard() {
    let squares = || ('a'..='h').flat_map(|x| (1..=8).map(move |y| format!("{x}{y}")));
    let input: String =
        squares().flat_map(|a| squares().map(move |b| format!("{a} {b}\n"))).collect();
    common::assert_all_right(
        "poj2243_knight_moves",
        &[poj2243::solve_plain, poj2243::solve],
        &input,
    );
}
