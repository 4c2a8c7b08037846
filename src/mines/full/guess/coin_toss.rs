//! A 50/50 that no clue can ever settle. It must be risked sooner or later, and sooner its
//! number may help elsewhere.

use super::ROUNDING;
use crate::grid::{Cell, Grid};
use crate::mines::logic::{Known, Logic};

pub fn unavoidable(logic: &Logic, uncertain: &[Cell], odds: &Grid<f64>) -> Option<Cell> {
    let is_even = |cell: &&Cell| (odds[**cell] - 0.5).abs() < ROUNDING;
    let mut even = uncertain.iter().filter(is_even).copied();
    even.find(|&cell| is_hidden_from_all(&alternating_from(cell, logic), logic))
}

/// The cells tied to this one by clues with one mine in two cells. Each has a sign, and the
/// mines are in all the cells of one sign.
fn alternating_from(first: Cell, logic: &Logic) -> Vec<(Cell, i8)> {
    let mut tied = vec![(first, 1)];
    let mut next = 0;
    while let Some(&(cell, sign)) = tied.get(next) {
        next += 1;
        let is_tie = |&clue: &Cell| logic.is_live(clue) && logic.undecided(clue) == 2;
        for clue in logic.size().neighbours(cell).filter(is_tie) {
            for other in logic.undecided_around(clue) {
                if tied.iter().all(|&(known, _)| known != other) {
                    tied.push((other, -sign));
                }
            }
        }
    }
    tied
}

/// Whether the mine count, and every number that could show outside, is the same either way.
fn is_hidden_from_all(tied: &[(Cell, i8)], logic: &Logic) -> bool {
    let is_balanced = |is_seen: &dyn Fn(Cell) -> bool| {
        let seen = tied.iter().filter(|&&(cell, _)| is_seen(cell));
        seen.map(|&(_, sign)| i32::from(sign)).sum::<i32>() == 0
    };
    let around = tied
        .iter()
        .flat_map(|&(cell, _)| logic.size().neighbours(cell));
    let mut watchers = around.filter(|&near| {
        logic.known(near) != Known::Mine && tied.iter().all(|&(cell, _)| cell != near)
    });
    is_balanced(&|_| true) && watchers.all(|watcher| is_balanced(&|cell| cell.touches(watcher)))
}
