//! The Chinese rings.

use super::{Looks, View};
use frontier::puzzle::rings::{Bar, Rings, Step};
use itertools::Itertools;
use serde_json::{json, Value};

fn scene(rings: &Rings, mirrored: bool) -> Value {
    json!({"kind": "rings", "goal": rings.drawing(rings.to), "mirrored": mirrored})
}

impl View for Rings {
    /// A digit for each ring, ring 1 first.
    fn state_label(&self, bar: Bar) -> String {
        self.drawing(bar).iter().join("")
    }

    fn move_label(&self, _from: Bar, step: Step) -> String {
        match step {
            Step::On(ring) => format!("on {ring}"),
            Step::Off(ring) => format!("off {ring}"),
        }
    }

    fn drawing(&self, bar: Bar) -> Vec<i64> {
        (0..self.count).map(|bit| (bar.0 >> bit & 1) as i64).collect()
    }

    fn scene(&self) -> Value {
        scene(self, false)
    }

    fn adapt(problem: &str, looks: &mut Looks<Self>) {
        if problem == "poj1832_chinese_rings" {
            looks.state_label = |rings, bar| rings.drawing(bar).iter().rev().join("");
            looks.scene = |rings| scene(rings, true);
        }
    }
}
