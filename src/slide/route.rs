//! A known way to finish from the board as it stands, which hints follow.

use crate::grid::Direction;

/// A player this far astray is better served by a new search than by the way back.
const LONGEST_DETOUR: usize = 64;

/// The way each tile goes, in order, from some board to the solved one.
#[derive(Debug, Clone)]
pub struct Route {
    pub ways: Vec<Direction>,
    /// No route is shorter.
    pub is_proved: bool,
}

#[derive(Debug, Clone)]
pub struct HintRoute {
    /// The next move is last.
    pub ways: Vec<Direction>,
    /// How many of the next moves only lead back to the route that a search found.
    pub detour: usize,
    /// Whether the route that the search found is proved to be the shortest.
    pub is_proved: bool,
    /// How long the route was when it was found, and how long the search was allowed.
    pub first_length: usize,
    pub searched_ms: usize,
}

impl HintRoute {
    pub fn new(route: Route, searched_ms: usize) -> Self {
        let mut ways = route.ways;
        ways.reverse();
        Self {
            first_length: ways.len(),
            ways,
            detour: 0,
            is_proved: route.is_proved,
            searched_ms,
        }
    }

    pub fn next(&self) -> Option<Direction> {
        self.ways.last().copied()
    }

    /// Keeps the route true after a tile has moved, unless the player has strayed too far.
    pub fn after(mut self, way: Direction) -> Option<Self> {
        if self.next() == Some(way) {
            self.ways.pop();
            self.detour = self.detour.saturating_sub(1);
        } else {
            self.ways.push(way.opposite());
            self.detour += 1;
        }
        (self.detour <= LONGEST_DETOUR).then_some(self)
    }

    /// A search is worth its time when the player has strayed, when the board has become
    /// much easier, or when there is much more time than before.
    pub fn could_improve(&self, budget_ms: usize) -> bool {
        let is_much_nearer = 3 * self.ways.len() <= self.first_length.saturating_mul(2);
        let has_more_time = budget_ms / 2 > self.searched_ms;
        self.detour > 0 || (!self.is_proved && (is_much_nearer || has_more_time))
    }
}
