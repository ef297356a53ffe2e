//! The eight puzzle (八数码): eight tiles and a blank on a 3 × 3 board.
//!
//! A board is the blank's cell and the order of the eight tiles, read row by row. A sideways move
//! keeps that order. A move up or down carries one tile past two others, so the number of pairs
//! out of order (逆序对) keeps its parity, and only half of the 9! boards reach any one goal.

mod rotation;
pub mod table;

use crate::search::{DenseSeen, Seen, Space};
use crate::{cantor, decimal, Bump, Input, Result};
use std::fmt;

/// The orders of eight tiles that have one parity: 8! / 2.
const ORDERS: usize = 20_160;
/// The boards that reach one goal.
const BOARDS: usize = 9 * ORDERS;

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

    #[inline]
    pub fn opposite(self) -> Direction {
        Direction::ALL[self as usize ^ 1]
    }
}

/// The blank's cell, and the Cantor rank of the order of the tiles.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board {
    blank: u16,
    rank: u16,
}

impl Board {
    /// From the cells in row order: 1 to 8 once each, and 0 for the blank.
    #[inline(always)]
    pub fn new(cells: [u8; 9]) -> Board {
        let (mut tiles, mut blank, mut passed_blank) = ([0; 8], 0, cells[0] == 0);
        for place in 0..8 {
            tiles[place] = cells[place + usize::from(passed_blank)] - 1;
            blank += u16::from(!passed_blank);
            passed_blank |= cells[place + 1] == 0;
        }
        Board { blank, rank: cantor::rank_of_eight(tiles) as u16 }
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

    pub fn cells(self) -> [u8; 9] {
        let (mut tiles, mut cells) = ([0; 8], [0; 9]);
        cantor::unrank(self.rank.into(), &mut tiles);
        for (place, &tile) in tiles.iter().enumerate() {
            cells[place + usize::from(place >= self.blank())] = tile + 1;
        }
        cells
    }

    /// For each tile, and at 0 for the blank, the cell on which it lies.
    pub fn places(self) -> [u8; 9] {
        let mut places = [0; 9];
        for (cell, &tile) in self.cells().iter().enumerate() {
            places[usize::from(tile)] = cell as u8;
        }
        places
    }

    #[inline]
    pub fn blank(self) -> usize {
        self.blank.into()
    }

    /// The board after one move, unless the edge is in the way.
    #[inline(always)]
    pub fn slide(self, direction: Direction) -> Option<Board> {
        // By direction: the cells that allow it, a bit each, and how far it takes the blank.
        const ALLOWED: [u16; 4] = [0b111_111_000, 0b000_111_111, 0b110_110_110, 0b011_011_011];
        const OFFSET: [i16; 4] = [-3, 3, -1, 1];
        if ALLOWED[direction as usize] >> self.blank & 1 == 0 {
            return None;
        }
        let blank = (self.blank as i16 + OFFSET[direction as usize]) as u16;
        let rank = match direction {
            Direction::Up => rotation::first_to_last(self.rank, blank.into()),
            Direction::Down => rotation::last_to_first(self.rank, self.blank()),
            Direction::Left | Direction::Right => self.rank,
        };
        Some(Board { blank, rank })
    }

    /// A number below 181,440 that no other board of the same parity has: ranks 2k and 2k + 1
    /// differ by a swap of the last two tiles, so a search meets only one of them.
    #[inline(always)]
    pub fn index(self) -> usize {
        self.blank() * ORDERS + usize::from(self.rank / 2)
    }

    /// The rank's digits add up to the number of pairs out of order.
    #[inline]
    fn parity(self) -> u16 {
        let (mut rest, mut pairs) = (self.rank, 0);
        for base in 2..9 {
            pairs += rest % base;
            rest /= base;
        }
        pairs % 2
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
