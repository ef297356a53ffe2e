//! What holds for any problem, those added later included.

use crate::{frontier, items, json, number, refusal, row, text};
use frontier::study::Strategy;
use frontier_jury::random::{seeded, Size};
use frontier_jury::{problems, Problem};
use itertools::Itertools;
use serde_json::Value;
use std::fs;
use std::path::Path;

/// The problem's inputs whose names begin so.
fn inputs(problem: &Problem, prefix: &str) -> Vec<(String, Vec<u8>)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../testdata").join(problem.name);
    let names =
        fs::read_dir(&folder).unwrap().map(|it| it.unwrap().file_name().display().to_string());
    let names = names.filter(|name| name.starts_with(prefix) && name.ends_with(".in")).sorted();
    names.map(|name| (name.clone(), fs::read(folder.join(name)).unwrap())).collect()
}

/// This catches a space whose reverse moves are wrong or whose estimate is too high.
#[test]
fn the_exact_strategies_agree() {
    for problem in problems() {
        let generated = (0..3).map(|seed| problem.generate(&mut seeded(seed), Size(15)).into());
        for input in generated.chain([inputs(problem, "sample.in").remove(0).1]) {
            let rows = json(&format!("compare {} - --nodes 3000", problem.name), &input);
            let context = format!("{} on {}", problem.name, String::from_utf8_lossy(&input));
            assert_eq!(items(&rows).len(), 12);
            let ends = |outcome: &str| items(&rows).iter().any(|row| row["outcome"] == outcome);
            assert!(!(ends("solved") && ends("no-solution")), "{context}");
            for (field, exact) in [
                ("length", ["bfs", "bidirectional", "iterative-deepening"]),
                ("cost", ["uniform-cost", "a-star", "ida-star"]),
            ] {
                let least = items(&rows).iter().filter_map(|row| row[field].as_u64()).min();
                for found in exact.iter().filter_map(|name| row(&rows, name)[field].as_u64()) {
                    assert_eq!(Some(found), least, "{field} of {context}");
                }
            }
        }
    }
}

#[test]
fn every_trace_can_be_replayed() {
    for (problem, strategy) in problems().iter().cartesian_product(Strategy::ALL) {
        let words = format!("trace {} --strategy {}", problem.name, strategy.name());
        let trace = json(&format!("{words} --nodes 400 --steps 30"), "");
        let goes_on = trace["result"]["outcome"] != "not-applicable";
        assert_eq!(!items(&trace["rounds"]).is_empty(), goes_on, "{words}");
        for round in items(&trace["rounds"]) {
            replay(items(&trace["nodes"]), round, &words);
        }
        if let Some(path) = trace["path"]["states"].as_array() {
            assert_eq!(path.len(), number(&trace["result"]["length"]) + 1, "{words}");
            assert_eq!(path[0], trace["nodes"][0]["state"], "{words}");
            assert_eq!(trace["states"][number(&path[path.len() - 1])]["goal"], true, "{words}");
        }
    }
}

/// Follows the manual's recipe, and finds each node at the head of its list when it is taken.
fn replay(nodes: &[Value], round: &Value, words: &str) {
    let numbers = |array| items(array).iter().map(number).collect_vec();
    let side = |node: usize| usize::from(nodes[node]["backward"] == true);
    let mut open = [Vec::new(), Vec::new()];
    numbers(&round["roots"]).into_iter().for_each(|root| open[side(root)].push(root));
    for step in items(&round["steps"]) {
        let node = number(&step["node"]);
        assert_eq!(open[side(node)].remove(0), node, "{words}");
        for child in numbers(&step["children"]) {
            assert_eq!(nodes[child]["parent"], node, "{words}");
            if let Some(place) = nodes[child]["place"].as_u64() {
                open[side(child)].insert(place as usize, child);
            }
        }
        open[0].retain(|node| !numbers(&step["discarded"]).contains(node));
    }
}

#[test]
fn layers_and_encodings_see_the_same_space_as_bfs() {
    for Problem { name, .. } in problems() {
        let layers = json(&format!("layers {name} --nodes 3000"), "");
        assert_eq!(layers[0], 1, "{name}");
        let rows = json(&format!("encodings {name} --nodes 3000"), "");
        let facts = |row| {
            ["outcome", "length", "states", "lookups"].map(|key| Value::get(row, key).unwrap())
        };
        let ran = items(&rows).iter().filter(|row| row["lookups"] != 0);
        assert!(ran.map(facts).all_equal(), "{name}");
        let hashed = row(&rows, "hash-set");
        if let Some(length) = hashed["length"].as_u64() {
            let nearer: usize = items(&layers)[..length as usize].iter().map(number).sum();
            assert!(nearer < number(&hashed["states"]), "{name}");
        }
    }
}

#[test]
fn bad_input_gets_the_solutions_own_message() {
    let mut commands = ["compare", "trace", "layers", "encodings"].into_iter().cycle();
    for problem in problems() {
        // A map with too many routes to print can still be searched.
        let cases = inputs(problem, "bad_").into_iter();
        for (case, input) in cases.filter(|(case, _)| case != "bad_too_many_routes.in") {
            let own = frontier(&format!("--internal-solve {}", problem.name), &input).stderr;
            let words = format!("{} {} - --nodes 10", commands.next().unwrap(), problem.name);
            assert_eq!(refusal(&words, input), String::from_utf8_lossy(&own), "{words} on {case}");
        }
    }
}

/// As text, which the other tests here do not ask for.
#[test]
fn every_sample_reads_well_on_a_terminal() {
    for Problem { name, .. } in problems() {
        for command in ["compare", "trace", "layers", "encodings"] {
            let output = text(&format!("{command} {name} --nodes 300"), "");
            assert!(output.contains(&format!("{name}, case 1 of ")), "{output}");
            let is_tidy = |line: &str| line.chars().count() <= 130 && line == line.trim_end();
            assert!(output.lines().all(is_tidy), "{output}");
        }
    }
}
