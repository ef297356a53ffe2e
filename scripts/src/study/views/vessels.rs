//! Bottles, cups and pots.

use super::{numbers, View};
use crate::solutions::poj3414_pots::{Operation, Pots};
use frontier::puzzle::jugs::Halving;
use itertools::Itertools;
use serde_json::{json, Value};

fn label(held: &[u32]) -> String {
    format!("({})", held.iter().join(","))
}

impl View for Halving {
    fn state_label(&self, held: [u32; 3]) -> String {
        label(&held)
    }

    fn move_label(&self, _from: [u32; 3], (from, to): (u8, u8)) -> String {
        format!("pour {from}→{to}")
    }

    fn drawing(&self, held: [u32; 3]) -> Vec<i64> {
        numbers(held)
    }

    fn scene(&self) -> Value {
        let (names, half) = (["1: bottle", "2: cup", "3: cup"], f64::from(self.sizes[0]) / 2.0);
        json!({"kind": "vessels", "names": names, "capacities": self.sizes, "wanted": half, "times": 2})
    }
}

impl View for Pots {
    fn state_label(&self, held: [u32; 2]) -> String {
        label(&held)
    }

    fn move_label(&self, _from: [u32; 2], operation: Operation) -> String {
        format!("{operation:?}").to_uppercase().replace(' ', "")
    }

    fn drawing(&self, held: [u32; 2]) -> Vec<i64> {
        numbers(held)
    }

    fn scene(&self) -> Value {
        let (names, wanted) = (["pot 1", "pot 2"], self.wanted);
        json!({"kind": "vessels", "names": names, "capacities": self.sizes, "wanted": wanted, "times": 1})
    }
}
