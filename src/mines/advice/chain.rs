//! Finds a few clues that together rule out a mine in a cell, or rule out that it is safe.

use crate::budget::Budget;
use crate::grid::{Cell, Grid};
use crate::mines::logic::{Known, Logic};
use crate::mines::odds::{Allowance, can_be_met};

/// Finds which of these safe cells has the shortest chain of clues. None if the mine count is
/// needed to prove them, or the budget ran out first.
pub fn shortest(logic: &Logic, safe: &[Cell], budget: Budget) -> Option<(Cell, Vec<Cell>)> {
    let mut allowance = Allowance::new(budget);
    let mut best: Option<(Cell, Vec<Cell>)> = None;
    for &cell in safe {
        if let Some(clues) = refute(logic, cell, Known::Mine, &mut allowance)
            && best
                .as_ref()
                .is_none_or(|(_, fewest)| clues.len() < fewest.len())
        {
            best = Some((cell, clues));
        }
    }
    best
}

/// Supposes that the cell is `known`, takes in more and more clues until they cannot be met, then drops each
/// clue that makes no difference, the farthest first.
pub fn refute(
    logic: &Logic,
    cell: Cell,
    known: Known,
    allowance: &mut Allowance,
) -> Option<Vec<Cell>> {
    if !logic
        .size()
        .neighbours(cell)
        .any(|near| logic.is_live(near))
    {
        return None;
    }
    allowance.spend(0, logic.size().area()).ok()?;
    let mut clues = linked_clues(logic, cell);
    let mut supposed = logic.clone();
    supposed.decide(cell, known);
    let mut reach = 2;
    while can_be_met(&supposed, &clues[..reach.min(clues.len())], allowance).ok()? {
        if reach >= clues.len() {
            return None;
        }
        reach *= 2;
    }
    clues.truncate(reach);
    for place in (0..clues.len()).rev() {
        let clue = clues.remove(place);
        if can_be_met(&supposed, &clues, allowance).unwrap_or(true) {
            clues.insert(place, clue);
        }
    }
    Some(clues)
}

/// The clues joined to a cell through undecided cells, the nearest first.
fn linked_clues(logic: &Logic, start: Cell) -> Vec<Cell> {
    let mut is_reached = Grid::filled(logic.size(), false);
    let mut reached = vec![start];
    let mut next = 0;
    while let Some(&from) = reached.get(next) {
        next += 1;
        let wanted = if logic.known(from) == Known::Clue {
            Known::Nothing
        } else {
            Known::Clue
        };
        for cell in logic.size().neighbours(from) {
            if logic.known(cell) == wanted && !is_reached[cell] {
                is_reached[cell] = true;
                reached.push(cell);
            }
        }
    }
    reached.retain(|&cell| logic.known(cell) == Known::Clue);
    reached
}
