//! Hotspots: squares where a box stands between another box and every target.

use crate::sokoban::full::solver::meter::Meter;
use crate::sokoban::full::solver::routes::Routes;
use crate::sokoban::full::solver::search_direction::SearchDirection;
use crate::sokoban::full::solver::square::{Sides, Square, SquareSet};

/// The table costs a sweep of the level for each square, so larger levels go without.
const LARGEST_FLOOR: usize = 500;

pub struct Hotspots {
    /// For each square, the squares that it blocks or is blocked by.
    conflicts: Vec<SquareSet>,
}

impl Hotspots {
    /// None if time runs out.
    pub fn new(direction: &SearchDirection, meter: &mut Meter) -> Option<Self> {
        let SearchDirection { maze, motion, .. } = *direction;
        if maze.floor_count() > LARGEST_FLOOR {
            return Some(Self {
                conflicts: Vec::new(),
            });
        }
        let targets = motion.targets(maze);
        let is_on_the_way =
            |&square: &Square| direction.live[square] != Sides::NONE && !targets.has(square);
        let mut conflicts = vec![maze.empty_set(); maze.floor_count()];
        let mut routes = Routes::new(maze);
        for blocker in maze.floor().filter(is_on_the_way) {
            let mut alone = maze.empty_set();
            alone.insert(blocker);
            routes.obstacles.gather(maze, &alone);
            routes.sweep(maze, motion.reversed(), targets.iter());
            meter.spend(10 * maze.floor_count())?;
            for blocked in maze.floor().filter(is_on_the_way) {
                if blocked != blocker && routes.visited()[blocked] == Sides::NONE {
                    conflicts[blocker.index()].insert(blocked);
                    conflicts[blocked.index()].insert(blocker);
                }
            }
        }
        Some(Self { conflicts })
    }

    /// How many of these boxes a box on `square` would block, or be blocked by.
    pub fn conflicts(&self, square: Square, boxes: &SquareSet) -> usize {
        self.conflicts
            .get(square.index())
            .map_or(0, |others| others.count_shared(boxes))
    }
}
