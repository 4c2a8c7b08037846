//! Where the wall of an open level is broken.

use super::Board;
use crate::grid::{Cell, Grid};

impl Board {
    /// On the keeper's shortest way out, the last cell with a wall on either side of it.
    pub(super) fn gap_in_wall(&self) -> Cell {
        let size = self.size();
        let is_between_walls = |&Cell { x, y }: &Cell| {
            let in_row = |x| self.is_wall(Cell::new(x, y));
            let in_column = |y| self.is_wall(Cell::new(x, y));
            ((0..x).any(in_row) && (x..size.width).any(in_row))
                || ((0..y).any(in_column) && (y..size.height).any(in_column))
        };
        let (exit, came_from) = self.nearest_exit();
        let mut way_back = std::iter::successors(Some(exit), |&cell| came_from[cell]);
        way_back.find(is_between_walls).unwrap_or(exit)
    }

    /// The nearest cell of the rim, and for each cell on the way, the one before it.
    fn nearest_exit(&self) -> (Cell, Grid<Option<Cell>>) {
        let size = self.size();
        let mut came_from = Grid::filled(size, None);
        let mut reached = vec![self.keeper];
        let mut next = 0;
        while let Some(&cell) = reached.get(next) {
            if size.is_edge(cell) {
                return (cell, came_from);
            }
            for side in size.sides(cell) {
                if !self.is_wall(side) && side != self.keeper && came_from[side].is_none() {
                    came_from[side] = Some(cell);
                    reached.push(side);
                }
            }
            next += 1;
        }
        (self.keeper, came_from)
    }
}
