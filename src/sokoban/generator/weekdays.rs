//! The level of each day of the week. No change here may alter what a seed makes.

use std::ops::RangeInclusive;

use super::grades::Standard;
use crate::random::Random;
use crate::sokoban::campaign::Puzzle;

/// Apart from the grades' streams, so that no fresh level is a day's.
const STREAM: u32 = 7;
/// Positions searched in all attempts together, which keeps a deal well under a second.
const MOST_WORK: usize = 1_200_000;

/// From Monday: par, boxes, effort, and the work of one attempt.
/// Sunday has many boxes and few tricks.
const WEEKDAYS: [(RangeInclusive<usize>, i32, u16, usize); 7] = [
    (8..=11, 3, 30, 15_000),
    (12..=15, 3, 44, 40_000),
    (16..=19, 3, 62, 80_000),
    (20..=23, 4, 84, 150_000),
    (24..=27, 4, 115, 240_000),
    (28..=usize::MAX, 4, 170, 400_000),
    (18..=28, 6, 64, 150_000),
];

pub fn weekday_level(weekday: usize, seed: u32) -> Puzzle {
    let (par, fewest_boxes, effort, work) = WEEKDAYS[weekday].clone();
    let standard = Standard {
        par,
        fewest_boxes,
        effort,
        work,
        attempts: MOST_WORK / work,
    };
    standard.level(0, &mut Random::on_stream(seed, STREAM))
}
