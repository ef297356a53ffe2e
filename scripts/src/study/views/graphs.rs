//! Graphs that the input lists edge by edge.

use super::View;
use crate::solutions::fewest_hops::{Graph, Vertex};
use crate::solutions::yosupo_shortest_path::{Edge, Network};
use frontier::puzzle::routes::{Map, Stop, LAST_CITY};
use serde_json::{json, Value};
use std::collections::BTreeMap;

const MOST_VERTICES: usize = 40;

/// The vertices nearest the start, then as many others as fit, and the edges among them.
/// `edges_of` gives where each edge leads and, if edges are one-way, its cost.
fn scene<Edges: Iterator<Item = (u32, Option<u32>)>>(
    all: impl Iterator<Item = u32> + Clone,
    [start, target]: [u32; 2],
    prefix: &str,
    edges_of: impl Fn(u32) -> Edges,
) -> Value {
    let mut vertices = vec![start];
    let show = |vertices: &mut Vec<u32>, vertex| {
        if vertices.len() < MOST_VERTICES && !vertices.contains(&vertex) {
            vertices.push(vertex);
        }
    };
    for place in 0..MOST_VERTICES {
        let Some(&vertex) = vertices.get(place) else { break };
        edges_of(vertex).for_each(|(to, _)| show(&mut vertices, to));
    }
    [target].into_iter().chain(all.clone()).for_each(|vertex| show(&mut vertices, vertex));

    let mut cheapest = BTreeMap::new();
    for &from in &vertices {
        for (to, cost) in edges_of(from).filter(|(to, _)| vertices.contains(to)) {
            if from < to || (from > to && cost.is_some()) {
                let least = cheapest.entry((from, to)).or_insert(cost);
                *least = cost.min(*least);
            }
        }
    }
    let edge = |((from, to), cost)| json!({"from": from, "to": to, "cost": cost});
    let edges: Vec<Value> = cheapest.into_iter().map(edge).collect();
    json!({
        "kind": "graph", "vertices": vertices, "total": all.count(), "edges": edges,
        "target": target, "prefix": prefix,
    })
}

impl View for Graph {
    fn move_label(&self, _from: Vertex, to: Vertex) -> String {
        format!("to {to:?}")
    }

    fn drawing(&self, vertex: Vertex) -> Vec<i64> {
        vec![vertex.0.into()]
    }

    fn scene(&self) -> Value {
        let edges_of = |vertex| self.neighbours.of(vertex).iter().map(|&to| (to, None));
        scene(1..=self.vertices, [self.from, self.to], "V", edges_of)
    }
}

impl View for Network {
    fn state_label(&self, vertex: u32) -> String {
        format!("V{vertex}")
    }

    fn move_label(&self, _from: u32, edge: Edge) -> String {
        format!("to V{} for {}", edge.to, edge.cost)
    }

    fn drawing(&self, vertex: u32) -> Vec<i64> {
        vec![vertex.into()]
    }

    fn scene(&self) -> Value {
        let edges_of = |vertex| self.edges.of(vertex).iter().map(|edge| (edge.to, Some(edge.cost)));
        scene(0..self.vertices, [self.from, self.to], "V", edges_of)
    }
}

impl View for Map {
    fn move_label(&self, _from: Stop, city: u8) -> String {
        format!("to {city}")
    }

    fn drawing(&self, stop: Stop) -> Vec<i64> {
        vec![stop.city.into()]
    }

    fn scene(&self) -> Value {
        let (ends, cities) = ([self.from, self.to].map(u32::from), 1..=u32::from(LAST_CITY));
        let edges_of = |city: u32| {
            let roads = self.roads[city as usize];
            cities.clone().filter(move |other| roads >> other & 1 == 1).map(|other| (other, None))
        };
        let is_named = |city: &u32| self.roads[*city as usize] != 0 || ends.contains(city);
        let mut scene = scene(cities.clone().filter(is_named), ends, "", edges_of);
        scene["task"] = "routes".into();
        scene["notation"] = "4{1,2,4} stands at 4, and has been at 1, 2 and 4.".into();
        scene
    }
}
