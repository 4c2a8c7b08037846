//! Shortens a given solution. `vicinity` searches the positions near it, ever more widely, and
//! `tidy` makes the changes that lie too far from it for that.

mod aim;
mod trail;
mod vicinity;
mod walks;

use self::aim::Aim;
use self::trail::Trail;
use self::vicinity::Vicinity;
use super::maze::Maze;
use super::meter::Meter;
use super::motion::{Motion, Shift};
use super::search_direction::{SearchDirection, SearchDirections};
use super::strategy::Strategy;
use super::tidy::tidy;
use super::{SEARCH_SHARE, lurd};
use crate::budget::Budget;
use crate::sokoban::board::{Board, Step};
use crate::solution::Solution;

const TIDYING: u64 = 12_000_000;
const WIDENING: u32 = 4;
/// The parts of the time left for a solution from scratch, and then for pushes before moves.
const SOLVER_SHARE: f64 = 0.1;
const PUSHES_SHARE: f64 = 0.88;

/// What to have fewest of. The other count settles ties.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Fewest {
    /// Pushes, and then moves.
    Pushes,
    /// Moves, and then pushes.
    Moves,
}

/// A solution no worse than `steps`, which must win a board that does not start solved.
pub fn improve(board: &Board, steps: &[Step], fewest: Fewest, budget: Budget) -> Solution {
    let shortened = Maze::new(board).and_then(|maze| {
        let search_budget = budget.share(SEARCH_SHARE);
        let directions = SearchDirections::new(&maze, &mut Meter::new(search_budget))?;
        let given = lurd::pushes_of(&maze, steps);
        let (pushes, is_optimal) = shorten(&directions, given, fewest, search_budget)?;
        let moves = lurd::spell(&maze, &pushes, &mut Meter::with_grace(budget))?;
        Some(Solution::solved(moves, is_optimal))
    });
    shortened.unwrap_or_else(|| Solution::solved(crate::sokoban::lurd::write(steps), false))
}

/// The best pushes found, and whether they are proved to be fewest by the first count.
fn shorten(
    directions: &SearchDirections,
    given: Vec<Shift>,
    fewest: Fewest,
    budget: Budget,
) -> Option<(Vec<Shift>, bool)> {
    let direction = directions.of(Motion::Push);
    let aim = match fewest {
        Fewest::Pushes => Aim::PushesThenMoves,
        Fewest::Moves => Aim::MovesThenPushes,
    };
    let trail_of = |pushes| Trail::new(direction.maze, pushes, aim, &mut Meter::new(budget));
    let given = trail_of(given)?;

    // A wanderer's solution may be nowhere near a good one.
    let solved = Strategy::run(directions, Meter::new(budget.share(SOLVER_SHARE)));
    let mut lean = given.pushes().to_vec();
    if let Some(pushes) = solved.best.filter(|pushes| pushes.len() < lean.len()) {
        lean = pushes;
    }
    let mut has_fewest_pushes = lean.len() <= solved.fewest_pushes;
    if !has_fewest_pushes {
        let share = match fewest {
            Fewest::Pushes => PUSHES_SHARE,
            Fewest::Moves => SOLVER_SHARE,
        };
        let meter = &mut Meter::new(budget.share(share));
        (lean, has_fewest_pushes) = widen(direction, lean, Aim::Pushes, u32::MAX, meter);
    }

    let start = trail_of(lean).filter(|lean| lean.cost() < given.cost());
    let start = start.unwrap_or(given).pushes().to_vec();
    let is_lean = has_fewest_pushes && fewest == Fewest::Pushes;
    let (pushes, is_proved) = widen(direction, start, aim, u32::MAX, &mut Meter::new(budget));
    Some((pushes, is_proved || is_lean))
}

/// Makes the quick savings in pushes, and stops at the first search that finds none.
pub(super) fn polish(
    direction: &SearchDirection,
    pushes: Vec<Shift>,
    meter: &mut Meter,
) -> Vec<Shift> {
    let pushes = tidy(direction, &pushes, TIDYING, meter);
    widen(direction, pushes, Aim::Pushes, 1, meter).0
}

/// Searches ever wider vicinities, until time is up or one has left nothing out.
fn widen(
    direction: &SearchDirection,
    mut pushes: Vec<Shift>,
    aim: Aim,
    most_breadth: u32,
    meter: &mut Meter,
) -> (Vec<Shift>, bool) {
    let mut breadth = 1;
    while breadth <= most_breadth {
        let Some(trail) = Trail::new(direction.maze, pushes.clone(), aim, meter) else {
            break;
        };
        let found = Vicinity::search(direction, &trail, breadth, meter);
        pushes = found.pushes.unwrap_or(pushes);
        if found.is_complete || found.is_cut_short {
            return (pushes, found.is_complete);
        }
        let mut has_gained = found.saved > 0;
        if aim == Aim::Pushes && (has_gained || breadth == 1) {
            let length = pushes.len();
            pushes = tidy(direction, &pushes, TIDYING, meter);
            has_gained |= pushes.len() < length;
        }
        if !has_gained {
            breadth = WIDENING.saturating_mul(breadth);
        }
    }
    (pushes, false)
}
