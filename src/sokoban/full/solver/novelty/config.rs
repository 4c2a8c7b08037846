//! The ways to weigh a shift. Each solves levels that the others do not.

use super::sightings::BucketKey;
use crate::sokoban::full::solver::motion::Motion;

/// What is measured of a position, or the weight of each measure.
#[derive(Clone, Copy)]
pub struct Metrics {
    /// The matching's bound on the shifts that remain.
    pub distance: i32,
    pub off_targets: i32,
    /// Boxes on the squares that the search started from.
    pub unmoved: i32,
    /// Floor that the keeper cannot get to.
    pub shut_off: i32,
}

/// How positions are grouped by their progress. A shift is novel within its group.
#[derive(Clone, Copy)]
enum ProgressBucket {
    /// Positions whose distances are within this much, and that have as many boxes unmoved.
    Distance(i32),
    OffTargets,
}

/// The settings of one novelty search.
#[derive(Clone, Copy)]
pub struct NoveltyConfig {
    pub motion: Motion,
    bucket: ProgressBucket,
    weights: Metrics,
    /// For a shift's own staleness, and for that of the rarest shift beside it.
    staleness: [i32; 2],
    /// This search's part of the work, against the other searches.
    pub share: u64,
}

const PLAIN: Metrics = Metrics {
    distance: 4,
    off_targets: 8,
    unmoved: 0,
    shut_off: 0,
};

/// Pulling does best, since a pull seldom leads to a position that is lost and looks alive.
pub const NOVELTY_CONFIGS: [NoveltyConfig; 3] = [
    NoveltyConfig {
        motion: Motion::Pull,
        bucket: ProgressBucket::Distance(8),
        weights: PLAIN,
        staleness: [2, 2],
        share: 5,
    },
    NoveltyConfig {
        motion: Motion::Pull,
        bucket: ProgressBucket::OffTargets,
        weights: Metrics {
            unmoved: 4,
            ..PLAIN
        },
        staleness: [4, 0],
        share: 4,
    },
    NoveltyConfig {
        motion: Motion::Push,
        bucket: ProgressBucket::OffTargets,
        weights: Metrics {
            distance: 8,
            shut_off: 2,
            ..PLAIN
        },
        staleness: [8, 0],
        share: 2,
    },
];

impl NoveltyConfig {
    /// The listed configs come first, and then repeats of them that prize novelty more, or less.
    pub fn numbered(number: usize) -> Self {
        let mut config = NOVELTY_CONFIGS[number % NOVELTY_CONFIGS.len()];
        let quarters = [4, 8, 2, 16, 6][number / NOVELTY_CONFIGS.len() % 5];
        config.staleness = config.staleness.map(|weight| weight * quarters / 4);
        config
    }

    pub fn bucket_of(&self, metrics: Metrics) -> BucketKey {
        match self.bucket {
            ProgressBucket::Distance(step) => (metrics.distance / step, metrics.unmoved),
            ProgressBucket::OffTargets => (metrics.off_targets, 0),
        }
    }

    /// Lower is better.
    #[inline]
    pub fn score(&self, metrics: Metrics, [own, rarest]: [i32; 2]) -> i32 {
        let weights = self.weights;
        self.staleness[0] * own
            + self.staleness[1] * rarest
            + weights.distance * metrics.distance
            + weights.off_targets * metrics.off_targets
            + weights.unmoved * metrics.unmoved
            + weights.shut_off * metrics.shut_off
    }
}
