//! CSES 1670 Swap Game (交换游戏): the fewest swaps of neighbours that sort a 3 × 3 grid.
//!
//! - State: the nine numbers, row by row.
//! - Moves: the twelve swaps of two cells that share a side.
//! - Goal: 1 to 9 in order.
//! - Encoding: the Cantor rank, one bit each in the seen-set.
//! - States: 9! = 362,880, all within 16 swaps.
//! - Shortest: breadth-first search takes every grid d swaps away before any d + 1 away.
//! - Trap: a swap moves two numbers, so the sum of Manhattan distances can be twice too high.
//!
//! Shortcut: only vertical swaps change a number's row, and only horizontal ones its column. So the
//! swaps that the rows alone need and those that the columns alone need add up to a lower bound.
//! It is so nearly exact that IDA* walks almost straight to the goal, with no seen-set at all.

use frontier::search::{bfs, ida_star, DenseSeen, Space};
use frontier::{cantor, decimal, Bump, Input, Output, Result};

/// The numbers 1 to 9, row by row.
pub type Grid = [u8; 9];

const SORTED: Grid = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const SWAPS: [(usize, usize); 12] = [
    (0, 1),
    (1, 2),
    (3, 4),
    (4, 5),
    (6, 7),
    (7, 8),
    (0, 3),
    (1, 4),
    (2, 5),
    (3, 6),
    (4, 7),
    (5, 8),
];
const CONNECTED: &str = "swaps can sort any grid";

pub struct Game {
    pub start: Grid,
}

impl Space for Game {
    type State = Grid;
    /// The two cells, counted row by row from 0.
    type Move = (usize, usize);
    const REVERSIBLE: bool = true;

    fn start(&self) -> Grid {
        self.start
    }

    fn is_goal(&self, grid: Grid) -> bool {
        grid == SORTED
    }

    fn moves(&self, grid: Grid, mut visit: impl FnMut((usize, usize), Grid)) {
        for &(a, b) in &SWAPS {
            let mut next = grid;
            next.swap(a, b);
            visit((a, b), next);
        }
    }

    fn goal(&self) -> Option<Grid> {
        Some(SORTED)
    }

    fn estimate(&self, grid: Grid) -> Option<u64> {
        let rows = swaps_across(grid, [[0, 1, 2], [3, 4, 5], [6, 7, 8]]);
        let columns = swaps_across(grid, [[0, 3, 6], [1, 4, 7], [2, 5, 8]]);
        // Every swap changes the parity of the pairs out of order, and none may be left.
        Some((rows + columns + (rows + columns + pairs_out_of_order(grid)) % 2).into())
    }
}

/// The fewest swaps between three parallel lines that bring each number into its own line.
#[inline(always)]
fn swaps_across(grid: Grid, lines: [[u8; 3]; 3]) -> u32 {
    let strangers = |line: [u8; 3]| -> u32 {
        let own: u32 = 2 << line[0] | 2 << line[1] | 2 << line[2];
        line.iter().map(|&cell| !own >> grid[usize::from(cell)] & 1).sum()
    };
    // A swap takes at most one stranger out of an outer line, in exchange for one of its own
    // from the middle. If the middle has none to give, the first swap is spent on fetching one.
    let outer = strangers(lines[0]) + strangers(lines[2]);
    outer + u32::from(outer > 0 && strangers(lines[1]) == 0)
}

fn pairs_out_of_order(grid: Grid) -> u32 {
    let larger_earlier = |cell: usize| grid[..cell].iter().filter(|&&n| n > grid[cell]).count();
    (1..9).map(larger_earlier).sum::<usize>() as u32
}

/// The lecture's method.
pub fn solve_plain(input: &mut Input, out: &mut Output) -> Result<()> {
    read(input, |game| {
        let arena = Bump::new();
        let seen = DenseSeen::new(&arena, 362_880, |grid: Grid| cantor::rank(&grid));
        out.number(bfs::distance(game, seen, &arena).expect(CONNECTED)).end_line()
    })
}

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    read(input, |game| out.number(ida_star::path(game).expect(CONNECTED).moves.len()).end_line())
}

pub fn read(input: &mut Input, mut each: impl FnMut(&Game) -> Result<()>) -> Result<()> {
    let mut start = [0; 9];
    input.cells("a number from 1 to 9", &mut start, |digit| {
        Some(digit.wrapping_sub(b'0')).filter(|number| SORTED.contains(number))
    })?;
    if let Some(&missing) = SORTED.iter().find(|number| !start.contains(number)) {
        let found = String::from("no ") + &decimal(missing);
        return Err(input.error_found("a grid with each number once", &found));
    }
    each(&Game { start })
}

fn main() {
    frontier::run(if cfg!(feature = "plain") { solve_plain } else { solve })
}
