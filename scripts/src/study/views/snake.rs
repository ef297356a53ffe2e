//! The snake among its stones.

use super::{direction, View};
use crate::solutions::poj1324_holedox::cells::{cell_at, Cell, WIDTH};
use crate::solutions::poj1324_holedox::maze::{Maze, Snake};
use itertools::{iproduct, Itertools};
use serde_json::{json, Value};

fn row_and_column(cell: Cell) -> [i64; 2] {
    [i64::from(cell) / WIDTH as i64, i64::from(cell) % WIDTH as i64]
}

impl View for Maze {
    fn state_label(&self, snake: Snake) -> String {
        let [row, column] = row_and_column(snake.head);
        let way = |link| ['d', 'u', 'r', 'l'][(snake.links >> (2 * link) & 3) as usize];
        format!("({row},{column}){}", (0..self.length - 1).map(way).join(""))
    }

    fn move_label(&self, _from: Snake, initial: char) -> String {
        direction(initial)
    }

    fn drawing(&self, snake: Snake) -> Vec<i64> {
        [snake.head].into_iter().chain(self.body(snake)).flat_map(row_and_column).collect()
    }

    fn scene(&self) -> Value {
        let is_stone = |&(row, column): &(usize, usize)| !self.free.contains(cell_at(row, column));
        let stones = iproduct!(1..=self.rows, 1..=self.columns).filter(is_stone).collect_vec();
        json!({
            "kind": "snake", "rows": self.rows, "columns": self.columns, "stones": stones,
            "notation": "(4,1)rul has its head in row 4, column 1; its body goes right, up, left.",
        })
    }
}
