//! The undecided cells beside some clues, put in an order that keeps few clues half done.

use super::allowance::too_complex;
use crate::error::Result;
use crate::grid::{Cell, Grid};
use crate::mines::logic::{Known, Logic};

/// The most clues that a sweep can have half done.
pub const SLOTS: usize = 32;

/// Cells that touch the same clues, so that only their total matters.
pub struct Group {
    pub cells: Vec<Cell>,
    /// Places in the list of clues.
    pub clues: Vec<usize>,
}

/// The groups in the order to sweep them. Each list shares no clue with another.
pub fn regions(logic: &Logic, clues: &[Cell]) -> Result<Vec<Vec<Group>>> {
    let (mut groups, mut waiting) = group_cells(logic, clues);
    let mut regions = Vec::new();
    for first in 0..clues.len() {
        let mut region = Vec::new();
        let mut half_done = vec![first];
        while let Some(next) = best_next(&groups, &waiting, &half_done) {
            let group = Group {
                cells: std::mem::take(&mut groups[next].cells),
                clues: std::mem::take(&mut groups[next].clues),
            };
            for &clue in &group.clues {
                waiting[clue].retain(|&other| other != next);
                if !half_done.contains(&clue) {
                    half_done.push(clue);
                }
            }
            if half_done.len() > SLOTS {
                return Err(too_complex());
            }
            half_done.retain(|&clue| !waiting[clue].is_empty());
            region.push(group);
        }
        if !region.is_empty() {
            regions.push(region);
        }
    }
    Ok(regions)
}

/// The groups, and for each clue the places of its own.
fn group_cells(logic: &Logic, clues: &[Cell]) -> (Vec<Group>, Vec<Vec<usize>>) {
    let size = logic.size();
    let mut place_of = Grid::filled(size, None);
    let mut groups_of = vec![Vec::<usize>::new(); clues.len()];
    for (place, &clue) in clues.iter().enumerate() {
        place_of[clue] = Some(place);
    }
    let is_undecided = |&cell: &Cell| logic.known(cell) == Known::Nothing;
    let mut groups: Vec<Group> = Vec::new();
    for (place, &clue) in clues.iter().enumerate() {
        for cell in size.neighbours(clue).filter(is_undecided) {
            let clues: Vec<usize> = size
                .neighbours(cell)
                .filter_map(|near| place_of[near])
                .collect();
            if clues.iter().any(|&earlier| earlier < place) {
                continue;
            }
            if let Some(&same) = groups_of[place]
                .iter()
                .find(|&&group| groups[group].clues == clues)
            {
                groups[same].cells.push(cell);
                continue;
            }
            for &clue in &clues {
                groups_of[clue].push(groups.len());
            }
            groups.push(Group {
                cells: vec![cell],
                clues,
            });
        }
    }
    (groups, groups_of)
}

/// The group that begins the fewest clues and finishes the most; then the earliest.
fn best_next(groups: &[Group], waiting: &[Vec<usize>], half_done: &[usize]) -> Option<usize> {
    let growth =
        |&clue: &usize| i32::from(!half_done.contains(&clue)) - i32::from(waiting[clue].len() == 1);
    let candidates = half_done.iter().flat_map(|&clue| &waiting[clue]).copied();
    candidates.min_by_key(|&group| (groups[group].clues.iter().map(growth).sum::<i32>(), group))
}
