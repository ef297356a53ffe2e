//! A grid (网格) with a border, so that a search never has to ask whether it has left the map.
//!
//! The rows lie one after another in a single array. A cell is therefore one number, and a step
//! is an addition. The border is two cells thick, for moves that look two cells ahead.

use crate::tokens::{word_at, ONES};
use crate::{decimal, Input, Result};
use std::ops::{Index, IndexMut};

/// A place in a [`Grid`]. Grids with as many columns number their cells alike.
pub type Cell = usize;

/// Rows of values inside a border. `grid[cell]` is the value in a cell.
///
/// ```
/// use frontier::{Grid, Input};
/// let mut input = Input::new(&b"S.#\n..E\n"[..]);
/// let maze = Grid::read(&mut input, 2, 3, b"#.SE").unwrap();
/// let start = maze.find_one(b'S', &input).unwrap();
/// assert_eq!(maze.place(start), (0, 0));
/// assert_eq!(maze.sides(start).map(|cell| maze[cell]), *b"..##");
/// ```
#[derive(Clone)]
pub struct Grid<T = u8> {
    rows: usize,
    columns: usize,
    cells: Vec<T>,
}

impl<T: Copy> Grid<T> {
    /// A grid with `value` in every cell and in the border.
    pub fn filled(rows: usize, columns: usize, value: T) -> Self {
        Grid { rows, columns, cells: vec![value; (rows + 4) * (columns + 2)] }
    }

    /// A grid with `inside` in every cell, and `border` all around.
    pub fn new(rows: usize, columns: usize, inside: T, border: T) -> Self {
        let mut grid = Grid::filled(rows, columns, border);
        (0..rows).for_each(|row| grid.row_mut(row).fill(inside));
        grid
    }

    /// The number of rows, without the border.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The number of columns, without the border.
    pub fn columns(&self) -> usize {
        self.columns
    }

    /// What a step down adds to a cell. A step to the right adds 1.
    pub fn stride(&self) -> usize {
        self.columns + 2
    }

    /// Every cell, the border included, is below this number.
    pub fn cell_count(&self) -> usize {
        self.cells.len()
    }

    /// The cell in this row and column, both counted from 0.
    pub fn cell(&self, row: usize, column: usize) -> Cell {
        (row + 2) * self.stride() + column + 1
    }

    /// The row and column of a cell inside the border.
    pub fn place(&self, cell: Cell) -> (usize, usize) {
        (cell / self.stride() - 2, cell % self.stride() - 1)
    }

    /// The cells inside the border, row by row. The grid may change while they are listed.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + 'static
    where
        T: 'static,
    {
        let (first, stride, columns) = (self.cell(0, 0), self.stride(), self.columns);
        (0..self.rows()).flat_map(move |row| first + row * stride..first + row * stride + columns)
    }

    /// The values of one row.
    pub fn row(&self, row: usize) -> &[T] {
        &self.cells[self.cell(row, 0)..][..self.columns]
    }

    /// The values of one row, to change them.
    pub fn row_mut(&mut self, row: usize) -> &mut [T] {
        let first = self.cell(row, 0);
        &mut self.cells[first..][..self.columns]
    }

    /// The four neighbours: down, right, up and left.
    pub fn sides(&self, cell: Cell) -> [Cell; 4] {
        [cell + self.stride(), cell + 1, cell - self.stride(), cell - 1]
    }

    /// A grid of the same shape, with `change` applied to each value and to the border.
    pub fn map<U>(&self, change: impl Fn(T) -> U) -> Grid<U> {
        let cells = self.cells.iter().map(|&it| change(it)).collect();
        Grid { rows: self.rows, columns: self.columns, cells }
    }

    /// The values of all cells, the border included.
    pub fn values(&self) -> &[T] {
        &self.cells
    }

    /// Gives the whole border another value.
    pub fn set_border(&mut self, border: T) {
        let mut from = 0;
        for row in 0..self.rows {
            let first = self.cell(row, 0);
            self.cells[from..first].fill(border);
            from = first + self.columns;
        }
        self.cells[from..].fill(border);
    }
}

impl Grid<u8> {
    /// Reads rows of characters from `alphabet`, whose first character also makes the border.
    /// Small letters are read as capitals.
    pub fn read<const N: usize>(
        input: &mut Input,
        rows: usize,
        columns: usize,
        alphabet: &[u8; N],
    ) -> Result<Self> {
        let mut grid = Grid::filled(rows, columns, alphabet[0]);
        (0..rows).try_for_each(|row| grid.read_row(input, row, alphabet))?;
        Ok(grid)
    }

    /// Reads one row.
    #[inline(always)]
    pub fn read_row<const N: usize>(
        &mut self,
        input: &mut Input,
        row: usize,
        alphabet: &[u8; N],
    ) -> Result<()> {
        let row = self.row_mut(row);
        input.has_more()?;
        match input.tokens.take_if(row.len(), |text| is_made_of(text, alphabet)) {
            Some(text) => row.copy_from_slice(text),
            None => read_unusual_row(input, row, alphabet)?,
        }
        Ok(())
    }

    /// The cells that hold `mark`, row by row.
    pub fn find_all(&self, mark: u8) -> impl Iterator<Item = Cell> + '_ {
        memchr::memchr_iter(mark, &self.cells)
    }

    /// The cell that holds `mark`. With none or several, the input is bad.
    pub fn find_one(&self, mark: u8, input: &Input) -> Result<Cell> {
        let mut all = self.find_all(mark);
        match (all.next(), all.next()) {
            (Some(cell), None) => Ok(cell),
            _ => {
                let found = decimal(self.find_all(mark).count());
                Err(input.error_found(&(quoted("one ", &[mark]) + " in the grid"), &found))
            }
        }
    }
}

/// Tests eight characters in one word. There, one that is not ASCII never passes.
#[inline(always)]
fn is_made_of<const N: usize>(text: &[u8], alphabet: &[u8; N]) -> bool {
    if text.len() < 8 {
        return text.iter().all(|character| alphabet.contains(character));
    }
    let strangers = |eight: &[u8]| {
        let word = word_at(eight, 0);
        // The sum sets the top bit of each byte that differs from the letter.
        let differs = |letter: u64| (word ^ letter).wrapping_add(0x7F * ONES) | letter;
        word | alphabet.iter().fold(!0, |all, &letter| all & differs(u64::from(letter) * ONES))
    };
    let last = strangers(&text[text.len() - 8..]);
    text.chunks_exact(8).fold(last, |all, eight| all | strangers(eight)) & (0x80 * ONES) == 0
}

/// A row with small letters, or a wrong one.
#[cold]
fn read_unusual_row(input: &mut Input, row: &mut [u8], alphabet: &[u8]) -> Result<()> {
    let text = input.token("a row of the grid")?;
    match text.iter().find(|it| !alphabet.contains(&it.to_ascii_uppercase())) {
        None if text.len() == row.len() => {
            row.iter_mut().zip(text).for_each(|(to, from)| *to = from.to_ascii_uppercase());
            Ok(())
        }
        None => Err(input.error(&(String::from("a row of length ") + &decimal(row.len())))),
        Some(&it) if it.is_ascii_graphic() => {
            Err(input.error_found(&quoted("one of ", alphabet), &quoted("", &[it])))
        }
        Some(_) => Err(input.error(&quoted("a row made of ", alphabet))),
    }
}

fn quoted(before: &str, characters: &[u8]) -> String {
    characters.iter().fold(String::from(before) + "`", |mut text, &it| {
        text.push(it.into());
        text
    }) + "`"
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        &self.cells[cell]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.cells[cell]
    }
}
