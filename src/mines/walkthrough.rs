//! Plays a board by logic alone, digging each cell that is proved safe.

use super::field::Field;
use super::logic::{Known, Logic, Step};
use super::odds::odds;
use super::setup::Depth;
use super::supposition::refutations;
use crate::budget::Budget;
use crate::error::Result;
use crate::grid::Cell;

#[derive(Clone)]
pub struct Walkthrough {
    pub field: Field,
    pub logic: Logic,
    /// The hardest step that it may take, and the hardest that it has needed.
    allowed: Depth,
    pub hardest: Depth,
    /// Decided, but not yet dug or counted.
    decided: Vec<Cell>,
    mines_left: usize,
    safe_left: usize,
}

/// The hardest step that clearing the board takes, if it can be cleared with none beyond `allowed`.
pub fn depth_needed(field: &Field, start: Cell, allowed: Depth) -> Option<Depth> {
    let mut walk = Walkthrough::new(field.clone(), start, allowed);
    while !walk.clears() {
        if allowed < Depth::Deep || !walk.take_deep_step() {
            return None;
        }
    }
    Some(walk.hardest)
}

impl Walkthrough {
    pub fn new(field: Field, start: Cell, allowed: Depth) -> Self {
        let mut logic = Logic::new(field.size());
        logic.decide(start, Known::Safe);
        Self {
            logic,
            allowed,
            hardest: Depth::One,
            decided: vec![start],
            mines_left: field.mines(),
            safe_left: field.safe_cells(),
            field,
        }
    }

    /// Plays on until it would need a deep step, and returns whether the board is as good as
    /// won: either nothing is left to dig, or every mine is found and the rest must be safe.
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
            if self.mines_left == 0 || self.safe_left == 0 {
                return true;
            }
            let Some(step) = self.next_step() else {
                return false;
            };
            self.take(step);
        }
    }

    pub fn next_step(&mut self) -> Option<Step> {
        match self.allowed {
            Depth::One => self.logic.next_step_alone(),
            Depth::Two | Depth::Deep => self.logic.next_step(),
        }
    }

    pub fn take(&mut self, step: Step) {
        if step.pair().is_some() {
            self.hardest = self.hardest.max(Depth::Two);
        }
        self.logic.take(step, &mut self.decided);
    }

    /// Where `clears` is stuck, settles every cell that a short supposition can.
    pub fn take_deep_step(&mut self) -> bool {
        let found = refutations(&mut self.logic, self.field.size().cells());
        let found: Vec<_> = found.map(|proof| (proof.cell, proof.proved)).collect();
        for &(cell, known) in &found {
            self.settle(cell, known);
        }
        !found.is_empty()
    }

    /// Settles every cell that any proof can settle, however long.
    pub fn take_exact_step(&mut self, budget: Budget) -> Result<bool> {
        let odds = odds(&mut self.logic, self.field.mines(), budget)?;
        for cell in self.field.size().cells() {
            match (self.logic.known(cell), odds[cell]) {
                (Known::Nothing, 0.0) => self.settle(cell, Known::Safe),
                (Known::Nothing, 1.0) => self.settle(cell, Known::Mine),
                _ => {}
            }
        }
        Ok(!self.decided.is_empty())
    }

    fn settle(&mut self, cell: Cell, known: Known) {
        self.hardest = Depth::Deep;
        self.logic.decide(cell, known);
        self.decided.push(cell);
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
