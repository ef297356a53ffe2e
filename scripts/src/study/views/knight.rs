//! The knight on its board.

use super::{numbers, Looks, View};
use frontier::puzzle::knight::{Square, Trip};
use serde_json::{json, Value};

fn scene(trip: &Trip, lettered: bool) -> Value {
    json!({"kind": "knight", "side": trip.side, "from": trip.from, "to": trip.to, "lettered": lettered})
}

impl View for Trip {
    fn state_label(&self, (x, y): Square) -> String {
        format!("({x},{y})")
    }

    fn move_label(&self, _from: Square, (dx, dy): (i32, i32)) -> String {
        format!("{dx:+},{dy:+}")
    }

    fn drawing(&self, (x, y): Square) -> Vec<i64> {
        numbers([x, y])
    }

    fn scene(&self) -> Value {
        scene(self, false)
    }

    fn adapt(problem: &str, looks: &mut Looks<Self>) {
        if problem == "poj2243_knight_moves" {
            looks.state_label = |_, (x, y)| format!("{}{}", char::from(b'a' + x as u8), y + 1);
            looks.scene = |trip| scene(trip, true);
        }
    }
}
