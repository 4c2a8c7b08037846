//! The steps that the autopilot means to take, for as long as the snake keeps to them.

use crate::error::{Error, Result};
use crate::grid::Direction;

/// The steps after the queued turns, last first.
#[derive(Default, Clone)]
pub struct PlannedSteps(pub Vec<Direction>);

impl PlannedSteps {
    pub fn next_way(&self) -> Option<Direction> {
        self.0.last().copied()
    }

    /// Hears the way of each step as soon as it is settled, whoever chose it.
    pub fn observe(&mut self, way: Direction) {
        if self.0.pop() != Some(way) {
            self.0.clear();
        }
    }

    /// Adds steps to be taken after those already planned.
    pub fn extend(&mut self, later: &[Direction]) {
        let sooner = std::mem::take(&mut self.0);
        self.0 = later.to_vec();
        self.0.reverse();
        self.0.extend_from_slice(&sooner);
    }

    pub fn write(&self) -> String {
        self.0.iter().map(|way| way.letter()).collect()
    }

    pub fn read(text: &str) -> Result<Self> {
        let ways: Option<Vec<_>> = text.chars().map(Direction::from_letter).collect();
        let garbled = || Error::illegal_move("the autopilot's plan is garbled");
        ways.map(Self).ok_or_else(garbled)
    }
}
