//! A packing order, and the two features it gives: how far along it a position is, and how
//! many boxes it would strand.

use crate::sokoban::full::solver::maze::Maze;
use crate::sokoban::full::solver::routes::Stop;
use crate::sokoban::full::solver::square::{PerSquare, Square, SquareSet};

struct PackingStep {
    /// The squares that hold boxes by now, packed or parked.
    filled: SquareSet,
    /// Whether this step brings in a new box, instead of moving a parked one.
    takes_box: bool,
    /// Scratch: how many boxes must be used by this step at the latest.
    due: usize,
}

pub struct PackingOrder {
    /// From the empty board to the solved one.
    steps: Vec<PackingStep>,
    /// The last step that a box on this square could still be brought in for.
    deadlines: PerSquare<usize>,
}

/// The out-of-plan boxes: those that the coming steps would wall in before they could be used.
#[derive(Default)]
pub struct Stranding {
    pub count: usize,
    /// The earliest deadline that one more box could have without adding to the count.
    pub safe_deadline: usize,
}

impl PackingOrder {
    pub fn new(maze: &Maze) -> Self {
        let mut order = Self {
            steps: Vec::new(),
            deadlines: maze.per_square(0),
        };
        order.add_step(&maze.empty_set(), &[]);
        order
    }

    /// `sources` are the places that the step's new box could come from, if it has one.
    pub fn add_step(&mut self, filled: &SquareSet, sources: &[Stop]) {
        for source in sources {
            self.deadlines[source.square] = self.steps.len();
        }
        self.steps.push(PackingStep {
            filled: filled.clone(),
            takes_box: !sources.is_empty(),
            due: 0,
        });
    }

    pub fn steps_after(&self, step: usize) -> usize {
        self.steps.len() - 1 - step
    }

    pub fn deadline(&self, square: Square) -> usize {
        self.deadlines[square]
    }

    /// The latest step that these boxes have reached. Lists the later steps that lack one
    /// box only, latest first, each with the square that it lacks.
    pub fn step_of(&self, boxes: &SquareSet, within_reach: &mut Vec<(Square, usize)>) -> usize {
        within_reach.clear();
        for (number, step) in self.steps.iter().enumerate().rev() {
            let mut lacking = step.filled.iter_without(boxes);
            match (lacking.next(), lacking.next()) {
                (None, _) => return number,
                (Some(square), None) => within_reach.push((square, number)),
                _ => {}
            }
        }
        0
    }

    /// Gives the coming steps their boxes, most urgent first, and sees which are left out.
    pub fn stranding(&mut self, boxes: &SquareSet, step: usize) -> Stranding {
        let (past, coming) = self.steps.split_at_mut(step + 1);
        let mut stranding = Stranding {
            count: 0,
            safe_deadline: step + 1,
        };
        for square in boxes.iter_without(&past[step].filled) {
            match self.deadlines[square].checked_sub(step + 1) {
                Some(wait) => coming[wait].due += 1,
                None => stranding.count += 1,
            }
        }
        let mut openings = 0;
        for (later, number) in coming.iter_mut().zip(step + 1..) {
            openings += usize::from(later.takes_box);
            let due = std::mem::take(&mut later.due);
            stranding.count += due.saturating_sub(openings);
            openings = openings.saturating_sub(due);
            if openings == 0 {
                stranding.safe_deadline = number + 1;
            }
        }
        stranding
    }
}
