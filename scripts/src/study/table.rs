//! What the four commands print alike: cells, tables, advice on the budget, JSON.

use super::case::describe;
use crate::show;
use anyhow::Result;
use frontier::study::{Budget, Failure, Resource};
use itertools::Itertools;
use std::io::Write;

pub fn heading(titles: &[&str]) -> Vec<String> {
    titles.iter().map(|&title| title.into()).collect()
}

/// 181440 as `181,440`.
pub fn grouped(number: u64) -> String {
    let digits = number.to_string();
    digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).join(",")
}

pub fn counted(number: u64, noun: &str) -> String {
    format!("{} {noun}{}", grouped(number), if number == 1 { "" } else { "s" })
}

/// `show::table` without the columns that have nothing but dashes under their title.
pub fn without_blank_columns(rows: &[Vec<String>], alignments: &str) -> String {
    let is_used = |&column: &usize| rows[1..].iter().any(|row| !matches!(&*row[column], "" | "-"));
    let used = (0..alignments.len()).filter(is_used).collect_vec();
    let cells = |row: &Vec<String>| used.iter().map(|&column| row[column].clone()).collect_vec();
    let alignments = used.iter().map(|&column| &alignments[column..=column]).join("");
    show::table(&rows.iter().map(cells).collect_vec(), &alignments)
}

pub fn microseconds(seconds: f64) -> String {
    grouped((seconds * 1e6).ceil() as u64) + " µs"
}

/// For each part of the budget that is among these reasons, a line on how to raise it.
pub fn advice<'a>(budget: Budget, reasons: impl IntoIterator<Item = &'a str>) -> String {
    let reasons = reasons.into_iter().collect_vec();
    let seconds = budget.time.unwrap_or_default().as_secs_f64();
    let parts = [
        (Resource::Nodes, "--nodes", format!("may generate {}", counted(budget.nodes, "node"))),
        (Resource::Memory, "--memory", format!("may hold {} MB", budget.bytes >> 20)),
        (Resource::Time, "--seconds", format!("has its share of {seconds} s")),
    ];
    let line = |(resource, option, limit)| {
        describe(Failure::Budget(resource)).1.filter(|reason| reasons.contains(reason))?;
        Some(format!("A search {limit}; {option} changes that.\n"))
    };
    parts.into_iter().filter_map(line).collect()
}

/// Prints `data` as JSON, or else the `text` made from it.
pub fn print<T: serde::Serialize>(
    json: bool,
    data: &T,
    text: impl FnOnce() -> String,
) -> Result<bool> {
    match json {
        true => show::json(data)?,
        false => anstream::stdout().write_all(text().as_bytes())?,
    }
    Ok(true)
}
