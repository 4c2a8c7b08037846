//! Frozen boxes, which hold each other still for good. One of them off a target loses the level.

use crate::sokoban::full::solver::motion::{Motion, Shift};
use crate::sokoban::full::solver::search_direction::SearchDirection;
use crate::sokoban::full::solver::square::{Side, Square, SquareSet};

pub struct Freeze<'a> {
    direction: &'a SearchDirection<'a>,
    frozen: SquareSet,
    waiting: Vec<Square>,
}

impl<'a> Freeze<'a> {
    pub fn new(direction: &'a SearchDirection<'a>) -> Self {
        Self {
            direction,
            frozen: direction.maze.empty_set(),
            waiting: Vec::new(),
        }
    }

    /// Whether the box that just came to `square` has frozen any box off a target.
    pub fn is_fatal(&mut self, boxes: &SquareSet, square: Square) -> bool {
        let targets = self.direction.motion.targets(self.direction.maze);
        self.caused_by(boxes, square)
            .is_some_and(|frozen| !frozen.is_within(targets))
    }

    /// Every frozen box, if the one on `square` is among them.
    pub fn caused_by(&mut self, boxes: &SquareSet, square: Square) -> Option<&SquareSet> {
        // Most boxes are free, or held only by ones that are, which spares a look at them all.
        let is_box = |next| boxes.has(next);
        let is_held = |next| is_box(next) && !can_move(self.direction, is_box, next);
        if can_move(self.direction, is_box, square) || can_move(self.direction, is_held, square) {
            return None;
        }
        Some(self.find(boxes)).filter(|frozen| frozen.has(square))
    }

    /// Takes away every box that could move, again and again. What stays is frozen.
    pub fn find(&mut self, boxes: &SquareSet) -> &SquareSet {
        self.frozen.copy_from(boxes.words());
        for first in boxes.iter() {
            self.waiting.push(first);
            while let Some(square) = self.waiting.pop() {
                let is_frozen = |next| self.frozen.has(next);
                if is_frozen(square) && can_move(self.direction, is_frozen, square) {
                    self.frozen.remove(square);
                    self.reconsider_those_held_by(square, first);
                }
            }
        }
        &self.frozen
    }

    /// Tests again the boxes that this square held. Boxes from `first` on have their turn still to
    /// come. A pull needs two free squares.
    fn reconsider_those_held_by(&mut self, square: Square, first: Square) {
        let SearchDirection { maze, motion, .. } = *self.direction;
        for side in Side::ALL {
            let mut next = maze.beside(square, side);
            if motion == Motion::Pull && !maze.is_wall(next) && !self.frozen.has(next) {
                next = maze.beside(next, side);
            }
            if next < first && self.frozen.has(next) {
                self.waiting.push(next);
            }
        }
    }
}

fn can_move(direction: &SearchDirection, is_box: impl Fn(Square) -> bool, square: Square) -> bool {
    let [up, right, down, left] = *direction.maze.sides(square);
    let is_open = |next: Square| !direction.maze.is_wall(next) && !is_box(next);
    let is_live = |side| direction.is_live(Shift { square, side });
    if direction.motion == Motion::Pull {
        return Side::ALL.into_iter().any(|side| {
            let landing = direction.maze.beside(square, side);
            is_open(landing) && is_open(direction.maze.beside(landing, side)) && is_live(side)
        });
    }
    let can_slide = |side: Side| is_live(side) || is_live(side.opposite());
    (is_open(up) && is_open(down) && can_slide(Side::ALL[0]))
        || (is_open(right) && is_open(left) && can_slide(Side::ALL[1]))
}
