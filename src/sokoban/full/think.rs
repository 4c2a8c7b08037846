//! The searches behind a hint: a way to win from here, or the move that lost the level.

use super::solver;
use crate::budget::Budget;
use crate::grid::Direction;
use crate::sokoban::board::{Board, Step};
use crate::sokoban::findings::Findings;
use crate::sokoban::walk::Walker;
use crate::sokoban::{lurd, warnings};
use crate::solution::Outcome;

/// The game for which a hint is wanted.
pub struct HintRequest<'a> {
    pub position: &'a Board,
    pub steps: &'a [Step],
    /// How many steps came before each move.
    pub move_starts: &'a [usize],
}

impl HintRequest<'_> {
    /// Whatever can be learnt about the position in the time.
    pub fn think(&self, budget: Budget) -> Findings {
        let mut findings = Findings::default();
        if self.is_lost(self.move_starts.len(), budget, &mut findings) {
            findings.lost_after = Some(self.first_lost(budget, &mut findings));
        }
        findings
    }

    /// A lost level stays lost, so the losing move is found by bisection. Walks change nothing.
    fn first_lost(&self, budget: Budget, findings: &mut Findings) -> usize {
        let mut suspects = vec![0];
        for (earlier, &start) in self.move_starts.iter().enumerate() {
            if lurd::count_pushes(&self.steps[start..self.steps_in(earlier + 1)]) > 0 {
                suspects.push(earlier + 1);
            }
        }
        let (mut low, mut lost) = (0, suspects.len() - 1);
        // The last push is the usual culprit, so the position before it is tried first.
        let mut middle = lost.saturating_sub(1);
        while low < lost {
            if self.is_lost(suspects[middle], budget.share(0.6), findings) {
                lost = middle;
            } else {
                low = middle + 1;
            }
            middle = low.midpoint(lost);
        }
        suspects[lost]
    }

    /// Whether the level is proved lost after that many moves. A solution becomes the plan.
    fn is_lost(&self, moves: usize, budget: Budget, findings: &mut Findings) -> bool {
        let (played, later) = self.steps.split_at(self.steps_in(moves));
        let mut position = self.position.clone();
        lurd::take_back(&mut position, later);
        if !warnings::stuck_boxes(&position, &warnings::live_cells(&position)).is_empty() {
            return true;
        }
        match search(&position, budget) {
            Ok(rest) => {
                findings.plan = [played, &rest].concat();
                findings.first_step = played.len();
                false
            }
            Err(outcome) => outcome == Outcome::Unsolvable,
        }
    }

    fn steps_in(&self, moves: usize) -> usize {
        let next_start = self.move_starts.get(moves);
        next_start.copied().unwrap_or(self.steps.len())
    }
}

/// The solver's steps, replayed by the rules, or why there are none.
fn search(position: &Board, budget: Budget) -> Result<Vec<Step>, Outcome> {
    if position.all_boxes_on_goals() {
        return search_after_a_push(position, budget);
    }
    let solution = solver::solve(position, budget);
    match solution.outcome {
        Outcome::Solved => {
            lurd::winning_steps(position, &solution.moves).map_err(|_| Outcome::Unknown)
        }
        outcome => Err(outcome),
    }
}

/// A level that starts solved is won only after a push, so each first push is tried in turn.
fn search_after_a_push(start: &Board, budget: Budget) -> Result<Vec<Step>, Outcome> {
    let walker = Walker::from_keeper(start);
    let mut pushes = Vec::new();
    for cell in start.size().cells() {
        let can_push = |&way: &Direction| {
            let ahead = start.floor_beside(cell, way);
            ahead.is_some_and(|ahead| {
                start.has_box(ahead) && start.free_beside(ahead, way).is_some()
            })
        };
        if walker.can_reach(cell) {
            pushes.extend(
                Direction::ALL
                    .into_iter()
                    .filter(can_push)
                    .map(|way| (cell, way)),
            );
        }
    }
    let mut verdict = Outcome::Unsolvable;
    for (cell, way) in pushes {
        if budget.is_spent() {
            return Err(Outcome::Unknown);
        }
        let mut ways = walker.path_to_cell(cell).unwrap_or_default();
        ways.push(way);
        let mut position = start.clone();
        let opening = lurd::play(&mut position, &ways).map_err(|_| Outcome::Unknown)?;
        match search(&position, budget.share(0.5)) {
            Ok(rest) => return Ok([opening, rest].concat()),
            Err(Outcome::Unsolvable) => {}
            Err(outcome) => verdict = outcome,
        }
    }
    Err(verdict)
}
