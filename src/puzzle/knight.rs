//! A knight's trip across a square board (骑士移动).

use crate::search::{DenseSeen, Seen, Space};
use crate::Bump;

/// A column and a row, from 0.
pub type Square = (i32, i32);

const JUMPS: [(i32, i32); 8] =
    [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];

pub struct Trip {
    pub side: i32,
    pub from: Square,
    pub to: Square,
}

impl Trip {
    /// An empty seen-set with a bit for each square.
    pub fn seen<'a>(&self, arena: &'a Bump) -> impl Seen<Square> + 'a {
        let side = self.side;
        DenseSeen::new(arena, (side * side) as usize, move |(x, y): Square| (x * side + y) as usize)
    }
}

impl Space for Trip {
    type State = Square;
    type Move = (i32, i32);
    const REVERSIBLE: bool = true;

    fn start(&self) -> Square {
        self.from
    }

    fn is_goal(&self, square: Square) -> bool {
        square == self.to
    }

    fn moves(&self, (x, y): Square, mut visit: impl FnMut((i32, i32), Square)) {
        let board = 0..self.side;
        for &(dx, dy) in &JUMPS {
            if board.contains(&(x + dx)) && board.contains(&(y + dy)) {
                visit((dx, dy), (x + dx, y + dy));
            }
        }
    }

    fn goal(&self) -> Option<Square> {
        Some(self.to)
    }

    fn estimate(&self, square: Square) -> Option<u64> {
        Some(jumps_at_least(square, self.to) as u64)
    }
}

/// A jump gains at most 2 along one axis and 3 along both, and always changes the colour.
pub fn jumps_at_least(from: Square, to: Square) -> i32 {
    let (dx, dy) = ((from.0 - to.0).abs(), (from.1 - to.1).abs());
    let reach = ((dx.max(dy) + 1) / 2).max((dx + dy + 2) / 3);
    reach + (dx + dy - reach).abs() % 2
}
