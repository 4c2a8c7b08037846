//! Reasoning from one clue or from two that overlap. It sees only the numbers it is given,
//! never the mines. The generator, the hints and the odds all start here.

use std::ops::Range;

use crate::grid::{Cell, Grid, Size};

#[derive(Clone, Copy, PartialEq, Eq, Default)]
pub enum Known {
    #[default]
    Nothing,
    Mine,
    /// Safe, but its number has not been seen.
    Safe,
    Clue,
}

/// One deduction. The undecided cells that only `full` touches are mines, and those that
/// only `spent` touches are safe. With both, it holds because `full` lacks so many more
/// mines than `spent` that the cells they share must hold all that `spent` lacks.
#[derive(Clone, Copy)]
pub struct Step {
    pub full: Option<Cell>,
    pub spent: Option<Cell>,
}

impl Step {
    /// `full` and `spent`, if it takes both.
    pub fn pair(self) -> Option<(Cell, Cell)> {
        self.full.zip(self.spent)
    }

    pub fn clues(self) -> impl Iterator<Item = Cell> {
        self.full.into_iter().chain(self.spent)
    }
}

#[derive(Clone, Copy, Default)]
struct Square {
    known: Known,
    /// The number, once seen, less the neighbours known to be mines.
    lacking: i8,
    /// Neighbours of which nothing is known.
    undecided: i8,
    /// Whether it is in each of the two lists of clues to look at.
    is_listed: [bool; 2],
}

const ALONE: usize = 0;
const IN_PAIRS: usize = 1;

#[derive(Clone)]
pub struct Logic {
    squares: Grid<Square>,
    /// Clues that changed since they were last tried `ALONE`, and `IN_PAIRS`.
    to_try: [Vec<Cell>; 2],
}

impl Logic {
    pub fn new(size: Size) -> Self {
        let span = |at: usize, side: usize| 1 + i8::from(at > 0) + i8::from(at + 1 < side);
        let squares = Grid::from_fn(size, |cell| Square {
            undecided: span(cell.x, size.width) * span(cell.y, size.height) - 1,
            ..Square::default()
        });
        let to_try = Default::default();
        Self { squares, to_try }
    }

    pub fn size(&self) -> Size {
        self.squares.size()
    }

    pub fn known(&self, cell: Cell) -> Known {
        self.squares[cell].known
    }

    /// How many of a clue's mines are still to be found.
    pub fn lacking(&self, clue: Cell) -> i8 {
        self.squares[clue].lacking
    }

    /// Whether this is a clue with undecided neighbours.
    pub fn is_live(&self, cell: Cell) -> bool {
        self.known(cell) == Known::Clue && self.squares[cell].undecided > 0
    }

    /// Whether this is an undecided cell beside a clue.
    pub fn is_on_frontier(&self, cell: Cell) -> bool {
        let mut around = self.size().neighbours(cell);
        self.known(cell) == Known::Nothing && around.any(|near| self.known(near) == Known::Clue)
    }

    /// Whether a clue can still be met.
    pub fn has_room(&self, clue: Cell) -> bool {
        (0..=self.squares[clue].undecided).contains(&self.lacking(clue))
    }

    /// Takes back decisions that were made when there was no step left to take.
    pub fn retract(&mut self, cells: impl IntoIterator<Item = Cell>) {
        for cell in cells {
            let was_mine = std::mem::take(&mut self.squares[cell].known) == Known::Mine;
            for near in self.size().neighbours(cell) {
                self.squares[near].lacking += i8::from(was_mine);
                self.squares[near].undecided += 1;
            }
        }
        for list in [ALONE, IN_PAIRS] {
            while let Some(clue) = self.to_try[list].pop() {
                self.squares[clue].is_listed[list] = false;
            }
        }
    }

    /// Records that an undecided cell is a mine, or safe.
    pub fn decide(&mut self, cell: Cell, known: Known) {
        self.squares[cell].known = known;
        let size = self.size();
        // The hottest loop of all, so it uses plain ranges.
        for y in within(1, cell.y, size.height) {
            for x in within(1, cell.x, size.width) {
                let near = Cell::new(x, y);
                if near == cell {
                    continue;
                }
                let square = &mut self.squares[near];
                square.lacking -= i8::from(known == Known::Mine);
                square.undecided -= 1;
                if square.known == Known::Clue {
                    self.list(near);
                }
            }
        }
    }

    /// Records the number of a safe cell.
    pub fn read(&mut self, cell: Cell, number: u8) {
        self.squares[cell].known = Known::Clue;
        self.squares[cell].lacking += number as i8;
        self.list(cell);
    }

    /// Follows the generator, who has laid or lifted a mine in an undecided cell.
    pub fn renumber_around(&mut self, cell: Cell, change: i8) {
        for near in self.size().neighbours(cell) {
            if self.known(near) == Known::Clue {
                self.squares[near].lacking += change;
                self.list(near);
            }
        }
    }

    /// The next deduction, from two clues only if no single clue gives one.
    pub fn next_step(&mut self) -> Option<Step> {
        self.next_step_alone().or_else(|| self.next_in(IN_PAIRS))
    }

    pub fn next_step_alone(&mut self) -> Option<Step> {
        self.next_in(ALONE)
    }

    #[inline]
    fn next_in(&mut self, list: usize) -> Option<Step> {
        while let Some(&clue) = self.to_try[list].last() {
            let step = match list {
                _ if !self.is_live(clue) => None,
                ALONE => self.step_alone(clue),
                _ => self.step_in_pair(clue),
            };
            if step.is_some() {
                return step;
            }
            self.to_try[list].pop();
            self.squares[clue].is_listed[list] = false;
        }
        None
    }

    /// Draws a step's conclusions, and adds the cells it decides to `decided`.
    pub fn take(&mut self, Step { full, spent }: Step, decided: &mut Vec<Cell>) {
        for (clue, other, known) in [(full, spent, Known::Mine), (spent, full, Known::Safe)] {
            let Some(clue) = clue else { continue };
            for cell in self.size().neighbours(clue) {
                if self.is_undecided_beyond(cell, other) {
                    self.decide(cell, known);
                    decided.push(cell);
                }
            }
        }
    }

    pub fn finds_safe_cell(&self, step: Step) -> bool {
        step.spent.is_some_and(|spent| {
            let mut around = self.size().neighbours(spent);
            around.any(|cell| self.is_undecided_beyond(cell, step.full))
        })
    }

    fn is_undecided_beyond(&self, cell: Cell, clue: Option<Cell>) -> bool {
        self.known(cell) == Known::Nothing && !clue.is_some_and(|clue| cell.touches(clue))
    }

    pub fn step_alone(&self, clue: Cell) -> Option<Step> {
        let Square {
            lacking, undecided, ..
        } = self.squares[clue];
        let full = (lacking == undecided).then_some(clue);
        let spent = (lacking == 0).then_some(clue);
        full.or(spent).map(|_| Step { full, spent })
    }

    fn step_in_pair(&self, clue: Cell) -> Option<Step> {
        let size = self.size();
        for y in within(2, clue.y, size.height) {
            for x in within(2, clue.x, size.width) {
                let other = Cell::new(x, y);
                if other != clue
                    && self.is_live(other)
                    && let Some(step) = self.compare(clue, other)
                {
                    return Some(step);
                }
            }
        }
        None
    }

    fn compare(&self, first: Cell, second: Cell) -> Option<Step> {
        let mut shared = 0;
        for y in first.y.max(second.y).saturating_sub(1)..first.y.min(second.y) + 2 {
            for x in first.x.max(second.x).saturating_sub(1)..first.x.min(second.x) + 2 {
                let square = self.squares.get(Cell::new(x, y));
                shared += i8::from(square.is_some_and(|square| square.known == Known::Nothing));
            }
        }
        let own = |clue: Cell| self.squares[clue].undecided - shared;
        if shared == 0 || own(first) + own(second) == 0 {
            return None;
        }
        let step = |full, spent| {
            let is_forced = self.lacking(full) - self.lacking(spent) == own(full);
            is_forced.then_some(Step {
                full: Some(full),
                spent: Some(spent),
            })
        };
        step(first, second).or_else(|| step(second, first))
    }

    fn list(&mut self, clue: Cell) {
        let square = &mut self.squares[clue];
        for list in [ALONE, IN_PAIRS] {
            if square.undecided > 0 && !std::mem::replace(&mut square.is_listed[list], true) {
                self.to_try[list].push(clue);
            }
        }
    }
}

/// The columns, or rows, no further than `reach` from one of them.
#[inline]
fn within(reach: usize, at: usize, side: usize) -> Range<usize> {
    at.saturating_sub(reach)..side.min(at + reach + 1)
}

/// What only the hints and the odds need.
impl Logic {
    pub fn undecided(&self, cell: Cell) -> usize {
        self.squares[cell].undecided as usize
    }

    pub fn undecided_around(&self, cell: Cell) -> Vec<Cell> {
        let around = self.size().neighbours(cell);
        around
            .filter(|&near| self.known(near) == Known::Nothing)
            .collect()
    }

    /// Every step that two clues allow as things stand.
    pub fn steps_in_pairs(&self) -> Vec<Step> {
        let live: Vec<Cell> = self
            .size()
            .cells()
            .filter(|&cell| self.is_live(cell))
            .collect();
        let pairs = live
            .iter()
            .enumerate()
            .flat_map(|(place, &first)| live[..place].iter().map(move |&second| (first, second)));
        pairs
            .filter_map(|(first, second)| self.compare(first, second))
            .collect()
    }

    pub fn count(&self, known: Known) -> usize {
        let squares = self.squares.values().iter();
        squares.filter(|square| square.known == known).count()
    }

    /// Takes every step there is, without digging.
    pub fn exhaust(&mut self) {
        let mut decided = Vec::new();
        while let Some(step) = self.next_step() {
            self.take(step, &mut decided);
        }
    }

    /// Roughly orders the clues to try, which are taken from the end of their lists.
    pub fn look_first_near(&mut self, focus: Cell) {
        const REACHES: [usize; 4] = [32, 16, 8, 4];
        let nearness = |clue: &Cell| {
            let distance = clue.distance(focus);
            REACHES.iter().filter(|&&reach| distance <= reach).count()
        };
        for list in &mut self.to_try {
            list.sort_by_key(nearness);
        }
    }
}
