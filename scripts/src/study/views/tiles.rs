//! Boards of numbered tiles. A sliding move is named for where the blank goes.

use super::{direction, numbers, View};
use crate::solutions::{cses1670_swap_game as swap_game, magic_board, reverse_board};
use frontier::puzzle::{eight, fifteen, magic_squares};
use itertools::Itertools;
use serde_json::{json, Value};

const SLIDE: &str = "A move is named for where the blank goes.";

fn scene<S: View>(puzzle: &S, columns: usize, rule: &str) -> Value {
    let goal = puzzle.goal().map(|goal| puzzle.drawing(goal));
    json!({"kind": "tiles", "columns": columns, "goal": goal, "rule": rule})
}

/// As `123/456/78_`, with commas where a tile may have two digits.
fn label(cells: &[u8], columns: usize) -> String {
    let tile = |&tile: &u8| if tile == 0 { "_".into() } else { tile.to_string() };
    let between = if cells.len() > 9 { "," } else { "" };
    cells.chunks(columns).map(|row| row.iter().map(tile).join(between)).join("/")
}

impl View for eight::Puzzle {
    fn move_label(&self, _from: eight::Board, direction: eight::Direction) -> String {
        format!("{direction:?}").to_lowercase()
    }

    fn drawing(&self, board: eight::Board) -> Vec<i64> {
        numbers(board.cells())
    }

    fn scene(&self) -> Value {
        scene(self, 3, SLIDE)
    }
}

impl View for fifteen::Puzzle {
    fn state_label(&self, board: fifteen::Board) -> String {
        label(&board, 4)
    }

    fn move_label(&self, _from: fifteen::Board, initial: char) -> String {
        direction(initial)
    }

    fn drawing(&self, board: fifteen::Board) -> Vec<i64> {
        numbers(board)
    }

    fn scene(&self) -> Value {
        scene(self, 4, SLIDE)
    }
}

impl View for reverse_board::Reversal {
    fn state_label(&self, board: reverse_board::Board) -> String {
        label(board.cells(), self.side)
    }

    fn move_label(&self, _from: reverse_board::Board, initial: char) -> String {
        direction(initial)
    }

    fn drawing(&self, board: reverse_board::Board) -> Vec<i64> {
        numbers(board.cells().iter().copied())
    }

    fn scene(&self) -> Value {
        scene(self, self.side, SLIDE)
    }
}

impl View for swap_game::Game {
    fn state_label(&self, grid: swap_game::Grid) -> String {
        label(&grid, 3)
    }

    fn move_label(&self, grid: swap_game::Grid, (one, other): (usize, usize)) -> String {
        format!("swap {},{}", grid[one], grid[other])
    }

    fn drawing(&self, grid: swap_game::Grid) -> Vec<i64> {
        numbers(grid)
    }

    fn scene(&self) -> Value {
        scene(self, 3, "A move swaps two that share a side.")
    }
}

impl View for magic_board::Puzzle {
    fn state_label(&self, board: magic_board::Board) -> String {
        label(board.as_flattened(), 3)
    }

    fn move_label(&self, _from: magic_board::Board, step: magic_board::Move) -> String {
        format!("{step:?}").to_lowercase()
    }

    fn drawing(&self, board: magic_board::Board) -> Vec<i64> {
        numbers(board.into_iter().flatten())
    }

    fn scene(&self) -> Value {
        scene(self, 3, "Move a swaps the rows, b shifts them right, c turns the left four.")
    }
}

impl View for magic_squares::Puzzle {
    /// A board is written clockwise, but drawn row by row.
    fn drawing(&self, board: magic_squares::Board) -> Vec<i64> {
        numbers([0, 1, 2, 3, 7, 6, 5, 4].map(|place| board.colours()[place] + 1))
    }

    fn scene(&self) -> Value {
        scene(self, 4, "Move A swaps the rows, B shifts them right, C turns the middle four.")
    }
}
