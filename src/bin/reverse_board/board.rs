//! A sliding board of up to 7 x 7, and a lower bound on the moves that it needs.

use std::fmt;

const MOST_CELLS: usize = 49;

/// The ways that the blank can go.
pub const LETTERS: [char; 4] = ['u', 'd', 'l', 'r'];

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board {
    cells: [u8; MOST_CELLS],
    side: u8,
    blank: u8,
}

impl Board {
    /// The blank last, and `tile_on(cell)` on each other cell.
    pub fn new(side: usize, tile_on: impl Fn(usize) -> usize) -> Self {
        let (mut cells, blank) = ([0; MOST_CELLS], side * side - 1);
        (0..blank).for_each(|cell| cells[cell] = tile_on(cell) as u8);
        Board { cells, side: side as u8, blank: blank as u8 }
    }

    pub fn side(&self) -> usize {
        self.side.into()
    }

    /// In row order, with 0 for the blank.
    pub fn cells(&self) -> &[u8] {
        &self.cells[..self.side() * self.side()]
    }

    pub fn tile_on(&self, cell: u8) -> usize {
        self.cells[usize::from(cell)].into()
    }

    pub fn blank(&self) -> u8 {
        self.blank
    }

    /// The board after one move, unless the edge is in the way.
    pub fn slide(mut self, letter: char) -> Option<Self> {
        self.move_blank(neighbour(self.side(), self.blank.into(), letter)? as u8);
        Some(self)
    }

    pub fn move_blank(&mut self, cell: u8) {
        self.cells.swap(self.blank.into(), cell.into());
        self.blank = cell;
    }

    /// Inversion distance. Read row by row, only a vertical move changes the order of the tiles:
    /// it carries one past m - 1 others, and so mends at most m - 1 pairs that are out of order.
    /// Read column by column, the same holds for horizontal moves. The two counts add up.
    pub fn moves_at_least(&self) -> usize {
        let (side, count) = (self.side(), self.cells().len());
        let moves_across_lines = |turn: fn(usize, usize) -> usize| {
            // `passed` has a bit for the home of each tile that was read before this one.
            let (mut inversions, mut passed) = (0, 0u64);
            let tiles = (0..count).map(|place| self.tile_on(turn(side, place) as u8));
            for tile in tiles.filter(|&tile| tile != 0) {
                let place = turn(side, home(side, tile));
                inversions += (passed >> place).count_ones() as usize;
                passed |= 1 << place;
            }
            let moves = (inversions + side - 2) / (side - 1);
            // Each of these moves takes the blank one line on or back, and it must end on the last.
            moves + (moves + side - 1 - turn(side, self.blank.into()) / side) % 2
        };
        moves_across_lines(|_, cell| cell) + moves_across_lines(transpose)
    }
}

/// As `1 2 3/4 5 6/7 8 0`.
impl fmt::Debug for Board {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}", self.cells[0])?;
        for (cell, tile) in self.cells().iter().enumerate().skip(1) {
            write!(formatter, "{}{}", if cell % self.side() == 0 { '/' } else { ' ' }, tile)?;
        }
        Ok(())
    }
}

/// The cell on which `tile` must end.
pub fn home(side: usize, tile: usize) -> usize {
    side * side - 1 - tile
}

/// A cell's place when the board is read column by column, and back.
pub fn transpose(side: usize, cell: usize) -> usize {
    cell % side * side + cell / side
}

pub fn neighbour(side: usize, cell: usize, letter: char) -> Option<usize> {
    match letter {
        'u' if cell >= side => Some(cell - side),
        'd' if cell + side < side * side => Some(cell + side),
        'l' if cell % side > 0 => Some(cell - 1),
        'r' if cell % side < side - 1 => Some(cell + 1),
        _ => None,
    }
}
