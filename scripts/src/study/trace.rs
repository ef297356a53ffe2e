//! `frontier trace`: the lectures' table of a search, step by step.

use super::options::{Source, Tuning};
use super::record::{Keep, Round, Step, Trace};
use super::table::{columns, grouped, heading, print};
use crate::show::{count, harmless};
use anyhow::Result;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use frontier::study::Strategy;
use itertools::Itertools;
use std::collections::VecDeque;
use std::iter::successors;
use unicode_width::UnicodeWidthStr;

/// A table that would be wider is written as a paragraph for each step.
const WIDEST_TABLE: usize = 120;
/// About how much room one list may take.
const LIST_WIDTH: usize = 60;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  frontier trace fewest_hops --strategy dfs")]
pub struct Args {
    #[command(flatten)]
    source: Source,
    /// The strategy to follow
    #[arg(long, value_name = "S", default_value = "bfs", value_parser = strategies())]
    strategy: Strategy,
    /// How many steps to show; the search itself goes on to its end
    #[arg(long, value_name = "N", default_value_t = 50)]
    #[arg(value_parser = clap::value_parser!(u32).range(0..=100_000))]
    steps: u32,
    /// Go on past every goal
    #[arg(long)]
    all: bool,
    #[command(flatten)]
    tuning: Tuning,
}

fn strategies() -> impl TypedValueParser<Value = Strategy> {
    let named = |name: String| Strategy::ALL.into_iter().find(|strategy| strategy.name() == name);
    PossibleValuesParser::new(Strategy::ALL.map(Strategy::name))
        .try_map(move |name| named(name).ok_or("no such strategy"))
}

pub fn run(args: Args) -> Result<bool> {
    let (strategy, plan, steps) = (args.strategy, args.tuning.plan(), args.steps as usize);
    let keep = Keep { steps, nodes: 10_000 + 10 * steps };
    let (trace, title) = args.source.study(|case| match args.all {
        true => case.traverse(strategy, plan, keep),
        false => case.trace(strategy, plan, keep),
    })?;
    print(args.source.json, &trace, || {
        let (name, name_zh) = (strategy.name(), strategy.name_zh());
        let writer = Writer::new(&trace);
        let parts = [writer.rounds(), writer.ending(), writer.path(steps.max(100))];
        let body = parts.iter().filter(|part| !part.is_empty()).join("\n");
        format!("{name} ({name_zh}) on {title}\n{body}")
    })
}

/// The text for one step: its number, the node taken, and the lists in the order of `LISTS`.
struct Line {
    number: usize,
    taken: String,
    lists: [String; LISTS.len()],
}

const LISTS: [&str; 8] =
    ["children", "duplicates", "pruned", "dropped", "open", "open from goal", "closed", "path"];

struct Writer<'a> {
    trace: &'a Trace,
    labels: Vec<String>,
    separator: &'static str,
}

impl<'a> Writer<'a> {
    fn new(trace: &'a Trace) -> Self {
        let labels = trace.states.iter().map(|state| harmless(&state.label)).collect_vec();
        let separator = if labels.iter().any(|label| label.contains(' ')) { " | " } else { " " };
        Writer { trace, labels, separator }
    }

    fn rounds(&self) -> String {
        let mut steps = 0;
        let replay = |round| self.replay(round, &mut steps);
        let rounds = self.trace.rounds.iter().map(replay).collect_vec();
        let mut texts = rounds.iter().map(|lines| table(lines)).collect_vec();
        if texts.iter().flat_map(|text| text.lines()).any(|line| line.width() > WIDEST_TABLE) {
            texts = rounds.iter().map(|lines| lines.iter().map(paragraph).collect()).collect();
        }
        let titled = itertools::izip!(1.., &self.trace.rounds, texts).map(
            |(number, round, text)| match self.trace.limit_on.zip(round.limit) {
                Some((what, limit)) => format!("Round {number}: {what} at most {limit}\n{text}"),
                None => text,
            },
        );
        titled.collect_vec().join("\n")
    }

    /// `steps` counts on from round to round.
    fn replay(&self, round: &Round, steps: &mut usize) -> Vec<Line> {
        let nodes = &self.trace.nodes;
        let side = |node: usize| usize::from(nodes[node].backward);
        let (mut open, mut closed) = (<[VecDeque<usize>; 2]>::default(), Vec::new());
        round.roots.iter().for_each(|&root| open[side(root)].push_back(root));
        let mut lines = Vec::new();
        for step in &round.steps {
            open[side(step.node)].pop_front();
            closed.push(step.node);
            for &child in &step.children {
                if let Some(place) = nodes[child].place {
                    open[side(child)].insert(place, child);
                }
            }
            for node in &step.discarded {
                open[0].iter().position(|open| open == node).map(|place| open[0].remove(place));
            }
            *steps += 1;
            let lists = self.lists(step, &open, &closed);
            lines.push(Line { number: *steps, taken: self.taken(step.node), lists });
        }
        lines
    }

    fn taken(&self, node: usize) -> String {
        let node = &self.trace.nodes[node];
        let mut text = format!("{} at {}", self.labels[node.state], node.depth);
        text += if node.backward { " from goal" } else { "" };
        for (name, value) in [("g", node.g), ("h", node.h)] {
            text.extend(value.map(|value| format!(", {name}={value}")));
        }
        text + if self.trace.states[node.state].goal && !node.backward { ": goal" } else { "" }
    }

    fn lists(&self, step: &Step, open: &[VecDeque<usize>; 2], closed: &[usize]) -> [String; 8] {
        let nodes = &self.trace.nodes;
        let children = |fates: &[&str]| {
            let of_fate = step.children.iter().filter(|&&child| fates.contains(&nodes[child].fate));
            self.first(of_fate.copied().collect_vec().iter())
        };
        let omitted = format!(" and {} not recorded", grouped(step.omitted as u64));
        let ancestors = successors(Some(step.node), |&node| nodes[node].parent);
        let remembers_all = self.trace.keeps_closed_list;
        [
            children(&["opened", "met"]) + if step.omitted > 0 { &omitted } else { "" },
            children(&["duplicate"]),
            children(&["pruned"]),
            self.first(step.discarded.iter()),
            self.first(open[0].iter()),
            self.first(open[1].iter()),
            self.last(closed.iter().rev().copied(), if remembers_all { closed.len() } else { 0 }),
            self.last(ancestors, if remembers_all { 0 } else { nodes[step.node].depth + 1 }),
        ]
    }

    /// The beginning of a list, each node with the number that the strategy goes by.
    fn first<'n>(&self, list: impl ExactSizeIterator<Item = &'n usize>) -> String {
        let length = list.len();
        let mut shown = fitting(list.map(|&node| {
            let node = &self.trace.nodes[node];
            let sum = [node.g, node.h].into_iter().flatten().reduce(u64::saturating_add);
            let sum = sum.map(|sum| format!(":{sum}")).unwrap_or_default();
            self.labels[node.state].clone() + &sum + if node.fate == "met" { "(met)" } else { "" }
        }));
        shown.extend(more(length - shown.len()));
        shown.join(self.separator)
    }

    /// The end of a list of this length, which comes newest first.
    fn last(&self, newest_first: impl Iterator<Item = usize>, length: usize) -> String {
        let label = |node: usize| self.labels[self.trace.nodes[node].state].clone();
        let mut shown = fitting(newest_first.take(length).map(label));
        shown.extend(more(length - shown.len()));
        shown.iter().rev().join(self.separator)
    }

    fn ending(&self) -> String {
        let (trace, row) = (self.trace, &self.trace.result);
        let steps = trace.rounds.iter().flat_map(|round| &round.steps);
        let mut text = String::new();
        if trace.cut {
            let shown = count(steps.clone().count(), "step");
            text += &format!("The search goes on after these {shown}; --steps shows more.\n");
        }
        text += &format!("Outcome: {}", row.outcome);
        text.extend(row.reason.map(|reason| format!(" ({reason})")));
        if row.generated > 0 {
            let [expanded, generated] = [row.expanded, row.generated].map(grouped);
            text += &format!("; {expanded} expanded, {generated} generated");
        }
        if row.outcome == "exhausted" && !trace.cut {
            let goals = steps.filter(|step| trace.states[trace.nodes[step.node].state].goal);
            text += &format!(", {} taken", count(goals.count(), "goal"));
        }
        text + ".\n"
    }

    fn path(&self, most_moves: usize) -> String {
        let row = &self.trace.result;
        let (Some(path), Some(length), Some(cost)) = (&self.trace.path, row.length, row.cost)
        else {
            return String::new();
        };
        let mut title = format!("Path, by the parent pointers: {}", count(length, "move"));
        if cost != length as u64 {
            title += &format!(", cost {cost}");
        }
        let moves = [String::new()].into_iter().chain(path.moves.iter().map(|it| harmless(it)));
        let mut rows = vec![heading(&["depth", "move", "state"])];
        for (depth, step, &state) in itertools::izip!(0..=most_moves, moves, &path.states) {
            rows.push(vec![depth.to_string(), step, self.labels[state].clone()]);
        }
        let rest = more(length + 2 - rows.len()).map(|rest| rest + "\n").unwrap_or_default();
        format!("{title}\n{}{rest}", columns("><<", &rows))
    }
}

/// As many of `labels` as fit one list, and at least two.
fn fitting(labels: impl Iterator<Item = String>) -> Vec<String> {
    let mut width = 0;
    let fits = |(index, label): &(usize, String)| {
        width += label.width() + 1;
        *index < 2 || width <= LIST_WIDTH
    };
    labels.enumerate().take_while(fits).map(|(_, label)| label).collect()
}

fn more(hidden: usize) -> Option<String> {
    (hidden > 0).then(|| format!("({} more)", grouped(hidden as u64)))
}

fn table(lines: &[Line]) -> String {
    let is_used = |&list: &usize| lines.iter().any(|line| !line.lists[list].is_empty());
    let used = (0..LISTS.len()).filter(is_used).collect_vec();
    let mut rows = vec![heading(&["step", "take"])];
    rows[0].extend(used.iter().map(|&list| LISTS[list].to_owned()));
    for line in lines {
        let lists = used.iter().map(|&list| line.lists[list].clone());
        rows.push([line.number.to_string(), line.taken.clone()].into_iter().chain(lists).collect());
    }
    columns(&format!("><{}", "<".repeat(used.len())), &rows)
}

fn paragraph(line: &Line) -> String {
    let lists = LISTS.iter().zip(&line.lists).filter(|(_, list)| !list.is_empty());
    let lists = lists.map(|(name, list)| format!("    {name:14}  {list}\n"));
    format!("Step {}: take {}\n{}", line.number, line.taken, lists.format(""))
}
