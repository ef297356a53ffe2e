//! Leapfrog on a row of text, where a move is a replacement and the gap a blank.

use super::search::shortest_path;

pub const ONE_SLIDES: (&str, &str) = ("1 ", " 1");
pub const ZERO_SLIDES: (&str, &str) = (" 0", "0 ");
pub const ONE_JUMPS: (&str, &str) = ("10 ", " 01");
pub const ZERO_JUMPS: (&str, &str) = (" 10", "01 ");

pub fn picture(ones: usize, zeros: usize) -> String {
    start(ones, zeros).replace(' ', "_") + "\n"
}

fn start(ones: usize, zeros: usize) -> String {
    format!("{} {}", "1".repeat(ones), "0".repeat(zeros))
}

/// Every row of the first shortest solution, with the moves tried in this order.
pub fn rows(ones: usize, zeros: usize, moves: [(&str, &str); 4]) -> Vec<String> {
    let goal: String = start(ones, zeros).chars().rev().collect();
    let neighbours = |row: &String| -> Vec<String> {
        let legal = moves.iter().filter(|(before, _)| row.contains(before));
        legal.map(|(before, after)| row.replace(before, after)).collect()
    };
    shortest_path(start(ones, zeros), neighbours, |row| *row == goal).expect("always solvable")
}
