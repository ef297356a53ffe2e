//! The eight puzzle (八数码): eight tiles and a blank on a 3 × 3 board.
//!
//! A board is the blank's cell and the order of the eight tiles, read row by row. A sideways move
//! keeps that order. A move up or down carries one tile past two others, so the number of pairs
//! out of order (逆序对) keeps its parity, and only half of the 9! boards reach any one goal.

use crate::search::{DenseSeen, Seen, Space};
use crate::{cantor, decimal, Bump, Input, Result};
use std::{array, fmt};

/// The orders of eight tiles that have one parity: 8! / 2.
pub(super) const ORDERS: usize = 20_160;
/// The boards that reach one goal.
pub(super) const BOARDS: usize = 9 * ORDERS;

/// Where the blank goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    pub const ALL: [Direction; 4] =
        [Direction::Up, Direction::Down, Direction::Left, Direction::Right];
    /// In the order of `ALL`.
    pub const LETTERS: [u8; 4] = *b"udlr";
}

/// Nine octal digits: the tiles less one, the first lowest, and on top the blank's cell.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board(u32);

impl Board {
    /// From the cells in row order: 1 to 8 once each, and 0 for the blank.
    #[inline]
    pub fn new(cells: [u8; 9]) -> Board {
        let (mut tiles, mut blank) = (0, 0);
        for (cell, &tile) in cells.iter().enumerate().rev() {
            tiles = if tile == 0 { tiles } else { tiles << 3 | u32::from(tile - 1) };
            blank = if tile == 0 { cell as u32 } else { blank };
        }
        Board(blank << 24 | tiles)
    }

    /// Nine cells, with or without blanks between them. The blank is `x`, `X` or `0`.
    #[inline]
    pub fn read(input: &mut Input) -> Result<Board> {
        let mut cells = [0; 9];
        input.cells("a tile from 1 to 8, or x or 0 for the blank", &mut cells, |character| {
            let digit = if character | 0x20 == b'x' { b'0' } else { character };
            Some(digit.wrapping_sub(b'0')).filter(|&tile| tile <= 8)
        })?;
        let present = cells.iter().fold(0_u32, |present, &tile| present | 1 << tile);
        let found = match present.trailing_ones() {
            9 => return Ok(Board::new(cells)),
            0 => String::from("no blank"),
            tile => String::from("no tile ") + &decimal(tile),
        };
        Err(input.error_found("a board with each tile and the blank once", &found))
    }

    /// The tile on a cell, or 0 for the blank.
    #[inline]
    pub fn at(self, cell: usize) -> u8 {
        let place = cell - usize::from(cell > self.blank());
        u8::from(cell != self.blank()) * ((self.0 >> (3 * place) & 7) as u8 + 1)
    }

    #[inline]
    pub fn cells(self) -> [u8; 9] {
        array::from_fn(|cell| self.at(cell))
    }

    /// For each tile, and at 0 for the blank, the cell on which it lies.
    #[inline]
    pub fn places(self) -> [u8; 9] {
        let mut places = [0; 9];
        for cell in 0..9 {
            places[usize::from(self.at(cell))] = cell as u8;
        }
        places
    }

    #[inline]
    pub fn blank(self) -> usize {
        (self.0 >> 24) as usize
    }

    /// The board after one move, unless the edge is in the way.
    #[inline(always)]
    pub fn slide(self, direction: Direction) -> Option<Board> {
        const ONE_CELL: u32 = 1 << 24;
        let blank = self.blank();
        // Moves the last `count` of the three tiles from place `first` on to their front.
        let rotate = |first: usize, count: usize| {
            let three = self.0 >> (3 * first) & 0o777;
            let rotated = (three << 9 | three) >> (9 - 3 * count) & 0o777;
            self.0 ^ (three ^ rotated) << (3 * first)
        };
        Some(Board(match direction {
            Direction::Up if blank >= 3 => rotate(blank - 3, 2) - 3 * ONE_CELL,
            Direction::Down if blank < 6 => rotate(blank, 1) + 3 * ONE_CELL,
            Direction::Left if !matches!(blank, 0 | 3 | 6) => self.0 - ONE_CELL,
            Direction::Right if !matches!(blank, 2 | 5 | 8) => self.0 + ONE_CELL,
            _ => return None,
        }))
    }

    /// The Cantor rank of the tiles' order.
    #[inline(always)]
    pub(super) fn rank(self) -> usize {
        cantor::rank_of_eight(self.tiles())
    }

    /// A number below 181,440 that no other board of the same parity has: ranks 2k and 2k + 1
    /// differ by a swap of the last two tiles, so a search meets only one of them.
    #[inline(always)]
    pub fn index(self) -> usize {
        self.blank() * ORDERS + self.rank() / 2
    }

    #[inline]
    fn parity(self) -> u32 {
        let (mut earlier, mut larger_earlier) = (0_u32, 0);
        for &tile in &self.tiles() {
            // XOR keeps the parity of the number of bits, so one count at the end is enough.
            larger_earlier ^= earlier >> tile;
            earlier |= 1 << tile;
        }
        larger_earlier.count_ones() % 2
    }

    #[inline(always)]
    fn tiles(self) -> [u8; 8] {
        let tile = |place: u32| (self.0 >> (3 * place) & 7) as u8;
        [tile(0), tile(1), tile(2), tile(3), tile(4), tile(5), tile(6), tile(7)]
    }
}

/// As `123/456/78_`.
impl fmt::Debug for Board {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let [a, b, c, d, e, f, g, h, i] = self.cells().map(|tile| b"_12345678"[usize::from(tile)]);
        formatter.write_str(&String::from_utf8_lossy(&[a, b, c, b'/', d, e, f, b'/', g, h, i]))
    }
}

/// The Manhattan distance (曼哈顿距离) between two cells.
#[inline]
pub fn steps_between(a: u8, b: u8) -> u8 {
    (a / 3).abs_diff(b / 3) + (a % 3).abs_diff(b % 3)
}

pub struct Puzzle {
    pub start: Board,
    pub goal: Board,
    /// The order in which moves are tried.
    pub order: [Direction; 4],
}

impl Puzzle {
    #[inline]
    pub fn is_solvable(&self) -> bool {
        self.start.parity() == self.goal.parity()
    }

    /// Refuses the board just read, for statements that promise a solution.
    pub fn require_solvable(&self, input: &Input) -> Result<()> {
        if self.is_solvable() {
            return Ok(());
        }
        Err(input.error_found("a puzzle that can be solved", "a start and goal of unlike parity"))
    }
}

/// An empty seen-set for a puzzle that is solvable.
pub fn seen(arena: &Bump) -> impl Seen<Board> + '_ {
    DenseSeen::new(arena, BOARDS, Board::index)
}

impl Space for Puzzle {
    type State = Board;
    type Move = Direction;
    const REVERSIBLE: bool = true;

    fn start(&self) -> Board {
        self.start
    }

    #[inline]
    fn is_goal(&self, board: Board) -> bool {
        board == self.goal
    }

    #[inline(always)]
    fn moves(&self, board: Board, mut visit: impl FnMut(Direction, Board)) {
        for &direction in &self.order {
            if let Some(next) = board.slide(direction) {
                visit(direction, next);
            }
        }
    }

    fn goal(&self) -> Option<Board> {
        Some(self.goal)
    }

    /// A move takes one tile one step. The blank is no tile: counting it would count moves twice.
    #[inline]
    fn estimate(&self, board: Board) -> Option<u64> {
        let (places, homes) = (board.places(), self.goal.places());
        Some((1..9).map(|tile| u64::from(steps_between(places[tile], homes[tile]))).sum())
    }
}
