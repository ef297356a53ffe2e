//! HDU 3567 Eight II (八数码 II): the first shortest way between two 3 × 3 boards, for many pairs.
//!
//! - State: the blank's cell, and the order of the eight tiles (`puzzle::eight`).
//! - Moves: the blank goes down, left, right or up; that is dictionary order.
//! - Goal: the case's second board.
//! - Encoding: the blank's cell and the Cantor rank of the order.
//! - States: 181,440 for each goal.
//! - Shortest: breadth-first search that tries moves in order finds the first shortest path.
//! - Trap: a search from the goal that keeps parents finds a shortest path, but not the first.
//!
//! Shortcut: moves never look at the numbers, so rename the tiles until the goal is in order, and
//! mirror both boards until its blank is in a set corner, a set edge cell or the centre. Only three
//! goals remain. A search backwards from each gives the distance of every board within 20 moves.
//! With that as its estimate, IDA* (which keeps the order of moves) has only the rest to search.

use frontier::puzzle::eight::table::Table;
use frontier::puzzle::eight::Direction::{self, Down, Left, Right, Up};
use frontier::puzzle::eight::{self, Board, Puzzle};
use frontier::search::{bfs, ida_star, Space};
use frontier::{Bump, Input, Output, Result};

const CONNECTED: &str = "boards of one parity are connected";
/// A larger table costs more than it saves 200 searches.
const RADIUS: u8 = 20;

/// The lecture's method: one search per case.
pub fn solve_plain(input: &mut Input, out: &mut Output) -> Result<()> {
    let (mut arena, mut case) = (Bump::new(), 0);
    read(input, |puzzle| {
        arena.reset();
        case += 1;
        let path = bfs::path(puzzle, eight::seen(&arena), &arena).expect(CONNECTED);
        write(out, case, puzzle, &path.moves)
    })
}

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let (mut tables, mut case): ([Option<Table<u8>>; 9], _) = (Default::default(), 0);
    read(input, |puzzle| {
        case += 1;
        let puzzle = &renamed(mirrored(puzzle));
        let table = tables[puzzle.goal.blank()].get_or_insert_with(|| Table::new(puzzle.goal));
        table.reach(puzzle.start, RADIUS);
        let path = ida_star::path(&Guided { puzzle, table }).expect(CONNECTED);
        write(out, case, puzzle, &path.moves)
    })
}

/// The same puzzle with the goal's blank on cell 0, 1 or 4. The moves are mirrored with the
/// boards and keep their places in the order, so the answer keeps its letters.
fn mirrored(puzzle: &Puzzle) -> Puzzle {
    let (mut boards, mut order) = ([puzzle.start.cells(), puzzle.goal.cells()], puzzle.order);
    // `cells` and `directions` say what becomes of each cell, and of up, down, left and right.
    let mut mirror = |cells: [usize; 9], directions: [Direction; 4]| {
        boards = boards.map(|board| cells.map(|cell| board[cell]));
        order = order.map(|direction| directions[direction as usize]);
    };
    let (row, column) = (puzzle.goal.blank() / 3, puzzle.goal.blank() % 3);
    if row == 2 {
        mirror([6, 7, 8, 3, 4, 5, 0, 1, 2], [Down, Up, Left, Right]);
    }
    if column == 2 {
        mirror([2, 1, 0, 5, 4, 3, 8, 7, 6], [Up, Down, Right, Left]);
    }
    if row == 1 && column != 1 {
        mirror([0, 3, 6, 1, 4, 7, 2, 5, 8], [Left, Right, Up, Down]);
    }
    Puzzle { start: Board::new(boards[0]), goal: Board::new(boards[1]), order }
}

/// The same puzzle with the goal's tiles called 1 to 8 in order.
fn renamed(puzzle: Puzzle) -> Puzzle {
    let mut names = [0; 9];
    for (&tile, name) in puzzle.goal.cells().iter().filter(|&&tile| tile != 0).zip(1..) {
        names[usize::from(tile)] = name;
    }
    let rename = |board: Board| Board::new(board.cells().map(|tile| names[usize::from(tile)]));
    Puzzle { start: rename(puzzle.start), goal: rename(puzzle.goal), order: puzzle.order }
}

/// The puzzle with a table that holds the start, or else every board within `RADIUS` moves.
struct Guided<'a> {
    puzzle: &'a Puzzle,
    table: &'a Table<u8>,
}

impl Space for Guided<'_> {
    type State = Board;
    type Move = Direction;

    fn start(&self) -> Board {
        self.puzzle.start
    }

    fn is_goal(&self, board: Board) -> bool {
        self.puzzle.is_goal(board)
    }

    fn moves(&self, board: Board, visit: impl FnMut(Direction, Board)) {
        self.puzzle.moves(board, visit);
    }

    /// Every move changes the parity of the blank's cell, which so fixes that of the distance.
    fn estimate(&self, board: Board) -> Option<u64> {
        let beyond = usize::from(RADIUS) + 1;
        let beyond = beyond + (beyond + board.blank() + self.puzzle.goal.blank()) % 2;
        Some(self.table.get(board).map_or(beyond as u64, u64::from))
    }
}

pub fn read(input: &mut Input, mut each: impl FnMut(&Puzzle) -> Result<()>) -> Result<()> {
    for _ in 0..input.case_count()? {
        let (start, goal) = (Board::read(input)?, Board::read(input)?);
        let puzzle = Puzzle { start, goal, order: [Down, Left, Right, Up] };
        puzzle.require_solvable(input)?;
        each(&puzzle)?;
    }
    Ok(())
}

fn write(out: &mut Output, case: u32, puzzle: &Puzzle, moves: &[Direction]) -> Result<()> {
    out.text("Case ").number(case).text(": ").number(moves.len()).end_line()?;
    let mut letters = [0; 4];
    for (&direction, &letter) in puzzle.order.iter().zip(b"dlru") {
        letters[direction as usize] = letter;
    }
    for &direction in moves {
        out.byte(letters[direction as usize]);
    }
    out.end_line()
}

fn main() {
    frontier::run(if cfg!(feature = "plain") { solve_plain } else { solve })
}
