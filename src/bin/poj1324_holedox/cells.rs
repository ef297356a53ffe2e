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

/// One bit per cell. The maze is cut into four bands of eight rows, and `[i]` holds row i of each:
/// bands 0 and 2 in one word, 1 and 3 in the other. So the processor works on four rows at once.
#[derive(Clone, Copy, Default)]
pub struct CellSet([[u64; 2]; 8]);

/// The two indices of a cell's word, and its place in that word.
#[inline]
fn place(cell: Cell) -> (usize, usize, usize) {
    let (row, column) = (usize::from(cell) / WIDTH, usize::from(cell) % WIDTH);
    (row % 8, row / 8 % 2, row / 16 * WIDTH + column)
}

impl CellSet {
    pub fn rectangle(rows: usize, columns: usize) -> Self {
        let mut set = CellSet::default();
        for (row, word, first) in (1..=rows).map(|row| place(cell_at(row, 1))) {
            set.0[row][word] |= ((1 << columns) - 1) << first;
        }
        set
    }

    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        let (row, word, bit) = place(cell);
        self.0[row][word] >> bit & 1 == 1
    }

    #[inline]
    pub fn remove(&mut self, cell: Cell) {
        let (row, word, bit) = place(cell);
        self.0[row][word] &= !(1 << bit);
    }

    /// Fills `grown` with the set and every `free` cell one step from it, and says if there is any.
    #[inline]
    pub fn spread(&self, free: &CellSet, grown: &mut CellSet) -> bool {
        let (top, bottom) = (self.0[0], self.0[7]);
        let beyond = [[bottom[1] << WIDTH, bottom[0]], [top[1], top[0] >> WIDTH]];
        self.spread_between(&beyond, free, grown)
    }

    /// `beyond` has the row above each band and the row below it.
    // Both words of a pair are treated alike, so on its own this compiles to vector instructions.
    #[inline(never)]
    fn spread_between(&self, beyond: &[[u64; 2]; 2], free: &CellSet, grown: &mut CellSet) -> bool {
        let mut new = 0;
        for row in 0..8 {
            let above = if row > 0 { &self.0[row - 1] } else { &beyond[0] };
            let below = if row < 7 { &self.0[row + 1] } else { &beyond[1] };
            for word in 0..2 {
                let here = self.0[row][word];
                let around = here << 1 | here >> 1 | above[word] | below[word];
                grown.0[row][word] = (here | around) & free.0[row][word];
                new |= grown.0[row][word] ^ here;
            }
        }
        new != 0
    }
}
