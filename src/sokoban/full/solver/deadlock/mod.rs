//! Proofs that a position is lost. None of them may ever reject a position that can be won.

mod fence;
mod freeze;
mod groups;
mod trial;
mod walled;

use self::fence::Fences;
use self::freeze::Freeze;
pub use self::groups::{Groups, LARGEST_GROUP, choices};
use self::walled::Walled;
use super::meter::Meter;
use super::motion::Motion;
use super::position::{Position, Reach};
use super::search_direction::SearchDirection;
use super::square::{Square, SquareSet};

/// A position to test: round the box that has just `moved`, or else everywhere.
#[derive(Clone, Copy)]
pub struct Suspect<'a> {
    position: &'a Position,
    reach: &'a Reach,
    moved: Option<Square>,
}

impl<'a> Suspect<'a> {
    pub fn new(position: &'a Position, reach: &'a Reach, moved: Option<Square>) -> Self {
        Self {
            position,
            reach,
            moved,
        }
    }
}

/// Every test at once. Only freezing and the groups hold for pulls,
/// which mostly end by trapping the keeper.
pub struct Deadlocks<'a> {
    direction: &'a SearchDirection<'a>,
    groups: Option<&'a Groups>,
    freeze: Freeze<'a>,
    walled: Walled<'a>,
    fences: Fences<'a>,
}

impl<'a> Deadlocks<'a> {
    pub fn new(direction: &'a SearchDirection<'a>, groups: Option<&'a Groups>) -> Self {
        Self {
            direction,
            groups,
            freeze: Freeze::new(direction),
            walled: Walled::new(direction.maze),
            fences: Fences::new(direction),
        }
    }

    /// The quick test, for a box that has just come to `moved`.
    pub fn is_frozen(&mut self, boxes: &SquareSet, moved: Square) -> bool {
        self.freeze.is_fatal(boxes, moved)
    }

    /// The slower tests. None if time runs out.
    pub fn is_lost(&mut self, suspect: Suspect, meter: &mut Meter) -> Option<bool> {
        let Suspect {
            position, moved, ..
        } = suspect;
        let SearchDirection { maze, motion, .. } = *self.direction;
        if let Some(groups) = self.groups {
            meter.spend(groups.lookup_work)?;
            if groups.is_fatal(position, moved) {
                return Some(true);
            }
        }
        if motion == Motion::Pull {
            return Some(false);
        }
        let frozen = match moved {
            Some(square) => self.freeze.caused_by(position.boxes(), square),
            None => Some(self.freeze.find(position.boxes())),
        };
        if let Some(frozen) = frozen {
            meter.spend(10 * maze.floor_count())?;
            if !frozen.is_within(&maze.goals) || self.walled.is_fatal(position, frozen) {
                return Some(true);
            }
        }
        self.fences.is_any_stuck(suspect, meter)
    }

    pub fn bytes(&self) -> usize {
        self.fences.bytes() + self.walled.bytes()
    }
}
