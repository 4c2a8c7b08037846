//! How far the keeper must walk to each square.

use crate::sokoban::full::solver::maze::Maze;
use crate::sokoban::full::solver::position::Position;
use crate::sokoban::full::solver::square::{PerSquare, Square};

/// Distances are stored plus one, between these two, so that the flood needs no branch.
const BLOCKED: u16 = 0;
const UNSEEN: u16 = u16::MAX;

pub struct Walks {
    distances: PerSquare<u16>,
    without_boxes: PerSquare<u16>,
    queue: Vec<Square>,
    /// Stands for the keeper's whole region.
    pub first: Square,
}

impl Walks {
    pub fn new(maze: &Maze) -> Self {
        let mut without_boxes = maze.per_square(UNSEEN);
        for island in maze.islands() {
            without_boxes[island] = BLOCKED;
        }
        Self {
            distances: without_boxes.clone(),
            without_boxes,
            queue: vec![Square::default(); maze.floor_count() + 1],
            first: Square::default(),
        }
    }

    /// Returns how many squares he can reach.
    pub fn flood(&mut self, maze: &Maze, position: &Position) -> usize {
        self.distances.copy_from(&self.without_boxes);
        for square in position.boxes().iter() {
            self.distances[square] = BLOCKED;
        }
        self.distances[position.keeper] = 1;
        (self.queue[0], self.first) = (position.keeper, position.keeper);
        let (mut done, mut count) = (0, 1);
        while done < count {
            let square = self.queue[done];
            self.first = self.first.min(square);
            done += 1;
            let onward = self.distances[square] + 1;
            for &next in maze.sides(square) {
                let known = self.distances[next];
                self.queue[count] = next;
                count += usize::from(known == UNSEEN);
                self.distances[next] = known.min(onward);
            }
        }
        count
    }

    #[inline]
    pub fn steps_to(&self, square: Square) -> Option<u32> {
        let distance = self.distances[square];
        (distance != BLOCKED && distance != UNSEEN).then(|| u32::from(distance) - 1)
    }
}
