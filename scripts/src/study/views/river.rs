//! A boatman and what he ferries.

use super::{numbers, View};
use crate::solutions::codechef_wscagain_river::{Bank, Ferry, Items};
use crate::solutions::river_crossing::{Banks, Cargo, Crossing};
use itertools::Itertools;
use serde_json::{json, Value};

impl View for Crossing {
    fn state_label(&self, banks: Banks) -> String {
        format!("({})", banks.iter().join(","))
    }

    fn move_label(&self, _from: Banks, cargo: Cargo) -> String {
        format!("{cargo:?}").to_lowercase()
    }

    fn drawing(&self, banks: Banks) -> Vec<i64> {
        numbers(banks)
    }

    fn scene(&self) -> Value {
        json!({
            "kind": "river", "items": ["dog", "chicken", "rice"], "enemies": [[0, 1], [1, 2]],
            "notation": "a state is (man, dog, chicken, rice), with 0 for the left bank.",
        })
    }
}

fn listed(items: Items) -> String {
    (1..=u32::BITS).filter(|item| items.0 >> (item - 1) & 1 == 1).join(",")
}

impl View for Ferry {
    fn state_label(&self, (bank, far): (Bank, Items)) -> String {
        let near = Items(!far.0 & ((1 << self.items) - 1));
        let river = if bank == Bank::Near { "*|" } else { "|*" };
        listed(near) + river + &listed(far)
    }

    fn move_label(&self, _from: (Bank, Items), cargo: Items) -> String {
        match cargo.0 {
            0 => "alone".into(),
            _ => format!("with {}", listed(cargo)),
        }
    }

    fn drawing(&self, (bank, far): (Bank, Items)) -> Vec<i64> {
        let items = (0..self.items).map(|bit| far.0 >> bit & 1 == 1);
        numbers([bank == Bank::Far].into_iter().chain(items))
    }

    fn scene(&self) -> Value {
        let items = (1..=self.items).map(|item| item.to_string()).collect_vec();
        let quarrel = |&(one, other): &(u32, u32)| !self.is_safe(Items(1 << one | 1 << other));
        let enemies = (0..self.items).tuple_combinations().filter(quarrel).collect_vec();
        json!({
            "kind": "river", "items": items, "enemies": enemies,
            "notation": "in 1,3|*2 the bar is the river and the star is the boatman.",
        })
    }
}
