//! What a solution costs.

use std::ops::Add;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Aim {
    /// Where the keeper stands in his region makes no difference, so there are fewer positions.
    Pushes,
    PushesThenMoves,
    MovesThenPushes,
}

/// The count that matters most, and the one that settles ties.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cost {
    pub first: u32,
    pub second: u32,
}

impl Add for Cost {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            first: self.first + other.first,
            second: self.second + other.second,
        }
    }
}

impl Aim {
    /// The cost of so many pushes, and so many steps of walking.
    pub fn cost(self, pushes: u32, walking: u32) -> Cost {
        let (first, second) = match self {
            Self::Pushes => (pushes, 0),
            Self::PushesThenMoves => (pushes, pushes + walking),
            Self::MovesThenPushes => (pushes + walking, pushes),
        };
        Cost { first, second }
    }
}
