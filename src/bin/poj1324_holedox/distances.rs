//! How far a lone head is from the exit: breadth-first search, a whole layer at a time.

use super::cells::{Cell, CellSet};

#[derive(Default)]
pub struct Distances {
    /// `within[d]` has the cells at most d moves from the exit.
    within: Vec<CellSet>,
}

impl Distances {
    /// The exit must be free.
    pub fn measure(&mut self, free: &CellSet) {
        self.within.clear();
        self.within.push(CellSet::rectangle(1, 1));
        for distance in 1.. {
            self.within.push(CellSet::default());
            let (nearer, next) = self.within.split_at_mut(distance);
            if !nearer[distance - 1].spread(free, &mut next[0]) {
                break;
            }
        }
    }

    /// `None` for a stone, and where stones cut the cell off from the exit.
    pub fn of(&self, cell: Cell) -> Option<usize> {
        let distance = self.within.partition_point(|reached| !reached.contains(cell));
        Some(distance).filter(|&distance| distance < self.within.len())
    }

    #[inline]
    pub fn is_nearer(&self, cell: Cell, than: usize) -> bool {
        than > 0 && self.within[than - 1].contains(cell)
    }
}
