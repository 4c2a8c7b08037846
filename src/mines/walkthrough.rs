//! Plays a board by logic alone, digging each cell that is proved safe.

use super::field::Field;
use super::logic::{Known, Logic};
use crate::grid::Cell;

pub struct Walkthrough {
    pub field: Field,
    pub logic: Logic,
    /// Decided, but not yet dug or counted.
    decided: Vec<Cell>,
    mines_left: usize,
    safe_left: usize,
}

impl Walkthrough {
    pub fn new(field: Field, start: Cell) -> Self {
        let mut logic = Logic::new(field.size());
        logic.decide(start, Known::Safe);
        Self {
            logic,
            decided: vec![start],
            mines_left: field.mines(),
            safe_left: field.safe_cells(),
            field,
        }
    }

    /// Plays on until stuck, and returns whether the board is as good as won: either
    /// nothing is left to dig, or every mine is found and the rest must be safe.
    pub fn clears(&mut self) -> bool {
        loop {
            while let Some(cell) = self.decided.pop() {
                if self.field.is_mine(cell) {
                    self.mines_left -= 1;
                } else {
                    self.safe_left -= 1;
                    self.logic.read(cell, self.field.number(cell));
                }
            }
            let Some(step) = self.logic.next_step() else {
                return self.mines_left == 0 || self.safe_left == 0;
            };
            self.logic.take(step, &mut self.decided);
        }
    }

    pub fn is_beside(&self, cell: Cell, known: Known) -> bool {
        let mut around = self.field.size().neighbours(cell);
        around.any(|near| self.logic.known(near) == known)
    }

    /// Moves the mine in one of these cells to the other.
    pub fn swap(&mut self, first: Cell, second: Cell) {
        for cell in [first, second] {
            let change = self.field.flip(cell);
            self.logic.renumber_around(cell, change);
        }
    }
}
