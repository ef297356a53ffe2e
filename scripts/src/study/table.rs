//! Plain-text tables and JSON on standard output.

use crate::show;
use anyhow::Result;
use itertools::Itertools;
use std::io::{stdout, Write};
use unicode_width::UnicodeWidthStr;

/// Lines up `rows` in columns. `alignment` has a `<` or a `>` for each.
pub fn columns(alignment: &str, rows: &[Vec<String>]) -> String {
    let width = |column: usize| rows.iter().map(|row| row[column].width()).max().unwrap_or(0);
    let widths = (0..alignment.len()).map(width).collect_vec();
    let line = |row: &Vec<String>| {
        let cells = itertools::izip!(row, &widths, alignment.chars()).map(|(cell, width, side)| {
            let gap = " ".repeat(width - cell.width());
            if side == '<' {
                format!("{cell}{gap}")
            } else {
                format!("{gap}{cell}")
            }
        });
        cells.collect_vec().join("  ").trim_end().to_owned() + "\n"
    };
    rows.iter().map(line).collect()
}

pub fn heading(titles: &[&str]) -> Vec<String> {
    titles.iter().map(|&title| title.into()).collect()
}

/// 181440 as `181,440`.
pub fn grouped(number: u64) -> String {
    let digits = number.to_string();
    digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).join(",")
}

pub fn milliseconds(seconds: f64) -> String {
    format!("{:.2} ms", seconds * 1000.0)
}

/// Prints `data` as JSON, or else the `text` made from it.
pub fn print<T: serde::Serialize>(
    json: bool,
    data: &T,
    text: impl FnOnce() -> String,
) -> Result<bool> {
    match json {
        true => show::json(data)?,
        false => stdout().write_all(text().as_bytes())?,
    }
    Ok(true)
}
