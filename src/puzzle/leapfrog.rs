//! Leapfrog (跳棋): ones on the left and zeros on the right change sides through a single gap.

use crate::search::Space;
use std::fmt;

/// Of each kind, so that a row fits 32 bits.
pub const MOST_PIECES: u8 = 15;

pub struct Game {
    pub ones: u8,
    pub zeros: u8,
    /// The order that breaks ties.
    pub order: [Hop; 4],
}

/// Bit i of each set is cell i from the left. The one cell in neither is the gap.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Row {
    pub ones: u32,
    pub zeros: u32,
}

/// A 1 moves only right and a 0 only left. A jump passes one piece of the other kind.
#[derive(Clone, Copy, Debug)]
pub enum Hop {
    OneSlides,
    ZeroSlides,
    OneJumps,
    ZeroJumps,
}

impl Row {
    /// The gap's cell, from 0.
    pub fn gap(self) -> u32 {
        (self.ones | self.zeros).trailing_ones()
    }

    /// The row after `hop`, if that is legal.
    pub fn after(self, hop: Hop) -> Option<Row> {
        let (Row { ones, zeros }, gap) = (self, 1 << self.gap());
        let one_from =
            |cell: u32| (ones & cell != 0).then_some(Row { ones: ones ^ cell ^ gap, zeros });
        let zero_from =
            |cell: u32| (zeros & cell != 0).then_some(Row { ones, zeros: zeros ^ cell ^ gap });
        match hop {
            Hop::OneSlides => one_from(gap >> 1),
            Hop::ZeroSlides => zero_from(gap << 1),
            Hop::OneJumps => one_from((zeros & gap >> 1) >> 1),
            Hop::ZeroJumps => zero_from((ones & gap << 1) << 1),
        }
    }

    /// The cells from the left as `1`, `0` and `gap`.
    pub fn cells(self, gap: u8) -> impl Iterator<Item = u8> {
        let last = (self.ones | self.zeros).count_ones();
        (0..last + 1).map(move |cell| match (self.ones >> cell & 1, self.zeros >> cell & 1) {
            (1, _) => b'1',
            (_, 1) => b'0',
            _ => gap,
        })
    }

    /// With the kinds exchanged, every piece moves the other way.
    fn swapped(self) -> Row {
        Row { ones: self.zeros, zeros: self.ones }
    }
}

/// `left` ones, the gap, `right` zeros.
fn lined_up(left: u8, right: u8) -> Row {
    Row { ones: (1 << left) - 1, zeros: ((1 << right) - 1) << (left + 1) }
}

impl Space for Game {
    type State = Row;
    type Move = Hop;
    const REVERSIBLE: bool = true;

    fn start(&self) -> Row {
        lined_up(self.ones, self.zeros)
    }

    fn is_goal(&self, row: Row) -> bool {
        Some(row) == self.goal()
    }

    fn goal(&self) -> Option<Row> {
        Some(lined_up(self.zeros, self.ones).swapped())
    }

    fn moves(&self, row: Row, mut visit: impl FnMut(Hop, Row)) {
        for &hop in &self.order {
            if let Some(next) = row.after(hop) {
                visit(hop, next);
            }
        }
    }

    fn reverse_moves(&self, row: Row, mut visit: impl FnMut(Row)) {
        self.moves(row.swapped(), |_, before| visit(before.swapped()));
    }

    /// Counts each 1 left of a 0 or of the gap, and the gap left of each 0. Every move takes
    /// exactly one off this count, so it is the true distance wherever the goal can be reached.
    fn estimate(&self, row: Row) -> Option<u64> {
        let (mut ones, mut gaps, mut pairs) = (0, 0, 0);
        for cell in row.cells(b' ') {
            match cell {
                b'1' => ones += 1,
                b'0' => pairs += ones + gaps,
                _ => (gaps, pairs) = (1, pairs + ones),
            }
        }
        Some(pairs)
    }
}

/// As in `11_00`.
impl fmt::Debug for Row {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.cells(b'_').map(char::from).collect::<String>())
    }
}
