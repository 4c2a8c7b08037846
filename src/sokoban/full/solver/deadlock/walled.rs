//! Boxes frozen on goals are walls from then on, and may cut another box or goal off.

use crate::sokoban::full::solver::maze::Maze;
use crate::sokoban::full::solver::motion::Motion;
use crate::sokoban::full::solver::position::Position;
use crate::sokoban::full::solver::routes::Routes;
use crate::sokoban::full::solver::square::{Sides, SquareSet};

pub struct Walled<'a> {
    maze: &'a Maze,
    routes: Routes,
}

impl<'a> Walled<'a> {
    pub fn new(maze: &'a Maze) -> Self {
        Self {
            maze,
            routes: Routes::new(maze),
        }
    }

    pub fn bytes(&self) -> usize {
        self.routes.bytes()
    }

    pub fn is_fatal(&mut self, position: &Position, frozen: &SquareSet) -> bool {
        let (boxes, goals) = (position.boxes(), &self.maze.goals);
        self.routes.obstacles.gather(self.maze, frozen);
        !self.serves_all(Motion::Push, boxes, goals) || !self.serves_all(Motion::Pull, goals, boxes)
    }

    /// Whether each of the `ends` can be reached from one of the `starts`.
    fn serves_all(&mut self, motion: Motion, starts: &SquareSet, ends: &SquareSet) -> bool {
        self.routes.sweep(self.maze, motion, starts.iter());
        ends.iter()
            .all(|end| starts.has(end) || self.routes.visited()[end] != Sides::NONE)
    }
}
