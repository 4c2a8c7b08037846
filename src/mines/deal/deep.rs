//! Steers a deal toward deep steps.
//!
//! The board is laid in stages. Each stage lays again the mines that no clue has seen yet, until
//! logic sticks with room to spare; then, unless a short supposition already works there, mines
//! are swapped until one does and no simpler step. That leaves earlier stages as they were.
//! What remains stuck is mended by swaps that can spoil a stage, so the board is then played
//! from the start until a pass changes nothing.

use super::{FieldGenerator, MOST_WORK, leaves_a_zero};
use crate::budget::Budget;
use crate::error::Result;
use crate::grid::Cell;
use crate::mines::field::Field;
use crate::mines::logic::Known;
use crate::mines::setup::Depth;
use crate::mines::supposition::{Refutation, refutations};
use crate::mines::walkthrough::Walkthrough;

const MINES_PER_DEEP_STEP: usize = 30;
const MOST_WANTED: usize = 6;
const ENOUGH_STEPS: usize = 4;
/// Beyond so many, simple steps must do. A large board would otherwise never settle.
const MOST_STEPS: usize = 12;
/// After this much work for each deep step that a board lacks, it will do.
const PATIENCE: usize = 230_000;
const TRIES_FOR_A_STAGE: usize = 25;
const SWAPS_FOR_A_DEEP_STEP: usize = 40;
/// A swap can start a supposition this far from it.
const REACH: usize = 2;

impl FieldGenerator {
    pub(super) fn deep_field(&mut self) -> Result<Field> {
        let wanted = self
            .setup
            .mines
            .div_ceil(MINES_PER_DEEP_STEP)
            .min(MOST_WANTED);
        let mut best: Option<(usize, Field)> = None;
        while self.work < MOST_WORK {
            let staged = self.staged_field(wanted);
            let field = self.mended(staged)?;
            let steps = self.deep_steps_in(&field);
            if steps > best.as_ref().map_or(0, |&(most, _)| most) {
                best = Some((steps, field));
            }
            // A stage is often lost to the mending.
            let is_done = |&mut (steps, _): &mut (usize, Field)| {
                self.work >= PATIENCE * wanted.min(ENOUGH_STEPS).saturating_sub(steps)
            };
            if let Some((_, field)) = best.take_if(is_done) {
                return Ok(field);
            }
        }
        Err(self.setup.too_dense())
    }

    fn staged_field(&mut self, wanted: usize) -> Field {
        let mut walk = Walkthrough::new(self.scatter(), self.start, Depth::Deep);
        let mut unseen: Vec<Cell> = self.setup.size.cells().collect();
        unseen.retain(|&cell| !cell.touches(self.start));
        for steps_left in (0..=wanted).rev() {
            let next = (0..TRIES_FOR_A_STAGE).find_map(|_| {
                let mut trial = self.relaid(&walk, &unseen);
                let is_laid = match steps_left {
                    0 => self.finish(&mut trial, &unseen),
                    _ => self.reach_deep_step(&mut trial, &unseen, steps_left),
                };
                is_laid.then_some(trial)
            });
            if let Some(next) = next {
                walk = next;
                unseen.retain(|&cell| is_unseen(&walk, cell));
            }
        }
        walk.field
    }

    /// A copy in which the mines of these cells lie afresh.
    fn relaid(&mut self, walk: &Walkthrough, cells: &[Cell]) -> Walkthrough {
        let mut trial = walk.clone();
        self.work += self.setup.size.area();
        let mut mined: Vec<bool> = cells.iter().map(|&cell| walk.field.is_mine(cell)).collect();
        self.random.shuffle(&mut mined);
        for (&cell, is_mine) in cells.iter().zip(mined) {
            if trial.field.is_mine(cell) != is_mine {
                trial.field.flip(cell);
            }
        }
        trial
    }

    /// Plays up to a deep step and takes it, if that leaves room for the steps still to come.
    fn reach_deep_step(&mut self, walk: &mut Walkthrough, free: &[Cell], steps: usize) -> bool {
        if walk.clears() {
            return false;
        }
        let room = free.iter().filter(|&&cell| is_unseen(walk, cell)).count();
        if room * (steps + 1) < free.len() * (steps - 1) {
            return false;
        }
        let is_safe = |proof: Refutation| proof.proved == Known::Safe;
        let has_step = refutations(&mut walk.logic, free.iter().copied()).any(is_safe)
            || swappable(walk, free).is_some_and(|free| self.deepen(walk, &free));
        has_step && take_full_step(walk)
    }

    fn finish(&mut self, walk: &mut Walkthrough, free: &[Cell]) -> bool {
        while !walk.clears() {
            self.work += free.len();
            let goes_on = walk.take_deep_step()
                || swappable(walk, free).is_some_and(|free| self.unblock(walk, &free));
            if !goes_on {
                return false;
            }
        }
        true
    }

    /// As the best possible player would count them, who settles all that can be at each.
    fn deep_steps_in(&self, field: &Field) -> usize {
        let mut walk = Walkthrough::new(field.clone(), self.start, Depth::Deep);
        let mut steps = 0;
        while !walk.clears() && take_full_step(&mut walk) {
            steps += 1;
        }
        steps
    }

    /// The field, or one near it, that short suppositions can clear.
    fn mended(&mut self, mut field: Field) -> Result<Field> {
        while self.work < MOST_WORK {
            let mut walk = Walkthrough::new(field, self.start, Depth::Deep);
            let is_sound = self.mend_once(&mut walk);
            field = walk.field;
            if is_sound {
                return Ok(field);
            }
        }
        Err(self.setup.too_dense())
    }

    /// Returns whether the board needed no change.
    fn mend_once(&mut self, walk: &mut Walkthrough) -> bool {
        let mut undecided: Vec<Cell> = self.setup.size.cells().collect();
        let (mut steps, mut is_changed) = (0, false);
        while !walk.clears() {
            self.work += undecided.len();
            if steps < MOST_STEPS && walk.take_deep_step() {
                steps += 1;
                continue;
            }
            is_changed = true;
            undecided.retain(|&cell| walk.logic.known(cell) == Known::Nothing);
            if !self.unblock(walk, &undecided) {
                self.breach(walk, &undecided);
                return false;
            }
        }
        !is_changed
    }

    /// Swaps undecided cells until a deep step, and no simpler one, proves a cell safe.
    fn deepen(&mut self, walk: &mut Walkthrough, undecided: &[Cell]) -> bool {
        let mut frontier = undecided.to_vec();
        frontier.retain(|&cell| walk.logic.is_on_frontier(cell));
        for _ in 0..SWAPS_FOR_A_DEEP_STEP {
            let Some(&cell) = self.random.pick(&frontier) else {
                break;
            };
            let is_mine = walk.field.is_mine(cell);
            let other = self.pick(undecided, &walk.field, !is_mine);
            if leaves_a_zero(&walk.field, if is_mine { cell } else { other }) {
                continue;
            }
            self.work += 100;
            walk.swap(cell, other);
            let near = frontier.iter().copied().filter(|near| {
                near.x.abs_diff(cell.x) <= REACH && near.y.abs_diff(cell.y) <= REACH
            });
            if walk.next_step().is_none()
                && refutations(&mut walk.logic, near).any(|proof| proof.proved == Known::Safe)
            {
                return true;
            }
            walk.swap(cell, other);
        }
        false
    }
}

fn take_full_step(walk: &mut Walkthrough) -> bool {
    let outcome = walk.take_exact_step(Budget::unlimited());
    outcome.unwrap_or_else(|_| walk.take_deep_step())
}

fn is_unseen(walk: &Walkthrough, cell: Cell) -> bool {
    walk.logic.known(cell) == Known::Nothing && !walk.logic.is_on_frontier(cell)
}

/// The undecided cells among these, if they hold both a mine and a safe cell.
fn swappable(walk: &Walkthrough, cells: &[Cell]) -> Option<Vec<Cell>> {
    let mut cells = cells.to_vec();
    cells.retain(|&cell| walk.logic.known(cell) == Known::Nothing);
    let mines = cells
        .iter()
        .filter(|&&cell| walk.field.is_mine(cell))
        .count();
    (0 < mines && mines < cells.len()).then_some(cells)
}
