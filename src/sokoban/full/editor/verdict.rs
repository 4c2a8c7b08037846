//! What is wrong with a draft, or how it can be won and what plays no part in that.

use serde::Serialize;

use super::SokobanDraft;
use super::draft::{Draft, Tile};
use crate::budget::Budget;
use crate::error::Result;
use crate::grid::{Cell, Grid};
use crate::sokoban::board::{Board, Step};
use crate::sokoban::full::solver::{self, Fewest};
use crate::sokoban::{lurd, warnings};
use crate::solution::{Outcome, Solution};

#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(
    tag = "kind",
    rename_all = "camelCase",
    rename_all_fields = "camelCase"
)]
pub enum SokobanVerdict {
    Faulty {
        fault: SokobanFault,
        /// The cells that cause the fault.
        cells: Vec<Cell>,
    },
    Winnable {
        solution: String,
        pushes: usize,
        /// No solution has fewer pushes.
        is_par: bool,
        /// What this solution never moves, and never stands on.
        idle_boxes: Vec<Cell>,
        idle_floor: Vec<Cell>,
    },
    /// Time ran out.
    Unknown,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum SokobanFault {
    NoBoxes,
    MoreBoxes,
    MoreGoals,
    NoKeeper,
    AlreadySolved,
    /// Boxes or goals that the keeper cannot get to.
    WalledOff,
    StuckBoxes,
    /// Proved by search.
    Unsolvable,
}

pub fn judge(stored: &SokobanDraft, budget: Budget) -> Result<SokobanVerdict> {
    let draft = Draft::parse(&stored.rows)?;
    let faulty = |fault, cells| Ok(SokobanVerdict::Faulty { fault, cells });
    let boxes = draft.cells_where(|tile| tile.has_box() && !tile.is_goal());
    let goals = draft.cells_where(|tile| tile.is_goal() && !tile.has_box());
    if draft.cells_where(Tile::has_box).is_empty() && goals.is_empty() {
        return faulty(SokobanFault::NoBoxes, Vec::new());
    } else if boxes.len() > goals.len() {
        return faulty(SokobanFault::MoreBoxes, Vec::new());
    } else if goals.len() > boxes.len() {
        return faulty(SokobanFault::MoreGoals, Vec::new());
    } else if draft.keeper.is_none() {
        return faulty(SokobanFault::NoKeeper, Vec::new());
    } else if boxes.is_empty() {
        return faulty(SokobanFault::AlreadySolved, Vec::new());
    }

    let board = draft.board()?;
    let mut walled_off = [boxes, goals].concat();
    walled_off.retain(|&cell| !board.is_floor(cell));
    if !walled_off.is_empty() {
        return faulty(SokobanFault::WalledOff, walled_off);
    }
    let stuck = warnings::stuck_boxes(&board, &warnings::live_cells(&board));
    if !stuck.is_empty() {
        return faulty(SokobanFault::StuckBoxes, stuck);
    }
    let solution = best_solution(&board, stored.winning_steps(&board), budget);
    match solution.outcome {
        Outcome::Solved => winnable(&draft, board, solution),
        Outcome::Unsolvable => faulty(SokobanFault::Unsolvable, Vec::new()),
        Outcome::Unknown => Ok(SokobanVerdict::Unknown),
    }
}

/// The solver's, unless it cannot beat the one that is known.
pub fn best_solution(board: &Board, known: Option<Vec<Step>>, budget: Budget) -> Solution {
    let share = if known.is_some() { 0.6 } else { 1.0 };
    let found = solver::solve(board, budget.share(share));
    let Some(known) = known.filter(|_| !found.optimal) else {
        return found;
    };
    let found = lurd::winning_steps(board, &found.moves).ok();
    let shorter = found.filter(|found| lurd::count_pushes(found) < lurd::count_pushes(&known));
    solver::improve(board, &shorter.unwrap_or(known), Fewest::Pushes, budget)
}

fn winnable(draft: &Draft, mut board: Board, solution: Solution) -> Result<SokobanVerdict> {
    let mut is_used = Grid::filled(board.size(), false);
    is_used[board.keeper()] = true;
    let steps = lurd::winning_steps(&board, &solution.moves)?;
    for step in &steps {
        board.step(step.way());
        is_used[board.keeper()] = true;
        let pushed = board.floor_beside(board.keeper(), step.way());
        if let Some(cell) = pushed.filter(|_| step.is_push()) {
            is_used[cell] = true;
        }
    }
    let mut idle = draft.cells_where(Tile::is_floor);
    idle.retain(|&cell| !is_used[cell]);
    let (idle_boxes, idle_floor) = idle.iter().partition(|&&cell| draft.tiles[cell].has_box());
    Ok(SokobanVerdict::Winnable {
        pushes: lurd::count_pushes(&steps),
        solution: solution.moves,
        is_par: solution.optimal,
        idle_boxes,
        idle_floor,
    })
}
