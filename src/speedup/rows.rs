//! Reads many rows of numbers, such as the edges of a graph.
//!
//! A row that is typed in the usual way is read straight from the reader's buffer, with one test
//! for room. Any other row is left to [`Input::number`], which also words every refusal.

use crate::tokens::{join_digits, word_at, ONES};
use crate::{Input, Result};
use std::ops::RangeInclusive;

/// What a number means, and its range, as for [`Input::number`].
pub type Column<'a> = (&'a str, RangeInclusive<u32>);

/// Passes each of the next `count` rows, of up to three numbers, to `each`.
#[inline(always)]
#[allow(clippy::redundant_closure)]
pub fn read_rows<const N: usize>(
    input: &mut Input,
    count: u32,
    columns: [Column; N],
    each: impl FnMut([u32; N]),
) -> Result<()> {
    // Passed by its name, `usual_row` is not always inlined.
    read_with(
        input,
        count,
        columns,
        each,
        #[inline(always)]
        |text, columns| usual_row(text, columns),
    )
}

/// The same for pairs, and faster where their numbers are below 100.
#[inline(always)]
pub fn read_small_pairs(
    input: &mut Input,
    count: u32,
    columns: [Column; 2],
    each: impl FnMut([u32; 2]),
) -> Result<()> {
    read_with(input, count, columns, each, small_pair)
}

#[inline(always)]
fn read_with<const N: usize>(
    input: &mut Input,
    mut count: u32,
    columns: [Column; N],
    mut each: impl FnMut([u32; N]),
    usual: impl Fn(&[u8], &[Column; N]) -> Option<([u32; N], usize)>,
) -> Result<()> {
    while count > 0 {
        let (ahead, mut rest) = (input.tokens.ahead(), input.tokens.ahead());
        while let Some((row, length)) = usual(rest, &columns).filter(|_| count > 1) {
            each(row);
            (rest, count) = (&rest[length..], count - 1);
        }
        if let Some(last_digit) = (ahead.len() - rest.len()).checked_sub(2) {
            // If the input ends here, the message names the line of the token taken last.
            input.tokens.skip(last_digit);
            input.tokens.take();
        }
        each(any_row(input, &columns)?);
        count -= 1;
    }
    Ok(())
}

#[inline(never)]
fn any_row<const N: usize>(input: &mut Input, columns: &[Column; N]) -> Result<[u32; N]> {
    let mut row = [0; N];
    for (number, (what, range)) in row.iter_mut().zip(columns) {
        *number = input.number(what, range.clone())?;
    }
    Ok(row)
}

/// The row that `text` starts with, and its length with the line end.
#[inline(always)]
fn usual_row<const N: usize>(text: &[u8], columns: &[Column; N]) -> Option<([u32; N], usize)> {
    let (text, mut row, mut at) = (text.get(..64)?, [0; N], 0);
    for (column, (_, range)) in columns.iter().enumerate() {
        let (mut value, mut length) = digits(&text[at..])?;
        while (8..11).contains(&length) && text[at + length].is_ascii_digit() {
            (value, length) = (10 * value + u64::from(text[at + length] - b'0'), length + 1);
        }
        let blank = if column + 1 < N { b' ' } else { b'\n' };
        let is_within = u64::from(*range.start()) <= value && value <= u64::from(*range.end());
        if text[at + length] != blank || !is_within {
            return None;
        }
        (row[column], at) = (value as u32, at + length + 1);
    }
    Some((row, at))
}

/// The value and the number of the digits, from one to eight, that `text` starts with.
#[inline(always)]
fn digits(text: &[u8]) -> Option<(u64, usize)> {
    let values = word_at(text, 0) ^ (0x30 * ONES);
    // Every digit has become its value, and a blank has bit 4 or bit 5 set.
    let length = (values & (0x30 * ONES)).trailing_zeros() / 8;
    let digits = values.checked_shl(64 - 8 * length)?;
    if (digits | digits.wrapping_add(0x76 * ONES)) & (0x80 * ONES) != 0 {
        return None;
    }
    Some((join_digits(digits), length as usize))
}

/// As `usual_row`. Such a row fits one word, so its end is found before its numbers are.
#[inline(always)]
fn small_pair(text: &[u8], columns: &[Column; 2]) -> Option<([u32; 2], usize)> {
    // A digit becomes its value, a space 0x10 and a line end 0x3A.
    let word = word_at(text.get(..8)?, 0) ^ (0x30 * ONES);
    let length = (word & (0x20 * ONES)).trailing_zeros() as usize / 8 + 1;
    // A number of one digit gets a 0 before it. Then each half is tens, units and a blank.
    let first = word << (word >> 9 & 8);
    let second = first >> 24 << (first >> 34 & 8);
    let both = (first & 0xFF_FFFF | (second & 0xFF_FFFF) << 32) ^ 0x003A_0000_0010_0000;
    let is_usual = (both | both.wrapping_add(0x007F_7676_007F_7676)) & (0x80 * ONES) == 0;
    let values = both.wrapping_mul(10 << 8 | 1);
    let row = [u32::from((values >> 8) as u8), u32::from((values >> 40) as u8)];
    let is_within = columns[0].1.contains(&row[0]) && columns[1].1.contains(&row[1]);
    (is_usual && is_within).then_some((row, length))
}
