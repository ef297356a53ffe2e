//! Mazes of many kinds. Shortcuts fail where turning is only just possible, so most are narrow.

use super::{around, Cell, Maze, EXIT};
use crate::random::{Rng, Size};
use itertools::{iproduct, Itertools};
use rand::seq::{IndexedRandom, SliceRandom};
use rand::Rng as _;
use std::collections::{BTreeMap, BTreeSet};

/// The cells without a stone, in a fixed order so that a seed always gives the same maze.
struct Floor {
    rows: usize,
    columns: usize,
    free: BTreeSet<Cell>,
}

pub fn any(rng: &mut Rng, size: Size) -> Maze {
    loop {
        let [rows, columns] = [(); 2].map(|()| Size(size.0 + 25).pick(rng, 1..=20));
        let mut floor = match rng.random_range(0..5) {
            0 => {
                // A large open cave would keep the reference busy, and tests nothing more.
                let least = if rows * columns > 36 { 0.25 } else { 0.0 };
                let density = rng.random_range(least..0.4);
                Floor::scattered(rng, rows, columns, density)
            }
            1 => Floor::rooms(rng, rows, columns, 1),
            2 => Floor::rooms(rng, rows, columns, 2),
            3 => Floor::rooms(rng, rows, columns, 3),
            _ => Floor::corridors_and_loops(rng, rows, columns),
        };
        let holes = rng.random_range(0..4);
        floor.open_walls(rng, holes);
        let length = rng.random_range(2..=8);
        let snake = match rng.random_range(0..4) {
            0 => floor.snake(rng, &floor.free.iter().copied().collect_vec(), length),
            1 => floor.snake(rng, &floor.flood().0, length),
            // Facing away from the exit, with the tail on it now and then.
            _ => {
                let (cells, parents) = floor.flood();
                let near = &cells[..cells.len().min(rng.random_range(1..60))];
                Some(way_out(&parents, near[near.len() - 1]).into_iter().take(length).collect())
            }
        };
        if let Some(snake) = snake.filter(|snake: &Vec<Cell>| snake.len() >= 2) {
            return floor.with(rng, snake);
        }
    }
}

pub fn open(rng: &mut Rng) -> Maze {
    loop {
        let (density, length) = (rng.random_range(0.0..0.25), rng.random_range(2..=8));
        let floor = Floor::scattered(rng, 20, 20, density);
        let heads = floor.flood().0.into_iter().filter(|cell| cell.0 + cell.1 >= 24).collect_vec();
        if let Some(snake) = floor.snake(rng, &heads, length) {
            return floor.with(rng, snake);
        }
    }
}

pub fn twisty(rng: &mut Rng) -> Maze {
    loop {
        let (mut floor, holes) = (Floor::rooms(rng, 20, 20, 1), rng.random_range(5..=30));
        floor.open_walls(rng, holes);
        let cells = floor.flood().0;
        if let Some(snake) = floor.snake(rng, &cells[cells.len() - 50..], 8) {
            return floor.with(rng, snake);
        }
    }
}

pub fn adversarial(rng: &mut Rng, kind: usize) -> Maze {
    match kind {
        // An open cave whose exit is walled off.
        0 => loop {
            let (mut floor, wall) = (Floor::scattered(rng, 20, 20, 0.02), rng.random_range(3..=7));
            floor.free.retain(|cell| cell.0 + cell.1 != wall);
            let heads =
                floor.free.iter().copied().filter(|cell| cell.0 + cell.1 > 16).collect_vec();
            if let Some(snake) = floor.snake(rng, &heads, 8) {
                return floor.with(rng, snake);
            }
        },
        // The body fills the only corridor to the exit, and the head faces an open cave.
        1 => {
            let (mut floor, end) = (Floor::scattered(rng, 20, 20, 0.0), rng.random_range(9..=17));
            floor.free.retain(|&(row, column)| row != 2 || column > end);
            floor.with(rng, (0..8).map(|index| (1, end - index)).collect())
        }
        // The snake faces away in a tree of rooms too small to turn in, but for the last of kind 3.
        _ => {
            let mut floor = Floor::rooms(rng, 20, 20, 3);
            let (cells, parents) = floor.flood();
            let way = way_out(&parents, cells[cells.len() - 1]);
            if kind == 3 {
                let [row, column] = [way[0].0, way[0].1].map(|at| (at - 1) / 4 * 4 + 1);
                floor.free.extend((0..3).map(|index| (row + 3, column + index)));
            }
            let start = way.len() - 9 - rng.random_range(0..4);
            floor.with(rng, way[start..start + 8].to_vec())
        }
    }
}

fn way_out(parents: &BTreeMap<Cell, Option<Cell>>, from: Cell) -> Vec<Cell> {
    std::iter::successors(Some(from), |cell| parents[cell]).collect()
}

impl Floor {
    fn scattered(rng: &mut Rng, rows: usize, columns: usize, density: f64) -> Self {
        let cells = iproduct!(1..=rows, 1..=columns);
        let free = cells.filter(|&cell| cell == EXIT || !rng.random_bool(density)).collect();
        Floor { rows, columns, free }
    }

    /// Square rooms, joined into a depth-first tree by doors of one cell.
    fn rooms(rng: &mut Rng, rows: usize, columns: usize, side: usize) -> Self {
        let pitch = side + 1;
        let mut floor = Floor::scattered(rng, rows, columns, 0.0);
        floor.free.retain(|&(row, column)| row % pitch != 0 && column % pitch != 0);
        let exists = |(row, column): Cell| {
            (1..=rows.div_ceil(pitch)).contains(&row)
                && (1..=columns.div_ceil(pitch)).contains(&column)
        };
        let (mut joined, mut stack) = (BTreeSet::from([(1, 1)]), vec![(1, 1)]);
        while let Some(&here) = stack.last() {
            let options =
                around(here).into_iter().filter(|room| exists(*room) && !joined.contains(room));
            let Some(&there) = options.collect_vec().choose(rng) else {
                stack.pop();
                continue;
            };
            let mut door = |a: usize, b: usize, last: usize| match a == b {
                true => ((a - 1) * pitch + rng.random_range(1..=side)).min(last),
                false => a.min(b) * pitch,
            };
            floor.free.insert((door(here.0, there.0, rows), door(here.1, there.1, columns)));
            joined.insert(there);
            stack.push(there);
        }
        floor
    }

    /// A wandering corridor, with a few loops of about a snake's length beside it.
    fn corridors_and_loops(rng: &mut Rng, rows: usize, columns: usize) -> Self {
        let mut floor = Floor { rows, columns, free: BTreeSet::from([EXIT]) };
        let mut at = EXIT;
        for _ in 0..rng.random_range(1..12) {
            let direction = [0, 0, 1, 2, 2, 3][rng.random_range(0..6)];
            for _ in 0..rng.random_range(2..6) {
                let (row, column) = around(at)[direction];
                at = (row.clamp(1, rows), column.clamp(1, columns));
                floor.free.insert(at);
            }
        }
        for _ in 0..rng.random_range(0..3) {
            let (top, left) =
                *floor.free.iter().copied().collect_vec().choose(rng).unwrap_or(&EXIT);
            let bottom = rows.min(top + rng.random_range(1..4));
            let right = columns.min(left + rng.random_range(1..4));
            floor.free.extend(iproduct!([top, bottom], left..=right));
            floor.free.extend(iproduct!(top..=bottom, [left, right]));
        }
        floor
    }

    fn stones(&self) -> Vec<Cell> {
        iproduct!(1..=self.rows, 1..=self.columns)
            .filter(|cell| !self.free.contains(cell))
            .collect()
    }

    fn open_walls(&mut self, rng: &mut Rng, count: usize) {
        let stones = self.stones();
        self.free.extend(stones.choose_multiple(rng, count));
    }

    /// The cells that the exit reaches, nearest first, and the next cell on each one's way out.
    fn flood(&self) -> (Vec<Cell>, BTreeMap<Cell, Option<Cell>>) {
        let (mut cells, mut parents) = (vec![EXIT], BTreeMap::from([(EXIT, None)]));
        let mut index = 0;
        while let Some(&cell) = cells.get(index) {
            for next in around(cell).into_iter().filter(|next| self.free.contains(next)) {
                parents.entry(next).or_insert_with(|| {
                    cells.push(next);
                    Some(cell)
                });
            }
            index += 1;
        }
        (cells, parents)
    }

    /// A random walk from one of `heads` that does not cross itself, unless it gets stuck.
    fn snake(&self, rng: &mut Rng, heads: &[Cell], length: usize) -> Option<Vec<Cell>> {
        let mut snake = vec![*heads.choose(rng)?];
        while snake.len() < length {
            let options = around(snake[snake.len() - 1]).into_iter();
            let options = options.filter(|cell| self.free.contains(cell) && !snake.contains(cell));
            snake.push(*options.collect_vec().choose(rng)?);
        }
        Some(snake)
    }

    fn with(&self, rng: &mut Rng, snake: Vec<Cell>) -> Maze {
        let mut stones = self.stones();
        stones.shuffle(rng);
        Maze { rows: self.rows, columns: self.columns, snake, stones }
    }
}
