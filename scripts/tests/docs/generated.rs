//! The lists that come from the `problem.toml` files and the benchmark's table.
//!
//! Each stands between `<!-- generated -->` and `<!-- end -->`. `make docs` rewrites them.

use crate::root;
use frontier_jury::{problems, Format, Problem, Set};
use itertools::Itertools;
use std::{env, fs};

const OPENING: &str = "<!-- generated -->\n";
const CLOSING: &str = "<!-- end -->";

/// The course's problems by chapter, each chapter's from easy to hard.
fn chapters() -> Vec<Vec<&'static Problem>> {
    let ours = problems().iter().filter(|problem| problem.info.set != Set::User);
    let ordered = ours.sorted_by_key(|problem| (problem.info.chapter, problem.info.difficulty));
    let groups = ordered.chunk_by(|problem| problem.info.chapter);
    groups.into_iter().map(|(_, group)| group.collect()).collect()
}

fn link(text: &str, problem: &Problem, way_up: &str) -> String {
    format!("[{text}]({way_up}problems/{}/README.md)", problem.name)
}

fn judge(problem: &Problem) -> String {
    let info = &problem.info;
    let place = info.task();
    match info.format {
        Format::Judge => place,
        _ if place.is_empty() => "lecture".into(),
        _ => format!("{place}, own format"),
    }
}

/// The least and the greatest speed-up over the problem's workloads.
fn speed(problem: &Problem, benchmark: &str) -> String {
    let rows = benchmark.lines().map(|line| line.split('|').map(str::trim).collect_vec());
    let rows = rows.filter(|cells| cells.get(1) == Some(&problem.name));
    let ratios = rows.filter_map(|cells| cells[5].strip_suffix('x')?.parse::<f64>().ok());
    let rounded = |ratio: f64| format!("{ratio:.*}x", usize::from(ratio < 9.95));
    let range = ratios.minmax().into_option().map(|(least, most)| [least, most].map(rounded));
    range.into_iter().flatten().dedup().join(" to ")
}

fn assert_current(page: &str, blocks: impl IntoIterator<Item = String>) {
    let path = root().join(page);
    let old = fs::read_to_string(&path).unwrap();
    let mut parts = old.split(OPENING);
    let mut new = parts.next().unwrap().to_owned();
    for (part, block) in parts.zip_eq(blocks) {
        new += &[OPENING, &block, CLOSING, part.split_once(CLOSING).unwrap().1].concat();
    }
    if env::var_os("FRONTIER_WRITE_DOCS").is_some() {
        fs::write(path, new).unwrap();
    } else {
        assert!(old == new, "{page} is stale: run `make docs`");
    }
}

#[test]
fn the_index_is_current() {
    let benchmark = fs::read_to_string(root().join("docs/performance.md")).unwrap();
    let row = |problem: &Problem| {
        let (name, title) = (link(problem.name, problem, ""), &problem.info.title_zh);
        let (idea, speed) = (&problem.info.idea, speed(problem, &benchmark));
        format!("| {name} {title} | {} | {idea} | {speed} |\n", judge(problem))
    };
    let rows = chapters().into_iter().flatten().map(row).join("");
    let heading = "| problem | judge | idea | against C++ |\n|---|---|---|--:|\n";
    assert_current("README.md", [format!("{heading}{rows}")]);
}

#[test]
fn the_course_lists_every_problem() {
    let row = |problem: &Problem| {
        let (name, info) = (link(problem.name, problem, "../"), &problem.info);
        let stars = "★".repeat(info.difficulty.into());
        format!("| {name} {} | {stars} | {} |\n", info.title_zh, info.idea)
    };
    let table = |chapter: Vec<&Problem>| {
        let rows = chapter.into_iter().map(row).join("");
        format!("| problem | difficulty | idea |\n|---|---|---|\n{rows}")
    };
    assert_current("docs/course.md", chapters().into_iter().map(table));
}

#[test]
fn the_chinese_outline_lists_every_problem() {
    let name = |problem: &Problem| {
        let place = problem.info.task();
        let title = link(&problem.info.title_zh, problem, "");
        if place.is_empty() {
            title
        } else {
            format!("{title}（{place}）")
        }
    };
    let line =
        |chapter: Vec<&Problem>| format!("题目：{}\n", chapter.into_iter().map(name).join("、"));
    assert_current("README.zh-CN.md", chapters().into_iter().map(line));
}
