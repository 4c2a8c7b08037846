//! The ways to weigh a shift. Each solves levels that the others do not.

use super::sightings::Peers;
use crate::sokoban::full::solver::motion::Motion;

/// What is measured of a position, or the weight of each measure.
#[derive(Clone, Copy)]
pub struct Traits {
    /// The matching's bound on the shifts that remain.
    pub distance: i32,
    pub off_targets: i32,
    /// Boxes on the squares that the search started from.
    pub unmoved: i32,
    /// Floor that the keeper cannot get to.
    pub shut_off: i32,
}

/// Which positions have come about as far as each other.
#[derive(Clone, Copy)]
enum Peerage {
    /// The same distance to within this much, and as many boxes unmoved.
    Distance(i32),
    OffTargets,
}

#[derive(Clone, Copy)]
pub struct Taste {
    pub motion: Motion,
    peerage: Peerage,
    weights: Traits,
    /// For a shift's own staleness, and for that of the rarest shift beside it.
    staleness: [i32; 2],
    /// Its part of the work, against the other searches.
    pub share: u64,
}

const PLAIN: Traits = Traits {
    distance: 4,
    off_targets: 8,
    unmoved: 0,
    shut_off: 0,
};

/// Pulling does best, since a pull seldom leads to a position that is lost and looks alive.
pub const TASTES: [Taste; 3] = [
    Taste {
        motion: Motion::Pull,
        peerage: Peerage::Distance(8),
        weights: PLAIN,
        staleness: [2, 2],
        share: 5,
    },
    Taste {
        motion: Motion::Pull,
        peerage: Peerage::OffTargets,
        weights: Traits {
            unmoved: 4,
            ..PLAIN
        },
        staleness: [4, 0],
        share: 4,
    },
    Taste {
        motion: Motion::Push,
        peerage: Peerage::OffTargets,
        weights: Traits {
            distance: 8,
            shut_off: 2,
            ..PLAIN
        },
        staleness: [8, 0],
        share: 2,
    },
];

impl Taste {
    /// The listed tastes come first, and then repeats of them that prize novelty more, or less.
    pub fn numbered(number: usize) -> Self {
        let mut taste = TASTES[number % TASTES.len()];
        let quarters = [4, 8, 2, 16, 6][number / TASTES.len() % 5];
        taste.staleness = taste.staleness.map(|weight| weight * quarters / 4);
        taste
    }

    pub fn peers_of(&self, traits: Traits) -> Peers {
        match self.peerage {
            Peerage::Distance(step) => (traits.distance / step, traits.unmoved),
            Peerage::OffTargets => (traits.off_targets, 0),
        }
    }

    /// Lower is better.
    #[inline]
    pub fn score(&self, traits: Traits, [own, rarest]: [i32; 2]) -> i32 {
        let weights = self.weights;
        self.staleness[0] * own
            + self.staleness[1] * rarest
            + weights.distance * traits.distance
            + weights.off_targets * traits.off_targets
            + weights.unmoved * traits.unmoved
            + weights.shut_off * traits.shut_off
    }
}
