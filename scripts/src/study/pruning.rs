//! A backtracking search as text: what each rule is worth, and the steps of one run.

use super::table::{advice, counted, goes_on, grouped, microseconds, without_blank_columns};
use crate::show::{harmless, heading, BOLD};
use frontier::study::Budget;
use frontier_study::pruning::{Tally, Walk};
use itertools::Itertools;
use std::io::{self, Write};

/// A longer answer stands under the table.
const WIDEST_ANSWER: usize = 24;
const DEEPEST_INDENT: usize = 16;

pub fn run_name(without: Option<&str>) -> String {
    without.map_or("all rules".into(), |rule| format!("without \"{rule}\""))
}

pub fn comparison(tallies: &[Tally]) -> String {
    let all = &tallies[0];
    let mut rows = vec![heading("search, outcome, answer, nodes, ratio, cuts, time,")];
    let mut answers = tallies.iter().filter_map(|tally| tally.answer.as_deref());
    let long_answer = answers.find(|answer| answer.chars().count() > WIDEST_ANSWER);
    for tally in tallies {
        let ratio = tally.nodes as f64 / all.nodes.max(1) as f64;
        let cuts =
            tally.without.map_or(Some(all.cuts.values().sum()), |rule| all.cuts.get(rule).copied());
        rows.push(vec![
            run_name(tally.without),
            tally.outcome.name().into(),
            tally.answer.as_deref().filter(|_| long_answer.is_none()).map_or("-".into(), harmless),
            grouped(tally.nodes),
            match (&all.answer, &tally.answer) {
                (None, _) => "-".into(),
                (_, None) => format!("over {ratio:.1}"),
                _ => format!("{ratio:.1}"),
            },
            cuts.filter(|&cuts| cuts > 0).map_or("-".into(), grouped),
            microseconds(tally.seconds),
            tally.outcome.reason().unwrap_or_default().into(),
        ]);
    }
    let answer = long_answer.map(|answer| format!("Answer: {}\n", harmless(answer)));
    let notes = match tallies.len() {
        1 => "Nodes: the partial answers visited. This search has no rule that can be left out.\n",
        _ => "Nodes: the partial answers visited. Ratio: the nodes divided by those with all rules.\n\
              Cuts: how often the row's rule cuts a branch in the search with all rules.\n",
    };
    format!("{}\n{}{notes}", without_blank_columns(&rows, "<<<>>>><"), answer.unwrap_or_default())
}

pub fn transcript(walk: &Walk, budget: Budget, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "Each line is a partial answer. It stands under the one that it grew from.\n")?;
    writeln!(out, "{BOLD}  step  depth  partial answer{BOLD:#}")?;
    for (number, step) in (1..).zip(&walk.steps) {
        let label = step.label.as_deref().map_or("some choices".into(), harmless);
        let fate = match step.cut_by {
            Some(rule) => format!("  ✗ cut by \"{rule}\""),
            None => if step.complete { "  ✓ complete" } else { "" }.into(),
        };
        let indent = "· ".repeat(step.depth.min(DEEPEST_INDENT));
        writeln!(out, "{number:6}  {:5}  {indent}{label}{fate}", step.depth)?;
    }
    let Tally { outcome, answer, nodes, cuts, .. } = &walk.result;
    writeln!(out)?;
    if walk.cut {
        write!(out, "{}", goes_on(walk.steps.len(), walk.short_of))?;
    }
    let reason = outcome.reason().map(|reason| format!(" ({reason})")).unwrap_or_default();
    writeln!(out, "Outcome: {}{reason}; {} visited.", outcome.name(), counted(*nodes, "node"))?;
    if !cuts.is_empty() {
        let mut cuts = cuts.iter().map(|(rule, &cuts)| format!("{} by \"{rule}\"", grouped(cuts)));
        writeln!(out, "Cuts: {}.", cuts.join(", "))?;
    }
    answer.iter().try_for_each(|answer| writeln!(out, "Answer: {}", harmless(answer)))?;
    write!(out, "{}", advice(budget, outcome.spent()))
}
