//! Rows of pieces of two kinds.

use super::{numbers, View};
use crate::solutions::nkoj1688_move_letters::{Letters, Word};
use frontier::puzzle::leapfrog::{Game, Hop, Row};
use frontier::search::Space;
use serde_json::{json, Value};

impl View for Letters {
    fn move_label(&self, _from: Word, (left, right): (u32, u32)) -> String {
        format!("swap {left},{right}")
    }

    fn drawing(&self, word: Word) -> Vec<i64> {
        (0..word.length).rev().map(|bit| (word.bits >> bit & 1) as i64).collect()
    }

    fn scene(&self) -> Value {
        let rule = "A move swaps two neighbours.";
        json!({"kind": "row", "goal": self.drawing(self.to), "letters": "BA", "rule": rule})
    }
}

impl View for Game {
    fn move_label(&self, _from: Row, hop: Hop) -> String {
        let words = match hop {
            Hop::OneSlides => "1 slides",
            Hop::ZeroSlides => "0 slides",
            Hop::OneJumps => "1 jumps",
            Hop::ZeroJumps => "0 jumps",
        };
        words.into()
    }

    fn drawing(&self, row: Row) -> Vec<i64> {
        numbers(row.cells(b'2').map(|digit| digit - b'0'))
    }

    fn scene(&self) -> Value {
        let rule = "A 1 moves right and a 0 left: into the gap, or over one of the other kind.";
        let goal = self.goal().map(|goal| self.drawing(goal));
        json!({"kind": "row", "goal": goal, "letters": "01", "rule": rule})
    }
}
