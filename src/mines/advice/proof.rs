//! The numbers that prove what one given cell holds. Flags prove nothing.

use super::{MinesPattern, Sight, chain, pattern_of};
use crate::budget::Budget;
use crate::grid::Cell;
use crate::mines::logic::{Known, Logic};
use crate::mines::odds::Allowance;

impl Sight {
    /// A few numbers that prove a cell a mine, or safe, none of which can be spared. There are
    /// none if it takes the count of mines too, or the budget runs out.
    pub fn proof_of(&self, cell: Cell, is_mine: bool, budget: Budget) -> Vec<Cell> {
        let logic = &self.clues;
        let proves_alone = |&clue: &Cell| {
            let step = logic.step_alone(clue).filter(|_| logic.is_live(clue));
            step.is_some_and(|step| step.full.is_some() == is_mine)
        };
        if let Some(clue) = logic.size().neighbours(cell).find(proves_alone) {
            return vec![clue];
        }
        let supposed = if is_mine { Known::Safe } else { Known::Mine };
        chain::refute(logic, cell, supposed, &mut Allowance::new(budget)).unwrap_or_default()
    }

    /// The pattern of the hardest step in a cell's proof.
    pub fn pattern_in(&self, proof: &[Cell], cell: Cell) -> Option<MinesPattern> {
        if proof.is_empty() {
            return Some(MinesPattern::Counting);
        }
        let mut logic = Logic::new(self.clues.size());
        for open in self.cells_where(|open| self.clues.known(open) == Known::Clue) {
            logic.decide(open, Known::Safe);
        }
        for &clue in proof {
            logic.read(clue, self.clues.lacking(clue) as u8);
        }
        let mut pattern = Some(MinesPattern::OneClue);
        while logic.known(cell) == Known::Nothing {
            let Some(step) = logic.next_step() else {
                return Some(MinesPattern::Chain);
            };
            if step.pair().is_some() {
                pattern = pattern_of(step, &logic);
            }
            logic.take(step, &mut Vec::new());
        }
        pattern
    }
}
