//! Where to begin a board from elsewhere, and whether logic can clear it from there.

use std::cmp::Reverse;

use crate::budget::Budget;
use crate::error::Result;
use crate::grid::{Cell, Grid};
use crate::mines::Mines;
use crate::mines::field::Field;
use crate::mines::setup::{Deal, Depth};
use crate::mines::walkthrough::{Walkthrough, depth_needed};

/// Only the largest openings are tried, and fewer of them on a large board.
const MOST_CELLS_TRIED: usize = 10_000;

/// The largest opening from which logic clears the board, or else the largest.
pub fn choose(field: &Field, named: Option<Cell>) -> (Cell, Deal) {
    let starts = named.map_or_else(|| openings(field), |start| vec![start]);
    let fair = starts.iter().find_map(|&start| {
        let deal = match depth_needed(field, start, Depth::Deep)? {
            Depth::One | Depth::Two => Deal::Fair,
            Depth::Deep => Deal::Needing(Depth::Deep),
        };
        Some((start, deal))
    });
    fair.unwrap_or((starts[0], Deal::Random))
}

/// A cell of each, the largest first. Lone numbers follow, the lowest first.
fn openings(field: &Field) -> Vec<Cell> {
    let size = field.size();
    let mut safe: Vec<Cell> = size.cells().filter(|&cell| !field.is_mine(cell)).collect();
    safe.sort_by_key(|&cell| field.number(cell));
    let mut opened_from = Grid::filled(size, None);
    let mut openings = Vec::new();
    for start in safe {
        if opened_from[start].is_some() {
            continue;
        }
        let mut cells = 0;
        field.flood(start, |cell| {
            let is_new = opened_from[cell].replace(start) != Some(start);
            cells += usize::from(is_new);
            is_new
        });
        openings.push((cells, start));
    }
    openings.sort_by_key(|&(cells, _)| Reverse(cells));
    let largest = openings.into_iter().map(|(_, start)| start);
    largest
        .take(MOST_CELLS_TRIED.div_ceil(size.area()))
        .collect()
}

/// Whether any logic at all clears the board from its first dig, however long its proofs.
pub fn needs_no_guess(game: &Mines, budget: Budget) -> Result<bool> {
    let Some(start) = game.start else {
        return Ok(game.setup.deal != Deal::Random);
    };
    let mut walk = Walkthrough::new(game.field.clone(), start, Depth::Deep);
    while !walk.clears() {
        if !walk.take_exact_step(budget)? {
            return Ok(false);
        }
    }
    Ok(true)
}
