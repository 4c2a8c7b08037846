//! Whether the keeper can walk round a box, answered without a flood.
//!
//! Walls and boxes that touch, even by a corner, form a clump. On a flat board, a box
//! parts two of its sides only by closing a ring: that is, when it touches one and the
//! same clump on both ways round from one side to the other.

use super::maze::Maze;
use super::square::{PerSquare, Side, Sides, Square, SquareSet};

/// Names a clump by its highest square, plus one. Walls are numbered last, so the name
/// also tells whether the clump holds a wall.
type Name = u16;
const FREE: Name = 0;

#[derive(Clone)]
pub struct Clumps {
    names: PerSquare<Name>,
    bare_names: PerSquare<Name>,
}

/// The clump in each quarter round a square. Quarter `n` lies between sides `n` and `n + 1`.
#[derive(Clone, Copy)]
pub struct Surroundings {
    quarters: [Name; 4],
    pub free_sides: Sides,
}

fn name_of(square: Square) -> Name {
    square.index() as Name + 1
}

impl Clumps {
    /// The clumps of a level without boxes.
    pub fn new(maze: &Maze) -> Self {
        let mut names = maze.per_square(FREE);
        for island in maze.islands() {
            names[island] = name_of(island);
        }
        Self {
            bare_names: names.clone(),
            names,
        }
    }

    pub fn gather(&mut self, maze: &Maze, boxes: &SquareSet) {
        self.names.copy_from(&self.bare_names);
        for square in boxes.iter() {
            let mut root = square;
            self.names[square] = name_of(square);
            for &next in maze.ring(square) {
                if !self.is_free(next) {
                    let other = self.root_of(next);
                    self.names[root.min(other)] = name_of(root.max(other));
                    root = root.max(other);
                }
            }
        }
        for square in boxes.iter().chain(maze.islands()) {
            self.names[square] = name_of(self.root_of(square));
        }
    }

    /// Follows names upwards, and halves the path on the way.
    #[inline]
    fn root_of(&mut self, mut square: Square) -> Square {
        let named = |name: Name| Square::at(usize::from(name) - 1);
        while self.names[square] != name_of(square) {
            self.names[square] = self.names[named(self.names[square])];
            square = named(self.names[square]);
        }
        square
    }

    pub fn is_free(&self, square: Square) -> bool {
        self.names[square] == FREE
    }

    /// How many clumps hold a wall. Each but the outer one can be walked round.
    pub fn walled_count(&self, maze: &Maze) -> usize {
        let is_root = |&island: &Square| self.names[island] == name_of(island);
        maze.islands().filter(is_root).count()
    }

    #[inline]
    pub fn around(&self, maze: &Maze, square: Square) -> Surroundings {
        let name = |place: usize| self.names[maze.ring(square)[place]];
        let [up, right, down, left] = [name(0), name(1), name(2), name(3)];
        Surroundings {
            // Whatever stands in one quarter touches, so it has one name.
            quarters: [
                up | name(4) | right,
                right | name(5) | down,
                down | name(6) | left,
                left | name(7) | up,
            ],
            free_sides: Sides::from_flags([up == FREE, right == FREE, down == FREE, left == FREE]),
        }
    }
}

impl Surroundings {
    /// How many regions would lie beside a box here.
    pub fn regions(self) -> usize {
        let (mut left, mut count) = (self.free_sides, 0);
        while let Some(side) = left.next() {
            count += 1;
            if left != Sides::NONE {
                left.0 &= !self.sides_joined_to(side).0;
            }
        }
        count
    }

    /// How many ways round a wall a box here would block, by tying walled clumps together.
    pub fn loops_cut(self, maze: &Maze) -> usize {
        let [first, second, third, fourth] = self.quarters;
        let count = |name: Name, is_new: bool| {
            usize::from(is_new & (usize::from(name) > maze.floor_count()))
        };
        let walled = count(first, true)
            + count(second, second != first)
            + count(third, (third != first) & (third != second))
            + count(
                fourth,
                (fourth != first) & (fourth != second) & (fourth != third),
            );
        walled.saturating_sub(1)
    }

    /// The sides of a box here that the keeper can walk to from this one.
    #[inline]
    pub fn sides_joined_to(self, side: Side) -> Sides {
        // The sides that a ring through these two quarters would part from this one.
        let parted = |first: usize, second: usize| {
            let name = self.quarters[first];
            let closes_ring = (name != FREE) & (name == self.quarters[second]);
            let inside = Sides((2 << second) - (2 << first));
            let beyond = if inside.has(side) {
                !inside.0
            } else {
                inside.0
            };
            beyond * u8::from(closes_ring)
        };
        let parted =
            parted(0, 1) | parted(0, 2) | parted(0, 3) | parted(1, 2) | parted(1, 3) | parted(2, 3);
        Sides(self.free_sides.0 & !parted)
    }
}
