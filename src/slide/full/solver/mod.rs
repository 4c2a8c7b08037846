//! Finds the best route that the time allows.
//!
//! `lines` gives a route at once. Ever wider beams shorten it, while `proof` raises the
//! length that any route must have. When the two meet, the route is proved shortest, and
//! the costliest round of the proof, the one that would find it, never has to run.

mod backward_search;
mod beam;
mod database_cache;
mod guide;
mod lines;
mod pattern_database;
mod proof;
mod search;
mod trail;
mod walk;

use crate::budget::{Budget, TimeLimit};
use crate::error::Result;
use crate::slide::notation::{read_board, write_ways};
use crate::slide::route::Route;
use crate::solution::Solution;
pub use search::find_route;

/// Solves a board written as `Game::text` writes it, or with `/` between rows.
pub fn solve_slide(board: &str, budget: impl TimeLimit) -> Result<Solution> {
    let budget = Budget::of_ms(budget.into_ms());
    let board = read_board(board)?;
    if !board.is_solvable() {
        return Ok(Solution::UNSOLVABLE);
    }
    let Route { ways, is_proved } = find_route(&board, budget);
    Ok(Solution::solved(write_ways(ways.into_iter()), is_proved))
}
