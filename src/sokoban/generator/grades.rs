//! Fresh levels. Each grade has its own range of par, and the ranges do not meet.

use std::ops::RangeInclusive;

use super::anneal::Recipe;
use super::layout::{Layout, Symmetry};
use crate::grid::Size;
use crate::random::Random;
use crate::sokoban::campaign::{Grade, Puzzle};

/// Positions searched in all attempts together.
const MOST_WORK: usize = 2_100_000;

pub struct Standard {
    pub par: RangeInclusive<usize>,
    pub fewest_boxes: i32,
    pub effort: u16,
    /// For one attempt. More would lead many seeds to the same few best rooms.
    pub work: usize,
    pub attempts: usize,
}

impl Standard {
    fn of(grade: Grade) -> Self {
        let (par, fewest_boxes, effort, work) = match grade {
            Grade::Easy => (7..=12, 2, 30, 15_000),
            Grade::Medium => (16..=22, 3, 64, 150_000),
            Grade::Hard => (26..=usize::MAX, 4, 170, 700_000),
        };
        Self {
            par,
            fewest_boxes,
            effort,
            work,
            attempts: MOST_WORK / work,
        }
    }

    /// The first attempt whose par is in the range or, if work runs out, the nearest.
    pub fn level(&self, extra_boxes: i32, random: &mut Random) -> Puzzle {
        let mut nearest = self.recipe(extra_boxes, random).make(random);
        for _ in 1..self.attempts {
            let miss = self.miss(nearest.pushes.len());
            if miss == 0 {
                break;
            }
            let draft = self.recipe(0, random).make(random);
            if self.miss(draft.pushes.len()) < miss {
                nearest = draft;
            }
        }
        nearest.puzzle()
    }

    /// Symmetry is left to the campaign: there are too few good symmetric rooms to last.
    fn recipe(&self, extra_boxes: i32, random: &mut Random) -> Recipe {
        let layout = Layout {
            frame: Size::new(6 + random.below(2), 6 + random.below(3)),
            symmetry: Symmetry::Free,
            boxes: self.fewest_boxes + extra_boxes,
        };
        Recipe {
            layout,
            effort: self.effort,
            work: self.work,
        }
    }

    /// By how many pushes a par falls outside the range.
    fn miss(&self, par: usize) -> usize {
        par.abs_diff(par.clamp(*self.par.start(), *self.par.end()))
    }
}

pub fn fresh_level(grade: Grade, seed: u32) -> Puzzle {
    let random = &mut Random::on_stream(seed, grade as u32);
    let extra_boxes = i32::from(random.below(3) == 0);
    Standard::of(grade).level(extra_boxes, random)
}
