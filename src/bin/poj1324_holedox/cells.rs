//! Cells of the maze, and sets of them.

/// Row × `WIDTH` + column. A wall runs around the maze, so no step needs a test for the edge.
pub type Cell = u16;

pub const WIDTH: usize = 32;
pub const CELLS: usize = WIDTH * WIDTH;
pub const LARGEST_SIDE: usize = WIDTH - 2;
pub const EXIT: Cell = cell_at(1, 1);

/// Down, up, right, left, to be added with wrapping. Direction `d ^ 1` is the opposite of `d`.
pub const STEPS: [Cell; 4] = [WIDTH as Cell, (WIDTH as Cell).wrapping_neg(), 1, Cell::MAX];

pub const fn cell_at(row: usize, column: usize) -> Cell {
    (row * WIDTH + column) as Cell
}

/// One bit per cell, one word per row. Row r is word `[r % 8][r / 8]`: the maze is cut into four
/// bands that lie side by side, which lets the processor work on a row of each at once.
#[derive(Clone, Copy, Default)]
pub struct CellSet([[u32; 4]; 8]);

impl CellSet {
    pub fn rectangle(rows: usize, columns: usize) -> Self {
        let mut set = CellSet::default();
        for row in 1..=rows {
            set.0[row % 8][row / 8] = ((1 << columns) - 1) << 1;
        }
        set
    }

    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        let (row, column) = (usize::from(cell) / WIDTH, usize::from(cell) % WIDTH);
        self.0[row % 8][row / 8 % 4] >> column & 1 == 1
    }

    #[inline]
    pub fn remove(&mut self, cell: Cell) {
        let (row, column) = (usize::from(cell) / WIDTH, usize::from(cell) % WIDTH);
        self.0[row % 8][row / 8 % 4] &= !(1 << column);
    }

    /// The set with every `free` cell that is one step from it, if that makes it larger.
    // Inlined, it would be taken apart into single words, and take twice as long.
    #[inline(never)]
    pub fn spread(&self, free: &CellSet) -> Option<CellSet> {
        let (top, bottom) = (self.0[0], self.0[7]);
        let (mut grown, mut new) = (CellSet::default(), 0);
        for row in 0..8 {
            let above =
                if row > 0 { self.0[row - 1] } else { [0, bottom[0], bottom[1], bottom[2]] };
            let below = if row < 7 { self.0[row + 1] } else { [top[1], top[2], top[3], 0] };
            for band in 0..4 {
                let here = self.0[row][band];
                let around = here << 1 | here >> 1 | above[band] | below[band];
                grown.0[row][band] = (here | around) & free.0[row][band];
                new |= grown.0[row][band] ^ here;
            }
        }
        (new != 0).then_some(grown)
    }
}
